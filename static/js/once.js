// Back fetches a page afresh. This gives its forms the marks that they were sent with, so that the
// server knows one that is sent again.
"use strict";

{
  const key = `once ${location.pathname}`;
  const marks = [...document.querySelectorAll("[data-once]")];
  const sent = JSON.parse(sessionStorage.getItem(key));
  const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (isBack && sent) marks.forEach((mark, at) => (mark.value = sent[at] ?? mark.value));
  document.addEventListener("submit", () => {
    sessionStorage.setItem(key, JSON.stringify(marks.map((mark) => mark.value)));
  });
}

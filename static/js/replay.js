// Fetches the coach's word on a turn after its cards are shown. If that fails, the link stays.
"use strict";

(async () => {
  for (let backingOff = 1; ; backingOff = Math.min(backingOff + 1, 8)) {
    const link = document.querySelector("[data-awaited]");
    if (!link) return;
    const html = await (await fetch(link.href)).text();
    const turn = new DOMParser().parseFromString(html, "text/html").getElementById("decision");
    if (!turn) return;
    if (!turn.querySelector("[data-awaited]")) return link.closest("section").replaceChildren(...turn.childNodes);
    // The server is busy. The wait is random, so that a whole class does not retry at one moment.
    await new Promise((resume) => setTimeout(resume, backingOff * (100 + 200 * Math.random())));
  }
})().catch(() => {});

// Shows the engine's answer while an item is typed, by asking for the form's own preview.
"use strict";

{
  const PAUSE_MS = 200;
  const ALWAYS_SHOWN = 3;
  const form = document.getElementById("item");
  const preview = document.getElementById("preview");
  const { subject, table } = form.elements;
  let timer, pending;

  const refresh = async () => {
    pending?.abort();
    pending = new AbortController();
    const body = new FormData(form);
    body.set("action", "check");
    try {
      // form.action would give the buttons named "action", not the address.
      const address = form.getAttribute("action");
      const reply = await fetch(address, { method: "post", body, signal: pending.signal });
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      const fresh = page.getElementById("preview");
      if (fresh) preview.replaceChildren(...fresh.childNodes);
    } catch {
      // Aborted by newer typing, or offline. Saving reports any problem.
    }
  };
  const showExample = () => {
    if (subject && table) table.placeholder = subject.selectedOptions[0].dataset.example;
  };
  // Past the third, a choice appears only once it or the one before it has text.
  const hideSpareChoices = () => {
    const rows = [...form.querySelectorAll(".own-choice")];
    const hasText = (row) => [...row.querySelectorAll("input:not([type])")].some((each) => each.value);
    rows.forEach((row, at) => {
      const isNeeded = at < ALWAYS_SHOWN || hasText(row) || hasText(rows[at - 1]);
      row.hidden = !isNeeded && !row.contains(document.activeElement);
    });
  };
  // Half marks go with one's own key, and only to the other actions.
  const offerHalfMarks = () => {
    const halves = form.querySelector("[data-with-own-key]");
    if (!halves) return;
    const answer = form.elements.own_answer.value;
    halves.hidden = !answer;
    for (const box of halves.elements) box.parentElement.hidden = box.value === answer;
  };

  form.addEventListener("input", () => {
    showExample();
    hideSpareChoices();
    offerHalfMarks();
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  });
  showExample();
  hideSpareChoices();
  offerHalfMarks();
  if (form.elements.count && !preview.matches(".failed")) refresh();
}

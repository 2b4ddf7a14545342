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
    const choices = [...form.querySelectorAll("[name=choice]")];
    choices.forEach((choice, at) => {
      const isNeeded = at < ALWAYS_SHOWN || choice.value || choices[at - 1].value;
      choice.parentElement.hidden = !isNeeded && choice !== document.activeElement;
    });
  };

  form.addEventListener("input", () => {
    showExample();
    hideSpareChoices();
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  });
  showExample();
  hideSpareChoices();
  if (form.elements.count && !preview.matches(".failed")) refresh();
}

// Brings in what the coach works out after the page is shown. While something has `data-awaited`,
// that address is fetched, and each `data-late` part is replaced by the one with its id there.
"use strict";

(async () => {
  for (let wait = 100; ; wait = Math.min(1.4 * wait, 2000)) {
    const address = document.querySelector("[data-awaited]")?.dataset.awaited;
    if (!address) return;
    await new Promise((resume) => setTimeout(resume, wait));
    const reply = await fetch(address);
    if (!reply.ok) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const part of document.querySelectorAll("[data-late]")) {
      const now = page.getElementById(part.id);
      if (!now) return; // another tab has played on
      if (now.textContent !== part.textContent) {
        part.replaceChildren(...now.childNodes);
        prepareControls(part);
      }
      if (!now.dataset.awaited) delete part.dataset.awaited;
    }
  }
})().catch(() => {});

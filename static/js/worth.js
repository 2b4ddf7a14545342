// Fetches a hand's equity when its explanation is unfolded. If that fails, the link stays.
"use strict";

(async () => {
  const box = document.querySelector("[data-worth]");
  const fold = box.closest("details");
  if (!fold.open) await new Promise((resume) => fold.addEventListener("toggle", resume));
  for (let backingOff = 1; ; backingOff = Math.min(backingOff + 1, 8)) {
    const reply = await fetch(box.dataset.worth);
    if (reply.ok) return (box.innerHTML = await reply.text());
    if (reply.status !== 503) return; // only a busy server is worth waiting for
    // A random wait, so that a whole class does not retry at the same moment.
    await new Promise((resume) => setTimeout(resume, backingOff * (100 + 200 * Math.random())));
  }
})().catch(() => {});

// Fetches a hand's equity after its feedback is shown. If that fails, the link stays.
"use strict";

(async () => {
  const box = document.querySelector("[data-worth]");
  for (let attempt = 1; attempt <= 8; attempt++) {
    const reply = await fetch(box.dataset.worth);
    if (reply.ok) return (box.innerHTML = await reply.text());
    if (reply.status !== 503) return;
    // A random wait, so that a whole class does not retry at the same moment.
    await new Promise((resume) => setTimeout(resume, attempt * (100 + 200 * Math.random())));
  }
})().catch(() => {});

// Fetches a hand's equity after its feedback is shown. If that fails, the link stays.
"use strict";

(async () => {
  const box = document.querySelector("[data-worth]");
  for (let attempt = 1; attempt <= 8; attempt++) {
    const reply = await fetch(box.dataset.worth, { priority: "low" });
    if (reply.ok) return (box.innerHTML = await reply.text());
    if (reply.status !== 503) return;
    // At random, so that a class that was turned away together does not come back together.
    await new Promise((resume) => setTimeout(resume, attempt * (100 + 200 * Math.random())));
  }
})().catch(() => {});

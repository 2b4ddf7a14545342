// Counts an exam's time down from what the server said, so this device's clock may be wrong.
// At the end it asks the server, which hands the exam in or has more time for it.
"use strict";

{
  const timer = document.querySelector("[data-seconds-left]");
  const end = Date.now() + 1000 * timer.dataset.secondsLeft;
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const ticking = setInterval(() => {
    const left = Math.round((end - Date.now()) / 1000);
    if (left >= 0) {
      timer.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
    } else if (!document.querySelector("form[aria-busy]")) {
      clearInterval(ticking);
      guard.unaskedChange();
      location.replace(location.pathname + location.search);
    }
  }, 1000);
}

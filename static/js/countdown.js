// Counts an exam's time down from what the server said, so this device's clock may be wrong.
"use strict";

{
  const timer = document.querySelector("[data-seconds-left]");
  const end = Date.now() + 1000 * timer.dataset.secondsLeft;
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  setInterval(() => {
    const left = Math.max(0, Math.round((end - Date.now()) / 1000));
    timer.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
  }, 1000);
}

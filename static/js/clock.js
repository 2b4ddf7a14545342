// Runs a question's clock down from what the server said. Only the server's own clock counts.
"use strict";

// Returns a function that sets the seconds left.
function startClock(onEnd) {
  const clock = document.querySelector(".clock");
  const whole = Number(clock.dataset.whole);
  let end;
  const setLeft = (seconds) => (end = Date.now() + 1000 * seconds);
  const tick = () => {
    if (!clock.isConnected) return clearInterval(ticking);
    const left = Math.max(0, end - Date.now()) / 1000;
    clock.querySelector("rect").setAttribute("width", `${(100 * left) / whole}%`);
    clock.querySelector("[role=timer]").textContent = Math.ceil(left);
    clock.classList.toggle("ending", left <= Math.min(5, whole / 3));
    document.querySelector("form[data-drill]")?.setAttribute("data-seconds-left", Math.ceil(left));
    if (left) return;
    clearInterval(ticking);
    onEnd();
  };
  clock.querySelector("animate").remove();
  setLeft(clock.dataset.left);
  const ticking = setInterval(tick, 50);
  return setLeft;
}

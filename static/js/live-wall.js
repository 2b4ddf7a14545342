// Shrinks a stage until all of it is on the wall, which nobody should have to scroll.
"use strict";

{
  const SMALLEST = 0.3;
  const STEP = 0.04;
  const isWall = matchMedia("(orientation: landscape) and (min-width: 40rem)");

  function fit() {
    const { style } = document.getElementById("shown");
    style.setProperty("--fit", 1);
    const overflows = () => isWall.matches && document.documentElement.scrollHeight > innerHeight;
    for (let scale = 1 - STEP; scale > SMALLEST && overflows(); scale -= STEP) {
      style.setProperty("--fit", scale);
    }
  }

  fit();
  addEventListener("load", fit);
  addEventListener("resize", fit);
  addEventListener("toggle", fit, true);
  document.querySelector("main").addEventListener("shown", fit);
}

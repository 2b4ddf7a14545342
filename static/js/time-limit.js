// When a question's time is up, shows its answer, unless the page is already on its way elsewhere.
"use strict";

startClock(() => {
  if (document.querySelector("form[aria-busy]")) return;
  guard.unaskedChange();
  document.querySelector(".dont-know").click();
});

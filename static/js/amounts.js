// Tapping chips into the boxes of a question about amounts. Typing works without this.
// It is a module, so it runs once however often a page names it, and serves every later question.

const BOX = ".boxes input[type=text]";
const chosenBox = () => document.querySelector(`${BOX}.chosen`) ?? document.querySelector(BOX);

function choose(box) {
  for (const each of document.querySelectorAll(BOX)) each.classList.toggle("chosen", each === box);
}

document.addEventListener("focusin", ({ target }) => target.matches(BOX) && choose(target));

// For one who is tapping chips, a phone's keyboard comes up only for a box that is tapped again.
document.addEventListener("pointerdown", ({ target }) => {
  if (target.matches(`${BOX}.chosen[inputmode=none]`)) {
    target.blur();
    for (const box of document.querySelectorAll(BOX)) box.inputMode = "numeric";
  }
});

document.addEventListener("click", ({ target }) => {
  const { adds } = target.dataset;
  if (adds === undefined) return;
  const box = chosenBox();
  const sofar = Number(box.value.replace(/[.,]\d{1,2}\D*$/, "").replace(/\D/g, ""));
  box.value = adds && sofar + Number(adds);
  choose(box);
  for (const each of document.querySelectorAll(BOX)) each.inputMode = "none";
});

// A digit starts the answer, wherever the focus is.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isShortcut = "shortcuts" in document.documentElement.dataset && !(ctrlKey || metaKey || altKey);
  if (isShortcut && /^\d$/.test(key) && !target.matches("input, textarea, select")) chosenBox()?.focus();
});

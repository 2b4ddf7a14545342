// Builds table notation by clicking. The server alone decides what the notation means.
"use strict";

for (const picker of document.querySelectorAll("[data-picker]")) {
  const field = document.getElementById(picker.dataset.picker);
  const down = picker.querySelector("[data-down]");
  const isDown = () => down.getAttribute("aria-pressed") === "true";

  const withCard = (text, card) => {
    if (!isDown() || text.includes("|")) return `${text} ${card}`;
    return text.endsWith(")") ? `${text.slice(0, -1)} ${card})` : `${text} (${card})`;
  };
  const withoutLast = (text) =>
    text.endsWith(")")
      ? text.replace(/\s*[^\s(]*\)$/, ")").replace(/\(\)$/, "")
      : text.replace(/(\|\s*)?\S+$/, "");
  const disableUsedCards = () => {
    const text = field.value.toLowerCase().replaceAll("10", "t").replace(/dead|board/g, "");
    for (const button of picker.querySelectorAll(".picker-deck button")) {
      button.disabled = text.includes(button.dataset.card.toLowerCase());
    }
  };

  picker.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    if (button === down) return down.setAttribute("aria-pressed", !isDown());
    const text = field.value.trim();
    const { card, word } = button.dataset;
    if (card) field.value = withCard(text, card).trim();
    else if (word) field.value = `${text} ${word}`.trim();
    else field.value = "undo" in button.dataset ? withoutLast(text).trim() : "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("input", disableUsedCards);
  disableUsedCards();
  picker.hidden = false;
}

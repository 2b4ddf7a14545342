// Builds table notation by clicking. The server alone decides what the notation means.
"use strict";

for (const picker of document.querySelectorAll("[data-picker]")) {
  const field = document.getElementById(picker.dataset.picker);
  const isOn = (toggle) => picker.querySelector(`[data-${toggle}][aria-pressed="true"]`);

  // In a third-street spot, two hole cards and a door card come first, then a seat for each card.
  const isSpot = "spot" in picker.dataset;
  const withSpotCard = (text, card) => {
    if (!text) return `(${card})`;
    if (/^\(\S+\)$/.test(text)) return `${text.slice(0, -1)} ${card})`;
    return /[)/]$/.test(text) ? `${text} ${card}` : `${text} / ${card}`;
  };
  const withCard = (text, card) => {
    if (isSpot) return withSpotCard(text, card);
    if (!isOn("down") || text.includes("|")) return `${text} ${card}`;
    return text.endsWith(")") ? `${text.slice(0, -1)} ${card})` : `${text} (${card})`;
  };
  const withoutLast = (text) =>
    text.endsWith(")")
      ? text.replace(/\s*[^\s(]*\)$/, ")").replace(/\(\)$/, "")
      : text.replace(/(\|\s*)?\S+$/, "");
  const disableUsedCards = () => {
    const text = field.value.toLowerCase().replaceAll("10", "t").replace(/dead|board/g, "");
    for (const button of picker.querySelectorAll(".picker-deck button")) {
      button.disabled = !isOn("any-suit") && text.includes(button.dataset.card.toLowerCase());
    }
  };

  picker.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    const pressed = button.getAttribute("aria-pressed");
    if (pressed) {
      button.setAttribute("aria-pressed", pressed === "false");
      return disableUsedCards();
    }
    // The stakes stay at the end, and what is clicked goes before them.
    const [, text, stakes] = field.value.trim().match(/^(.*?)(\s*\|\s*stakes[^|]*)?$/s);
    const { card, word } = button.dataset;
    let changed = "";
    if (card) changed = withCard(text, isOn("any-suit") ? `${card[0]}?` : card);
    else if (word) changed = `${text} ${word}`;
    else if ("undo" in button.dataset) changed = withoutLast(text);
    if (isSpot) changed = changed.replace(/\/\s*$/, "");
    field.value = changed.trim() && changed.trim() + (stakes ?? "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("input", disableUsedCards);
  disableUsedCards();
  picker.hidden = false;
}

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
    if (!isOn("down")) return `${text} ${card}`;
    return text.endsWith(")") ? `${text.slice(0, -1)} ${card})` : `${text} (${card})`;
  };
  const withoutLast = (text) =>
    text.endsWith(")")
      ? text.replace(/\s*[^\s(]*\)$/, ")").replace(/\(\)$/, "")
      : text.replace(/\S+$/, "");
  // Cards are written as the notation reads them: As, a♠, 10♥, or with Cyrillic letters.
  const plain = Object.fromEntries([..."♣♧с♦♢♥♡❤♠♤акдв"].map((sign, at) => [sign, "cccddhhhssakqj"[at]]));
  const disableUsedCards = () => {
    const text = [...field.value.toLowerCase()].map((sign) => plain[sign] ?? sign).join("").replaceAll("10", "t");
    const words = text.match(/[\p{L}\d]+/gu) ?? [];
    const used = words.filter((word) => /^([2-9tjqka][cdhs]?)+$/.test(word)).join(" ");
    for (const button of picker.querySelectorAll(".picker-deck button")) {
      button.disabled = !isOn("any-suit") && used.includes(button.dataset.card.toLowerCase());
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
    // What follows the first bar stays at the end. A click goes to the seats, or to the dead cards.
    let [, seats, parts] = field.value.trim().match(/^([^|]*?)\s*(\|.*)?$/s);
    parts ??= "";
    const { card, word } = button.dataset;
    const isUndo = "undo" in button.dataset;
    const endsWithDead = /\|\s*dead[^|]*$/i.test(parts);
    if (isOn("dead") && card) parts += endsWithDead ? ` ${card}` : ` | dead ${card}`;
    else if (isOn("dead") && isUndo && endsWithDead) parts = withoutLast(parts).replace(/\|\s*dead\s*$/i, "");
    else if (card) seats = withCard(seats, isOn("any-suit") ? `${card[0]}?` : card);
    else if (word) seats = `${seats} ${word}`;
    else if (isUndo) seats = withoutLast(seats);
    else seats = parts = "";
    if (isSpot) seats = seats.replace(/\/\s*$/, "");
    field.value = `${seats.trim()} ${parts.trim()}`.trim();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("input", disableUsedCards);
  disableUsedCards();
  picker.hidden = false;
}

// Chooses a card by typing its rank and then its suit.
"use strict";

{
  const cards = [...document.querySelectorAll(".entry-deck a")];
  const hint = document.querySelector(".typing");
  const codeOf = (card) => card.dataset.card.toLowerCase();
  let rank = "";

  if (hint && hasShortcuts) {
    hint.hidden = false;
    document.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
      const typed = shortcutOf(event).replace(/^[10]$/, "t");
      const chosen = cards.find((card) => codeOf(card) === rank + typed);
      if (chosen) return chosen.click();
      rank = cards.some((card) => codeOf(card)[0] === typed) ? typed : "";
      for (const card of cards) card.classList.toggle("unmatched", !codeOf(card).startsWith(rank));
    });
  }
}

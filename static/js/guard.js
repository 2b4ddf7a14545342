// Keeps a tap or key that was meant for one page from acting on the page that has replaced it.
// It is not deferred, because a page can be tapped before its deferred scripts have run.
"use strict";

// On a Cyrillic layout, a shortcut is the Latin letter on the same key.
function shortcutOf(event) {
  const typed = event.key.toLowerCase();
  if (/^([a-z0-9]|enter|arrow\w+)$/.test(typed)) return typed;
  return event.code.replace(/^(Key|Digit)/, "").toLowerCase();
}

// A script calls `guard.askedChange()` or `guard.unaskedChange()` just before it replaces a
// question or a stage, and the second also before it leaves the page on a timer.
window.guard = (() => {
  const REPEAT_MS = 450;
  const UNASKED_MS = 700; // a press that was already decided on takes this long to stop
  const REACH_PX = 60; // how far apart the two halves of a double tap can fall
  const STORED = "guard";
  const root = document.documentElement;

  // Each of these two holds the `keys` or the `area` to ignore, and for how many `ms`.
  let ifReplaced = null;
  let ignored = null;
  let heldKey = null; // it led here, and may still be down

  function ignore(slip) {
    if (!slip) return;
    ignored = slip;
    if (slip.area) root.style.setProperty("--guarded", slip.area);
    root.dataset.guard = slip.area ? "taps" : "keys";
    [heldKey] = slip.keys;
    const release = () => {
      if (ignored !== slip) return;
      ignored = null;
      delete root.dataset.guard;
    };
    requestAnimationFrame(() => setTimeout(release, slip.ms)); // from when it can be seen
  }

  function onKey(event) {
    if (!event.key) return; // a browser's autofill sends none
    const key = shortcutOf(event);
    if (!event.repeat && !ignored?.keys.includes(key)) heldKey = null;
    if (ignored?.keys.includes(key) || key === heldKey) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      // Stepping through a hand or slides is meant to be repeated, and can be stepped back.
      ifReplaced = key.startsWith("arrow") ? null : { keys: [key], ms: REPEAT_MS };
    }
  }

  function onClick({ detail, target, clientX: x, clientY: y }) {
    if (!detail || target === root) return; // made by a key or a script, or ignored already
    const edges = [y, innerWidth - x, innerHeight - y, x];
    const area = edges.map((edge) => `${edge - REACH_PX}px`).join(" ");
    ifReplaced = target.closest("[data-key^=arrow]") ? null : { keys: [], area, ms: REPEAT_MS };
  }

  addEventListener("keydown", onKey, true);
  addEventListener("click", onClick, true);
  addEventListener("pagehide", () => sessionStorage.setItem(STORED, JSON.stringify(ifReplaced)));
  ignore(JSON.parse(sessionStorage.getItem(STORED)));
  sessionStorage.removeItem(STORED);

  return {
    askedChange: () => ignore(ifReplaced),
    unaskedChange() {
      const keys = [...document.querySelectorAll("[data-key]")].map((each) => each.dataset.key);
      ifReplaced = { keys: ["enter", "space", ...keys], area: "0", ms: UNASKED_MS };
      ignore(ifReplaced);
    },
  };
})();

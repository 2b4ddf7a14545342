// Conveniences for every page. Everything works without them.
"use strict";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone) document.cookie = `tz=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;

function usesKeyItself(target, shortcut) {
  if (target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return true;
  return shortcut === "enter" && target.matches("a, button, summary");
}

const hasShortcuts = "shortcuts" in document.documentElement.dataset;
if (hasShortcuts) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const shortcut = shortcutOf(event);
    if (usesKeyItself(event.target, shortcut)) return;
    const controls = document.querySelectorAll(`[data-key="${CSS.escape(shortcut)}"]`);
    const control = [...controls].find((each) => each.getClientRects().length);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

// A script that adds a question to the page calls this for it.
function prepareControls(within) {
  for (const control of hasShortcuts ? within.querySelectorAll("[data-key]") : []) {
    control.setAttribute("aria-keyshortcuts", control.dataset.key);
  }
  for (const button of within.querySelectorAll("[data-needs]")) {
    const showCount = () => {
      const picked = button.form.querySelectorAll("[name=answer]:checked").length;
      button.querySelector("output").textContent = `${picked}/${button.dataset.needs}`;
    };
    button.form.addEventListener("change", showCount);
    showCount();
  }
  // A radio button that is drawn as a button answers to Enter, as one does.
  for (const radio of within.querySelectorAll("[data-enter-ticks]")) {
    radio.addEventListener("keydown", (event) => {
      if (event.key === "Enter") radio.click();
    });
  }
}
prepareControls(document);

// A second click would discard the first reply, which may hold a code that is shown only once.
const RESUBMIT_AFTER_MS = 20000;
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const release = () => form.removeAttribute("aria-busy");
  setTimeout(release, RESUBMIT_AFTER_MS);
  addEventListener("pageshow", release, { once: true });
});

// Files that are too large are refused before they are sent, which could take minutes.
for (const field of document.querySelectorAll("[data-most-mb]")) {
  field.addEventListener("change", () => {
    const bytes = [...field.files].reduce((sum, file) => sum + file.size, 0);
    field.setCustomValidity(bytes > field.dataset.mostMb * 1e6 ? field.dataset.tooLarge : "");
    field.reportValidity();
  });
}

// A <details data-popup> closes on Escape, or on a click anywhere else.
const openPopups = () => document.querySelectorAll("[data-popup][open]");
document.addEventListener("click", (event) => {
  for (const popup of openPopups()) popup.open = popup.contains(event.target);
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  for (const popup of openPopups()) {
    popup.open = false;
    popup.querySelector("summary").focus();
  }
});

// data-print names the one section to print, or is empty for the whole page.
for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const section = document.getElementById(button.dataset.print);
    const siblings = section ? section.parentElement.querySelectorAll(":scope > section") : [];
    const printAlone = (isAlone) => {
      for (const each of siblings) {
        each.classList.toggle(each === section ? "print-alone" : "no-print", isAlone);
      }
    };
    printAlone(true);
    addEventListener("afterprint", () => printAlone(false), { once: true });
    print();
  });
}

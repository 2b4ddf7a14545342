// Conveniences for every page. Everything works without them.
"use strict";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone) document.cookie = `tz=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;

// On a Cyrillic layout a letter is known by its place on the keyboard.
function shortcutOf(event) {
  const typed = event.key.toLowerCase();
  if (/^([a-z0-9]|enter|arrow\w+)$/.test(typed)) return typed;
  return event.code.replace(/^(Key|Digit)/, "").toLowerCase();
}

function isBusyWith(target, shortcut) {
  if (target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return true;
  return shortcut === "enter" && target.matches("a, button, summary");
}

if ("shortcuts" in document.documentElement.dataset) {
  for (const control of document.querySelectorAll("[data-key]")) {
    control.setAttribute("aria-keyshortcuts", control.dataset.key);
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const shortcut = shortcutOf(event);
    if (isBusyWith(event.target, shortcut)) return;
    const controls = document.querySelectorAll(`[data-key="${CSS.escape(shortcut)}"]`);
    const control = [...controls].find((each) => each.getClientRects().length);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

for (const button of document.querySelectorAll("[data-needs]")) {
  const showCount = () => {
    const picked = button.form.querySelectorAll("[name=answer]:checked").length;
    button.querySelector("output").textContent = `${picked}/${button.dataset.needs}`;
  };
  button.form.addEventListener("change", showCount);
  showCount();
}

// A second click would discard the first reply, which may hold a code that is shown only once.
const PATIENCE_MS = 20000;
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const release = () => form.removeAttribute("aria-busy");
  setTimeout(release, PATIENCE_MS);
  addEventListener("pageshow", release, { once: true });
});

// data-print names the one section to print, or is empty for the whole page.
for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const section = document.getElementById(button.dataset.print);
    section?.classList.add("print-alone");
    addEventListener("afterprint", () => section?.classList.remove("print-alone"), { once: true });
    print();
  });
}

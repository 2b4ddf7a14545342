// Keeps a live quiz's page in step with the room, and sends an answer until it has arrived.
"use strict";

{
  const POLL_MS = 2000;
  const GIVE_UP_MS = 8000;
  const main = document.querySelector("main");
  const room = () => document.getElementById("room");
  const bareAddress = `${location.pathname}?bare`;
  let unsent = null;
  let isBusy = false;

  async function ask(address, options = {}) {
    const controller = new AbortController();
    const timeout = setTimeout(() => controller.abort(), GIVE_UP_MS);
    try {
      const response = await fetch(address, { ...options, signal: controller.signal });
      if (response.status >= 500) throw new Error(response.statusText);
      return await response.text();
    } finally {
      clearTimeout(timeout);
    }
  }

  // Within a stage, only the counts and names change, so that an open menu stays open.
  function update(fresh) {
    const focusedId = document.activeElement.id;
    Object.assign(room().dataset, fresh.dataset);
    for (const part of fresh.querySelectorAll("[data-updates]")) {
      document.getElementById(part.id).replaceWith(part);
    }
    document.getElementById(focusedId)?.focus();
  }

  function show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = page.getElementById("room");
    if (!fresh) return location.reload(); // signed out, say, or the quiz is deleted
    if (fresh.dataset.turn && fresh.dataset.turn === room().dataset.turn) return update(fresh);
    for (const each of page.querySelectorAll("noscript")) each.remove();
    main.replaceChildren(...page.querySelector("main").childNodes);
    prepareControls(main);
    startTimer();
    // So that a screen reader says what has appeared.
    const heading = main.querySelector("h1");
    heading.tabIndex = -1;
    heading.focus();
    scrollTo(0, 0);
  }

  async function keepUp() {
    const { poll, version } = room().dataset;
    if (isBusy || !(poll || unsent)) return;
    isBusy = true;
    let isOffline = false;
    try {
      if (!unsent && (await ask(poll)) !== version) show(await ask(bareAddress));
      if (unsent) {
        show(await ask(bareAddress, { method: "POST", body: unsent }));
        unsent = null;
      }
    } catch {
      isOffline = true;
    }
    document.getElementById("offline").hidden = !isOffline;
    isBusy = false;
  }

  function startTimer() {
    if (main.querySelector(".clock")) startClock(() => {}); // the next poll brings the reveal
  }

  // Enter in a form also clicks its first button, so every answer comes through here.
  main.addEventListener("click", (event) => {
    const button = event.target.closest("form[data-drill] button");
    if (!button) return;
    event.preventDefault();
    if (unsent) return;
    unsent = new URLSearchParams(new FormData(button.form));
    if (button.name) unsent.append(button.name, button.value);
    button.form.setAttribute("aria-busy", "true");
    button.classList.add("sending");
    keepUp();
  });

  startTimer();
  setInterval(keepUp, POLL_MS);
  document.addEventListener("visibilitychange", keepUp);
  addEventListener("online", keepUp);
}

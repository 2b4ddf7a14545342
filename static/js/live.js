// Keeps a live quiz's page in step with the room, and sends its forms without leaving the page.
"use strict";

{
  const POLL_MS = 2000;
  const GIVE_UP_MS = 8000;
  const main = document.querySelector("main");
  const room = () => document.getElementById("room");
  const isHost = "turn" in room().dataset;
  const address = () => (isHost ? location.href : `${location.pathname}?bare`);
  let unsent = null;
  let isBusy = false;

  async function ask(address, options = {}) {
    const controller = new AbortController();
    const timeout = setTimeout(() => controller.abort(), GIVE_UP_MS);
    try {
      const response = await fetch(address, { ...options, signal: controller.signal });
      if (response.status >= 500) throw new Error(response.statusText);
      return { text: await response.text(), url: response.url };
    } finally {
      clearTimeout(timeout);
    }
  }

  // Within a stage, only the counts and names change, so that an open menu stays open.
  function update(fresh) {
    const focusedId = document.activeElement.id;
    const places = namePlaces();
    Object.assign(room().dataset, fresh.dataset);
    for (const part of fresh.querySelectorAll("[data-updates]")) {
      const old = document.getElementById(part.id);
      const { scrollTop } = old;
      old.replaceWith(part);
      part.scrollTop = scrollTop;
    }
    document.getElementById(focusedId)?.focus();
    // Names move only when one changes, as a guest's does on signing in.
    if (namePlaces().some((now, at) => at < places.length && now !== places[at])) {
      guard.unaskedChange();
    }
  }

  const namePlaces = () =>
    [...main.querySelectorAll(".names button")].map((each) => `${each.offsetLeft} ${each.offsetTop}`);

  // `warnGuard` is for a new stage, on which a tap or key that was meant for this one must not act.
  function show({ text }, warnGuard) {
    const page = new DOMParser().parseFromString(text, "text/html");
    const fresh = page.getElementById("room");
    if (isHost && fresh?.dataset.turn === room().dataset.turn) {
      update(fresh);
    } else {
      warnGuard();
      if (!fresh) return location.reload(); // signed out, say, or the quiz is deleted
      for (const each of page.querySelectorAll("noscript")) each.remove();
      main.replaceChildren(...page.querySelector("main").childNodes);
      prepareControls(main);
      startTimer();
      focusHeading();
      scrollTo(0, 0);
    }
    main.dispatchEvent(new Event("shown"));
  }

  // So that a screen reader says what has appeared, and Enter is the page's own key.
  function focusHeading() {
    const heading = main.querySelector("h1");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  // An answer is sent until it arrives. A host's step is not, or it could land minutes later.
  async function send() {
    const reply = await ask(address(), { method: "POST", body: unsent });
    unsent = null;
    show(reply, guard.askedChange);
    if (!isHost) return;
    if (new URL(reply.url).pathname === location.pathname) history.replaceState(null, "", reply.url);
    focusHeading();
  }

  async function keepUp() {
    const { poll, version } = room().dataset;
    if (isBusy || !(poll || unsent)) return;
    isBusy = true;
    let isOffline = false;
    try {
      if (!unsent && (await ask(poll)).text !== version) {
        show(await ask(address()), guard.unaskedChange);
      }
      if (unsent) await send();
    } catch {
      isOffline = true;
      if (isHost) unsent = null;
    }
    document.getElementById("offline").hidden = !isOffline;
    isBusy = false;
  }

  function startTimer() {
    if (main.querySelector(".clock")) startClock(() => {}); // the next poll brings the reveal
  }

  // Enter in a form also clicks its first button, so every form comes through here.
  main.addEventListener("click", (event) => {
    const button = event.target.closest("button:not([type=button])");
    if (button?.form?.method !== "post") return;
    event.preventDefault();
    if (unsent) return;
    unsent = new URLSearchParams(new FormData(button.form));
    if (button.name) unsent.append(button.name, button.value);
    if (!isHost) {
      button.form.setAttribute("aria-busy", "true");
      button.classList.add("sending");
    }
    keepUp();
  });

  // A menu that has closed would keep the focus, and Enter would open it again.
  main.addEventListener(
    "toggle",
    ({ target }) => target.matches("[data-popup]:not([open])") && focusHeading(),
    true,
  );

  startTimer();
  setInterval(keepUp, POLL_MS);
  document.addEventListener("visibilitychange", keepUp);
  addEventListener("online", keepUp);
}

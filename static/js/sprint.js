// Shows a sprint's next question at once, and sends each answer behind it, in order.
// The server grades, scores and keeps the clock: this fetches only the pages that anyone can open.
"use strict";

{
  const QUESTION = "form[data-drill]";
  const SCORE = ".sprint-bar [role=status]";
  const TIME_UP_MS = 700; // long enough to read that it is
  const RETRY_MS = 2000;

  const main = document.getElementById("main");
  const bar = main.querySelector(".sprint-bar");
  const shown = () => main.querySelector(QUESTION);
  const positionOf = (form) => Number(form.dataset.position);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  let coming = null; // the question after the one shown, once it has arrived
  let sending = Promise.resolve();
  let setbacks = 0; // answers that wait behind one that failed are dropped

  async function load(address, options) {
    const response = await fetch(address, options);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const form = page.querySelector(QUESTION);
    if (response.status >= 500 && !form) throw new Error(response.statusText); // a proxy's page
    return { ok: response.ok, page, form };
  }

  async function fetchComing() {
    const from = shown();
    // If this fails, the reply to the answer brings the question.
    const { form } = await load(from.dataset.ahead).catch(() => ({}));
    if (shown() === from) coming = form;
  }

  function show(form, problems = []) {
    guard.askedChange();
    for (const notice of main.querySelectorAll(":scope > .notice")) notice.remove();
    form.removeAttribute("aria-busy");
    form.dataset.secondsLeft = shown().dataset.secondsLeft;
    if (form !== shown()) shown().replaceWith(form);
    form.before(...problems);
    prepareControls(form);
    const heading = form.querySelector("h1");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
    history.replaceState(null, "", form.action);
    coming = null;
    fetchComing();
  }

  function goBackTo(form, problems) {
    setbacks += 1;
    if (positionOf(form) !== positionOf(shown())) guard.unaskedChange();
    show(form, problems);
  }

  async function send(answered, body) {
    const reply = await load(answered.action, { method: "POST", body }).catch(() => null);
    if (!reply) return goBackTo(answered, [bar.querySelector("template").content.cloneNode(true)]);
    const { ok, page, form } = reply;
    if (!form) {
      if (ok) finish(); // not awaited, since it waits for this answer
      else location.reload();
      return;
    }
    setLeft(page.querySelector(".clock").dataset.left);
    if (!ok) return goBackTo(form, page.querySelectorAll("main > .notice"));
    bar.querySelector(SCORE).replaceChildren(...page.querySelector(SCORE).childNodes);
    if (positionOf(form) > positionOf(shown())) show(form);
  }

  async function finish() {
    if (main.classList.contains("time-up")) return;
    main.classList.add("time-up");
    setLeft(0);
    await pause(TIME_UP_MS);
    await sending;
    // Leaving with no connection would show the browser's error, and no way to the score.
    while (!(await load(bar.dataset.end).catch(() => null))) {
      bar.querySelector(".time-is-up small").hidden = false;
      await pause(RETRY_MS);
    }
    guard.unaskedChange();
    location.replace(bar.dataset.end);
  }

  // Too few cards, no winner, or typed amounts that may be none: the server will say what is amiss.
  function isComplete(button, body) {
    if (!button.name && button.form.querySelector("[type=text]")) return false;
    const picked = body.getAll("answer").length;
    return button.name || (button.dataset.needs ? picked === Number(button.dataset.needs) : picked);
  }

  main.addEventListener("click", (event) => {
    const button = event.target.closest(`${QUESTION} button:not([type=button])`);
    if (!button) return;
    event.preventDefault();
    const form = button.form;
    if (form.hasAttribute("aria-busy") || main.classList.contains("time-up")) return;
    const body = new URLSearchParams(new FormData(form));
    if (button.name) body.append(button.name, button.value);
    form.setAttribute("aria-busy", "true");
    if (coming && isComplete(button, body)) show(coming);
    const setbacksThen = setbacks;
    sending = sending.then(() => setbacks === setbacksThen && send(form, body));
  });

  const setLeft = startClock(finish);
  fetchComing();
}

// Keeps the findings and the address in step with the form, one request at a time.
"use strict";

{
  const PAUSE_MS = 200;
  const RETRY_MS = 400;
  const MOST_BACKING_OFF = 6;
  const form = document.querySelector("[data-explore]");
  const findings = document.getElementById("findings");
  const problem = document.getElementById("problem");
  const offline = form.querySelector("[data-offline]");
  const address = () => `${form.action}?${new URLSearchParams(new FormData(form))}`;
  let wanted = location.href; // until the form changes, it may name one turn of the hand
  let timer;
  let isFetching = false;
  let retries = 0;

  const refreshIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(refresh, delay);
  };
  const retryIfBusy = () => {
    if (!findings.querySelector("[data-busy]")) return;
    // It never gives up. The wait is random, so that a whole class does not retry at one moment.
    retries = Math.min(retries + 1, MOST_BACKING_OFF);
    refreshIn(RETRY_MS * (0.5 + retries * Math.random()));
  };
  const show = (page) => {
    // The language links carry the table too.
    document.querySelector("footer").replaceWith(page.querySelector("footer"));
    problem.replaceChildren(...page.getElementById("problem").childNodes);
    // While the cards are half typed, the last findings stay, dimmed.
    if (problem.firstElementChild) return;
    const wasOpen = findings.querySelector(".facts > details")?.open;
    findings.replaceChildren(...page.getElementById("findings").childNodes);
    if (wasOpen) findings.querySelector(".facts > details")?.setAttribute("open", "");
    findings.classList.remove("stale");
    retryIfBusy();
  };

  async function refresh() {
    if (isFetching) return;
    const requested = wanted;
    history.replaceState(null, "", requested);
    isFetching = true;
    try {
      const html = await (await fetch(requested)).text();
      if (requested === wanted) show(new DOMParser().parseFromString(html, "text/html"));
      offline.hidden = true;
    } catch {
      offline.hidden = false;
    }
    isFetching = false;
    if (requested !== wanted) refreshIn(0);
  }

  form.addEventListener("input", () => {
    wanted = address();
    retries = 0;
    findings.classList.add("stale");
    refreshIn(PAUSE_MS);
  });
  form.elements.table.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.submit();
  });
  retryIfBusy();
}

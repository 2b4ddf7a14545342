// /rules#<anchor> leads on to the page that has that rule.
"use strict";

function goToRule() {
  const anchor = document.getElementById(location.hash.slice(1));
  const link = anchor?.closest(".rule-pages li")?.querySelector("a");
  if (link) location.replace(link.pathname + location.search + location.hash);
}
addEventListener("hashchange", goToRule);
goToRule();

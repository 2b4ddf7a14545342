// /rules#<anchor> leads on to the page that has that rule.
"use strict";

const ruleLink = document.getElementById(location.hash.slice(1))?.closest(".rule-pages li")?.querySelector("a");
if (ruleLink) location.replace(ruleLink.pathname + location.search + location.hash);

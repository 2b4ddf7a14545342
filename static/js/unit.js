// Marks the rows of a unit whose other fields are not needed yet, so that classes.css hides them.
"use strict";

for (const row of document.querySelectorAll(".unit fieldset")) {
  const has = (selector) => row.querySelector(selector) !== null;
  const mark = () => {
    row.classList.toggle("blank", has('.what [value=""]:checked'));
    row.classList.toggle("untimed", has('[value="practice"]:checked') && has(".limit :placeholder-shown"));
  };
  row.addEventListener("change", mark);
  addEventListener("pageshow", mark);
  mark();
}

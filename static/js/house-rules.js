// The editor of house rules: marks what differs from the preset, and hides what does not apply.

import { byId, fill } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("rules"));

function draw() {
  const data = new FormData(form);
  /** @param {string | undefined} name */
  const chosen = (name) => String(data.get(name ?? "") ?? "").trim();
  for (const rule of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(".rule"))) {
    const { option, usual, needs, among } = rule.dataset;
    rule.hidden = among !== undefined && !among.split(" ").includes(chosen(needs));
    rule.classList.toggle("changed", !rule.hidden && chosen(option) !== usual);
  }
  for (const group of form.querySelectorAll(".rule-group")) {
    const changes = group.querySelectorAll(".changed").length;
    const tag = /** @type {HTMLElement} */ (group.querySelector(".tag"));
    tag.hidden = changes === 0;
    tag.textContent = fill(ngettext("%(changes)s change", "%(changes)s changes", changes), { changes });
  }
}

form.addEventListener("input", draw);
// Going back, the browser refills the form after this module has run.
addEventListener("pageshow", draw);
draw();

// Another start, or another language, replaces everything on the form.
let typed = form.querySelector(".error") !== null;
form.addEventListener("input", () => {
  typed = true;
});
for (const start of document.querySelectorAll(".rule-starts a, .languages button")) {
  start.addEventListener("click", (event) => {
    if (typed && !confirm(gettext("Start again? Your changes will be lost."))) event.preventDefault();
  });
}

// On a phone the reason for a refusal may be several screens down.
const faulty = /** @type {HTMLElement | null} */ (form.querySelector('[aria-invalid="true"]'));
faulty?.focus();
faulty?.scrollIntoView({ block: "center" });

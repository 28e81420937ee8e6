// Saved rules come with their own number of players and length, which the host may then change.

import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("new-table"));
/** @type {Record<string, Record<string, string>>} */
const sets = JSON.parse(byId("set-terms").textContent ?? "{}");

// On `input`, which comes before the `change` that asks for the match's length.
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "preset") return;
  for (const [name, value] of Object.entries(sets[target.value] ?? {})) {
    const choice = form.querySelector(`[name="${name}"][value="${value}"]`);
    if (choice instanceof HTMLInputElement) choice.checked = true;
  }
});

// What every page does.

import { byId } from "./dom.js";
import { watchStatus } from "./status.js";

if ("player" in document.body.dataset) watchStatus();

const localTime = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});
for (const time of document.querySelectorAll("time"))
  time.textContent = localTime.format(new Date(time.dateTime));

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    const field = /** @type {HTMLInputElement} */ (byId(button.getAttribute("data-copy") ?? ""));
    field.select();
    // There is no clipboard over plain HTTP, as on a home network.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    button.textContent = gettext("Copied");
  });
}

// The guided deal. Its texts are in the page; the server says how far it has got.

/** @import { View } from "./view.js" */

/** @param {View} view */
export function lesson({ guide_step: step }) {
  const lessons = [...document.querySelectorAll("#lessons li")];
  const reached = lessons.findLast((one) => step !== null && Number(one.getAttribute("data-step")) <= step);
  return reached?.textContent ?? "";
}

/** @param {View} view as the page opens */
export function welcome(view) {
  const dialog = document.getElementById("guide");
  if (dialog instanceof HTMLDialogElement && view.guide_step === 0) dialog.showModal();
}

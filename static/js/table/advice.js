// The expert's hint, in games against bots.

import { cardName } from "../cards.js";
import { offered } from "./legal.js";

/** @import { Draft } from "./draft.js" */
/** @import { View } from "./view.js" */

const RETRY = 1500;

/**
 * The hint sets the choice up as the player would, and leaves the last touch to them.
 * @param {string} url the table's, with the version
 * @param {View} view
 * @param {Draft} draft of this turn; once the turn is over nobody draws it
 * @param {() => boolean} redraw says whether it is still this turn
 */
export async function askForHint(url, view, draft, redraw) {
  const answer = await fetch(url)
    .then((response) => response.json())
    .catch(() => ({ message: gettext("The hint did not arrive. Try again.") }));
  draft.advice = answer.action ? answer : { action: "", text: "", cards: [], reason: answer.message };
  const [verb = "", ...rest] = answer.action?.split(" ") ?? [];
  if (verb === "give") draft.gifts = rest;
  if (verb === "marry") draft.leading = rest[0];
  if (verb === "bid" || verb === "contract") draft.raise = offered(view, verb).indexOf(rest[0]);
  if (redraw() && answer.code === "warming") setTimeout(askForHint, RETRY, url, view, draft, redraw);
}

/** @param {{ text: string, cards: string[] }} advice */
export function adviceInWords({ text, cards }) {
  return cards.length ? `${text}: ${cards.map(cardName).join(", ")}` : text;
}

// Reading the server's list of legal actions. No rule of the game lives in the browser.

/** @import { Draft, View } from "./view.js" */

/**
 * What may follow this verb, such as "105" and "110" for "bid".
 * @param {View} view
 * @param {string} verb
 */
export function offered(view, verb) {
  return view.legal
    .filter((action) => action.startsWith(`${verb} `))
    .map((action) => action.slice(verb.length + 1));
}

/**
 * The cards that can be touched to some purpose now, or null if it is no time for choosing cards.
 * @param {View} view
 */
export function choosable(view) {
  const cards = [...offered(view, "play"), ...offered(view, "give").flatMap((pair) => pair.split(" "))];
  return cards.length ? new Set(cards) : null;
}

/** @returns {Draft} */
export function emptyDraft() {
  return { raise: 0, gifts: [null, null], leading: null, sent: null, advice: null };
}

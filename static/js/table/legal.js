// Reading the server's list of legal actions. No rule of the game lives in the browser.

/** @import { Draft } from "./draft.js" */
/** @import { View } from "./view.js" */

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
  const cards = [
    ...offered(view, "play"),
    ...offered(view, "marry"),
    ...offered(view, "give").flatMap((pair) => pair.split(" ")),
  ];
  return cards.length ? new Set(cards) : null;
}

/** @returns {Draft} */
export function emptyDraft() {
  return { raise: 0, gifts: [null, null], leading: null, lifted: null, sent: null, advice: null };
}

/**
 * The view with the card that is on its way to the server already on the table.
 * @param {View} view
 * @param {Draft} draft
 * @returns {View}
 */
export function optimisticView(view, { sent }) {
  const [verb, card = ""] = sent?.split(" ") ?? [];
  if (!sent || !view.legal.includes(sent) || (verb !== "play" && verb !== "marry")) return view;
  const trick = [...view.trick, { seat: view.seat ?? 0, card }];
  return { ...view, trick, hand: view.hand.filter((held) => held !== card), legal: [], claimable: false };
}

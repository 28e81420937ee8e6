// The dialog of standing orders: for each occasion, what the server says can be ordered.

import { cardFace, suitIcon } from "../cards.js";
import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export function orderRows(view) {
  const choices = view.order_choices ?? {};
  if (!choices.rest) return [h("p", {}, gettext("There is nothing to order until you hold cards again."))];

  /** @type {(when: string, order: string, look: string, ...label: Child[]) => Element} */
  const option = (when, order, look, ...label) => {
    const pressed = String(view.orders?.[when] === order);
    const key = `${when}=${order}`;
    return h(
      "button",
      { class: look, "data-do": `order:${key}`, "data-key": key, "aria-pressed": pressed },
      ...label,
    );
  };
  /** @type {(when: string, verb: string) => Element[]} */
  const cards = (when, verb) =>
    (choices[when] ?? [])
      .filter((order) => order.startsWith(verb))
      .map((order) => option(when, order, "order-card", cardFace(order.slice(-2))));
  const calls = (choices.auction ?? []).map((order) =>
    option("auction", order, "button small", order === "pass" ? gettext("Pass") : order.slice("bid ".length)),
  );
  return [
    row(
      [option("rest", "play out", "button", gettext("Play out this deal for me"))],
      gettext("Whatever is not ordered"),
    ),
    row(calls, gettext("Pass, or bid for me up to")),
    ...["H", "C", "D", "S"].map((suit) => row(cards(suit, "play"), suitIcon(suit), " ", ifLed(suit))),
    row(cards("lead", "play"), gettext("When I next lead")),
    row(cards("lead", "marry"), gettext("…or announce a marriage with")),
  ];
}

/** @param {string} suit */
function ifLed(suit) {
  return {
    H: gettext("If hearts are led"),
    C: gettext("If clubs are led"),
    D: gettext("If diamonds are led"),
    S: gettext("If spades are led"),
  }[suit];
}

/**
 * @param {Element[]} options
 * @param {...Child} legend
 */
function row(options, ...legend) {
  if (!options.length) return null;
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, ...legend),
    h("div", { class: "buttons" }, ...options),
  );
}

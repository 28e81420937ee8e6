import { cardBack, cardFace } from "../cards.js";
import { h } from "../dom.js";
import { choosable } from "./legal.js";

/** @import { Draft } from "./draft.js" */
/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {Draft} draft
 */
export function hand(view, draft) {
  if (view.phase === "over") return [];
  if (view.seat === null)
    return Array.from({ length: view.hand_sizes[0] ?? 0 }, () => h("span", {}, cardBack()));
  const legal = choosable(view);
  return view.hand.map((card) => {
    const picked =
      [...draft.gifts, draft.leading, draft.lifted].includes(card) || draft.sent?.endsWith(` ${card}`);
    return h(
      "button",
      {
        class: "held",
        "data-do": `card:${card}`,
        "data-key": card,
        "data-card": card,
        "data-legal": legal?.has(card),
        "data-barred": legal && !legal.has(card),
        "data-advised": draft.advice?.cards.includes(card),
        "aria-pressed": picked && "true",
      },
      cardFace(card),
      legal && !legal.has(card) && h("span", { class: "unseen" }, gettext("not allowed now")),
    );
  });
}

// Always in sight: the contract and the trump.

import { suitIcon } from "../cards.js";
import { h } from "../dom.js";

/** @import { View } from "./view.js" */

/** @param {View} view */
export function facts(view) {
  if (view.to_act === null) return [];
  const label = view.contract ? gettext("Contract") : gettext("Bid");
  const amount = view.contract ?? view.bid;
  return [
    h(
      "span",
      { class: `fact${view.contract ? " set" : ""}` },
      label,
      h("strong", {}, amount ? `${amount}` : "–"),
    ),
    view.trump
      ? h("span", { class: "fact set" }, gettext("Trump"), suitIcon(view.trump))
      : h("span", { class: "fact" }, gettext("No trump")),
  ];
}

// A deal's result, and how each score came about.

import { fill, h } from "../dom.js";
import { change, nameOf, number } from "./words.js";

/** @import { DealResult, View } from "./view.js" */

/**
 * @param {View} view
 * @param {DealResult} result
 */
export function headline(view, result) {
  const blanks = { name: nameOf(view, result.declarer), contract: result.contract ?? result.bid };
  const own = result.declarer === view.seat;
  if (result.bombed)
    return own ? gettext("You threw a bomb") : fill(gettext("%(name)s threw a bomb"), blanks);
  if (result.made)
    return fill(own ? gettext("You made %(contract)s") : gettext("%(name)s made %(contract)s"), blanks);
  return fill(
    own ? gettext("You fell short of %(contract)s") : gettext("%(name)s fell short of %(contract)s"),
    blanks,
  );
}

/**
 * @param {View} view
 * @param {DealResult} result
 */
export function resultTable(view, result) {
  const rows = result.entries.map((entry, seat) =>
    row(view, seat, howScored(view, result, seat), [
      change(entry.change),
      h("strong", {}, number(entry.standing.score)),
    ]),
  );
  return h("table", { class: "list scored" }, h("tbody", {}, ...rows));
}

/**
 * @param {View} view
 * @param {DealResult} result
 * @param {number} seat
 */
export function howScored(view, result, seat) {
  const entry = result.entries[seat];
  if (!entry) return "";
  const { total, card_points: cards } = entry.haul;
  const blanks = {
    bolts: entry.standing.bolts,
    bolt_penalty: view.rules.bolt_penalty,
    barrel_penalty: view.rules.barrel_penalty,
    total,
    cards,
    marriages: total - cards,
    contract: result.contract ?? result.bid,
    points: entry.result,
    target: view.rules.target,
  };
  /** @type {Record<string, string>} */
  const notes = {
    locked: gettext("Locked, so it does not count."),
    bolt: gettext("Bolt %(bolts)s of 3."),
    bolt_penalty: gettext("Third bolt: −%(bolt_penalty)s."),
    onto_barrel: gettext("The score stops at the barrel."),
    try_spent: gettext("On the barrel, only a try is spent."),
    off_barrel: entry.notes.includes("try_spent")
      ? gettext("It was the last: −%(barrel_penalty)s.")
      : gettext("Off the barrel."),
  };
  const lines = [...taking(view, result, seat), ...entry.notes.flatMap((note) => notes[note] ?? [])];
  if (entry.result > 0 && !entry.change && entry.notes.join() === "sat_out")
    lines.push(gettext("On the barrel, it does not count."));
  if (entry.standing.score >= view.rules.target && !entry.notes.includes("finished"))
    lines.push(gettext("To win at %(target)s, it takes a contract of one's own."));
  return lines.map((line) => fill(line, blanks)).join(" ");
}

/**
 * @param {View} view
 * @param {DealResult} result
 * @param {number} seat
 */
function taking(view, result, seat) {
  const entry = result.entries[seat];
  if (!entry) return [];
  const declared = seat === result.declarer;
  if (result.bombed) {
    if (declared) return [gettext("A bomb: nothing won, nothing lost.")];
    return [entry.result ? gettext("%(points)s for the bomb.") : gettext("A first bomb pays nothing.")];
  }
  if (entry.notes.includes("sat_out"))
    return [
      entry.result
        ? gettext("The dealer's bonus from the talon: %(points)s.")
        : gettext("The dealer sits out."),
    ];
  const { total, card_points: cards } = entry.haul;
  const took = [
    total > cards
      ? gettext("Cards %(cards)s + marriages %(marriages)s = %(total)s.")
      : gettext("Cards: %(total)s."),
  ];
  // The view has the deal's tricks and marriages only until the next is dealt.
  if (view.ending === "played") {
    if (view.players.length === 2 && view.tricks.at(-1)?.winner === seat)
      took.push(gettext("The last trick brought the cards set aside."));
    if (total === cards && view.marriages.some((marriage) => marriage.seat === seat))
      took.push(gettext("A marriage counts only with a trick."));
  }
  if (!declared) return total === entry.result ? took : [...took, gettext("Rounded to %(points)s.")];
  return [
    ...took,
    result.made ? gettext("Enough for %(contract)s.") : gettext("Not enough for %(contract)s."),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} note
 * @param {(Node | string)[]} cells
 */
export function row(view, seat, note, cells) {
  const name = h("bdi", {}, nameOf(view, seat));
  const heading = h("th", { class: "name", scope: "row" }, name, note && h("small", {}, note));
  return h("tr", { class: seat === view.seat && "own" }, heading, ...cells.map((cell) => h("td", {}, cell)));
}

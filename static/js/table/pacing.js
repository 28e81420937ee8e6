// The middle of the table shows cards one at a time, and lets a finished trick be read. Nothing waits for it.

/** @import { View } from "./view.js" */

const CARD = 450;
const TRICK = 1300;
const MOST_BEHIND = 6; // cards
const BEFORE_RESULT = 2; // cards, for the next deal will not wait
const LATE = 1000; // a timer this late is a phone that cannot keep up

let behind = 0; // cards played that the middle has yet to show
let shownAt = 0;
let timer = 0;

/**
 * @param {View | undefined} before
 * @param {View} after
 * @param {() => void} redraw
 */
export function pace(before, after, redraw) {
  if (before?.deals_dealt !== after.deals_dealt || document.hidden) return catchUp();
  const fresh = plays(after).slice(plays(before).length);
  // The player's own card has been on the table since they touched it.
  const own = !behind && before.legal.length > 0 && fresh[0]?.seat === after.seat;
  if (own) shownAt = Date.now();
  behind += fresh.length - Number(own);
  behind = Math.min(behind, after.to_act === null ? BEFORE_RESULT : MOST_BEHIND);
  step(after, redraw);
}

/**
 * @param {View} view
 * @param {() => void} redraw
 */
function step(view, redraw) {
  clearTimeout(timer);
  if (!behind) return;
  const shown = replayed(view);
  const due = shownAt + (shown?.tricks.length && !shown.trick.length ? TRICK : CARD);
  if (due <= Date.now()) {
    [behind, shownAt] = [behind - 1, Date.now()];
    return step(view, redraw);
  }
  timer = setTimeout(() => {
    if (Date.now() > due + LATE) catchUp();
    step(view, redraw);
    redraw();
  }, due - Date.now());
}

export function catchUp() {
  behind = 0;
  clearTimeout(timer);
}

/**
 * The view as it was at the card being shown, or null if that is the latest.
 * @param {View} view
 * @returns {View | null}
 */
export function replayed(view) {
  if (!behind) return null;
  const all = plays(view);
  const size = view.opponents.length + 1;
  const shown = all.length - behind;
  const whole = Math.floor(shown / size);
  return { ...view, tricks: view.tricks.slice(0, whole), trick: all.slice(whole * size, shown) };
}

/** @param {View} view */
export function plays(view) {
  return [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
}

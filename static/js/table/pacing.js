// Automatic moves arrive several to a state. The middle of the table shows them one at a time; nothing waits for it.

/** @import { View } from "./view.js" */

const STEP = 600;
const BEFORE_RESULT = 2; // cards at most, for the next deal will not wait

let behind = 0; // cards played that the middle has yet to show
let timer = 0;

/**
 * @param {View | undefined} before
 * @param {View} after
 * @param {() => void} redraw
 */
export function pace(before, after, redraw) {
  const watching = before?.deals_dealt === after.deals_dealt && !document.hidden;
  if (!watching) return catchUp();
  const played = plays(after).length - plays(before).length;
  behind += behind ? played : Math.max(0, played - 1);
  if (after.to_act === null) behind = Math.min(behind, BEFORE_RESULT);
  clearInterval(timer);
  timer = setInterval(() => {
    if (!behind) return catchUp();
    behind -= 1;
    redraw();
  }, STEP);
}

export function catchUp() {
  behind = 0;
  clearInterval(timer);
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
function plays(view) {
  return [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
}

// Clocks are only shown here. The server decides when one has run out.

import { fill, h } from "../dom.js";

/** @import { View } from "./view.js" */

const LOW = 20;

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} elapsed seconds since the turn began
 */
export function clock(view, seat, elapsed) {
  const player = view.players[seat];
  if (!player || player.bank === null || view.status !== "playing" || view.forfeits.includes(seat))
    return null;
  if (!player.running) return h("span", { class: "clock" }, duration(player.bank));
  const free = Math.max(0, (view.delay ?? 0) - elapsed);
  const left = Math.max(0, player.bank + (view.delay ?? 0) - elapsed);
  const text = free ? `${Math.ceil(free)} + ${duration(player.bank)}` : duration(left);
  return h("span", { class: "clock", role: "timer", "data-running": left < LOW ? "low" : "yes" }, text);
}

/** @param {number} time in seconds */
function duration(time) {
  const seconds = Math.ceil(time);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24)
    return fill(gettext("%(days)sd %(hours)sh"), { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return fill(gettext("%(hours)sh %(minutes)sm"), { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

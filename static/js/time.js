const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
  timeZone: document.body.dataset.zone || undefined,
});
const withYear = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeZone: document.body.dataset.zone || undefined,
});
const HALF_A_YEAR = 183 * 24 * 3600 * 1000;

/**
 * In the player's own time zone.
 * @param {string} moment in ISO 8601
 */
export function localTime(moment) {
  const date = new Date(moment);
  return (Date.now() - date.getTime() > HALF_A_YEAR ? withYear : format).format(date);
}

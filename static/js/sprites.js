// Pictures that scripts draw come from a copy of their sprite in the page. Pointed at the file itself, Chromium
// asks for it and parses it again at every redraw.

/** @type {Set<string>} */
const copied = new Set();

/**
 * What a `<use>` points at. It shows the picture as soon as the sprite has come.
 * @param {"deck" | "icons"} sprite
 * @param {string} symbol
 */
export function link(sprite, symbol) {
  if (!copied.has(sprite)) {
    copied.add(sprite);
    copy(sprite).catch(() => copied.delete(sprite)); // the next redraw tries again
  }
  return `#${sprite}-${symbol}`;
}

/** @param {string} sprite */
async function copy(sprite) {
  const response = await fetch(new URL(`../img/${sprite}.svg`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  // Names such as "hand" and "menu" are the page's own too.
  const text = (await response.text()).replace(/ (id="|href="#)/g, ` $1${sprite}-`);
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  svg.setAttribute("hidden", "");
  document.body.append(svg);
}

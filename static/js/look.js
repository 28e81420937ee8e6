// How the site looks and behaves in this browser. A cookie holds it, so that pages arrive in the right colours.

const YEAR = 365 * 24 * 3600;
const root = document.documentElement;

/** @param {"dark" | "light" | "four-colours" | "silent" | "tap-twice" | "no-hints"} choice */
export function chosen(choice) {
  return root.classList.contains(choice);
}

export function watchLook() {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".look input"));
  // A ticked box that says "Sounds" is the absence of "silent".
  const wanted = (/** @type {HTMLInputElement} */ input) =>
    input.checked !== input.hasAttribute("data-opposite");
  for (const input of inputs) {
    input.addEventListener("change", () => {
      const choices = [...inputs].filter((one) => one.value && wanted(one)).map((one) => one.value);
      root.className = choices.join(" ");
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a home network lacks
      document.cookie = `look=${choices.join(".")}; path=/; max-age=${YEAR}; samesite=lax`;
    });
  }
}

// A part of a page that polls tells the server what it shows, and is answered only if that has changed.

let digest = "";

document.addEventListener("htmx:configRequest", (event) => {
  /** @type {CustomEvent} */ (event).detail.headers["Part-Digest"] = digest;
});

document.addEventListener("htmx:afterRequest", (event) => {
  digest = /** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("Part-Digest") ?? digest;
});

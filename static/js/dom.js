// Making elements. Text only ever goes in as text.

import { link } from "./sprites.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes] false and null are left out
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", link("icons", name));
  svg.append(use);
  return svg;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * Give an element these children. Those that it has already stay put, and so keep their animation and any
 * touch in progress; so does a card that only changes its marks, for its picture is slow to build.
 * The focus goes to the successor with the same `data-key`.
 * @param {Element} parent
 * @param {(Element | false | null | undefined)[]} children
 */
export function show(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const old = [...parent.children];
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    const same = old.findIndex((other) => other.isEqualNode(child) || sameCard(other, child));
    const [kept] = same < 0 ? [] : old.splice(same, 1);
    return [kept ? liken(kept, child) : child];
  });
  for (const child of old) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  const successor = focused && parent.querySelector(`[data-key="${focused}"]`);
  if (successor instanceof HTMLElement) successor.focus();
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function sameCard(one, other) {
  return one.hasAttribute("data-card") && one.getAttribute("data-card") === other.getAttribute("data-card");
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function liken(element, model) {
  if (element.isEqualNode(model)) return element;
  for (const name of element.getAttributeNames())
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of model.attributes) element.setAttribute(name, value);
  show(element, [...model.children]);
  return element;
}

/**
 * Fill the blanks of a translated text.
 * @param {string} text
 * @param {Record<string, unknown>} blanks
 */
export function fill(text, blanks) {
  return interpolate(text, blanks, true);
}

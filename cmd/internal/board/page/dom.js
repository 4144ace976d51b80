// Elements are made here and nowhere from markup, so that names and messages stay text.

/** @typedef {Node|string|false|null|undefined} Child */
/** @typedef {Record<string, string|number|boolean|undefined|((event: any) => void)>} Attributes */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {Child[]} children */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name.slice("on".length), value);
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      node.setAttribute(name, String(value));
    }
  }
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node|string)[]} */ (children.filter(Boolean));

/** Makes an HTML element. @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/** Makes an SVG element. @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Gives one of the page's own elements. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes a button. Its key is how it is known again after a redrawing.
 * @param {string} key @param {(event: MouseEvent) => void} onclick @param {Attributes} attributes
 * @param {Child[]} children
 */
export function button(key, onclick, attributes, ...children) {
  return html("button", { type: "button", "data-key": key, onclick, ...attributes }, ...children);
}

/** Whatever redraws by itself waits while this is true, for a button that is replaced in mid-press gets no click. */
export const pressing = () => document.querySelector("button:active, a:active") !== null;

/** Replaces what an element holds, and keeps the keyboard's place. @param {Element} node @param {Child[]} children */
export function refill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  node.replaceChildren(...present(children));
  if (focused) {
    const again = /** @type {HTMLElement|null} */ (node.querySelector(`[data-key="${CSS.escape(focused)}"]`));
    (again ?? part("map")).focus({ preventScroll: true });
  }
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Gives "1 unit" or "2 units". @param {number} n @param {string} noun */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : noun.endsWith("x") ? "es" : "s"}`;

/** Lets letter case, accents and hyphens go, as the judge does. @param {string} name */
export function fold(name) {
  const plain = name.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replace(/ß/g, "ss");
  return plain.replace(/\bsaint(e?)\b/g, "st$1").replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Gives the middle of the densest crowd among some points.
 * @param {import("./types.js").Point[]} points @param {number} radius
 */
export function crowdAmong(points, radius) {
  const some = points.slice(0, 400);
  const crowds = some.map((at) => some.filter(({ x, y }) => Math.hypot(x - at.x, y - at.y) < radius));
  const [crowd] = crowds.sort((a, b) => b.length - a.length);
  const mean = (/** @type {"x"|"y"} */ axis) => crowd.reduce((sum, at) => sum + at[axis], 0) / crowd.length;
  return crowd && { x: mean("x"), y: mean("y") };
}

/** Gathers items by a key. @template T, K @param {Iterable<T>} items @param {(item: T) => K} keyOf */
export function gather(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  }
  return groups;
}

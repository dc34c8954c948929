// Making elements. Whatever is given as a string becomes text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/** Outlines on a grid of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  add: "M12 5v14M5 12h14",
  more: "M12 5.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M12 17.5a.5.5 0 1 0 .01 0",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  person: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  rules: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  send: "M12 19V5M6 11l6-6 6 6",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
};

/**
 * An attribute that is false or missing is left out, and a function listens for that event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name, /** @type {() => void} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children in place of those that it has
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element anew, but only if `facts` have changed, so that a menu that is open stays so.
 * The focus goes back to the control with the same `data-key`.
 * @param {Element} element
 * @param {unknown} facts all that `draw` depends on
 * @param {() => Child | Child[]} draw
 */
export function redraw(element, facts, draw) {
  const signature = JSON.stringify(facts);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const focused = element.contains(document.activeElement) && document.activeElement;
  const key = focused && focused.getAttribute("data-key");
  fill(element, draw());
  if (!focused) return;
  /** @type {HTMLElement[]} */
  const controls = Array.from(element.querySelectorAll("[data-key]:enabled"));
  (controls.find((control) => control.dataset.key === key) ?? controls[0])?.focus();
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {string} [style] "suggested" or "destructive"
 */
export function button(label, click, style = "") {
  return h("button", { type: "button", class: `button ${style}`, "data-key": label, click }, label);
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} click
 */
export function iconButton(name, label, click) {
  const named = { title: label, "aria-label": label, "data-key": label };
  return h("button", { type: "button", class: "tool", ...named, click }, icon(name));
}

/**
 * Text from a person, which must not reorder the words around it.
 * @param {string} text
 */
export function isolate(text) {
  return `\u2068${text}\u2069`;
}

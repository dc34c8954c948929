// Small helpers for elements. Text only ever goes in as text.

/** Strokes on a 24 × 24 grid. Those from a panel go by their name in the window's icon theme. */
const ICONS = /** @type {Record<string, string>} */ ({
  "edit-undo-symbolic": "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  "edit-redo-symbolic": "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
  "go-up-symbolic": "M12 20V5m-7 7 7-7 7 7",
  "list-add-symbolic": "M12 5v14M5 12h14",
  "media-playback-pause-symbolic": "M8 5v14m8-14v14",
  close: "m6 6 12 12m0-12L6 18",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  menu: "M12 5v.5m0 6.3v.5m0 6.2v.5",
  play: "M8 5v14l11-7z",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  "turn-back": "m12 5-7 7 7 7m7-14-7 7 7 7",
  "turn-next": "m12 5 7 7-7 7M5 5l7 7-7 7",
  "mistake-back": "m9 6-6 6 6 6m5-9a3.5 3.5 0 1 1 3.5 3.5V14m0 4v.2",
  "mistake-next": "m15 6 6 6-6 6M3 9a3.5 3.5 0 1 1 3.5 3.5V14m0 4v.2",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18m0-13h7m-7 4h9m-9 4h7",
});

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string | false | null | undefined)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {string} name */
export function makeIcon(name) {
  const svg = makeSvg("svg", { class: "rh-icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(makeSvg("path", { d: ICONS[name] ?? ICONS.next }));
  return svg;
}

/**
 * @param {string} text
 * @param {() => void} run
 * @param {string} [className]
 */
export function makeButton(text, run, className = "") {
  const button = make("button", `rh-button ${className}`, text);
  button.addEventListener("click", run);
  return button;
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} run
 */
export function makeTool(icon, label, run) {
  const button = make("button", "rh-tool", makeIcon(icon));
  setLabel(button, label).title = label;
  button.addEventListener("click", run);
  return button;
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {string} label for a screen reader
 * @param {string} [role]
 */
export function setLabel(element, label, role) {
  element.setAttribute("aria-label", label);
  if (role) element.setAttribute("role", role);
  return element;
}

/**
 * @param {Node} node
 * @param {string} [text]
 * @returns {boolean} whether it is other text
 */
export function setText(node, text = "") {
  if (node.textContent === text) return false;
  node.textContent = text;
  return true;
}

/**
 * Puts children in order after `count` others, and never moves the one with the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 * @param {number} [count]
 */
export function arrange(parent, children, count = 0) {
  const wanted = new Set(children);
  for (const child of [...parent.children].slice(count))
    if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
  /** @type {Element | null} */
  let next = parent.children[count] ?? null;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {number} score */
export function formatScore(score) {
  return String(score).replace("-", "−");
}

/**
 * Whether a key is meant for a field, a dialog or the focused button, and not for the game.
 * @param {KeyboardEvent} event
 */
export function isKeyTaken({ key, target }) {
  const fields = "input:not([type=range]), select, textarea, dialog";
  const takers = key === "Enter" || key === " " ? `${fields}, button, a, summary` : fields;
  return target instanceof Element && target.closest(takers) !== null;
}

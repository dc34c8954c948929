// A controller's panel: a tree of items, as src/control/panel.h describes them.

import { _ } from "../words/words.js";
import { arrange, formatScore, make, makeIcon, makeTool, setLabel, setText } from "./dom.js";
import { RemarkList } from "./remarks.js";

/** @import { Reel } from "./reel.js" */

/**
 * @typedef {object} Item
 * @property {string} kind
 * @property {string} id among one item's children, always of the same kind, icon and command
 * @property {string} [text]
 * @property {string} [detail]
 * @property {string} [tone]
 * @property {number} value
 * @property {number} total
 * @property {string} [icon]
 * @property {string} [command]
 * @property {boolean} [announced]
 * @property {boolean} [disabled]
 * @property {boolean} [chosen]
 * @property {number} [remarks]
 * @property {number[]} children
 */

/**
 * @typedef {object} PanelOwner
 * @property {(command: string) => void} run
 * @property {(text: string) => void} announce
 * @property {(pieces: string | undefined) => void} point
 * @property {() => void} dismissAlert
 */

/** @typedef {{element: HTMLElement, show: (item: Item, reel: Reel) => void}} Parts */
/** @typedef {(item: Item, owner: PanelOwner) => Parts} Builder */

/** @type {Builder} */
function buildBox() {
  const element = make("div");
  return {
    element,
    show({ kind, value, detail }) {
      if (kind === "column") element.style.gap = `${value}px`;
      element.title = detail ?? "";
    },
  };
}

/** @type {Builder} */
function buildCard({ kind }, owner) {
  const [heading, detail] = [make("b"), make("p")];
  const close = kind === "alert" && makeTool("close", _("Close"), owner.dismissAlert);
  const element = make("div", "", make("header", "", heading, close), detail);
  if (close) element.setAttribute("role", "alert");
  return {
    element,
    show(item) {
      setText(heading, item.text);
      setText(detail, item.detail);
    },
  };
}

/** @type {Builder} */
function buildText({ kind }) {
  const element = make(kind === "heading" || kind === "title" ? "h2" : "p");
  return { element, show: (item) => setText(element, item.text) };
}

/** @type {Builder} */
function buildRemarks(_item, owner) {
  const list = new RemarkList(owner.point);
  return {
    element: make("div", "", list.element),
    show: (item, reel) => list.show(item.text, reel.remarks(item.remarks)),
  };
}

/** The table keeps the time in a clock's figure. @type {Builder} */
function buildFigure({ kind }) {
  const [name, figure] = [make("span"), make("b")];
  return {
    element: make("p", "", name, figure),
    show({ text, value }) {
      setText(name, text);
      if (kind === "figure") setText(figure, formatScore(value));
    },
  };
}

/** @type {Builder} */
function buildMeter() {
  const [gauge, name] = [make("progress"), make("span")];
  return {
    element: make("label", "", gauge, name),
    show({ text, value, total }) {
      setText(name, text);
      Object.assign(gauge, {
        hidden: total <= 0,
        max: Math.max(1, total),
        value: Math.max(0, value),
      });
    },
  };
}

/** @type {Builder} */
function buildSupply() {
  const element = make("p");
  return {
    element,
    show({ text = "", detail, value, total }) {
      const pips = Array.from({ length: total }, (_each, i) => make("i", i < value ? "left" : ""));
      setLabel(element, detail ?? text, "img").title = detail ?? "";
      element.replaceChildren(text, ...pips);
    },
  };
}

/** @type {Builder} */
function buildButton({ kind, icon, command = "" }, owner) {
  const name = make("span");
  const element = make("button", "", icon && makeIcon(icon), kind !== "icon-button" && name);
  element.dataset.command = command;
  element.addEventListener("click", () => owner.run(command));
  return {
    element,
    show({ text, detail, disabled = false, chosen = false }) {
      setText(name, text);
      Object.assign(element, { disabled, title: detail ?? (icon ? text : "") });
      if (icon) setLabel(element, detail ?? text ?? "");
      if (kind === "choice") element.setAttribute("aria-pressed", String(chosen));
    },
  };
}

/** By kind, with the class that they share. @type {[string, string, Builder][]} */
const BUILDERS = [
  ["column row buttons choices bar middle", "", buildBox],
  ["card alert", "rh-card", buildCard],
  ["remarks", "", buildRemarks],
  ["figure clock", "", buildFigure],
  ["meter", "", buildMeter],
  ["supply", "", buildSupply],
  ["button small-button choice", "rh-button", buildButton],
  ["icon-button tool", "rh-tool", buildButton],
];

/** Keeps its elements for as long as their items keep their ids, and with them the focus. */
export class ItemView {
  #owner;
  #parts;
  #className;
  #ownChildren;
  /** @type {Item | undefined} */
  #item;
  /** @type {Map<string, ItemView>} */
  #children = new Map();

  /**
   * @param {Item} item
   * @param {PanelOwner} owner
   */
  constructor(item, owner) {
    const found = BUILDERS.find(([kinds]) => kinds.split(" ").includes(item.kind));
    this.#owner = owner;
    this.#parts = (found?.[2] ?? buildText)(item, owner);
    this.#className = `${found?.[1] ?? ""} rh-item-${item.kind}`;
    this.element = this.#parts.element;
    this.#ownChildren = this.element.children.length;
  }

  /**
   * @param {Item} item
   * @param {Reel} reel
   */
  show(item, reel) {
    if (item === this.#item) return;
    if (item.announced && item.text && item.text !== this.#item?.text)
      this.#owner.announce(item.text);
    this.#item = item;
    this.element.className = `${this.#className} ${item.tone ?? ""}`;
    this.#parts.show(item, reel);
    if (item.children.length === 0 && this.#children.size === 0) return;

    this.#children = new Map(
      item.children.map((atom) => {
        const child = reel.atoms[atom];
        const view = this.#children.get(child.id) ?? new ItemView(child, this.#owner);
        view.show(child, reel);
        return [child.id, view];
      }),
    );
    arrange(
      this.element,
      [...this.#children.values()].map((view) => view.element),
      this.#ownChildren,
    );
  }
}

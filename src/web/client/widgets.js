// The parts that screens share.

import { _ } from "../words/words.js";
import { button, fill, h, icon, iconButton } from "./dom.js";
import { keep, recall } from "./memory.js";
import { asRefusal } from "./request.js";

/** @typedef {import("./dom.js").Child} Child */

const TOAST_MS = 5000;
const MOST_TOASTS = 2;
const MOST_NAME_CHARACTERS = 40;

const toasts = h("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/** @param {string} text */
export function toast(text) {
  const notice = h("p", { class: "notice" }, text);
  // Nothing outside a modal dialog is seen or spoken.
  const place = document.querySelector("dialog:modal") ?? document.body;
  if (toasts.parentNode !== place) {
    // A screen reader has yet to notice a live region that has just moved.
    notice.setAttribute("role", "alert");
    place.append(toasts);
  }
  toasts.append(notice);
  if (toasts.children.length > MOST_TOASTS) toasts.firstChild?.remove();
  setTimeout(() => notice.remove(), TOAST_MS);
}

/** @param {unknown} error a Refusal */
export const complain = (error) => toast(asRefusal(error).message);

/** A bar with a title, over a body. */
export class Screen {
  #heading = h("h1", { tabindex: -1 });
  subtitle = h("p");
  tools = h("div", { class: "bar-tools" });
  body = h("main", { class: "scroller" });
  #closing = new AbortController();
  /** Aborted when the screen is left. */
  signal = this.#closing.signal;

  /** @param {string | null} back where its arrow leads; the start page has none */
  constructor(back) {
    const named = { title: _("Back"), "aria-label": _("Back") };
    const logo = new URL("icon.svg", import.meta.url).href;
    const first =
      back === null
        ? h("img", { class: "logo", src: logo, alt: "" })
        : h("a", { class: "tool", href: back, ...named }, icon("back"));
    const titles = h("div", { class: "titles" }, this.#heading, this.subtitle);
    const bar = h("header", { class: "bar" }, first, titles, this.tools);
    this.element = h("div", { class: "screen" }, bar, this.body);
  }

  /**
   * @param {string} title
   * @param {string} [news] which leads the tab's title
   */
  setTitle(title, news = "") {
    if (this.signal.aborted) return;
    if (this.#heading.textContent !== title) this.#heading.textContent = title;
    document.title = [...new Set([news, title, "Roundhouse"])].filter(Boolean).join(" – ");
  }

  /** @param {string} back */
  setBack(back) {
    this.element.querySelector(".bar > a")?.setAttribute("href", back);
  }

  /**
   * @param {"" | "wide" | "narrow"} width
   * @param {...(Child | Child[])} children
   */
  show(width, ...children) {
    this.mount(h("div", { class: `column ${width}` }, ...children));
  }

  /**
   * A screen reader whose place has gone starts again from the title.
   * @param {HTMLElement} content
   */
  mount(content) {
    fill(this.body, content);
    if (document.activeElement === document.body) this.focus();
  }

  focus() {
    this.#heading.focus();
  }

  showWaiting() {
    const spinner = h("span", { class: "spinner" });
    this.show("", h("div", { class: "status", role: "status" }, spinner, _("Loading…")));
  }

  /**
   * @param {string} title
   * @param {string} detail
   * @param {...Child} ways the ways on, beside the start page
   */
  showProblem(title, detail, ...ways) {
    const style = ways.some(Boolean) ? "button" : "button suggested";
    const home = h("a", { class: style, href: "#" }, _("Go to the Start Page"));
    const words = [h("h2", {}, title), h("p", {}, detail)];
    const buttons = h("div", { class: "buttons" }, ways, home);
    this.show("narrow", h("div", { class: "status", role: "alert" }, words, buttons));
  }

  /**
   * Runs `load`, which fills the screen, and offers to try again if it is refused.
   * @param {() => Promise<void>} load
   */
  async load(load) {
    this.showWaiting();
    try {
      await load();
    } catch (error) {
      const again = button(_("Try Again"), () => this.load(load), "suggested");
      this.showProblem(_("This Cannot Be Shown"), asRefusal(error).message, again);
    }
  }

  close() {
    this.#closing.abort();
    this.element.remove();
    fill(toasts);
  }
}

/**
 * Not yet on show, or in the page. Escape, its button and a click outside close it.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function dialog(title, ...children) {
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const close = iconButton("close", _("Close"), () => element.close());
  const body = h("div", { class: "dialog-body" }, ...children);
  const element = h("dialog", { class: "dialog", "aria-label": title });
  element.append(h("header", {}, heading, close), body);
  element.addEventListener("mousedown", (event) => event.target === element && element.close());

  return element;
}

/**
 * Shows a dialog until it is closed or its screen is left.
 * @param {Screen} screen
 * @param {HTMLDialogElement} element
 */
export function present(screen, element) {
  screen.element.append(element);
  element.addEventListener("close", () => element.remove());
  if (element.isConnected) element.showModal();
  return element;
}

/**
 * @param {Screen} screen
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmed(screen, question, consequence, verb) {
  const cancel = button(_("Cancel"), () => element.close());
  const agree = button(verb, () => element.close("yes"), "destructive");
  const element = dialog(
    question,
    h("p", {}, consequence),
    h("div", { class: "buttons" }, cancel, agree),
  );
  present(screen, element);
  return new Promise((resolve) =>
    element.addEventListener("close", () => resolve(element.returnValue === "yes")),
  );
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export const group = (title, ...children) =>
  h("section", { class: "group" }, h("h2", {}, title), ...children);

/**
 * @param {Child} title
 * @param {...Child} details
 */
export const rowText = (title, ...details) =>
  h(
    "span",
    { class: "row-text" },
    [title, ...details].map((text) => text && h("span", {}, text)),
  );

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** An entry for the player's name, which is remembered as it is typed. */
export function nameEntry() {
  const entry = h("input", {
    class: "entry",
    value: recall("name", ""),
    maxlength: MOST_NAME_CHARACTERS,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
  });
  entry.addEventListener("input", () => keep("name", entry.value.trim()));
  return entry;
}

/**
 * A form that is sent once at a time, and that says what was refused above its last child.
 * @param {string} style
 * @param {(submitter: HTMLElement | null) => unknown} submit may throw a Refusal
 * @param {...(Child | Child[])} children
 */
export function form(style, submit, ...children) {
  const fault = h("p", { class: "fault", role: "alert" });
  const element = h("form", { class: style, novalidate: true }, ...children);
  let busy = false;
  element.lastChild?.before(fault);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fault.textContent = "";
    event.submitter?.setAttribute("aria-busy", "true");
    try {
      await submit(event.submitter);
    } catch (error) {
      fault.textContent = asRefusal(error).message;
    } finally {
      busy = false;
      event.submitter?.removeAttribute("aria-busy");
    }
  });
  return element;
}

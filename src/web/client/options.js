// A game's options as rows of a list.

import { h } from "./dom.js";
import { rowText } from "./widgets.js";

/** @import { Game, Option, Options } from "./protocol.js" */
/** @typedef {(value: string | number) => unknown} Change */

/** A longer range of numbers is typed. */
const MOST_LISTED = 30;
const SWITCHES = ["no,yes", "off,on"];

/**
 * @param {string} key
 * @param {[string, string][]} choices each one's value and label
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function chooser(key, choices, value, change) {
  const select = h(
    "select",
    { class: "choice", "data-key": key },
    choices.map(([word, label]) => h("option", { value: word, selected: word === value }, label)),
  );
  select.addEventListener("change", () => change(select.value));
  return select;
}

/**
 * @param {Option} option
 * @returns {[string, string][]} nothing if it is typed
 */
function listChoices({ kind, choices, choice_labels, min, max }) {
  if (kind === "choice") return choices.map((word, index) => [String(word), choice_labels[index]]);
  if (kind === "text" || max - min >= MOST_LISTED) return [];
  return Array.from({ length: max - min + 1 }, (_, index) => [`${min + index}`, `${min + index}`]);
}

/**
 * @param {Option} option
 * @param {string} value
 * @param {Change} change
 */
function control(option, value, change) {
  const choices = listChoices(option);
  const { key, kind, min, max } = option;
  /** @param {string} text */
  const changeTo = (text) => change(kind === "number" ? Number(text) : text);
  const words = choices.map(([word]) => word).sort();
  if (SWITCHES.includes(words.join())) {
    const toggle = h("input", {
      class: "switch",
      type: "checkbox",
      role: "switch",
      "data-key": key,
    });
    toggle.checked = value === words[1];
    toggle.addEventListener("change", () => change(words[Number(toggle.checked)]));
    return toggle;
  }
  if (choices.length > 0) return chooser(key, choices, value, changeTo);
  const range = kind === "number" && { type: "number", inputmode: "numeric", min, max };
  const entry = h("input", { class: "entry", "data-key": key, value, ...range });
  entry.addEventListener("change", () => changeTo(entry.value));
  return entry;
}

/**
 * @param {string} label
 * @param {string} help
 * @param {HTMLElement | string} setting a control, or the value for one who cannot change it
 */
export function optionRow(label, help, setting) {
  const text = rowText(label, help);
  if (typeof setting === "string")
    return h("div", { class: "row" }, text, h("span", { class: "value" }, setting));
  setting.setAttribute("aria-label", label);
  setting.setAttribute("aria-description", help);
  return h("label", { class: "row" }, text, setting);
}

/**
 * Seats and levels are chosen in other ways, so they have no row.
 * @param {Option} option
 */
export const isListed = ({ key, label }) => label !== null && key !== "seats" && key !== "level";

/**
 * @param {Game} game
 * @param {Options} values
 * @param {boolean} company the table has several seats
 * @param {((key: string, value: string | number) => unknown) | null} change null only shows them
 */
export function optionRows(game, values, company, change) {
  return game.options.flatMap((option) => {
    const { key, label, help, needs_company } = option;
    if (!isListed(option) || (needs_company && !company)) return [];
    const value = String(values[key] ?? game.defaults[key] ?? "");
    const shown = listChoices(option).find(([word]) => word === value)?.[1] ?? value;
    return [
      optionRow(
        label ?? key,
        help,
        change ? control(option, value, (to) => change(key, to)) : shown,
      ),
    ];
  });
}

// A table's buttons for the page's header, with the game's menu and preferences.

import { _ } from "../words/words.js";
import { make, makeButton, makeTool, setLabel } from "./dom.js";

/** @import { About, TableNews } from "./table.js" */

/** @typedef {{label: string, command: string, disabled?: boolean}} MenuItem */
/** @typedef {{key: string, label: string, value: string, choices: [string, string][]}} Preference */

const STORED_AS = "roundhouse preferences";

/** By game and key. They last only for the visit where there is no storage. */
export const preferences = readPreferences();

/** @returns {Record<string, Record<string, string>>} */
function readPreferences() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORED_AS) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} game
 * @param {string} key
 * @param {string} value
 */
function prefer(game, key, value) {
  preferences[game] = { ...preferences[game], [key]: value };
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(preferences));
  } catch {
    // It holds for this visit all the same.
  }
}

export class Tools {
  element = make("div", "rh-tools");
  #run;
  #undo = this.#add("edit-undo-symbolic", _("Undo"), "win.undo");
  #redo = this.#add("edit-redo-symbolic", _("Redo"), "win.redo");
  #hint = this.#add("hint", _("Hint"), "hint");
  #dialog = setLabel(make("dialog", "rh-menu"), _("Game Menu"));
  /** @type {{about: About, items: MenuItem[]} | undefined} */
  #menu;

  /** @param {(command: string) => void} run is given "prefer" when a preference has changed */
  constructor(run) {
    const opener = makeTool("menu", _("Game Menu"), () => this.#open());

    this.#run = run;
    opener.setAttribute("aria-haspopup", "dialog");
    this.element.append(opener, this.#dialog);
    this.element.hidden = true;
    this.#dialog.addEventListener(
      "click",
      ({ target }) => target === this.#dialog && this.#dialog.close(),
    );
  }

  /**
   * @param {string} icon
   * @param {string} label
   * @param {string} command
   */
  #add(icon, label, command) {
    const tool = this.element.appendChild(makeTool(icon, label, () => this.#run(command)));
    tool.dataset.command = command;
    return tool;
  }

  /**
   * @param {TableNews} news
   * @param {About} about
   * @param {MenuItem[]} items
   */
  show(news, about, items) {
    const going = news.seated && news.result === undefined;
    const giveUp = { label: _("Give Up…"), command: "win.give-up" };

    this.element.hidden = false;
    Object.assign(this.#undo, { hidden: !news.seated, disabled: !news.canUndo });
    Object.assign(this.#redo, { hidden: !news.seated || !about.alone, disabled: !news.canRedo });
    Object.assign(this.#hint, { hidden: !news.canAsk, disabled: !news.yourTurn });
    this.#hint.setAttribute("aria-busy", String(Boolean(news.thinking)));
    this.#menu = { about, items: [...(news.seated ? items : []), ...(going ? [giveUp] : [])] };
  }

  /**
   * @param {string} game
   * @param {Preference} preference
   */
  #makeChoice(game, { key, label, value, choices }) {
    const isSwitch = choices.map(([word]) => word).join() === "off,on";
    const toggle = Object.assign(make("input"), { type: "checkbox", checked: value === "on" });
    const select = make(
      "select",
      "",
      ...choices.map(([word, text]) => new Option(text, word, false, word === value)),
    );
    const row = make("label", "", make("span", "", label), isSwitch ? toggle : select);

    row.addEventListener("change", () => {
      prefer(game, key, isSwitch ? choices[Number(toggle.checked)][0] : select.value);
      this.#run("prefer");
    });
    return row;
  }

  #open() {
    if (!this.#menu) return;
    const { about, items } = this.#menu;
    const buttons = items.map(({ label, command, disabled = false }) => {
      // An underscore marks the window's mnemonic.
      const button = makeButton(label.replace("_", ""), () => {
        this.#dialog.close();
        this.#run(command);
      });
      button.dataset.command = command;
      return Object.assign(button, { disabled });
    });
    const choices = about.preferences.map((preference) => this.#makeChoice(about.game, preference));
    const close = makeButton(_("Close"), () => this.#dialog.close());

    this.#dialog.replaceChildren(make("div", "", ...buttons, ...choices, close));
    this.#dialog.showModal();
  }
}

// The people at a table and their chat: beside the game on a wide screen, over it on a narrow one.

import { _, ngettext } from "../words/words.js";
import { button, h, icon, isolate, redraw } from "./dom.js";
import { keep, recall } from "./memory.js";
import { avatar, describeOnlookers, describeSeat } from "./presence.js";
import { seatName } from "./protocol.js";
import { complain, dialog, rowText, toast } from "./widgets.js";

/** @import { Chat, Game, State } from "./protocol.js" */
/** @import { TableScreen } from "./table.js" */

const MOST_LINES = 200;
const MOST_CHARACTERS = 500;
const TOAST_CHARACTERS = 90;

const wide = matchMedia("(min-width: 1100px)");

export class Company {
  #faces = h("span", { class: "faces" });
  #badge = h("span", { class: "badge", "aria-hidden": "true", hidden: true });
  button = h(
    "button",
    { class: "tool company-button", title: _("Players and Chat"), "aria-expanded": "false" },
    this.#faces,
    icon("chat"),
    this.#badge,
  );
  #people = h("div", { class: "group people" });
  #lines = h("div", { class: "lines", role: "log", "aria-label": _("Chat"), tabindex: 0 });
  #entry = h("input", {
    class: "entry",
    maxlength: MOST_CHARACTERS,
    placeholder: _("Say something"),
    "aria-label": _("Say something"),
    autocomplete: "off",
    enterkeyhint: "send",
  });
  #heading;
  #table;
  #unread = 0;
  /** The number of the latest line. */
  #last = 0;
  /** @type {State["you"] | null} */
  #you = null;

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    const send = h(
      "button",
      { class: "tool", title: _("Send"), "aria-label": _("Send") },
      icon("send"),
    );
    const speak = h("form", { class: "speak" }, this.#entry, send);
    this.element = dialog(_("Players and Chat"), this.#people, this.#lines, speak);
    this.element.classList.add("company");
    this.#heading = this.element.querySelector("h2");
    this.#lines.dataset.empty = _("Nobody has said anything yet.");
    this.#count(0);
    speak.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#say();
    });
    this.button.addEventListener("click", () =>
      this.element.open ? this.element.close() : this.#open(),
    );
    this.element.addEventListener("close", () =>
      this.button.setAttribute("aria-expanded", "false"),
    );
    this.element.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.element.close(),
    );
    wide.addEventListener("change", () => this.element.close(), { signal: table.signal });
  }

  /**
   * @param {Game} game
   * @param {State} state
   */
  update(game, state) {
    const { lobby, you } = state;
    const people = lobby.seats.flatMap((seat, index) => (seat.name ? [index] : []));
    const alone = lobby.seats.length === 1 && lobby.onlookers === 0 && lobby.phase !== "open";
    this.button.hidden = alone && this.#lines.children.length === 0;
    redraw(this.#faces, [lobby.seats, lobby.phase], () =>
      state.game ? people.map((index) => avatar(lobby, index)) : [],
    );
    // Until the start, the lobby shows them.
    if (this.#heading) this.#heading.textContent = state.game ? _("Players and Chat") : _("Chat");
    redraw(this.#people, [lobby.seats, lobby.onlookers, lobby.phase, you, state.game?.seat], () =>
      state.game ? this.#drawPeople(game, state) : [],
    );
  }

  /** @param {State | Chat} message */
  hear(message) {
    if (message.type === "state") {
      this.#you = message.you;
      return;
    }
    const { seat, name, text } = message;
    const own = seat === this.#you?.seat && name === this.#you.name;
    const lines = this.#lines;
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    lines.append(
      h(
        "p",
        { class: own ? "own" : null },
        h("strong", {}, isolate(name)),
        " ",
        h("span", { dir: "auto" }, text),
      ),
    );
    if (lines.children.length > MOST_LINES) lines.firstChild?.remove();
    if (following || own) lines.scrollTop = lines.scrollHeight;
    this.button.hidden = false;
    this.#last = message.n;
    if (this.element.open) this.#markRead();
    if (own || message.n <= recall(this.#readKey, 0, "sessionStorage")) return;
    this.#count(this.#unread + 1);
    // After a reload the chat comes again, and only the badge should tell of it.
    if (message.n <= recall(this.#shownKey, 0, "sessionStorage")) return;
    keep(this.#shownKey, message.n, "sessionStorage");
    const letters = [...text];
    const start =
      letters.length > TOAST_CHARACTERS ? `${letters.slice(0, TOAST_CHARACTERS).join("")}…` : text;
    // Translators: a name, and what that person said.
    toast(_("%1$s: %2$s", isolate(name), isolate(start)));
  }

  /** @param {number} unread */
  #count(unread) {
    const label = ngettext(
      "Players and Chat, %d new message",
      "Players and Chat, %d new messages",
      unread,
    );
    this.#unread = unread;
    this.#badge.hidden = unread === 0;
    this.#badge.textContent = `${unread}`;
    this.button.setAttribute("aria-label", unread > 0 ? label : _("Players and Chat"));
  }

  #open() {
    if (wide.matches) this.element.show();
    else this.element.showModal();
    // On a phone that would bring up the keyboard.
    if (wide.matches) this.#entry.focus();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    this.button.setAttribute("aria-expanded", "true");
    this.#markRead();
  }

  get #readKey() {
    return `read ${this.#table.seat.code}`;
  }

  get #shownKey() {
    return `shown ${this.#table.seat.code}`;
  }

  #markRead() {
    keep(this.#readKey, this.#last, "sessionStorage");
    this.#count(0);
  }

  async #say() {
    const text = this.#entry.value.trim();
    if (!text) return;
    this.#entry.value = "";
    try {
      await this.#table.connection.ask({ type: "chat", text });
    } catch (error) {
      this.#entry.value ||= text;
      complain(error);
    }
  }

  /**
   * @param {Game} game
   * @param {State} state
   */
  #drawPeople(game, state) {
    const { lobby, you } = state;
    const playing = lobby.phase === "playing" && you.seat !== null;
    const rows = lobby.seats.map((seat, index) => {
      const mine = index === you.seat;
      const replace = button(_("Let a Bot Play"), () =>
        this.#table.tell({ type: "stand-in", seat: index }),
      );
      const resume = button(_("Take It Back"), () => this.#table.tell({ type: "take-back" }));
      const replaceable = !seat.stand_in && (seat.away || (mine && lobby.seats.length > 1));
      replace.dataset.key = resume.dataset.key = `seat ${index}`;
      const turn = index === state.game?.seat && _("To play");
      const details = [turn, describeSeat(game, state, index)].filter(Boolean).join(" · ");
      return h(
        "li",
        { class: turn ? "row yours" : "row" },
        avatar(lobby, index),
        rowText(seatName(lobby, index, game), details),
        playing && (replaceable ? replace : mine && seat.stand_in && resume),
      );
    });
    return [h("ol", { class: "list" }, rows), describeOnlookers(state)];
  }
}

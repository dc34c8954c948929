// A table before the start: who sits where, and how they will play.

import { _, ngettext } from "../words/words.js";
import { button, h, icon, iconButton, redraw } from "./dom.js";
import { findLevel } from "./games.js";
import { keep } from "./memory.js";
import { chooser, optionRow, optionRows } from "./options.js";
import { avatar, describeOnlookers, describeSeat, shareCard } from "./presence.js";
import { seatName } from "./protocol.js";
import { describeClock } from "./time.js";
import { dialog, field, form, group, nameEntry, present, rowText } from "./widgets.js";

/** @import { Game, Outgoing, State } from "./protocol.js" */
/** @import { TableScreen } from "./table.js" */

const TURN_SECONDS = [0, 15, 30, 60, 120, 300, 3600, 86400, 259200];

export class LobbyView {
  #seats = h("section", { class: "group" });
  #options = h("section", { class: "group" });
  #footer = h("div", { class: "footer" });
  #news = h("p", { class: "unseen", role: "status" });
  #table;
  #game;
  #state;
  /** Counts refusals, after each of which the controls show the true values again. */
  #refusals = 0;

  /**
   * @param {TableScreen} table
   * @param {Game} game
   * @param {State} state
   */
  constructor(table, game, state) {
    this.#table = table;
    this.#game = game;
    this.#state = state;
    const left = h(
      "div",
      { class: "half" },
      group(_("Invite Friends"), shareCard(state.lobby.code)),
      this.#seats,
    );
    const column = h(
      "div",
      { class: "column" },
      h("div", { class: "halves" }, left, this.#options),
    );
    this.element = h(
      "div",
      { class: "lobby" },
      h("div", { class: "scroller" }, column),
      this.#footer,
      this.#news,
    );
  }

  /** @param {State} state */
  update(state) {
    const { lobby, you } = state;
    const known = this.#state.lobby.seats.map((seat) => seat.name);
    const come = lobby.seats.findIndex(
      (seat, index) => seat.name && index !== you.seat && !known.includes(seat.name),
    );
    if (come >= 0) this.#news.textContent = _("%s has sat down.", seatName(lobby, come));
    this.#state = state;
    this.#table.setTitle(this.#game.name);
    this.#table.setSubtitle(findLevel(this.#game, lobby).level?.title ?? _("Not started"));
    const company = lobby.seats.length > 1;
    redraw(this.#seats, [lobby.seats, lobby.onlookers, you, this.#refusals], () =>
      this.#drawSeats(),
    );
    redraw(
      this.#options,
      [lobby.options, lobby.turn_seconds, company, you.runs, this.#refusals],
      () => this.#drawOptions(),
    );
    redraw(this.#footer, [lobby.seats, you], () => this.#drawFooter());
  }

  /** @param {Outgoing} message */
  async #tell(message) {
    if (await this.#table.tell(message)) return true;
    this.#refusals++;
    if (this.element.isConnected) this.update(this.#state);
    return false;
  }

  /** The one in the middle: neither a pushover nor slow. */
  get #usualBot() {
    return this.#game.bots[Math.floor((this.#game.bots.length - 1) / 2)];
  }

  #rename() {
    const name = nameEntry();
    name.value = this.#state.you.name;
    const submit = async () => {
      await this.#table.connection.ask({ type: "rename", name: name.value.trim() });
      keep("name", name.value.trim());
      element.close();
    };
    const save = h(
      "div",
      { class: "buttons" },
      h("button", { class: "button suggested" }, _("Rename")),
    );
    const element = dialog(
      _("Change Your Name"),
      form("half", submit, field(_("Your name"), name), save),
    );
    present(this.#table, element);
    name.select();
  }

  /**
   * What this player can do with a seat.
   * @param {number} index
   * @returns {[string, Outgoing | (() => void)][]}
   */
  #listActions(index) {
    const { lobby, you } = this.#state;
    const seat = lobby.seats[index];
    const mine = index === you.seat;
    /** @param {number} other */
    const swap = (other) => ({
      type: "order",
      seats: lobby.seats.map((_seat, at) => (at === index ? other : at === other ? index : at)),
    });
    /** @type {[unknown, string, Outgoing | (() => void)][]} */
    const actions = [
      [mine, _("Change Your Name…"), () => this.#rename()],
      [seat.open, _("Sit Here"), { type: "sit", seat: index }],
      [mine, _("Stand Up and Watch"), { type: "sit", seat: null }],
      [you.runs && index > 0, _("Move Up"), swap(index - 1)],
      [you.runs && index < lobby.seats.length - 1, _("Move Down"), swap(index + 1)],
      [you.runs && !seat.open && !mine, _("Open the Seat"), { type: "unseat", seat: index }],
      [
        you.runs && !mine && lobby.seats.length > this.#game.min_seats,
        _("Remove the Seat"),
        { type: "remove-seat", seat: index },
      ],
    ];
    return actions.flatMap(([offered, label, action]) => (offered ? [[label, action]] : []));
  }

  /** @param {number} index */
  #offerActions(index) {
    const { seats } = this.#state.lobby;
    const rows = this.#listActions(index).map(([label, action]) => {
      const click = () => {
        element.close();
        const now = this.#state.lobby.seats;
        // The seat must still be the one that the player was looking at.
        if (now.length !== seats.length || now[index].name !== seats[index].name) return;
        if (typeof action === "function") action();
        else this.#tell(action);
      };
      return h("li", {}, h("button", { class: "row", click }, label));
    });
    const element = dialog(
      seatName(this.#state.lobby, index, this.#game),
      h("ul", { class: "list menu" }, rows),
    );
    present(this.#table, element);
  }

  /** @param {number} index */
  #drawSeat(index) {
    const { lobby, you } = this.#state;
    const seat = lobby.seats[index];
    const picks = you.runs && seat.bot;
    const details = picks ? _("Bot") : describeSeat(this.#game, this.#state, index);
    const row = h(
      "div",
      { class: "row" },
      avatar(lobby, index),
      rowText(seatName(lobby, index, this.#game), details),
    );
    /** @param {string} bot */
    const seatBot = (bot) => this.#tell({ type: "bot", seat: index, bot });
    /** @type {HTMLElement | null} */
    let control = null;
    if (picks) {
      const { bots, bot_labels } = this.#game;
      const strength = chooser(
        "",
        bots.map((bot) => [bot, bot_labels[bot]]),
        picks,
        seatBot,
      );
      strength.setAttribute("aria-label", _("Strength of the bot in seat %d", index + 1));
      control = strength;
    } else if (seat.open && you.runs) {
      control = button(_("Add Bot"), () => seatBot(this.#usualBot));
    } else if (seat.open && you.seat === null) {
      control = button(_("Sit Here"), () => this.#tell({ type: "sit", seat: index }));
    }
    if (control) row.appendChild(control).dataset.key = `seat ${index}`;
    const more = iconButton("more", _("Change Seat %d", index + 1), () =>
      this.#offerActions(index),
    );
    return h("li", {}, row, this.#listActions(index).length > 0 && more);
  }

  #drawSeats() {
    const { lobby, you } = this.#state;
    const rows = lobby.seats.map((_seat, index) => this.#drawSeat(index));
    const add = h(
      "button",
      { class: "row", "data-key": "add", click: () => this.#tell({ type: "add-seat" }) },
      h("span", { class: "avatar plain" }, icon("add")),
      _("Add a Seat"),
    );
    const roomy = you.runs && lobby.seats.length < this.#game.max_seats;
    return [
      h("h2", {}, _("Seats")),
      h("ol", { class: "list seats" }, rows, roomy && h("li", {}, add)),
      describeOnlookers(this.#state),
    ];
  }

  #drawOptions() {
    const { lobby, you } = this.#state;
    /** @type {(key: string, value: string | number) => unknown} */
    const change = (key, value) => this.#tell({ type: "options", options: { [key]: value } });
    const lengths = [...new Set([...TURN_SECONDS, lobby.turn_seconds])].sort((a, b) => a - b);
    const clock = chooser(
      "clock",
      lengths.map((seconds) => [`${seconds}`, describeClock(seconds)]),
      `${lobby.turn_seconds}`,
      (seconds) => this.#tell({ type: "options", turn_seconds: Number(seconds) }),
    );
    const help = _("When it runs out, a bot makes that one move");
    const rows = [
      ...optionRows(this.#game, lobby.options, lobby.seats.length > 1, you.runs ? change : null),
      optionRow(_("Turn Clock"), help, you.runs ? clock : describeClock(lobby.turn_seconds)),
    ];
    return [h("h2", {}, _("Options")), h("div", { class: "list" }, rows)];
  }

  /** @param {number[]} open the seats that bots fill first */
  async #start(open) {
    for (const seat of open) {
      if (!(await this.#tell({ type: "bot", seat, bot: this.#usualBot }))) return;
    }
    await this.#tell({ type: "start" });
  }

  #drawFooter() {
    const { lobby, you } = this.#state;
    const open = lobby.seats.flatMap((seat, index) => (seat.open ? [index] : []));
    const host = lobby.seats.findIndex((seat) => seat.runs);
    const leave = button(_("Leave"), () => this.#table.leave());
    if (!you.runs) {
      const waiting =
        host < 0 ? _("Waiting for the start") : _("Waiting for %s to start", seatName(lobby, host));
      return [leave, h("p", { class: "dim" }, waiting)];
    }
    const label =
      open.length > 0
        ? ngettext("Start with %d Bot", "Start with %d Bots", open.length)
        : _("Start");
    // Whoever asks for a rematch first should not be led to shut the others out.
    const start = lobby.seats.some((seat) => seat.expected)
      ? button(_("Start Without Waiting"), () => this.#start(open))
      : button(label, () => this.#start(open), "suggested");
    start.dataset.key = "start";
    return [leave, start];
  }
}

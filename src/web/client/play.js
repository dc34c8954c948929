// A table in play: the renderer's view, whose turn it is, and the result.

import { TableView } from "../render/table.js";
import { _ } from "../words/words.js";
import { countGame } from "./account.js";
import { button, h } from "./dom.js";
import { createTable, findLevel, wonLevels } from "./games.js";
import { keep } from "./memory.js";
import { seatName } from "./protocol.js";
import { resultDialog } from "./result.js";
import { formatTime } from "./time.js";
import { complain, confirmed, present } from "./widgets.js";

/** @import { TableRequest, TableStatus } from "../render/table.js" */
/** @import { Game, State } from "./protocol.js" */
/** @import { TableScreen } from "./table.js" */

const TICK_MS = 250;

export class PlayView {
  #table;
  #game;
  #state;
  #view;
  /** @type {TableStatus | null} */
  #status = null;
  /** @type {ReturnType<typeof resultDialog> | null} */
  #result = null;
  #resultButton = button(_("Result"), () => this.#showResult(), "suggested result-button");
  #ticker = setInterval(() => this.#tellTurn(), TICK_MS);

  /**
   * @param {TableScreen} table
   * @param {Game} game
   * @param {State} state
   */
  constructor(table, game, state) {
    this.#table = table;
    this.#game = game;
    this.#state = state;
    this.#resultButton.hidden = true;
    this.#view = new TableView(table.connection.stage, {
      onStatus: (status) => this.#setStatus(status),
      onRequest: (request) => this.#grant(request).catch(complain),
    });
    this.element = h("div", { class: "stage" }, this.#view.element);
    this.tools = [this.#resultButton, this.#view.tools];
  }

  /** @param {State} state */
  update(state) {
    const { lobby, you, game } = (this.#state = state);
    const { level } = findLevel(this.#game, lobby);
    // By the state, since a board in a tab that is out of sight does not move.
    const called = game?.may_act && lobby.seats.length > 1;
    this.#table.setTitle(level?.title ?? this.#game.name, called ? _("Your turn") : "");
    this.#tellTurn();
    this.#result?.update(state);
    if (!game?.over) return;
    countGame(this.#table.seat, you.seat, state.seq);
    if (level && you.seat !== null && game.winners.includes(you.seat))
      keep(`won ${this.#game.id}`, [...new Set([...wonLevels(this.#game), level.id])]);
  }

  destroy() {
    clearInterval(this.#ticker);
    this.#result?.element.close();
    this.#view.destroy();
  }

  #describeTurn() {
    const { lobby, game } = this.#state;
    const alone = lobby.seats.length === 1;
    if (alone && (game?.may_act || game?.over) && findLevel(this.#game, lobby).level)
      return this.#game.name;
    if (!game || game.seat === null) return _("Game over");
    if (game.may_act) return alone ? "" : _("Your turn");
    const { connected, stand_in } = lobby.seats[game.seat];
    const name = seatName(lobby, game.seat, this.#game);
    // Translators: whose turn it is. Keep these short.
    return connected || stand_in ? _("%s’s turn", name) : _("%s is not connected", name);
  }

  #tellTurn() {
    const { deadline } = this.#table;
    const { lobby, game } = this.#state;
    const left =
      deadline !== null && formatTime(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
    const urgent = Boolean(game?.may_act) && lobby.seats.length > 1;
    this.#table.setSubtitle([left, this.#describeTurn()].filter(Boolean).join(" · "), urgent);
  }

  /** @param {TableStatus} status */
  #setStatus(status) {
    const ended = status.finished && !this.#status?.finished;
    this.#status = status;
    this.#resultButton.hidden = !status.finished;
    if (ended) this.#showResult();
    if (!status.finished) this.#result?.element.close();
  }

  #showResult() {
    if (!this.#status) return;
    this.#result = resultDialog(this.#table, this.#game, this.#state, this.#status);
    present(this.#table, this.#result.element);
  }

  async #giveUp() {
    const { lobby, you } = this.#state;
    const goesOn = lobby.seats.some(
      (seat, index) => seat.name && !seat.gave_up && index !== you.seat,
    );
    const consequence = goesOn
      ? _("A bot takes your seat, and the others play on.")
      : _("It ends here, and can then be replayed and reviewed.");
    return (
      (await confirmed(this.#table, _("Give Up This Game?"), consequence, _("Give Up"))) &&
      this.#table.tell({ type: "give-up" })
    );
  }

  /** @param {TableRequest} request */
  async #grant(request) {
    const { lobby, seq, game } = this.#state;
    if (request === "give-up") {
      await this.#giveUp();
    } else if (request === "study") {
      if (game?.over || (await this.#giveUp())) location.hash = `${lobby.code}/replay`;
    } else if (request === "levels") {
      location.hash = `/new/${this.#game.id}`;
    } else if (request === "restart" && !lobby.options.level && !game?.given_up) {
      await this.#table.tell({ type: "go-back", after: seq, to: 0 });
    } else {
      await createTable(this.#game, lobby.options, lobby.seats.length === 1);
    }
  }
}

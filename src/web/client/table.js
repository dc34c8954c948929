// One seat at one table, from the lobby to the replay.

import { ReplayView } from "../render/replay.js";
import { _ } from "../words/words.js";
import { Company } from "./company.js";
import { Connection } from "./connection.js";
import { button, fill, h } from "./dom.js";
import { findGame, listGames } from "./games.js";
import { LobbyView } from "./lobby.js";
import { forgetSeat } from "./memory.js";
import { Notices } from "./notices.js";
import { PlayView } from "./play.js";
import { seatName } from "./protocol.js";
import { asRefusal } from "./request.js";
import { rulesButton } from "./rules.js";
import { Screen, complain, toast } from "./widgets.js";

/** @import { Game, Incoming, Outgoing, State } from "./protocol.js" */
/** @typedef {"lobby" | "dealing" | "play" | "replay"} Phase */

/**
 * What fills the screen in one phase.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {HTMLElement[]} [tools] for the bar
 * @property {(state: State) => void} [update]
 * @property {() => void} [destroy]
 */

export class TableScreen extends Screen {
  /** When the turn clock runs out, in milliseconds since 1970. @type {number | null} */
  deadline = null;
  #notices = new Notices((message) => this.tell(message));
  #company = new Company(this);
  /** @type {Game | null} */
  #game = null;
  /** @type {State | null} */
  #state = null;
  /** @type {Phase | null} */
  #phase = null;
  /** @type {View | null} */
  #view = null;
  #wantsReplay = false;

  /** @param {import("./memory.js").Seat} seat */
  constructor(seat) {
    super("#");
    this.seat = seat;
    this.setTitle("Roundhouse");
    this.showWaiting();
    this.element.append(
      this.#notices.element,
      h("div", { class: "beside" }, this.body, this.#company.element),
    );
    this.connection = new Connection(
      {
        token: seat.token,
        hear: (message) => this.#hear(message),
        setOnline: (online) => this.#notices.setOnline(online),
        lose: () => this.#lose(),
      },
      this.signal,
    );
    this.signal.addEventListener("abort", () => this.#view?.destroy?.());
    // While the socket opens.
    listGames().catch(asRefusal);
  }

  /**
   * Says so if it is refused.
   * @param {Outgoing} message
   * @returns {Promise<boolean>} whether it was done
   */
  async tell(message) {
    try {
      await this.connection.ask(message);
      return true;
    } catch (error) {
      if (!this.signal.aborted) complain(error);
      return false;
    }
  }

  async leave() {
    if (!(await this.tell({ type: "leave" }))) return;
    forgetSeat(this.seat);
    location.replace("#");
  }

  /**
   * @param {string} text
   * @param {boolean} [urgent]
   */
  setSubtitle(text, urgent = false) {
    if (this.subtitle.textContent !== text) this.subtitle.textContent = text;
    this.subtitle.classList.toggle("urgent", urgent);
  }

  /** @param {boolean} wanted which counts once the game is over */
  showReplay(wanted) {
    this.#wantsReplay = wanted;
    this.#draw();
  }

  /** @param {Incoming} message */
  #hear(message) {
    if (message.type === "state" || message.type === "chat") this.#company.hear(message);
    if (message.type === "state") this.#setState(message);
    if (message.type === "declined") this.#tellDeclined(message.seat);
  }

  /** @param {number | null} seat */
  #tellDeclined(seat) {
    if (!this.#state || seat === this.#state.you.seat) return;
    if (seat === null) toast(_("Not everybody answered in time, so the move stands."));
    else toast(_("No undo: %s wants the move to stand.", seatName(this.#state.lobby, seat)));
  }

  /** @param {State} state */
  #setState(state) {
    this.#state = state;
    this.deadline = typeof state.turn_ms === "number" ? Date.now() + state.turn_ms : null;
    this.#notices.update(state);
    if (this.seat.alone && state.lobby.phase === "open")
      this.connection.ask({ type: "start" }).catch(asRefusal);
    if (this.#game) return this.#draw();
    this.load(async () => {
      this.#game = await findGame(state.lobby.game);
      this.#draw();
    });
  }

  #lose() {
    const ask = button(
      _("Look for the Table"),
      () => dispatchEvent(new HashChangeEvent("hashchange")),
      "suggested",
    );
    forgetSeat(this.seat);
    this.#view?.destroy?.();
    this.#view = this.#state = null;
    this.#notices.element.remove();
    this.#company.element.close();
    this.body.className = "scroller";
    this.setTitle("Roundhouse");
    this.setSubtitle("");
    fill(this.tools);
    this.showProblem(_("Your Seat Is Gone"), _("You left this table, or it has expired."), ask);
  }

  /**
   * @param {State} state
   * @returns {Phase}
   */
  #findPhase({ game, lobby }) {
    if (game) return game.over && this.#wantsReplay ? "replay" : "play";
    return lobby.phase === "open" && !this.seat.alone ? "lobby" : "dealing";
  }

  /**
   * @param {Game} game
   * @param {State} state
   * @returns {View}
   */
  #makeView(game, state) {
    if (this.#phase === "lobby") return new LobbyView(this, game, state);
    if (this.#phase === "play") return new PlayView(this, game, state);
    this.setTitle(game.name);
    this.setSubtitle(this.#phase === "replay" ? _("Study") : "");
    if (this.#phase === "dealing")
      return {
        element: h(
          "div",
          { class: "status", role: "status" },
          h("span", { class: "spinner" }),
          _("Dealing…"),
        ),
      };
    const replay = new ReplayView(this.connection.stage);
    return {
      element: h("div", { class: "stage" }, replay.element),
      destroy: () => replay.destroy(),
    };
  }

  #draw() {
    const [game, state] = [this.#game, this.#state];
    if (!game || !state || this.signal.aborted) return;
    const phase = this.#findPhase(state);
    if (phase !== this.#phase) {
      this.#view?.destroy?.();
      this.#phase = phase;
      this.#view = this.#makeView(game, state);
      this.body.className = "room";
      this.setBack(phase === "replay" ? `#${this.seat.code}` : "#");
      fill(
        this.tools,
        this.#view.tools ?? [],
        this.#company.button,
        rulesButton(this, game, this.connection),
      );
      this.mount(this.#view.element);
    }
    this.#view?.update?.(state);
    this.#company.update(game, state);
  }
}

// What floats over a game while it needs an answer or an explanation.

import { _ } from "../words/words.js";
import { button, h, iconButton, redraw } from "./dom.js";
import { seatName } from "./protocol.js";

/** @import { Outgoing, State } from "./protocol.js" */

/** So short a gap is not worth a word. */
const GRACE_MS = 700;

/**
 * @param {string} text
 * @param {...HTMLElement} buttons
 */
const notice = (text, ...buttons) =>
  h(
    "div",
    { class: "notice" },
    h("p", {}, text),
    buttons.length > 0 && h("div", { class: "buttons" }, buttons),
  );

export class Notices {
  element = h("div", { class: "notices", role: "status" });
  #tell;
  /** @type {State | null} */
  #state = null;
  #offline = false;
  #timer = 0;
  /** Seats that this player has chosen to wait for. @type {Set<number>} */
  #awaited = new Set();

  /** @param {(message: Outgoing) => unknown} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {State} state */
  update(state) {
    this.#state = state;
    for (const seat of this.#awaited) {
      if (!state.lobby.seats[seat].away) this.#awaited.delete(seat);
    }
    this.#draw();
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (online) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#offline = false;
      this.#draw();
    } else {
      this.#timer ||= setTimeout(() => {
        this.#offline = true;
        this.#draw();
      }, GRACE_MS);
    }
  }

  #draw() {
    const shown = this.#choose();
    redraw(this.element, shown?.textContent ?? null, () => shown);
  }

  #choose() {
    if (this.#offline)
      return h("div", { class: "notice" }, h("span", { class: "spinner" }), _("Reconnecting…"));
    if (!this.#state?.game) return null;
    const { lobby, you, game } = this.#state;
    if (you.seat === null) return null;
    /** @type {(label: string, message: Outgoing, style?: string) => HTMLElement} */
    const offer = (label, message, style) => button(label, () => this.#tell(message), style);
    const decline = { type: "consent", agree: false };
    if (lobby.undo?.seat === you.seat)
      return notice(
        _("Asking the others whether you may take back your move…"),
        offer(_("Cancel"), decline),
      );
    if (lobby.undo?.waiting.includes(you.seat)) {
      const question = _("%s asks to take back a move.", seatName(lobby, lobby.undo.seat));
      return notice(
        question,
        offer(_("Decline"), decline),
        offer(_("Allow"), { type: "consent", agree: true }, "suggested"),
      );
    }
    if (game.over) return null;
    if (lobby.seats[you.seat].stand_in)
      return notice(
        _("A bot is playing your seat."),
        offer(_("Take It Back"), { type: "take-back" }, "suggested"),
      );
    const { seat } = game;
    if (
      seat === null ||
      !lobby.seats[seat].away ||
      lobby.seats[seat].stand_in ||
      this.#awaited.has(seat)
    )
      return null;
    const wait = iconButton("close", _("Keep Waiting"), () => {
      this.#awaited.add(seat);
      this.#draw();
    });
    return notice(
      _("%s is away.", seatName(lobby, seat)),
      offer(_("Let a Bot Play"), { type: "stand-in", seat }),
      wait,
    );
  }
}

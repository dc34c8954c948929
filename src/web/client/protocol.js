// The shapes of docs/server.md, as far as the page reads them.

import { _ } from "../words/words.js";
import { isolate } from "./dom.js";

/** @typedef {Record<string, string | number>} Options */

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string | null} label
 * @property {string} help
 * @property {"number" | "choice" | "text"} kind
 * @property {number} min
 * @property {number} max
 * @property {string[]} choices
 * @property {string[]} choice_labels
 * @property {boolean} needs_company
 */

/** @typedef {{id: string, title: string, summary: string, chapter: string | null}} Level */
/** @typedef {{id: string, title: string, summary: string, levels: Level[]}} Course */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} tagline
 * @property {string | null} group
 * @property {boolean} popular
 * @property {string | null} length
 * @property {string | null} luck
 * @property {string | null} skill
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {boolean} needs_level
 * @property {string[]} bots
 * @property {Record<string, string>} bot_labels
 * @property {string[]} bot_names by seat
 * @property {Options} defaults
 * @property {Options} first_options
 * @property {Option[]} options
 * @property {Course[]} courses
 */

/**
 * @typedef {object} LobbySeat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} open
 * @property {boolean} connected
 * @property {boolean} away
 * @property {boolean} runs
 * @property {string | null} stand_in
 * @property {boolean} gave_up
 * @property {string} [expected] whom an open seat of a rematch waits for
 */

/**
 * @typedef {object} Lobby
 * @property {string} code
 * @property {string} game
 * @property {Options} options
 * @property {"open" | "dealing" | "playing" | "over"} phase
 * @property {number} turn_seconds
 * @property {LobbySeat[]} seats
 * @property {number} onlookers
 * @property {{seat: number, waiting: number[]} | null} undo
 * @property {string | null} rematch
 */

/**
 * @typedef {object} Play
 * @property {number | null} seat the one to act
 * @property {boolean} may_act
 * @property {boolean} over
 * @property {boolean} given_up
 * @property {number[]} scores
 * @property {number[]} winners
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} seq
 * @property {number} [since]
 * @property {{seat: number | null, name: string, runs: boolean}} you
 * @property {number | null} [turn_ms]
 * @property {Lobby} lobby
 * @property {Play | null} game
 */

/**
 * A token that holds nothing has only `error`.
 * @typedef {object} Standing
 * @property {string} [error]
 * @property {number | null} seat
 * @property {boolean} your_turn
 * @property {number | null} to_act
 * @property {number} seq
 * @property {number} changed
 * @property {Lobby} lobby
 */

/** @typedef {{type: "chat", n: number, seat: number | null, name: string, text: string}} Chat */
/** @typedef {{type: "ack" | "error", id?: string, error: string, message: string}} Answer */
/** @typedef {State | Chat | Answer | {type: "declined", seat: number | null}} Incoming */
/** @typedef {{type: string} & Record<string, unknown>} Outgoing */

/**
 * The code in what a person typed or pasted, which may be a whole link.
 * @param {string} text
 */
export const readCode = (text) => text.replace(/^.*#|\/replay$|[\s-]/g, "").toUpperCase();

/**
 * Fit to go inside a sentence.
 * @param {Lobby} lobby
 * @param {number} index
 * @param {Game} [game] where it may be a bot's seat
 */
export function seatName(lobby, index, game) {
  const { name, open, expected } = lobby.seats[index];
  if (name) return isolate(name);
  if (expected) return _("Waiting for %s", isolate(expected));
  return open ? _("Open seat") : (game?.bot_names[index] ?? _("Player %d", index + 1));
}

/**
 * The people at a table, such as "Ann and Bo".
 * @param {Lobby} lobby
 * @param {number | null} [except] a seat to leave out
 */
export function listPeople(lobby, except = null) {
  const names = lobby.seats.flatMap(({ name }, index) => (name && index !== except ? [name] : []));
  return new Intl.ListFormat(document.documentElement.lang).format(names.map(isolate));
}

// The server's games, and the ways to a table.

import { _ } from "../words/words.js";
import { accountName } from "./account.js";
import { h } from "./dom.js";
import { forgetSeat, heldSeats, holdSeat, recall } from "./memory.js";
import { Refusal, request } from "./request.js";

/** @import { Game, Lobby, Options, Standing } from "./protocol.js" */
/** @import { Seat } from "./memory.js" */

/** @type {Promise<Game[]> | null} */
let games = null;

export function listGames() {
  games ??= request("api/games").catch((error) => {
    games = null;
    throw error;
  });
  return /** @type {Promise<Game[]>} */ (games);
}

/** @param {string} id */
export async function findGame(id) {
  const game = (await listGames()).find((each) => each.id === id);
  if (!game) throw new Refusal("UNKNOWN_GAME", _("This server has no such game."));
  return game;
}

/**
 * @param {Game} game
 * @param {string} width in CSS, at which it must be sharp; up to 100px takes half the bytes
 */
export function cover(game, width) {
  const srcset = `covers/${game.id}.png 300w, covers/${game.id}@2x.png 600w`;
  return h("img", { class: "cover", loading: "lazy", alt: "", sizes: width, srcset });
}

/**
 * The level that a table plays, if any, and the one after it in its course.
 * @param {Game} game
 * @param {Lobby} lobby
 */
export function findLevel(game, lobby) {
  for (const { levels } of game.courses) {
    const index = levels.findIndex((level) => level.id === lobby.options.level);
    if (index >= 0) return { level: levels[index], next: levels.at(index + 1) };
  }
  return {};
}

/** The ids of the levels won in this browser. @param {Game} game */
export const wonLevels = (game) => recall(`won ${game.id}`, /** @type {string[]} */ ([]));

/**
 * Shows a table in this tab, from that seat.
 * @param {Seat} seat
 */
export function goToTable({ code, token, alone, account }) {
  // A second seat at a table is a friend's.
  const isFirst = !heldSeats().some((seat) => seat.code === code);
  if (account === undefined) account = isFirst ? accountName() : null;
  holdSeat({ code, token, alone, account });
  if (location.hash === `#${code}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = code;
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {boolean} alone
 */
export async function createTable(game, options, alone) {
  const body = { game: game.id, options, name: recall("name", "") || undefined };
  goToTable({ ...(await request("api/tables", { body })), alone });
}

/**
 * How the tables of these seats stand. Those that have gone are forgotten.
 * @param {Seat[]} seats
 */
export async function askStandings(seats) {
  if (seats.length === 0) return [];
  /** @type {{tables: Standing[]}} */
  const { tables } = await request("api/standings", {
    body: { tokens: seats.map((seat) => seat.token) },
  });
  return seats.flatMap((seat, index) => {
    if (tables[index].error === "BAD_TOKEN") forgetSeat(seat);
    return tables[index].error ? [] : [{ seat, standing: tables[index] }];
  });
}

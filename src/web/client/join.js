// What a table's link shows to a tab that has no seat there.

import { _, ngettext } from "../words/words.js";
import { button, h, isolate } from "./dom.js";
import { askStandings, cover, findGame, goToTable, listGames } from "./games.js";
import { heldSeats } from "./memory.js";
import { listPeople, readCode } from "./protocol.js";
import { Refusal, asRefusal, request } from "./request.js";
import { Screen, field, form, nameEntry } from "./widgets.js";

/** @import { Game, Lobby } from "./protocol.js" */

/** @param {string} code */
const tablePath = (code) => `api/tables/${encodeURIComponent(code)}`;

/**
 * The lobby of a table, or null if there is none.
 * @param {string} code
 * @returns {Promise<Lobby | null>}
 */
async function lookAt(code) {
  if (!/^\w+$/.test(code)) return null;
  return request(tablePath(code)).catch((error) => {
    if (asRefusal(error).code === "NO_TABLE") return null;
    throw error;
  });
}

/**
 * @param {string} code
 * @param {string} name
 * @param {boolean} watch
 */
async function join(code, name, watch) {
  const body = { name: name.trim() || undefined, watch };
  goToTable(await request(`${tablePath(code)}/join`, { body }));
}

/** Asks for a name and a code, and takes a seat if there is one. */
export function codeForm() {
  const name = nameEntry();
  const entry = h("input", {
    class: "entry code-entry",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const submit = async () => {
    const code = readCode(entry.value);
    if (!code) throw new Refusal("NO_TABLE", _("Type the code that your friend gave you."));
    const lobby = await lookAt(code);
    if (!lobby)
      throw new Refusal("NO_TABLE", _("No table has that code. Check it with your friend."));
    const held = heldSeats().some((seat) => seat.code === code);
    if (!held && name.value.trim() && countOpen(lobby) > 0) await join(code, name.value, false);
    else location.hash = code;
  };
  const fields = [field(_("Your name"), name), field(_("Table code"), entry)];
  const go = h("button", { class: "button suggested" }, _("Join"));
  return form(
    "card code-form",
    submit,
    h("div", { class: "pair" }, fields),
    h("div", { class: "buttons" }, go),
  );
}

/** @param {Lobby} lobby */
const countOpen = (lobby) => lobby.seats.filter((seat) => seat.open).length;

/** @param {Lobby} lobby */
function describeRoom(lobby) {
  if (lobby.phase === "over") return _("This game is over. You can still look at it.");
  if (lobby.phase !== "open") return _("This game has already begun. You can still watch it.");
  if (countOpen(lobby) === 0)
    return _("This table is full. You can watch, and sit down if a seat opens.");
  return ngettext("%d seat is open.", "%d seats are open.", countOpen(lobby));
}

/**
 * @param {Game} game
 * @param {Lobby} lobby
 * @param {boolean} returning the browser has a seat here already
 * @param {() => void} refresh
 */
function invitation(game, lobby, returning, refresh) {
  const name = nameEntry();
  const style = returning ? "button" : "button suggested";
  const room = countOpen(lobby) > 0;
  const sit = room && h("button", { class: style }, returning ? _("Take Another Seat") : _("Join"));
  const watch = h("button", { class: room ? "button" : style }, _("Watch"));
  const own = !room && h("a", { class: "button", href: `#/new/${game.id}` }, _("New Table"));
  if (returning) name.value = "";
  /** @param {HTMLElement | null} submitter */
  const submit = (submitter) =>
    join(lobby.code, name.value, submitter === watch).catch((error) => {
      if (asRefusal(error).status !== 409) throw error;
      refresh();
    });
  return form(
    "card",
    submit,
    h("p", {}, describeRoom(lobby)),
    field(_("Your name"), name),
    h("div", { class: "buttons" }, sit, watch, own),
  );
}

/** @param {string} code */
export function joinScreen(code) {
  const screen = new Screen("#");
  const load = async () => {
    const mine = heldSeats().filter((seat) => seat.code === code);
    const [lobby, held] = await Promise.all([lookAt(code), askStandings(mine), listGames()]);
    if (!lobby) {
      const why = _("The code may be mistyped, or the table may have expired.");
      const words = h("div", { class: "status" }, h("h2", {}, _("No Such Table")), h("p", {}, why));
      screen.show(
        "narrow",
        words,
        codeForm(),
        h("a", { class: "button", href: "#" }, _("Go to the Start Page")),
      );
      return;
    }
    const game = await findGame(lobby.game);
    const returns = held.map(({ seat, standing }) => {
      const name = standing.seat === null ? null : lobby.seats[standing.seat].name;
      const label = name ? _("Continue as %s", isolate(name)) : _("Continue Watching");
      return button(label, () => goToTable(seat), "suggested");
    });
    const people = listPeople(lobby);
    screen.show(
      "narrow",
      h(
        "div",
        { class: "poster invitation" },
        cover(game, "100px"),
        h("h2", {}, game.name),
        h("p", { class: "dim" }, people ? _("With %s", people) : game.tagline),
      ),
      returns.length > 0 && h("div", { class: "buttons" }, returns),
      invitation(game, lobby, returns.length > 0, () => screen.load(load)),
    );
  };
  screen.setTitle(_("Join a Table"));
  screen.load(load);
  return screen;
}

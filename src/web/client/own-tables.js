// The tables at which this browser holds a seat, for the start page.

import { _, ngettext } from "../words/words.js";
import { countGame } from "./account.js";
import { h, iconButton, redraw } from "./dom.js";
import { askStandings, cover, findLevel, goToTable } from "./games.js";
import { forgetSeat, heldSeats } from "./memory.js";
import { listPeople, seatName } from "./protocol.js";
import { asRefusal } from "./request.js";
import { describeAge } from "./time.js";
import { confirmed, rowText } from "./widgets.js";

/** @import { Game, Standing } from "./protocol.js" */
/** @import { Seat } from "./memory.js" */
/** @import { Screen } from "./widgets.js" */
/** @typedef {{seat: Seat, standing: Standing}} Held */

const REFRESH_MS = 20_000;

/** @param {Standing} standing */
const isWaitingForMe = ({ your_turn, lobby }) => your_turn && lobby.seats.length > 1;

/** @param {Standing} standing */
function describe({ lobby, seat, to_act, changed }) {
  const people = listPeople(lobby, seat);
  const waited =
    lobby.phase === "playing" && to_act !== null && to_act !== seat && lobby.seats[to_act].name;
  return [
    seat === null && _("Watching"),
    people && _("With %s", people),
    lobby.phase === "open" && _("Not started"),
    waited && _("Waiting for %s", seatName(lobby, to_act)),
    describeAge(changed),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Keeps itself up to date until the screen is left.
 * @param {Screen} screen
 * @param {Game[]} games
 */
export async function ownTables(screen, games) {
  const element = h("section", { class: "group" });
  /** @type {Held[]} */
  let tables = [];
  let unfolded = false;

  /** @param {Held} held */
  async function remove(held) {
    const consequence = _("This browser forgets your seat, so you cannot come back to it.");
    const over = held.standing.lobby.phase === "over";
    if (!over && !(await confirmed(screen, _("Remove This Table?"), consequence, _("Remove"))))
      return;
    forgetSeat(held.seat);
    tables = tables.filter((other) => other.seat.token !== held.seat.token);
    draw();
  }

  /** @param {Held} held */
  function row(held) {
    const { seat, standing } = held;
    const game = games.find((each) => each.id === standing.lobby.game);
    if (!game) return null;
    const title = findLevel(game, standing.lobby).level?.title ?? game.name;
    const open = h(
      "button",
      { class: "row", "data-key": `${seat.code} ${standing.seat}`, click: () => goToTable(seat) },
      cover(game, "64px"),
      rowText(h("strong", {}, title), describe(standing)),
      isWaitingForMe(standing) && h("span", { class: "pill" }, _("Your turn")),
    );
    return h(
      "li",
      {},
      open,
      iconButton("close", _("Remove %s from the List", title), () => remove(held)),
    );
  }

  function draw() {
    const finished = tables.filter(({ standing }) => standing.lobby.phase === "over");
    const going = tables.filter((held) => !finished.includes(held));
    const waiting = going.filter(({ standing }) => isWaitingForMe(standing));
    const rest = going.filter((held) => !waiting.includes(held));
    screen.setTitle("Roundhouse", waiting.length > 0 ? _("Your turn") : "");
    redraw(
      element,
      tables.map(({ standing }) => [standing, describe(standing)]),
      () => {
        const summary = ngettext("%d finished game", "%d finished games", finished.length);
        const past = h("details", { open: unfolded });
        past.addEventListener("toggle", () => (unfolded = past.open));
        past.append(h("summary", {}, summary), h("ul", { class: "list" }, finished.map(row)));
        return [
          tables.length > 0 && h("h2", {}, _("Your Tables")),
          going.length > 0 && h("ul", { class: "list" }, [...waiting, ...rest].map(row)),
          finished.length > 0 && past,
        ];
      },
    );
  }

  async function countFinished() {
    for (const { seat, standing } of tables) {
      if (standing.lobby.phase === "over") await countGame(seat, standing.seat, standing.seq);
    }
  }

  async function refresh() {
    tables = await askStandings(heldSeats());
    draw();
    countFinished();
  }

  await refresh();
  const quietly = () => refresh().catch(asRefusal);
  const timer = setInterval(
    () => (screen.signal.aborted ? clearInterval(timer) : quietly()),
    REFRESH_MS,
  );
  document.addEventListener("visibilitychange", () => document.hidden || quietly(), {
    signal: screen.signal,
  });
  return element;
}

// The best players of each game.

import { _, ngettext } from "../words/words.js";
import { listingRow, offerSignIn } from "./account-screen.js";
import { accountName, askAccount } from "./account.js";
import { fill, h, isolate } from "./dom.js";
import { listGames } from "./games.js";
import { chooser, optionRow } from "./options.js";
import { asRefusal } from "./request.js";
import { formatTime } from "./time.js";
import { Screen, rowText } from "./widgets.js";

/** @typedef {{undos: number, hints: number}} Entry */

/**
 * @typedef {object} Leader
 * @property {number | null} place
 * @property {string} display_name
 * @property {boolean} you
 * @property {number | null} best_time_secs
 * @property {number | null} best_score
 * @property {Entry | null} time_entry
 * @property {Entry | null} score_entry
 */

/**
 * A result, with any help that it took.
 * @param {string} value
 * @param {Entry | null} entry
 */
function cell(value, entry) {
  const { undos = 0, hints = 0 } = entry ?? {};
  return h(
    "td",
    {},
    rowText(
      value,
      undos > 0 && ngettext("%d undo", "%d undos", undos),
      hints > 0 && ngettext("%d hint", "%d hints", hints),
    ),
  );
}

/** @param {Leader[]} leaders */
function leaderTable(leaders) {
  const titles = [_("Place"), _("Player"), _("Score"), _("Time")];
  const rows = leaders.map(
    ({ place, display_name, you, best_score, best_time_secs, score_entry, time_entry }) =>
      h(
        "tr",
        { class: you ? "yours" : null },
        h("td", { class: "dim" }, `${place ?? "–"}`),
        h("th", { scope: "row" }, isolate(display_name)),
        cell(best_score?.toLocaleString(document.documentElement.lang) ?? "–", score_entry),
        cell(best_time_secs === null ? "–" : formatTime(best_time_secs), time_entry),
      ),
  );
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      titles.map((title) => h("th", { scope: "col" }, title)),
    ),
  );
  return h("div", { class: "list" }, h("table", { class: "leaders" }, head, h("tbody", {}, rows)));
}

/**
 * @param {Screen} screen
 * @param {string} id
 */
async function showLeaders(screen, id) {
  const [games, account] = await Promise.all([listGames(), askAccount("api/account")]);
  const query = { game: games.some((game) => game.id === id) ? id : games[0].id, by: "" };
  const board = h("div", { class: "group", "aria-live": "polite" });
  let latest = 0;

  /** @param {Partial<typeof query>} [change] */
  async function list(change) {
    const turn = ++latest;
    Object.assign(query, change);
    // Only then, as the answer to opting in may come once the address is another screen's.
    if (query.game !== id) history.replaceState(null, "", `#/leaderboard/${(id = query.game)}`);
    /** @type {Leader[] | string} */
    const leaders = await askAccount(
      `api/leaderboard?${new URLSearchParams(query.by ? query : { game: query.game })}`,
    ).catch((error) => asRefusal(error).message);
    if (turn !== latest) return;
    if (typeof leaders === "string") return fill(board, h("p", { class: "fault" }, leaders));
    if (leaders.length === 0)
      return fill(board, h("p", { class: "card dim" }, _("Nobody is on this leaderboard yet.")));

    fill(
      board,
      leaderTable(leaders),
      h(
        "p",
        { class: "dim small" },
        _(
          "The server replays each game to check its moves and its score. It cannot check the time.",
        ),
      ),
    );
  }

  const sorted = [...games].sort((a, b) => a.name.localeCompare(b.name));
  const game = chooser(
    "game",
    sorted.map((each) => [each.id, each.name]),
    query.game,
    (to) => list({ game: to }),
  );
  const order = chooser(
    "by",
    [
      ["", _("Usual")],
      ["score", _("Best Score")],
      ["time", _("Best Time")],
    ],
    query.by,
    (by) => list({ by }),
  );
  const rows = [optionRow(_("Game"), "", game), optionRow(_("Ranking"), "", order)];
  if (screen.signal.aborted) return;
  await list();
  screen.show(
    "",
    h("div", { class: "list" }, rows, !account.leaderboard && listingRow(account, list)),
    board,
  );
}

/** @param {string} id of the game to start with */
export function leaderboardScreen(id) {
  const screen = new Screen(accountName() ? "#/account" : "#");
  const refresh = () =>
    screen.load(async () =>
      accountName() ? showLeaders(screen, id) : offerSignIn(screen, refresh),
    );
  screen.setTitle(_("Leaderboards"));
  refresh();
  return screen;
}

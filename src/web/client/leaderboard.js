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
 * @param {Leader} leader
 * @param {boolean} byTime
 */
function row(leader, byTime) {
  const { undos = 0, hints = 0 } = (byTime ? leader.time_entry : leader.score_entry) ?? {};
  const helps = [
    undos > 0 && ngettext("%d undo", "%d undos", undos),
    hints > 0 && ngettext("%d hint", "%d hints", hints),
  ];
  const time = leader.best_time_secs === null ? _("No win") : formatTime(leader.best_time_secs);
  return h(
    "li",
    { class: leader.you ? "row yours" : "row" },
    h("span", { class: "rank" }, `${leader.place ?? "–"}`),
    rowText(isolate(leader.display_name), helps.filter(Boolean).join(" · ")),
    h(
      "span",
      { class: "value" },
      byTime ? time : leader.best_score?.toLocaleString(document.documentElement.lang),
    ),
  );
}

/**
 * @param {Screen} screen
 * @param {string} id
 */
async function showLeaders(screen, id) {
  const [games, account] = await Promise.all([listGames(), askAccount("api/account")]);
  const query = { game: games.some((game) => game.id === id) ? id : games[0].id, by: "score" };
  const board = h("div", { class: "group", "aria-live": "polite" });
  let latest = 0;

  /** @param {Partial<typeof query>} [change] */
  async function list(change) {
    const turn = ++latest;
    Object.assign(query, change);
    history.replaceState(null, "", `#/leaderboard/${query.game}`);
    /** @type {Leader[] | string} */
    const leaders = await askAccount(`api/leaderboard?${new URLSearchParams(query)}`).catch(
      (error) => asRefusal(error).message,
    );
    if (turn !== latest) return;
    if (typeof leaders === "string") return fill(board, h("p", { class: "fault" }, leaders));
    if (leaders.length === 0)
      return fill(board, h("p", { class: "card dim" }, _("Nobody is on this leaderboard yet.")));
    const byTime = query.by === "time";
    fill(
      board,
      h(
        "ol",
        { class: "list leaders" },
        leaders.map((leader) => row(leader, byTime)),
      ),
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
      ["score", _("Best score")],
      ["time", _("Best time")],
    ],
    query.by,
    (by) => list({ by }),
  );
  const rows = [optionRow(_("Game"), "", game), optionRow(_("Ranked by"), "", order)];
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

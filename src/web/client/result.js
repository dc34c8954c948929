// How a game ended, and the ways on from there.

import { _ } from "../words/words.js";
import { accountName } from "./account.js";
import { button, h, isolate, redraw } from "./dom.js";
import { createTable, findLevel, goToTable } from "./games.js";
import { avatar } from "./presence.js";
import { complain, dialog, rowText } from "./widgets.js";

/** @import { TableStatus } from "../render/table.js" */
/** @import { Game, State } from "./protocol.js" */
/** @import { TableScreen } from "./table.js" */

/**
 * @param {State} state
 * @param {TableStatus["scores"]} scores
 */
function scoreList({ lobby, you, game }, scores) {
  const points = game?.scores ?? [];
  const seats = [...scores.keys()].sort(
    (a, b) => Number(scores[b].winner) - Number(scores[a].winner) || points[b] - points[a],
  );
  const rows = seats.map((seat) => {
    const { name, score, winner } = scores[seat];
    return h(
      "li",
      { class: seat === you.seat ? "row yours" : "row" },
      avatar(lobby, seat),
      rowText(isolate(name)),
      winner && h("span", { class: "pill" }, _("Winner")),
      h("span", { class: "value" }, score),
    );
  });
  return h("ol", { class: "list" }, rows);
}

/**
 * @param {TableScreen} table
 * @param {Game} game
 * @param {State} state
 */
function waysOn(table, game, { lobby, you, game: standing }) {
  const { level, next } = findLevel(game, lobby);
  /** @type {(label: string, action: () => Promise<unknown>, style?: string) => HTMLElement} */
  const way = (label, action, style = "suggested") => {
    const element = button(
      label,
      async () => {
        element.disabled = true;
        await action().catch(complain);
        element.disabled = false;
      },
      style,
    );
    element.dataset.key = style;
    return element;
  };
  const again = () => createTable(game, lobby.options, true);
  if (you.seat === null)
    return [
      lobby.rematch &&
        h("a", { class: "button suggested", href: `#${lobby.rematch}` }, _("Go to the Rematch")),
    ];
  if (lobby.seats.length > 1) {
    const rematch = async () =>
      goToTable({
        ...(await table.connection.ask({ type: "rematch" })),
        account: table.seat.account,
      });
    return [way(lobby.rematch ? _("Join the Rematch") : _("Rematch"), rematch)];
  }
  if (!level) return [way(_("New Game"), again)];
  if (!standing?.winners.includes(you.seat)) return [way(_("Try Again"), again)];
  if (next)
    return [way(_("Next: %s", next.title), () => createTable(game, { level: next.id }, true))];
  return [h("a", { class: "button suggested", href: `#/new/${game.id}` }, _("All Levels"))];
}

/**
 * @param {TableScreen} table
 * @param {Game} game
 * @param {State} state
 * @param {TableStatus} status
 */
export function resultDialog(table, game, state, { result, scores }) {
  const ways = h("div", { class: "buttons", "aria-live": "polite" });
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) => h("a", { class: "button", href }, label);
  const element = dialog(
    result?.title ?? _("Game over"),
    result?.detail && h("p", {}, result.detail),
    scores.length > 1 && scoreList(state, scores),
    h(
      "div",
      { class: "group" },
      ways,
      h(
        "div",
        { class: "buttons" },
        link(`#${state.lobby.code}/replay`, _("Study")),
        accountName() && link(`#/leaderboard/${game.id}`, _("Leaderboard")),
        link("#", _("Start Page")),
      ),
    ),
  );
  /** @param {State} now */
  const update = (now) => redraw(ways, now.lobby.rematch, () => waysOn(table, game, now));
  element.classList.add("result", `tone-${result?.tone ?? "plain"}`);
  update(state);
  return { element, update };
}

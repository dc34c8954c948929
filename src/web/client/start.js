// The start page: a way to a friend's table, one's own tables, and every game.

import { _ } from "../words/words.js";
import { accountName } from "./account.js";
import { fill, h, icon } from "./dom.js";
import { cover, listGames } from "./games.js";
import { codeForm } from "./join.js";
import { ownTables } from "./own-tables.js";
import { request } from "./request.js";
import { Screen, complain, group } from "./widgets.js";

/** @import { Game } from "./protocol.js" */

const TYPING_MS = 150;

/** Coming back from a game's set-up finds the page as it was left. */
const left = { words: "", scrolled: 0 };

// But after a table, that is at the top of the page.
addEventListener("hashchange", () => {
  if (/^#[^/]/.test(location.hash)) Object.assign(left, { words: "", scrolled: 0 });
});

/**
 * @param {string} title
 * @param {Game[]} games
 */
function shelf(title, games) {
  const tiles = games.map((game) => {
    const words = [h("strong", {}, game.name), h("span", { class: "dim small" }, game.tagline)];
    const picture = cover(game, "(max-width: 600px) 100px, 280px");
    return h("li", {}, h("a", { class: "tile", href: `#/new/${game.id}` }, picture, words));
  });
  return games.length > 0 ? [title && h("h3", {}, title), h("ul", { class: "shelf" }, tiles)] : [];
}

/** @param {Game[]} games */
function allShelves(games) {
  const groups = [...new Set(games.map((game) => game.group ?? ""))].filter(Boolean);
  return [
    ...shelf(
      "",
      games.filter((game) => !game.group),
    ),
    ...shelf(
      _("Popular solitaires"),
      games.filter((game) => game.popular),
    ),
    ...groups.flatMap((title) =>
      shelf(
        title,
        games.filter((game) => game.group === title),
      ),
    ),
  ];
}

/** @param {Game[]} games */
function catalogue(games) {
  const shelves = h("div", { class: "group" });
  const summary = h("p", { class: "dim summary", role: "status" });
  const named = { placeholder: _("Find a game"), "aria-label": _("Find a game") };
  const entry = h("input", {
    class: "entry",
    type: "search",
    maxlength: 60,
    value: left.words,
    ...named,
  });
  let timer = 0;

  async function search() {
    const words = (left.words = entry.value.trim());
    /** @type {string[] | null} */
    const ids = words ? await request(`search?${new URLSearchParams({ words })}`) : null;
    if (words !== left.words) return;
    const found = ids?.flatMap((id) => games.filter((game) => game.id === id));
    summary.textContent = found?.length === 0 ? _("No game goes by that name.") : "";
    fill(shelves, found ? shelf("", found) : allShelves(games));
  }
  entry.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => search().catch(complain), TYPING_MS);
  });
  search().catch(complain);
  const heading = h("h2", {}, _("New Game"));
  const finder = h("div", { class: "finder", role: "search" }, icon("search"), entry);
  return h(
    "section",
    { class: "group catalogue" },
    h("header", {}, heading, finder),
    summary,
    shelves,
  );
}

export function startScreen() {
  const screen = new Screen(null);
  const account = h("span", {}, accountName() ?? _("Sign In"));
  screen.setTitle("Roundhouse");
  fill(
    screen.tools,
    isSecureContext && h("a", { class: "tool worded", href: "#/account" }, icon("person"), account),
  );
  const { scrolled } = left;
  screen.load(async () => {
    const games = await listGames();
    const tables = await ownTables(screen, games);
    const top = h(
      "div",
      { class: "halves welcome" },
      tables,
      group(_("Join a Friend’s Table"), codeForm()),
    );
    screen.show("wide", top, catalogue(games));
    screen.body.scrollTop = scrolled;
  });
  screen.body.addEventListener("scroll", () => (left.scrolled = screen.body.scrollTop));
  return screen;
}

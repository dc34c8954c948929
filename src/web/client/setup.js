// One game: its options, its levels, and the ways to start it.

import { _ } from "../words/words.js";
import { accountName } from "./account.js";
import { fill, h, icon } from "./dom.js";
import { cover, createTable, findGame, wonLevels } from "./games.js";
import { keep, recall } from "./memory.js";
import { isListed, optionRows } from "./options.js";
import { rulesButton } from "./rules.js";
import { Screen, complain, field, form, group, nameEntry, rowText } from "./widgets.js";

/** @import { Course, Game, Options } from "./protocol.js" */

/**
 * @param {Game} game
 * @param {Course} course
 */
function courseList(game, course) {
  const won = wonLevels(game);
  let starting = false;
  /** @param {string} level */
  async function start(level) {
    if (starting) return;
    starting = true;
    await createTable(game, { level }, true).catch(complain);
    starting = false;
  }
  const chapters = [...new Set(course.levels.map((level) => level.chapter))];
  const lists = chapters.flatMap((chapter) => {
    const rows = course.levels.flatMap((level, index) => {
      if (level.chapter !== chapter) return [];
      const done = won.includes(level.id);
      const mark = icon(done ? "check" : "next");
      mark.classList.toggle("won", done);
      const row = h(
        "button",
        { class: "row", click: () => start(level.id) },
        h("span", { class: "rank" }, `${index + 1}`),
        rowText(level.title, level.summary),
        done && h("span", { class: "unseen" }, _("Solved")),
        mark,
      );
      return [h("li", {}, row)];
    });
    return [chapter && h("h3", {}, chapter), h("ol", { class: "list" }, rows)];
  });
  return group(course.title, h("p", { class: "dim small" }, course.summary), lists);
}

/** @param {Game} game */
function starter(game) {
  const key = `options ${game.id}`;
  /** @type {Options} */
  const last = { ...game.first_options, ...recall(key, {}) };
  const values = Object.fromEntries(
    game.options.flatMap((option) => (isListed(option) ? [[option.key, last[option.key]]] : [])),
  );
  const company = game.max_seats > 1;
  const rows = optionRows(game, values, game.min_seats > 1, (option, value) => {
    values[option] = value;
  });
  const solo =
    game.min_seats === 1 &&
    h("button", { class: "button suggested" }, company ? _("Play Alone") : _("Play"));
  const together =
    company &&
    h("button", { class: solo ? "button" : "button suggested" }, _("Play with Friends or Bots"));
  /** @param {HTMLElement | null} submitter */
  async function submit(submitter) {
    const alone = submitter === solo;
    const seats = alone ? 1 : Math.max(2, Number(game.defaults.seats));
    await createTable(game, company ? { ...values, seats } : values, alone);
    keep(key, values);
  }
  return form(
    "group starter",
    submit,
    company && field(_("Your name"), nameEntry()),
    rows.length > 0 && h("div", { class: "list" }, rows),
    h("div", { class: "buttons" }, solo, together),
  );
}

/** @param {string} id */
export function setupScreen(id) {
  const screen = new Screen("#");
  screen.setTitle(_("New Game"));
  screen.load(async () => {
    const game = await findGame(id);
    const named = { title: _("Leaderboard"), "aria-label": _("Leaderboard") };
    const leaders = h("a", { class: "tool", href: `#/leaderboard/${id}`, ...named }, icon("cup"));
    const traits = [game.length, game.luck, game.skill].filter(Boolean).join(" · ");
    const poster = h(
      "div",
      { class: "poster" },
      cover(game, "300px"),
      h("p", {}, game.tagline),
      traits && h("p", { class: "dim small" }, traits),
    );
    const courses = game.courses.map((course) => courseList(game, course));
    screen.setTitle(game.name);
    fill(screen.tools, accountName() && leaders, rulesButton(screen, game));
    if (game.needs_level) {
      screen.show("", poster, courses);
    } else if (courses.length > 0) {
      const halves = [[poster, starter(game)], courses].map((half) =>
        h("div", { class: "half" }, half),
      );
      screen.show("", h("div", { class: "halves" }, halves));
    } else {
      screen.show("", poster, starter(game));
    }
  });
  return screen;
}

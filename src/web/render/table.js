// A game in play: the board, its panel, the score and the narration.

import { _ } from "../words/words.js";
import { Board } from "./board.js";
import { formatScore, isKeyTaken, make, makeButton } from "./dom.js";
import { Gestures } from "./gestures.js";
import { findCommand } from "./keys.js";
import { readLook, watchLook } from "./look.js";
import { Pointer } from "./pointer.js";
import { Surroundings } from "./surroundings.js";
import { Tools, preferences } from "./tools.js";

/** @import { Reel, Remark, Scene, Scores } from "./reel.js" */
/** @import { Stage } from "./stage.js" */

/**
 * How the game stands, as far as the board has shown it.
 * @typedef {object} TableStatus
 * @property {boolean} yourTurn
 * @property {boolean} finished over or given up, and the last move has been seen
 * @property {{title: string, detail: string, tone: string} | null} result once it is finished
 * @property {{name: string, score: string, you: boolean, winner: boolean}[]} scores by seat
 */

/** @typedef {"new" | "restart" | "study" | "levels" | "give-up"} TableRequest */

/**
 * @typedef {object} About
 * @property {string} game
 * @property {"bar" | "sidebar"} layout
 * @property {boolean} [steers]
 * @property {boolean} [alone]
 * @property {[string, string][]} keys
 * @property {import("./tools.js").Preference[]} preferences
 */

/**
 * The member "table" of a message, as docs/stage.md describes it.
 * @typedef {Record<"about" | "serial" | "heard" | "revision" | "seconds" | "panel" | "alert" | "menu" | "scores", number>
 *   & Partial<Record<"told" | "goal" | "blocked" | "blockedHeading" | "recent" | "result" | "verdictIn", number>>
 *   & Partial<Record<"first" | "busy" | "jumped" | "seated" | "yourTurn" | "counting" | "unfocuses", boolean>>
 *   & Partial<Record<"canUndo" | "canRedo" | "canAsk" | "thinking", boolean>>
 *   & Partial<Record<"highlight" | "message" | "shaken" | "focus", string>>
 *   & {size: number[], scene: number[], start?: number[], steps?: [number[], number][], request?: TableRequest,
 *      hint?: {reason: number, playable?: boolean, more?: boolean}}} TableNews
 */

const RESIZE_AFTER_MS = 150;
const VERDICT_OVERDUE_MS = 700;
/** A key that is held down sends no more than this ahead of the answers. */
const MOST_UNHEARD = 6;

/** What the stage does for the window's commands. @type {Record<string, string>} */
const VERBS = {
  "win.undo": "undo",
  "win.redo": "redo",
  hint: "hint",
  "next-hint": "hint",
  "play-hint": "play-hint",
  "close-hint": "close-hint",
  cancel: "cancel",
};

export class TableView {
  /** Fills the box that it is put in, which must have a height of its own. */
  element = make("div", "rh-table");

  #stage;
  #page;
  #life = new AbortController();
  #board = new Board(this.#life.signal);
  #arena = make("div", "rh-arena", this.#board.element);
  #around = new Surroundings(this.#board, (command) => this.#run(command), this.#life.signal);
  #tools = new Tools((command) => this.#run(command));
  #gestures = new Gestures(this.#board, {
    input: (verb, fields) => this.#input(verb, fields),
    say: (message) => this.#around.say(message),
    isWaiting: () => !this.#news || this.#news.heard < this.#awaited || Boolean(this.#news.busy),
    steers: () => Boolean(this.#about?.steers && this.#news?.yourTurn),
  });
  #pointer = new Pointer(this.#board, this.#gestures, this.#life.signal);
  #resume = makeButton(_("Resume"), () => this.#run("win.pause"), "good");
  #cover = make(
    "div",
    "rh-cover",
    make("h2", "", _("Paused")),
    make("p", "", _("The clock is stopped.")),
    this.#resume,
  );

  /** Null until this socket's first. @type {TableNews | null} */
  #news = null;
  /** @type {About | undefined} */
  #about;
  /** The last that was sent, which the next is a patch of. @type {Scene} */
  #scene = [];
  /** @type {TableStatus | null} */
  #untold = null;
  #hovers = matchMedia("(any-hover: hover)").matches;
  #screen = "";
  #sent = 0;
  #awaited = 0;
  #resizeTimer = 0;
  /** @type {number[]} */
  #verdictTimers = [];

  /** Undo, Redo, Hint and the game's menu: a row of icon buttons for the page's header. */
  tools = this.#tools.element;

  /**
   * @param {Stage} stage
   * @param {object} page
   * @param {(status: TableStatus) => void} page.onStatus
   * @param {(request: TableRequest) => void} page.onRequest what only the page can do
   */
  constructor(stage, page) {
    const { signal } = this.#life;

    this.#stage = stage;
    this.#page = page;
    this.#cover.hidden = true;
    this.#arena.append(this.#cover);
    this.element.append(this.#arena, this.#around.element, this.#around.caption, this.#around.live);
    this.#board.onRest = () => this.#tellStatus();
    stage.attach(
      { opened: () => this.#ask(true), closed: () => this.#lose(), hear: this.#hear.bind(this) },
      signal,
    );
    watchLook(this.element, () => this.#askSoon(), signal);
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
    document.addEventListener("visibilitychange", () => this.#attend(), { signal });
  }

  destroy() {
    this.#stage.say("close-table");
    this.#life.abort();
    for (const timer of [this.#resizeTimer, ...this.#verdictTimers]) clearTimeout(timer);
  }

  // ---- Asking for the table ----

  /** @param {string} layout */
  #measure(layout) {
    this.element.dataset.layout = layout;
    return { width: this.#arena.clientWidth, height: this.#arena.clientHeight };
  }

  /** The stage knows which layout the game has, so it is told the board's size in each. */
  #describeScreen() {
    const { clientWidth, clientHeight } = this.element;

    this.element.classList.toggle("upright", clientWidth < 720 && clientHeight > 0.8 * clientWidth);
    const sizes = { overBar: this.#measure("bar"), besidePanel: this.#measure("sidebar") };
    this.element.dataset.layout = this.#about?.layout ?? "bar";
    return { ...sizes, ...readLook(), hovers: this.#hovers, preferences };
  }

  /** @param {boolean} first */
  #ask(first) {
    if (first) this.#lose();
    if (!this.#stage.isOpen || this.element.clientWidth === 0) return;
    const screen = this.#describeScreen();
    if (JSON.stringify(screen) === this.#screen) return;
    this.#stage.say("table", { ...screen, first: !this.#screen, hidden: document.hidden });
    this.#screen = JSON.stringify(screen);
  }

  #askSoon() {
    clearTimeout(this.#resizeTimer);
    if (this.#screen) this.#resizeTimer = setTimeout(() => this.#ask(false), RESIZE_AFTER_MS);
    else this.#ask(false);
  }

  #lose() {
    this.#news = null;
    this.#screen = "";
    this.#pointer.cancel();
    this.#gestures.breakOff();
    this.#gestures.forget();
    this.#mark();
  }

  // ---- News ----

  /**
   * @param {{table?: TableNews, controls?: {serial: number, list: number[]}}} message
   * @param {Reel} reel
   */
  async #hear({ table, controls }, reel) {
    if (table && this.#screen && (table.first || this.#news)) await this.#show(table, reel);
    if (controls && controls.serial === this.#news?.serial)
      this.#gestures.setControls(controls.list, reel);
    this.#mark();
  }

  /**
   * @param {TableNews} news
   * @param {Reel} reel
   */
  #readScenes({ size, start, steps = [], scene, jumped }, reel) {
    /** @param {number[]} patch */
    const next = (patch) => (this.#scene = reel.scene(this.#scene, patch));
    return {
      size,
      jumped,
      start: start && next(start),
      steps: steps.map(([patch, cue]) => ({ scene: next(patch), cue: reel.cue(cue) })),
      scene: next(scene),
    };
  }

  /** @param {About} about */
  #arrange(about) {
    const known = this.#about;

    this.#about = about;
    if (known) return;
    this.element.dataset.layout = about.layout;
    this.#around.element.after(this.#around.notices);
    this.#around.arrange(about.layout, Boolean(about.alone));
  }

  /**
   * @param {TableNews} news
   * @param {Reel} reel
   */
  async #show(news, reel) {
    const showing = this.#readScenes(news, reel);
    const about = reel.atoms[news.about];

    this.#arrange(about);
    this.#board.expect(news.size);
    await this.#board.prepare(showing);
    if (this.#life.signal.aborted || !this.#screen) return;

    const old = this.#news;
    this.#news = news;
    if (!old) this.#sent = this.#awaited = news.heard;
    if (news.first || news.serial !== old?.serial) this.#gestures.forget();
    else if (news.heard >= this.#awaited) this.#gestures.release();
    this.#untold = this.#readStatus(news, reel);
    this.#board.show(showing);
    // A side panel tells of scores and tricks, so it must not run ahead of the board.
    if (news.first || about.layout === "bar") this.#around.show(news, reel);
    else this.#board.afterSteps(() => this.#around.show(news, reel));
    this.#tools.show(news, about, reel.atoms[news.menu]);
    this.#reply(news);
    if (news.first && !this.#cover.hidden) this.#attend();
    if (news.yourTurn && !old?.yourTurn && !about.alone)
      this.#board.afterSteps(() => this.#around.announce(_("Your turn")));
  }

  /** @param {TableNews} news */
  #reply({ message, shaken, focus, unfocuses, request, verdictIn }) {
    const { targets, plane } = this.#board;

    if (message) this.#around.say(message);
    if (shaken) this.#board.shake(shaken);
    if (unfocuses && targets.focused) plane.focus();
    else if (this.#pointer.keyboardInUse && !document.activeElement?.closest("input, dialog"))
      targets.focus(focus);
    if (request) this.#page.onRequest(request);
    if (verdictIn === undefined) return;
    this.#verdictTimers.forEach(clearTimeout);
    this.#verdictTimers = [verdictIn, verdictIn + VERDICT_OVERDUE_MS].map((delay) =>
      setTimeout(() => this.#stage.say("verdict"), delay),
    );
  }

  /**
   * @param {TableNews} news
   * @param {Reel} reel
   * @returns {TableStatus}
   */
  #readStatus(news, reel) {
    /** @type {[Remark | undefined, Scores]} */
    const [result, scores] = [reel.atoms[news.result ?? -1], reel.atoms[news.scores]];
    return {
      yourTurn: Boolean(news.yourTurn),
      finished: Boolean(result),
      result: result ? { title: "", detail: "", ...result } : null,
      scores: scores.seats.map((seat) => ({
        you: false,
        winner: false,
        ...seat,
        score: formatScore(seat.score),
      })),
    };
  }

  #tellStatus() {
    if (this.#untold) this.#page.onStatus(this.#untold);
    this.#untold = null;
  }

  /** For tests, and for styles. */
  #mark() {
    this.element.toggleAttribute("data-ready", this.#gestures.isReady);
    if (this.#news) this.element.dataset.revision = String(this.#news.revision);
  }

  // ---- Input ----

  /**
   * @param {string} verb
   * @param {Record<string, unknown>} [fields] `told` if it is a refusal that has been shown
   */
  #input(verb, fields = {}) {
    if (!this.#news || this.#sent - this.#news.heard >= MOST_UNHEARD) return;
    this.#stage.say(verb, { ...fields, n: ++this.#sent, serial: this.#news.serial });
    if (fields.told) return;
    this.#awaited = this.#sent;
    this.#around.say();
    this.#mark();
  }

  #attend() {
    this.#stage.say("attend", { hidden: document.hidden, paused: !this.#cover.hidden });
  }

  #togglePause() {
    const paused = this.#cover.hidden;

    this.#cover.hidden = !paused;
    this.#board.element.hidden = paused;
    (paused ? this.#resume : this.#board.plane).focus();
    this.#attend();
  }

  /** @param {string} command */
  #run(command) {
    if (command === "cancel" && this.#pointer.cancel()) return;
    this.#board.skip();
    if (command in VERBS) this.#input(VERBS[command]);
    else if (command === "prefer") this.#ask(false);
    else if (command === "win.pause") this.#togglePause();
    else if (command.startsWith("win."))
      this.#page.onRequest(/** @type {TableRequest} */ (command.slice(4)));
    else this.#input("command", { name: command });
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (isKeyTaken(event) || event.defaultPrevented) return;
    const command = findCommand(event, this.#about?.keys ?? []);

    // The focus previews as a mouse does.
    this.#hovers = true;
    if (event.key === "Tab") this.#ask(false);
    if (!command || (!this.#cover.hidden && command !== "win.pause")) return;
    event.preventDefault();
    this.#run(command);
  }
}

// A replay: the cursor, and everything that follows it. Its frames come from a server or from the
// page itself.

import { _ } from "../words/words.js";
import { Board } from "./board.js";
import { isKeyTaken, make, makeIcon, makeTool, setLabel, setText } from "./dom.js";
import { Graph } from "./graph.js";
import { Lesson } from "./lesson.js";
import { readLook, watchLook } from "./look.js";
import { Pointer } from "./pointer.js";
import { RemarkList, Scoreboard } from "./remarks.js";
import { Story } from "./story.js";

/** @import { Curve, GraphData } from "./graph.js" */
/** @import { Cue, Reel, Remark, Scene, Scores } from "./reel.js" */

/** @typedef {{remark: Remark, routine: boolean, key: boolean, heading: string, chapter: string, note: string}} Row */
/** @typedef {{number: number, name: string, summary?: string, fork: number, curve: Curve, rows: Row[]}} Take */
/** @typedef {{position: number, title?: string, detail?: string}} Link */
/**
 * @typedef {Record<"grade" | "sign" | "headline", string> & {from: number, to: number, cost: number, take?: number}
 *   & Partial<Record<"reason" | "instead" | "detail" | "advice", string>>} Finding
 */
/**
 * @typedef {{opening: number[], graph: GraphData, findings: Finding[], variations: string[], rivalTake?: number}
 *   & Partial<Record<"result" | "tone" | "detail" | "tally" | "rival", string>>
 *   & Partial<Record<"causes" | "turningPoints", Link[]>>} Overview
 */
/** @typedef {{size: number[], scene: Scene, cue: Cue | null, scores: Scores, blocked: Remark[]}} Frame */
/** @typedef {{size: {width: number, height: number}, dark: boolean, contrast: boolean}} BoardScreen */

/**
 * Each gives null if it cannot answer now.
 * @typedef {object} Footage
 * @property {(number: number) => Promise<Take | null>} getTake
 * @property {(take: Take, position: number, screen: BoardScreen) => Promise<Frame | null>} getFrame
 */

const LINGER_MS = { routine: 350, usual: 850, key: 2000 };
const SPEEDS = { "½×": 0.5, "1×": 1, "2×": 2, "4×": 4 };
const REFIT_AFTER_MS = 120;

/**
 * @param {Omit<Take, "rows"> & {rows: number[][]}} written
 * @param {Reel} reel
 * @returns {Take}
 */
export function readTake(written, reel) {
  const rows = written.rows.map(([remark, flags, heading, chapter, note]) => ({
    remark: reel.atoms[remark],
    routine: (flags & 1) !== 0,
    key: (flags & 2) !== 0,
    heading: reel.text(heading),
    chapter: reel.text(chapter),
    note: reel.text(note),
  }));
  return { ...written, rows };
}

export class Player {
  element = make("div", "rh-replay");
  position = 0;
  /** @type {Take | null} */
  take = null;
  lesson = new Lesson({
    seek: (position) => this.open(0, position),
    watch: (number) => this.#watch(number),
    leave: () => this.open(0, this.take?.fork),
  });

  #footage;
  #board;
  #graph = new Graph((position) => this.jump(position));
  #story = new Story((position) => this.jump(position));
  #scores = new Scoreboard();
  #blocked = new RemarkList((pieces) => this.#board.highlight(pieces));
  #blockedCount = make("summary");
  #blockedFold = make("details", "rh-blocked", this.#blockedCount, this.#blocked.element);
  #banner = make("p", "rh-banner");
  #told = make("p", "rh-told");
  #count = make("span", "rh-count");
  #speed = setLabel(make("select"), _("Speed"));
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};
  /** @type {Map<string, () => void>} */
  #keys = new Map([
    ["Home", () => this.jump(0)],
    ["End", () => this.jump(Infinity)],
  ]);
  /** @type {Overview | null} */
  #overview = null;
  /** What the board has. @type {{take: Take | null, position: number}} */
  #drawn = { take: null, position: 0 };
  #drawing = false;
  #redraws = false;
  #timer = 0;

  /**
   * @param {Footage} footage
   * @param {AbortSignal} signal
   */
  constructor(footage, signal) {
    let refit = 0;

    this.#footage = footage;
    this.#board = new Board(signal);
    new Pointer(this.#board, null, signal);
    this.element.append(
      make("div", "rh-screen", this.#board.element),
      make("div", "rh-telling", this.#banner, this.#told),
      this.#makeControls(),
      this.#graph.element,
      make(
        "div",
        "rh-aside",
        this.#scores.element,
        this.lesson.element,
        this.#story.element,
        this.#blockedFold,
      ),
    );
    this.#told.setAttribute("role", "status");
    watchLook(
      this.#board.element,
      () => {
        clearTimeout(refit);
        refit = setTimeout(() => this.redraw(), REFIT_AFTER_MS);
      },
      signal,
    );
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
    signal.addEventListener("abort", () => this.#pause());
  }

  #makeControls() {
    /** @type {[name: string, label: string, key: string, run: () => void][]} */
    const commands = [
      ["mistake-back", _("Previous Mistake"), "[", () => this.#jumpMistake(-1)],
      ["turn-back", _("Previous Turn"), "PageUp", () => this.#jumpTurn(-1)],
      ["back", _("Previous Event"), "ArrowLeft", () => this.jump(this.position - 1)],
      ["play", _("Play or Pause"), " ", () => this.#togglePlay()],
      ["next", _("Next Event"), "ArrowRight", () => this.jump(this.position + 1)],
      ["turn-next", _("Next Turn"), "PageDown", () => this.#jumpTurn(1)],
      ["mistake-next", _("Next Mistake"), "]", () => this.#jumpMistake(1)],
    ];

    for (const [name, label, key, run] of commands) {
      this.#buttons[name] = makeTool(name, label, run);
      this.#buttons[name].dataset.command = name;
      this.#keys.set(key, run);
    }
    this.#buttons.play.append(makeIcon("media-playback-pause-symbolic"));
    this.#pause();
    for (const [text, speed] of Object.entries(SPEEDS))
      this.#speed.append(new Option(text, String(speed), false, speed === 1));
    this.#speed.addEventListener("change", () => (this.#board.pace = Number(this.#speed.value)));
    return make(
      "div",
      "rh-controls",
      this.#count,
      make("div", "", ...Object.values(this.#buttons)),
      this.#speed,
    );
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const run = this.#keys.get(event.key);

    if (!run || isKeyTaken(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    run();
  }

  // ---- Lines ----

  /**
   * The first opens the replay, and a later one brings the review.
   * @param {Overview} overview
   */
  async setOverview(overview) {
    const [number, position] = this.take ? [0, this.position] : overview.opening;

    this.#overview = overview;
    this.lesson.setOverview(overview);
    this.take = null;
    await this.open(number, position, this.#timer !== 0);
  }

  /**
   * @param {number} number of a take
   * @param {number} [position]
   * @param {boolean} [playsOn]
   */
  async open(number, position = 0, playsOn = false) {
    if (!playsOn) this.#pause();
    this.element.setAttribute("aria-busy", "true");
    const take = await this.#footage.getTake(number);
    this.element.removeAttribute("aria-busy");
    if (!take || !this.#overview) return;

    if (take !== this.take) {
      this.take = take;
      this.#graph.show(this.#overview, take);
      this.#story.show(take, this.#findings);
      this.element.dataset.take = String(number);
      setText(this.#banner, number === 0 ? "" : take.name);
    }
    this.#seek(position);
  }

  /** @param {number} number */
  async #watch(number) {
    await this.open(number);
    if (this.take?.number === number && !readLook().still) this.#playAfter(LINGER_MS.usual);
  }

  get #findings() {
    return (this.take?.number === 0 && this.#overview?.findings) || [];
  }

  get #end() {
    return this.take ? this.take.fork + this.take.rows.length : 0;
  }

  /** That of the event which led here. */
  get #row() {
    return this.take?.rows[this.position - this.take.fork - 1];
  }

  // ---- The cursor ----

  /** @param {number} wanted */
  #seek(wanted) {
    if (!this.take) return;
    const position = (this.position = Math.max(this.take.fork, Math.min(this.#end, wanted)));
    const count = _("Event %1$s of %2$s", position, this.#end);
    const { title, detail } = this.#row?.remark ?? {};
    const near = this.#findings.filter(({ from, to }) => from <= position && position <= to);

    setText(this.#count, count);
    this.#told.replaceChildren(make("b", "", title), detail ? ` · ${detail}` : "");
    this.#graph.setPosition(position, title ?? count);
    this.#story.setPosition(position);
    this.lesson.show(this.take.number === 0 ? near.pop() : this.take);
    this.#buttons["mistake-back"].disabled = !this.#overview?.findings.some(
      ({ from }) => from < position,
    );
    this.#buttons["mistake-next"].disabled = !this.#findings.some(({ from }) => from > position);
    this.redraw();
  }

  /** Brings the board to the cursor. While it waits for one frame, any others are skipped. */
  async redraw() {
    this.#redraws = true;
    if (this.#drawing) return;
    this.#drawing = true;
    while (this.#redraws && this.take) {
      this.#redraws = false;
      await this.#draw(this.take, this.position);
    }
    this.#drawing = false;
  }

  /**
   * @param {Take} take
   * @param {number} position
   */
  async #draw(take, position) {
    const { clientWidth: width, clientHeight: height } = this.#board.element;
    const { dark, contrast } = readLook();
    const pieces = this.#findings.some(({ from }) => from === position)
      ? ""
      : this.#row?.remark.pieces;
    const frame = await this.#footage.getFrame(take, position, {
      size: { width, height },
      dark,
      contrast,
    });
    if (!frame) return;

    const follows = take === this.#drawn.take && position === this.#drawn.position + 1;
    const showing = { ...frame, steps: follows ? [frame] : [], jumped: true };

    this.#board.expect(frame.size);
    await this.#board.prepare(showing);
    this.#board.show(showing);
    this.#board.highlight(pieces);
    this.#scores.show(frame.scores);
    this.#blocked.show("", frame.blocked, { all: true });
    this.#blockedFold.hidden = frame.blocked.length === 0;
    setText(this.#blockedCount, `${_("Blocked")} · ${frame.blocked.length}`);
    this.#drawn = { take, position };
    this.element.dataset.position = String(position);
  }

  /** @param {number} position */
  jump(position) {
    this.#pause();
    this.#seek(position);
  }

  /**
   * @param {number[]} stops in order
   * @param {number} direction 1 or −1
   */
  #findStop(stops, direction) {
    return stops.filter((at) => (at - this.position) * direction > 0).at(direction > 0 ? 0 : -1);
  }

  /** @param {number} direction */
  #jumpTurn(direction) {
    const { rows = [], fork = 0 } = this.take ?? {};
    const turns = rows.flatMap((row, i) => (row.heading || row.key ? [fork + i + 1] : []));
    const stops = [...turns, ...this.#findings.map(({ from }) => from)].sort((a, b) => a - b);
    this.jump(this.#findStop(stops, direction) ?? direction * Infinity);
  }

  /** @param {number} direction */
  #jumpMistake(direction) {
    const stop = this.#findStop(this.#overview?.findings.map(({ from }) => from) ?? [], direction);
    if (stop !== undefined) this.open(0, stop);
  }

  // ---- Playing ----

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#buttons.play.setAttribute("aria-pressed", "false");
  }

  /** @param {number} delay */
  #playAfter(delay) {
    this.#buttons.play.setAttribute("aria-pressed", "true");
    this.#timer = setTimeout(() => this.#step(), delay / Number(this.#speed.value));
  }

  #step() {
    if (this.#drawing) return this.#playAfter(LINGER_MS.routine);
    this.#seek(this.position + 1);
    if (this.position === this.#end) return this.#pause();

    const row = this.#row;
    const lingers =
      row?.key || row?.note || this.#findings.some(({ from }) => from === this.position);
    this.#playAfter(lingers ? LINGER_MS.key : row?.routine ? LINGER_MS.routine : LINGER_MS.usual);
  }

  #togglePlay() {
    if (this.#timer) return this.#pause();
    if (this.position === this.#end) this.#seek(0);
    this.#playAfter(0);
  }
}

// The board: any game's scenes, animated, with a target over each thing that can be pointed at.
// A scene that was composed for another size is scaled to fit.

import { _ } from "../words/words.js";
import { Animator } from "./animator.js";
import { make, setLabel } from "./dom.js";
import { readLook, watchLook } from "./look.js";
import { Rasters } from "./rasters.js";
import { FLAG } from "./reel.js";
import { Surface } from "./surface.js";
import { Targets, layOver } from "./targets.js";

/** @import { Cue, Point, Scene } from "./reel.js" */

/** @typedef {{scene: Scene, cue: Cue | null}} Step */

/**
 * @typedef {object} Showing
 * @property {number[]} size
 * @property {Scene} scene that it ends at
 * @property {Step[]} [steps] that lead there, after any that wait
 * @property {Scene} [start] to show at once, before those
 * @property {boolean} [jumped] the steps that wait lead elsewhere
 */

const MOST_WAITING_STEPS = 400;
const MOST_CANVAS_PIXELS = 12e6;
const SHAKE_MS = 280;
const SHAKE_SWINGS = 2;

export class Board {
  targets = new Targets();
  /** As large as the scene. */
  plane = setLabel(make("div", "rh-plane"), _("Board"), "group");
  element = make("div", "rh-board", this.plane);
  /** The one that it ends at. @type {Scene} */
  scene = [];
  /** Called when every step has been shown and nothing moves. */
  onRest = () => {};
  /** Animates this many times as fast. */
  pace = 1;

  #rasters = new Rasters(() => this.#wake());
  #surface = new Surface(this.#rasters);
  #animator = new Animator();
  #outlines = make("div", "rh-outlines");
  #size = [1, 1];
  /** @type {Step[]} */
  #steps = [];
  /** Each waits for so many more steps to begin. @type {{steps: number, call: () => void}[]} */
  #followers = [];
  /** In place of the scene: what is hovered or dragged. @type {Scene | null} */
  #overlay = null;
  #settled = true;
  #holdUntil = 0;
  #clock = 0;
  #clockRead = 0;
  #request = 0;
  #pieces = "";
  #shaking = { ids: new Set(), start: -Infinity };

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.plane.tabIndex = 0;
    this.plane.append(
      this.#surface.canvas,
      this.#outlines,
      this.targets.element,
      this.targets.callout,
    );
    watchLook(this.element, () => this.#fit(), signal);
    // The first is for another screen's ratio, and the second for a pinch.
    addEventListener("resize", () => this.#fit(), { signal });
    visualViewport?.addEventListener("resize", () => this.#fit(), { signal });
    document.addEventListener("visibilitychange", () => this.skip(), { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#request));
  }

  get #animates() {
    return !readLook().still && !document.hidden;
  }

  #fit() {
    const [width, height] = this.#size;
    const zoom =
      Math.min(this.element.clientWidth / width, this.element.clientHeight / height) || 1;
    const wanted = zoom * devicePixelRatio * Math.ceil((visualViewport?.scale ?? 1) - 0.2 || 1);
    const scale = Math.min(wanted, Math.sqrt(MOST_CANVAS_PIXELS / width / height));

    this.plane.style.setProperty("--unit", `${zoom}px`);
    Object.assign(this.plane.style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
    this.#rasters.scale = scale;
    this.#surface.resize(Math.round(width * scale), Math.round(height * scale));
    this.#surface.draw(this.#animator.frame(this.#readClock()).placements, true);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point} in the scene
   */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.plane.getBoundingClientRect();
    return {
      x: ((clientX - left) * this.#size[0]) / width,
      y: ((clientY - top) * this.#size[1]) / height,
    };
  }

  /**
   * Waits for the pictures, so that none blinks in.
   * @param {Showing} showing
   */
  async prepare({ scene, steps = [], start = [] }) {
    const shown = this.#animates
      ? steps.flatMap((step) => [...step.scene, ...(step.cue?.effects ?? [])])
      : [];
    await this.#rasters.prepare([...scene, ...start, ...shown]);
  }

  /** @param {number[]} size */
  #resize(size) {
    if (size[0] === this.#size[0] && size[1] === this.#size[1]) return false;
    this.#size = size;
    this.#fit();
    return true;
  }

  /**
   * Sets the scale for the first scene's pictures, before they are prepared.
   * @param {number[]} size
   */
  expect(size) {
    if (this.scene.length === 0) this.#resize(size);
  }

  /** @param {Showing} showing */
  show({ size, scene, steps = [], start, jumped }) {
    const afresh = this.#resize(size) || this.scene.length === 0;
    const watched = this.#animates && this.#steps.length + steps.length <= MOST_WAITING_STEPS;

    this.scene = scene;
    this.targets.show(scene);
    if (jumped || afresh || !watched) this.#dropSteps();
    if (this.#settled || jumped || afresh || !watched) this.#holdUntil = 0;
    if (watched) this.#steps.push(...steps);
    if (!watched || afresh || start) this.#animator.jump(watched ? (start ?? scene) : scene);
    this.#settled = false;
    this.#outline();
    // A tab that is out of sight gets no frames.
    if (document.hidden) this.#tick();
    else this.#wake();
  }

  /**
   * Calls, in order, once the steps so far have been watched or skipped.
   * @param {() => void} call
   */
  afterSteps(call) {
    if (this.#steps.length === 0 && this.#followers.length === 0) call();
    else this.#followers.push({ steps: this.#steps.length + 1, call });
  }

  /** @param {number} steps how many have gone by */
  #callFollowers(steps) {
    for (const follower of this.#followers) follower.steps -= steps;
    while (this.#followers[0]?.steps <= 0) this.#followers.shift()?.call();
  }

  #dropSteps() {
    this.#steps = [];
    this.#callFollowers(Infinity);
  }

  /**
   * Shows another scene for as long as something is hovered or dragged.
   * @param {Scene | null} scene
   * @param {boolean} [moves] false if a new scene is about to be shown
   */
  setOverlay(scene, moves = true) {
    if (scene === this.#overlay) return;
    this.#overlay = scene;
    if (moves && this.#settled) this.#arrive(this.#readClock());
    this.#wake();
  }

  /** @param {number} now */
  #arrive(now) {
    const scene = this.#overlay ?? this.scene;
    if (this.#animates) this.#animator.show(scene, null, now);
    else this.#animator.jump(scene);
    if (this.#settled) return;
    this.#settled = true;
    this.#outline();
  }

  /** Hurries to the end of whatever is being animated. */
  skip() {
    const now = this.#readClock();
    this.#dropSteps();
    this.#arrive(now);
    this.#animator.hurry(now);
    this.#wake();
  }

  /** @param {string} ids separated by spaces */
  shake(ids) {
    if (this.#animates) this.#shaking = { ids: new Set(ids.split(" ")), start: this.#readClock() };
    this.#wake();
  }

  /** @param {string} [pieces] the ids of the sprites to point out, separated by spaces */
  highlight(pieces = "") {
    this.#pieces = pieces;
    this.#outline();
  }

  #outline() {
    const ids = this.#settled ? this.#pieces.split(" ") : [];
    const sprites = this.scene.filter((sprite) => ids.includes(sprite.id));
    this.#outlines.replaceChildren(...sprites.map((sprite) => layOver(make("i"), sprite)));
  }

  /**
   * Shrinks, if need be, until nothing that can be pointed at lies in a strip along the bottom.
   * @param {number} height
   */
  keepClear(height) {
    const named = this.scene.filter((sprite) => sprite.label && !(sprite.flags & FLAG.carried));
    const lowest = Math.max(1, ...named.map((sprite) => sprite.y + sprite.height)) + 4;
    const share = height > 0 ? (this.#size[1] - height) / lowest : 1;
    this.plane.style.scale = share < 1 ? String(Math.max(0.5, share)) : "";
  }

  #readClock() {
    const now = performance.now();
    this.#clock += (now - this.#clockRead) * this.pace;
    this.#clockRead = now;
    return this.#clock;
  }

  #wake() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#tick();
    });
  }

  #tick() {
    const now = this.#readClock();

    while (!this.#settled && now >= this.#holdUntil) {
      const step = this.#steps.shift();
      this.#callFollowers(1);
      if (step) this.#animator.show(step.scene, step.cue, now);
      else this.#arrive(now);
      this.#holdUntil = now + (step?.cue?.hold ?? 0);
    }
    const { placements, moving } = this.#animator.frame(now);
    const shaken = (now - this.#shaking.start) / SHAKE_MS;
    const resting = !moving && this.#settled && shaken >= 1;

    for (const { sprite, pose } of shaken < 1 ? placements : [])
      if (this.#shaking.ids.has(sprite.id))
        pose.x +=
          0.07 * sprite.width * (1 - shaken) * Math.sin(2 * Math.PI * SHAKE_SWINGS * shaken);
    this.#surface.draw(placements, resting && !this.#overlay);
    if (!resting) return this.#wake();
    if (this.#overlay) return;
    this.#rasters.tidy(this.scene);
    this.onRest();
  }
}

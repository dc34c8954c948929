// What gestures come to at a table. Hovers, drags and refusals are settled here from the controls
// that the stage has sent. All else is the stage's to decide.

import { Drag } from "./drag.js";
import { TOUCH } from "./pointer.js";
import { Reel, applyPatch } from "./reel.js";

/** @import { Board } from "./board.js" */
/** @import { Point, Sprite } from "./reel.js" */

/**
 * @typedef {object} GestureOwner
 * @property {(verb: string, fields: Record<string, unknown>) => void} input
 * @property {(message: string) => void} say
 * @property {() => boolean} isWaiting for the answer to an input
 * @property {() => boolean} steers
 */

/** Where a control has the atoms of its lift, its hover, and its saying for each touch. */
const LIFT = 1;
const HOVER = 2;
const SAYINGS = 3;

export class Gestures {
  #board;
  #owner;
  #reel = new Reel();
  /** @type {number[][]} */
  #list = [];
  /** By sprite; null unless they are for the scene on the board. @type {Map<string, number[]> | null} */
  #controls = null;
  /** @type {Drag | null} */
  #drag = null;
  /** Pieces stay where they were dropped until the stage has answered. */
  #holding = false;

  /**
   * @param {Board} board
   * @param {GestureOwner} owner
   */
  constructor(board, owner) {
    this.#board = board;
    this.#owner = owner;
  }

  get isReady() {
    return this.#controls !== null && !this.#owner.isWaiting();
  }

  /**
   * @param {number[]} patch
   * @param {Reel} reel
   */
  setControls(patch, reel) {
    this.#reel = reel;
    this.#list = applyPatch(this.#list, patch, (atom) => reel.atoms[atom]);
    this.#controls = new Map(this.#list.map((control) => [reel.text(control[0]), control]));
  }

  /** Another scene is about to be shown. */
  forget() {
    this.#controls = this.#drag = null;
    this.#holding = false;
    this.#board.setOverlay(null, false);
  }

  /** The stage has answered, and the scene stays. */
  release() {
    if (this.#holding) this.breakOff();
  }

  /**
   * @param {Sprite | undefined} sprite
   * @param {number} field
   */
  #find(sprite, field) {
    const atom = this.isReady && sprite ? this.#controls?.get(sprite.id)?.[field] : -1;
    return this.#reel.atoms[atom ?? -1];
  }

  /**
   * @param {[number, string?] | undefined} saying
   * @returns {boolean} whether there was one
   */
  #tell(saying) {
    if (saying) this.#owner.say(this.#reel.text(saying[0]));
    if (saying?.[1]) this.#board.shake(saying[1]);
    return saying !== undefined;
  }

  /** @param {Sprite | undefined} sprite */
  hover(sprite) {
    if (!this.isReady) return;
    const patch = this.#find(sprite, HOVER);
    this.#board.setOverlay(patch ? this.#reel.scene(this.#board.scene, patch) : null);
  }

  /**
   * @param {Sprite | undefined} sprite
   * @param {number} touch
   */
  press(sprite, touch) {
    const told = touch !== TOUCH.secondary && this.#tell(this.#find(sprite, SAYINGS + touch));
    const place = sprite && {
      sprite: sprite.id,
      x: Math.round(10 * sprite.x),
      y: Math.round(10 * sprite.y),
    };
    this.#owner.input("press", { ...place, touch, told });
  }

  /**
   * @param {Sprite} sprite
   * @param {Point} point
   */
  beginDrag(sprite, point) {
    const now = this.#board.scene.find((each) => each.id === sprite.id);
    const lift = this.#find(now, LIFT);
    this.#drag = now && lift ? new Drag(this.#reel, this.#board.scene, now, lift, point) : null;
    return this.#drag !== null;
  }

  /** @param {Point} point */
  drag(point) {
    if (this.#drag) this.#board.setOverlay(this.#drag.moveTo(point).scene);
  }

  /** @param {Point} point */
  drop(point) {
    const drag = this.#drag;
    if (!drag) return true;

    const { aim, scene } = drag.moveTo(point);
    const meant = aim.target !== undefined || drag.isMeant;
    const told = meant && this.#tell(this.#reel.atoms[aim.saying]);
    const aimed = aim.target !== undefined || aim.under !== undefined;

    this.#drag = null;
    this.#holding = meant && aimed && !told;
    this.#board.setOverlay(this.#holding ? scene : null);
    if (meant)
      this.#owner.input("drop", {
        sprite: drag.sprite.id,
        target: aim.target,
        under: aim.under,
        told,
      });
    return meant;
  }

  breakOff() {
    this.#drag = null;
    this.#holding = false;
    this.#board.setOverlay(null);
  }

  steers() {
    return this.#owner.steers();
  }
}

// Turns the mouse, a finger and the keys on a board into gestures.

import { covers, hit, isOffered } from "./targets.js";

/** @import { Board } from "./board.js" */
/** @import { Point, Sprite } from "./reel.js" */

/**
 * Whoever plays on a board. There is no sprite on the bare board.
 * @typedef {object} BoardHandler
 * @property {(sprite: Sprite | undefined) => void} hover
 * @property {(sprite: Sprite | undefined, touch: number) => void} press
 * @property {(sprite: Sprite, point: Point) => boolean} beginDrag
 * @property {(point: Point) => void} drag
 * @property {(point: Point) => boolean} drop false if it was only an unsteady click
 * @property {() => void} breakOff
 * @property {() => boolean} steers whether the arrow keys are its own, unless a sprite has the focus
 */

/** RhTouch. */
export const TOUCH = { click: 0, double: 1, key: 2, secondary: 3 };

const DRAG_THRESHOLD = 6;
const CLICK_SLIP = 14;
const DOUBLE_CLICK_MS = 400;
const LONG_PRESS_MS = 550;

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export class Pointer {
  /** Whether the keys, and not a pointer, were used last. */
  keyboardInUse = false;
  #board;
  #handler;
  /** @type {{id: number, at: Point, sprite?: Sprite, dragging: boolean} | null} */
  #down = null;
  #lastClick = { at: { x: 0, y: 0 }, time: -Infinity };
  /** @type {Sprite | undefined} */
  #pointed;
  #longPress = 0;

  /**
   * @param {Board} board
   * @param {BoardHandler | null} handler null for a board that is only looked at
   * @param {AbortSignal} signal
   */
  constructor(board, handler, signal) {
    const { plane } = board;

    this.#board = board;
    this.#handler = handler;
    plane.addEventListener("pointerdown", (event) => this.#begin(event));
    plane.addEventListener("pointermove", (event) => this.#move(event));
    plane.addEventListener("pointerup", (event) => this.#end(event));
    plane.addEventListener("pointercancel", () => this.cancel());
    plane.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || this.#pointAt(undefined),
    );
    plane.addEventListener("contextmenu", (event) => event.preventDefault());
    // A click does not take the focus to a sprite, where the arrow keys would then wander.
    plane.addEventListener("mousedown", (event) => {
      event.preventDefault();
      plane.focus({ preventScroll: true });
    });
    plane.addEventListener("click", (event) => this.#activate(event));
    plane.addEventListener("keydown", (event) => this.#takeKey(event));
    plane.addEventListener("focusin", (event) => {
      if (this.keyboardInUse) this.#pointAt(board.targets.spriteOf(event.target), true);
    });
    plane.addEventListener("focusout", () => board.targets.explain(undefined));
    addEventListener("keydown", () => (this.keyboardInUse = true), { capture: true, signal });
    addEventListener("pointerdown", () => (this.keyboardInUse = false), { capture: true, signal });
  }

  /** Breaks off any drag. Returns whether there was one. */
  cancel() {
    const dragging = Boolean(this.#down?.dragging);
    clearTimeout(this.#longPress);
    this.#down = null;
    this.#board.targets.explain(undefined);
    if (dragging) this.#handler?.breakOff();
    return dragging;
  }

  /**
   * @param {Sprite | undefined} sprite
   * @param {boolean} [atOnce]
   */
  #pointAt(sprite, atOnce = false) {
    if (sprite === this.#pointed || this.#down) return;
    this.#pointed = sprite;
    this.#board.plane.classList.toggle(
      "pointing",
      Boolean(this.#handler && sprite && isOffered(sprite)),
    );
    this.#board.targets.explain(sprite, atOnce);
    this.#handler?.hover(sprite);
  }

  /**
   * A screen reader's tap lands on the middle of its target, which another card may cover.
   * @param {PointerEvent} event
   * @param {Point} at
   */
  #findSprite(event, at) {
    const [found, named] = [hit(this.#board.scene, at), this.#board.targets.spriteOf(event.target)];
    return found?.label && named && covers(named, at) ? named : found;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (!event.isPrimary) {
      this.cancel();
      return;
    }
    const at = this.#board.locate(event);
    const sprite = this.#findSprite(event, at);

    this.cancel();
    if (!this.#handler) {
      this.#board.targets.explain(sprite, true);
      return;
    }
    this.#board.skip();
    if (event.button === 2) this.#handler.press(sprite, TOUCH.secondary);
    if (event.button !== 0) return;
    this.#down = { id: event.pointerId, at, sprite, dragging: false };
    if (event.pointerType !== "mouse")
      this.#longPress = setTimeout(() => this.#hold(sprite), LONG_PRESS_MS);
    if (event.isTrusted) this.#board.plane.setPointerCapture(event.pointerId);
  }

  /**
   * A finger that rests asks what a thing is, and may still go on to drag it.
   * @param {Sprite | undefined} sprite
   */
  #hold(sprite) {
    this.#board.targets.explain(sprite, true);
    this.#longPress = 0;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [down, at] = [this.#down, this.#board.locate(event)];

    if (!down && event.pointerType !== "touch") this.#pointAt(hit(this.#board.scene, at));
    if (down?.id !== event.pointerId) return;
    if (!down.dragging && distance(at, down.at) > DRAG_THRESHOLD) {
      clearTimeout(this.#longPress);
      this.#board.targets.explain(undefined);
      down.dragging = Boolean(down.sprite && this.#handler?.beginDrag(down.sprite, down.at));
    }
    if (down.dragging) this.#handler?.drag(at);
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const [down, at] = [this.#down, this.#board.locate(event)];
    if (down?.id !== event.pointerId) return;

    const steady = distance(at, down.at) <= DRAG_THRESHOLD;
    const held = event.pointerType !== "mouse" && this.#longPress === 0;
    clearTimeout(this.#longPress);
    this.#down = null;
    if (down.dragging) {
      if (!this.#handler?.drop(at)) this.#click(down.sprite, down.at);
    } else if (held) {
      if (steady) this.#handler?.press(down.sprite, TOUCH.secondary);
    } else if (steady || hit(this.#board.scene, at) === down.sprite) {
      this.#click(down.sprite, down.at);
    }
  }

  /**
   * @param {Sprite | undefined} sprite
   * @param {Point} at
   */
  #click(sprite, at) {
    const now = performance.now();
    const again =
      now - this.#lastClick.time < DOUBLE_CLICK_MS &&
      distance(at, this.#lastClick.at) <= CLICK_SLIP;

    this.#lastClick = { at, time: again ? -Infinity : now };
    this.#handler?.press(sprite, again ? TOUCH.double : TOUCH.click);
  }

  /**
   * Enter, Space, or a screen reader's own click.
   * @param {MouseEvent} event
   */
  #activate(event) {
    const sprite = this.#board.targets.spriteOf(event.target);
    if (event.detail > 0 || !sprite) return;
    this.keyboardInUse = true;
    this.#board.skip();
    this.#handler?.press(sprite, TOUCH.key);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const { targets } = this.#board;
    const steered = !targets.focused && (this.#handler?.steers() ?? true);

    if (steered || event.altKey || event.ctrlKey || event.metaKey || !targets.moveFocus(event.key))
      return;
    event.preventDefault();
    event.stopPropagation();
  }
}

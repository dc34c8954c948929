// A named, focusable button over each labelled sprite, and the callout that explains one. The arrow
// keys reach every target; Tab stops at those that are offered.

import { restingPose } from "./animator.js";
import { arrange, make, setLabel } from "./dom.js";
import { FLAG } from "./reel.js";

/** @import { Box, Point, Scene, Sprite } from "./reel.js" */

const CALLOUT_DELAY_MS = 550;
const CALLOUT_GAP = 6;

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Sprite} sprite */
export function isOffered(sprite) {
  return (sprite.flags & (FLAG.offered | FLAG.focuses)) !== 0;
}

/**
 * @param {Sprite} sprite
 * @param {Point} point
 */
export function covers(sprite, point) {
  const centre = restingPose(sprite);
  const [dx, dy] = [point.x - centre.x, point.y - centre.y];
  const [cos, sin] = [Math.cos(sprite.angle), Math.sin(sprite.angle)];
  return (
    Math.abs(dx * cos + dy * sin) <= sprite.width / 2 &&
    Math.abs(dy * cos - dx * sin) <= sprite.height / 2
  );
}

/**
 * The nearest sprite at a point that can be pointed at.
 * @param {Scene} scene
 * @param {Point} point
 */
export function hit(scene, point) {
  return scene
    .filter((sprite) => (sprite.label || sprite.flags & FLAG.unnamed) && covers(sprite, point))
    .pop();
}

/**
 * Lays an element over a sprite, inside one that has the board's --unit.
 * @param {HTMLElement} element
 * @param {Sprite} sprite
 */
export function layOver(element, { x, y, width, height, angle }) {
  /** @param {number} length */
  const units = (length) => `calc(${length} * var(--unit))`;
  Object.assign(element.style, {
    left: units(x),
    top: units(y),
    width: units(width),
    height: units(height),
    rotate: angle ? `${angle}rad` : "",
  });
  return element;
}

/**
 * @param {Sprite[]} sprites
 * @param {(sprite: Sprite) => number} costOf
 */
function cheapest(sprites, costOf) {
  const costs = sprites.map(costOf);
  const least = Math.min(...costs);
  return least < Infinity ? sprites[costs.lastIndexOf(least)] : undefined;
}

export class Targets {
  element = make("div", "rh-targets");
  callout = make("div", "rh-callout");
  /** @type {Map<string, {button: HTMLElement, sprite?: Sprite}>} */
  #byId = new Map();
  /** @type {Sprite[]} */
  #sprites = [];
  #explained = "";
  #timer = 0;

  constructor() {
    this.callout.hidden = true;
    this.callout.setAttribute("aria-hidden", "true");
  }

  /**
   * The sprite under a target.
   * @param {EventTarget | null} element
   */
  spriteOf(element) {
    return element instanceof HTMLElement
      ? this.#byId.get(element.dataset.id ?? "")?.sprite
      : undefined;
  }

  get focused() {
    return this.element.contains(document.activeElement)
      ? this.spriteOf(document.activeElement)
      : undefined;
  }

  /** @param {string | undefined} id */
  focus(id) {
    this.#byId.get(id ?? "")?.button.focus({ preventScroll: true });
  }

  /**
   * @param {Sprite} sprite
   * @param {number} depth
   */
  #place(sprite, depth) {
    const target = this.#byId.get(sprite.id) ?? { button: make("button", "rh-target") };
    const { button } = target;

    button.style.zIndex = String(depth);
    if (target.sprite === sprite) return target;
    target.sprite = sprite;
    button.dataset.id = sprite.id;
    button.tabIndex = isOffered(sprite) ? 0 : -1;
    button.classList.toggle("offered", isOffered(sprite));
    button.setAttribute("aria-description", sprite.description);
    layOver(setLabel(button, sprite.label), sprite);
    return target;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { focused } = this;

    this.#sprites = scene.filter((sprite) => sprite.label);
    this.#byId = new Map(
      this.#sprites.map((sprite, depth) => [sprite.id, this.#place(sprite, depth)]),
    );
    const inReadingOrder = [...this.#sprites].sort((a, b) => a.y - b.y || a.x - b.x);
    arrange(
      this.element,
      inReadingOrder.flatMap((sprite) => this.#byId.get(sprite.id)?.button ?? []),
    );
    if (focused && !this.#byId.has(focused.id)) this.#passFocusOn(focused);
    if (!this.callout.hidden) this.#showCallout();
  }

  /** @param {Box} from */
  #passFocusOn(from) {
    const far = this.element.clientWidth;
    const nearest = cheapest(
      this.#sprites,
      (sprite) => Math.hypot(sprite.x - from.x, sprite.y - from.y) + (isOffered(sprite) ? 0 : far),
    );
    this.focus(nearest?.id);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is an arrow
   */
  moveFocus(key) {
    const [way, from] = [ARROWS[key], this.focused];
    if (!way) return false;
    if (!from) {
      this.focus((this.#sprites.find(isOffered) ?? this.#sprites[0])?.id);
      return true;
    }
    const start = restingPose(from);
    const next = cheapest(this.#sprites, (sprite) => {
      const end = restingPose(sprite);
      const ahead = (end.x - start.x) * way.x + (end.y - start.y) * way.y;
      const aside = Math.abs((end.x - start.x) * way.y + (end.y - start.y) * way.x);
      const sideways = from.flags & sprite.flags & FLAG.inColumn ? 0.05 : 2;
      return ahead > 1 ? ahead + (way.y ? 4 : sideways) * aside : Infinity;
    });
    this.focus(next?.id);
    return true;
  }

  /**
   * @param {Sprite | undefined} sprite
   * @param {boolean} [atOnce]
   */
  explain(sprite, atOnce = false) {
    clearTimeout(this.#timer);
    this.callout.hidden = true;
    this.#explained = sprite?.id ?? "";
    if (sprite) this.#timer = setTimeout(() => this.#showCallout(), atOnce ? 0 : CALLOUT_DELAY_MS);
  }

  /** Above its sprite if there is room, and always inside the board. */
  #showCallout() {
    const { callout, element } = this;
    const { sprite, button } = this.#byId.get(this.#explained) ?? {};

    callout.hidden = !sprite?.description || (sprite.flags & FLAG.previews) !== 0;
    if (callout.hidden || !sprite || !button) return;
    callout.replaceChildren(make("b", "", sprite.label), sprite.description);
    callout.style.left = "0";
    const above = button.offsetTop - CALLOUT_GAP - callout.offsetHeight;
    const below = button.offsetTop + button.offsetHeight + CALLOUT_GAP;
    const centred = button.offsetLeft + (button.offsetWidth - callout.offsetWidth) / 2;
    callout.style.left = `${Math.max(4, Math.min(centred, element.clientWidth - callout.offsetWidth - 4))}px`;
    callout.style.top = `${above >= 0 ? above : Math.max(0, Math.min(below, element.clientHeight - callout.offsetHeight))}px`;
  }
}

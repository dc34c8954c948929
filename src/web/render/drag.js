// One drag, by the data of a lift: it carries, aims and previews as src/control/lift.c does.

import { FLAG, inGroups, readBox } from "./reel.js";
import { hit } from "./targets.js";

/** @import { Box, Point, Reel, Scene, Sprite } from "./reel.js" */

/**
 * @typedef {object} Lift
 * @property {"under" | "nearest" | "swipe"} aim
 * @property {number} slip
 * @property {number[]} targets for each: the atoms of its zone, its saying and its preview
 * @property {number[]} [refusals] likewise
 * @property {number[]} [under] for each sprite: the atoms of its id, its saying and its preview
 * @property {number[]} [scene]
 * @property {boolean} [ghost]
 * @property {number} [home]
 * @property {number[]} [reach]
 */

/**
 * What letting go would come to.
 * @typedef {object} Aim
 * @property {number} [target] its index, counting on through the refusals
 * @property {string} [under]
 * @property {number} saying
 * @property {number} preview
 */

/** @typedef {Aim & {zone: Box}} Zone */

/**
 * From the nearest point of a zone.
 * @param {Box} zone
 * @param {Point} at
 */
function miss({ x, y, width, height }, at) {
  return [
    at.x - Math.max(x, Math.min(at.x, x + width)),
    at.y - Math.max(y, Math.min(at.y, y + height)),
  ];
}

export class Drag {
  #reel;
  #lift;
  #grabbedAt;
  #held;
  #farthest = 0;
  /** @type {Zone[]} */
  #zones;

  /**
   * @param {Reel} reel
   * @param {Scene} scene
   * @param {Sprite} sprite
   * @param {Lift} lift
   * @param {Point} grabbedAt
   */
  constructor(reel, scene, sprite, lift, grabbedAt) {
    this.sprite = sprite;
    this.#reel = reel;
    this.#lift = lift;
    this.#grabbedAt = grabbedAt;
    this.#held = lift.scene ? reel.scene(scene, lift.scene) : scene;
    this.#zones = inGroups([...lift.targets, ...(lift.refusals ?? [])], 3).map(
      ([zone, saying, preview], target) => ({
        target,
        zone: readBox(reel.atoms[zone]),
        saying,
        preview,
      }),
    );
  }

  /** Whether it has gone farther than an unsteady click does. */
  get isMeant() {
    return this.#farthest > this.#lift.slip;
  }

  /**
   * @param {Zone[]} zones
   * @param {Point} corner of the lifted sprite
   */
  #findNearest(zones, corner) {
    const { home = -1, reach = [0, 0] } = this.#lift;
    let least = Math.hypot(...miss(readBox(this.#reel.atoms[home]), corner));
    let best;

    for (const each of zones) {
      const [across, down] = miss(each.zone, corner);
      const within = Math.abs(across) < reach[0] / 10 && Math.abs(down) < reach[1] / 10;
      if (within && Math.hypot(across, down) < least)
        [least, best] = [Math.hypot(across, down), each];
    }
    return best;
  }

  /** @param {Point} offset */
  #findSwiped(offset) {
    /** @param {Zone} each whose corner is its direction */
    const along = ({ zone }) => offset.x * zone.x + offset.y * zone.y;
    const [best] = [...this.#zones].sort((a, b) => along(b) - along(a));
    return Math.hypot(offset.x, offset.y) > this.#lift.slip && along(best) > 0 ? best : undefined;
  }

  /**
   * @param {Point} point
   * @param {Point} offset
   * @returns {Aim}
   */
  #aim(point, offset) {
    const { aim, targets, under = [] } = this.#lift;
    const corner = { x: this.sprite.x + offset.x, y: this.sprite.y + offset.y };
    const zone =
      aim === "swipe"
        ? this.#findSwiped(offset)
        : (this.#findNearest(this.#zones.slice(0, targets.length / 3), corner) ??
          this.#findNearest(this.#zones.slice(targets.length / 3), corner));
    if (zone) return zone;

    const id = aim === "under" ? hit(this.#held, point)?.id : undefined;
    const [, saying, preview] = inGroups(under, 3).find(
      ([each]) => this.#reel.text(each) === id,
    ) ?? [0, -1, -1];
    return { under: id, saying, preview };
  }

  /**
   * @param {Point} point
   * @returns {{aim: Aim, scene: Scene}}
   */
  moveTo(point) {
    const offset = { x: point.x - this.#grabbedAt.x, y: point.y - this.#grabbedAt.y };
    const aim = this.#aim(point, offset);
    const by = this.#lift.ghost ? point : offset;
    const shown =
      aim.preview < 0 ? this.#held : this.#reel.scene(this.#held, this.#reel.atoms[aim.preview]);
    const scene = shown.map((sprite) =>
      sprite.flags & FLAG.carried ? { ...sprite, x: sprite.x + by.x, y: sprite.y + by.y } : sprite,
    );

    this.#farthest = Math.max(this.#farthest, Math.hypot(offset.x, offset.y));
    return { aim, scene };
  }
}

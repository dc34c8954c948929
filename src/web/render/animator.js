// Turns a run of scenes into motion, as src/draw/animator.c does for the window. Each sprite sets
// off from wherever it is, so a new scene may come at any time. Times are in milliseconds.

import { FLAG } from "./reel.js";

/** @import { Cue, Motion, Pose, Scene, Sprite } from "./reel.js" */

/** @typedef {{sprite: Sprite, pose: Pose, squeeze: number, layer: number}} Placement */

const USUAL_MS = 180;
const HURRIED_MS = 110;
const LIFTED_LAYERS = 1 << 20;
const EFFECT_LAYERS = 1 << 21;

/** By RhEasing. @type {((share: number) => number)[]} */
const EASINGS = [
  (share) => 1 - (1 - share) ** 3,
  (share) => (1 - Math.cos(share * Math.PI)) / 2,
  (share) => share,
];

/**
 * @param {Sprite} sprite
 * @returns {Pose}
 */
export function restingPose({ x, y, width, height, angle, opacity }) {
  return { x: x + width / 2, y: y + height / 2, angle, scale: 1, opacity };
}

/**
 * @param {number} now
 * @param {number} start
 * @param {number} duration
 */
function progressAt(now, start, duration) {
  return now >= start + duration ? 1 : Math.max(0, (now - start) / duration);
}

/**
 * @param {number} duration
 * @returns {Motion}
 */
function plainMotion(duration) {
  return { delay: 0, duration, easing: 0, path: [] };
}

/**
 * @param {Cue | null} cue
 * @param {Sprite} sprite
 */
function motionFor(cue, sprite) {
  const usual = sprite.flags & FLAG.instant ? 0 : (cue?.duration ?? USUAL_MS);
  return cue?.motions.get(sprite.id) ?? plainMotion(usual);
}

class Actor {
  /** Its `delay` is the time at which it starts. @type {Motion | null} */
  motion = null;
  /** The picture that it is changing from. @type {{sprite: Sprite, start: number, duration: number} | null} */
  former = null;
  travels = false;
  leaving = false;
  effect = false;

  /** @param {Sprite} sprite */
  constructor(sprite) {
    this.sprite = sprite;
    this.waitingLayer = sprite.layer;
  }

  /**
   * @param {number} now
   * @returns {Pose}
   */
  poseAt(now) {
    const share = this.motion ? progressAt(now, this.motion.delay, this.motion.duration) : 1;
    if (!this.motion || share >= 1) return restingPose(this.sprite);

    const { path, easing } = this.motion;
    const along = EASINGS[easing](share) * (path.length - 1);
    const index = Math.min(Math.floor(along), path.length - 2);
    /** @param {keyof Pose} key */
    const mix = (key) =>
      path[index][key] + (path[index + 1][key] - path[index][key]) * (along - index);
    return {
      x: mix("x"),
      y: mix("y"),
      angle: mix("angle"),
      scale: mix("scale"),
      opacity: mix("opacity"),
    };
  }

  /**
   * @param {Motion} motion
   * @param {Pose} from
   * @param {Pose} to
   * @param {number} now
   */
  setOff(motion, from, to, now) {
    const path = motion.path.length > 1 ? motion.path : [motion.path[0] ?? from, to];
    this.motion = { ...motion, delay: now + motion.delay, path };
    // A card that only closes up in its pile must stay in order among its neighbours.
    this.travels =
      path.length > 2 ||
      Math.abs(path[0].x - to.x) > this.sprite.width / 2 ||
      Math.abs(path[0].y - to.y) > this.sprite.height;
  }

  /**
   * @param {Cue | null} cue
   * @param {number} now
   */
  enter(cue, now) {
    const pose = restingPose(this.sprite);
    this.setOff(motionFor(cue, this.sprite), { ...pose, opacity: 0 }, pose, now);
    return this;
  }

  /**
   * @param {Cue | null} cue
   * @param {number} now
   */
  leave(cue, now) {
    const pose = this.poseAt(now);
    this.setOff(motionFor(cue, this.sprite), pose, { ...pose, opacity: 0 }, now);
    this.leaving = true;
  }

  /**
   * @param {Sprite} sprite
   * @param {Cue | null} cue
   * @param {number} now
   */
  retarget(sprite, cue, now) {
    const old = this.sprite;
    // A cue was made without knowing where a drag has left this.
    const motion = motionFor(old.flags & FLAG.carried ? null : cue, sprite);
    if (old === sprite && !this.leaving && !cue?.motions.has(sprite.id)) return;

    const [was, bound, from] = [restingPose(old), restingPose(sprite), this.poseAt(now)];
    const stays =
      was.x === bound.x &&
      was.y === bound.y &&
      was.angle === bound.angle &&
      was.opacity === bound.opacity;
    const moves = !stays || this.leaving || cue?.motions.has(sprite.id);

    if (old.picture !== sprite.picture)
      this.former = {
        sprite: old,
        start: now + motion.delay,
        duration: Math.min(motion.duration, 2 * USUAL_MS),
      };
    this.sprite = sprite;
    this.leaving = false;
    if (!moves) return;
    this.waitingLayer = old.layer;
    this.setOff(motion, { ...from, scale: (from.scale * old.width) / sprite.width }, bound, now);
  }

  /** @param {number} now */
  layerAt(now) {
    const { layer, flags } = this.sprite;
    if (this.effect) return layer + EFFECT_LAYERS;
    if (this.motion && now < this.motion.delay) return this.waitingLayer;
    const lifted = flags & FLAG.lifts && (flags & FLAG.instant || (this.motion && this.travels));
    return lifted ? layer + LIFTED_LAYERS : layer;
  }

  /**
   * @param {number} now
   * @returns {Placement[]}
   */
  place(now) {
    const next = {
      sprite: this.sprite,
      pose: this.poseAt(now),
      squeeze: 1,
      layer: this.layerAt(now),
    };
    if (!this.former) return [next];

    const { sprite, start, duration } = this.former;
    const share = progressAt(now, start, duration);
    const former = { ...next, sprite, pose: { ...next.pose } };
    if (this.motion) former.pose.scale *= this.sprite.width / sprite.width;
    if (this.sprite.flags & FLAG.flips && sprite.width === this.sprite.width)
      return [{ ...(share < 0.5 ? former : next), squeeze: Math.abs(Math.cos(share * Math.PI)) }];
    // One of the two is always whole, so that nothing shows through from behind.
    former.pose.opacity *= Math.min(1, 2 - 2 * share);
    next.pose.opacity *= Math.min(1, 2 * share);
    return [former, next];
  }
}

export class Animator {
  /** The scene's, in its order, and then those that are leaving. @type {Actor[]} */
  #actors = [];

  /** @param {Scene} scene */
  jump(scene) {
    this.#actors = scene.filter((sprite) => sprite.picture).map((sprite) => new Actor(sprite));
  }

  /**
   * @param {Scene} scene
   * @param {Cue | null} cue
   * @param {number} now
   */
  show(scene, cue, now) {
    const effects = this.#actors.filter((actor) => actor.effect);
    const cast = new Map(
      this.#actors.filter((actor) => !actor.effect).map((actor) => [actor.sprite.id, actor]),
    );
    const staying = scene
      .filter((sprite) => sprite.picture)
      .map((sprite) => {
        const actor = cast.get(sprite.id);
        cast.delete(sprite.id);
        actor?.retarget(sprite, cue, now);
        return actor ?? new Actor(sprite).enter(cue, now);
      });

    for (const actor of cast.values()) if (!actor.leaving) actor.leave(cue, now);
    for (const sprite of cue?.effects ?? [])
      effects.push(
        Object.assign(new Actor(sprite).enter(cue, now), { effect: true, leaving: true }),
      );
    this.#actors = [...staying, ...cast.values(), ...effects];
  }

  /**
   * Drops the effects, and hurries whatever moves straight to its place.
   * @param {number} now
   */
  hurry(now) {
    this.#actors = this.#actors.filter((actor) => !actor.leaving);
    for (const actor of this.#actors) {
      if (actor.motion && actor.motion.delay + actor.motion.duration > now + USUAL_MS)
        actor.setOff(plainMotion(HURRIED_MS), actor.poseAt(now), restingPose(actor.sprite), now);
      if (actor.former) actor.former.start = Math.min(actor.former.start, now);
    }
  }

  /**
   * @param {number} now
   * @returns {{placements: Placement[], moving: boolean}} from the farthest to the nearest
   */
  frame(now) {
    for (const actor of this.#actors) {
      if (actor.motion && now >= actor.motion.delay + actor.motion.duration) actor.motion = null;
      if (actor.former && now >= actor.former.start + actor.former.duration) actor.former = null;
    }
    this.#actors = this.#actors.filter((actor) => actor.motion || !actor.leaving);
    const placements = this.#actors
      .filter((actor) => !actor.effect || now >= (actor.motion?.delay ?? 0))
      .flatMap((actor) => actor.place(now))
      .sort((a, b) => a.layer - b.layer);
    return { placements, moving: this.#actors.some((actor) => actor.motion || actor.former) };
  }
}

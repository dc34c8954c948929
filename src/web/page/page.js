// An exported page: it plays the packs that src/export/packs.h describes. This and all that it
// imports use nothing that is newer than Firefox 115.

import { _ } from "../words/words.js";
import { makeTool } from "../render/dom.js";
import { readLook } from "../render/look.js";
import { Player, readTake } from "../render/player.js";
import { Reel, Unpacker } from "../render/reel.js";

/** @import { BoardScreen, Frame, Take } from "../render/player.js" */
/** @import { Scene } from "../render/reel.js" */

/** A scene is kept at every so many positions, and any other is patched from the one before it. */
const KEYFRAME_EVERY = 64;
const NARROW = 700;

/** @type {Promise<any>[]} */
const packs = [];

/**
 * @param {number} index
 * @returns {Promise<any>} its members, and a reel of its atoms
 */
function readPack(index) {
  packs[index] ??= new Unpacker()
    .read(document.querySelectorAll(".pack")[index].textContent ?? "")
    .then((pack) => ({
      ...pack,
      reel: Object.assign(new Reel(), { atoms: pack.atoms }),
    }));
  return packs[index];
}

class PageFootage {
  /** @type {Take[]} */
  #takes = [];
  /** By a take's frames. @type {Map<unknown, Scene[]>} */
  #keyframes = new Map();

  /** @param {number} number */
  async getTake(number) {
    const { takes, reel } = await readPack(0);
    return (this.#takes[number] ??= readTake(takes[number].take, reel));
  }

  /**
   * @param {Reel} reel
   * @param {any[]} frames a patch and a cue for each position
   * @param {number} index
   */
  #findScene(reel, frames, index) {
    const keyframes = this.#keyframes.get(frames) ?? [[]];
    const start = Math.min(keyframes.length - 1, Math.floor(index / KEYFRAME_EVERY));
    let scene = keyframes[start];

    this.#keyframes.set(frames, keyframes);
    for (let i = start * KEYFRAME_EVERY; i <= index; i++) {
      if (i % KEYFRAME_EVERY === 0) keyframes[i / KEYFRAME_EVERY] = scene;
      scene = reel.scene(scene, frames[2 * i]);
    }
    return scene;
  }

  /**
   * @param {Take} take
   * @param {number} position
   * @param {BoardScreen} screen
   * @returns {Promise<Frame>}
   */
  async getFrame(take, position, { size, dark }) {
    const story = await readPack(0);
    /** @type {{size: number[], from: number, to: number, others?: boolean}[]} */
    const all = story.boards;
    const able = all.filter(({ from, to, others }) =>
      take.number ? others : from <= position && position <= to,
    );
    const board = able[size.width < NARROW && size.width < 1.3 * size.height ? able.length - 1 : 0];
    const pack = await readPack(1 + all.indexOf(board));
    const frames = (pack[dark ? "dark" : "light"] ?? pack.light ?? pack.dark)[take.number];
    const index = position - (take.number ? take.fork : board.from);
    const sides = story.takes[take.number].sides.slice(2 * (position - take.fork));

    return {
      size: board.size,
      scene: this.#findScene(pack.reel, frames, index),
      cue: pack.reel.cue(frames[2 * index + 1]),
      scores: story.reel.atoms[sides[0]],
      blocked: story.reel.remarks(sides[1]),
    };
  }
}

function offerThemes() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} dark */
  const setDark = (dark) => (root.dataset.theme = dark ? "dark" : "light");
  const button = makeTool("theme", _("Light or Dark"), () => setDark(!readLook().dark));

  setDark(system.matches);
  system.addEventListener("change", () => setDark(system.matches));
  document.querySelector("header")?.append(Object.assign(button, { id: "theme" }));
}

async function start() {
  const player = new Player(new PageFootage(), new AbortController().signal);
  // An address that ends in “#214” opens at that event.
  const followAddress = () =>
    /^#\d+$/.test(location.hash) && player.open(0, Number(location.hash.slice(1)));

  offerThemes();
  const { overview } = await readPack(0);
  document.querySelector("main")?.replaceChildren(player.element);
  await player.setOverview(overview);
  await followAddress();
  addEventListener("hashchange", followAddress);
  document.body.classList.add("ready");
}

start();

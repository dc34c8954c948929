// Reads what src/export/reel.c writes. docs/stage.md has the forms.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {{read: () => Promise<string>}} Picture An SVG file. */

/**
 * @typedef {object} SpriteParts
 * @property {string} id
 * @property {string} label empty unless it can be pointed at
 * @property {string} description
 * @property {Picture | null} picture
 * @property {number} margin how far the picture reaches beyond the box
 * @property {number} angle in radians
 * @property {number} opacity
 * @property {number} layer
 * @property {number} flags
 */
/** @typedef {Box & SpriteParts} Sprite */
/** @typedef {Sprite[]} Scene From the farthest to the nearest. */

/** @typedef {Point & {angle: number, scale: number, opacity: number}} Pose Of a sprite's centre. */
/** @typedef {{delay: number, duration: number, easing: number, path: Pose[]}} Motion */
/** @typedef {{duration: number, hold: number, effects: Scene, motions: Map<string, Motion>}} Cue */
/** @typedef {{tone: string, title?: string, detail?: string, pieces?: string, depth?: number}} Remark */
/** @typedef {{name: string, score: number, you?: boolean, winner?: boolean, toAct?: boolean}} SeatScore */
/** @typedef {{label?: string, moment?: string, idle?: boolean, seats: SeatScore[]}} Scores */

/**
 * Where pictures are kept by name between visits.
 * @typedef {object} PictureStore
 * @property {(name: string) => Promise<string>} get
 * @property {(name: string, svg: string) => void} put
 */

/** RhSpriteFlags, and one that a reel adds. */
export const FLAG = {
  flips: 1,
  instant: 2,
  lifts: 4,
  offered: 8,
  inColumn: 16,
  previews: 32,
  carried: 64,
  unnamed: 128,
  focuses: 1 << 15,
};

const RADIANS = Math.PI / 1800;
const WINDOW_BYTES = 32768;

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Reads what src/export/packer.c packs, in order: each may refer to the end of those before. */
export class Unpacker {
  #history = new Uint8Array(0);

  /**
   * @param {ArrayBuffer | string} packed bytes, or their base64
   * @returns {Promise<any>}
   */
  async read(packed) {
    const { length } = this.#history;
    const bytes = typeof packed === "string" ? fromBase64(packed) : packed;
    // A browser takes no dictionary, so the history goes first as a block that is stored as it is.
    const header = Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8);
    const stream = new Blob([header, this.#history, bytes]).stream();
    const all = new Uint8Array(
      await new Response(stream.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer(),
    );

    this.#history = all.slice(-WINDOW_BYTES);
    return JSON.parse(new TextDecoder().decode(all.subarray(length)));
  }
}

/**
 * @template Item
 * @param {Item[]} base
 * @param {number[]} patch
 * @param {(atom: number) => Item} read
 */
export function applyPatch(base, patch, read) {
  /** @type {Item[]} */
  const items = [];
  for (let i = 0; i < patch.length; i++) {
    if (patch[i] >= 0) {
      items.push(read(patch[i]));
      continue;
    }
    const start = -1 - patch[i++];
    for (let from = start; from < start + patch[i]; from++) items.push(base[from]);
  }
  return items;
}

/**
 * @template Item
 * @param {Item[]} list
 * @param {number} size
 * @returns {Item[][]}
 */
export function inGroups(list, size) {
  return Array.from({ length: list.length / size }, (_each, i) =>
    list.slice(i * size, (i + 1) * size),
  );
}

/**
 * @param {number[]} tenths
 * @returns {Box}
 */
export function readBox(tenths) {
  const [x, y, width, height] = tenths.map((length) => length / 10);
  return { x, y, width, height };
}

/** The same atom always gives the same object, so what has not changed is seen at once. */
export class Reel {
  /** @type {any[]} */
  atoms = [];
  /** @type {Map<number, any>} */
  #made = new Map();
  #store;

  /** @param {PictureStore} [store] */
  constructor(store) {
    this.#store = store;
  }

  /** @param {any[]} atoms */
  extend(atoms) {
    for (const atom of atoms) {
      this.atoms.push(atom);
      if (atom.name && atom.svg) this.#store?.put(atom.name, this.#join(atom.svg));
    }
  }

  /**
   * @template Made
   * @param {number} atom
   * @param {(value: any) => Made} build
   * @returns {Made}
   */
  #once(atom, build) {
    if (!this.#made.has(atom)) this.#made.set(atom, build(this.atoms[atom]));
    return this.#made.get(atom);
  }

  /** @param {number[]} pieces */
  #join(pieces) {
    return applyPatch(this.atoms, pieces, (atom) => this.atoms[atom]).join("");
  }

  /**
   * @param {number} [atom]
   * @returns {string}
   */
  text(atom = -1) {
    return this.atoms[atom] ?? "";
  }

  /**
   * @param {number} [atom]
   * @returns {Remark[]}
   */
  remarks(atom = -1) {
    return (this.atoms[atom] ?? []).map((/** @type {number} */ each) => this.atoms[each]);
  }

  /**
   * @param {number} atom
   * @returns {Picture}
   */
  #picture(atom) {
    return this.#once(atom, ({ name, svg }) => ({
      read: async () => (svg || !this.#store ? this.#join(svg) : this.#store.get(name)),
    }));
  }

  /**
   * @param {number} atom
   * @returns {Sprite}
   */
  #sprite(atom) {
    return this.#once(atom, ([id, label, description, picture, ...rest]) => ({
      id: this.text(id),
      label: this.text(label),
      description: this.text(description),
      picture: picture < 0 ? null : this.#picture(picture),
      ...readBox(rest),
      margin: rest[4],
      angle: rest[5] * RADIANS,
      opacity: rest[6] / 100,
      layer: rest[7],
      flags: rest[8],
    }));
  }

  /**
   * @param {Scene} base
   * @param {number[]} patch
   * @returns {Scene}
   */
  scene(base, patch) {
    return applyPatch(base, patch, (atom) => this.#sprite(atom));
  }

  /**
   * @param {number} atom
   * @returns {Pose[]}
   */
  #path(atom) {
    return inGroups(this.atoms[atom], 5).map(([x, y, angle, scale, opacity]) => ({
      x: x / 10,
      y: y / 10,
      angle: angle * RADIANS,
      scale: scale / 100,
      opacity: opacity / 100,
    }));
  }

  /**
   * @param {number} atom
   * @returns {Cue | null}
   */
  cue(atom) {
    if (atom < 0) return null;
    const [duration, hold, effects, ...moves] = this.atoms[atom];
    const motions = new Map();
    for (const [id, delay, length, easing, path] of moves)
      motions.set(this.text(id), { delay, duration: length, easing, path: this.#path(path) });
    return { duration, hold, effects: this.scene([], effects), motions };
  }
}

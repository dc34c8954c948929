// Pictures as pixels, at the scale at which they are shown, so that a frame only copies them.

/** @import { Picture, Sprite } from "./reel.js" */

/**
 * @typedef {object} Raster
 * @property {HTMLCanvasElement} canvas
 * @property {number} scale
 * @property {number} margin in its own pixels
 * @property {number} number which no other has
 */

/** Beyond those on show. */
const MOST_SPARE_PIXELS = 12e6;

let rasterCount = 0;

/**
 * @param {Picture} picture
 * @returns {Promise<HTMLImageElement>}
 */
async function loadPicture(picture) {
  const image = new Image();
  const url = URL.createObjectURL(new Blob([await picture.read()], { type: "image/svg+xml" }));
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  }).finally(() => URL.revokeObjectURL(url));
}

/**
 * The corner of the sprite's box falls on a whole pixel, which keeps its edges crisp.
 * @param {HTMLImageElement} image
 * @param {number} reach of the picture beyond the box
 * @param {number} scale
 * @returns {Raster}
 */
function rasterise(image, reach, scale) {
  const canvas = document.createElement("canvas");
  const margin = Math.ceil(reach * scale);
  const shift = margin - reach * scale;
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];

  canvas.width = Math.ceil(width + shift);
  canvas.height = Math.ceil(height + shift);
  const context = canvas.getContext("2d");
  context?.setTransform(scale, 0, 0, scale, shift, shift);
  context?.drawImage(image, 0, 0);
  return { canvas, scale, margin, number: ++rasterCount };
}

export class Rasters {
  /** Device pixels to one of the scene's. */
  scale = 1;
  /** @type {Map<Picture, Raster>} */
  #made = new Map();
  /** @type {Map<Picture, Promise<void>>} */
  #coming = new Map();
  #arrived;

  /** @param {() => void} arrived */
  constructor(arrived) {
    this.#arrived = arrived;
  }

  /**
   * What there is to draw now, which may be of another scale. A better one is sent for.
   * @param {Sprite} sprite
   */
  get(sprite) {
    this.#fetch(sprite);
    return sprite.picture ? this.#made.get(sprite.picture) : undefined;
  }

  /** @param {Sprite} sprite */
  #fetch({ picture, margin }) {
    if (!picture || this.#made.get(picture)?.scale === this.scale) return undefined;
    if (this.#coming.has(picture)) return this.#coming.get(picture);
    // One that fails stays among those to come, and is not tried again.
    const coming = loadPicture(picture).then(
      (image) => {
        this.#made.set(picture, rasterise(image, margin, this.scale));
        this.#coming.delete(picture);
        this.#arrived();
      },
      () => {},
    );
    this.#coming.set(picture, coming);
    return coming;
  }

  /** @param {Iterable<Sprite>} sprites */
  async prepare(sprites) {
    await Promise.all([...new Set(sprites)].map((sprite) => this.#fetch(sprite)));
  }

  /**
   * Lets go of the oldest, if there are many.
   * @param {Sprite[]} shown
   */
  tidy(shown) {
    const needed = new Set(shown.map((sprite) => sprite.picture));
    let spare = 0;

    for (const [picture, { canvas }] of [...this.#made].reverse()) {
      if (needed.has(picture)) continue;
      spare += canvas.width * canvas.height;
      if (spare > MOST_SPARE_PIXELS) this.#made.delete(picture);
    }
  }
}

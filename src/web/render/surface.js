// The canvas under a board. A frame draws again only where it differs from the one before.

/** @import { Placement } from "./animator.js" */
/** @import { Raster, Rasters } from "./rasters.js" */

/**
 * A raster on the canvas. `bounds` are left, top, right and bottom.
 * @typedef {object} Stroke
 * @property {Raster} raster
 * @property {[number, number, number, number, number, number]} matrix
 * @property {number} opacity
 * @property {number[]} bounds
 * @property {string} key equal for strokes that look the same
 */

/**
 * @param {Placement} placement
 * @param {Raster} raster
 * @param {number} scale
 * @returns {Stroke}
 */
function makeStroke({ sprite, pose, squeeze, layer }, raster, scale) {
  const zoom = (pose.scale * scale) / raster.scale;
  const [cos, sin] = [Math.cos(pose.angle) * zoom, Math.sin(pose.angle) * zoom];
  const [a, b, c, d] = [cos * squeeze, sin * squeeze, -sin, cos];
  const left = -raster.margin - (sprite.width * raster.scale) / 2;
  const top = -raster.margin - (sprite.height * raster.scale) / 2;
  const snap = a === 1 && d === 1 ? Math.round : Number;
  const x = snap(pose.x * scale + a * left + c * top);
  const y = snap(pose.y * scale + b * left + d * top);
  const { width, height } = raster.canvas;
  const xs = [x, x + a * width, x + c * height, x + a * width + c * height];
  const ys = [y, y + b * width, y + d * height, y + b * width + d * height];

  return {
    raster,
    matrix: [a, b, c, d, x, y],
    opacity: pose.opacity,
    bounds: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    key: `${raster.number} ${layer} ${x} ${y} ${a} ${b} ${pose.opacity}`,
  };
}

export class Surface {
  canvas = document.createElement("canvas");
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** @type {Map<string, Stroke>} */
  #drawn = new Map();
  #rasters;

  /** @param {Rasters} rasters */
  constructor(rasters) {
    this.#rasters = rasters;
  }

  /**
   * @param {number} width in device pixels
   * @param {number} height
   */
  resize(width, height) {
    if (width === this.canvas.width && height === this.canvas.height) return;
    Object.assign(this.canvas, { width, height });
    this.#drawn.clear();
  }

  /** @param {Map<string, Stroke>} strokes */
  #findDamage(strokes) {
    const damage = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [own, other] of [
      [strokes, this.#drawn],
      [this.#drawn, strokes],
    ]) {
      for (const { key, bounds } of own.values()) {
        if (other.has(key)) continue;
        for (const side of [0, 1])
          damage[side] = Math.min(damage[side], Math.floor(bounds[side]) - 1);
        for (const side of [2, 3])
          damage[side] = Math.max(damage[side], Math.ceil(bounds[side]) + 1);
      }
    }
    return damage;
  }

  /**
   * @param {Placement[]} placements
   * @param {boolean} whole also where only the order within a layer may have changed
   */
  draw(placements, whole) {
    const context = this.#context;
    const list = placements.flatMap((placement) => {
      const raster = placement.pose.opacity > 0 && this.#rasters.get(placement.sprite);
      return raster ? [makeStroke(placement, raster, this.#rasters.scale)] : [];
    });
    const strokes = new Map(list.map((stroke) => [stroke.key, stroke]));
    const [left, top, right, bottom] = whole
      ? [0, 0, this.canvas.width, this.canvas.height]
      : this.#findDamage(strokes);

    this.#drawn = strokes;
    if (left >= right) return;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    for (const { raster, matrix, opacity, bounds } of list) {
      if (bounds[0] >= right || bounds[2] <= left || bounds[1] >= bottom || bounds[3] <= top)
        continue;
      context.setTransform(...matrix);
      context.globalAlpha = Math.min(1, opacity);
      context.drawImage(raster.canvas, 0, 0);
    }
    context.restore();
  }
}

// A finished game on a server, which composes its frames as they are asked for.

import { make } from "./dom.js";
import { Player, readTake } from "./player.js";
import { preferences } from "./tools.js";

/** @import { BoardScreen, Frame, Take } from "./player.js" */
/** @import { Reel, Scene } from "./reel.js" */
/** @import { Stage } from "./stage.js" */

/** Frames are fetched in blocks of this many, and the next block before it is needed. */
const BLOCK = 8;
const MOST_BLOCKS = 64;

export class ReplayView {
  /** Fills the box that it is put in, which must have a height of its own. */
  element;
  #stage;
  #life = new AbortController();
  #player;
  /** @type {Map<number, Promise<Take | null>>} */
  #takes = new Map();
  /** @type {Map<string, Promise<Frame[] | null>>} */
  #blocks = new Map();
  /** The stage keeps only one wish, so they go in turn. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {((answer: {news: any, reel: Reel} | null) => void) | null} */
  #answer = null;
  #asked = 0;

  /** @param {Stage} stage of a seat or an onlooker at a finished table */
  constructor(stage) {
    const { signal } = this.#life;
    const opened = () => {
      this.#answer?.(null);
      stage.say("replay");
    };

    this.#stage = stage;
    this.#player = new Player(
      { getTake: this.#getTake.bind(this), getFrame: this.#getFrame.bind(this) },
      signal,
    );
    this.element = this.#player.element;
    stage.attach(
      { opened, closed: () => this.#answer?.(null), hear: this.#hear.bind(this) },
      signal,
    );
    opened();
  }

  destroy() {
    this.#stage.say("close-replay");
    this.#life.abort();
  }

  /**
   * @param {any} message
   * @param {Reel} reel
   */
  #hear({ replay: news }, reel) {
    if (!news) return;
    if (news.fault) this.element.replaceChildren(make("p", "rh-fault", news.fault));
    this.#player.lesson.setProgress(news.progress);
    if (news.n === this.#asked) this.#answer?.({ news, reel });
    if (!news.overview) return;
    // The review adds arrows to the frames, and numbers its own lines.
    this.#blocks.clear();
    for (const number of this.#takes.keys()) if (number > 0) this.#takes.delete(number);
    this.#player.setOverview(news.overview);
  }

  /**
   * @param {Record<string, unknown>} wish
   * @returns {Promise<{news: any, reel: Reel} | null>}
   */
  #ask(wish) {
    const answer = this.#queue.then(
      () =>
        new Promise((resolve) => {
          this.#answer = resolve;
          if (this.#stage.isOpen && !this.#life.signal.aborted)
            this.#stage.say("replay", { ...wish, n: ++this.#asked });
          else resolve(null);
        }),
    );
    this.#queue = answer;
    return answer;
  }

  /**
   * What has failed is asked for again the next time.
   * @template Key, Value
   * @param {Map<Key, Promise<Value | null>>} known
   * @param {Key} key
   * @param {() => Promise<Value | null>} fetch
   */
  async #remember(known, key, fetch) {
    const coming = known.get(key) ?? fetch();
    known.set(key, coming);
    const value = await coming;
    if (!value) known.delete(key);
    return value;
  }

  /** @param {number} number */
  #getTake(number) {
    return this.#remember(this.#takes, number, async () => {
      const answer = await this.#ask({ take: number });
      return answer?.news.take ? readTake(answer.news.take, answer.reel) : null;
    });
  }

  /**
   * @param {Take} take
   * @param {number} from
   * @param {BoardScreen} screen
   */
  #getBlock(take, from, screen) {
    const wish = { take: take.number, from, count: BLOCK, ...screen, preferences };

    if (this.#blocks.size > MOST_BLOCKS) this.#blocks.delete([...this.#blocks.keys()][0]);
    return this.#remember(this.#blocks, JSON.stringify(wish), async () => {
      const answer = await this.#ask(wish);
      if (!answer?.news.frames) return null;
      const { news, reel } = answer;
      /** @type {Scene} */
      let scene = [];
      return Array.from({ length: news.frames.length / 2 }, (_each, i) => ({
        size: news.size,
        scene: (scene = reel.scene(scene, news.frames[2 * i])),
        cue: reel.cue(news.frames[2 * i + 1]),
        scores: reel.atoms[news.sides[2 * i]],
        blocked: reel.remarks(news.sides[2 * i + 1]),
      }));
    });
  }

  /**
   * @param {Take} take
   * @param {number} position
   * @param {BoardScreen} screen
   */
  async #getFrame(take, position, screen) {
    const index = (position - take.fork) % BLOCK;
    const next = position - index + BLOCK;
    const block = this.#getBlock(take, position - index, screen);

    if (index === BLOCK - 2 && next <= take.fork + take.rows.length)
      this.#getBlock(take, next, screen);
    return (await block)?.[index] ?? null;
  }
}

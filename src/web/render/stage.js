// The page's end of a stage: the messages that docs/stage.md lists, over a transport of the page's.

import { Reel, Unpacker } from "./reel.js";
import { shelf } from "./shelf.js";

/** @typedef {{type: string} & Record<string, unknown>} Message */

/**
 * What a view does for its stage.
 * @typedef {object} StageView
 * @property {() => void} opened the stage knows nothing of it yet, so it must ask again
 * @property {() => void} [closed]
 * @property {(news: any, reel: Reel) => void | Promise<void>} hear the next news waits for it
 */

export class Stage {
  /** Whether what a view says is heard. */
  isOpen = false;
  #send;
  #language;
  #unpacker = new Unpacker();
  #reel = new Reel();
  /** @type {Set<StageView>} */
  #views = new Set();
  #queue = Promise.resolve();
  /** Counts openings and closings, so that nothing outlives its socket. */
  #era = 0;

  /**
   * @param {object} transport
   * @param {(message: Message) => void} transport.send may drop what it is given while offline
   * @param {string} transport.language a tag such as "de"
   */
  constructor({ send, language }) {
    this.#send = send;
    this.#language = language;
  }

  /** Call whenever a socket has opened, after sending `hello` on it if there is a seat. */
  opened() {
    this.#open(shelf.list());
  }

  /** @param {Promise<string>} pictures */
  async #open(pictures) {
    const era = ++this.#era;
    const have = await pictures;
    if (era !== this.#era) return;
    this.isOpen = true;
    this.say("open", { language: this.#language, have });
    for (const view of this.#views) view.opened();
  }

  /** Call when the socket has gone: the views stay on show, and take no input. */
  closed() {
    this.#era++;
    this.isOpen = false;
    for (const view of this.#views) view.closed?.();
  }

  /**
   * Call with every binary message from the socket. Those of text are the table's.
   * @param {ArrayBuffer} packed
   */
  receive(packed) {
    this.#queue = this.#queue.then(() => this.#hear(packed)).catch(reportError);
  }

  /** @param {ArrayBuffer} packed */
  async #hear(packed) {
    const news = await this.#unpacker.read(packed);
    if (news.reset) this.#reel = new Reel(this.#makeStore());
    this.#reel.extend(news.atoms);
    for (const view of this.#views) await view.hear(news, this.#reel);
  }

  /** A picture that has gone from the shelf has everything sent anew. */
  #makeStore() {
    const era = this.#era;
    /** @param {string} name */
    const get = (name) =>
      shelf.get(name).catch((error) => {
        if (era === this.#era) this.#open(Promise.resolve(""));
        throw error;
      });
    return { get, put: shelf.put.bind(shelf) };
  }

  /**
   * @param {string} verb
   * @param {Record<string, unknown>} [fields]
   */
  say(verb, fields = {}) {
    if (this.isOpen) this.#send({ type: "stage", do: verb, ...fields });
  }

  /**
   * @param {StageView} view
   * @param {AbortSignal} signal
   */
  attach(view, signal) {
    this.#views.add(view);
    signal.addEventListener("abort", () => this.#views.delete(view));
  }
}

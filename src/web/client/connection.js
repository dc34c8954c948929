// The socket to a table. It comes back by itself, and notices when it has died without a word.

import { Stage } from "../render/stage.js";
import { Refusal, asRefusal, offline } from "./request.js";

/** @import { Answer, Incoming, Outgoing, State } from "./protocol.js" */

/**
 * @typedef {object} Guest
 * @property {string} token
 * @property {(message: Incoming) => void} hear every message that is not the stage's or an answer
 * @property {(online: boolean) => void} setOnline
 * @property {() => void} lose the token holds nothing, so the connection has ended
 */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
/** A browser cannot see pings, so after so long a silence the page sends its own. */
const QUIET_MS = 15_000;
/** How long an answer may take, and then the answer to a ping. */
const PATIENCE_MS = 4000;
const MOST_PATIENCE_MS = 60_000;
const OPENING_MS = 15_000;

/** A server that has restarted may be a newer one, which no longer has this version's scripts. */
async function reloadIfOutdated() {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  if (answer?.status === 404) location.reload();
}

export class Connection {
  stage = new Stage({
    send: (message) => this.#send(message),
    language: document.documentElement.lang,
  });
  #guest;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {resolve: (answer: never) => void, reject: (refusal: Refusal) => void}>} */
  #asked = new Map();
  /** An id must be new for its seat throughout the game, whatever tab it came from. */
  #prefix = `p${Math.random().toString(36).slice(2)}-`;
  #count = 0;
  /** The last on this socket. @type {State | null} */
  #state = null;
  #chat = 0;
  #failures = 0;
  /** It grows while pings are missed, as on a slow link they may wait behind a board's pictures. */
  #patience = PATIENCE_MS;
  #ended = false;
  /** The one timer: for the next try, the next ping, or giving the socket up. */
  #timer = 0;
  #quiet = false;

  /**
   * @param {Guest | null} guest null for a stage with no table
   * @param {AbortSignal} signal ends it
   */
  constructor(guest, signal) {
    this.#guest = guest;
    const wake = () => this.#wake();
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
    // An open socket would keep the page from the browser's cache, and its seat present.
    addEventListener("pagehide", () => this.#drop(), { signal });
    signal.addEventListener("abort", () => this.#end());
    this.#open();
  }

  /**
   * Throws a Refusal if the table refuses it or cannot be reached.
   * @template T
   * @param {Outgoing} message
   * @returns {Promise<T>} its `ack`
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      const id = this.#prefix + this.#count++;
      if (this.#send({ ...message, id })) this.#asked.set(id, { resolve, reject });
      else reject(offline());
    });
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #plan(delay, action) {
    clearTimeout(this.#timer);
    this.#quiet = false;
    this.#timer = setTimeout(action, delay);
  }

  #open() {
    const url = new URL("stage", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    this.#state = null;
    this.#plan(OPENING_MS, () => this.#retry());
    socket.onclose = () => this.#retry();
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onopen = () => {
      const language = document.documentElement.lang;
      if (this.#guest)
        this.#send({ type: "hello", token: this.#guest.token, language, chat: this.#chat });
      this.stage.opened();
      if (this.#failures > 0) reloadIfOutdated();
    };
  }

  /** @param {Outgoing} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (this.#quiet) this.#plan(PATIENCE_MS, () => this.#ping());
    return true;
  }

  /** Any message will do as its answer. */
  #ping() {
    this.#plan(this.#patience, () => {
      this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE_MS);
      this.#retry();
    });
    this.ask({ type: "ping" }).then(() => (this.#patience = PATIENCE_MS), asRefusal);
  }

  /** @param {ArrayBuffer | string} data */
  #receive(data) {
    this.#plan(QUIET_MS, () => this.#ping());
    this.#quiet = true;
    if (typeof data === "string") this.#hear(JSON.parse(data));
    else this.stage.receive(data);
  }

  /** @param {Incoming} message */
  #hear(message) {
    if (message.type === "ack" || message.type === "error") return this.#answer(message);
    if (message.type === "chat") {
      if (message.n <= this.#chat) return;
      this.#chat = message.n;
    } else if (message.type === "state") {
      // Something was missed, and a new socket starts with all of it.
      if (this.#state && (message.since ?? 0) > this.#state.seq) return this.#retry();
      if (!this.#state) this.#guest?.setOnline(true);
      // The stage leaves out what has not changed.
      message.lobby ??= /** @type {State} */ (this.#state).lobby;
      message.you ??= /** @type {State} */ (this.#state).you;
      this.#state = message;
      this.#failures = 0;
    }
    this.#guest?.hear(message);
  }

  /** @param {Answer} answer */
  #answer(answer) {
    const asked = this.#asked.get(answer.id ?? "");
    this.#asked.delete(answer.id ?? "");
    if (answer.type === "ack") asked?.resolve(/** @type {never} */ (answer));
    else asked?.reject(new Refusal(answer.error, answer.message));
    if (answer.error === "BAD_TOKEN" && this.#guest) {
      this.#end();
      this.#guest.lose();
    }
  }

  /** After sleep or a change of network, a socket that seems open may be dead. */
  #wake() {
    if (this.#ended) return;
    if (!this.#socket) this.#open();
    else if (this.#quiet) this.#ping();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#quiet = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    for (const { reject } of this.#asked.values()) reject(offline());
    this.#asked.clear();
    this.stage.closed();
  }

  /** The waits are uneven, so that a restarted server does not meet everybody at once. */
  #retry() {
    const longest = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#drop();
    this.#plan(longest * (0.5 + Math.random() / 2), () => this.#open());
    this.#guest?.setOnline(false);
  }

  #end() {
    this.#ended = true;
    this.#drop();
  }
}

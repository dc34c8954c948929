// Pictures kept in the browser between visits, by the digest of their content. Without storage, as
// in some private windows, they are simply sent again.

const MOST_PICTURES = 1200;
const KEPT_PICTURES = 800;
const PATIENCE_MS = 400;
const WRITE_AFTER_MS = 500;
const STORE = "pictures";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open("roundhouse-pictures");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE).createIndex("at", "at");
  return answerTo(request);
}

class Shelf {
  #database = openDatabase().catch(() => null);
  /** @type {Map<string, string>} */
  #unwritten = new Map();

  /** @param {IDBTransactionMode} mode */
  async #open(mode) {
    const database = await this.#database;
    if (!database) throw new Error("There is no storage");
    return database.transaction(STORE, mode).objectStore(STORE);
  }

  async #listAndTrim() {
    const store = await this.#open("readwrite");
    const names = await answerTo(store.index("at").getAllKeys());
    if (names.length > MOST_PICTURES)
      for (const name of names.splice(0, names.length - KEPT_PICTURES)) store.delete(name);
    return [...new Set([...names, ...this.#unwritten.keys()])].join("");
  }

  /** @returns {Promise<string>} the names of all that it has, one after the other */
  list() {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, ""));
    return Promise.race([this.#listAndTrim().catch(() => ""), late]);
  }

  /**
   * Fails if it has gone since it was listed.
   * @param {string} name
   * @returns {Promise<string>}
   */
  async get(name) {
    const waiting = this.#unwritten.get(name);
    return waiting ?? (await answerTo((await this.#open("readonly")).get(name))).svg;
  }

  /**
   * @param {string} name
   * @param {string} svg
   */
  put(name, svg) {
    if (this.#unwritten.size === 0) setTimeout(() => this.#write(), WRITE_AFTER_MS);
    this.#unwritten.set(name, svg);
  }

  async #write() {
    const store = await this.#open("readwrite").catch(() => null);
    for (const [name, svg] of this.#unwritten) store?.put({ svg, at: Date.now() }, name);
    this.#unwritten.clear();
  }
}

export const shelf = new Shelf();

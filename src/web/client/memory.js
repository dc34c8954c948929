// What the browser keeps: a name, the seats that it holds, and which of them is this tab's.

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} token
 * @property {string | null} [account] the name of the one that its game counts for
 * @property {boolean} [alone] made for one player, so it needs no lobby
 */

const MOST_SEATS = 50;

/** All that is kept if the browser forbids storage or has no room. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Servers under two prefixes of one site keep apart.
 * @param {string} key
 */
const fullKey = (key) => `roundhouse ${location.pathname} ${key}`;

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {"localStorage" | "sessionStorage"} [store]
 * @returns {T}
 */
export function recall(key, fallback, store = "localStorage") {
  try {
    return (
      JSON.parse(unsaved.get(key) ?? window[store].getItem(fullKey(key)) ?? "null") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function keep(key, value, store = "localStorage") {
  try {
    window[store].setItem(fullKey(key), JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** The latest first. */
export const heldSeats = () => recall("seats", /** @type {Seat[]} */ ([]));

/** @param {string} code */
export const tabSeat = (code) =>
  recall(`seat ${code}`, /** @type {Seat | null} */ (null), "sessionStorage");

/** @param {Seat} seat which becomes this tab's at its table */
export function holdSeat(seat) {
  const others = heldSeats().filter((other) => other.token !== seat.token);
  keep("seats", [seat, ...others].slice(0, MOST_SEATS));
  keep(`seat ${seat.code}`, seat, "sessionStorage");
}

/** @param {Seat} seat */
export function forgetSeat(seat) {
  keep(
    "seats",
    heldSeats().filter((other) => other.token !== seat.token),
  );
  if (tabSeat(seat.code)?.token === seat.token) keep(`seat ${seat.code}`, null, "sessionStorage");
}

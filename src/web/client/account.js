// The account that this browser is signed in to, if any.

import { keep, recall } from "./memory.js";
import { asRefusal, request } from "./request.js";

/** @typedef {{username: string, access_token: string, refresh_token: string}} Login */

const MOST_COUNTED = 200;
/** The statuses of a log that is at fault, or too large. */
const FOR_GOOD = [400, 413];

const login = () => recall("login", /** @type {Login | null} */ (null));

export const accountName = () => login()?.username ?? null;

export const signOut = () => keep("login", null);

/**
 * @param {"login" | "register"} way
 * @param {string} username
 * @param {string} password
 */
export async function signIn(way, username, password) {
  keep("login", await request(`api/auth/${way}`, { body: { username, password } }));
  if (!recall("name", "")) keep("name", accountName());
}

/**
 * As request(), for the account. If its tokens have ended, the browser is signed out.
 * @template T
 * @param {string} path
 * @param {{body?: object, method?: string}} [details]
 * @returns {Promise<T>}
 */
export async function askAccount(path, details = {}) {
  const tokens = login();
  try {
    return await request(path, { ...details, bearer: tokens?.access_token });
  } catch (error) {
    if (!tokens || asRefusal(error).code !== "BAD_TOKEN") throw error;
  }
  const isCurrent = () => login()?.refresh_token === tokens.refresh_token;
  /** @type {{access_token: string}} */
  const { access_token } = await request("api/auth/refresh", {
    body: { refresh_token: tokens.refresh_token },
  }).catch((error) => {
    if (asRefusal(error).code === "BAD_TOKEN" && isCurrent()) signOut();
    throw error;
  });
  if (isCurrent()) keep("login", { ...tokens, access_token });
  return request(path, { ...details, bearer: access_token });
}

/** Endings that are on their way to the account. @type {Set<string>} */
const counting = new Set();

/**
 * Adds a finished game, once, to the account under which its seat was taken. If that fails for now,
 * the start page tries again.
 * @param {import("./memory.js").Seat} held
 * @param {number | null} seat
 * @param {number} seq at its end
 */
export async function countGame({ code, token, account }, seat, seq) {
  const ending = `${code} ${seq}`;
  const counted = () => recall("counted", /** @type {string[]} */ ([]));
  if (seat === null || !account || account !== accountName()) return;
  if (counting.has(ending) || counted().includes(ending)) return;
  counting.add(ending);
  try {
    const log = await request(`api/tables/${code}/log`, { bearer: token, asText: true });
    await askAccount("api/sync/table", { body: { log, seat } });
  } catch (error) {
    if (!FOR_GOOD.includes(asRefusal(error).status)) return;
  } finally {
    counting.delete(ending);
  }
  keep("counted", [ending, ...counted()].slice(0, MOST_COUNTED));
}

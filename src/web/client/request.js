// The server's HTTP side. Every path is relative to the page.

import { _ } from "../words/words.js";

const PATIENCE_MS = 20_000;

/** Why something was not done, in words for the player. */
export class Refusal extends Error {
  /**
   * @param {string} code the server's, or OFFLINE
   * @param {string} message
   * @param {number} [status] of HTTP
   */
  constructor(code, message, status = 0) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export const offline = () =>
  new Refusal("OFFLINE", _("The server cannot be reached. Check your connection."));

/**
 * Throws a Refusal unless the server agrees.
 * @template T
 * @param {string} path
 * @param {object} [details]
 * @param {object} [details.body] makes it a POST
 * @param {string} [details.bearer]
 * @param {string} [details.method]
 * @param {boolean} [details.asText] the answer is a file, and not JSON
 * @returns {Promise<T>}
 */
export async function request(path, details = {}) {
  const { body, bearer, method = body ? "POST" : "GET", asText } = details;
  const headers = new Headers();
  if (bearer) headers.set("Authorization", `Bearer ${bearer}`);
  if (body) headers.set("Content-Type", "application/json");
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(
    () => null,
  );
  const answer = await (asText && response?.ok ? response.text() : response?.json())?.catch(
    () => null,
  );
  if (response?.ok && answer) return answer;
  // A proxy answers in its own way for a server that is down.
  throw answer?.error ? new Refusal(answer.error, answer.message, response?.status) : offline();
}

/**
 * Lets a fault of the page's own go on to the console.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

// The page's own strings, from the gettext catalogues. xgettext finds these functions by name, so
// give them literals. They fill in %s, %d, %1$s and %% as printf does.

/**
 * What rh_web_words() writes. A key is a message, after any context and U+0004.
 * @typedef {object} Words
 * @property {Record<string, string>} messages
 * @property {Record<string, {forms: string[], picks: string}>} plurals
 *   `picks` has a digit for each count under 200: the index of its form.
 */

/** @type {Words} */
const words = JSON.parse(
  document.getElementById("words")?.textContent ?? '{"messages":{},"plurals":{}}',
);

/**
 * @param {string} text
 * @param {(string | number)[]} values
 */
function fill(text, values) {
  let next = 0;
  if (values.length === 0) return text;
  return text.replace(/%(?:(\d+)\$)?[sd]|%%/g, (directive, position) =>
    directive === "%%" ? "%" : String(values[position ? position - 1 : next++]),
  );
}

/**
 * @param {string} message
 * @param {...(string | number)} values
 */
export function _(message, ...values) {
  return fill(words.messages[message] ?? message, values);
}

/**
 * @param {string} context
 * @param {string} message
 * @param {...(string | number)} values
 */
export function C_(context, message, ...values) {
  return fill(words.messages[`${context}\u0004${message}`] ?? message, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {...(string | number)} values The count alone, if there are none.
 */
export function ngettext(one, many, count, ...values) {
  const plural = words.plurals[one];
  const size = Math.abs(count);
  // Past 100, every language's rule repeats with the last two digits.
  const form = plural?.forms[Number(plural.picks[size < 200 ? size : 100 + (size % 100)])];
  return fill(form ?? (size === 1 ? one : many), values.length > 0 ? values : [count]);
}

// A controller's key bindings, which are written as the window's toolkit writes them.

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ".": "period",
  ",": "comma",
  " ": "space",
  "-": "minus",
  "+": "plus",
  Enter: "Return",
};

/** After the game's own. @type {[string, string][]} */
const COMMON_KEYS = [
  ["<Control>z|u", "win.undo"],
  ["<Control><Shift>z|<Control>y", "win.redo"],
  ["h", "hint"],
  ["Escape", "cancel"],
];

/**
 * @param {KeyboardEvent} event
 * @param {[keys: string, command: string][]} bindings
 */
export function findCommand(event, bindings) {
  const letter = /^[a-z]$/i.test(event.key);
  const name = [
    event.ctrlKey || event.metaKey ? "<Control>" : "",
    event.altKey ? "<Alt>" : "",
    // Some keyboards need Shift for the digits.
    event.shiftKey && letter ? "<Shift>" : "",
    letter ? event.key.toLowerCase() : (KEY_NAMES[event.key] ?? event.key.replace("Arrow", "")),
  ].join("");

  return [...bindings, ...COMMON_KEYS].find(([keys]) => keys.split("|").includes(name))?.[1];
}

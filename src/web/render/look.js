// How the visitor wants things to look.

const DARK = matchMedia("(prefers-color-scheme: dark)");
const CONTRAST = matchMedia("(prefers-contrast: more)");
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** The page's own choice, in `<html data-theme>`, outranks the system's. */
export function readLook() {
  const { theme } = document.documentElement.dataset;
  return {
    dark: theme ? theme === "dark" : DARK.matches,
    contrast: CONTRAST.matches,
    still: STILL.matches,
  };
}

/**
 * Calls back when the look or an element's size changes, and once that is first laid out.
 * @param {Element} element
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchLook(element, changed, signal) {
  const sizes = new ResizeObserver(changed);
  const themes = new MutationObserver(changed);

  for (const query of [DARK, CONTRAST, STILL])
    query.addEventListener("change", changed, { signal });
  sizes.observe(element);
  themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    themes.disconnect();
  });
}

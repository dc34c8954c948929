import js from "@eslint/js";
import globals from "globals";

/** These read a string as markup. */
const UNSAFE = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**", "tests/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/web/**"],
    rules: { "no-restricted-properties": ["error", ...UNSAFE.map((property) => ({ property }))] },
  },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.node } },
];

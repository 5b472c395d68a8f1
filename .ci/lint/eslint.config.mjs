import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["drivers/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["assets/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Browser tests run in Node, and hand functions to the page.
  { files: ["site/browsertest/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

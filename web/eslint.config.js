// Covers the page and the companion. `npm run lint` runs it from the repository's root, where these paths start.
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

export default [
  { ignores: ["web/src/api/schema.d.ts"] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { files: ["web/src/**/*.{ts,svelte}", "web/public/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/*.{js,ts}", "web/scripts/*.js", "src/pidesk/companion/**/*.js", "src/pidesk/hosts/dsh/plugin/*.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "out/", ".dev/dotnet/", "**/node_modules/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.node },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["impl/site/**", "impl/games/*/viewer/**", "proptests/browser/**"], languageOptions: { globals: globals.browser } },
];

// Run from the repository's root, as tests/lint does.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {files: ["resources/web/*.js"], languageOptions: {sourceType: "script", globals: globals.browser}},
    {files: ["**/*.cjs"], languageOptions: {globals: globals.node}},
    // What a test evaluates runs in the page.
    {files: ["tests/web/*.js"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];

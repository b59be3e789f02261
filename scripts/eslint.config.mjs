// Scripts use nothing that the oldest browsers lack. Those are the `browserslist` of package.json.

import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const require = createRequire(import.meta.url);
const { api } = require("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios" };
const oldest = require("../package.json").browserslist.map((query) => query.split(" >= "));

function isTooNew(feature) {
  return oldest.some(([browser, version]) => {
    const releases = [feature.__compat.support[MDN_NAMES[browser] ?? browser]].flat();
    const plain = releases.filter(({ flags, prefix, alternative_name }) => !(flags || prefix || alternative_name));
    return !plain.some(({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")) <= version);
  });
}

// The compat plugin passes over static methods, such as AbortSignal.any, and those of elements.
const newMembers = Object.entries(api).flatMap(([object, members]) =>
  Object.keys(members)
    .filter((name) => name.endsWith("_static") || (/^(HTML)?Element$/.test(object) && name !== "__compat"))
    .filter((name) => isTooNew(members[name]))
    .map((name) => (name.endsWith("_static") ? { object, property: name.replace("_static", "") } : { property: name })),
);

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    // Report a newer method on any object, as the types of most are unknown.
    settings: { "es-x": { aggressive: true } },
    rules: {
      "no-restricted-properties": ["error", ...new Map(newMembers.map((one) => [JSON.stringify(one), one])).values()],
      // The two parts of ES2022 that came only with Safari 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // Arrays have always had methods of these names.
      ...Object.fromEntries(
        ["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"].map((name) => [
          `es-x/no-iterator-prototype-${name}`,
          ["error", { aggressive: false }],
        ]),
      ),
    },
  },
  // The offline app asks for more than the pages do, and its support.js tells a browser that lacks it.
  { files: ["**/offline/static/*.js"], settings: { polyfills: ["DecompressionStream"] } },
  { files: ["**/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];

// Styles use nothing that the oldest browsers lack. Those are the `browserslist` of package.json.

import stylelint from "stylelint";

// A browser that lacks one of these loses nothing by skipping it.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.color-scheme.only_light",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

// Safari has `@media not (…)` and `or` from 16.4. The plugin does not look for them.
const ruleName = "local/no-media-conditions";
const noMediaConditions = stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkAtRules("media", (node) => {
    if (!/\b(not|or)\s*\(/.test(node.params)) return;
    stylelint.utils.report({ ruleName, result, node, message: 'Write "not all and (…)", or a comma for "or"' });
  });
});

export default {
  plugins: ["stylelint-browser-compat", noMediaConditions],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true, prefix: true } }],
    [ruleName]: true,
    // Nor for these, which came with Safari 16.5 to 17.6.
    "declaration-property-value-disallowed-list": { content: [/["')]\s*\/\s*["']/], "/^(place|align)-/": [/safe/] },
    "max-nesting-depth": 0,
  },
};

// A table or a picture that has been deleted. Going back passes over it, to the page before.

import "./base.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (visit?.type === "back_forward") history.back();

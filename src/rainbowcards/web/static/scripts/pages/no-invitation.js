// What a far visitor without an invitation sees.

import "./base.js";
import "../lib/join-by-code.js";

// The page of games that were put away.

import "./base.js";
import "../lib/put-away.js";

// The page of games that were put away.

import "../lib/put-away.js";

// The page on which the computer gives a tablet its players back.

import "./base.js";
import "../lib/messages.js";

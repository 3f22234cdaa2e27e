// The tournament page. Its parts each watch the one state in state.js.

import { $, on } from "./dom.js";
import "./draw.js";
import "./buttons.js";
import "./heading.js";
import "./menus.js";
import "./opening.js";
import { tell } from "./problems.js";
import { resume } from "./remember.js";
import "./settings.js";
import "./tiebreak-list.js";

// The tabs' own scripts.
import "./standings.js";
import "./reading.js";
import "./tables.js";

import "./crosstable.js";
import "./whatif.js";

on("click", "#news button", () => tell(null));

$("start").setAttribute("aria-busy", true);
await resume();
$("start").setAttribute("aria-busy", false);

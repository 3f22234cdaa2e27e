// The tournament page. Its parts each watch the one state in state.js.

import { $ } from "./dom.js";
import "./draw.js";
import "./buttons.js";
import "./disk.js";
import "./heading.js";
import "./history.js";
import { memory } from "./host.js";
import "./menus.js";
import { open } from "./opening.js";
import "./pasting.js";
import "./projector.js";
import { showRecent } from "./recent.js";
import { resume } from "./remember.js";
import "./sections.js";
import "./settings.js";
import "./tiebreak-list.js";

// The tabs' own scripts.
import "./standings.js";
import "./rounds.js";
import "./editor.js";
import "./reading.js";
import "./giving.js";
import "./prizes.js";
import "./series.js";
import "./tables.js";
import "./crosstable.js";
import "./whatif.js";

$("start").setAttribute("aria-busy", true);
await resume();
await showRecent();
$("start").setAttribute("aria-busy", false);
if (memory.opening) open(memory.opening);

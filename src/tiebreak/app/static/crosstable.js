// The crosstable is one tab stop, however large: the arrow keys move from cell to cell, and Enter selects.

import { choose } from "./decisions.js";
import { $, all, on } from "./dom.js";

const CELLS = "#crosstable tbody :is(td, th)";
const PAGE = 10; // rows
let last; // { id, column } of the cell that was last in use

function setTabStop(cell) {
  $("crosstable").querySelector("tbody [tabindex='0']")?.setAttribute("tabindex", -1);
  cell.tabIndex = 0;
}

function moveTo(cell, options) {
  last = { id: cell.parentElement.dataset.id, column: cell.cellIndex };
  setTabStop(cell);
  cell.focus(options);
}

function select(cell) {
  const { round } = $("crosstable").tHead.rows[0].cells[cell.cellIndex].dataset;
  const about = cell.cellIndex === 0 ? "place" : "player";
  moveTo(cell);
  choose(round ? "game" : about, cell.parentElement.dataset.id, round);
}

/** The cell that a key leads to, passing over the rows that a search has hidden. */
function cellAfter(cell, { key, ctrlKey }) {
  const { cells } = cell.parentElement;
  const across = { ArrowLeft: cell.cellIndex - 1, ArrowRight: cell.cellIndex + 1, Home: 0, End: cells.length - 1 }[key];
  if (across !== undefined && !ctrlKey) return cells[across] ?? cell;
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE, PageDown: PAGE, Home: -Infinity, End: Infinity }[key];
  if (down === undefined) return undefined;
  const rows = all("tbody tr:not([hidden])", $("crosstable"));
  return rows[Math.min(Math.max(rows.indexOf(cell.parentElement) + down, 0), rows.length - 1)].cells[cell.cellIndex];
}

on("click", CELLS, select);
on("keydown", CELLS, (cell, event) => {
  if (event.altKey || event.metaKey) return;
  const next = cellAfter(cell, event);
  const selects = event.key === "Enter" || event.key === " ";
  if (next || selects) event.preventDefault();
  if (next) moveTo(next);
  if (selects) select(cell);
});

/** The tab stop follows its player to their new row, and never stays in a hidden one. */
function placeTabStop() {
  const shown = "#crosstable tbody tr:not([hidden])";
  const row = (last && document.querySelector(`${shown}[data-id="${CSS.escape(last.id)}"]`)) ?? document.querySelector(shown);
  const cell = row?.cells[last?.column ?? 0] ?? row?.cells[0];
  if (!cell) return;
  // A redraw that removed the focused cell has left the focus on the view.
  if (last && document.activeElement === $("view")) moveTo(cell, { preventScroll: true });
  else setTabStop(cell);
}

// After the search has hidden its rows, whichever script was loaded first.
document.addEventListener("tiebreak:drawn", () => queueMicrotask(placeTabStop));
on("input", "#search", () => setTimeout(placeTabStop));

// Edits the event's text in place. Python turns the file into text; an edit becomes the event's file.

import { $, all, on } from "./dom.js";
import { apply } from "./fields.js";
import { ask, change, put, state, watch } from "./state.js";

const PAUSE = 500; // milliseconds without a key, after which the text is read again
const BREAK = 60000; // milliseconds without a key, after which typing is a new step for Undo
// With this mark the text is UTF-8 whatever the encoding is set to, which a list of players may still need.
const BYTE_ORDER_MARK = "\ufeff";
const [editor, box, lines] = [$("editor"), $("editor-text"), $("editor-lines")];

let shown = {}; // { id, file, encoding } of the text in the box
let guessed; // the code page that its file was taken to be in, if the file does not say
let loading = Promise.resolve();
let marked = [];
let typing; // the timer, while there is text that is not yet the event's file
let lastEdit = 0; // its time; 0 where the next edit starts a step

function drawLines() {
  const count = box.value.split("\n").length;
  const numbers = (from, to) => Array.from({ length: Math.max(to - from, 0) }, (_, at) => `${from + at}\n`).join("");
  const parts = [];
  let next = 1;
  for (const line of marked.filter((each) => each <= count)) {
    parts.push(numbers(next, line), Object.assign(document.createElement("mark"), { textContent: line }));
    next = line + 1;
  }
  lines.replaceChildren(...parts, `${numbers(next, count + 1)}\n\n`);
  lines.scrollTop = box.scrollTop;
}

function scrollToLine(line) {
  const height = parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTop = (line - 0.5) * height - box.clientHeight / 2;
  lines.scrollTop = box.scrollTop;
}

async function load(wanted) {
  const answer = await ask("/view/text").catch((error) => ({ why: error.message }));
  if (shown !== wanted) return;
  if (answer.why) shown = { id: wanted.id }; // so that it is tried again
  $("editor-why").hidden = !answer.why;
  $("editor-why").textContent = answer.why ?? "";
  $("editor-body").hidden = Boolean(answer.why);
  guessed = answer.guessed;
  box.value = answer.text ?? "";
  box.readOnly = false;
  drawLines();
}

/** Makes the editor show the state. Resolves once it does. */
function follow() {
  const { id, event } = state;
  if (id !== shown.id) {
    clearTimeout(typing);
    [typing, shown, marked, editor.hidden, box.value] = [undefined, { id }, [], true, ""];
  }
  if (editor.hidden || !event || typing || (event.file === shown.file && event.encoding === shown.encoding)) return loading;
  shown = { id, file: event.file, encoding: event.encoding };
  lastEdit = 0;
  box.readOnly = true; // or what is typed before the text comes would be lost
  return (loading = load(shown));
}

/** Text in a guessed code page stays in it where it can, so that the guess can still be corrected. */
function contentOf(text) {
  if (guessed === "cp1252") {
    const letters = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    const bytes = Array.from(text, (letter) => letters.indexOf(letter));
    if (!bytes.includes(-1)) return Uint8Array.from(bytes);
  }
  return BYTE_ORDER_MARK + text;
}

function keepText() {
  if (!typing) return;
  clearTimeout(typing);
  typing = undefined;
  const isPartOfTheLast = Date.now() - lastEdit < BREAK;
  lastEdit = Date.now();
  shown.file = new File([contentOf(box.value)], state.event.file.name);
  change(({ event }) => put(event, "file", shown.file), { isPartOfTheLast });
}

async function open(line) {
  editor.hidden = false;
  await follow();
  if (line) scrollToLine(line);
}

/** The lines that the messages on the page point to. */
const linesInDoubt = () => all("#error:not([hidden]) [data-line], #view [data-line]").map(({ dataset }) => Number(dataset.line));

function mark() {
  marked = [...new Set(linesInDoubt())].sort((one, other) => one - other);
  if (!editor.hidden) drawLines();
  // A line that stops the whole file from being read is shown at once.
  const fault = document.querySelector("#event .alert:not([hidden]) [data-line]");
  if (fault && document.activeElement !== box) open(Number(fault.dataset.line));
}

watch(follow);
document.addEventListener("tiebreak:drawn", mark);
document.addEventListener("tiebreak:refused", mark);

box.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(apply, PAUSE, box);
  drawLines();
});
box.addEventListener("change", keepText);
box.addEventListener("focus", () => (lastEdit = 0));
box.addEventListener("scroll", () => (lines.scrollTop = box.scrollTop));

on("click", "button[data-line], button[data-edit]", async ({ dataset }) => {
  const line = Number(dataset.line ?? marked[0] ?? 1);
  $("why").close();
  await open();
  editor.scrollIntoView({ block: "nearest" });
  if ($("editor-body").hidden) return $("close-editor").focus({ preventScroll: true });
  const start = box.value.split("\n", line - 1).reduce((length, each) => length + each.length + 1, 0);
  box.setSelectionRange(start, start);
  box.focus({ preventScroll: true });
  scrollToLine(line);
});
on("click", "#close-editor", () => {
  editor.hidden = true;
  ($("edit-text") ?? $("view")).focus();
});

// The form of the prize fund. Python turns it into the TOML that the event keeps, and that back into the form.
// What is typed but is no fund yet, such as a mistake, is kept in state.asked.fund beside the fund it started from.
// So is what Python has not answered yet, marked `isWaiting`, as the page may be left before it does.

import { $, all, clickOver, fill, on } from "./dom.js";
import { download } from "./download.js";
import { takeFiles } from "./fields.js";
import { stemOf } from "./names.js";
import { report } from "./problems.js";
import { replace } from "./replacing.js";
import { change, post, setField, state, watch } from "./state.js";

const form = $("fund-form");
let shown = {}; // the event and the fund that the form stands for
let queue = Promise.resolve();

const asFile = (text) => new File([text], "fund.toml");
const typedForm = () => JSON.stringify(Object.fromEntries(new FormData(form.closest("form"))));
const keptText = async () => (await state.event.fund?.text()) ?? "";
const answerTo = async (pairs) => (await post("/view/fund", pairs)).json();

/** One task at a time, so that no answer overtakes another. */
function inTurn(task) {
  queue = queue.then(async () => {
    if (!state.event) return;
    form.setAttribute("aria-busy", true);
    await task().catch(report);
    form.setAttribute("aria-busy", false);
  });
  return queue;
}

function mark({ mistakes, remarks = {} }) {
  for (const [name, text] of Object.entries(remarks)) $(`fund-${name}`)?.replaceChildren(text);
  for (const slot of all(".error", $("fund"))) {
    const name = slot.id.slice("fund-".length, -"-mistake".length);
    slot.textContent = mistakes[name] ?? "";
    $(`fund-${name}`)?.setAttribute("aria-invalid", name in mistakes);
    if (name in mistakes) slot.closest("details").open = true;
  }
}

async function showFund() {
  const [id, text] = [state.id, await keptText()];
  if (shown.id === id && shown.text === text) return;
  const draft = state.asked.fund?.from === text ? state.asked.fund : {};
  const answer = await answerTo([draft.typed ? ["typed", draft.typed] : ["fund", state.event.fund]]);
  fill(form, answer.html);
  $("fund-text").value = draft.text ?? (draft.typed ? text : answer.text);
  mark(answer);
  if (draft.text) mark(await answerTo([["fund", asFile(draft.text)]]));
  shown = { id, text };
  if (draft.isWaiting) await (draft.typed ? applyForm() : applyText(draft.text));
}

/** Keeps the fund of an answer that has no mistake, and the draft either way. `apply` is `change` or `replace`. */
async function keep(answer, draft, apply) {
  const isSound = Object.keys(answer.mistakes).length === 0;
  const text = isSound ? answer.text : await keptText();
  await clickOver();
  if (shown.id !== state.id) return;
  if (isSound) $("fund-text").value = text;
  shown.text = text;
  mark(answer);
  apply(({ event, asked }) => {
    if (isSound) setField(event, "fund", text && asFile(text));
    asked.fund = { ...draft, from: text };
  });
}

async function applyForm(action) {
  const answer = await answerTo([["typed", typedForm()], ...(action ? [[action.name, action.value]] : [])]);
  if (action) {
    fill(form, answer.html);
    const rows = all(".category", form);
    const row = { add: rows.at(-1), earlier: rows[action.value - 1] }[action.name];
    (row?.querySelector("[name$=-prizes]") ?? form.querySelector("[name=add]")).focus();
  }
  await keep(answer, { typed: JSON.stringify(answer.typed) }, action?.name === "remove" ? replace : change);
}

async function applyFile(file, apply) {
  const answer = await answerTo([["fund", file?.size ? file : ""]]);
  $("fund-text").value = answer.text;
  if (answer.html) fill(form, answer.html);
  await keep(answer, answer.html ? {} : { text: answer.text }, apply);
}

const applyText = (text) => applyFile(text.trim() && asFile(text), change);

/** Even with no draft, the change makes printing and saving wait for the task, as they wait for any change. */
function edit(task, draft) {
  inTurn(task);
  change(({ asked }) => {
    if (draft) asked.fund = { ...draft, from: shown.text, isWaiting: true };
  });
}

watch(() => (state.view === "prizes" ? inTurn(showFund) : queue));

on("change", "#fund-form [name]", () => edit(() => applyForm(), { typed: typedForm() }));
on("click", "#fund-form button[name]", ({ name, value }) => edit(() => applyForm({ name, value })));
on("change", "#fund-text", ({ value }) => edit(() => applyText(value), { text: value }));
on("change", "#fund-file", (input) => input.files.length && edit(async () => applyFile((await takeFiles(input))[0], replace)));
on("click", "#fund-download", () => inTurn(async () => download(asFile($("fund-text").value), `${stemOf(state.name)} fund.toml`)));
on("change", "#prize-enquiry", ({ value }) => change(({ asked }) => (asked.prizes = { about: value })));

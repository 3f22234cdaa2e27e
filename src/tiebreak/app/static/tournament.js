// The tournament page. Each view is drawn by the server from the file and the settings.

import { copyOf, keep, kept } from "./keep.js";
import { filterRows } from "./search.js";

const $ = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [settings, question, view] = [$("settings"), $("question"), $("view")];
const SEPARATORS = { withdrawn: ";", playoff: ";", correct: ";", penalty: ";", exclude: ";", column: "\n", means: "\n" }; // of the settings that are lists

let state; // what is kept: { files, settings, tiebreaks, view, question, assumed }
let about; // what the server last said of the event
let pending;

function body(extra = [], without = []) {
  const data = new FormData();
  for (const [name, file] of Object.entries(state.files)) data.append(name, file);
  const fields = Object.entries({ ...state.settings, tiebreaks: state.tiebreaks?.join() });
  for (const [name, value] of fields.filter(([name]) => !without.includes(name))) {
    const parts = name in SEPARATORS ? value.split(SEPARATORS[name]) : [value];
    for (const part of parts.filter((each) => each?.trim())) data.append(name, part.trim());
  }
  for (const [name, value] of extra) if (value) data.append(name, value);
  return data;
}

async function post(path, data, signal) {
  const response = await fetch(path, { method: "POST", body: data, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached. Is tiebreak still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: `The server failed (${response.status}).` }));
  throw Object.assign(new Error(refusal.error), { field: refusal.field });
}

function report(error, slot = $("error")) {
  slot.hidden = !error;
  slot.textContent = error?.message ?? "";
  for (const input of all("[name]", settings)) input.setAttribute("aria-invalid", input.name === error?.field);
  if (error && $("more").querySelector("[aria-invalid=true]")) $("more").open = true;
}

function drawControls() {
  $("name").textContent = about?.name ?? state.files.file.name;
  document.title = `${$("name").textContent} · tiebreak`;
  $("automatic").textContent = about && !state.settings.rules ? `${about.rules} (automatic)` : "Automatic";
  const played = about?.played ?? 0;
  $("rounds").hidden = !played;
  $("round").replaceChildren(
    ...Array.from({ length: played }, (_, at) => new Option(`${at + 1} of ${played}`, at + 1 < played ? at + 1 : "")),
  );
  for (const input of all("[name]", settings)) input.value = state.settings[input.name] ?? "";
  for (const button of all("[data-detach]")) {
    button.hidden = !state.files[button.dataset.detach];
    button.textContent = `Remove ${state.files[button.dataset.detach]?.name}`;
  }
  $("default-list").hidden = !state.tiebreaks;
  drawList();
}

function drawList() {
  const codes = state.tiebreaks ?? about?.tiebreaks ?? [];
  if ($("list").dataset.codes === codes.join()) return; // redrawing would lose the keyboard's place
  $("list").dataset.codes = codes.join();
  $("list").replaceChildren(
    ...codes.map((code, at) => {
      const chip = $("chip").content.firstElementChild.cloneNode(true);
      const [earlier, later, remove] = all("button", chip);
      chip.firstElementChild.textContent = code;
      earlier.setAttribute("aria-label", `Move ${code} earlier`);
      later.setAttribute("aria-label", `Move ${code} later`);
      remove.setAttribute("aria-label", `Remove ${code}`);
      earlier.hidden = at === 0;
      later.hidden = at === codes.length - 1;
      remove.hidden = code === "PTS";
      return chip;
    }),
  );
}

function requestFor(name) {
  if (name === "compare") return body(all(":checked", $("books")).map((box) => ["rules", box.value]), ["rules"]);
  if (name !== "whatif") return body();
  const assumed = Object.entries(state.assumed).map(([game, result]) => ["assume", result && `${game}=${result}`]);
  return body([...Object.entries(state.question), ...assumed]);
}

function drawBoards(html) {
  $("boards").innerHTML = html;
  for (const input of all("input[type=radio]", question)) input.checked = input.value === (state.assumed[input.name] ?? "");
  for (const [name, value] of Object.entries(state.question)) question.elements[name].value = value;
  question.hidden = false;
}

async function draw({ sameBoards = false } = {}) {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  const name = state.view;
  $("start").hidden = $("reopen").hidden = true;
  $("event").hidden = false;
  $("books").hidden = name !== "compare";
  question.hidden = !sameBoards;
  for (const tab of all("[data-view]")) tab.setAttribute("aria-current", tab.dataset.view === name);
  drawControls();
  view.setAttribute("aria-busy", true);
  await keep(state);
  try {
    const ask = async (name) => (await post(`/view/${name}`, requestFor(name), signal)).json();
    if (["compare", "whatif"].includes(name) && !sameBoards) {
      about = (await ask("about").catch(() => ({}))).about ?? about;
      drawControls();
    }
    const answer = await ask(name);
    about = answer.about ?? about;
    view.innerHTML = answer.html;
    if (answer.boards && !sameBoards) drawBoards(answer.boards);
    report(null);
    drawControls();
    filterRows(view, $("search").value);
  } catch (error) {
    if (signal.aborted) return;
    view.replaceChildren();
    report(error);
    $("reopen").hidden = !(name === "whatif" && error.field === "after_round" && about?.played > 1);
  }
  view.setAttribute("aria-busy", false);
}

async function open(file) {
  const most = Number($("start").dataset.mostBytes);
  if (file.size > most) {
    return report(new Error(`${file.name} is larger than the limit of ${most / 1e6} MB.`), $(state ? "error" : "start-error"));
  }
  about = undefined;
  state = { files: { file: await copyOf(file) }, settings: {}, view: "standings", question: {}, assumed: {} };
  $("search").value = $("file").value = "";
  question.reset();
  view.replaceChildren();
  await draw();
  $("name").focus();
}

function change(fields) {
  Object.assign(state.settings, fields);
  if (!("rules" in fields)) state.assumed = {}; // other games may be open now
  if ("event" in fields || "teams" in fields) state.question.player = "";
  draw();
}

function relist(edit) {
  const codes = [...(state.tiebreaks ?? about?.tiebreaks ?? [])];
  edit(codes);
  state.tiebreaks = codes;
  draw();
}

async function explain(fields) {
  try {
    $("reasons").innerHTML = (await (await post("/view/explain", body(fields))).json()).html;
    $("why").showModal();
  } catch (error) {
    report(error);
  }
}

async function download({ format, extension }) {
  $("downloads").open = false;
  try {
    const href = URL.createObjectURL(await (await post("/api/standings", body([["format", format]]))).blob());
    Object.assign(document.createElement("a"), { href, download: `standings.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    report(error);
  }
}

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (!target) return;
    if (type === "submit") event.preventDefault();
    handle(target, event);
  });
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length || event.target.matches?.("[data-attach]")) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});
on("change", "#file", ({ files }) => files.length && open(files[0]));
on("submit", "#paste", (form) => open(new File([form.elements.text.value], "Pasted table")));
on("click", "[data-example]", async ({ dataset: { example } }) => {
  open(new File([await (await fetch(`/examples/${example}`)).blob()], example));
});
on("click", "#close", async () => {
  pending?.abort();
  await keep((state = undefined));
  $("event").hidden = $("start-error").hidden = true;
  $("start").hidden = false;
  $("file").focus();
});
on("click", "#print", () => print());
on("click", "[data-format]", ({ dataset }) => download(dataset));
on("click", "[data-view]", ({ dataset }) => {
  state.view = dataset.view;
  draw();
});
on("input", "#search", ({ value }) => filterRows(view, value));

on("change", "#settings [name]", ({ name, value }) => change({ [name]: value }));
on("click", "[data-step]", ({ dataset }) => {
  const option = $("round").options[$("round").selectedIndex + Number(dataset.step)];
  if (option) change({ after_round: option.value });
});
on("click", "#reopen button", () => change({ after_round: String(about.played - 1) }));
on("change", "[data-attach]", async (input) => {
  if (input.files.length) state.files[input.dataset.attach] = await copyOf(input.files[0]);
  input.value = "";
  draw();
});
on("click", "[data-detach]", ({ dataset }) => {
  delete state.files[dataset.detach];
  draw();
});
on("submit", "#settings", () => {
  const code = $("code").value.trim();
  $("code").value = "";
  if (code) relist((codes) => codes.push(code));
});
on("click", "[data-move]", (button) => {
  const [at, move] = [all("li", $("list")).indexOf(button.parentElement), Number(button.dataset.move)];
  relist((codes) => {
    const taken = codes.splice(at, 1);
    if (move) codes.splice(at + move, 0, ...taken);
  });
  const moved = $("list").children[at + move];
  (moved?.querySelector(`[data-move="${move}"]:not([hidden])`) ?? moved?.querySelector("button:not([hidden])") ?? $("code")).focus();
});
on("click", "#default-list", () => {
  state.tiebreaks = undefined;
  draw();
  $("code").focus();
});
on("change", "#books", () => draw());

on("click", "#view [data-code]", (button) => explain([["player", button.closest("tr").dataset.id], ["code", button.dataset.code]]));
on("change", "#view .pick input", () => {
  const [player, other] = all(".pick :checked", view).map((box) => box.closest("tr").dataset.id);
  if (other) explain([["player", player], ["other", other]]);
});
$("why").addEventListener("close", () => {
  const picked = all(".pick :checked", view);
  if (picked.length > 1) for (const box of picked) box.checked = false;
});

on("submit", "#question", () => {});
on("change", "#question [name]", ({ type, name, value }) => {
  (type === "radio" ? state.assumed : state.question)[name] = value;
  draw({ sameBoards: true });
});

$("start").setAttribute("aria-busy", true);
const earlier = await kept();
if (earlier && !state) { // a file opened in the meantime comes first
  state = earlier;
  draw();
}
$("start").setAttribute("aria-busy", false);

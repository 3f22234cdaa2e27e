// The editor. A form that Python drew becomes an entry, and Python makes the edits.

import { $, all, on } from "./dom.js";
import { open } from "./opening.js";
import { change, post, put, state, watch } from "./state.js";

let shownRound = 1;
let picked = []; // the ids of the names that are selected, in turn

function enter(entry) {
  const round = entry.round ?? state.asked.rounds?.round ?? shownRound;
  change(({ event, asked }) => {
    put(event, "entries", [...(event.entries ?? []), { ...entry, round, section: event.section }]);
    asked.rounds = { ...asked.rounds, round }; // or the last result of a round would move the page on
  });
}

on("submit", "form[data-enters]", (form, { submitter }) => {
  const fields = new FormData(form, submitter);
  const players = form.id === "for-one" ? picked.splice(0) : fields.getAll("players");
  enter({ ...Object.fromEntries(fields), players, scores: fields.getAll("scores"), places: fields.getAll("places") });
  if (form.id !== "game-typing") return;
  form.reset();
  form.querySelector("[name=players]").focus();
});

// A list of names stays in its box until it is taken.
document.addEventListener("tiebreak:entered", ({ detail: entries }) => {
  if (entries.some((entry) => entry.names)) $("late-entries").querySelector("form").reset();
});

function showPicked() {
  const names = all("#waiting .names button");
  picked = picked.filter((id) => names.some(({ value }) => value === id));
  for (const name of names) name.setAttribute("aria-pressed", picked.includes(name.value));
  for (const button of all("#for-one button")) button.disabled = "several" in button.dataset ? picked.length < 2 : picked.length !== 1;
}

on("click", "#waiting .names button", (name) => {
  const { seats, round } = $("waiting").dataset;
  picked = picked.includes(name.value) ? picked.filter((id) => id !== name.value) : [...picked, name.value];
  if (picked.length && picked.length === Number(seats)) {
    const names = all("#waiting .names button");
    names.find(({ value }) => !picked.includes(value))?.focus({ preventScroll: true });
    for (const each of names) if (picked.includes(each.value)) each.remove();
    enter({ do: "game", round, players: picked });
  }
  showPicked();
});

const firstControl = (row) => row?.querySelector(".results :is(input, button)");

on("keydown", "#games form, #game-typing", (form, event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("[name=players]") && key === "Enter") {
    event.preventDefault();
    const controls = all("input:not([type=hidden]), button", form);
    return controls[controls.indexOf(target) + 1].focus();
  }
  if (target.matches("input")) return;
  const button = key.length === 1 && all("[data-keys]", form).find(({ dataset }) => dataset.keys.includes(key));
  const next = { ArrowDown: form.nextElementSibling, ArrowUp: form.previousElementSibling }[button ? "ArrowDown" : key];
  if (button || next) event.preventDefault();
  if (button) form.requestSubmit(button);
  if (form.id !== "game-typing") firstControl(next)?.focus();
});

// A result shows at once, though the answer may take a moment.
on("submit", "#games form", (form, { submitter }) => {
  for (const button of all("[aria-pressed]", form)) button.setAttribute("aria-pressed", button === submitter);
});

watch(() => {
  for (const part of all(".stage > [data-tab]")) part.hidden = part.dataset.tab !== state.view;
});
document.addEventListener("tiebreak:drawn", ({ detail: { view, answer } }) => {
  if (view !== "rounds") return;
  if (shownRound !== answer.round) picked = [];
  shownRound = answer.round;
  showPicked();
});

$("typing").open = matchMedia("(hover: hover) and (min-width: 40rem)").matches; // where there is a keyboard
$("new-event").elements.day.value ||= new Date().toLocaleDateString("sv"); // which writes the year first

on("submit", "#new-event", async (form) => {
  const fields = [...new FormData(form)].map(([name, value]) => [name, name === "names" ? new File([value], "names") : value]);
  const made = post("/view/new", fields).then(async (response) => [new File([await response.blob()], "new.tiebreak")]);
  if (await open(made, "rounds")) form.elements.names.value = form.elements.name.value = "";
});

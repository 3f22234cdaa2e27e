// The settings. They show what is in use: the event's fields, and what the server made of them.

import { $, all, on } from "./dom.js";
import { about } from "./draw.js";
import { apply, controlsOf, showValue, takeFiles, valueOf } from "./fields.js";
import { change, setField, state, watch } from "./state.js";

const HOUSE_RULES = $("house").value;

function showRules({ rules, house_rules: house }) {
  $("automatic").textContent = about && !rules && !house ? `${about.rules} (automatic)` : "Automatic";
  $("house").hidden = $("house").disabled = !house;
  $("house").textContent = house ? `House rules: ${house.name}` : "";
}

function showRounds({ after_round: chosen }) {
  const played = about?.played ?? 0;
  const options = Array.from({ length: played }, (_, at) => [`${at + 1} of ${played}`, at + 1 < played ? String(at + 1) : ""]);
  // A round that the file does not have must stay in view, or it could not be taken back.
  if (chosen && !(Number(chosen) < played)) options.push([chosen, chosen], ...(played ? [] : [["The last", ""]]));
  $("rounds").hidden = !options.length;
  if ($("round").dataset.options === options.join()) return; // redrawing would close its menu
  $("round").dataset.options = options.join();
  $("round").replaceChildren(...options.map((option) => new Option(...option)));
}

function showSettings() {
  const { event } = state;
  if (!event) return;
  showRules(event);
  showRounds(event);
  const values = { ...event, rules: event.house_rules ? HOUSE_RULES : event.rules };
  for (const [name, controls] of Object.entries(controlsOf($("settings")))) showValue(controls, values[name]);
  for (const button of all("[data-attached]")) {
    button.hidden = !event[button.dataset.set];
    button.textContent = `Remove ${[event[button.dataset.set] ?? []].flat().map(({ name }) => name).join(" and ")}`;
  }
  const inUse = all("[name], [data-field]", $("more")).filter((control) => event[control.name || control.dataset.field]);
  $("in-use").textContent = inUse.length ? `${inUse.length} in use` : "";
}

export function set(name, value) {
  return change(({ event, asked }) => {
    setField(event, name, value);
    if (name === "event" || name === "teams") delete asked.whatif; // it names other players
  });
}

watch(showSettings);
document.addEventListener("tiebreak:about", showSettings);

on("change", "#settings [name]", (control) => {
  const value = valueOf([control]);
  // Text that was applied early, as for printing, is reported again when the focus leaves it.
  const isSame = control.tagName !== "SELECT" && String(value) === String(state.event?.[control.name] ?? "");
  if (state.event && !isSame && value !== HOUSE_RULES) set(control.name, value);
});
on("input", "#settings [data-lines]", (control, { inputType }) => {
  const endsALine = inputType === "insertLineBreak" && control.selectionStart === control.value.length;
  if (endsALine) apply(control);
});
on("change", "#settings [data-attach]", async (control) => {
  const [file] = await takeFiles(control);
  if (file) set(control.dataset.attach, file);
});
on("click", "[data-step]", ({ dataset }) => {
  const option = $("round").options[$("round").selectedIndex + Number(dataset.step)];
  if (option) set("after_round", option.value);
});

// Carries values between controls and the state, and never overwrites what is being typed.

import { all, on } from "./dom.js";
import { copyOf } from "./keep.js";
import { settled } from "./state.js";

const typing = new WeakSet(); // controls whose text is not in the state yet
const APPLIED = "#rename, #editor-text, #settings [name], [data-asks] [name], #fund-text";

on("input", APPLIED, (control) => typing.add(control));
document.addEventListener("change", ({ target }) => typing.delete(target), { capture: true });

export const apply = (control) => control.dispatchEvent(new Event("change", { bubbles: true }));
const unapplied = () => all(APPLIED).filter((control) => typing.has(control));

/** Applies what is typed, as leaving its field would, and waits for the redraw. */
export function applyTyped() {
  unapplied().forEach(apply);
  return settled();
}

// Text that is typed and deleted again brings no "change", and its control would stop following the state.
on("focusout", APPLIED, (control) => typing.has(control) && apply(control));
addEventListener("beforeunload", (event) => {
  if (!unapplied().length) return;
  applyTyped();
  event.preventDefault(); // the browser asks before leaving, which gives the last keys time to be kept
});

/** A form's named controls, by name. Those inside [data-own] are left to the tab's own script. */
export function controlsOf(form) {
  const named = {};
  for (const control of all(":is(input, select, textarea)[name]:not([data-own] *)", form)) (named[control.name] ??= []).push(control);
  return named;
}

const isTicked = ({ type }) => type === "checkbox" || type === "radio";

/** What the controls of one name hold. Checkboxes, a repeated name and [data-lines] make a list. */
export function valueOf(controls) {
  const [first] = controls;
  if ("lines" in first.dataset) return first.value.split("\n").map((line) => line.trim()).filter(Boolean);
  const values = controls.filter((each) => each.checked || !isTicked(each)).map(({ value }) => value.trim());
  const isList = first.type === "checkbox" || (controls.length > 1 && first.type !== "radio");
  return isList ? values : (values[0] ?? "");
}

/** Copies of the files that were chosen. The control is emptied, so that the same file can be chosen again. */
export async function takeFiles(control) {
  const files = await Promise.all([...control.files].map(copyOf));
  control.value = "";
  return files;
}

export function showValue(controls, value = "") {
  const values = [value].flat();
  controls.forEach((control, at) => {
    if (control.type === "file" || typing.has(control)) return;
    if (isTicked(control)) control.checked = values.includes(control.value);
    else if ("lines" in control.dataset) showText(control, values.join("\n"));
    else showText(control, String(values[at] ?? ""));
  });
}

function showText(control, text) {
  if (control.value.trim() !== text || control.selectedIndex < 0) control.value = text; // setting it moves the caret
}

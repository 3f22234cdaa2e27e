// Buttons that say in their attributes what they do, so that HTML from Python needs no script of its own.

import { $, on } from "./dom.js";
import { applyTyped } from "./fields.js";
import { leftOutOf, questionOf } from "./questions.js";
import { set } from "./settings.js";
import { change, report, saveAs, setField, state } from "./state.js";

function act(edit) {
  $("why").close();
  change(edit);
}

const without = (list = [], value) => list.filter((each) => each !== value);

on("click", "button[data-add]", ({ dataset: { add }, value }) => {
  act(({ event }) => setField(event, add, [...without(event[add], value), value]));
});
on("click", "button[data-remove]", ({ dataset: { remove }, value }) => {
  act(({ event }) => setField(event, remove, without(event[remove], value)));
});
on("click", "button[data-set]", ({ dataset, value }) => {
  $("why").close();
  set(dataset.set, value);
});
on("click", "button[data-show], .tabs [data-view]", ({ dataset }) => act((state) => (state.view = dataset.show ?? dataset.view)));

on("click", "button[data-download]", async (button) => {
  const { download, suffix, extension, fields = "{}" } = button.dataset;
  const isOfTab = !button.closest(".event-head, dialog"); // the others are of the whole event
  await applyTyped();
  const [question, leftOut] = isOfTab ? [questionOf(state.view), leftOutOf(state.view)] : [[], []];
  const own = Object.entries({ ...JSON.parse(fields), format: button.value });
  await saveAs(download, [...question, ...own], suffix, extension, leftOut).catch(report);
});

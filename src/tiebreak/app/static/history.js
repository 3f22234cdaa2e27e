// Undo and Redo, of any change to the event.

import { $, all, on } from "./dom.js";
import { applyTyped } from "./fields.js";
import { tell } from "./problems.js";
import { change, state, watch } from "./state.js";

const SIDES = { undo: ["past", "future"], redo: ["future", "past"] };

async function go(way) {
  await applyTyped();
  const [from, to] = SIDES[way];
  if (!state[from].length) return;
  tell(null);
  change((state) => {
    state[to] = [...state[to], state.event];
    state.event = { ...state[from].at(-1) };
    state[from] = state[from].slice(0, -1);
    state.renamed = Boolean(state.event.title);
    state.name = state.event.title ?? state.name;
    delete state.asked.fund; // what was typed into the fund's form belongs to the event that is left
  });
}

watch(() => {
  // Not `disabled`, or the button would lose the focus at the last step.
  for (const button of all("[data-history]")) button.setAttribute("aria-disabled", !state[SIDES[button.dataset.history][0]].length);
});

on("click", "[data-history]", ({ dataset }) => go(dataset.history));
document.addEventListener("keydown", (event) => {
  const way = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key?.toLowerCase()];
  const isInText = event.target.matches?.("textarea, input") && event.target.value;
  if (!way || !(event.ctrlKey || event.metaKey) || !state.event || isInText || $("why").open) return;
  event.preventDefault();
  go(way);
});

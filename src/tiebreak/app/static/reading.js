// The menus that teach a table, and the buttons that lead from a message to its control.

import { $, on } from "./dom.js";
import { controlsFor } from "./problems.js";
import { change, setField } from "./state.js";

on("change", "select[data-corrects]", ({ dataset: { corrects }, value, selectedOptions: [option] }) => {
  const replaced = JSON.parse(option.dataset.replaces ?? "[]");
  change(({ event }) => {
    const others = (event[corrects] ?? []).filter((each) => !replaced.includes(each));
    setField(event, corrects, value ? [...others, value] : others);
  });
});

on("change", "select[data-sets]", ({ dataset, value }) => change(({ event }) => setField(event, dataset.sets, value)));

on("click", "button[data-control]", ({ dataset }) => {
  const [control] = controlsFor(dataset.control);
  $("why").close();
  $("show-settings").setAttribute("aria-expanded", true);
  control?.closest("details")?.setAttribute("open", "");
  (control ?? $("settings")).scrollIntoView({ block: "center" });
  control?.focus({ preventScroll: true });
});

// The menus over the columns, and the buttons that lead from a message to its control.

import { $, on } from "./dom.js";
import { controlsFor } from "./problems.js";
import { change, setField } from "./state.js";

on("change", "select[data-column]", ({ value, selectedOptions: [option] }) => {
  const replaced = JSON.parse(option.dataset.replaces ?? "[]");
  change(({ event }) => {
    const others = (event.column ?? []).filter((each) => !replaced.includes(each));
    setField(event, "column", value ? [...others, value] : others);
  });
});

on("click", "button[data-control]", ({ dataset }) => {
  const [control] = controlsFor(dataset.control);
  $("why").close();
  control?.closest("details")?.setAttribute("open", "");
  (control ?? $("settings")).scrollIntoView({ block: "center" });
  control?.focus({ preventScroll: true });
});

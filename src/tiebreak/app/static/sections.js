// The event's sections, one click apart. The controls and the tabs are about the one that is shown.

import { $, keepingFocus, on } from "./dom.js";
import { applyTyped } from "./fields.js";
import { change, put, state, watch } from "./state.js";

function showSections() {
  const { sections = [], section } = state.event ?? {};
  const buttons = sections.map(({ key, name }) => {
    const button = Object.assign(document.createElement("button"), { type: "button", value: key, textContent: name });
    button.dataset.key = key;
    button.setAttribute("aria-current", key === section);
    return button;
  });
  $("sections").hidden = sections.length < 2;
  keepingFocus($("sections"), () => $("sections").replaceChildren(...buttons));
}
watch(showSections);
document.addEventListener("tiebreak:made", showSections);

on("click", "#sections button", async ({ value }) => {
  await applyTyped();
  change(({ event, asked }) => {
    put(event, "show", value);
    // These name the players or the file of the section that is left.
    for (const own of ["whatif", "prizes", "rounds"]) delete asked[own];
  });
});

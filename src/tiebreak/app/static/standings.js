// The standings tab: explanations, the chart of a large event, and the search for a name.

import { $, all, on, showDialog } from "./dom.js";
import { report } from "./problems.js";
import { filterRows } from "./search.js";
import { ask } from "./state.js";

async function explain(fields) {
  try {
    showDialog((await ask("/view/explain", fields)).html);
  } catch (error) {
    report(error);
  }
}

on("click", "#leaders button", async (button) => {
  const slot = button.closest("#leaders");
  try {
    slot.innerHTML = (await ask("/view/chart")).html;
    slot.focus({ preventScroll: true });
  } catch (error) {
    report(error);
  }
});

const filter = () => filterRows($("view"), $("search").value);
on("input", "#search", filter);
document.addEventListener("tiebreak:drawn", filter);

on("click", "#view [data-code]", (button) => explain([["player", button.closest("tr").dataset.id], ["code", button.dataset.code]]));
on("click", "#view .ranking button.name:not([data-choose])", (button) => explain([["player", button.closest("tr").dataset.id]]));
on("change", "#view .pick input", () => {
  const [player, other] = all(".pick :checked", $("view")).map((box) => box.closest("tr").dataset.id);
  if (other) explain([["player", player], ["other", other]]);
});
$("why").addEventListener("close", () => {
  const picked = all(".pick :checked", $("view"));
  if (picked.length > 1) for (const box of picked) box.checked = false;
});

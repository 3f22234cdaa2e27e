// The what-if tab: the results that are fixed, which are kept in state.asked.whatif.assume.

import { $, all, fill } from "./dom.js";
import { about } from "./draw.js";
import { change, on, state } from "./state.js";

document.addEventListener("tiebreak:drawn", ({ detail: { view, answer } }) => {
  if (view !== "whatif") return;
  $("reopen").hidden = true;
  fill($("boards"), answer.boards);
  const assumed = state.asked.whatif?.assume ?? [];
  for (const radio of all("[type=radio]", $("boards"))) radio.checked ||= assumed.includes(`${radio.name}=${radio.value}`);
});
document.addEventListener("tiebreak:refused", ({ detail: { error } }) => {
  $("reopen").hidden = !(error.field === "after_round" && about?.played > 1);
});
on("change", "#boards [type=radio]", () => {
  const assume = all("[type=radio]:checked", $("boards")).filter(({ value }) => value).map(({ name, value }) => `${name}=${value}`);
  change(({ asked }) => (asked.whatif = { ...asked.whatif, assume }));
});
on("click", "#reopen", () => change(({ event }) => (event.after_round = String(about.played - 1))));

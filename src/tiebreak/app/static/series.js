// The events of a series: state.asked.series has the other `files`, and the open event's `place` among them.

import { $, on } from "./dom.js";
import { takeFiles } from "./fields.js";
import { kept, recent } from "./keep.js";
import { report } from "./problems.js";
import { change, eventPairs, post, state } from "./state.js";

const OPEN = Symbol("the open event");

function rearrange(edit) {
  change(({ asked }) => {
    const question = (asked.series ??= {});
    const events = (question.files ?? []).toSpliced(Number(question.place ?? 0), 0, OPEN);
    edit(events, question);
    question.files = events.filter((each) => each !== OPEN);
    question.place = String(events.indexOf(OPEN));
  });
}

on("change", "#season-files", async (input) => {
  const files = await takeFiles(input);
  rearrange((events) => events.push(...files));
});

on("click", "[data-season]", (button) => {
  const [at, move] = [Number(button.value), Number(button.dataset.season)];
  const numbered = button.closest("[data-numbered]").dataset.numbered.split(" ");
  rearrange((events, question) => {
    const taken = events.splice(at, 1);
    if (move) events.splice(at + move, 0, ...taken);
    // An answer about one entry gives its event by number, which would now be another event.
    question.same = question.same?.filter((_, index) => !numbered.includes(String(index))) ?? [];
  });
});

on("submit", "#join-names", ({ elements: [name, other] }) => {
  if (name.value !== other.value) rearrange((_, question) => (question.same = [...(question.same ?? []), `${name.value}=${other.value}`]));
});

// A recent event joins as a saved event, so that it keeps its own settings and decisions.
on("change", "#season-recent", async ({ value }) => {
  try {
    const { event, name } = await kept(value);
    const saved = new File([await (await post("/view/save/file", eventPairs(event))).blob()], `${name}.tiebreak`);
    rearrange((events) => events.push(saved));
  } catch (error) {
    report(error);
  }
});

document.addEventListener("tiebreak:drawn", async ({ detail: { view } }) => {
  if (view !== "series") return;
  const menu = $("season-recent");
  const others = (await recent()).filter(({ id }) => id !== state.id);
  menu.append(...others.map(({ id, name }) => new Option(name, id)));
  menu.hidden = others.length === 0;
});

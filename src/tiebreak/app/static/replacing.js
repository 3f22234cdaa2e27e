// A change that takes the place of something that the arbiter made says so, and can be taken back.

import { $, on } from "./dom.js";
import { tell } from "./problems.js";
import { change, put, state, watch } from "./state.js";

const WORK = { tiebreaks: "your list of tie-breaks", house_rules: "its earlier house rules", fund: "its earlier prize fund" };
const FIELDS = ["rules", ...Object.keys(WORK)];

let offer; // { id, before, after, fields }: the event on each side of the change, and the fields that differ

/** As `change`. */
export function replace(edit) {
  const before = { ...state.event };
  const changing = change(edit);
  const fields = FIELDS.filter((field) => before[field] !== state.event[field]);
  const lost = fields.filter((field) => before[field] && WORK[field]).map((field) => WORK[field]);
  if (lost.length) {
    offer = { id: state.id, before, after: { ...state.event }, fields };
    tell(`This event no longer has ${lost.join(" or ")}.`);
    $("take-back").hidden = false;
  }
  return changing;
}

// Taking it back must not overwrite later work, or reach another event.
watch(() => {
  if ($("take-back").hidden) return;
  const { id, after, fields } = offer;
  if (id !== state.id || fields.some((field) => after[field] !== state.event[field])) tell(null);
});

on("click", "#take-back", () => {
  change(({ event }) => {
    for (const field of offer.fields) put(event, field, offer.before[field]);
  });
  $("view").focus({ preventScroll: true });
});

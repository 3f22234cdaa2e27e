// Work that the browser does not keep, because it may not or cannot. It is held in memory, and leaving asks first.

import { announce } from "./dom.js";
import { askBeforeLeaving, memory } from "./host.js";

/** Records as in keep.js, by id. Each has the revision of the kept record that it began from, or 0. */
export const held = (memory.held ??= new Map());
/** By id, the work in an event that is safe elsewhere: in a saved file, or as the browser kept it earlier. */
export const safe = (memory.safe ??= new Map());

const briefly = (_, value) => (value instanceof File ? [value.name, value.size, value.lastModified] : value);

/** A text that changes with the user's work on an event, and not with looking at it. */
export function workIn({ event: { document, edits, changed, sections, ...controls }, asked }) {
  return JSON.stringify([Object.entries(controls).sort(), edits?.length, asked], briefly);
}

export const isUnsaved = (record) => held.has(record.id) && safe.get(record.id) !== workIn(record);

/** Call it as an event is sent to be saved, and call what it gives once the file is handed over. */
export function saving(state) {
  const [id, work] = [state.id, workIn(state)];
  const hasSeries = state.asked.series?.files?.length; // a saved file does not hold those
  return () => {
    if (!hasSeries) safe.set(id, work);
    announce("kept");
  };
}

askBeforeLeaving(() => Boolean(memory.pasted) || [...held.values()].some(isUnsaved));

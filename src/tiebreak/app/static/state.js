// The tournament page's one state. Everything on the page is drawn from it.

import { send } from "./host.js";

export const state = {
  id: undefined, // in the list of recent events
  event: undefined, // the saved event, unsealed: the fields of POST /api/save. None on the start page
  name: "",
  renamed: false, // until then, the name is the one that the file gives
  view: "standings",
  asked: {}, // each tab's own question
};

const watchers = [];
let latest;

/** `watcher(edited)` is called after each change. `edited` is false where a kept state was only put back. */
export const watch = (watcher) => watchers.push(watcher);

function notify(edited) {
  latest = Promise.all(watchers.map((watcher) => watcher(edited)));
  return settled();
}

/** The only way that the state changes: runs edit(state), keeps the result, and redraws. */
export function change(edit) {
  edit(state);
  return notify(true);
}

/** Puts back a kept event or, given none, goes to the start page. */
export function restore({ id, event, name = "", renamed = false, view = "standings", asked = {} } = {}) {
  Object.assign(state, { id, event, name, renamed, view, asked });
  return notify(false);
}

/** Resolves once the last change is kept and drawn, even one that is made in the meantime. */
export async function settled() {
  let awaited;
  while (awaited !== latest) await (awaited = latest);
}

/** A further list of players adds to the others. One of the same name is a newer copy, and replaces the older. */
const withList = (lists, file) => [...[lists ?? []].flat().filter(({ name }) => name !== file.name), file];

/** Sets a field of an event, or clears it. Rules come from a rulebook or from house rules, which bring their own list. */
export function setField(event, name, value) {
  const isEmpty = !value || value.length === 0;
  if (name === "rules") delete event.house_rules;
  if (name === "house_rules" && !isEmpty) {
    delete event.rules;
    delete event.tiebreaks;
  }
  if (isEmpty) delete event[name];
  else if (name === "players") event.players = withList(event.players, value);
  else event[name] = value;
}

/** The [name, value] pairs of some fields, with a pair for each value of a list. */
export const pairsOf = (fields) => Object.entries(fields).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));

/** Posts [name, value] pairs. Gives the Response, or throws the refusal. */
export async function post(path, pairs, signal, onProgress) {
  const body = new FormData();
  for (const [name, value] of pairs) if (value || value === 0) body.append(name, value);
  const response = await send(path, { body, signal, onProgress });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: `tiebreak could not work that out (error ${response.status}).` }));
  throw Object.assign(new Error(refusal.error), refusal);
}

/** Posts the event, and the `extra` pairs. */
export const postEvent = (path, extra, signal, onProgress) => post(path, [...pairsOf(state.event), ...extra], signal, onProgress);

/** What a view answers about the event. */
export async function ask(path, extra = [], signal = undefined, onProgress = undefined) {
  return (await postEvent(path, extra, signal, onProgress)).json();
}

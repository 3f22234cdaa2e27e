// Keeps each change in the browser. Each browser tab remembers its own event, and tabs on one event follow each other.

import { announce } from "./dom.js";
import { amend, keep, kept, migrate, newId } from "./keep.js";
import { tell } from "./problems.js";
import { change, restore, state, watch } from "./state.js";

const OPEN = "tiebreak-open"; // in sessionStorage, which each browser tab has to itself
const otherTabs = new BroadcastChannel("tiebreak");
const revisions = new Map(); // by id: the last that this tab stored or read
let writing = Promise.resolve();
let edits = 0;
let hasFailed = false;

/** Runs a task on the browser's storage. Without storage the page still works, and says so once. */
export async function usingStorage(task) {
  try {
    return await task();
  } catch {
    if (!hasFailed) tell("This browser cannot keep your events, so a reload would lose your changes. Use Save to keep an event as a file.");
    hasFailed = true;
    return undefined;
  }
}

export function reopen(record) {
  revisions.set(record.id, record.revision);
  return restore(record);
}

async function store(snapshot) {
  const record = { ...snapshot, revision: (revisions.get(snapshot.id) ?? 0) + 1, changed: Date.now() };
  if (await keep(record)) {
    revisions.set(record.id, record.revision);
    otherTabs.postMessage(record.id);
  } else if (state.id === record.id) {
    change((state) => Object.assign(state, { id: newId(), name: `${state.name} (copy)`, renamed: true }));
    tell("This event was also changed in another tab. Both are kept: this tab now shows a copy.");
  }
}

function remember(edited) {
  usingStorage(() => sessionStorage.setItem(OPEN, state.id ?? ""));
  if (!edited || !state.event) return undefined;
  edits += 1;
  const snapshot = structuredClone(state);
  return (writing = writing.then(() => usingStorage(() => store(snapshot))));
}

watch(remember);

/** Keeps what was learnt from the server, with no redraw. Every tab on the event learns the same, so it is no revision. */
export function annotate(edit) {
  edit(state);
  const snapshot = structuredClone(state);
  const revision = () => revisions.get(snapshot.id);
  const write = () => amend({ ...snapshot, revision: revision() }).then(() => otherTabs.postMessage(snapshot.id));
  return (writing = writing.then(() => usingStorage(write)));
}

// The name that a file gives is known only once it has been read. The list of recent events needs it.
document.addEventListener("tiebreak:about", ({ detail: about }) => {
  if (about && !state.renamed && state.name !== about.name) annotate((state) => (state.name = about.name));
});

otherTabs.onmessage = async ({ data: id }) => {
  announce("kept");
  const before = edits;
  await writing;
  const record = id === state.id && (await usingStorage(() => kept(id)));
  const isUntouched = edits === before && id === state.id;
  if (record && isUntouched && record.revision > revisions.get(id)) reopen({ ...record, view: state.view });
};

// In the one-file app the window outlives the page.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) otherTabs.onmessage = null;
});

/** Resolves once every change so far is stored. */
export const stored = () => writing;

/** Opens what this browser tab had open, or what the first release left. */
export async function resume() {
  const record = await usingStorage(async () => (await migrate()) ?? kept(sessionStorage.getItem(OPEN)));
  if (record && !state.event) reopen(record); // a file opened in the meantime comes first
}

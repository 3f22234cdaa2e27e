// The earlier and the undone versions of an event's file, which are kept in state.asked.versions.

import { put } from "./state.js";

const MOST_VERSIONS = 20; // each is a whole file, and is stored with every change

/** Gives { earlier, undone }, each with the nearest version last. A released page kept only `editor.original`. */
export const versionsOf = ({ versions, editor }) => versions ?? { earlier: editor ? [editor.original] : [], undone: [] };

function setVersions(asked, earlier, undone) {
  asked.versions = { earlier, undone };
  delete asked.editor;
}

/** Keeps the file as it is, before it changes. What was undone becomes an earlier version too, and is not lost. */
export function keepVersion({ event, asked }) {
  const { earlier, undone } = versionsOf(asked);
  setVersions(asked, [...earlier, ...undone, event.file].filter(Boolean).slice(-MOST_VERSIONS), []);
}

export function undo({ event, asked }) {
  const { earlier, undone } = versionsOf(asked);
  setVersions(asked, earlier.slice(0, -1), [...undone, event.file]);
  put(event, "file", new File([earlier.at(-1)], event.file.name));
}

export function redo({ event, asked }) {
  const { earlier, undone } = versionsOf(asked);
  setVersions(asked, [...earlier, event.file], undone.slice(0, -1));
  put(event, "file", new File([undone.at(-1)], event.file.name));
}

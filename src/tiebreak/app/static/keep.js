// Keeps events in the browser. The server keeps nothing. Users have this format, so it must always open.
//
// The IndexedDB database "tiebreak", version 1, has one store, "kept". Under "event:ID" it holds:
//   event                  `document`, `edits` and any new `entries`, as in page_event.py; `sections`, and the key of the `section` shown;
//                          the value of each control, named as the fields of POST /api/save, with files as File objects;
//                          and the names of the controls that have `changed` since. One with no document, as earlier
//                          releases kept it, has only controls, and gets its document when it is opened
//   name, renamed          the name shown, and whether the user gave it
//   view, asked            the open tab, and each tab's own question; a saved file has neither
//   past, future           the event as it was before each change, and as Undo found it
//   id, revision, changed  its ID, a count of its changes, and the time of the last in milliseconds
// Under "recipe:HEADINGS" it holds the `text` of the recipe that was last taught for a table with those `headings`.
// The one event of the first release moves into this list when the page opens.
//
// All pages that are opened from a disk share one storage, so there nothing is kept until the user chooses it.

import { held } from "./held.js";
import { upgraded } from "./upgrade.js";

const FIRST_RELEASE_KEY = "tournament";
const EVENTS = IDBKeyRange.bound("event:", "event;");
const RECIPES = IDBKeyRange.bound("recipe:", "recipe;");
const keyOf = (id) => `event:${id}`;
const CHOSEN = "tiebreak-keep-on-disk"; // in localStorage

export const isOnDisk = !location.protocol.startsWith("http");

export function mayKeep() {
  try {
    return !isOnDisk || localStorage.getItem(CHOSEN) !== null;
  } catch {
    return false; // the browser allows no storage
  }
}

export const chooseToKeep = (isWanted) => (isWanted ? localStorage.setItem(CHOSEN, "yes") : localStorage.removeItem(CHOSEN));

let database;

/** Gives the database, or nothing if there is none and none may be made. */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("tiebreak", 1);
    opening.onupgradeneeded = () => (mayKeep() ? opening.result.createObjectStore("kept") : opening.transaction.abort());
    opening.onerror = (event) => {
      event.preventDefault(); // or Firefox reports it as uncaught
      database = undefined;
      if (opening.error.name === "AbortError") resolve(undefined);
      else reject(opening.error);
    };
    opening.onsuccess = () => {
      opening.result.onversionchange = opening.result.onclose = () => {
        opening.result.close();
        database = undefined;
      };
      resolve(opening.result);
    };
  });
}

/** Reads `keys` and gives what `act(found, store)` returns, all in one transaction. */
async function withStored(keys, mode, act) {
  const connected = await (database ??= connect());
  if (!connected) return act([]);
  const transaction = connected.transaction("kept", mode);
  const store = transaction.objectStore("kept");
  return new Promise((resolve, reject) => {
    let result;
    store.getAll(keys).onsuccess = ({ target }) => (result = act(target.result, store));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
export const kept = async (id) => held.get(id) ?? withStored(keyOf(id), "readonly", ([record]) => record);
export const inStorage = () => withStored(EVENTS, "readonly", (records) => records);

/** The kept events and the held ones, with the latest first. */
export async function recent() {
  const stored = await inStorage().catch(() => []); // a failure is reported when something is to be kept
  return [...held.values(), ...stored.filter(({ id }) => !held.has(id))].sort((a, b) => b.changed - a.changed);
}

export function forget(id) {
  held.delete(id);
  return withStored(keyOf(id), "readwrite", ([record], store) => void (record && store.delete(keyOf(id))));
}

/** Removes every event from the storage, and gives them. */
export function takeAll() {
  return withStored(EVENTS, "readwrite", (records, store) => {
    for (const keys of [EVENTS, RECIPES]) store?.delete(keys);
    return records;
  });
}

/** Stores the next revision of an event. Gives false, and stores nothing, if another tab got there first. */
export function keep(record) {
  return withStored(keyOf(record.id), "readwrite", ([stored], store) => {
    if (stored && stored.revision >= record.revision) return false;
    store.put(record, keyOf(record.id));
    return true;
  });
}

/** Stores a record over the same revision of it, unless another tab has made a later one. */
export function amend(record) {
  return withStored(keyOf(record.id), "readwrite", ([stored], store) => {
    if (stored?.revision === record.revision) store.put({ ...record, changed: stored.changed }, keyOf(record.id));
  });
}

export const recipeFor = (headings) => withStored(`recipe:${headings}`, "readonly", ([recipe]) => recipe);
export const keepRecipe = (recipe) => withStored(`recipe:${recipe.headings}`, "readwrite", (_, store) => void store.put(recipe, `recipe:${recipe.headings}`));

/** Moves the one event that the first release kept into the list, and gives it. */
export function migrate() {
  return withStored(FIRST_RELEASE_KEY, "readwrite", ([old], store) => {
    if (!old) return undefined;
    const record = { ...upgraded(old), id: newId(), revision: 1, changed: Date.now() };
    store.put(record, keyOf(record.id));
    store.delete(FIRST_RELEASE_KEY);
    return record;
  });
}

// A chosen file can change on disk afterwards, so what is kept is a copy of its bytes.
export const copyOf = async (file) => new File([await file.arrayBuffer()], file.name);

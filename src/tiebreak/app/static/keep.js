// Keeps events in the browser. The server keeps nothing. Users have this format, so it must always open.
//
// The IndexedDB database "tiebreak", version 1, has one store, "kept". Under "event:ID" it holds:
//   event                  the fields of POST /api/save, with files as File objects
//   name, renamed          the name shown, and whether the user gave it
//   view, asked            the open tab, and each tab's own question; a saved file has neither
//   id, revision, changed  its ID, a count of its changes, and the time of the last in milliseconds
// The one event of the first release moves into this list when the page opens.

import { upgraded } from "./upgrade.js";

const FIRST_RELEASE_KEY = "tournament";
const EVENTS = IDBKeyRange.bound("event:", "event;");
const keyOf = (id) => `event:${id}`;

let database;

function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("tiebreak", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onerror = () => reject(opening.error);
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
  const transaction = (await (database ??= connect())).transaction("kept", mode);
  const store = transaction.objectStore("kept");
  return new Promise((resolve, reject) => {
    let result;
    store.getAll(keys).onsuccess = ({ target }) => (result = act(target.result, store));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
export const kept = (id) => withStored(keyOf(id), "readonly", ([record]) => record);
export const recent = () => withStored(EVENTS, "readonly", (records) => records.sort((a, b) => b.changed - a.changed));
export const forget = (id) => withStored(keyOf(id), "readwrite", (_, store) => void store.delete(keyOf(id)));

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

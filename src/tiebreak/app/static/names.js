// What an event and its files are called.

export const PASTED = "Pasted table";

const EXTENSION = /\.[a-z][a-z0-9]{1,7}$/i;
const LONGEST_STEM = 80; // letters; with its suffix, a name then fits a disk

/** A name as a file can have it, with no extension. */
export function stemOf(name) {
  const plain = name.replace(EXTENSION, "").replace(/[\\/:|]/g, "-").replace(/[*?"<>]/g, "");
  return plain.slice(0, LONGEST_STEM).trim() || "Event";
}

/** A renamed event's source takes its name, which is how the name reaches messages and a saved event. */
export function rename(state, name) {
  Object.assign(state, { name, renamed: true });
  state.event.file = new File([state.event.file], stemOf(name));
}

export const isGivenName = (sourceName) => sourceName !== PASTED && !EXTENSION.test(sourceName);

// The start page's box. Its text is kept until it is an event: for this browser tab, and for a new one.

import { $, on } from "./dom.js";
import { memory } from "./host.js";
import { mayKeep } from "./keep.js";
import { pastedName } from "./names.js";
import { open } from "./opening.js";
import { usingStorage } from "./remember.js";

const KEY = "tiebreak-pasted"; // in sessionStorage and in localStorage
const box = $("paste").elements.text;

/** Keeps the text where that is allowed, and otherwise holds it in memory alone. */
export function keepPasted() {
  memory.pasted = box.value;
  return usingStorage(() => {
    for (const storage of [sessionStorage, localStorage]) storage.removeItem(KEY);
    if (!box.value || !mayKeep()) return;
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, box.value);
    memory.pasted = "";
  });
}

usingStorage(() => (box.value ||= memory.pasted || (sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "")));

box.addEventListener("input", keepPasted);
on("submit", "#paste", async () => {
  const text = box.value;
  const isOpen = await open([new File([text], pastedName())]);
  if (!isOpen || box.value !== text) return;
  box.value = "";
  keepPasted();
});

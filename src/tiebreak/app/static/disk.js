// On a page that is opened from a disk: whether the browser keeps events, which is the user's choice.

import { $, all, announce, on } from "./dom.js";
import { held, safe } from "./held.js";
import { chooseToKeep, inStorage, isOnDisk, mayKeep, takeAll } from "./keep.js";
import { keepPasted } from "./pasting.js";
import { forgetWhichIsOpen, keepHeld, stored, usingStorage } from "./remember.js";

async function showChoice() {
  if (!isOnDisk) return;
  const hasEarlier = (await usingStorage(inStorage))?.length;
  const shown = mayKeep() ? "kept" : hasEarlier ? "earlier" : "nothing";
  for (const part of all("[data-when]", $("on-disk"))) part.hidden = !part.dataset.when.split(" ").includes(shown);
  $("on-disk").hidden = false;
}

/** The events stay in the list until the page is left, so that they can still be saved. */
async function stopKeeping() {
  chooseToKeep(false);
  await stored();
  for (const record of await takeAll()) {
    safe.delete(record.id);
    if (!held.has(record.id)) held.set(record.id, record);
  }
  forgetWhichIsOpen();
}

function startKeeping() {
  chooseToKeep(true);
  return keepHeld();
}

on("click", "#on-disk button", async ({ value }) => {
  await usingStorage(value === "keep" ? startKeeping : stopKeeping);
  await keepPasted();
  announce("kept");
  $("on-disk").open = false;
  $("on-disk").querySelector("summary").focus();
});

document.addEventListener("tiebreak:kept", showChoice);
addEventListener("storage", showChoice); // the choice was made in another tab
showChoice();

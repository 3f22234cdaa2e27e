// The ways to open an event: a chosen or dropped file, a pasted table, or an example.

import { $, on } from "./dom.js";
import { dropTyped } from "./fields.js";
import { send } from "./host.js";
import { copyOf, newId } from "./keep.js";
import { change, report } from "./state.js";

const MOST_BYTES = Number($("start").dataset.mostBytes);

async function open(file) {
  if (file.size > MOST_BYTES) return report(new Error(`${file.name} is larger than the limit of ${MOST_BYTES / 1e6} MB.`));
  const event = { file: await copyOf(file) };
  $("file").value = "";
  dropTyped();
  change((state) => Object.assign(state, { id: newId(), event, name: file.name, renamed: false, view: "standings", asked: {} }));
  $("name").focus();
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length || event.target.matches?.("input[type=file]")) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});
on("change", "#file", ({ files }) => files.length && open(files[0]));
on("submit", "#paste", (form) => open(new File([form.elements.text.value], "Pasted table")));
on("click", "[data-example]", async ({ dataset: { example } }) => {
  open(new File([await (await send(`/examples/${example}`)).blob()], example));
});

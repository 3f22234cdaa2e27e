// What went wrong, shown where the user is.

import { $, all, fill, on } from "./dom.js";

let refusal; // of the open tab; it stands until the next redraw
let passing; // { slot, before }: an error of one action, such as a download, and what it covers

function write(slot, content) {
  slot.replaceChildren(...content);
  slot.hidden = !content.length;
}

/** The controls of a field, among the settings and on the open tab. */
export function controlsFor(field) {
  const name = CSS.escape(field);
  return all(`:is(#settings, [data-asks]:not([hidden])) :is([name="${name}"], [data-field="${name}"])`);
}

function mark(field, reveal) {
  for (const control of all("[aria-errormessage=error]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
  if (!field) return;
  for (const control of controlsFor(field)) {
    control.setAttribute("aria-invalid", true);
    control.setAttribute("aria-errormessage", "error");
    if (reveal && control.closest("#settings")) $("show-settings").setAttribute("aria-expanded", true);
    if (reveal && control.closest("details")) control.closest("details").open = true;
  }
}

/** Shows why the open tab cannot be drawn, and marks the control at fault. With no error, clears both. */
export function showRefusal(error) {
  report(null);
  write($("error"), error ? [error.message] : []);
  if (error?.html) fill($("error"), error.html); // with the buttons that answer it
  // A refusal with buttons that answer it needs no more settings on the screen.
  mark(error?.field, error?.message !== refusal?.message && !error?.answers?.length);
  refusal = error;
}

function slotInView() {
  if ($("why").open) return $("dialog-error");
  return $("event").hidden ? $("start-error") : $("error");
}

/** Shows the error of one action, until the next. With no error, clears it. */
export function report(error) {
  if (passing) write(passing.slot, passing.before);
  passing = undefined;
  mark((error ?? refusal)?.field, Boolean(error));
  if (!error) return;
  const slot = slotInView();
  passing = { slot, before: [...slot.childNodes] };
  write(slot, [error.message]);
}

/** News that is no fault of the input. It stays until the user dismisses it. */
export function tell(message) {
  $("news").hidden = !message;
  $("news-text").textContent = message ?? "";
}

document.addEventListener("click", ({ target }) => passing && target.closest("button") && report(null), { capture: true });
$("why").addEventListener("close", () => passing?.slot === $("dialog-error") && report(null));
on("click", "#dismiss", () => tell(null));

// What went wrong, shown where the user is.

import { $, all, fill } from "./dom.js";

let reported;

/** Shows an error and marks the control that its `field` names. With no error, clears both. */
export function report(error) {
  const isNew = error?.message !== reported;
  reported = error?.message;
  const slot = $("event").hidden ? $("start-error") : $("error");
  $("error").hidden = $("start-error").hidden = true;
  slot.hidden = !error;
  if (error?.html && slot === $("error")) fill(slot, error.html); // with the buttons that answer it
  else slot.textContent = error?.message ?? "";
  for (const control of all("[aria-errormessage=error]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
  if (!error?.field) return;
  const name = CSS.escape(error.field);
  for (const control of all(`:is(#settings, [data-asks]:not([hidden])) :is([name="${name}"], [data-field="${name}"])`)) {
    control.setAttribute("aria-invalid", true);
    control.setAttribute("aria-errormessage", "error");
    if (isNew && control.closest("details")) control.closest("details").open = true;
  }
}

/** News that is no fault of the input. It stays until the user dismisses it. */
export function tell(message) {
  $("news").hidden = !message;
  $("news-text").textContent = message ?? "";
}

// Small helpers for the document.

export const $ = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(`tiebreak:${name}`, { detail }));

/** Calls handle(element, event) for events inside `selector`, now or after any redraw. A form is never submitted. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (!target) return;
    if (type === "submit") event.preventDefault();
    handle(target, event);
  });
}

const LONGEST_PRESS = 1500; // milliseconds; the end of a press that opens a menu is never reported
let press;

document.addEventListener("pointerdown", ({ target }) => {
  if (target.closest("select")) return;
  press = new Promise((resolve) => {
    // The click comes straight after the release.
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS);
  });
});

/** Pressing a button leaves a field, which starts a redraw. That must not move the button before the click is over. */
export const clickOver = () => press;

/** Runs `replace`, and then gives the focus back to the element with the same id or data-key. */
export function keepingFocus(container, replace) {
  const focused = document.activeElement;
  const inside = container.contains(focused);
  replace();
  if (!inside || focused.isConnected) return;
  const { id, dataset: { key } } = focused;
  const twin = (id && $(id)) || (key && container.querySelector(`[data-key="${CSS.escape(key)}"]`));
  (twin || container.closest("[tabindex]"))?.focus({ preventScroll: true });
}

export const fill = (container, html) => keepingFocus(container, () => (container.innerHTML = html));

/** The HTML's heading has the id "why-title". */
export function showDialog(html) {
  fill($("reasons"), html);
  if ($("why").open) return;
  $("why").showModal();
  // The browser's Back closes it, as a phone's user expects. Closing it otherwise leaves the entry for the next one.
  if (!history.state?.isDialog) history.pushState({ isDialog: true }, "");
}

addEventListener("popstate", () => $("why")?.close());

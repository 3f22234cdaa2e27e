// A table that fits scrolls with the page, under its headings. One that is too wide scrolls in a box no taller than
// the window, so that its scrollbar is always near. CSS alone cannot tell which is which.

import { $ } from "./dom.js";

const view = $("view");

function fit() {
  for (const table of view.querySelectorAll(".scroll > table")) {
    table.parentElement.classList.toggle("fits", table.offsetWidth <= table.parentElement.offsetWidth);
  }
}

new ResizeObserver(() => requestAnimationFrame(fit)).observe(view);
new MutationObserver(fit).observe(view, { childList: true });

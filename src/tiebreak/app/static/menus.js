// A <details class="menu"> closes on Escape, on a choice, and when the pointer or the focus goes elsewhere.

import { all } from "./dom.js";

const openMenus = () => all("details.menu[open]");

function close(menu) {
  if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
  menu.open = false;
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") openMenus().forEach(close);
});
document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) if (!menu.contains(target) || target.closest("button")) close(menu);
});
document.addEventListener("focusin", ({ target }) => {
  for (const menu of openMenus()) if (!menu.contains(target)) close(menu);
});

// The hall screen asks for the table every two seconds; the server sends it only when it has changed.

import { filterRows } from "./search.js";

const [hall, search, offline, scroll] = ["hall", "search", "offline", "scroll"].map((id) => document.getElementById(id));

async function follow() {
  try {
    const headers = { "If-None-Match": hall.dataset.tag };
    const response = await fetch("/hall/table", { headers, cache: "no-store", signal: AbortSignal.timeout(10000) });
    offline.hidden = response.ok || response.status === 304;
    if (response.ok) {
      hall.innerHTML = await response.text();
      hall.dataset.tag = response.headers.get("ETag");
      filterRows(hall, search.value);
    }
  } catch {
    offline.hidden = false;
  }
  setTimeout(follow, 2000);
}

function turnPage() {
  if (!scroll.checked) return;
  const atEnd = hall.querySelector(".ranking").getBoundingClientRect().bottom <= innerHeight;
  scrollTo({ top: atEnd ? 0 : scrollY + 0.8 * innerHeight });
}

search.addEventListener("input", () => filterRows(hall, search.value));
setTimeout(follow, 2000);
setInterval(turnPage, 8000);

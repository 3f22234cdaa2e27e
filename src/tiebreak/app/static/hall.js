// The hall screen asks for its view every two seconds; the server sends it only when it has changed.

import { $ } from "./dom.js";
import { send } from "./host.js";
import { layOut, takeTable } from "./paging.js";

const ASK_MS = 2000;
const PATIENCE_MS = 10000;
const SEARCH_MS = 120000; // a name left in the box on a projector must not hide everyone else for good

const hall = $("hall");
let forgetting;

/** Replaces the screen, and keeps what was typed and where the focus was. */
function draw(html) {
  const typed = [...hall.querySelectorAll("input[id]")].filter((input) => input.value !== input.defaultValue);
  const { id, selectionStart, selectionEnd } = document.activeElement;
  const link = document.activeElement.getAttribute("href");
  const refusal = $("refused")?.textContent;
  hall.innerHTML = html;
  for (const input of typed) if ($(input.id)) $(input.id).value = input.value;
  tell(refusal);
  takeTable();
  const focused = id ? $(id) : [...hall.querySelectorAll("a")].find((each) => each.getAttribute("href") === link);
  focused?.focus({ preventScroll: true });
  if (focused?.type === "search") focused.setSelectionRange(selectionStart, selectionEnd);
}

function tell(refusal = "") {
  if ($("refused")) Object.assign($("refused"), { textContent: refusal, hidden: !refusal });
}

function setOffline(offline) {
  if ($("offline").hidden !== offline) return;
  $("offline").hidden = !offline;
  layOut();
}

async function refresh() {
  try {
    const headers = { "If-None-Match": hall.dataset.tag };
    const response = await send(hall.dataset.from, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok && response.headers.get("ETag") !== hall.dataset.tag) {
      draw(await response.text());
      hall.dataset.tag = response.headers.get("ETag");
    }
    setOffline(!response.ok && response.status !== 304);
  } catch {
    setOffline(true);
  }
}

async function follow() {
  await refresh();
  setTimeout(follow, ASK_MS);
}

/** The arbiter's forms go by script: under our referrer policy a browser would send them with no Origin to check. */
async function submit(event) {
  event.preventDefault();
  try {
    const body = new URLSearchParams(new FormData(event.target));
    const response = await send(event.target.getAttribute("action"), { body });
    tell(response.ok ? "" : (await response.json()).error);
  } catch (error) {
    tell(error.message);
  }
  await refresh();
  layOut();
}

function search() {
  layOut({ fromStart: true });
  clearTimeout(forgetting);
  forgetting = setTimeout(() => {
    if (!document.body.classList.contains("wall")) return;
    $("search").value = "";
    layOut();
  }, SEARCH_MS);
}

// A projector's computer must not go to sleep. Browsers allow this on the computer itself, and only while in view.
const stayAwake = () => document.body.classList.contains("wall") && navigator.wakeLock?.request().catch(() => {});

hall.addEventListener("submit", submit);
hall.addEventListener("input", (event) => event.target.id === "search" && search());
document.addEventListener("visibilitychange", stayAwake);
takeTable();
stayAwake();
setTimeout(follow, ASK_MS);

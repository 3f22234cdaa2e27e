// A forecast that takes a while shows how far it has got, and can be stopped.

import { $, fill, on } from "./dom.js";
import { showRefusal } from "./problems.js";

const NOTICED_MS = 700; // a quicker forecast shows nothing, as the bar would only flash
const bar = $("forecasting");
const meter = bar.querySelector("progress");
let running;

/** Gives what `ask(signal, onProgress)` does. If the user stops it, the error has `isStopped`. */
export async function stoppable(ask, signal) {
  const job = (running = new AbortController());
  const timer = setTimeout(() => (bar.hidden = false), NOTICED_MS);
  function end() {
    clearTimeout(timer);
    job.abort();
    if (running !== job) return;
    if (bar.contains(document.activeElement)) $("view").focus({ preventScroll: true });
    bar.hidden = true;
  }
  signal.addEventListener("abort", end);
  meter.removeAttribute("value");
  try {
    return await ask(job.signal, (done, total) => (meter.value = done / total));
  } catch (error) {
    throw job.signal.aborted ? Object.assign(new Error("Stopped"), { isStopped: true }) : error;
  } finally {
    end();
  }
}

// Said at once, as the host may need a moment before it answers anything else.
on("click", "#forecasting button", () => {
  running.abort();
  showRefusal(null);
  fill($("view"), $("forecast-stopped").innerHTML);
  $("view").setAttribute("aria-busy", false);
});

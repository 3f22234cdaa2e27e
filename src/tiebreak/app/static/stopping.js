// A forecast that takes a while shows how far it has got, and can be stopped.

import { $, on } from "./dom.js";

const NOTICED_MS = 700; // a quicker forecast shows nothing, as the bar would only flash
const bar = $("forecasting");
const meter = bar.querySelector("progress");
const running = new Set(); // the tab's forecast, and that of a download, may overlap

/**
 * Gives what `ask(signal, onProgress)` does. If the user stops it, the error has `isStopped`.
 * `unwanted` is a signal that ends it without the user's word.
 */
export async function stoppable(ask, unwanted) {
  const job = new AbortController();
  const timer = setTimeout(() => (bar.hidden = false), NOTICED_MS);
  function end() {
    clearTimeout(timer);
    job.abort();
    running.delete(job);
    if (running.size) return;
    if (bar.contains(document.activeElement)) $("view").focus({ preventScroll: true });
    bar.hidden = true;
  }
  running.add(job);
  unwanted?.addEventListener("abort", end);
  meter.removeAttribute("value");
  try {
    return await ask(job.signal, (done, total) => (meter.value = done / total));
  } catch (error) {
    throw job.signal.aborted ? Object.assign(new Error("Stopped"), { isStopped: true }) : error;
  } finally {
    end();
  }
}

on("click", "#forecasting button", () => running.forEach((job) => job.abort()));

// The page's side of Python: it starts the worker, and hands it one request at a time.
//
// The page's policy must allow `worker-src data:` and 'wasm-unsafe-eval'. From a file on disk, browsers start a module
// worker from no other kind of address.

import { unpacked } from "./unpack.js";

// A page on disk cannot interrupt a worker, only replace it. That costs about a second, so an abandoned request gets
// this long to end by itself, as a redraw does.
const PATIENCE_MS = 700;

const FAILURES = {
  "too-old": "This browser is too old to run tiebreak.",
  memory: "The browser ran out of memory. Close other tabs and programs, or try a smaller file.",
  other: "Something went wrong inside tiebreak, so this could not be worked out.",
};
const UNREADABLE = "The file can no longer be read. It may have been changed or moved, so open it again.";

function takeParts() {
  const elements = [...document.querySelectorAll("script[data-part]")];
  elements.forEach((element) => element.remove());
  return Object.fromEntries(elements.map((element) => [element.dataset.part, element.textContent]));
}

/** The name of something that the worker needs and this browser lacks. */
function lacking() {
  const needs = {
    WebAssembly: globalThis.WebAssembly?.Tag,
    DecompressionStream: globalThis.DecompressionStream,
    Worker: globalThis.Worker,
  };
  return Object.keys(needs).find((name) => !needs[name]);
}

async function addressOf(script) {
  const blob = await unpacked(script, "text/javascript").blob();
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return reader.result;
}

const aborted = () => new DOMException("The request was stopped.", "AbortError");

/** `onProgress` and `onFailure` tell of starting Python. A request's own progress and failure go to its asker. */
export function start({ onProgress = () => {}, onFailure = () => {} } = {}) {
  const { worker: script, ...parts } = takeParts();
  const waiting = [];
  let worker, ready, running, patience, broken;
  let tell = onProgress;

  async function launch() {
    worker?.terminate();
    worker = null;
    ready = false;
    tell(0.1, "Unpacking");
    try {
      worker = new Worker(await addressOf(script), { type: "module" });
      worker.onmessage = ({ data, target }) => target === worker && hear(data);
      worker.onerror = ({ message }) => fail({ kind: /SyntaxError/.test(message) ? "too-old" : "other", detail: message });
      worker.postMessage({ parts });
    } catch (error) {
      fail({ kind: /memory|allocation/i.test(error) ? "memory" : "other", detail: String(error) });
    }
  }

  function hear(message) {
    if (message.unpacked) tell(0.6, "Starting");
    if (message.ready) {
      tell(1, "Ready");
      tell = () => {}; // a later start is part of some request's wait
      ready = true;
    }
    if (message.progress && !running.signal?.aborted) running.onProgress?.(...message.progress);
    if (message.response) finished().resolve(new Response(message.response.body, message.response));
    if (message.unreadable) finished().reject(new Error(UNREADABLE));
    if (message.failure) fail(message.failure);
    next();
  }

  function finished() {
    const job = running;
    running = null;
    clearTimeout(patience);
    return job;
  }

  /** A Python that failed in a request is replaced. One that cannot start would only fail again. */
  function fail({ kind, detail }) {
    const error = new Error(FAILURES[kind], { cause: detail });
    if (ready) {
      finished()?.reject(error);
      launch();
    } else if (!broken) {
      broken = error;
      worker?.terminate();
      waiting.splice(0).forEach((job) => job.reject(error));
      onFailure(kind, detail);
    }
  }

  function next() {
    if (!ready || running || !waiting.length) return;
    running = waiting.shift();
    worker.postMessage({ request: running.request });
  }

  function abandon(job) {
    job.reject(aborted());
    if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
    if (job !== running) return;
    patience = setTimeout(() => {
      finished();
      launch();
    }, PATIENCE_MS);
  }

  function respond({ method, path, fields = [], wantsPage = false }, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(aborted());
      if (broken) return reject(broken);
      const job = { request: { method, path, fields: [...fields], wantsPage }, signal, onProgress, resolve, reject };
      signal?.addEventListener("abort", () => abandon(job), { once: true });
      waiting.push(job);
      next();
    });
  }

  const lacked = lacking();
  if (lacked) queueMicrotask(() => fail({ kind: "too-old", detail: `It lacks ${lacked}.` }));
  else launch();
  return { respond };
}

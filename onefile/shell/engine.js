// Python, as the pages see it: it answers requests, and says how its start is going.

import { start } from "../runtime.js";

const status = { isReady: false, fraction: undefined, step: "Loading", next: "", failure: undefined };

/** Resolves once the browser has read the whole file, and the runtime has taken its parts out of the document. */
export const started = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true })).then(() =>
  start({
    onProgress: (fraction, step) => update({ fraction, step, isReady: fraction >= 1 }),
    onFailure: (kind, detail) => update({ failure: { kind, detail } }),
  }),
);

export const isReady = () => status.isReady;

function update(news) {
  Object.assign(status, news);
  showStatus();
}

export function showStatus() {
  const { isReady, fraction, step, next, failure } = status;
  const find = (id) => document.getElementById(id);
  find("engine").hidden = isReady && !failure;
  find("starting").hidden = isReady || Boolean(failure);
  find("starting-step").textContent = step;
  const advice = next || (find("drop") ? "You can drop a file already." : "This takes a few seconds.");
  if (find("starting-next").textContent !== advice) find("starting-next").textContent = advice;
  if (fraction !== undefined) find("starting").querySelector("progress").value = fraction;
  for (const message of find("engine").querySelectorAll("[data-failure]")) message.hidden = message.dataset.failure !== failure?.kind;
  find("engine").querySelector("[data-failure=other] .note").textContent = failure?.detail ? `(${failure.detail})` : "";
}

export async function respond({ pathname, searchParams }, { body, wantsPage = false, signal, onProgress }) {
  const fields = [...(body ?? searchParams)];
  const name = body?.get("file")?.name ?? pathname.match(/^\/examples\/(.+)/)?.[1];
  if (name && !status.isReady) {
    update({ next: `“${name}” opens in a moment.` });
    signal.addEventListener("abort", () => update({ next: "" }));
  }
  const request = { method: body ? "POST" : "GET", path: pathname, fields, wantsPage };
  return (await started).respond(request, { signal, onProgress });
}

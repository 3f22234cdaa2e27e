// All that the pages ask of whatever runs them: requests, the address and downloads.

const DOWNLOAD_MS = 60000; // time for the browser to fetch a download before its address is given up

/** A fetch: a POST if there is a body. An aborted request throws the browser's own AbortError. */
export async function send(path, { body, signal, headers } = {}) {
  try {
    return await fetch(path, { method: body ? "POST" : "GET", body, signal, headers, cache: "no-store" });
  } catch (error) {
    throw error.name === "AbortError" ? error : new Error("The server cannot be reached. Is tiebreak still running?");
  }
}

/** This page's path, query and hash, as a URL. */
export const address = () => new URL(location.href);

export const replaceAddress = (relative) => history.replaceState(history.state, "", relative);

/** The address to copy or share. */
export const link = () => location.href;

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

// All that the pages ask of whatever runs them: requests, the address and a memory. The one-file app has its own.

/**
 * A fetch: a POST if there is a body. An aborted request throws the browser's own AbortError.
 * A further option, `onProgress(done, total)`, is for a host that can tell, which a server cannot.
 */
export async function send(path, { body, signal, headers } = {}) {
  try {
    return await fetch(path, { method: body ? "POST" : "GET", body, signal, headers, cache: "no-store" });
  } catch (error) {
    throw error.name === "AbortError" ? error : new Error("The server cannot be reached. Is tiebreak still running?");
  }
}

export const replaceAddress = (relative) => history.replaceState(history.state, "", relative);

/** The address to copy or share. */
export const link = () => location.href;

/** Gives the window, unless the browser blocks it. */
export const openHall = () => open("/hall", "tiebreak-hall");

/** Lasts until the browser tab is closed, reloaded or sent elsewhere. */
export const memory = {};

/** Makes the browser ask before `memory` is lost, whenever `isNeeded()` then says so. */
export const askBeforeLeaving = (isNeeded) => addEventListener("beforeunload", (event) => isNeeded() && event.preventDefault());

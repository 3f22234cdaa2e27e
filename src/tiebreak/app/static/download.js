// Hands a file to the browser to save.

const DOWNLOAD_MS = 60000; // time for the browser to fetch a download before its address is given up

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

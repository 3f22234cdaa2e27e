// Keeps the open tournament in the browser, so that a reload does not lose it. The server keeps nothing.

function stored(mode, act) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("tiebreak", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    // Without storage, as in some private windows, the page still works until it is reloaded.
    opening.onerror = () => resolve();
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("kept", mode);
      const request = act(transaction.objectStore("kept"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onerror = transaction.onabort = () => resolve();
    };
  });
}

export const keep = (value) => stored("readwrite", (store) => store.put(value, "tournament"));
export const kept = () => stored("readonly", (store) => store.get("tournament"));

// A chosen file can change on disk afterwards, so what is kept is a copy of its bytes.
export const copyOf = async (file) => new File([await file.arrayBuffer()], file.name);

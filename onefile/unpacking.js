// Takes the packed parts out of the document, and unpacks them away from the page's own thread.

function takeParts() {
  const elements = [...document.querySelectorAll("script[data-part]")];
  elements.forEach((element) => element.remove());
  return Object.fromEntries(elements.map((element) => [element.dataset.part, element.textContent]));
}

/** From a file on disk, browsers start a module worker from no other kind of address. */
async function dataAddress(script) {
  const reader = new FileReader();
  const blob = new Blob([script], { type: "text/javascript" });
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return reader.result;
}

function inWorker(address, packed, onUnpacked) {
  const [worker, parts] = [new Worker(address), {}];
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(message);
    worker.onmessage = ({ data: { name, bytes, failure } }) => {
      if (failure) return reject(failure);
      parts[name] = bytes;
      onUnpacked(packed[name].length);
      if (Object.keys(packed).every((each) => each in parts)) resolve(parts);
    };
    worker.postMessage(packed);
  }).finally(() => worker.terminate());
}

/** The address of worker.js, and the parts to send it. */
export async function unpack(onProgress) {
  const { unpacker, memory, ...rest } = takeParts();
  const total = Object.values(rest).reduce((size, text) => size + text.length, memory.length);
  let done = 0;
  const onUnpacked = (size) => onProgress((done += size) / total);
  // The snapshot takes as long as all the rest, so two cores halve the wait.
  const halves = [{ memory }, rest].map((half) => inWorker(`data:text/javascript;base64,${unpacker}`, half, onUnpacked));
  const { worker, ...parts } = Object.assign(...(await Promise.all(halves)));
  return { address: await dataAddress(worker), parts };
}

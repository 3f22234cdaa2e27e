// Takes the packed parts out of the document, and unpacks them away from the page's own thread.

function takeParts() {
  const elements = [...document.querySelectorAll("script[data-part]")];
  elements.forEach((element) => element.remove());
  return Object.fromEntries(elements.map((element) => [element.dataset.part, element.textContent]));
}

/** From a file on disk, browsers start a module worker from no other kind of address. */
function dataAddress(script) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  });
}

function inWorker(address, packed, onUnpacked) {
  const worker = new Worker(address);
  const parts = {};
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
  function onUnpacked(size) {
    done += size;
    onProgress(done / total);
  }
  // The snapshot takes as long as all the rest, so two cores halve the wait.
  const address = `data:text/javascript;base64,${unpacker}`;
  const [snapshot, others] = await Promise.all([inWorker(address, { memory }, onUnpacked), inWorker(address, rest, onUnpacked)]);
  const { worker, ...parts } = { ...snapshot, ...others };
  return { address: await dataAddress(worker), parts };
}

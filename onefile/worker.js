// Python's own thread. Its first message is the parts, and each later one a request. See runtime.js.

import { restored } from "./python.js";

const PROGRESS_MS = 100; // often enough for a bar to move smoothly
const NOWHERE = "file:///parts/"; // where Pyodide takes its files to be; nothing is ever asked of it

let pyodide, bridge;

function split(content, sizes) {
  const files = [];
  let at = 0;
  for (const [path, size] of sizes) {
    files.push([path, content.subarray(at, at + size)]);
    at += size;
  }
  return files;
}

async function start({ layout, files, memory, wasm }) {
  const { info, linking, sizes } = JSON.parse(new TextDecoder().decode(layout));
  // Pyodide fetches its interpreter, and a standard library that is here among the files. It would only log a failure
  // to start the interpreter, and then wait for ever.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? wasm : "", { headers });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);
  pyodide = await restored(split(files, sizes), { indexURL: NOWHERE, info }, { memory, linking });
  bridge = pyodide.pyimport("bridge");
  postMessage({ ready: true });
}

async function read([name, value]) {
  if (typeof value === "string") return [name, value];
  const content = new Uint8Array(await value.slice(0, bridge.BYTES_TO_READ).arrayBuffer());
  return [name, { name: value.name ?? "", content }];
}

function reporter() {
  let last = -Infinity;
  return (done, total) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    postMessage({ progress: [done, total] });
  };
}

async function answer(request) {
  const fields = await Promise.all(request.fields.map(read)).catch(() => null);
  if (!fields) return postMessage({ unreadable: true });
  const message = pyodide.toPy({ ...request, fields });
  const answered = bridge.answer(message, reporter());
  const response = answered.toJs({ dict_converter: Object.fromEntries });
  message.destroy();
  answered.destroy();
  postMessage({ response }, [response.body.buffer]);
}

function fail(error) {
  postMessage({ failure: String(error) });
}

onmessage = ({ data }) => (data.parts ? start(data.parts) : answer(data.request)).catch(fail);
onunhandledrejection = ({ reason }) => fail(reason);

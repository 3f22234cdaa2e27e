// A worker that undoes parts.py: it is sent some parts as text, and sends back their bytes.

import { XzReadableStream } from "xz-decompress";

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** A Response would do this in one call, but it reports any failure as one of the network. */
async function unpacked(text) {
  const reader = new XzReadableStream(new Response(fromBase64(text)).body).getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes;
}

onmessage = async ({ data: packed }) => {
  try {
    for (const [name, text] of Object.entries(packed)) {
      const bytes = await unpacked(text);
      postMessage({ name, bytes }, [bytes.buffer]);
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

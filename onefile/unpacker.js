// A worker that undoes parts.py: it is sent some parts as text, and sends back their bytes.

import { XzReadableStream } from "xz-decompress";

function fromSevenBits(text) {
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  for (let at = 0, end = 0, bits = 0, count = 0; at < text.length; at++) {
    bits = (bits << 7) | (text.charCodeAt(at) & 0x7f);
    count += 7;
    if (count >= 8) bytes[end++] = bits >> (count -= 8);
  }
  return bytes;
}

/** A Response would do this in one call, but it reports any failure as one of the network. */
async function unpacked(text) {
  const reader = new XzReadableStream(new Response(fromSevenBits(text)).body).getReader();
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

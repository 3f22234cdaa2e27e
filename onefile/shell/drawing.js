// Puts a page from Python on the screen. What it would have fetched, the file carries.

export const carried = JSON.parse(document.getElementById("carried").textContent);

const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const styleOf = (textContent, media = "") => Object.assign(document.createElement("style"), { textContent, media });

/** Empties the document. That drops every listener of the last page but keeps the window, and so Python's worker. */
export function clear() {
  const head = [...document.head.querySelectorAll("meta, link")];
  document.open();
  document.write('<!doctype html><html lang="en"><head></head><body></body></html>');
  document.close();
  document.head.append(...head);
}

/** Fills an empty document, and gives the address of the page's script, if it has one. */
export function draw(html) {
  const page = parse(html);
  for (const unused of page.querySelectorAll("noscript, [data-needs-server]")) unused.remove();
  for (const image of page.images) image.src = carried.files[image.getAttribute("src")];
  const [engine, promise, privacy] = parse(carried.fittings).body.children;
  page.querySelector("#start .intro")?.append(promise);
  page.querySelector("main").before(engine);
  page.body.append(privacy);

  const sheets = [...page.querySelectorAll("link[rel=stylesheet]")];
  document.head.append(...sheets.map((sheet) => styleOf(carried.files[sheet.getAttribute("href")], sheet.media)), styleOf(carried.style));
  document.title = page.title;
  document.body.className = page.body.className;
  // On the first page the browser is still reading the runtime's parts into this body.
  document.body.prepend(...page.body.childNodes);
  return page.querySelector("script[src]")?.getAttribute("src");
}

// Finds a name in the tables, whatever its case, accents and punctuation.

const ROWS = ":is(.ranking, .report) tbody tr";
const collator = new Intl.Collator("en", { sensitivity: "base" });
const searched = new WeakMap(); // the text that each container was last filtered by

const wordsOf = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase().toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const isPlain = (word) => /^[a-z\d]*$/.test(word);

// Python writes data-name, in plain letters, for a name that has others.
function wordsIn(row) {
  const heading = row.querySelector("th");
  const shown = heading ? heading.textContent : [...row.cells].map((cell) => cell.textContent).join(" ");
  return wordsOf(`${shown} ${row.dataset.name ?? ""}`);
}

function holds(words, typed) {
  return words.some((word, at) => {
    const joined = word + (words[at + 1] ?? ""); // "obrien" finds O'Brien
    if (word.includes(typed) || joined.startsWith(typed)) return true;
    // "Sørensen" finds a file's Sorensen.
    return !isPlain(word + typed) && collator.compare(joined.slice(0, typed.length), typed) === 0;
  });
}

function sayNobodyFound(row, text) {
  const line = Object.assign(document.createElement("p"), { className: "nobody", textContent: `Nobody found for “${text.trim()}”.` });
  line.setAttribute("role", "status");
  (row.closest(".scroll") ?? row.closest("table")).before(line);
  return line;
}

// Hides the rows without the name. A new search is scrolled to; a redraw leaves the reader where they are.
export function filterRows(container, text) {
  const typed = wordsOf(text);
  const rows = [...container.querySelectorAll(ROWS)];
  for (const row of rows) {
    const words = typed.length ? wordsIn(row) : [];
    row.hidden = !typed.every((each) => holds(words, each));
  }
  container.querySelector(".nobody")?.remove();
  if (typed.length && rows.length) {
    const answer = rows.find((row) => !row.hidden) ?? sayNobodyFound(rows[0], text);
    if (searched.get(container) !== text) answer.scrollIntoView({ block: "nearest" });
  }
  searched.set(container, text);
}

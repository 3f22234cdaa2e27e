// Hides the table rows that do not hold the typed name, whatever its case and accents.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function filterRows(container, text) {
  const words = plain(text).split(/[\s,]+/).filter(Boolean);
  for (const row of container.querySelectorAll(":is(.ranking, .report) tbody tr")) {
    const content = plain((row.querySelector("th") ?? row).textContent);
    row.hidden = !words.every((word) => content.includes(word));
  }
}

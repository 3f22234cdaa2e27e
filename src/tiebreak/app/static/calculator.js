// Recalculates as the form changes, and keeps the whole form in the address.

const form = document.getElementById("sheet");
const result = document.getElementById("result");
const players = document.getElementById("players");
const cut = document.getElementById("cut");
const { cut_low: low, cut_high: high, from_round: fromRound, scoring, points } = form.elements;
const restart = form.elements.namedItem("reset");
let pending;

function showProblem({ error, field }) {
  if (field === "scoring" && scoring.value === "other") field = "points";
  const slots = [...form.querySelectorAll("[data-error]")];
  const slot = slots.find((each) => each.dataset.error === field) ?? slots.at(-1);
  for (const each of slots) {
    each.textContent = each === slot ? error : "";
    each.closest(".field")?.querySelector("input, select").setAttribute("aria-invalid", Boolean(each.textContent));
  }
}

async function recalculate() {
  // A player's empty fields stay in the address, which keeps the three lists in step.
  const kept = ([name, value]) => value || (players && ["name", "results", "opponents"].includes(name));
  const query = new URLSearchParams([...new FormData(form)].filter(kept));
  history.replaceState(null, "", `?${query}`);
  pending?.abort();
  pending = new AbortController();
  try {
    const worked = await (await fetch(`${form.dataset.view}?${query}`, { signal: pending.signal })).json();
    showProblem(worked);
    // A figure for input that is no longer there would mislead.
    result.innerHTML = worked.html || '<p class="note empty">Correct the marked field to see the result.</p>';
  } catch (error) {
    if (error.name === "AbortError") return;
    showProblem({ error: "The server cannot be reached. Is tiebreak still running?" });
    result.replaceChildren();
  }
}

function reflect() {
  points.closest(".field").hidden = scoring.value !== "other";
  const parts = [low, high].map((input) => input.value.trim() || input.placeholder);
  if (fromRound?.value > 1) parts.push("4", ...(restart.checked ? ["reset"] : []));
  cut.value = [...cut.options].some((option) => option.value === parts.join()) ? parts.join() : "";
}

function applyNamedCut() {
  if (!cut.value) return;
  const [lowest, highest, round, reset] = cut.value.split(",");
  [low.value, high.value] = [lowest, highest];
  if (fromRound) {
    fromRound.value = round ? (fromRound.value > 1 ? fromRound.value : round) : "";
    restart.checked = Boolean(reset);
  }
}

function renumber() {
  [...players.children].forEach((player, at) => {
    player.querySelector("legend").textContent = `Player ${at + 1}`;
    player.querySelector(".remove").hidden = players.children.length === 1;
    for (const input of player.querySelectorAll("input")) {
      const slot = input.closest(".field").querySelector("[data-error]");
      slot.dataset.error = `${input.name}.${at}`;
      slot.id = `error-${slot.dataset.error}`;
      input.setAttribute("aria-describedby", slot.id);
    }
  });
  document.getElementById("add").disabled = players.children.length >= 50;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  if (event.target === cut) applyNamedCut();
  if (event.target !== cut || cut.value) reflect();
  recalculate();
});

if (players) {
  document.getElementById("add").addEventListener("click", () => {
    const player = players.appendChild(players.lastElementChild.cloneNode(true));
    for (const input of player.querySelectorAll("input")) input.value = "";
    renumber();
    player.querySelector("input").focus();
    recalculate();
  });
  players.addEventListener("click", (event) => {
    if (!event.target.matches(".remove")) return;
    event.target.closest(".player").remove();
    renumber();
    document.getElementById("add").focus();
    recalculate();
  });
  renumber();
}
reflect();

// An explanation shows one moment, and whoever opened it may walk away. So the screen goes back to the table.

const IDLE_MS = 45000;
let timer;

function wait() {
  clearTimeout(timer);
  timer = setTimeout(() => document.getElementById("back").click(), IDLE_MS);
}

for (const type of ["scroll", "pointerdown", "keydown"]) document.addEventListener(type, wait);
addEventListener("pagehide", () => clearTimeout(timer));
addEventListener("pageshow", wait);
wait();

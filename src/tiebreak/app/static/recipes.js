// What the user has taught about a table is kept, and offered for the next file with the same headings.

import { $, on } from "./dom.js";
import { keepRecipe, mayKeep, recipeFor } from "./keep.js";
import { usingStorage } from "./remember.js";
import { change, setField, state, watch } from "./state.js";

let offer; // { id, text }

document.addEventListener("tiebreak:made", ({ detail: taught }) => taught && mayKeep() && usingStorage(() => keepRecipe(taught)));

export async function offerRecipe(headings) {
  const { id } = state;
  const recipe = headings && (await usingStorage(() => recipeFor(headings)));
  offer = recipe && { id, text: recipe.text };
  showOffer();
}

function showOffer() {
  $("recipe-offer").hidden = !offer || offer.id !== state.id || Boolean(state.event?.recipe);
}
watch(showOffer);

on("click", "#recipe-offer button", ({ value }) => {
  const { text } = offer;
  offer = undefined;
  $("view").focus({ preventScroll: true });
  if (value === "use") change(({ event }) => setField(event, "recipe", new File([text], "what you taught before")));
  else showOffer();
});

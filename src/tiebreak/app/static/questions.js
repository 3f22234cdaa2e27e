// Each tab's own question: the fixed <form data-asks="tab">, kept in state.asked.

import { all, on } from "./dom.js";
import { controlsOf, showValue, takeFiles, valueOf } from "./fields.js";
import { change, pairsOf, state } from "./state.js";

const forms = Object.fromEntries(all("form[data-asks]").map((form) => [form.dataset.asks, form]));
const defaultsOf = (form) => Object.fromEntries(Object.entries(controlsOf(form)).map(([name, each]) => [name, valueOf(each)]));
const defaults = Object.fromEntries(Object.entries(forms).map(([tab, form]) => [tab, defaultsOf(form)]));
const answers = (tab) => ({ ...defaults[tab], ...state.asked[tab] });

/** The pairs to send with a tab's request. */
export const questionOf = (tab) => pairsOf(answers(tab));

export function showQuestions() {
  for (const [tab, form] of Object.entries(forms)) {
    form.hidden = tab !== state.view;
    const values = answers(tab);
    for (const [name, controls] of Object.entries(controlsOf(form))) showValue(controls, values[name]);
  }
}

on("submit", "form[data-asks]", () => {});
on("change", "form[data-asks] [name]:not([data-own] *)", async (control) => {
  const { name, form } = control;
  const files = control.type === "file" ? await takeFiles(control) : undefined;
  if (files?.length === 0) return;
  change(({ asked }) => {
    const question = (asked[form.dataset.asks] ??= {});
    if (!files) question[name] = valueOf(controlsOf(form)[name]);
    else question[name] = control.multiple ? [...(question[name] ?? []), ...files] : files[0];
  });
});

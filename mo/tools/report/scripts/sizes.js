// Long formulas are shortened to `#1`, `#2` and so on. This spells out those that are on screen.

import { breakable, byId, faint, html, refill } from "dom";
import { report } from "model";

let shown = "";

/** Each short form in these texts, with its formula. */
export function formulasIn(texts) {
  const used = [...new Set(texts.join().match(/#\d+/g))].filter((short) => short in report.formulas);
  return used.sort((a, b) => a.slice(1) - b.slice(1)).map((short) => [short, report.formulas[short]]);
}

export function showSizes(texts) {
  const formulas = formulasIn(texts);
  if (shown === formulas.join()) return;
  shown = formulas.join();
  const entry = ([short, formula]) => html("div", { class: "entry mono" }, short, faint(" = ", breakable(formula)));
  refill(byId("sizes"), html("h3", {}, "Sizes on screen"), formulas.map(entry)).hidden = !formulas.length;
}

// How the weights are stored, and why some stay wide.

import { nameLink } from "address";
import { counted, faint, html, pagedTable, row } from "dom";
import { report, tensors } from "model";

const MAX_OPEN_GROUP = 5;

export function weights() {
  const { halved, narrowed, kept } = report.weights;
  const wide = ([name, why]) => row([nameLink(name), why]);
  return [
    narrowed && html("p", {}, `Narrow: ${narrowed.lines.join(". ")}.`),
    narrowed?.wide.length && pagedTable(["Wider than asked", "Why"], narrowed.wide, wide),
    halved.count && html("p", {}, `Compressed to f16: ${counted(halved.count, "tensor")}, ${halved.size}.`),
    html("p", {}, kept.length ? "These stay in f32:" : "None is stored as f32."),
    kept.map(keptGroup),
  ];
}

function keptGroup({ reason, explanation, size, tensors: ids }) {
  const amount = faint(` ${counted(ids.length, "tensor")}, ${size}`);
  const summary = html("summary", {}, html("b", {}, reason), amount, html("p", {}, explanation));
  const list = pagedTable(["Tensor", "Shape", "Size"], ids, keptRow);
  return html("details", { open: ids.length <= MAX_OPEN_GROUP }, summary, list);
}

function keptRow(id) {
  const { name, readers, shape, size } = tensors[id];
  return row([nameLink(name, readers[0]), html("span", { class: "mono" }, shape), size]);
}

// The panel about the selected layer, or else the open scope.

import { link } from "address";
import { signature, sizeOf } from "captions";
import { breakable, byId, faint, html, paged, refill } from "dom";
import { isScope, layers, layersIn, root } from "model";
import { boundary } from "view";

export function showDetails(member, notice) {
  const details = isScope(member) ? scopeDetails(member) : layerDetails(member);
  refill(byId("details"), notice && html("p", { class: "bad" }, notice), details).scrollTo(0, 0);
}

export const signaturesShown = () =>
  [...byId("details").querySelectorAll(".signature")].map((line) => line.textContent);

/** `lines` gives the lines of one item. */
function part(title, items, lines) {
  const entry = (item) =>
    html(
      "div",
      { class: "entry mono" },
      lines(item).map((line) => line && html("div", {}, line)),
    );
  return items.length > 0 && [html("h3", {}, title), paged(items, entry)];
}

const named = (layer, name = layer.name) => link(layer, breakable(name));
const typed = (tensor) => html("span", { class: "signature faint" }, breakable(signature(tensor)));
const towards = (layer) => html("div", {}, link(layer, "→\u00a0", breakable(layer.name)));

function stored({ size, readAs, keptFor }) {
  return size && faint(size, readAs && `, read as ${readAs}`, keptFor && `, kept in f32: ${keptFor}`);
}

const input = (tensor) => [named(tensor.maker, tensor.name), typed(tensor), !tensor.value && stored(tensor)];
const output = (tensor) => [...tensor.names.map(breakable), typed(tensor), paged(tensor.readers, towards)];

function layerDetails(layer) {
  const carriers = layer.type === "Parameter" ? layers.filter((other) => other.carriesTo.includes(layer)) : [];
  return [
    html("h2", {}, layer.type),
    html("p", { class: "mono" }, breakable(layer.name)),
    layer.kind === "shape" && html("p", { class: "faint" }, "It computes from shapes and constants alone."),
    part("Bodies", layer.bodies, (body) => [[link(body, body.name), faint(` ${sizeOf(body)}`)]]),
    part("Attributes", Object.entries(layer.attributes), ([key, value]) => [[faint(`${key}: `), value]]),
    part("Inputs", layer.inputs, input),
    part("From the last iteration", carriers, (result) => [named(result)]),
    part("Outputs", layer.outputs, output),
    part("To the next iteration", layer.carriesTo, (parameter) => [towards(parameter)]),
  ];
}

function scopeDetails(scope) {
  return [
    html("h2", {}, scope.title),
    html("p", { class: "faint" }, sizeOf(scope), scope.owner && [` in the ${scope.owner.type} `, named(scope.owner)]),
    scope === root && html("p", { class: "faint" }, "Click a scope to open it, or a layer to see its details."),
    scope === root || scope.owner ? graphEnds(scope) : scopeEnds(scope),
  ];
}

/** The Parameters and Results of the model or of a body. A body's also say what they are tied to outside. */
function graphEnds(scope) {
  const ofType = (type) => layersIn(scope).filter((layer) => layer.type === type);
  const parameter = (layer) => [
    named(layer),
    typed(layer.outputs[0]),
    ...layer.inputs.map(({ maker, name }) => ["←\u00a0", named(maker, name)]),
  ];
  const result = (layer) => [
    named(layer),
    typed(layer.inputs[0]),
    ...layer.outputs.map(({ maker, name }) => ["→\u00a0", named(maker, name)]),
  ];
  return [part("Inputs", ofType("Parameter"), parameter), part("Outputs", ofType("Result"), result)];
}

function scopeEnds(scope) {
  const { entering, leaving } = boundary(scope);
  const tensorsOf = (crossings) =>
    [...new Set(crossings.map(({ tensor }) => tensor))].sort(
      (a, b) => (a.maker.kind === "shape") - (b.maker.kind === "shape"),
    );
  return [part("Inputs", tensorsOf(entering), input), part("Outputs", tensorsOf(leaving), input)];
}

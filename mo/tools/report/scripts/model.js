// The report's data, with positions turned into references. A scope's members are layers and other scopes.

import { byId } from "dom";

export const report = JSON.parse(byId("data").textContent);
export const { layers, tensors, scopes } = report;
export const [root] = scopes;

export const isScope = (member) => "members" in member;

/** The end of a layer's name, and the part before it too if that end only repeats its type. */
export const shortName = ({ name, type }) =>
  name
    .split("/")
    .filter(Boolean)
    .slice(name.endsWith(`/${type}`) ? -2 : -1)
    .join("/");

/** A member, and the scopes around it from the inside out. */
export function lineage(member) {
  const found = [];
  for (let step = member; step; step = step.parent) found.push(step);
  return found;
}

/** The layers in a scope at any depth, but not those in their bodies. */
export const layersIn = (member) => (isScope(member) ? member.members.flatMap(layersIn) : [member]);

/** The layer that has this name, or that makes or reads a tensor of this name. */
export const layerFor = (name) => byName.get(name);

for (const tensor of tensors) {
  Object.assign(tensor, { name: tensor.names[0], maker: layers[tensor.maker], readers: [] });
}

for (const layer of layers) {
  layer.parent = scopes[layer.scope];
  layer.inputs = layer.inputs.map((id) => tensors[id]);
  layer.outputs = layer.outputs.map((id) => tensors[id]);
  layer.carriesTo = (layer.carriesTo ?? []).map((id) => layers[id]);
  layer.bodies = [];
  // What a body's Parameter stands for is read by the layer that holds the body.
  if (layer.type !== "Parameter") for (const tensor of new Set(layer.inputs)) tensor.readers.push(layer);
}

for (const scope of scopes) {
  const [parent, owner] = [scopes[scope.parent], layers[scope.owner]];
  const title = owner ? `${shortName(owner)}: ${scope.name}` : scope.name;
  const modules = parent ? [...parent.modules, ...(scope.isRun ? [] : [title])] : [];
  const path = scope.isRun ? [...modules, title].join("/") : modules.join("/");
  Object.assign(scope, { parent, owner, title, modules, path, members: [], children: [], count: 0, shapeCount: 0 });
  parent?.children.push(scope);
  owner?.bodies.push(scope);
}

// Members come in the order of their first layers.
const placed = new Set();
for (const layer of layers) {
  for (let member = layer; member.parent && !member.owner && !placed.has(member); member = member.parent) {
    member.parent.members.push(member);
    placed.add(member);
  }
  for (const scope of lineage(layer.parent)) {
    scope.count += layer.kind !== "end";
    scope.shapeCount += layer.kind === "shape";
  }
}

const byName = new Map([
  ...tensors.flatMap(({ names, maker, readers }) => names.map((name) => [name, maker ?? readers[0]])).reverse(),
  ...layers.map((layer) => [layer.name, layer]).reverse(),
]);

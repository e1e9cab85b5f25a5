// The words on the boxes and wires of a drawing.

import { counted, number } from "dom";
import { isScope, layersIn, shortName } from "model";

const MAX_CHARACTERS = 52;

const endOf = (text) => (text.length <= MAX_CHARACTERS ? text : `…${text.slice(1 - MAX_CHARACTERS)}`);
const startOf = (text) => (text.length <= MAX_CHARACTERS ? text : `${text.slice(0, MAX_CHARACTERS - 1)}…`);

export const signature = ({ type, shape, value }) => `${type}${shape}${value && value !== "?" ? ` = ${value}` : ""}`;

/** How many layers a scope has, or inputs and outputs if it has only those. */
export function sizeOf(scope) {
  if (scope.count || scope.owner || !scope.parent) return counted(scope.count, "layer");
  const ends = layersIn(scope);
  return counted(ends.length, ends[0].type === "Result" ? "output" : "input");
}

/** What the names of a scope's layers all begin with, up to a slash. */
export function sharedPrefix(scope) {
  const names = layersIn(scope)
    .filter((layer) => layer.kind !== "end")
    .map((layer) => layer.name);
  const slashed = names.filter((name) => name.includes("/"));
  let prefix = 2 * slashed.length > names.length ? slashed[0] : "";
  do prefix = prefix.slice(0, prefix.lastIndexOf("/", prefix.length - 2) + 1);
  while (prefix.length > 1 && !slashed.every((name) => `${name}/`.startsWith(prefix)));
  return prefix;
}

/** A box's lines of text, the title first. */
export function boxLines({ member, side, layers }, prefix) {
  const within = (name) => (name.startsWith(prefix) ? name.slice(prefix.length) : name);
  if (side) return chipLines(side, member, layers);
  if (!isScope(member)) return [member.type, member.attributes.purpose ?? within(member.name)].map(endOf);
  const onShapes = member.shapeCount ? `, ${number(member.shapeCount)} on shapes` : "";
  return [endOf(member.title), sizeOf(member) + onShapes, startOf(commonestTypes(member))].filter(Boolean);
}

/** An input or output goes by its whole name, and any other layer by the member that holds it. */
function chipLines(side, member, [first, ...others]) {
  const holder = isScope(member) ? member.title : shortName(member);
  const name = first.kind === "end" && !others.length ? first.name : holder;
  return [`${side} ${endOf(name)}`, others.length ? `${first.type} and ${number(others.length)} more` : first.type];
}

function commonestTypes(scope) {
  const byType = Map.groupBy(
    layersIn(scope).filter((layer) => layer.kind === "layer"),
    (layer) => layer.type,
  );
  const commonest = [...byType].sort(([, a], [, b]) => b.length - a.length).slice(0, 2);
  return commonest.map(([type, layers]) => `${number(layers.length)} ${type}`).join(", ");
}

export function wireLabel({ kind, tensors }) {
  if (kind === "carried") return "next iteration";
  const [{ shape }, ...others] = tensors;
  if (others.some((other) => other.shape !== shape)) return counted(tensors.length, "tensor");
  return (others.length ? `${number(tensors.length)} × ` : "") + startOf(shape);
}

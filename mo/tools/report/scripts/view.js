// What the drawing of one scope holds: a box for each member, chips for what lies outside, and the wires among them.

import { upwardArrows } from "layout/direction";
import { isScope, layersIn, lineage } from "model";

// Beyond these, chips stand for whole scopes rather than tensors, and a box's tensors share a wire.
const MAX_CHIPS = 24;
const MAX_WIRES_OF_A_BOX = 4;
// How much a wire of each kind wants to be short and straight.
const WEIGHTS = { data: 4, shape: 1, carried: 0 };

const kindOf = (tensor) => (tensor.maker.kind === "shape" ? "shape" : "data");

/** The tensors that enter and leave a scope, each with the layers at both ends of that link. */
export function boundary(scope) {
  const inside = new Set(layersIn(scope));
  const [entering, leaving] = [[], []];
  for (const inner of inside) {
    for (const tensor of inner.inputs) {
      if (tensor.maker && !inside.has(tensor.maker)) entering.push({ tensor, inner, outer: tensor.maker });
    }
    for (const tensor of inner.outputs) {
      for (const outer of tensor.readers) if (!inside.has(outer)) leaving.push({ tensor, inner, outer });
    }
  }
  return { entering, leaving };
}

/** A box has its `member`. A chip has a `side` too, and the outer `layers` that it stands for. */
export function viewOf(scope, showsShapes) {
  const isShown = (layer) => showsShapes || layer.kind !== "shape";
  const boxes = scope.members.filter((member) => layersIn(member).some(isShown)).map((member) => ({ member }));
  const boxOf = new Map(
    boxes.flatMap((box) =>
      layersIn(box.member)
        .filter(isShown)
        .map((layer) => [layer, box]),
    ),
  );
  const links = [];
  for (const [layer, box] of boxOf) {
    for (const tensor of layer.inputs.filter(({ maker }) => boxOf.has(maker))) {
      links.push({ tail: boxOf.get(tensor.maker), head: box, tensor, kind: kindOf(tensor) });
    }
    for (const parameter of layer.carriesTo.filter((other) => boxOf.has(other))) {
      links.push({ tail: box, head: boxOf.get(parameter), tensor: layer.inputs[0], kind: "carried" });
    }
  }
  const { entering, leaving } = boundary(scope);
  for (const [side, crossings] of [
    ["from", entering],
    ["to", leaving],
  ]) {
    for (const group of byChip(
      scope,
      crossings.filter(({ inner, outer }) => isShown(inner) && isShown(outer)),
    )) {
      const chip = chipFor(scope, side, group);
      boxes.push(chip);
      for (const { tensor, inner } of group) {
        const [tail, head] = side === "from" ? [chip, boxOf.get(inner)] : [boxOf.get(inner), chip];
        links.push({ tail, head, tensor, kind: kindOf(tensor) });
      }
    }
  }
  return {
    boxes,
    wires: wiresOf(
      boxes,
      links.filter(({ tail, head }) => tail !== head),
    ),
  };
}

/** The outermost member that holds a layer, and does not hold the scope. */
function seenFrom(scope, layer) {
  const around = lineage(scope);
  return lineage(layer).findLast((member) => !around.includes(member));
}

function byChip(scope, crossings) {
  const byTensor = Map.groupBy(crossings, ({ tensor }) => tensor);
  if (byTensor.size <= MAX_CHIPS) return byTensor.values();
  // A computed shape may serve every block of a model, and that many chips would bury the drawing.
  const firstOuter = ({ tensor, outer }) => (kindOf(tensor) === "shape" ? byTensor.get(tensor)[0].outer : outer);
  return Map.groupBy(crossings, (crossing) => seenFrom(scope, firstOuter(crossing))).values();
}

function chipFor(scope, side, crossings) {
  const outer = [...new Set(crossings.map((crossing) => crossing.outer))];
  const layers = outer.sort((a, b) => (a.kind === "shape") - (b.kind === "shape"));
  return { side, layers, member: seenFrom(scope, layers[0]) };
}

/** A wire carries one tensor to all its readers, or several that leave a scope and look alike. */
function wiresOf(boxes, links) {
  const places = new Map(boxes.map((box, place) => [box, place]));
  const goesBack = ({ tail, head }) => places.get(tail) > places.get(head);
  links.sort((a, b) => WEIGHTS[b.kind] - WEIGHTS[a.kind] || goesBack(a) - goesBack(b));
  const upward = upwardArrows(boxes, links);
  const ends = (link) => (upward.has(link) ? [link.head, link.tail] : [link.tail, link.head]);
  const sort = (link) => `${link.kind} ${upward.has(link)}`;
  return [...Map.groupBy(links, (link) => ends(link)[0])].flatMap(([top, own]) => {
    const identity = ({ tensor }) => (isScope(top.member) ? tensor.shape : top.member.outputs.indexOf(tensor));
    const apart = Map.groupBy(own, (link) => `${sort(link)} ${identity(link)}`);
    return [...(apart.size <= MAX_WIRES_OF_A_BOX ? apart : Map.groupBy(own, sort)).values()].map((shared) => ({
      top,
      bottoms: [...new Set(shared.map((link) => ends(link)[1]))],
      tensors: [...new Set(shared.map((link) => link.tensor))],
      kind: shared[0].kind,
      weight: WEIGHTS[shared[0].kind],
      isUpward: upward.has(shared[0]),
    }));
  });
}

// Draws one scope as SVG. Only the scope that is opened is ever laid out.

import { addressOf } from "address";
import { boxLines, sharedPrefix, signature, sizeOf, wireLabel } from "captions";
import { byId, refill, svg } from "dom";
import { layOut } from "layout/layout";
import { isScope } from "model";
import { formulasIn } from "sizes";
import { viewOf } from "view";

// In pixels. The fonts' sizes are those of drawing.css.
const [TITLE_FONT, SMALL_FONT, LINE, BODY_LINE, PADDING] = [12, 10, 14, 22, 6];
const MAX_LISTED = 8;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
ruler.font = `100px ${getComputedStyle(byId("picture")).fontFamily}`;
const widthOf = (text, fontSize) => Math.ceil((ruler.measureText(text).width * fontSize) / 100);
const bodyLine = (body) => `${body.name}: ${sizeOf(body)} ›`;

/** Returns the scope's view, with its size and with each box and wire in its place. */
export function draw(scope, showsShapes) {
  const { boxes, wires } = viewOf(scope, showsShapes);
  const prefix = sharedPrefix(scope);
  for (const box of boxes) measure(box, prefix);
  for (const wire of wires) wire.width = widthOf((wire.label = wireLabel(wire)), SMALL_FONT) + PADDING;
  const size = layOut(boxes, wires);
  refill(byId("drawing"), wires.map(drawWire), boxes.map(drawBox));
  return { scope, showsShapes, boxes, wires, ...size };
}

/** Marks a box, or none, and the wires that it has. */
export function highlight({ boxes, wires }, chosen, mark) {
  for (const box of boxes) box.element.classList.toggle(mark, box === chosen);
  for (const { top, bottoms, branches } of wires) {
    branches.forEach((branch, index) => {
      const isMarked = branch.classList.toggle(mark, top === chosen || bottoms[index] === chosen);
      if (isMarked) branch.parentNode.append(branch); // over the other branches, which share its trunk
    });
  }
}

function measure(box, prefix) {
  box.lines = boxLines(box, prefix);
  box.bodies = (!box.side && box.member.bodies) || [];
  const fontOf = (index) => (index || box.side ? SMALL_FONT : TITLE_FONT);
  const widths = [...box.lines, ...box.bodies.map(bodyLine)].map((line, index) => widthOf(line, fontOf(index)));
  box.width = Math.max(...widths) + (box.bodies.length ? 5 : 3) * PADDING;
  box.height = LINE * box.lines.length + BODY_LINE * box.bodies.length + 2 * PADDING;
}

function drawBox(box) {
  const { member, side, x, y, width, height, lines, bodies } = box;
  const [left, top] = [x - width / 2, y - height / 2];
  const kind = side ? "outside" : isScope(member) ? "scope" : member.kind;
  const names = side ? box.layers.slice(0, MAX_LISTED).map((layer) => layer.name) : [member.path ?? member.name];
  const share = kind === "scope" && member.shapeCount / member.count;
  const drawBody = (body, index) => {
    const bodyTop = top + PADDING + LINE * lines.length + BODY_LINE * index + 4;
    return svg(
      "a",
      { class: "body", href: addressOf(body) },
      svg("rect", { x: left + PADDING, y: bodyTop, width: width - 2 * PADDING, height: BODY_LINE - 4, rx: 4 }),
      svg("text", { x, y: bodyTop + BODY_LINE / 2 - 2 }, bodyLine(body)),
    );
  };
  box.element = svg(
    "g",
    { class: `box ${kind}` },
    svg(
      "a",
      { href: addressOf(side ? box.layers[0] : member) },
      svg("title", {}, names.join("\n")),
      svg("rect", { class: "frame", x: left, y: top, width, height, rx: side || kind === "end" ? 14 : 5 }),
      share && svg("rect", { class: "share", x: left + 4, y: top + height - 4, width: (width - 8) * share, height: 3 }),
      lines.map((line, index) => svg("text", { x, y: top + PADDING + LINE * (index + 0.5) }, line)),
    ),
    bodies.map(drawBody),
  );
  return box.element;
}

function drawWire(wire) {
  const { x, y, width, kind, isUpward, routes } = wire;
  const tensors = wire.tensors.slice(0, MAX_LISTED);
  const formulas = formulasIn(tensors.map(signature)).map((pair) => pair.join(" = "));
  wire.branches = routes.map((route) => svg("path", { d: curveThrough(route) }));
  return svg(
    "g",
    { class: `wire ${kind} ${isUpward ? "upward" : ""}` },
    svg("title", {}, [...tensors.map((tensor) => `${tensor.name}: ${signature(tensor)}`), ...formulas].join("\n")),
    svg("g", {}, wire.branches),
    svg("rect", { x: x - width / 2, y: y - LINE / 2, width, height: LINE }),
    svg("text", { x, y }, wire.label),
  );
}

/** Leaves and reaches each point vertically. */
function curveThrough(points) {
  const steps = points.slice(1).map(([x, y], index) => {
    const [lastX, lastY] = points[index];
    return x === lastX ? `V${y}` : `C${lastX},${(lastY + y) / 2} ${x},${(lastY + y) / 2} ${x},${y}`;
  });
  return `M${points[0]}${steps.join("")}`;
}

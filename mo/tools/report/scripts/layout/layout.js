// A layered drawing: boxes in rows, with a row of labels under each, and wires that pass between them.
//
// A wire leaves its `top` box once, passes its label, and runs down as one line that branches off to its `bottoms`.

import { placeAcross } from "layout/columns";
import { orderRows } from "layout/order";
import { solve } from "layout/simplex";

const LABEL_HEIGHT = 12;
const MIN_ROW_GAP = 12;
const MAX_ROW_GAP = 64;
const SLOPE = 0.09;
const TIP = 6;
// A wire that comes from this far to the side meets a box halfway to its corner.
const HALFWAY_OFFSET = 80;

/**
 * Boxes have a `width` and a `height`, and wires a `weight` and the `width` of their label. Each gets its centre
 * `x`, `y`, and a wire also its `routes`: the points on the way to each of its bottoms. Returns the size of the whole.
 */
export function layOut(boxes, wires) {
  const { rows, courses } = inRows(boxes, wires);
  orderRows(rows);
  placeAcross(rows);
  const cells = rows.flat();
  const left = cells.reduce((least, cell) => Math.min(least, cell.x - cell.width / 2), Infinity);
  for (const cell of cells) cell.x -= left;
  const height = placeDown(rows);
  for (const { box, x, y } of cells) if (box) Object.assign(box, { x, y });
  for (const [wire, { top, line, bottoms }] of courses) {
    const routes = bottoms.map((bottom) => route(top, line.slice(0, bottom.level - top.level - 1), bottom, wire));
    Object.assign(wire, { x: line[0].x, y: line[0].y, routes });
  }
  return { width: cells.reduce((most, cell) => Math.max(most, cell.x + cell.width / 2), 0), height };
}

/** A cell for each box, and for each row that a wire passes. */
function inRows(boxes, wires) {
  const ids = new Map(boxes.map((box, id) => [box, id]));
  const ranks = solve(
    boxes.length,
    wires.flatMap(({ top, bottoms, weight }) =>
      bottoms.map((bottom) => ({ from: ids.get(top), to: ids.get(bottom), gap: 1, weight })),
    ),
  );
  const [rows, courses] = [[], new Map()];
  const addCell = (level, facts) => {
    while (rows.length <= level) rows.push([]);
    rows[level].push({ level, above: [], below: [], ...facts });
    return rows[level].at(-1);
  };
  const connect = (upper, lower) => {
    upper.below.push(lower);
    lower.above.push(upper);
  };
  const cells = boxes.map((box, id) => addCell(2 * ranks[id], { box, width: box.width, height: box.height }));
  for (const wire of wires) {
    const [top, ...bottoms] = [wire.top, ...wire.bottoms].map((box) => cells[ids.get(box)]);
    const line = [addCell(top.level + 1, { width: wire.width, height: LABEL_HEIGHT, weight: wire.weight })];
    connect(top, line[0]);
    for (const bottom of bottoms) {
      for (let level = line.at(-1).level + 1; level < bottom.level; level++) {
        line.push(addCell(level, { isBare: true, width: 0, height: 0, weight: wire.weight }));
        connect(line.at(-2), line.at(-1));
      }
      connect(line[bottom.level - top.level - 2], bottom);
    }
    courses.set(wire, { top, line, bottoms });
  }
  return { rows: rows.filter((row) => row.length), courses };
}

/** Gives each cell its centre `y`, and the `reach` of its row from there. Wires that go far sideways get more room. */
function placeDown(rows) {
  let y = 0;
  for (const row of rows) {
    const shifts = row.flatMap((cell) => cell.above.map((other) => Math.abs(other.x - cell.x)));
    if (y)
      y += Math.min(MIN_ROW_GAP + SLOPE * Math.max(0, ...shifts), MAX_ROW_GAP) + TIP * row.some((cell) => cell.box);
    const reach = Math.max(...row.map((cell) => cell.height)) / 2;
    for (const cell of row) Object.assign(cell, { y: y + reach, reach });
    y += 2 * reach;
  }
  return y;
}

/** A route goes straight through each row, so it meets no box and no other wire's label. */
function route(top, line, bottom, { isUpward }) {
  const [start, end] = [portTowards(top, line[0]), portTowards(bottom, line.at(-1))];
  const [topTip, bottomTip] = isUpward ? [TIP, 0] : [0, TIP];
  return [
    [start, top.y + top.height / 2 + topTip],
    [start, top.y + top.reach + topTip + 1],
    ...line.flatMap(({ x, y, reach }) => [
      [x, y - reach],
      [x, y + reach],
    ]),
    [end, bottom.y - bottom.reach - bottomTip - 1],
    [end, bottom.y - bottom.height / 2 - bottomTip],
  ];
}

/** Wires meet a box's edge in the order in which they come, each on its own side of the middle. */
function portTowards(box, other) {
  const offset = other.x - box.x;
  return box.x + ((box.width / 2 - TIP) * offset) / (Math.abs(offset) + HALFWAY_OFFSET);
}

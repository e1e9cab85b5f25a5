// Places the cells of ordered rows across the drawing, so that wires are as short and straight as they can be.

import { solve } from "layout/simplex";

const BOX_GAP = 20;
const WIRE_GAP = 10;

/** Gives each cell its centre `x`. */
export function placeAcross(rows) {
  let count = joinInColumns(rows);
  const constraints = keepApart(rows);
  for (const cell of rows.flat()) {
    for (const next of cell.below.filter((other) => other.column !== cell.column)) {
      // A variable that is left of both, and pulled towards both, costs their distance. A label stays by its tail.
      const [from, weight] = [count++, (cell.weight ?? next.weight) * (cell.box ? 2 : 1)];
      constraints.push({ from, to: cell.column, gap: 0, weight }, { from, to: next.column, gap: 0, weight });
    }
  }
  const values = solve(count, constraints);
  for (const cell of rows.flat()) cell.x = values[cell.column];
}

/** Whether two cells are steps of a long wire, or of a chain of boxes and labels with no branch. */
function continues(upper, lower) {
  if (upper.isBare || lower.isBare) return upper.isBare && lower.isBare;
  return upper.below.length === 1 && lower.above.length === 1;
}

/** Cells that continue each other share one `column`, until it would cross another. Returns the number of columns. */
function joinInColumns(rows) {
  let count = 0;
  for (const row of rows) {
    let lastJoined = -1;
    for (const cell of row) {
      const [previous] = cell.above;
      const joins = previous && continues(previous, cell) && previous.place > lastJoined;
      cell.column = joins ? previous.column : count++;
      if (joins) lastJoined = previous.place;
    }
  }
  return count;
}

function keepApart(rows) {
  const constraints = new Map();
  for (const row of rows) {
    row.slice(1).forEach((right, place) => {
      const left = row[place];
      const gap = Math.ceil((left.width + right.width) / 2) + (left.box || right.box ? BOX_GAP : WIRE_GAP);
      const key = `${left.column} ${right.column}`;
      const widest = Math.max(gap, constraints.get(key)?.gap ?? 0);
      constraints.set(key, { from: left.column, to: right.column, gap: widest, weight: 0 });
    });
  }
  return [...constraints.values()];
}

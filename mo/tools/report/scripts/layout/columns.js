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

/** The cells that a long wire passes share one `column`, until it crosses another such wire. Returns their number. */
function joinInColumns(rows) {
  let count = 0;
  for (const row of rows) {
    let lastJoined = -1;
    for (const cell of row) {
      const [previous] = cell.above;
      const joins = cell.isBare && previous.isBare && previous.place > lastJoined;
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
      constraints.set(`${left.column} ${right.column}`, { from: left.column, to: right.column, gap, weight: 0 });
    });
  }
  return [...constraints.values()];
}

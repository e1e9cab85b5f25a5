// Orders each row of a drawing so that few wires cross. A cell knows the cells `above` and `below` that it is wired to.

const SWEEPS = 12;

const renumber = (row) => row.forEach((cell, place) => (cell.place = place));

/** Sorts `rows` in place, and gives each cell its `place`. */
export function orderRows(rows) {
  let [best, fewest] = [null, Infinity];
  for (const side of ["below", "above"]) {
    orderByWalk(rows, side);
    for (let sweep = 0; sweep < SWEEPS && fewest; sweep++) {
      const count = rows.reduce((sum, row) => sum + crossingsBelow(row), 0);
      if (count < fewest) [best, fewest] = [rows.map((row) => [...row]), count];
      if (sweep % 2) rows.toReversed().forEach((row) => sortByNeighbours(row, "below"));
      else rows.forEach((row) => sortByNeighbours(row, "above"));
      rows.forEach(swapNeighbours);
    }
  }
  best.forEach((row, level) => renumber((rows[level] = row)));
}

/** A depth-first walk keeps each branch together, so a tree starts with no crossing. */
function orderByWalk(rows, side) {
  const seen = new Map();
  const visit = (cell) => {
    if (seen.has(cell)) return;
    seen.set(cell, seen.size);
    cell[side].forEach(visit);
  };
  (side === "below" ? rows : rows.toReversed()).flat().forEach(visit);
  for (const row of rows) renumber(row.sort((a, b) => seen.get(a) - seen.get(b)));
}

/** Cells with no wire on that side keep their places. */
function sortByNeighbours(row, side) {
  const wired = row.filter((cell) => cell[side].length);
  const places = wired.map((cell) => cell.place);
  for (const cell of wired) cell.pull = cell[side].reduce((sum, other) => sum + other.place, 0) / cell[side].length;
  wired.sort((a, b) => a.pull - b.pull).forEach((cell, index) => (row[places[index]] = cell));
  renumber(row);
}

function swapNeighbours(row) {
  for (let place = 1; place < row.length; place++) {
    const [left, right] = [row[place - 1], row[place]];
    let gain = 0;
    for (const side of ["above", "below"]) {
      for (const a of left[side]) for (const b of right[side]) gain += Math.sign(a.place - b.place);
    }
    if (gain > 0) [row[place - 1], row[place], left.place, right.place] = [right, left, place, place - 1];
  }
}

function crossingsBelow(row) {
  const endsAt = [];
  let count = 0;
  for (const { below } of row) {
    for (const { place } of below) for (let right = place + 1; right < endsAt.length; right++) count += endsAt[right];
    for (const { place } of below) {
      while (endsAt.length <= place) endsAt.push(0);
      endsAt[place]++;
    }
  }
  return count;
}

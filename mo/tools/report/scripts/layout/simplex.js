// The network simplex method, which chooses both the rows of a drawing and the places across them.

// Every step leaves a valid solution, so a dense graph may stop short of the neatest one.
const MAX_WORK = 2e7;

/**
 * Values for `count` variables that keep `to` at least `gap` above `from` in each constraint, and make the sum of
 * `weight * (to - from)` least. The constraints must form no cycle.
 */
export function solve(count, given) {
  const root = count;
  const constraints = [...Array.from({ length: count }, (_, to) => ({ from: root, to, gap: 0, weight: 0 })), ...given];
  const { values, tree } = lowestValues(count + 1, root, constraints);
  const costs = values.map(() => 0);
  for (const { from, to, weight } of constraints) {
    costs[to] += weight;
    costs[from] -= weight;
  }
  for (let work = 0; work < MAX_WORK; work += constraints.length) {
    const move = bestMove(tree, root, costs);
    if (!move) break;
    const { loosened, moved, direction } = move;
    let [tightened, least] = [null, Infinity];
    for (const constraint of constraints) {
      if (moved[constraint.from] - moved[constraint.to] !== direction) continue;
      const slack = values[constraint.to] - values[constraint.from] - constraint.gap;
      if (slack < least) [tightened, least] = [constraint, slack];
    }
    moved.forEach((isMoved, variable) => (values[variable] += isMoved * direction * least));
    for (const end of [loosened.from, loosened.to]) tree[end].splice(tree[end].indexOf(loosened), 1);
    join(tree, tightened);
  }
  return values.slice(0, count);
}

function join(tree, constraint) {
  tree[constraint.from].push(constraint);
  tree[constraint.to].push(constraint);
}

/** A first solution, and a spanning tree of constraints that it meets exactly, listed at both their ends. */
function lowestValues(count, root, constraints) {
  const leaving = Array.from({ length: count }, () => []);
  const waiting = leaving.map(() => 0);
  for (const constraint of constraints) {
    leaving[constraint.from].push(constraint);
    waiting[constraint.to]++;
  }
  const values = leaving.map((_, variable) => (variable === root ? 0 : -Infinity));
  const [binding, ready] = [[], [root]];
  for (const variable of ready) {
    for (const constraint of leaving[variable]) {
      const { to, gap } = constraint;
      if (values[variable] + gap > values[to]) [values[to], binding[to]] = [values[variable] + gap, constraint];
      if (!--waiting[to]) ready.push(to);
    }
  }
  const tree = leaving.map(() => []);
  binding.forEach((constraint) => join(tree, constraint));
  return { values, tree };
}

/** The branch of the tree that gains the most by loosening the constraint that it hangs on, if any does. */
function bestMove(tree, root, costs) {
  const [order, parents, stems] = [[root], new Int32Array(tree.length), new Array(tree.length)];
  for (const variable of order) {
    for (const constraint of tree[variable]) {
      if (constraint === stems[variable]) continue;
      const child = constraint.from + constraint.to - variable;
      [parents[child], stems[child]] = [variable, constraint];
      order.push(child);
    }
  }
  const branchCosts = [...costs];
  const directionOf = (variable) => (stems[variable].to === variable ? 1 : -1);
  let [best, lowest] = [null, 0];
  for (const variable of order.slice(1).reverse()) {
    branchCosts[parents[variable]] += branchCosts[variable];
    const change = directionOf(variable) * branchCosts[variable];
    if (change < lowest) [best, lowest] = [variable, change];
  }
  if (best === null) return null;
  const moved = new Int8Array(tree.length);
  for (const variable of order) moved[variable] = variable === best || moved[parents[variable]];
  return { loosened: stems[best], moved, direction: directionOf(best) };
}

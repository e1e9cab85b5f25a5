// Scopes can feed each other, and a loop feeds itself, so some arrows must point up.

/** The arrows that must point up for all others to point down. The earlier an arrow comes, the more it is spared. */
export function upwardArrows(boxes, arrows) {
  const bits = new Map(boxes.map((box, index) => [box, 1n << BigInt(index)]));
  const reached = new Map(bits);
  const reaches = (from, to) => (reached.get(from) & bits.get(to)) !== 0n;
  const upward = new Set();
  for (const arrow of arrows) {
    const { tail, head } = arrow;
    if (reaches(head, tail)) upward.add(arrow);
    else if (!reaches(tail, head)) {
      for (const box of boxes) if (reaches(box, tail)) reached.set(box, reached.get(box) | reached.get(head));
    }
  }
  return upward;
}

"""The drawings' geometry, in Chromium."""

import itertools
import random

import pytest

from tests.tools.report.models import deep, loop, tangle

pytestmark = pytest.mark.browser

DRAW_ALL = """async () => {
  const [{ scopes }, { draw }] = await Promise.all([import("model"), import("drawing")]);
  const bounds = ({ x, y, width, height = 12 }) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  return scopes.map((scope) => draw(scope, true)).map(({ boxes, wires }) => ({
    layers: boxes.filter(({ member, side }) => !side && member.type).map(({ member }) => member.type + member.name),
    boxes: boxes.map(bounds),
    labels: wires.map(bounds),
    routes: wires.flatMap((wire) => wire.routes),
  }));
}"""
SOLVE = """async (problems) => {
  const { solve } = await import("layout/simplex");
  return problems.map((constraints) => solve(4, constraints));
}"""


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@pytest.mark.parametrize("model", [loop(), tangle(36, 1, seed=0), tangle(150, 9, seed=1)])
def test_nothing_overlaps_and_no_wire_passes_through_a_box(model, page, show):
    show(model)
    for view in page.evaluate(DRAW_ALL):
        assert not any(itertools.starmap(overlap, itertools.combinations(view["boxes"] + view["labels"], 2)))
        for (x0, y0), (x1, y1) in {
            (tuple(a), tuple(b)) for route in view["routes"] for a, b in itertools.pairwise(route)
        }:
            assert y0 <= y1
            assert not any(overlap((min(x0, x1), y0 + 0.01, max(x0, x1), y1), box) for box in view["boxes"])


@pytest.mark.parametrize("scoped", [True, False])
def test_each_layer_is_drawn_once_and_a_chain_is_straight(scoped, page, show):
    show(deep(15, scoped=scoped))
    views = page.evaluate(DRAW_ALL)
    drawn = [name for view in views for name in view["layers"]]
    assert len(drawn) == len(set(drawn)) == 305
    assert len({x for route in views[-1]["routes"] for x, _ in route}) == 1


def test_the_simplex_method_finds_the_optimum(page, show):
    def cost(values, constraints):
        lengths = [(values[each["to"]] - values[each["from"]], each) for each in constraints]
        is_valid = all(length >= each["gap"] for length, each in lengths)
        return sum(length * each["weight"] for length, each in lengths) if is_valid else float("inf")

    rng, pairs = random.Random(0), list(itertools.combinations(range(4), 2))
    problems = [
        [{"from": a, "to": b, "gap": rng.randrange(3), "weight": rng.randrange(4)} for a, b in rng.sample(pairs, 4)]
        for _ in range(20)
    ]
    show(loop())
    for constraints, values in zip(problems, page.evaluate(SOLVE, problems), strict=True):
        assert cost(values, constraints) == min(cost(x, constraints) for x in itertools.product(range(7), repeat=4))

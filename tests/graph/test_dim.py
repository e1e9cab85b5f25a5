"""The symbolic algebra against plain integers."""

import operator

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mo.error import Error
from mo.graph import dim
from mo.graph.dim import Symbol
from mo.graph.facts import Facts

SYMBOLS = (Symbol("a"), Symbol("b"), Symbol("c", 1, 9), Symbol("d", -5, 5))
POINTS = st.tuples(st.integers(0, 12), st.integers(0, 3), st.integers(1, 9), st.integers(-5, 5))


def plain_broadcast(a, b):
    assume(min(a, b) >= 0 and (a == b or 1 in (a, b)))
    return b if a == 1 else a


def nonzero_divisor(function):
    return lambda a, b: assume(b != 0) and function(a, b)


# Each operation on dimensions, and on plain integers.
OPERATIONS = [
    *((function, function) for function in (operator.add, operator.sub, operator.mul)),
    *((function, nonzero_divisor(function)) for function in (operator.floordiv, operator.mod)),
    (dim.minimum, min),
    (dim.maximum, max),
    (dim.less, lambda a, b: int(a < b)),
    (dim.equal, lambda a, b: int(a == b)),
    (dim.broadcast, plain_broadcast),
    (dim.if_zero, lambda a, b: assume(min(a, b) >= 0) and (a or b)),
]
TREES = st.recursive(
    st.sampled_from(SYMBOLS) | st.integers(-4, 7),
    lambda trees: st.tuples(st.sampled_from(OPERATIONS), trees, trees),
    max_leaves=6,
)


def both_ways(tree, values):
    """A tree as a dimension, and its value by integer arithmetic."""
    if not isinstance(tree, tuple):
        return tree, values.get(tree, tree)
    (symbolic, plain), left, right = tree
    (a, x), (b, y) = both_ways(left, values), both_ways(right, values)
    value = plain(x, y)
    if symbolic in (dim.broadcast, dim.if_zero):
        assume(min(dim.low(a), dim.low(b)) >= 0)  # they take sizes
    return symbolic(a, b), value


def value_at(size, values):
    value = dim.substitute(size, values)
    assume(isinstance(value, int))  # it grew too large, and became a symbol
    return value


@settings(max_examples=600)
@given(TREES, POINTS)
def test_an_expression_has_the_value_and_bounds_of_plain_arithmetic(tree, point):
    values = dict(zip(SYMBOLS, point, strict=True))
    size, value = both_ways(tree, values)
    assert dim.low(size) <= value <= dim.high(size)
    assert dim.may_be(size, value)
    assert value_at(size, values) == value
    assert (value == 0) == any(value_at(root, values) == 0 for root in dim.roots(size))


@settings(max_examples=400)
@given(TREES, TREES, POINTS)
def test_what_is_proved_holds(left, right, point):
    values = dict(zip(SYMBOLS, point, strict=True))
    (a, x), (b, y) = both_ways(left, values), both_ways(right, values)
    assert x <= y or not dim.at_most(a, b)
    if (ratio := dim.quotient(a, b)) is not None:
        assert ratio * b == a


@settings(max_examples=400)
@given(TREES, TREES, TREES, POINTS)
def test_true_facts_keep_every_value_within_its_bounds(left, right, other, point):
    values = dict(zip(SYMBOLS, point, strict=True))
    (a, x), (b, y), (size, value) = (both_ways(tree, values) for tree in (left, right, other))
    facts = Facts()
    facts.equate(a, b + (x - y))
    facts.bound(b, y - 1, y + 2)
    facts.divisible(a, abs(x) or 3)
    resolved = facts.resolve(size)
    assert dim.low(resolved) <= value <= dim.high(resolved)


def test_equal_expressions_are_one_object():
    a, b = SYMBOLS[:2]
    assert (a + b) * (a - b) is a * a - b * b
    assert (6 * a + 3) // 3 is 2 * a + 1
    assert a // 2 // 3 is a // 6
    assert dim.broadcast(a, dim.minimum(a, 512)) is a
    assert dim.minimum(a + b, b) is b


def test_symbols_of_one_name_differ():
    assert Symbol("n") != Symbol("n")


def test_an_unknown_size_is_neither_true_nor_ordered():
    with pytest.raises(TypeError):
        bool(SYMBOLS[0])
    with pytest.raises(TypeError):
        assert SYMBOLS[0] < 3


def test_a_long_computation_stays_small():
    size = Symbol("n")
    for step in range(2000):
        size = dim.minimum(size * size // 3, Symbol(f"m{step}"))
    assert len(repr(size)) < 2000


def test_facts_are_learned_and_contradictions_refused():
    a, b, facts = Symbol("a"), Symbol("b"), Facts()
    facts.equate(a + 1, b + 1)
    facts.divisible(b, 4)
    assert facts.resolve(a) // 4 * 4 == facts.resolve(b)
    with pytest.raises(Error, match="must be equal"):
        facts.equate(a, 6)


def test_a_body_learns_nothing():
    a, outer = Symbol("a"), Facts()
    Facts(outer).equate(a, 3)
    assert outer.resolve(a) is a

"""The rules for tensors that are always empty."""

from tests.golden.case import Case

CASES = {
    "skip_arithmetic_on_nothing": Case(
        "(float[0,4] x) => (y) { column = Unsqueeze(x, last) y = Add(column, w) }", {"last": [2], "w": [1.0, 2.0, 3.0]}
    ),
}

"""The rules for tensors that are always empty."""

from tests.golden.case import Case

CASES = {
    "skip_arithmetic_on_nothing": Case(
        "(float[0,4] x) => (y) { column = Unsqueeze(x, last) y = Add(column, w) }", {"last": [2], "w": [1.0, 2.0, 3.0]}
    ),
    "pad_empty_data_to_reflect": Case(
        '(float[0,3] x) => (y) { y = Pad<mode="reflect">(x, pads) }', {"pads": [0, 1, 0, 1]}
    ),
    "broadcast_empty_data_by_product": Case("(float[0,3] x) => (y) { y = Expand(x, target) }", {"target": [2, 1, 1]}),
    "compute_empty_outputs": Case("(float x) => (y) { y = Shape(x) }"),
}

"""The rules that keep the last bits where they decide."""

from tests.golden.case import Case

CASES = {
    "keep_overlaps_at_the_threshold": Case(
        "(float[1,2,4] boxes, float[1,1,2] scores) => (y) { y = NonMaxSuppression(boxes, scores, most, overlap) }",
        {"most": [2], "overlap": [0.5]},
        feed={"boxes": [[[0, 0, 1, 1], [0, 0, 1, 2]]], "scores": [[[0.9, 0.8]]]},
    ),
    "weigh_ones_by_the_bias": Case(
        """(float[N,2] x) => (y) {
            y = ai.onnx.ml.LinearRegressor<coefficients=[1.0,-1.0,2.0,3.0], intercepts=[0.5,0.25], targets=2>(x) }"""
    ),
}

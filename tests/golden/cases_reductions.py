from tests.golden.case import Case
from tests.golden.tf_text import tf_case

OF_X = "(float[N,3,4] x) => (y) { y = %s }"
KINDS = ("Sum", "Mean", "Max", "Min", "Prod", "L1", "L2", "LogSumExp", "SumSquare")
LAST = {"axes": [-1]}

CASES = {
    **{kind.lower(): Case(OF_X % f"Reduce{kind}(x, axes)", LAST, opset=18) for kind in KINDS},
    "logsum": Case("(float[N,3,4] x) => (y) { e = Abs(x) y = ReduceLogSum(e, axes) }", LAST, opset=18),
    "axes_attribute": Case(OF_X % "ReduceMean<axes=[1,-1]>(x)", opset=13),
    "dropped": Case(OF_X % "ReduceSum<keepdims=0>(x, axes)", {"axes": [0, 2]}),
    "all_axes": Case(OF_X % "ReduceSum(x)"),
    "all_axes_dropped": Case(OF_X % "ReduceMax<keepdims=0>(x)"),
    "no_axes": Case(OF_X % "ReduceSum<noop_with_empty_axes=1>(x)"),
    "computed_axes": Case("(float[N,3,4] x, int64[1] axes) => (y) { y = ReduceSum(x, axes) }", feed={"axes": [1]}),
    "argmax": Case(OF_X % "ArgMax(x)"),
    "argmin_dropped": Case(OF_X % "ArgMin<axis=-1, keepdims=0>(x)"),
    "argmax_last_index": Case(
        "(float[1,4] x) => (y) { y = ArgMax<axis=1, select_last_index=1>(x) }", feed={"x": [[2, 0, 2, 1]]}
    ),
    "global_average_pool": Case("(float[N,2,H,W] x) => (y) { y = GlobalAveragePool(x) }"),
    "global_max_pool": Case("(float[N,2,H,W] x) => (y) { y = GlobalMaxPool(x) }"),
    "tf_scalar_axis": Case(OF_X % "ReduceSum<keepdims=0>(x, axes)", LAST, **tf_case("Sum", [-1, 3, 4], -1)),
    "tf_kept": Case(OF_X % "ReduceMean<axes=[1,2]>(x)", **tf_case("Mean", [-1, 3, 4], [1, 2], keep_dims="b: true")),
    "tf_no_axes": Case(OF_X % "Identity(x)", **tf_case("Max", [-1, 3, 4], [])),
    "tf_argmax": Case(OF_X % "ArgMax<axis=1, keepdims=0>(x)", **tf_case("ArgMax", [-1, 3, 4], 1)),
}

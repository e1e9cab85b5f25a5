from tests.golden.case import Case
from tests.golden.tf_text import tf_case

BOTH = "(float[N,6] x) => (v, i) { v, i = TopK%s(x, k) }"
AS_INT32 = "(float[N,6] x) => (v, i) { v, j = TopK(x, k) i = Cast<to=6>(j) }"
K = {"k": [2]}

CASES = {
    "opset_1": Case("(float[N,6] x) => (v, i) { v, i = TopK<k=2>(x) }", opset=9),
    "opset_10": Case(BOTH % "", K, opset=10),
    "largest": Case(BOTH % "", K),
    "smallest": Case(BOTH % "<largest=0>", K),
    "first_axis": Case("(float[4,N] x) => (v, i) { v, i = TopK<axis=0>(x, k) }", K),
    "unsorted": Case(
        "(float[N,6] x) => (y) { v, i = TopK<sorted=0>(x, k) y = ReduceSum(v, axes) }", {**K, "axes": [1]}
    ),
    "computed_k": Case("(float[N,6] x, int64[1] k) => (v, i) { v, i = TopK(x, k) }", feed={"k": [3]}),
    "values_only": Case("(float[N,6] x) => (v) { v, i = TopK(x, k) }", K),
    "indices_only": Case("(float[N,6] x) => (i) { v, i = TopK(x, k) }", K),
    "ties": Case(BOTH % "", {"k": [4]}, feed={"x": [[1, 3, 3, 0, 3, 1]]}),
    "tf_v2": Case(AS_INT32, K, **tf_case("TopKV2", [-1, 6], 2, "vi")),
    "tf_v2_int64": Case(BOTH % "", K, **tf_case("TopKV2", [-1, 6], 2, "vi", index_type="type: DT_INT64")),
    "tf_v1": Case(AS_INT32, K, **tf_case("TopK", [-1, 6], None, "vi", k="i: 2")),
}

"""The work-around for what follows a TopK."""

from tests.golden.case import Case

CASES = {
    "compare_top_values_with_zero": Case(
        "(float[N,4] x) => (y) <int64[1] k = {3}> { r = Cast<to = 6>(x) top, at = TopK(r, k) y = Cast<to = 9>(top) }"
    ),
}

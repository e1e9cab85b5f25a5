"""`--stateful`. Each oracle is the first step, in which the caches are empty."""

import numpy as np

from tests.golden.case import Case
from tests.oracles import noise

_WEIGHTS = {name: noise(4, 4, seed=seed) for seed, name in enumerate(("wq", "wk", "wv"))} | {"heads": [0, 0, 2, 2]}
_HEADS = " ".join(
    f"m{x} = MatMul(x, w{x}) r{x} = Reshape(m{x}, heads) {x} = Transpose<perm=[0,2,1,3]>(r{x})" for x in "qkv"
)
_ATTEND = "t = Transpose<perm=[0,1,3,2]>({}) s = MatMul(q, t) w = Softmax<axis=-1>(s) y = MatMul(w, {})"
_DECODER = Case(
    f"(float[2,S,4] x, int32[2] beam_idx) => (y) {{ {_HEADS} {_ATTEND.format('k', 'v')} }}",
    _WEIGHTS,
    source=f"""(float[B,S,4] x, float[B,2,P,2] past_k, float[B,2,P,2] past_v) => (y, all_k, all_v) {{ {_HEADS}
        all_k = Concat<axis=2>(past_k, k) all_v = Concat<axis=2>(past_v, v) {_ATTEND.format("all_k", "all_v")} }}""",
    feed={"beam_idx": [0, 1]},
    options={"stateful": True},
    tolerance=5e-3,  # the IR asks for a cache in f16
)

CASES = {
    "pair_states": Case(
        "(float[N,3] x) => (y) { y = Relu(x) }",
        source="(float[N,3] x, float[N,3] h) => (y, h_out) { h_out = Add(x, h) y = Relu(h_out) }",
        options={"stateful": "h=h_out"},
    ),
    "copy_before_storing": Case(
        "(float[N,3] x) => (y) { y = Relu(x) }",
        source="(float[N,3] x, float[N,3] h) => (y, h_out) { sum = Add(x, h) y = Relu(sum) h_out = Identity(x) }",
        options={"stateful": "h=h_out"},
    ),
    "store_states_in_32_bits": Case(
        "(int64[N,3] x) => (y) { y = Neg(x) }",
        source="(int64[N,3] x, int64[N,3] h) => (y, h_out) { h_out = Add(x, h) y = Neg(h_out) }",
        options={"stateful": "h=h_out"},
    ),
    "copy_state_before_joining": Case(
        "(float[N,3] x) => (y) { all = Pad(x, before) y = Relu(all) }",
        {"before": [0, 3, 0, 0], "start": [3], "end": [6], "axis": [1]},
        source="""(float[N,3] x, float[N,3] h) => (y, h_out) {
            all = Concat<axis=1>(h, x) y = Relu(all) h_out = Slice(all, start, end, axis) }""",
        options={"stateful": "h=h_out"},
    ),
    "open_growing_state": Case(
        "(float[N,3] x) => (y) { y = Relu(x) }",
        source="(float[N,3] x, float[N,P] h) => (y, h_out) { h_out = Concat<axis=1>(h, x) y = Relu(h_out) }",
        options={"stateful": "h=h_out"},
    ),
    "keep_caches_as_state": _DECODER,
    "arrange_projections": _DECODER,
    "keep_last_logits": Case(
        "(float[N,S,4] x) => (y) { z = MatMul(x, w) y = Slice(z, last, end, axis) }",
        {"w": noise(4, 6), "last": [-1], "end": [np.iinfo(np.int64).max], "axis": [1]},
        source="(float[N,S,4] x) => (y) { y = MatMul(x, w) }",
        options={"last_logits": True},
    ),
}

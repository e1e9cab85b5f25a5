"""Compares the runtime's answers for a converted program with PyTorch's."""

import numpy as np

import mo
from mo.testing import assert_invariants
from tests.oracles import compile_ir


def check(model, turns, **options):
    """`turns` are pairs of inputs and answers. One request serves them all, so that state carries over."""
    converted = mo.convert_model(model, compress_to_fp16=False, **options)
    assert_invariants(converted.graph)
    request = compile_ir(converted).create_infer_request()
    for turn, (feed, answers) in enumerate(turns):
        for place, (got, want) in enumerate(zip(request.infer(feed).to_tuple(), answers, strict=True)):
            where = f"output {place} of feed {turn}"
            assert (got.shape, got.dtype) == (want.shape, want.dtype), where
            tolerance = {"float16": 2e-3, "float32": 1e-4, "float64": 1e-4}.get(want.dtype.name, 0)
            np.testing.assert_allclose(got, want, tolerance, tolerance, err_msg=where)
    return converted

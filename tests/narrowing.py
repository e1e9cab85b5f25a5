"""Shows on any CPU what becomes of an IR where the runtime computes in bf16.

It is stricter than the CPU plugin, which spares the layers near the outputs and the inside of fused ones.
"""

import os
import tempfile
from pathlib import Path

import numpy as np

import mo
from tests.oracles import CORE, assert_same, compile_ir, onnxruntime_answers, read_ir

# The plugin's list of capabilities ignores the variable that imitates an older CPU.
_IS_CAPPED = os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper().startswith(("SSE", "AVX2"))
HAS_BF16 = not _IS_CAPPED and "BF16" in CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
_EXACT_ENDS = ("Parameter", "Const", "Result")


def narrowed(converted):
    """The IR, compiled so that each f32 value is rounded to bf16 unless it goes from one `precise` layer to another."""
    with tempfile.TemporaryDirectory() as folder:
        converted.save(path := Path(folder, "model.xml"))
        model = mo.load_model(path)
        for graph in list(model.graph.with_bodies()):
            b = mo.Builder(graph, "narrowed", simplify=False)
            edges = [(x, port) for node in graph.ordered() for x in node.outputs for port in x.readers]
            for x, port in [edge for edge in edges if _may_be_narrowed(*edge)]:
                port.set_source(_rounded(b, x))
        return compile_ir(model)


def _may_be_narrowed(x, port):
    reader = port.node
    if x.dtype != np.float32 or x.constant is not None or not x.node.meta.foldable or reader.type == "ShapeOf":
        return False
    if reader.type == "Interpolate" and port.idx == 1:  # it takes its scales as they come
        return not _is_exact(x.node)
    return not (_is_exact(x.node) and _is_exact(reader))


def _is_exact(node):
    return node.meta.precise or node.type in _EXACT_ENDS


def _rounded(b, x):
    """`x` with 8 significant bits, by Veltkamp's splitting. The runtime would drop a pair of Converts."""
    spread = b.Multiply(x, 2.0**16 + 1)
    return b.Select(b.Less(b.Abs(x), 1e30), b.Subtract(spread, b.Subtract(spread, x)), x)


def at_low_precision(converted):
    """The IR compiled as `narrowed`, and also in real bf16 if this CPU has that."""
    real = [CORE.compile_model(read_ir(converted), "CPU", {"INFERENCE_PRECISION_HINT": "bf16"})] if HAS_BF16 else []
    return [narrowed(converted), *real]


def check_narrowed(model, *feeds, tolerance=0.02, **options):
    """Require onnxruntime's answers at low precision: integers exactly, floats to `tolerance` of the largest."""
    assert feeds
    converted = mo.convert_model(model, **options)
    for compiled in at_low_precision(converted):
        for feed in feeds:
            got = compiled(feed)
            for name, want in onnxruntime_answers(model, feed).items():
                if want.dtype.kind == "f":
                    assert got[name].shape == want.shape, name
                    largest = np.abs(want).max(initial=0)
                    np.testing.assert_allclose(got[name], want, rtol=0, atol=tolerance * largest, err_msg=name)
                else:
                    assert_same(got[name], want, name=name)
    return converted

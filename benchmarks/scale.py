"""How time and memory grow with ten times the nodes and ten times the weights: scale.py [FORMAT ...]

Run it with the repository on PYTHONPATH. It writes up to 8 GB to the temporary folder.
"""

import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from processes import cost_of
from stacks import WRITERS, save_onnx, write_stack

WIDTH = 4096


def many_nodes(folder: Path, count: int) -> list[Path]:
    """Blocks of 12 nodes, with shape computations as tracing exports them."""
    numbers = {"zero": 0, "one": 1, "axes": [0], "heads": [-1, 4], "merged": [0, 0, 16]}
    weights = [numpy_helper.from_array(np.array(value), name) for name, value in numbers.items()]
    nodes, random = [], np.random.default_rng(0)
    for i in range(count // 12):
        weights.append(numpy_helper.from_array(random.standard_normal((16, 16), np.float32), f"w{i}"))
        steps = [
            ("Shape", "x", "s"), ("Gather", "s zero", "b"), ("Gather", "s one", "n"), ("Unsqueeze", "b axes", "bv"),
            ("Unsqueeze", "n axes", "nv"), ("Concat", "bv nv heads", "t"), ("MatMul", "x w", "m"),
            ("Reshape", "m t", "r"), ("Softmax", "r", "p"), ("Reshape", "p merged", "q"), ("Add", "q x", "a"),
            ("Tanh", "a", "y"),
        ]  # fmt: skip
        for op, inputs, output in steps:
            names = [name if name in numbers else f"{name}{i}" for name in inputs.split()]
            attributes = {"axis": 0} if op == "Concat" else {}
            nodes.append(helper.make_node(op, names, [f"x{i + 1}" if output == "y" else f"{output}{i}"], **attributes))
    return [save_onnx(folder, nodes, weights, ["B", "S", 16])]


def large_weights(folder: Path, megabytes: int) -> list[Path]:
    """MatMuls on 64 MB matrices, in external data."""
    matrix, nodes, weights = np.random.default_rng(0).standard_normal((WIDTH, WIDTH), np.float32), [], []
    with (folder / "model.data").open("wb") as data:
        for i in range(round(megabytes / 64)):
            weight = TensorProto(name=f"w{i}", data_type=TensorProto.FLOAT, dims=matrix.shape, data_location=1)
            for key, value in (("location", Path(data.name).name), ("offset", data.tell()), ("length", matrix.nbytes)):
                weight.external_data.add(key=key, value=str(value))
            data.write((matrix / (i + 1)).data)
            weights.append(weight)
            nodes.append(helper.make_node("MatMul", [f"x{i}", f"w{i}"], [f"x{i + 1}"]))
    return [save_onnx(folder, nodes, weights, ["B", "S", WIDTH])]


def compare(label: str, build: Callable[[Path, int], Sequence[str | Path]], small: int, *flags: str) -> None:
    costs = []
    for amount in (small, 10 * small):
        with tempfile.TemporaryDirectory() as folder:
            command = ["mo", *build(Path(folder), amount), *flags]
            costs.append(min(cost_of([*command, "-o", Path(folder, str(run))]) for run in range(2)))
    (seconds, more_seconds), (peak, higher_peak) = zip(*costs, strict=True)
    print(
        f"{label:40}{seconds:5.2f} to {more_seconds:5.2f} s ({more_seconds / seconds:4.1f}x)  "
        f"{peak:4.0f} to {higher_peak:4.0f} MB ({higher_peak / peak:.1f}x)",
        flush=True,
    )


def main() -> None:
    if not WRITERS.keys() >= set(sys.argv[1:]):
        sys.exit(f"{__doc__}The formats are {', '.join(WRITERS)}.")
    for format in sys.argv[1:] or WRITERS:
        compare(f"{format}, 6,000 nodes", partial(write_stack, format, width=16), 2000)
        compare(f"{format}, 96 MB", partial(write_stack, format, width=2048), 6)
    if not sys.argv[1:]:
        compare("onnx, 6,000 nodes with shapes", many_nodes, 6000)
        compare("onnx, 512 MB of external data", large_weights, 512)
        compare("the same, to int8", large_weights, 512, "--weight_format", "int8")


if __name__ == "__main__":
    main()

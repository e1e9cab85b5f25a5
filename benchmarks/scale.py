"""How time and memory grow with ten times the nodes and ten times the weights: scale.py [SCRATCH_FOLDER]

The larger weights take 5 GB, and their IR 2.5 GB more.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from processes import cost_of

WIDTH = 4096


def save(path: Path, nodes: list[onnx.NodeProto], weights: list[TensorProto], width: int) -> None:
    ends = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["B", "S", width])
        for name in ("x0", nodes[-1].output[0])
    ]
    graph = helper.make_graph(nodes, "generated", ends[:1], ends[1:], weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), path)


def many_nodes(path: Path, count: int) -> None:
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
    save(path, nodes, weights, 16)


def large_weights(path: Path, megabytes: int) -> None:
    """MatMuls on 64 MB matrices, in external data."""
    matrix, nodes, weights = np.random.default_rng(0).standard_normal((WIDTH, WIDTH), np.float32), [], []
    with path.with_suffix(".data").open("wb") as data:
        for i in range(round(megabytes / 64)):
            weight = TensorProto(name=f"w{i}", data_type=TensorProto.FLOAT, dims=matrix.shape, data_location=1)
            for key, value in (("location", Path(data.name).name), ("offset", data.tell()), ("length", matrix.nbytes)):
                weight.external_data.add(key=key, value=str(value))
            data.write((matrix / (i + 1)).data)
            weights.append(weight)
            nodes.append(helper.make_node("MatMul", [f"x{i}", f"w{i}"], [f"x{i + 1}"]))
    save(path, nodes, weights, WIDTH)


def main() -> None:
    for build, unit, small in ((many_nodes, "nodes", 6000), (large_weights, "MB", 512)):
        costs = []
        for amount in (small, 10 * small):
            with tempfile.TemporaryDirectory(dir=(sys.argv[1:] or [None])[0]) as folder:
                build(model := Path(folder, "model.onnx"), amount)
                costs.append(min(cost_of(["mo", model, "-o", Path(folder, str(run))]) for run in range(2)))
                if build is large_weights:
                    narrow = cost_of(["mo", model, "-o", Path(folder, "int8"), "--weight_format", "int8"])
                    print(f"{amount:>6} MB, int8{narrow.seconds:5.2f} s {narrow.peak_mb:6.0f} MB")
            print(f"{amount:>6} {unit:6}{costs[-1].seconds:7.2f} s {costs[-1].peak_mb:6.0f} MB", flush=True)
        print(f"  time {costs[1].seconds / costs[0].seconds:.1f}x, memory {costs[1].peak_mb / costs[0].peak_mb:.1f}x")


if __name__ == "__main__":
    main()

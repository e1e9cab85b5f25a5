"""Saves the programs of `programs.py` with Paddle's answers: `python -m tests.front.paddle.record [NAME ...]`.

It needs only Paddle. Version 3 writes `json.npz`, and version 2 `pdmodel.npz`.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import paddle
from paddle import inference

from tests.front.paddle.programs import CASES, IS_NEW, SCRIPTS, SIZES, Feed

FORMAT = "json" if IS_NEW else "pdmodel"
ARCHIVE = Path(__file__).with_name(f"{FORMAT}.npz")


def save(name, function, feeds, prefix):
    specs = [paddle.static.InputSpec(feed.sizes({}), feed.dtype, f"x{i}") for i, feed in enumerate(feeds)]
    if name in SCRIPTS:
        paddle.disable_static()
        paddle.jit.save(paddle.jit.to_static(function, specs, full_graph=True), prefix)
        return
    paddle.enable_static()
    with paddle.static.program_guard(paddle.static.Program(), startup := paddle.static.Program()):
        inputs = [paddle.static.data(spec.name, spec.shape, spec.dtype) for spec in specs]
        outputs = [paddle.assign(y) for y in paddle.utils.flatten(function(*inputs)) if y is not None]
        (executor := paddle.static.Executor(paddle.CPUPlace())).run(startup)
        paddle.static.save_inference_model(prefix, inputs, outputs, executor)


def load(program, weights):
    config = inference.Config(str(program), str(weights) if weights.stat().st_size else "")
    config.disable_glog_info()
    config.disable_mkldnn()
    config.switch_ir_optim(False)
    return inference.create_predictor(config)


def recorded(name, folder):
    function, *feeds = (CASES | SCRIPTS)[name]
    feeds = [Feed(feed) if isinstance(feed, str) else feed for feed in feeds]
    paddle.seed(0)
    np.random.seed(0)
    save(name, function, feeds, prefix := str(folder / name))
    program, weights = Path(f"{prefix}.{FORMAT}"), Path(f"{prefix}.pdiparams")
    weights.touch()
    arrays = {"program": np.fromfile(program, np.uint8), "weights": np.fromfile(weights, np.uint8)}
    random = np.random.default_rng(0)
    for trial, letters in enumerate(SIZES):
        predictor = load(program, weights)  # some of Paddle 2's kernels keep results from the run before
        for i, feed in enumerate(feeds):
            arrays[f"feed{trial}/x{i}"] = value = feed.draw(letters, random)
            predictor.get_input_handle(f"x{i}").copy_from_cpu(value)
        predictor.run()
        for i, output in enumerate(predictor.get_output_names()):
            arrays[f"want{trial}/{i}"] = predictor.get_output_handle(output).copy_to_cpu()
    return {f"{name}/{key}": value for key, value in arrays.items()}


def main(names):
    arrays = dict(np.load(ARCHIVE)) if names else {}
    with tempfile.TemporaryDirectory() as folder:
        for name in names or CASES | SCRIPTS:
            arrays = {key: value for key, value in arrays.items() if not key.startswith(f"{name}/")}
            arrays |= recorded(name, Path(folder))
    np.savez_compressed(ARCHIVE, **arrays)


if __name__ == "__main__":
    main(sys.argv[1:])

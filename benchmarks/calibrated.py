"""Quantize CNNs and encoders to int8 from sample inputs with mo and with NNCF, and compare them in one run.

Install torch transformers onnx onnxruntime scikit-image scikit-learn nncf openvino, with mo and ovc on PATH.
build writes FOLDER/NAME/model.onnx (one already there is kept), samples.npz to calibrate on, and unseen.npz and
want.npy to judge by: crops of other photos, or sentences on other topics. measure leaves FOLDER/NAME/ir/TOOL.

Figures, the lower the better but for the last (the tools take turns, and times are medians):
  seconds, peak_mb         the whole process from the ONNX file to the IR, run once
  bin_mb, compile_s        size of the weights; reading and compiling the IR for the CPU
  infer_ms, f32_ms         one sample, at the CPU's default precision and at f32
  error, f32_error         RMS distance from the original on unseen samples over its RMS, padding left out
  top1                     how often a classifier's answer is the original's, at the CPU's default precision
The last lines give peer / mo for each figure: the geometric mean, then the worst model.
"""

import json
import os
import re
import shutil
import statistics
import sys
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from comparison import Row, arguments, clock_and_config, failure, measure_each, print_ratio
from processes import cost_of, timed

Feed = dict[str, np.ndarray]
# Name: the repository, its transformers class (None: it holds an ONNX file), and whether it is a transformer.
MODELS: dict[str, tuple[str, str | None, bool]] = {
    "resnet50": ("microsoft/resnet-50", "AutoModelForImageClassification", False),
    "minilm": ("Xenova/all-MiniLM-L6-v2", None, True),
    "vit": ("google/vit-base-patch16-224", "AutoModelForImageClassification", True),
}
NNCF = """
import sys, nncf, numpy as np, openvino as ov
model, samples, out, transformer = sys.argv[1:]
arrays = dict(np.load(samples))
data = [dict(zip(arrays, sample)) for sample in zip(*arrays.values())]
kind = nncf.ModelType.TRANSFORMER if transformer == "True" else None
quantized = nncf.quantize(ov.convert_model(model), nncf.Dataset(data), subset_size=len(data), model_type=kind)
ov.save_model(quantized, f"{out}/model.xml")
"""
COMMANDS: dict[str, Callable[[Path, Path, Path], list[Any]]] = {
    "mo": lambda model, data, out: ["mo", model, "--quantize", "int8", "--calibration_data", data, "--output_dir", out],
    "ovc": lambda model, data, out: ["ovc", model, "--output_model", out / "model.xml"],
    "nncf": lambda model, data, out: [sys.executable, "-c", NNCF, model, data, out, str(MODELS[model.parent.name][2])],
}
SEEN, UNSEEN, TOKENS = 128, 64, 64
SEEN_PHOTOS = ("astronaut.png", "coffee.png", "rocket.jpg", "brick.png", "grass.png", "ihc.png", "flower.jpg")
UNSEEN_PHOTOS = ("chelsea.png", "motorcycle_left.png", "camera.png", "china.jpg")


def crops(repo: str, seen: bool) -> Feed:
    from huggingface_hub import hf_hub_download
    from PIL import Image

    scaling = json.loads(Path(hf_hub_download(repo, "preprocessor_config.json")).read_text())
    shipped = {p.name: p for package in ("skimage.data", "sklearn.datasets.images") for p in files(package).iterdir()}
    photos = [Image.open(str(shipped[name])).convert("RGB") for name in (SEEN_PHOTOS if seen else UNSEEN_PHOTOS)]
    rng, images = np.random.default_rng(0), []
    for index in range(SEEN if seen else UNSEEN):
        photo = photos[index % len(photos)]
        side = int(min(photo.size) * rng.uniform(0.5, 1))
        left, top = (int(rng.integers(size - side + 1)) for size in photo.size)
        pixels = np.asarray(photo.resize((224, 224), box=(left, top, left + side, top + side))) / 255
        images.append(((pixels - scaling["image_mean"]) / scaling["image_std"]).transpose(2, 0, 1)[None])
    return {"pixel_values": np.array(images, np.float32)}


def sentences(repo: str, seen: bool) -> Feed:
    from pydoc_data.topics import topics

    from transformers import AutoTokenizer

    text = " ".join(" ".join(topics[name] for name in sorted(topics) if (name < "n") == seen).split())
    prose = list(dict.fromkeys(re.findall(r"(?<=\. )[A-Z][\w ,;()'\"-]{40,300}\.", text)))
    chosen = [str(line) for line in np.random.default_rng(0).choice(prose, SEEN if seen else UNSEEN, replace=False)]
    batch = AutoTokenizer.from_pretrained(repo)(chosen, padding="max_length", truncation=True, max_length=TOKENS)
    return {name: np.array(values, np.int64)[:, None] for name, values in batch.items()}


def split(stacked: Feed) -> list[Feed]:
    return [dict(zip(stacked, sample, strict=True)) for sample in zip(*stacked.values(), strict=True)]


def export(repo: str, kind: str, feed: Feed, path: Path) -> None:
    import torch
    import transformers

    model = getattr(transformers, kind).from_pretrained(repo).float().eval()
    names = [name for name in ("pixel_values", "input_ids", "attention_mask") if name in feed]
    axes = {name: {0: "batch"} if name == "pixel_values" else {0: "batch", 1: "length"} for name in names}
    args = tuple(torch.from_numpy(feed[name]) for name in names)
    with torch.no_grad():
        torch.onnx.export(model, args, path, input_names=names, dynamic_axes=axes, opset_version=17, dynamo=False)


def build(folder: Path, repo: str, kind: str | None) -> None:
    import onnxruntime
    from huggingface_hub import hf_hub_download

    source = crops if "Image" in (kind or "") else sentences
    data, model = {"samples": source(repo, True), "unseen": source(repo, False)}, folder / "model.onnx"
    folder.mkdir(parents=True, exist_ok=True)
    if not model.exists() and kind:
        export(repo, kind, split(data["samples"])[0], model)
    elif not model.exists():
        shutil.copyfile(hf_hub_download(repo, "onnx/model.onnx"), model)
    session = onnxruntime.InferenceSession(model)
    for name, stacked in data.items():
        arrays: Row = {port.name: stacked[port.name] for port in session.get_inputs()}
        np.savez(folder / name, **arrays)
    np.save(folder / "want", [session.run(None, feed)[0] for feed in split(dict(np.load(folder / "unseen.npz")))])


def convert(tool: str, folder: Path, out: Path) -> Row:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    command = COMMANDS[tool](folder / "model.onnx", folder / "samples.npz", out)
    row = cost_of(command)._asdict()
    return row | {"bin_mb": (out / "model.bin").stat().st_size / 2**20}


def quality(request: Any, unseen: Feed, want: np.ndarray) -> dict[str, float]:
    got = np.array([request.infer(feed)[0] for feed in split(unseen)])
    if got.shape != want.shape:
        raise ValueError(f"the output has shape {got.shape[1:]}, not {want.shape[1:]}")
    figures = {"top1": float((got.argmax(-1) == want.argmax(-1)).mean())} if want.ndim == 3 else {}
    if want.ndim == 4:  # one vector for each token
        got, want = got[unseen["attention_mask"] > 0], want[unseen["attention_mask"] > 0]
    return {"error": float(np.nan_to_num(np.linalg.norm(got - want) / np.linalg.norm(want), nan=np.inf)), **figures}


def measure(folder: Path, tools: list[str], runs: int, busy: bool) -> dict[str, Row]:
    import openvino as ov

    unseen, want = dict(np.load(folder / "unseen.npz")), np.load(folder / "want.npy")
    clock, config = clock_and_config(busy)
    rows: dict[str, Row] = {}
    requests: dict[tuple[str, str], Any] = {}
    for tool in tools:
        try:
            xml = folder / "ir" / tool / "model.xml"
            row = convert(tool, folder, xml.parent)
            exact = ov.Core().compile_model(xml, "CPU", config | {"INFERENCE_PRECISION_HINT": "f32"})
            core, start = ov.Core(), clock()
            default = core.compile_model(xml, "CPU", config)
            row["compile_s"] = clock() - start
            both = {"infer_ms": default.create_infer_request(), "f32_ms": exact.create_infer_request()}
            row["f32_error"] = quality(both["f32_ms"], unseen, want)["error"]
            rows[tool] = row | quality(both["infer_ms"], unseen, want)
            requests |= {(tool, key): request for key, request in both.items()}
        except Exception as error:
            rows[tool] = {"failed": failure(error)}
    samples: dict[tuple[str, str], list[float]] = {pair: [] for pair in requests}
    for pair in runs * list(requests):
        samples[pair] += [1000 * timed(requests[pair].infer, feed, clock=clock) for feed in split(unseen)[:8]]
    for (tool, key), times in samples.items():
        rows[tool][key] = statistics.median(times)
    return rows


def main() -> None:
    args = arguments(__doc__, COMMANDS)
    os.environ["CI"] = "true"
    if args.step == "build":
        for name in args.names or MODELS:
            build(args.folder / name, *MODELS[name][:2])
        return
    names = args.names or [name for name in MODELS if (args.folder / name / "want.npy").exists()]
    report = measure_each(names, measure, args)
    for peer in ("ovc", "nncf"):
        for key in ("seconds", "peak_mb", "bin_mb", "compile_s", "infer_ms", "f32_ms", "error", "f32_error"):
            print_ratio(f"{peer} / mo {key}", report, key, peer, "mo")


if __name__ == "__main__":
    main()

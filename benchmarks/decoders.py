"""Turn decoders with a key/value cache into IRs with mo and with its peers, and compare them in one run.

To build, install torch optimum-onnx onnxruntime. To measure, install torch optimum-intel openvino-genai in another
environment (the two pin different releases of optimum), and put mo, ovc and optimum-cli on PATH.
build writes FOLDER/NAME/onnx; measure leaves each tool's IR in FOLDER/NAME/ir/TOOL.

Figures, the lower the better but for the last three (the tools take turns, and times are medians):
  seconds, peak_mb           the converter's process, run once; optimum starts from the checkpoint, not from ONNX
  bin_mb, compile_s          size of the weights; reading and compiling the IR for the CPU
  prompt_ms_N, token_ms_N    a prompt of N tokens (32, or 1,024 where the model has room), then each new token
  kl, exact_kl               mean KL divergence from the original's next-token distribution on 1,024 tokens of
                             English fed through the cache: at the CPU's defaults, and with everything at f32
  top1                       how often the likeliest token is the original's, at the CPU's defaults
  genai, intel               1 if openvino-genai (from text), or optimum-intel, generates from the folder, else 0
The last lines give peer / mo for each figure: the geometric mean, then the worst model.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from comparison import Row, arguments, clock_and_config, failure, measure_each, print_ratio
from processes import cost_of

MODELS = {
    "smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "distilgpt2": "distilbert/distilgpt2",
}
OPTIMUM = "optimum-cli export openvino {out} -m {repo} --task text-generation-with-past --weight-format"
COMMANDS = {
    "ovc": "ovc {onnx}/model.onnx --output_model {out}/model.xml",
    "mo-plain": "mo {onnx}/model.onnx --output_dir {out}",
    "mo": "mo {onnx} --stateful --output_dir {out}",
    "mo-int8": "mo {onnx} --stateful --weight_format int8 --output_dir {out}",
    "mo-int4": "mo {onnx} --stateful --weight_format int4 --output_dir {out}",
    "optimum": f"{OPTIMUM} fp16",
    "optimum-int8": f"{OPTIMUM} int8",
    "optimum-int4": f"{OPTIMUM} int4 --group-size-fallback adjust",  # groups of 128, or less where that does not fit
}
PAIRS = (("ovc", "mo"), ("optimum", "mo"), ("optimum-int8", "mo-int8"), ("optimum-int4", "mo-int4"))
EXACT = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0}
LENGTH, NEW = 1024, 24
LOADERS = {  # Unless told to use paged attention, LLMPipeline falls back from it in silence.
    "genai": "import openvino_genai as g; g.LLMPipeline(OUT, 'CPU', ATTENTION_BACKEND='PA').generate('Hi', **FEW)",
    "intel": "import optimum.intel as o; m = o.OVModelForCausalLM.from_pretrained(OUT); m.generate(**FEW)",
}


def log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits.astype(np.float32) - logits.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def build(folder: Path, repo: str) -> None:
    from pydoc_data.topics import topics

    import onnxruntime
    from tokenizers import Tokenizer

    onnx = folder / "onnx"
    if not (onnx / "model.onnx").exists():
        export = [sys.executable, "-m", "optimum.commands.optimum_cli", "export", "onnx", "-m", repo]
        subprocess.run([*export, "--task", "text-generation-with-past", str(onnx)], check=True)
    text = " ".join((topics["objects"] + topics["naming"]).replace("*", "").split())
    ids = np.array([Tokenizer.from_file(str(onnx / "tokenizer.json")).encode(text).ids[:LENGTH]])
    session = onnxruntime.InferenceSession(onnx / "model.onnx")
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "position_ids": np.arange(LENGTH)[None]}
    past = [port for port in session.get_inputs() if port.name not in feed]
    feed |= {port.name: np.zeros((1, port.shape[1], 0, port.shape[3]), np.float32) for port in past}
    logits = session.run(["logits"], feed)[0]
    np.savez(folder / "want.npz", ids=ids, log_p=log_softmax(logits[0]).astype(np.float16))


class Decoder:
    """Drives an IR, whether its cache is state or has to be fed back."""

    def __init__(self, xml: Path, config: Row) -> None:
        import openvino as ov

        model = ov.Core().compile_model(xml, "CPU", config)
        self.request, self.names = model.create_infer_request(), {n for port in model.inputs for n in port.names}
        past = {name: model.input(name).partial_shape for name in self.names if name.startswith("past_key_values")}
        self.empty = {n: np.zeros((1, s[1].get_length(), 0, s[3].get_length()), np.float32) for n, s in past.items()}
        self.reset()

    def reset(self) -> None:
        self.request.reset_state()
        self.seen, self.cache = 0, self.empty

    def step(self, ids: np.ndarray) -> np.ndarray:
        start, self.seen = self.seen, self.seen + ids.shape[1]
        feed = {"input_ids": ids, "attention_mask": np.ones((1, self.seen), np.int64), **self.cache}
        feed |= {"position_ids": np.arange(start, self.seen)[None], "beam_idx": np.zeros(1, np.int32)}
        feed = {name: value for name, value in feed.items() if name in self.names}
        self.request.infer(feed, share_inputs=True, share_outputs=True)
        tensor = self.request.get_tensor
        self.cache = {name: tensor(name.replace("past_key_values", "present")).data.copy() for name in self.empty}
        return tensor("logits").data[0]


def quality(decoder: Decoder, ids: np.ndarray, log_p: np.ndarray) -> tuple[float, float]:
    """Mean KL and top-1 agreement: long steps first, then single tokens, which take other kernels."""
    decoder.reset()
    starts = [*range(0, LENGTH - 16, 126), *range(LENGTH - 16, LENGTH)]
    kl = same = 0.0
    for start, stop in zip(starts, [*starts[1:], LENGTH], strict=True):
        got, want = log_softmax(decoder.step(ids[:, start:stop])), log_softmax(log_p[start:stop])
        kl += float((np.exp(want) * (want - got)).sum(dtype=float))
        same += float((got.argmax(-1) == want.argmax(-1)).sum())
    return float(np.nan_to_num(kl / LENGTH, nan=np.inf)), same / LENGTH


def speed(decoder: Decoder, ids: np.ndarray, room: int, clock: Callable[[], float]) -> dict[str, float]:
    figures: Row = {}
    for length in (32, 32, LENGTH):  # the first round only warms up
        decoder.reset()
        times = []
        for step in (ids[:, : min(length, room - NEW)], *np.split(ids[:, :NEW], NEW, 1)):
            start = clock()
            decoder.step(step)
            times.append(1000 * (clock() - start))
        figures |= {f"prompt_ms_{length}": times[0], f"token_ms_{length}": statistics.median(times[1:])}
    return figures


def convert(tool: str, folder: Path, out: Path) -> Row:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    words = [word.format(onnx=folder / "onnx", repo=MODELS[folder.name], out=out) for word in COMMANDS[tool].split()]
    return cost_of(words)._asdict()


def measure(folder: Path, tools: list[str], runs: int, busy: bool) -> dict[str, Row]:
    ids, log_p = (np.load(folder / "want.npz")[key] for key in ("ids", "log_p"))
    room = json.loads((folder / "onnx/config.json").read_text()).get("n_positions", 2 * LENGTH)
    clock, config = clock_and_config(busy)
    rows: dict[str, Row] = {}
    decoders = {}
    for tool in tools:
        out = folder / "ir" / tool
        try:
            row = convert(tool, folder, out)
            xml = next(path for path in (out / "openvino_model.xml", out / "model.xml") if path.exists())
            row["bin_mb"] = xml.with_suffix(".bin").stat().st_size / 2**20
            row["exact_kl"] = quality(Decoder(xml, config | EXACT), ids, log_p)[0]
            start = clock()
            decoder = Decoder(xml, config)
            row["compile_s"] = clock() - start
            row["kl"], row["top1"] = quality(decoder, ids, log_p)
            for key, code in LOADERS.items():
                script = f"OUT, FEW = {str(out)!r}, dict(max_new_tokens=4); {code}"
                row[key] = int(not subprocess.run([sys.executable, "-c", script], capture_output=True).returncode)
            rows[tool], decoders[tool] = row, decoder
        except Exception as error:
            rows[tool] = {"failed": failure(error)}
    samples: dict[str, list[dict[str, float]]] = {tool: [] for tool in decoders}
    for tool in runs * list(decoders):
        try:
            samples[tool].append(speed(decoders[tool], ids, room, clock))
            rows[tool] |= {key: statistics.median(run[key] for run in samples[tool]) for key in samples[tool][0]}
        except Exception as error:
            rows[tool]["failed"] = failure(error)
    return rows


def main() -> None:
    args = arguments(__doc__, (tool for tool in COMMANDS if tool != "mo-plain"))
    os.environ["CI"] = "true"
    if args.step == "build":
        for name in args.names or MODELS:
            build(args.folder / name, MODELS[name])
        return
    names = args.names or [name for name in MODELS if (args.folder / name / "want.npz").exists()]
    report = measure_each(names, measure, args)
    keys = {key for rows in report.values() for row in rows.values() for key in row}
    for peer, ours in PAIRS:
        for key in sorted(keys - {"failed", "top1", *LOADERS}):
            print_ratio(f"{peer} / {ours} {key}", report, key, peer, ours)


if __name__ == "__main__":
    main()

"""Times every feature through the command and the Python API: features.py CORPUS TF_CORPUS

The folders are those that corpus.py and tf_corpus.py build. Each figure is the best of three runs, in seconds; the
API's leave out the imports. Where ovc can do the same job, its time stands beside them.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import onnx
import onnx.parser
from processes import cost_of, timed

import mo

EXAMPLES = Path(__file__).parents[1] / "examples"
RUNS = 3
LOOP = """<ir_version: 8, opset_import: ["": 17]>
g (float[N,64] x, int64 trips, bool flag) => (float[N,64] y) {
    y = Loop(trips, flag, x) <body = step (int64 i, bool go, float[N,64] h) => (bool again, float[N,64] next) {
        again = Identity(go)
        next = If(flag) <then_branch = a () => (t) { t = Tanh(h) }, else_branch = b () => (e) { e = Add(h, x) }>
    }>
}"""


class Feature(NamedTuple):
    name: str
    flags: list[Any]
    call: Callable[[], object]
    ovc_model: Path | None = None


def features(corpus: Path, tf_corpus: Path, scratch: Path) -> Iterator[Feature]:
    out = scratch / "out"

    def conversion(name: str, model: Path, **options: Any) -> Feature:
        flags = [model, "-o", out, *(f"--{key}={value}" for key, value in options.items())]
        ovc_model = None if options or model.suffix == ".xml" else model
        return Feature(name, flags, lambda: mo.convert_model(model, **options).save(out / "api.xml"), ovc_model)

    small, loop = scratch / "small.onnx", scratch / "loop.onnx"
    cost_of([sys.executable, EXAMPLES / "make_model.py", small])
    onnx.save(onnx.parser.parse_model(LOOP), loop)
    bert, resnet, piper = (corpus / name / "model.onnx" for name in ("bert-ts", "resnet50-ts", "piper"))
    yield conversion("control flow", loop)
    yield conversion("quantized, minilm", corpus / "minilm-int8/model.onnx")
    for name in ("ranker-tf", "resnet50-tf"):
        yield conversion(f"TensorFlow, {name}", tf_corpus / name / "model.pb")
    for name, model in (("small", small), ("resnet50", resnet)):
        yield conversion(f"preprocessing, {name}", model, mean_values="[1,2,3]", scale=255, reverse_input_channels=True)
    yield conversion("cutting, bert", bert, output="/model/encoder/layer.5/output/LayerNorm/LayerNormalization")
    yield conversion("--dims, bert", bert, dims="d0=1,d1=1..512")
    for name, model in (("small", small), ("bert", bert), ("piper", piper)):
        ir, page = scratch / f"{name}.xml", scratch / "report.html"
        mo.convert_model(model).save(ir)
        yield conversion(f"ONNX, {name}", model)
        yield conversion(f"IR to IR, {name}", ir)
        yield conversion(f"a user's rule, {name}", model, extensions=EXAMPLES / "fusion.py")
        yield Feature(f"inspect, {name}", ["inspect", model], partial(mo.inspect, model))
        yield Feature(f"diff, {name}", ["diff", ir, ir], partial(mo.diff, ir, ir))
        yield Feature(f"verify, {name}", [model, "-o", out, "--verify"], partial(mo.verify, model))
        yield Feature(f"report, {name}", [model, "-o", out, "--report", page], partial(report, model, page))


def report(model: Path, page: Path) -> None:
    mo.report(mo.convert_model(model), page)


def main() -> None:
    corpus, tf_corpus = map(Path, sys.argv[1:] or sys.exit(__doc__))
    print(f"{'':28}{'command':>8}{'API':>8}{'ovc':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        for feature in features(corpus, tf_corpus, Path(scratch)):
            row = [min(cost_of(["mo", *feature.flags]).seconds for _ in range(RUNS))]
            row.append(min(timed(feature.call) for _ in range(RUNS)))
            if feature.ovc_model:
                command = ["ovc", feature.ovc_model, "--output_model", Path(scratch, "ovc.xml")]
                row.append(min(cost_of(command).seconds for _ in range(RUNS)))
            print(f"{feature.name:28}" + "".join(f"{figure:8.3f}" for figure in row), flush=True)


if __name__ == "__main__":
    main()

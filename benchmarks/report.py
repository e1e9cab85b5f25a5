"""Times `mo MODEL --report` beside the plain conversion: report.py [MODEL ...]

Two generated models come first: 100 Ifs, and 1,000 outputs. Each figure is the best of three runs, in seconds.
It exits 1 if a report takes more than three times as long as its conversion.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import onnx
import onnx.parser
from processes import cost_of

RUNS, MAX_RATIO = 3, 3
HEADER = '<ir_version: 8, opset_import: ["": 17]> g (float[N,64] t0, bool flag)'


def many_ifs(count: int) -> str:
    nodes = (
        f"t{at + 1} = If(flag) <then_branch = a () => (p{at}) {{ p{at} = Sin(t{at}) }},"
        f" else_branch = b () => (q{at}) {{ q{at} = Cos(t{at}) }}>"
        for at in range(count)
    )
    return f"{HEADER} => (float[N,64] t{count}) {{ {' '.join(nodes)} }}"


def many_outputs(count: int) -> str:
    outputs = ", ".join(f"float[N,64] t{at + 1}" for at in range(count))
    return f"{HEADER} => ({outputs}) {{ {' '.join(f't{at + 1} = Sin(t{at})' for at in range(count))} }}"


def models(scratch: Path) -> Iterator[tuple[str, Path]]:
    for name, text in (("100 Ifs", many_ifs(100)), ("1,000 outputs", many_outputs(1000))):
        onnx.save(onnx.parser.parse_model(text), path := scratch / "generated.onnx")
        yield name, path
    for path in map(Path, sys.argv[1:]):
        yield f"{path.parent.name}/{path.name}", path


def main() -> None:
    ratios = []
    print(f"{'':32}{'plain':>8}{'--report':>10}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        for name, path in models(Path(scratch)):
            convert = ["mo", path, "-o", scratch]
            commands = (convert, [*convert, "--report", Path(scratch, "report.html")])
            runs = [[cost_of(command).seconds for command in commands] for _ in range(RUNS)]
            plain, reported = map(min, zip(*runs, strict=True))
            ratios.append(reported / plain)
            print(f"{name:32}{plain:8.2f}{reported:10.2f}{ratios[-1]:8.2f}", flush=True)
    sys.exit(max(ratios) > MAX_RATIO)


if __name__ == "__main__":
    main()

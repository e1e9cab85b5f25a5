import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import onnx
import pytest

import mo.convert
from mo.cli import progress
from mo.cli.flags import conversion_parser
from mo.cli.main import run
from mo.cli.summary import summary
from mo.options import Options
from tests.oracles import CORE, assert_same, noise, onnx_model


@pytest.fixture(autouse=True)
def model_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MO_TRACEBACK", raising=False)
    onnx.save(onnx_model("(float[N,3,H,W] x) => (y) {y=Neg(x)}"), "a.b.onnx")


def process(*arguments, **settings):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.run([sys.executable, *arguments], env=environment, stderr=subprocess.PIPE, text=True, **settings)


@pytest.mark.parametrize(
    "line",
    [
        "--input_model a.b.onnx --input_shape=[2,3,4,5] --scale 2 --mean_values [1,2,3] --reverse_input_channels",
        "--reverse_input_channels a.b.onnx --input_sh [2, 3, 4, 5] -s 2 -ms (1 2 3) --data_type FP32",
        "-m 'a.b.onnx' --input 'x[2 3 4 5]' --scale_values x[2] --mean_values x[1, 2, 3] --reverse_input_channels TRUE",
        "-w a.b.onnx -b 2 --dims H=4, W=5 -s 2 -ms [1,2,3] --reverse_input_channels --framework=ONNX "
        "--disable_nhwc_to_nchw --keep_shape_ops --log_level=ERROR",
    ],
)
def test_lines_as_people_type_them(line, capsys):
    assert run(line.split()) == 0
    printed = capsys.readouterr().out
    assert printed.endswith("[ SUCCESS ] XML file: a.b.xml\n[ SUCCESS ] BIN file: a.b.bin\n")
    assert "x  f32[2,3,4,5]" in printed and "y  f32[2,3,4,5]" in printed
    x, ir = noise(2, 3, 4, 5), CORE.compile_model("a.b.xml", "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    assert_same(ir(x)[0], -(x[:, ::-1] - np.float32([1, 2, 3])[:, None, None]) / 2)


@pytest.mark.parametrize("name", ["sub/net.v1", "sub/net.v1.xml"])
def test_the_name_may_hold_folders(name, tmp_path, capsys):
    assert run(["a.b.onnx", "-o", "out.xml", "-n", name, "--silent"]) == 0
    assert all((tmp_path / f"out.xml/sub/net.v1.{suffix}").exists() for suffix in ("xml", "bin"))
    assert len(capsys.readouterr().out.splitlines()) == 2


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("", 2, "no model"),
        ("a.b.onnx -m a.b.onnx", 2, "two models"),
        ("a.b.onnx --inptu x", 2, "did you mean '--input'"),
        ("a.b.onnx -b 0", 2, "cannot be 0"),
        ("a.b.onnx --compress_to_fp16=maybe", 2, "True or False"),
        ("a.b.onnx --input_meta m.meta", 1, "--input_meta_graph does not fit it"),
        ("a.b.onnx --disable_fusing", 2, "--disable_fusing is not supported"),
        ("missing.onnx", 1, "missing.onnx"),
        ("a.b.onnx --framework tf", 1, "--framework"),
        ("a.b.onnx -s 0", 1, "cannot be 0"),
        ("a.b.onnx --output z", 1, "no tensor or node 'z'"),
    ],
)
def test_a_refusal_has_its_status_and_writes_nothing(line, status, cause, capsys, tmp_path):
    assert run(line.split()) == status
    printed = capsys.readouterr()
    assert cause in printed.err and "bug" not in printed.err and not printed.out
    assert all(line.startswith("[ ERROR ] ") for line in printed.err.splitlines())
    assert [path.name for path in tmp_path.iterdir()] == ["a.b.onnx"]


def test_the_model_may_be_a_keyword_too():
    converted = mo.convert_model(input_model="a.b.onnx", input_shape=[1, 3, 2, 2], silent=True)
    assert converted.graph.results[0].inputs[0].shape == (1, 3, 2, 2)


def fail_with(monkeypatch, error):
    def load(*_, **__):
        raise error

    monkeypatch.setattr(mo.convert, "load", load)


def test_a_bug_says_that_it_is_one(monkeypatch, capsys):
    fail_with(monkeypatch, KeyError("lost"))
    assert run(["a.b.onnx"]) == 1
    assert "bug in mo. Run again with MO_TRACEBACK=1" in capsys.readouterr().err
    monkeypatch.setenv("MO_TRACEBACK", "1")
    with pytest.raises(KeyError):
        run(["a.b.onnx"])


def test_an_interrupt_ends_quietly(monkeypatch, capsys):
    fail_with(monkeypatch, KeyboardInterrupt())
    assert run(["a.b.onnx"]) == 130
    assert not capsys.readouterr().err


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = process("-m", "mo", "a.b.onnx", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


def test_passes_can_be_listed_logged_and_timed(capsys):
    assert run(["--list_passes", "--disable_passes", "fold_channel_reversal"]) == 0
    assert "fold_channel_reversal (disabled)" in capsys.readouterr().out
    assert run(["a.b.onnx", "-s", "2", "--time_passes", "--log_level", "info"]) == 0
    printed = capsys.readouterr()
    assert "total" in printed.out and "[ INFO ] the front pass add_preprocessing" in printed.err


def test_the_bar_is_drawn_on_request(capsys):
    assert run(["a.b.onnx", "--progress"]) == 0
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize(("is_terminal", "patience", "drawn"), [(True, 0, True), (True, 60, False), (False, 0, False)])
def test_otherwise_only_on_a_terminal_and_for_long_work(is_terminal, patience, drawn, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    printed = ""
    with progress.shown(progress.Progress("working"), Options()):
        while drawn and "working" not in printed:
            time.sleep(0.01)
            printed += capsys.readouterr().err
    assert ("working" in printed + capsys.readouterr().err) == drawn


@pytest.mark.parametrize(
    ("argument", "unwanted"),
    [("--help", ["numpy"]), ("a.b.onnx", ["boundary.cutting", "mo.options.text", "front.preprocessing", "tqdm"])],
)
def test_only_what_is_needed_is_imported(argument, unwanted):
    script = f"import sys; from mo.cli.main import run; assert not run([{argument!r}]); sys.exit(' '.join(sys.modules))"
    modules = process("-c", script, stdout=subprocess.DEVNULL).stderr
    assert "mo.cli.flags" in modules and not [name for name in unwanted if name in modules]


def dense(path, *weights):
    text = "".join(f"h{i + 1} = MatMul (h{i}, w{i}) " for i in range(len(weights)))
    named = {f"w{i}": weight for i, weight in enumerate(weights)}
    onnx.save(onnx_model(f"(float[1, 64] h0) => (float[] h{len(weights)}) {{ {text} }}", **named), path)


@pytest.mark.parametrize(
    ("flags", "kilobytes", "said"),
    [
        ("", 16, "f32, since f16 would save only 8"),
        ("--compress_to_fp16", 8, "f16, which saves 8"),
        ("--data_type FP16", 8, "f16, which saves 8"),
        ("--compress_to_fp16=False", 16, "f32, as asked"),
    ],
)
def test_a_small_model_keeps_f32_unless_asked(flags, kilobytes, said, tmp_path, capsys):
    dense("net.onnx", noise(64, 64))
    assert run(["net.onnx", *flags.split()]) == 0
    assert (tmp_path / "net.bin").stat().st_size == kilobytes * 1024
    assert f"\nweights  {said}" in capsys.readouterr().out


def test_the_summary_counts_only_what_was_really_saved(capsys):
    dense("net.onnx", noise(64, 64), noise(64, 1 << 18) * 1e5)  # the second would save enough, but overflows
    assert run(["net.onnx"]) == 0
    assert "\nweights  f16, which saves 8.2 kB;" in capsys.readouterr().out


def test_the_summary_names_what_needs_a_later_release(capsys):
    @mo.rule("Negative")
    def pool(b, node):
        window = {"kernel": (2, 2), "strides": (1, 1), "pads_begin": (0, 0), "pads_end": (0, 0)}
        return b.AvgPool(node.inputs[0], dilations=(2, 2), **window)

    (model := mo.load_model("a.b.onnx").apply(pool)).save("net.xml")
    assert "\nneeds    OpenVINO 2025.3 or later, for AvgPool-16 in '" in summary(model, Path("net.xml"))
    assert run(["a.b.onnx"]) == 0 and "needs" not in capsys.readouterr().out


@pytest.mark.parametrize("line", ["net.xml", "net.xml -o .", "net.xml -o alias", "net.xml -n alias/", "other/net.xml"])
def test_a_default_name_never_replaces_the_input(line, tmp_path, capsys):
    dense("net.onnx", noise(64, 64))
    assert run(["net.onnx"]) == 0
    (tmp_path / "alias").symlink_to(".")
    (tmp_path / "other").mkdir()
    (tmp_path / "other/net.xml").write_bytes(Path("net.xml").read_bytes())
    (tmp_path / "other/net.bin").symlink_to("../net.bin")
    before = Path("net.xml").read_bytes(), Path("net.bin").read_bytes()
    assert run([*line.split(), "--scale", "2"]) == 1
    assert "part of the input model; give --output_dir or --model_name" in capsys.readouterr().err
    assert (Path("net.xml").read_bytes(), Path("net.bin").read_bytes()) == before
    assert run(["net.xml", "-n", "net", "--scale", "2"]) == 0
    assert Path("net.xml").read_bytes() != before[0]


@pytest.mark.parametrize(
    ("repeated", "once"),
    [
        ("--dims H=8 --dims W=9", "--dims H=8,W=9"),
        ("--input a[1,2] --input 'b{u8}' --output y --output z", "--input a[1,2],b{u8} --output y,z"),
        ("--input_shape 1,2 --input_shape [3,4]", "--input_shape [1,2],[3,4]"),
        (
            "-ms 1,2 --mean_values 1,2 --scale_values a[2] --scale_values b[3]",
            "-ms [1,2],[1,2] --scale_values a[2],b[3]",
        ),
        ("--layout a(nc) --layout b(nc)", "--layout a(nc),b(nc)"),
        ("--disable_passes a --disable_passes b -s 2 -s 2 --silent --silent", "--disable_passes a,b -s 2 --silent"),
    ],
)
def test_a_repeated_flag_adds_up(repeated, once):
    first, second = (Options.from_keywords(**conversion_parser().parse(line.split())) for line in (repeated, once))
    assert first == second


@pytest.mark.parametrize(
    "line",
    ["-s 2 --scale 3", "-b 1 -b 2", "-o a -o b", "--compress_to_fp16 --compress_to_fp16=False", "-m x -w y"],
)
def test_two_values_for_one_flag_are_refused(line, capsys):
    assert run(["a.b.onnx", *line.split()]) == 2
    assert "is given twice" in capsys.readouterr().err


def test_the_flags_of_one_format_are_listed_and_abbreviated(capsys):
    assert run(["--help"]) == 0 and "--input_model_is_text" in capsys.readouterr().out
    assert Options.from_keywords(**conversion_parser().parse(["--input_model_is"])).input_model_is_text
    assert Options().input_model_is_text is False

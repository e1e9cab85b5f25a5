import os
import subprocess
import sys
import time

import numpy as np
import onnx
import pytest

import mo.convert
from mo.cli import progress
from mo.cli.main import run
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
        ("a.b.onnx --input_meta m.meta", 2, "--input_meta_graph is not supported"),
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

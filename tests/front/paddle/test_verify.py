"""`--verify`, with the installed Paddle as the oracle."""

import pytest

from mo.cli.main import run
from mo.front.common.origin import Origin
from mo.front.paddle.runner import PaddleRunner
from tests.front.paddle.recordings import FORMATS, Recording
from tests.oracles import assert_same

pytestmark = pytest.mark.paddle
INNER = {"json": "transpose.8", "pdmodel": "transpose_0.tmp_0"}


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("name", ["products", "lstm", "suppression", "loop"])
def test_paddle_gives_the_recorded_answers(kind, name):
    recording = Recording(kind, name)
    runner = PaddleRunner(Origin(recording.model), {})
    got = runner.run(recording.feed(1), wanted := list(runner.outputs))
    for output, want in zip(wanted, recording.answers(1), strict=True):
        assert_same(got[output], want)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("flags", ["", "--output INNER", "--input x0,INNER", "--input 0:INNER[1,2,3,4] --output INNER"])
def test_whole_and_cut_models_are_verified(kind, flags, tmp_path, capsys):
    path = Recording(kind, "prelu").save(tmp_path)
    assert not run([str(path), "-o", str(tmp_path), "--verify", *flags.replace("INNER", INNER[kind]).split()])
    assert "Paddle" in capsys.readouterr().out

"""What holds for the work-arounds as a whole."""

import mo
from mo.built_in import PIPELINE
from mo.middle.passes import Rewrites
from tests.oracles import layers, onnx_model

from .faults import shown_workarounds

SWITCH = "avoid_runtime_faults"


def test_every_workaround_has_an_ir_that_shows_its_fault():
    steps = [step for step in PIPELINE["back"] if SWITCH in (step.name, step.part_of)]
    names = {named.name for step in steps for named in (step.rules if isinstance(step, Rewrites) else [step])}
    assert names - shown_workarounds() == set()


def test_one_switch_turns_all_workarounds_off():
    model = onnx_model("(int64[N] x, int64[N] d) => (y, z) { y = Div(x, d) z = Identity(y) }")
    assert layers(mo.convert_model(model)).total() > 2
    assert layers(mo.convert_model(model, disable_passes=[SWITCH])) == {"Divide": 1}

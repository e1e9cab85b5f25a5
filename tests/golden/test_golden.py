"""Each `cases_GROUP.py` holds `CASES`, whose IRs are in `GROUP/`. A case named `PASS` or `PASS-more` pins a pass."""

from importlib import import_module
from pathlib import Path

import pytest

import mo
from mo.built_in import PIPELINE
from mo.middle.passes import Rewrites
from mo.testing import assert_invariants, differences
from tests.oracles import CORE, EXACT, assert_same, compile_ir, onnxruntime_answers

FOLDER = Path(__file__).parent
CASES = {
    f"{file.stem.removeprefix('cases_')}/{name}": case
    for file in sorted(FOLDER.glob("cases_*.py"))
    for name, case in import_module(f"tests.golden.{file.stem}").CASES.items()
}
STEPS = [step for steps in PIPELINE.values() for step in steps]
PASSES = {named.name for step in STEPS for named in (step.rules if isinstance(step, Rewrites) else [step])}


def pinned_pass(name):
    return name.partition("/")[2].partition("-")[0]


def differ(model, other):
    return differences(model.graph, other.graph) or model.to_ir()[1] != other.to_ir()[1]


def assert_agrees_with_onnxruntime(compiled, case):
    for feed in case.feeds():
        answers = compiled.create_infer_request().infer(list(feed.values())).items()  # with no state yet
        got = {name.removesuffix(":0"): value for output, value in answers for name in output.names}
        for name, want in onnxruntime_answers(case.oracle(), feed).items():
            assert_same(got[name], want, case.tolerance, name)


@pytest.mark.parametrize("name", CASES)
def test_case(name, golden, request):
    case = CASES[name]
    if case.refusal:
        with pytest.raises(mo.UnsupportedError, match=f"{pinned_pass(name)}.*{case.refusal}"):
            case.convert()
        return
    model = case.convert()
    assert_invariants(model.graph)
    if (pinned := pinned_pass(name)) in PASSES:
        fired = any(run.rewrites[pinned] or (run.name == pinned and run.changed) for run in model.runs)
        assert fired or differ(case.convert(disable_passes=[pinned]), model), f"{pinned} did nothing"
    if request.config.getoption("--update-golden", False):
        assert_agrees_with_onnxruntime(compile_ir(model), case)
    path = golden(model, f"{name}.xml")
    assert_agrees_with_onnxruntime(CORE.compile_model(path, "CPU", EXACT), case)


def test_every_built_in_pass_has_a_case():
    assert sorted(PASSES - set(map(pinned_pass, CASES))) == []


def test_every_golden_file_has_a_case():
    assert {f"{file.parent.name}/{file.stem}" for file in FOLDER.glob("*/*.xml")} <= CASES.keys()

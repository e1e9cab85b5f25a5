"""Converting an IR again changes nothing."""

import pytest

import mo

from .test_golden import CASES

_LOOSER_STATE = "a Loop's state is read back with its declared sizes open"
_UNSTABLE = {
    "control/skip_idle_loops": _LOOSER_STATE,
    "control/copy_moved_state": _LOOSER_STATE,
    "exactness/gather_without_a_batch_of_one-declared": _LOOSER_STATE,
    "exactness/read_growing_state": _LOOSER_STATE,
    "writing/isolate_precise_floats": _LOOSER_STATE,
    "sequences/skip_empty_recurrence": "a reader of the work-around's zeros is simplified only the second time",
    "sequences/pad_state_that_starts_empty": "the work-around's Concat is flattened",
}


def _marked(name):
    return pytest.param(
        name, marks=[pytest.mark.xfail(reason=_UNSTABLE[name], strict=True)] if name in _UNSTABLE else []
    )


@pytest.mark.parametrize("name", [_marked(name) for name, case in CASES.items() if not case.refusal])
def test_converting_again_changes_nothing(name, tmp_path):
    first, second = tmp_path / "first.xml", tmp_path / "second.xml"
    CASES[name].convert().save(first)
    mo.convert_model(first, compress_to_fp16=False).save(second)
    assert [str(difference) for difference in mo.diff(first, second).changes] == []

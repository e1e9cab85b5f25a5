"""Converting an IR again changes nothing."""

import pytest

import mo

from .test_golden import CASES


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if not case.refusal])
def test_converting_again_changes_nothing(name, tmp_path):
    first, second = tmp_path / "first.xml", tmp_path / "second.xml"
    CASES[name].convert().save(first)
    mo.convert_model(first, compress_to_fp16=False).save(second)
    assert [str(difference) for difference in mo.diff(first, second).changes] == []

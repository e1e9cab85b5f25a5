"""Seeded, short runs of what `fuzz.py` does at length."""

import re
from random import Random

import onnx
import pytest

import mo
from tests.robustness.mutations import mutate
from tests.robustness.targets import TARGETS, damaged, only_refusals, onnx_samples


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_bytes_convert_or_are_refused(name, tmp_path):
    read, samples = TARGETS[name][0], TARGETS[name][1]()
    for sample in samples:
        read(sample, tmp_path)
    for random in map(Random, range(300)):
        with only_refusals():
            read(damaged(random.choice(samples), random), tmp_path)


def test_any_text_in_a_model_may_be_invalid_utf8():
    for sample in onnx_samples():
        for name in {match[0] for match in re.finditer(rb"[\n\x12\x1a\x22][\x01-\x0c][A-Za-z]", sample)}:
            with only_refusals():
                mo.convert_model(sample.replace(name, name[:2] + b"\xff")).to_ir()


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_malformed_nodes_convert_or_are_refused():
    for random in map(Random, range(300)):
        model = onnx.load_from_string(random.choice(onnx_samples()))
        mutate(model, random)
        with only_refusals():
            mo.convert_model(model).to_ir()

"""Damage that leaves every offset in place, and so reaches the translators."""

from random import Random

import pytest

import mo
from tests.front.tflite.cases import CASES
from tests.front.tflite.samples import samples
from tests.robustness.targets import only_refusals


def damaged(content, random):
    data = bytearray(content)
    for _ in range(random.randint(1, 2)):
        place = random.randrange(8, min(len(data), 1200))
        data[place] = random.choice([0, 1, 2, 3, 127, 255, data[place] ^ 4, random.randrange(256)])
    return bytes(data)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_changed_bytes_convert_or_are_refused():
    cases = list(CASES.values())
    for random in map(Random, range(500)):
        content = random.choice(samples()) if random.random() < 0.3 else random.choice(cases).model()
        with only_refusals():
            mo.convert_model(damaged(content, random)).to_ir()

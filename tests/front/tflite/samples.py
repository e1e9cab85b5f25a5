"""Valid files for the damage tests."""

from functools import cache

from tests.front.tflite import models
from tests.front.tflite.cases import CASES


@cache
def samples():
    graphs = [models.integer_network("uint8"), models.accumulator("loop"), models.sparse(), models.lstm()]
    return [*map(bytes, graphs), CASES["TFLite_Detection_PostProcess-0"].model()]

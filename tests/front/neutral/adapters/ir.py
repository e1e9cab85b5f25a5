"""The rows as saved IRs, converted from their ONNX spelling."""

import mo
from tests.front.neutral.adapters import onnx

CANNOT_SAY = onnx.CANNOT_SAY


def spell(row, is_open, folder):
    mo.convert_model(onnx.spell(row, is_open)).save(path := folder / "model.xml")
    return path

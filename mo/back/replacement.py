"""The Model Optimizer's form of a back pass."""

from mo.middle.replacement import ReplacementPattern


class BackReplacementPattern(ReplacementPattern):
    phase = "back"

"""Passes that do nothing, and mark the places that `run_after` and `run_before` can name."""

from mo.legacy.replacement import MiddleReplacementPattern, ReplacementPattern


class FrontStart(ReplacementPattern):
    phase = "front"


class FrontFinish(ReplacementPattern):
    phase = "front"


class PreMiddleStart(MiddleReplacementPattern): ...


class MiddleStart(MiddleReplacementPattern): ...


class MiddleFinish(MiddleReplacementPattern): ...


class PostMiddleStart(MiddleReplacementPattern): ...


class BackStart(ReplacementPattern):
    phase = "back"


class BackFinish(ReplacementPattern):
    phase = "back"

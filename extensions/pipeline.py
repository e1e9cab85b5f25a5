"""The built-in passes, in the order in which they run."""

from __future__ import annotations

from extensions.back.compression import choose_fp16_weights
from extensions.back.outputs import separate_aliased_outputs
from mo.middle.folding import drop_noops, fold_constants, merge_duplicates
from mo.middle.passes import Pass, Rewrites

PIPELINE: dict[str, list[Pass]] = {
    "front": [],
    "middle": [Rewrites("simplify", [fold_constants, drop_noops, merge_duplicates])],
    "back": [separate_aliased_outputs, choose_fp16_weights],
}

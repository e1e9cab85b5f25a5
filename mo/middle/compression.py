"""What `--weight_format` or `--quantize` has done: for the summary, `--report` and `--verify`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mo.graph.types import Array


@dataclass
class Compression:
    """
    counts      how many weights or layers have each format, such as "int8"
    left_wide   those that are wider than was asked, by name, with the reason
    loss        what was measured, as a phrase
    tolerance   the largest error of a sound result on any inputs, as `--verify` measures errors

    Ranges that are calibrated suit only inputs like the samples, so `--verify` is also told:
    samples         some feeds to use in place of generated ones
    chosen_outputs  the outputs that jump at a small error, such as an index or the boxes that NMS keeps
    before_choices  the tensors to compare in their place
    """

    tolerance: float
    counts: Counter[str] = field(default_factory=Counter)
    left_wide: dict[str, str] = field(default_factory=dict)
    loss: str = ""
    samples: Sequence[Mapping[str, Array]] = ()
    chosen_outputs: Sequence[str] = ()
    before_choices: Sequence[str] = ()

    def lines(self) -> list[str]:
        counts = [f"{count} in {form}" for form, count in sorted(self.counts.items())]
        wide = f"; {len(self.left_wide)} wider than asked, which --report explains" * bool(self.left_wide)
        return [(", ".join(counts) or "none") + wide, *filter(None, [self.loss])]

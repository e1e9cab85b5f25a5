"""What a user can ask of a conversion. The flags and the keywords of `convert_model` both end up here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Options:
    model_name: str | None = None
    compress_to_fp16: bool = True
    framework: str | None = None
    input_model_is_text: bool = False
    extensions: Sequence[Any] = ()
    disable_passes: Sequence[str] = ()
    dump_passes: str | None = None

    @classmethod
    def from_keywords(cls, **keywords: Any) -> Options:
        return cls(**keywords)

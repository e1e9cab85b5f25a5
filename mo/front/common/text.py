"""Reads a model that is written as text, however an editor has saved it."""

from __future__ import annotations

import codecs
import re

from mo.graph.types import Array

_PEEK = 1 << 16


def as_text(data: Array) -> str:
    """Comments come in any encoding, so what is not valid is replaced."""
    content = data.tobytes()
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")


def head_without_comments(data: Array) -> str:
    """The beginning of a file in protobuf's text format: enough to recognize it by."""
    return re.sub(r"""("[^"\r\n]*"|'[^'\r\n]*')|#[^\r\n]*""", r"\1", as_text(data[:_PEEK]))

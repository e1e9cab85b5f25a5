"""Tells an IR's two files."""

from __future__ import annotations

import re

from mo.front.common.origin import Origin

_XML_START = rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]{0,64}<\0?[?!n]"


def is_ir(origin: Origin) -> bool:
    if origin.object is not None:
        from mo.front.ir.in_memory import is_ir_object

        return is_ir_object(origin.object)
    return re.match(_XML_START, origin.data[:256].tobytes()) is not None


def advice(origin: Origin) -> str | None:
    if type(origin.object).__name__ == "CompiledModel":
        return "a compiled model cannot be read back; give the openvino.Model that it was compiled from"
    path = origin.path
    if path and path.suffix.lower() == ".bin" and path.is_file() and path.with_suffix(".xml").is_file():
        return f"it holds the weights of an IR; give '{path.with_suffix('.xml').name}' instead"
    return None

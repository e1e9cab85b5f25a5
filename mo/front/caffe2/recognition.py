"""Tells a NetDef by its first op, without parsing it."""

from __future__ import annotations

import re

from mo.front.common.origin import Origin
from mo.front.common.text import head_without_comments
from mo.front.common.wire import first_field, leading_fields
from mo.front.file_diagnosis import identify
from mo.graph.types import Array

_MOST_BLOBS = 4096  # of the first op
_OP, _TYPE, _LAST_SIZED_FIELD = 2, 4, 8
_PLAIN_FIELD = r"""\s*(name|type|num_workers|external_input|external_output)\s*:\s*("[^"]*"|'[^']*'|\d+)"""
_FLAT_BLOCK = r"\s*(device_option|arg)\s*(:\s*)?\{[^{}]*\}"
_TEXT_START = rf"({_PLAIN_FIELD}|{_FLAT_BLOCK})*\s*op\s*(:\s*)?[{{<]"


def is_net(origin: Origin) -> bool:
    return _is_op(first_field(origin.data.data, _OP)) or is_text(origin.data)


def advice(origin: Origin) -> str | None:
    if (path := origin.path) is None:
        return None
    if (path / "predict_net.pb").exists():
        return "it is a folder that holds a Caffe2 model; name its predict_net.pb"
    if path.suffix == ".minidb" and origin.data.size:
        return "it is a database of Caffe2's; load it there, and save its two nets with mobile_exporter.Export"
    if re.search(r"(predict|init)_net\.pb", path.name) and origin.data.size and not is_net(origin):
        return identify(origin.data) or "it is damaged, or no Caffe2 net"
    return None


def is_text(data: Array) -> bool:
    return re.match(_TEXT_START, head_without_comments(data)) is not None


def _is_op(op: memoryview) -> bool:
    """A layer of Caffe's lies in the same field and has a word in the same place, but its type is a number."""
    has_type = False
    for number, content in leading_fields(op, _MOST_BLOBS):
        if not number or (content is None and number <= _LAST_SIZED_FIELD):
            return False
        if number == _TYPE and content is not None:
            has_type = re.fullmatch(rb"[A-Za-z_][\w:.]*", content) is not None
    return has_type

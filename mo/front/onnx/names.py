"""Makes every name a str. ONNX does not enforce UTF-8, and protobuf gives bytes for a name that is not."""

from __future__ import annotations

from mo.front.common.source import Source


def with_text_names(source: Source) -> Source:
    for record in source.records:
        try:
            "".join((record.name, record.op, record.domain, *record.inputs, *record.outputs))
        except TypeError:
            record.name, record.op, record.domain = map(as_text, (record.name, record.op, record.domain))
            record.inputs, record.outputs = list(map(as_text, record.inputs)), list(map(as_text, record.outputs))
    for fed in source.inputs:
        fed.tensor = as_text(fed.tensor)
    for output in source.outputs:
        output.tensor, output.name = as_text(output.tensor), as_text(output.name)
    source.name = as_text(source.name)
    return source


def as_text(name: str | bytes) -> str:
    return name if isinstance(name, str) else name.decode(errors="surrogateescape")

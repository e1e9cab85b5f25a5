"""Which arguments a custom op writes to. Only its schema tells, and `torch.export.save` leaves that out.

So an archive may bring the schemas in an extra file, one a line, as in `mylib::step(Tensor(a!) x, int by) -> Tensor`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from mo.error import Error

EXTRA_FILE = "schemas"
_SCHEMA = re.compile(r"(\w+)::(\w+)(?:\.(\w+))?(\(.*?\)) -> (.*)")
_WRITTEN = re.compile(r"Tensor\(\w+!\)[\[\]?]* (\w+)")

# The names of the arguments, by the op's name as a node spells it.
Writes = Mapping[str, list[str]]


def written_arguments(schemas: str) -> Writes:
    """An op that returns what it writes is left out, since its name tells that, as with PyTorch's own."""
    writes = {}
    for line in filter(None, map(str.strip, schemas.splitlines())):
        if not (match := _SCHEMA.fullmatch(line[:10_000])):
            raise Error(f"the extra file '{EXTRA_FILE}' has a line that is no op's schema: {line[:80]}")
        domain, op, overload, arguments, results = match.groups()
        if not (op.endswith("_") and "!" in results):
            writes[f"torch.ops.{domain}.{op}.{overload or 'default'}"] = _WRITTEN.findall(arguments)
    return writes

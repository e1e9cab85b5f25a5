"""Keeps names apart. The runtime silently renames one of two tensors that share a name, and may pick an output."""

from __future__ import annotations

import re

from mo.back.markup import escape, text
from mo.error import Error, UnsupportedError
from mo.graph.graph import Graph
from mo.graph.port import Tensor


class Names:
    """The names in one IR. Those of the model's inputs and outputs are exact, or refused; the others give way."""

    def __init__(self, graph: Graph) -> None:
        self._layers: dict[str, int] = {}
        self._owners: dict[str, Tensor] = {}
        ends = [(node.output, node.output.names) for node in graph.parameters]
        ends += [(node.inputs[0], node.get("output_names", ())) for node in graph.results]
        for tensor, names in ends:
            for name in names:
                _check_exact(name)
                if self._owners.setdefault(name, tensor) is not tensor:
                    raise Error(f"two different inputs or outputs are named '{name}'")
        self._exact = set(self._owners)

    def of_layer(self, name: str) -> str:
        spelled = unique = text(name)
        while unique in self._layers:
            self._layers[spelled] += 1
            unique = f"{spelled}_{self._layers[spelled]}"
        self._layers[unique] = 0
        return unique

    def of_tensor(self, tensor: Tensor, names: list[str]) -> str:
        """The list of those `names` that are this tensor's, as an attribute's value."""
        own = [name for name in dict.fromkeys(names) if name and self._owners.setdefault(name, tensor) is tensor]
        spelled = [escape(name, True) if name in self._exact else text(_harmless(name)) for name in own]
        # A backslash would escape the comma after it, so only the last name may end in one.
        listed = sorted(dict.fromkeys(spelled), key=lambda name: name[-1] == "\\")
        if len(listed) > 1 and listed[-2][-1] == "\\":
            raise UnsupportedError(f"one tensor cannot have the names '{listed[-2]}' and '{listed[-1]}' in an IR")
        return ",".join([name.replace(",", "\\,") for name in listed])


def defeats_old_readers(name: str) -> bool:
    """Whether OpenVINO 2024.6 crashes on a tensor of this name, or garbles the name."""
    return name.endswith((",", "\\")) or name.count(",") > 1 or name != name.strip()


def _harmless(name: str) -> str:
    """An inner name that would crash OpenVINO 2024.6 has its last character spelled as in Python."""
    return f"{name[:-1]}\\x{ord(name[-1]):02x}" if name[-1] in ",\\" else name


def _check_exact(name: str) -> None:
    if not name.isprintable() and re.search("[\0\ud800-\udfff]", name):
        raise UnsupportedError(f"the input or output {name!r} needs a name of valid UTF-8 with no NUL character")

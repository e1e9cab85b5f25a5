"""Chooses one of a SavedModel's graphs by its tags, and one of that graph's signatures."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from mo.error import Error
from mo.front.tf.boundary import Port, Signature
from mo.front.tf.tensors import declared_shape

DEFAULT = "serving_default"
_MAX_LISTED = 12


def tagged(meta_graphs: Sequence[Any], tags: str | None) -> int:
    """The place of the MetaGraph with just these tags. By default it is the only one, or else the one that serves.

    A TF1 module of TensorFlow Hub serves with the graph that has no tags.
    """
    if tags is None and len(meta_graphs) == 1:
        return 0
    offered = [sorted(set(meta.meta_info_def.tags)) for meta in meta_graphs]
    if tags is None:
        tags = "" if [] in offered and ["serve"] not in offered else "serve"
    wanted = sorted(set(re.findall(r"[^,\s]+", tags)))
    if wanted not in offered:
        choices = _listed([",".join(own) for own in offered])
        raise Error(f"it has no graph with the tags '{','.join(wanted)}': give --saved_model_tags one of {choices}")
    return offered.index(wanted)


def chosen(keys: Collection[str], wanted: str | None) -> str | None:
    """The key of the signature to convert. By default it is the only one, or else the default one."""
    offered = sorted(key for key in keys if not key.startswith("__saved_model_"))
    if wanted is None and len(offered) <= 1:
        return next(iter(offered), None)
    if (key := wanted or DEFAULT) not in offered:
        hint = f": give --saved_model_signature one of {_listed(offered)}" if offered else ""
        raise Error(f"it has no signature '{key}'{hint}")
    return key


def signature_of(meta_graph: Any, wanted: str | None) -> Signature | None:
    if (key := chosen(meta_graph.signature_def, wanted)) is None:
        return None
    serving = meta_graph.signature_def[key]
    if not serving.outputs:
        raise Error(f"its signature '{key}' has no outputs")
    return Signature(_ports(serving.inputs), _ports(serving.outputs))


def _ports(entries: Mapping[str, Any]) -> list[Port]:
    """In the order of their names, in which `output_2` comes before `output_10`. The file keeps no other."""
    names = sorted(entries, key=lambda name: (re.sub(r"\d+", lambda number: number[0].zfill(20), name), name))
    return [port for name in names for port in _parts(name, entries[name])]


def _parts(name: str, entry: Any) -> Iterator[Port]:
    """A sparse or a ragged tensor has a port for each of the tensors that it is made of."""
    if entry.HasField("coo_sparse"):
        for part in ("indices", "values", "dense_shape"):
            yield Port(f"{name}/{part}", _tensor(getattr(entry.coo_sparse, f"{part}_tensor_name")))
    elif entry.HasField("composite_tensor"):
        for place, component in enumerate(entry.composite_tensor.components):
            yield from _parts(f"{name}/{place}", component)
    else:
        shape = declared_shape(entry.tensor_shape) if entry.HasField("tensor_shape") else None
        yield Port(name, _tensor(entry.name), entry.dtype, shape)


def _tensor(name: str) -> str:
    return name if ":" in name else f"{name}:0"


def _listed(names: Sequence[str]) -> str:
    return ", ".join([*(f"'{name}'" for name in names[:_MAX_LISTED]), *["..."] * (len(names) > _MAX_LISTED)])

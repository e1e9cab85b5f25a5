"""The record that an IR keeps of how it was made."""

from __future__ import annotations

from mo import __version__
from mo.front_ends import front_end_named
from mo.graph.graph import Graph
from mo.graph.rt_info import EARLIER, OPTIONS, VERSION, Element, content, info, merged
from mo.options import Options
from mo.options.spelling import spelled


def model_info(graph: Graph) -> list[Element]:
    """The model's rt_info, with this conversion's record. The one that it came with joins the earlier ones."""
    entries, options = merged(graph.meta.rt_info), graph.graph.get("cmd_params")
    options = options if isinstance(options, Options) else Options()
    given = spelled(options)
    record = {VERSION: __version__, OPTIONS: given}
    last = {key: content(entries[key]) for key in record if key in entries}
    is_repeated = last.get(VERSION) == __version__ and _includes(last.get(OPTIONS, {}), given)
    if (is_repeated and not options.preprocesses) or (_is_as_read(graph) and not given):
        return list(entries.values())
    others = [entry for key, entry in entries.items() if key not in record]
    if last:
        number = len(entries[EARLIER].children) + 1 if EARLIER in entries else 1
        others.append(info(EARLIER, {str(number): last}))
    return list(merged([*others, *(info(key, value) for key, value in record.items() if value)]).values())


def _includes(recorded: object, given: dict[str, str]) -> bool:
    return isinstance(recorded, dict) and given.items() <= recorded.items()


def _is_as_read(graph: Graph) -> bool:
    """Whether it is an IR that was loaded, and not converted."""
    return graph.stage == "front" and "fw" in graph.graph and front_end_named(graph.graph["fw"]).is_literal

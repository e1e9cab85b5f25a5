"""Works out the steps between each output that the model gives and the one that the IR gives."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mo.error import Error, about
from mo.front.boundary.places import inputs_by_name, lookup
from mo.front.common.source import Source
from mo.graph.types import DType
from mo.options import LayoutMap, Options


@dataclass
class OutputSteps:
    """An output is put in the target layout, converted to `dtype`, and given its new `name`."""

    layouts: LayoutMap | None = None
    dtype: DType | None = None
    name: str | None = None


def plan_outputs(
    source: Source, options: Options, layouts: Mapping[str, LayoutMap], added: Sequence[str]
) -> list[OutputSteps]:
    """The steps for the source's outputs, and then for those that preprocessing has `added`."""
    steps = [OutputSteps(layouts.get(output.name)) for output in source.outputs] + [OutputSteps() for _ in added]
    for own, place in zip(steps, options.output, strict=False):
        own.dtype = options.output_types.get(place)
    old_names = [*(output.name for output in source.outputs), *added]
    with about("--output_names"):
        for at, name in zip(_renamed(source, options, old_names), options.output_names, strict=False):
            steps[at].name = None if name == old_names[at] else name
    _check_free(source, old_names, steps)
    return steps


def _renamed(source: Source, options: Options, names: Sequence[str]) -> list[int]:
    """The positions of the outputs that get new names. Those that become state are not the IR's, and keep theirs."""
    if not (count := len(options.output_names)):
        return []
    positions = {output.name: at for at, output in enumerate(source.outputs)}
    pairs = () if isinstance(options.stateful, bool) else options.stateful or ()
    states = {lookup(made, positions) for _, made in pairs}
    own = [at for at in range(len(options.output) or len(source.outputs)) if at not in states]
    if options.stateful is True:  # a later pass finds the caches, which follow a decoder's other outputs
        own = own[:count]
    every = [*own, *range(len(source.outputs), len(names))]
    if count not in (len(own), len(every)):
        listed = ", ".join(f"'{names[at]}'" for at in own[:8]) + ", ..." * (len(own) > 8)
        raise Error(f"it needs one name for each output ({listed}), and has {count}")
    return every


def _check_free(source: Source, old_names: Sequence[str], steps: Sequence[OutputSteps]) -> None:
    count = len(source.outputs)
    taken = {
        *inputs_by_name(source),
        *(name for name, own in zip(old_names[:count], steps, strict=False) if not own.name),
    }
    for at, own in enumerate(steps):
        if name := own.name or (at >= count and old_names[at]):
            if name in taken:
                raise Error(f"two inputs or outputs would be named '{name}'; choose another name with --output_names")
            taken.add(name)

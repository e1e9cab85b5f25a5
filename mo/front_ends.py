"""The table of front ends. Each is a folder of `mo/front/`, whose `front_end.py` holds one record, `FRONT_END`.

All that other code knows of a format comes from that record. A record is imported only when it is asked for, and
imports its own parts only when they are called.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from mo.error import Error

if TYPE_CHECKING:
    from mo.front.common.origin import Origin
    from mo.front.common.runner import Rewired, Runner
    from mo.front.common.source import Source

# In the order in which they are offered a model.
FRONT_ENDS = (
    "onnx",
    "tflite",
    "ir",
    "tf",
    "paddle",
    "pytorch",
    "caffe",
    "caffe2",
)


class OwnOption(NamedTuple):
    """A flag and keyword that only one front end takes. `value` names its text in the help; a switch has none."""

    name: str
    value: str | None
    help: str
    short: str = ""
    is_object: bool = False  # a Python value, which is passed on as it is, and has no flag
    is_model: bool = False  # it may be given in place of the model
    ir_name: str = ""  # what the IR is then called, if not after the model


class FrontEnd(NamedTuple):
    """One format of model.

    name, aliases    for `--framework`, `@translator(framework=)` and the folder `front/NAME/` of an extension
    title            what the user gives, for the help
    suffixes         choose it for a file that no front end recognizes, so that its reader says what is wrong
    options          its own options; giving one chooses it

    recognizes       whether a file, a folder or an object is its own, at a glance
    advice           what to do with a near miss that cannot be read, such as a partner file; else None
    capture          the file's bytes for a framework's object that it has recognized, given the options
    read             the source records, given the values of its own options as keywords
    translators      the package of its translators, unless it is literal
    runner           the oracle for `--verify`

    layout           that of its images, which extensions read as `graph.graph["layout"]`
    is_literal       translation makes one node of each record, and folds nothing
    constant_ops     the records that hold a stored constant
    reshape_ops      the records whose target may spell out a fixed batch
    takes_any_shape  its framework runs a model at other shapes than the file's, which begin with the batch
    quantizes_on_the_fly  its runner rounds the floats that meet quantized weights, which the IR does not
    cuts_before_nodes  `--input NODE` means the node's first input, not its output
    implied_port     the ending that a node's name leaves out of its first tensor's; an input keeps the spelling given
    """

    name: str
    title: str
    suffixes: Sequence[str]
    recognizes: Callable[[Origin], bool]
    read: Callable[..., Source]
    runner: Callable[[Origin, Rewired], Runner]
    advice: Callable[[Origin], str | None] = lambda origin: None
    capture: Callable[[Any, Any], Any] | None = None
    translators: str = ""
    aliases: Sequence[str] = ()
    options: Sequence[OwnOption] = ()
    layout: str = "NCHW"
    is_literal: bool = False
    constant_ops: Container[str] = ()
    reshape_ops: Container[str] = ()
    takes_any_shape: bool = False
    quantizes_on_the_fly: bool = False
    cuts_before_nodes: bool = False
    implied_port: str | None = None


def front_ends() -> Iterator[FrontEnd]:
    """All front ends, each loaded only as it is reached."""
    return map(_record, FRONT_ENDS)


def front_end_named(name: str) -> FrontEnd:
    if name in FRONT_ENDS:
        return _record(name)
    for front_end in front_ends():
        if name in front_end.aliases:
            return front_end
    raise Error(f"'{name}' is not {', '.join(FRONT_ENDS[:-1])} or {FRONT_ENDS[-1]}")


def own_options() -> Mapping[str, tuple[OwnOption, FrontEnd]]:
    """Every front end's own options, by name."""
    return {option.name: (option, front_end) for front_end in front_ends() for option in front_end.options}


def given_as_model(keywords: Mapping[str, Any]) -> list[OwnOption]:
    """Those of the front ends' own options among `keywords` that stand for the model."""
    return [option for option, _ in own_options().values() if option.is_model and keywords.get(option.name)]


def lazy(module: str, name: str) -> Callable[..., Any]:
    """A function or class that is imported when it is first called."""
    return lambda *arguments, **keywords: getattr(import_module(module), name)(*arguments, **keywords)


def _record(name: str) -> FrontEnd:
    return import_module(f"mo.front.{name}.front_end").FRONT_END

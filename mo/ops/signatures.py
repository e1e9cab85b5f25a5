"""How an op is called and described: read off its class, for the builder's help and the reference of ops."""

from __future__ import annotations

from inspect import CO_VARARGS, Parameter, Signature, cleandoc
from typing import Any

from mo.error import Error
from mo.ops.definition import Op


def inputs_of(op: type[Op]) -> list[Parameter]:
    """The parameters of its shape rule. An optional input defaults to None."""
    code: Any = op.infer_shape.__code__
    names, takes_more = code.co_varnames[2 : code.co_argcount], code.co_flags & CO_VARARGS
    inputs = [
        Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=Parameter.empty if idx < op.required_inputs else None)
        for idx, name in enumerate(names)
    ]
    if takes_more:
        inputs.append(Parameter(code.co_varnames[code.co_argcount + code.co_kwonlyargcount], Parameter.VAR_POSITIONAL))
    return inputs


def signature_of(op: type[Op]) -> Signature:
    """The inputs, then the attributes as keywords."""
    attributes = [Parameter(name, Parameter.KEYWORD_ONLY, default=value) for name, value in op.attributes.items()]
    return Signature([*inputs_of(op), *attributes])


def has_several_outputs(op: type[Op]) -> bool:
    return str(op.infer_shape.__annotations__.get("return")).startswith("list") and op.type != "Result"


def description_of(op: type[Op]) -> list[str]:
    """Paragraphs: its own, those of its families, and one for each attribute that is an enumeration."""
    families = [base for base in op.__mro__ if vars(base).get("is_family") and base is not Op]
    paragraphs = [cleandoc(each.__doc__) for each in (op, *families) if each.__doc__]
    paragraphs += [f"`{name}` is one of: {', '.join(values)}." for name, values in op.choices.items()]
    if has_several_outputs(op):
        paragraphs.append(f'This returns the first output, and `b.make("{op.type}", ...)` all.')
    return paragraphs


def in_order(op: type[Op], operands: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[tuple[Any, ...], Any]:
    """The operands and attributes of a call that gives inputs by name."""
    from difflib import get_close_matches

    inputs = [x for x in inputs_of(op) if x.name not in op.attributes]
    if unpacked := [x.name for x in inputs if x.kind is x.VAR_POSITIONAL and x.name in keywords]:
        raise Error(f"{op.type} takes its '{unpacked[0]}' one by one, and not by name")
    names = [x.name for x in inputs if x.kind is not x.VAR_POSITIONAL]
    attributes, given = dict(keywords), list(operands)
    for idx, name in enumerate(names):
        if (operand := attributes.pop(name, None)) is None:
            continue
        if idx < len(given):
            raise Error(f"{op.type} is given its input '{name}' twice")
        if idx > len(given):
            raise Error(f"{op.type} needs its input '{names[len(given)]}' before '{name}'")
        given.append(operand)
    for name in attributes.keys() - op.attributes.keys():
        if near := get_close_matches(name, names, 1, 0.75):
            raise Error(f"{op.type} has no attribute '{name}'; did you mean '{near[0]}', which is an input?")
    return tuple(given), attributes

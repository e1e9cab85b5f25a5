"""Which of PyTorch's ops share memory with their operands, which write to them, and how a view is written back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mo.front.pytorch.calls import NUMBER, PYTHON, Call, refs_in
from mo.front.pytorch.stated import Ref, can_view, lie_alike

_SAME = {"alias", "data", "detach", "lift_fresh", "positive", "resolve_conj", "resolve_neg", "requires_grad",
         "pin_memory", "to_dense"}  # fmt: skip
_DROPOUTS = {"dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout"}
_SAME_IF_REAL = {"real", "conj", "_conj", "conj_physical"}
_SAME_IF_ALIKE = {"contiguous", "to", "type_as", "sum_to_size"}
_RESHAPING_IF_POSSIBLE = {"reshape", "reshape_as", "flatten", "ravel"}
_RESHAPING = {"view", "view_as", "_unsafe_view", "_reshape_alias", "unflatten", "squeeze", "unsqueeze", "atleast_1d",
              "atleast_2d", "atleast_3d"}  # fmt: skip
_OWN_INVERSE = {"t", "transpose", "swapaxes", "swapdims", "mT", "mH", "adjoint", "numpy_T", "matrix_H"}
_OTHER_VIEWS = {
    "slice", "select", "permute", "narrow", "movedim", "moveaxis", "diagonal", "linalg_diagonal", "unfold",
    "as_strided", "expand", "expand_as", "broadcast_to", "broadcast_tensors", "meshgrid", "split", "split_with_sizes",
    "chunk", "unsafe_chunk", "unsafe_split", "unsafe_split_with_sizes", "tensor_split", "hsplit", "vsplit", "dsplit",
    "unbind", "view_as_real", "view_as_complex", "imag",
}  # fmt: skip
VIEWS = _SAME | _SAME_IF_REAL | _RESHAPING | _OWN_INVERSE | _OTHER_VIEWS
RESIZES = {"resize", "resize_as"}

# As in-place ops these mean something else than without the underscore, so they have translators of their own.
_NAMED_IN_PLACE = {"normal_", "bernoulli_"}
_IN_PLACE_OPERATORS = {f"__i{name}__": f"__{name}__" for name in ("and", "or", "xor", "lshift", "rshift")}
_CHECKS = ("_assert", "sym_constrain_range", "_print", "_linalg_check_errors", "_record_function")


def is_check(call: Call) -> bool:
    """Whether a call only asserts or reports, so that an IR leaves it out."""
    if (call.domain, call.op) == ("higher_order", "with_effects"):
        return call.arguments["1"].value.removeprefix("torch.ops.aten.").startswith(_CHECKS)
    return call.op.startswith(_CHECKS) and call.domain in ("aten", "profiler")


def without_writes(call: Call) -> tuple[Call, Sequence[Ref | None]]:
    """The call that returns what this one writes, and for each of its results the tensor that it is written to."""
    if call.domain in (PYTHON, "higher_order"):
        return call, []
    if call.writes is not None and any(call.results):
        targets = list(refs_in(call.arguments.get(name) for name in call.writes))
        extended = replace(call, results=[*call.results, *_new_values(call, targets)])
        return extended, [*[None] * len(call.results), *targets]
    op, written = call.op, []
    if op in _IN_PLACE_OPERATORS or (op.endswith("_") and not op.endswith("__")):
        op = _IN_PLACE_OPERATORS.get(op) or (op if op in _NAMED_IN_PLACE or call.domain != "aten" else op[:-1])
        # Those such as `squeeze_` change no element, and later calls name their result.
        written = [] if op in VIEWS or op in RESIZES else list(refs_in([call.first]))
        call = replace(call, op=op)
    elif outs := _out_arguments(call):
        written = list(refs_in(call.arguments[name] for name in outs))
        call = replace(call, arguments={name: value for name, value in call.arguments.items() if name not in outs})
    elif not any(call.results):  # the archive has no schemas, but an op without results is only good for writing
        written = [ref for ref in refs_in(call.arguments.values()) if ref.meta is not NUMBER]
    if written and not any(call.results):
        call = replace(call, results=_new_values(call, written))
    return call, written


def _new_values(call: Call, written: list[Ref]) -> list[Ref | None]:
    return [Ref(f"{ref.name}@{call.name}.result", ref.meta) for ref in written]


def _out_arguments(call: Call) -> list[str]:
    """The arguments of `out=`, which are the last, and can only be keywords."""
    if call.domain != "aten" or call.node is None:
        return []
    given = call.node["inputs"]
    keywords = [
        entry["name"] for entry in given if entry.get("kind") == 2 and type(call.arguments[entry["name"]]) is Ref
    ]
    if "out" in keywords:
        return ["out"]
    is_out = "out" in call.overload or call.overload.endswith(("values", "values_stable", "dim_max", "dim_min"))
    return keywords[-len(call.results) :] if is_out else []


def returns_operand(call: Call) -> bool:
    """Whether the result is the first argument itself."""
    op, x, (y, *_) = call.op, call.first, call.results
    if type(x) is not Ref or y is None or x.meta is NUMBER:
        return False
    if op in _SAME_IF_ALIKE:
        return not call.arguments.get("copy") and x.sizes == y.sizes and lie_alike(x, y)
    if op in _DROPOUTS:
        return not (call.arguments.get("train") and call.arguments.get("p"))
    return op in _SAME or (op in _SAME_IF_REAL and x.dtype.kind != "c")


def viewed(call: Call) -> list[Ref]:
    """For each result, the tensor that it is a view of. Nothing, if the results have memory of their own."""
    if call.op == "einsum":  # of one operand, and with no sum
        (x, *others), (left, arrow, right) = call.arguments["tensors"], call.arguments["equation"].partition("->")
        labels = left.replace(".", "").replace(" ", "")
        sums = set(labels) - set(right) if arrow else len(set(labels)) < len(labels)
        return [] if others or sums else [x]
    if call.op in VIEWS or (call.op in _RESHAPING_IF_POSSIBLE and call.results[0] and _reshapes_in_place(call)):
        return call.first if type(call.first) is list else [call.first] * len(call.results)
    return []


def _reshapes_in_place(call: Call) -> bool:
    x, (y,) = call.first, call.results
    return y is not None and can_view(x, y)


def resizes_in_place(call: Call) -> bool:
    return call.domain == "aten" and call.op in RESIZES and call.node["target"].split(".")[3] != call.op


def on_other_base(call: Call, index: int, base: Ref, result: Ref) -> Call:
    """The call that makes result `index` of a view again, from `base`."""
    results = [result if place == index else None for place in range(len(call.results))]
    key = "tensors" if call.op == "einsum" else next(iter(call.arguments))
    old = call.arguments[key]
    new = [base if place == index else x for place, x in enumerate(old)] if type(old) is list else base
    return replace(call, name=result.name, arguments={**call.arguments, key: new}, results=results)


def has_inverse(call: Call) -> bool:
    if call.op in _RESHAPING:
        return "dtype" not in call.arguments
    return call.op in _OWN_INVERSE or call.op in _RESHAPING_IF_POSSIBLE or call.op in ("slice", "select", "permute")


def inverse(call: Call, base: Ref, new: Ref, result: Ref) -> Call:
    """The call that gives `base` with `new` in place of its view."""
    _, *names = call.arguments
    settings = {name: call.arguments[name] for name in names}
    if call.op in ("slice", "select"):
        return Call(result.name, "aten", f"{call.op}_scatter", {"self": base, "src": new, **settings}, 2, [result])
    if call.op in _OWN_INVERSE:
        return call.on(new, name=result.name, results=[result])
    if call.op == "permute":
        order = [axis % len(settings["dims"]) for axis in settings["dims"]]
        back = sorted(range(len(order)), key=order.__getitem__)
        return Call(result.name, "aten", "permute", {"self": new, "dims": back}, 1, [result])
    return Call(result.name, "aten", "reshape_as", {"self": new, "other": base}, 2, [result])

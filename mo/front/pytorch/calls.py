"""The nodes of an archive's graph as calls, in their order and with PyTorch's own meaning: some write in place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mo.error import Error, UnsupportedError
from mo.front.pytorch.schemas import Writes
from mo.front.pytorch.stated import Ref, element_type
from mo.graph.types import DType

# The domain of Python's operators on sizes, and that of the calls which only this front end makes.
PYTHON = "python"
NUMBER: Mapping[str, Any] = {}  # the `meta` of what is no tensor

# Higher-order ops that only run their graph once, under some setting.
_WRAPPERS = ("wrap_with_set_grad_enabled", "wrap_with_autocast", "invoke_subgraph")
_PLAIN = {"as_int": int, "as_bool": bool, "as_string": str}
_LISTS = {
    "as_tensors": "as_tensor", "as_nested_tensors": "as_tensors", "as_ints": "as_int", "as_int_lists": "as_ints",
    "as_floats": "as_float", "as_float_lists": "as_floats", "as_bools": "as_bool", "as_strings": "as_string",
}  # fmt: skip
_LISTS_OF_UNIONS = {"as_sym_ints", "as_sym_floats", "as_sym_bools", "as_optional_tensors"}
_UNIONS = {"as_sym_int", "as_sym_float", "as_sym_bool", "as_optional_tensor"}


class Setting(NamedTuple):
    """An argument that means nothing to an IR, such as a device, as the archive spells it."""

    kind: str
    value: Any


@dataclass(slots=True)
class Call:
    """One op. The `arguments` are under their schema's names, in its order; defaults are left out.

    leading   how many of the arguments a translator gets by position
    results   flattened, with None for one that does not exist
    graphs    the bodies of a higher-order op
    autocast  the type in which PyTorch computes products here, if that is not their operands'
    writes    the arguments that a custom op writes to, if the archive has its schema
    """

    name: str
    domain: str
    op: str
    arguments: dict[str, Any]
    leading: int
    results: list[Ref | None]
    overload: str = ""
    graphs: list[Body] = field(default_factory=list)
    autocast: DType | None = None
    node: Any = None
    writes: list[str] | None = None

    @property
    def first(self) -> Any:
        return next(iter(self.arguments.values()), None)

    def on(self, first: Ref, **changes: Any) -> Call:
        """This call with another first argument."""
        return replace(self, arguments={**self.arguments, next(iter(self.arguments)): first}, **changes)


class Body(NamedTuple):
    name: str
    inputs: list[Any]
    calls: list[Call]
    outputs: list[Any]


def refs_in(values: Iterable[Any]) -> Iterator[Ref]:
    for value in values:
        if type(value) is Ref:
            yield value
        elif type(value) is list:
            yield from refs_in(value)


def with_refs(value: Any, change: Callable[[Ref], Any]) -> Any:
    """An argument with each Ref in it changed, in the order of `refs_in`."""
    if type(value) is Ref:
        return change(value)
    return [with_refs(item, change) for item in value] if type(value) is list else value


class GraphReader:
    """Reads one graph, and those that it merely wraps into the same list of `calls`.

    `values` says what the graph's names stand for. No new tensor gets a name that is `taken`.
    """

    def __init__(self, graph: Any, taken: set[str], writes: Writes, autocast: DType | None = None) -> None:
        self.graph, self.taken, self.writes, self.autocast = graph, taken, writes, autocast
        self.values: dict[str, Any] = {}
        self.calls: list[Call] = []

    def define(self, argument: Any, name: str | None = None) -> Any:
        """The Ref for an input or a result, or a list of them. `name` replaces the graph's own."""
        return self._decode(argument, lambda own, is_tensor: self._new(own, is_tensor, name))

    def value(self, argument: Any) -> Any:
        return self._decode(argument, self._known)

    def bind(self, argument: Any, value: Any) -> None:
        """Let a name of the graph stand for a value that exists."""
        self._decode(argument, lambda name, _: self.values.setdefault(name, value))

    def read(self) -> list[Any]:
        """Read the nodes, once the inputs are defined, and return the outputs."""
        for node in self.graph["nodes"]:
            self._read_node(node)
        return [self.value(output) for output in self.graph["outputs"]]

    def _read_node(self, node: Any) -> None:
        *path, last = node["target"].split(".")
        domain, op, overload = (*path[2:], last, "")[:3] if path[:2] == ["torch", "ops"] else (PYTHON, last, "")
        given = [entry for entry in node["inputs"] if "as_graph" not in entry["arg"]]
        graphs = [entry["arg"]["as_graph"] for entry in node["inputs"] if "as_graph" in entry["arg"]]
        arguments = {entry["name"] or str(place): self.value(entry["arg"]) for place, entry in enumerate(given)}
        if domain == "higher_order" and op in _WRAPPERS:
            self._inline(node, op, graphs[0]["graph"], list(arguments.values()))
            return
        results = [ref for output in node["outputs"] for ref in _listed(self.define(output))]
        results = [ref if type(ref) is Ref else None for ref in results]
        name = str(node.get("name") or next((ref.name for ref in results if ref), f"{op}_{len(self.calls)}"))
        name = self._unique(name, "node ")
        leading = len(given) if domain == PYTHON else _count_leading(given, arguments)
        bodies = [self._body(graph) for graph in graphs]
        call = Call(name, domain, op, arguments, leading, results, overload, bodies, self.autocast, node)
        call.writes = self.writes.get(node["target"])
        self.calls.append(call)

    def _body(self, graph: Any) -> Body:
        inner = GraphReader(graph["graph"], set(), self.writes, self.autocast)
        inputs = [inner.define(argument) for argument in inner.graph["inputs"]]
        return Body(graph["name"], inputs, inner.calls, inner.read())

    def _inline(self, node: Any, op: str, graph: Any, arguments: list[Any]) -> None:
        inner = GraphReader(graph, self.taken, self.writes, self.autocast)
        inner.calls = self.calls
        if op == "wrap_with_autocast":
            _, dtype, is_enabled = arguments[:3]
            inner.autocast = dtype if is_enabled else None
        for argument, value in zip(graph["inputs"], arguments[len(arguments) - len(graph["inputs"]) :], strict=True):
            inner.bind(argument, value)
        outputs = []
        for output in node["outputs"]:
            outputs += [{"as_tensor": x} for x in output["as_tensors"]] if "as_tensors" in output else [output]
        for argument, value in zip(outputs, inner.read(), strict=False):
            self.bind(argument, value)

    def _new(self, own: str, is_tensor: bool, name: str | None) -> Ref:
        name = name or self._unique(own)
        self.values[own] = ref = Ref(name, self.graph["tensor_values"][own] if is_tensor else NUMBER)
        if not isinstance(name, str) or (is_tensor and not ref.is_whole()):
            raise Error(f"the description of '{name}' is malformed")
        return ref

    def _unique(self, name: str, kind: str = "") -> str:
        """A graph that is wrapped twice repeats its names."""
        name = f"{name}.{len(self.taken)}" if kind + name in self.taken else name
        self.taken.add(kind + name)
        return name

    def _known(self, name: str, is_tensor: bool) -> Any:
        if name not in self.values:
            raise Error(f"the graph reads '{name}', which nothing has made")
        return self.values[name]

    def _decode(self, argument: Any, named: Callable[[str, bool], Any]) -> Any:
        ((kind, value),) = argument.items()
        if kind == "as_tensor":
            return named(value["name"], True)
        if kind in _PLAIN:
            if type(value) is not _PLAIN[kind] or (isinstance(value, int) and abs(value) > 2**63):
                raise ValueError(f"{kind} holds {value!r}")
            return value
        if kind == "as_name":
            return named(value, False)
        if kind in _UNIONS:
            return self._decode(value, named)
        if kind in _LISTS_OF_UNIONS:
            return [self._decode(item, named) for item in value]
        if kind in _LISTS:
            return [self._decode({_LISTS[kind]: item}, named) for item in value]
        match kind:
            case "as_none":
                return None
            case "as_float":
                return float(value)  # infinities and NaN are strings
            case "as_complex":
                return complex(float(value["real"]), float(value["imag"]))
            case "as_scalar_type":
                return element_type(value)
            case "as_custom_obj":
                raise UnsupportedError(f"it uses the object '{value['name']}' of the class {value['class_fqn']}")
        return Setting(kind, value)


def _listed(value: Any) -> list[Any]:
    return value if type(value) is list else [value]


def _count_leading(given: list[Any], arguments: dict[str, Any]) -> int:
    """The tensors that the arguments begin with. `self` counts even as a number, and so does what has no name."""
    for place, (entry, value) in enumerate(zip(given, arguments.values(), strict=True)):
        is_tensor = "as_tensors" in entry["arg"] or (type(value) is Ref and value.meta is not NUMBER)
        if entry["name"] not in ("", "self") and (not is_tensor or (place and entry.get("kind") == 2)):
            return place
    return len(given)

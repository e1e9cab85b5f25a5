"""A model as its file describes it, in the same terms for every framework."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.translators import Translator
from mo.front_ends import FrontEnd
from mo.graph.dim import Shape
from mo.graph.graph import Graph
from mo.graph.types import Array, DType

INTERNAL = "mo"  # the domain of the ops that a front end makes for its own use


@dataclass(slots=True, eq=False)
class Record:
    """One node, or one stored constant. An empty tensor name is an input or output that is left out."""

    name: str
    op: str
    inputs: list[str]
    outputs: list[str]
    payload: Any
    domain: str = ""
    opset: int = 0
    subgraphs: Sequence[Source] = ()

    @property
    def title(self) -> str:
        return f"{self.domain}.{self.op}" if self.domain else self.op

    def needs(self) -> list[str]:
        """The tensors that it reads, itself or in its subgraphs."""
        if not self.subgraphs:
            return self.inputs
        return [*self.inputs, *(name for subgraph in self.subgraphs for name in subgraph.captures())]


@dataclass
class Input:
    """A tensor to be fed. Each size that the file leaves open is a Symbol of its own, with the file's name for it."""

    tensor: str
    dtype: DType
    shape: Shape | None
    names: list[str] = field(default_factory=list)  # in the IR; by default the tensor's name
    value: Array | None = None  # where it is frozen
    fed_dtype: DType | None = None  # where the IR is to take another type than the model
    origin: str | None = None  # the tensor that it stands for, where only one reader of that was cut off
    other_dtypes: Sequence[DType] = ()  # where the file states none: those that it takes on, if the user gives one


@dataclass
class Output:
    tensor: str
    name: str


class DamagedError(Error):
    """A reader's refusal of bytes that are not of its format at all, and so may be of another."""


class Dialect(Protocol):
    """Reads the records of one model. A front end subclasses it, and defines at least the first three members."""

    front_end: FrontEnd

    def find(self, record: Record) -> Translator | None:
        """The built-in translator for a record."""
        raise NotImplementedError

    def attributes(self, record: Record) -> dict[str, Any]:
        """The record's attributes as Python values: the keywords for its translator."""
        raise NotImplementedError

    def arguments(self, record: Record, operands: list[Any]) -> tuple[list[Any], dict[str, Any]]:
        """What the translator gets by position and by keyword, given the values of the record's inputs."""
        return operands, self.attributes(record)

    def call(self, translator: Translator, b: Any, operands: Sequence[Any], attributes: dict[str, Any]) -> Any:
        """Run a translator, built in or a user's, with whatever the format implies around each of its ops."""
        return translator.function(b, *operands, **attributes)

    def message(self, record: Record) -> Any:
        """The framework's own node, whole: an extractor's `node.pb`."""
        return record.payload

    def stated(self, tensor: str) -> Input | None:
        """An inner tensor as an input, if the file states its type and shape."""
        return None

    def violation(self, record: Record, operands: Sequence[Any]) -> str | None:
        """The rule of the framework that a record breaks, once its translator has failed."""
        return None


@dataclass
class Source:
    """A model's graph, or a subgraph of it. Only the first has an `origin`, and the `metadata` of its author."""

    name: str
    inputs: list[Input]
    outputs: list[Output]
    records: list[Record]
    dialect: Dialect
    origin: Origin | None = field(default=None, kw_only=True)
    metadata: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    _captures: list[str] | None = field(default=None, init=False, repr=False)

    @property
    def front_end(self) -> FrontEnd:
        return self.dialect.front_end

    def prepared(self) -> Source:
        """The source as it is to be translated, once it has been cut and its inputs frozen."""
        return self

    def finish(self, graph: Graph) -> None:
        """Add to the translated graph what the records cannot say."""

    def other_names(self) -> dict[str, str]:
        """Further names that the file gives to tensors, and the tensors that they mean."""
        return {}

    def needed_tensors(self) -> set[str]:
        """The outputs, and all that is read to compute them."""
        return {name for record in self.ordered() for name in record.needs()} | {out.tensor for out in self.outputs}

    def has_reshapes(self) -> bool:
        return any(record.op in self.front_end.reshape_ops for record in self.records)

    def producers(self) -> dict[str, Record]:
        """The record that makes each tensor."""
        found: dict[str, Record] = {}
        for record in self.records:
            for name in record.outputs:
                if name in found:
                    raise Error(f"the tensor '{name}' is made twice: by '{found[name].name}' and by '{record.name}'")
                if name:
                    found[name] = record
        return found

    def captures(self) -> list[str]:
        """The tensors that a subgraph reads from the graphs around it."""
        if self._captures is None:
            own = {"", *self.producers(), *(fed.tensor for fed in self.inputs)}
            read = [name for record in self.records for name in record.needs()] + [out.tensor for out in self.outputs]
            self._captures = [name for name in dict.fromkeys(read) if name not in own]
        return self._captures

    def ordered(self, nested: bool = False) -> list[Record]:
        """The records that the outputs need, each after those that it reads. An input hides its tensor's producer."""
        producers = self.producers()
        given = {"", *(fed.tensor for fed in self.inputs), *(self.captures() if nested else ())}
        order: list[Record] = []
        done: dict[Record, bool] = {}
        path: list[tuple[Record | None, Any]] = [(None, iter([output.tensor for output in self.outputs]))]
        while path:
            reader, names = path[-1]
            for name in names:
                if name in given:
                    continue
                record = producers.get(name)
                if record is None:
                    user = f"node '{reader.name}' reads" if reader else "the model's output is"
                    raise Error(f"{user} the tensor '{name}', which nothing makes")
                if (state := done.get(record)) is None:
                    done[record] = False
                    path.append((record, iter(record.needs())))
                    break
                if not state:
                    raise Error(f"the graph has a cycle through the tensor '{name}' (node '{record.name}')")
            else:
                path.pop()
                if reader:
                    done[reader] = True
                    order.append(reader)
        return order

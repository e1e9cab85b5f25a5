"""Runs extractors and front replacements as translation reaches their nodes, so that later nodes see shapes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from mo.error import located
from mo.front.common.source import Dialect, Record
from mo.front.common.translation import Translation
from mo.front.common.translators import Translator
from mo.graph.attributes import OTHER_NAMES
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.legacy.extractor import FrontExtractorOp
from mo.legacy.hand_inferred import check_writable, hand_inferred_class, is_placeholder
from mo.legacy.patterns import Pattern
from mo.legacy.replacement import ReplacementPattern
from mo.middle.passes import graph_pass
from mo.ops.catalog import find_op_class

_RESERVED = ("name", "op", "type", "version", "kind", "infer", "type_infer")


class Extraction:
    """One translator for all the ops that extractors and front patterns name."""

    def __init__(
        self,
        extractors: Mapping[str, type[FrontExtractorOp]],
        replacers: Iterable[ReplacementPattern],
        dialect: Dialect,
    ) -> None:
        self.extractors, self.dialect = extractors, dialect
        self.patterns: list[tuple[Pattern, ReplacementPattern]] = []
        for replacer in replacers:
            name = type(replacer).__name__
            if replacer.phase == "front" and (description := replacer.pattern()):
                try:
                    self.patterns.append((Pattern(**description), replacer))
                except Exception as error:
                    raise located(error, f"in the pass {name}") from error
        self.named = {name for pattern, _ in self.patterns for name in pattern.op_names}

    def find(self, domain: str, op: str, opset: int) -> Translator | None:
        if op in self.extractors or (op in self.named and self._wants(domain, op, opset)):
            return Translator(domain, op, 0, self._translate)
        return None

    def _wants(self, domain: str, op: str, opset: int) -> bool:
        """Whether a pass needs to see this op as the source has it, which is so if translation would not keep it."""
        if self.dialect.find(Record("", op, [], [], None, domain, opset)) is None:
            return True
        is_replaced_alone = any(len(pattern.wanted) == 1 and op in pattern.op_names for pattern, _ in self.patterns)
        return is_replaced_alone and find_op_class(op) is None and op.lower() not in OTHER_NAMES

    def _translate(self, b: Translation, /, *inputs: Tensor | None, **attributes: Any) -> Any:
        graph, record = b.graph, b.record
        extractor = self.extractors.get(record.op)
        attrs = {} if extractor else {key: value for key, value in attributes.items() if key not in _RESERVED}
        attrs |= {"op": record.op, "pb": b.source.dialect.message(record), "opset": record.opset}
        sources: list[Any] = [x and b.own(x) for x in inputs]
        definition = hand_inferred_class(record.op, None, "extension")
        node = graph.add(Node.draft(graph, definition, record.name, sources, attrs))
        node.name = b.name
        # Stand-ins for the readers to come, which a replacement moves to its own nodes.
        readers = [_reader(graph, node.out_port(idx)) for idx in range(len(record.outputs))]
        if extractor:
            extractor.extract(node)
        for pattern, replacer in self.patterns:
            (alias, wanted), *others = pattern.wanted.items()
            is_due = not others and node.alive and is_placeholder(node) and node.matches(wanted)
            if is_due and all(condition(graph) for condition in replacer.graph_condition or ()):
                try:
                    replacer.replace_match(graph, {alias: node})
                except Exception as error:
                    raise located(error, f"in the pass {type(replacer).__name__}") from error
        outputs = [reader.inputs[0] for reader in readers]
        for reader in readers:
            graph.remove(reader)
        is_kept = node.alive and (node.readers() or any(x in node.outputs for x in outputs))
        if is_kept and not extractor and (built_in := b.source.dialect.find(record)):
            outputs = _translate_in_place(b, node, built_in, attributes, outputs)
        return inferred(outputs)


def _translate_in_place(
    b: Translation, node: Node, built_in: Translator, attributes: dict[str, Any], outputs: list[Any]
) -> list[Any]:
    """The passes have left the node in the graph, so it means what it usually does, with whatever they changed."""
    node.check_inferred()
    edited = {key: node.attrs.get(key, value) for key, value in attributes.items()}
    results = built_in.function(b, *node.inputs, **edited)
    replacements = dict(zip(node.outputs, results if isinstance(results, list) else [results], strict=False))
    for old, new in replacements.items():
        node.graph.replace(old, new)
    return [replacements.get(x) if x in node.outputs else x for x in outputs]


def _reader(graph: Graph, tensor: Tensor) -> Node:
    return graph.add(Node.draft(graph, find_op_class("Result"), "reader", [tensor], {}))


def inferred(outputs: list[Any]) -> list[Tensor]:
    """The outputs up to the first that nothing computes."""
    count = next((idx for idx, x in enumerate(outputs) if x is None), len(outputs))
    for tensor in outputs[:count]:
        tensor.node.check_inferred()
    return outputs[:count]


@graph_pass(phase="back", run_after=["BackFinish"])
def refuse_placeholders(graph: Graph) -> None:
    for node in [node for node in graph.ordered() if "op" in node.attrs]:
        try:
            check_writable(node)
        except Exception as error:
            raise located(error, node.describe()) from error

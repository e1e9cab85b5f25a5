"""Keeps chosen layers in f32 where the runtime would compute in bf16 or f16.

The `precise` mark does that for a heavy layer, in a form that the CPU plugin does not rewrite. It drops the marks of
many light ones, but spares whatever reaches an output without passing a heavy layer. So light layers get a tether: one
element of their result goes into a choice between an output and itself.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, is_float, is_integer
from mo.graph.walk import origins, upstream, value_inputs
from mo.lowering.markable_forms import markable_form
from mo.lowering.operands import cast
from mo.lowering.precision import is_heavy, is_wide
from mo.ops.builder import Builder
from mo.utils import shape
from mo.wording import suggestion

EVERY_LAYER = "all"
# As a work-around's, the added nodes survive when the IR is converted again.
_MAKER = "keep_layers_in_f32"


def named_layers(graph: Graph, patterns: Sequence[str]) -> list[Node]:
    """The layers, in bodies too, that these names or patterns mean. A weight or an input stands for its readers."""
    nodes = [node for part in graph.with_bodies() for node in part.ordered() if _MAKER not in node.meta.workarounds]
    known: dict[str, list[Node]] = {}
    for node in nodes:
        meant = [node] if node.inputs else node.readers()
        for name in (node.name, *(name for x in node.outputs for name in x.names), *node.get("output_names", ())):
            known.setdefault(name, []).extend([node.inputs[0].node] if node.type == "Result" else meant)
    for name, count in Counter(node.name for node in nodes).items():
        for number in range(1, count):  # as the writer numbers the layers that share a name
            known.setdefault(f"{name}_{number}", known[name])
    found: list[Node] = []
    for pattern in map(str, patterns):
        if pattern.lower() == EVERY_LAYER:
            found += nodes
            continue
        # What one op of the source has become is named `op/...`.
        expression = re.compile(".*".join(map(re.escape, pattern.split("*"))) + "(/[A-Z][A-Za-z0-9]*)?", re.DOTALL)
        if not (names := [pattern] if pattern in known else list(filter(expression.fullmatch, known))):
            raise Error(f"--keep_f32: no layer or tensor of the IR is named '{pattern}'{suggestion(pattern, known, 3)}")
        found += [node for name in names for node in known[name]]
    return list(dict.fromkeys([*found, *_heavy_parts(found, nodes)]))


def _heavy_parts(named: Iterable[Node], nodes: Iterable[Node]) -> list[Node]:
    """An op's name goes to its last layer, such as its bias. The convolution or product before that is `op/...`."""
    names = {node.name for node in named if not is_heavy(node)}

    def is_part(name: str) -> bool:
        return any(name[:end] in names for end, character in enumerate(name) if character == "/")

    return [node for node in nodes if is_heavy(node) and is_part(node.name)]


def keep_in_f32(graph: Graph, layers: Iterable[Node]) -> None:
    """Keep these layers, those in their bodies, and the light ones that lead to them from the heavy ones before."""
    _keep(graph, set(layers), is_whole=False)


def _keep(graph: Graph, kept: set[Node], is_whole: bool) -> bool:
    """Whether anything in this graph is kept. Then so is the node that owns it, or its values would be rounded."""
    own = []
    for node in list(graph.clean_up()):
        is_named = is_whole or node in kept
        inside = [_keep(body.graph, kept, is_named) for body in (node.bodies or {}).values()]
        if (is_named or any(inside)) and _computes_floats(node):
            own += _in_markable_form(node)
    chosen = set(own)

    def leading_inputs(node: Node) -> list[Tensor]:
        return value_inputs(node) if node in chosen else _light_inputs(node)

    before = (x.node for x in upstream([x for node in own for x in node.outputs], leading_inputs))
    members = chosen | {node for node in before if not _is_heavy(node) and _computes_floats(node)}
    for node in members:
        node.annotate(precise=True)
    if members:
        _tether(graph, _loose_ends(graph, members))
        graph.revision += 1
    return bool(members)


def _computes_floats(node: Node) -> bool:
    """Unpacking a weight does not count: the runtime does that inside the layer that reads it."""
    if not node.inputs or node.is_op("Result", "ShapeOf", "Assign") or _MAKER in node.meta.workarounds:
        return False
    return node.meta.foldable and any(map(is_wide, (*node.inputs, *node.outputs)))


def _is_heavy(node: Node) -> bool:
    return is_heavy(node) and not _reads_state(node)


def _light_inputs(node: Node) -> list[Tensor]:
    return [] if _is_heavy(node) else value_inputs(node)


def _reads_state(node: Node) -> bool:
    """Whether it is attention that the runtime fuses with its cache. Spelling it out would undo that."""
    is_attention = node.type == "ScaledDotProductAttention"
    return is_attention and any(x.node.type == "ReadValue" for x in origins(node.inputs[1]))


def _in_markable_form(node: Node) -> list[Node]:
    """The node, or those that replace it."""
    b = Builder(node.graph, node.name, simplify=False).annotated(workarounds=("keep_the_mark",))
    if not _is_heavy(node) or (made := markable_form(b, node)) is None:
        return [node]
    node.graph.replace(node.output, made)
    made.node.name = node.name
    return [new for new in b.created if _computes_floats(new)]


def _loose_ends(graph: Graph, members: Collection[Node]) -> list[Tensor]:
    """The tensors to tether, in order. A product's own result is one, so that no bias or attention is fused with it."""
    spared = set(upstream([node.inputs[0] for node in graph.results], _light_inputs))
    ends = []
    for node in reversed(graph.ordered()):
        for x in node.outputs if node in members else ():
            readers = [port.node for port in x.readers]
            if any(_MAKER in reader.meta.workarounds for reader in readers) or x.constant is not None:
                continue
            if node.type == "MatMul":
                is_loose = any(reader.type != "Result" for reader in readers)
            else:
                is_loose = bool(readers) and x not in spared and not _is_heavy(node)
            if is_loose and _is_number(x):
                ends.append(x)
                spared.update(upstream([x], lambda maker: [y for y in _light_inputs(maker) if y not in spared]))
    return ends[::-1]


def _is_number(x: Tensor) -> bool:
    return x.shape is not None and (is_float(x.dtype) or is_integer(x.dtype) or x.dtype == BOOL)


def _tether(graph: Graph, ends: Sequence[Tensor]) -> None:
    results = [node for node in graph.results if _is_number(node.inputs[0]) and node.inputs[0].constant is None]
    if not ends or not results:
        return
    result = next((node for node in results if is_float(node.inputs[0].dtype)), results[0])
    b, y = Builder(graph, "keep_f32", simplify=False).annotated(workarounds=(_MAKER,)), result.inputs[0]
    firsts = [b.Slice(x, [0] * x.rank, [1] * x.rank, [1] * x.rank) if x.rank else x for x in ends]
    elements = b.Concat(*(cast(b, shape.as_vector(b, x), F32) for x in firsts), b.const([0.0]), axis=0)
    either = b.Less(b.ReduceSum(elements, [0]), 1.0)
    if is_float(y.dtype) or y.dtype == BOOL:
        same = b.Select(either, y, y)
    else:  # the plugin would select integers as floats
        same = b.Add(cast(b, b.LogicalXor(either, either), y.dtype), y)
    graph.replace(y, same, result.input_ports)

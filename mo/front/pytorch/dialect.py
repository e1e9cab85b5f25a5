"""How a translator is found for one of PyTorch's calls, and how it is called."""

from __future__ import annotations

from collections.abc import Sequence
from keyword import iskeyword
from typing import Any

from mo.front.common.source import INTERNAL, Dialect, Record
from mo.front.common.translators import Translator, catalog_of
from mo.front.pytorch.calls import Call, Setting, with_refs
from mo.front.pytorch.complex_numbers import call_on_complex, involves_complex
from mo.front.pytorch.front_end import FRONT_END
from mo.front.pytorch.operands import typed
from mo.front.pytorch.views import VIEWS
from mo.graph.port import Tensor

# Arguments that only concern memory, devices or gradients, or that repeat the result's type, which the archive states.
_BOOKKEEPING = {
    "dtype", "out_dtype", "device", "layout", "memory_format", "pin_memory", "non_blocking", "copy", "requires_grad",
    "generator", "cudnn_enable", "cudnn_enabled", "sparse", "sparse_grad", "scale_grad_by_freq", "half_to_float",
    "implicit", "benchmark", "deterministic", "allow_tf32", "compute_mode", "out_int32", "assume_unique",
}  # fmt: skip


def built_in_translator(domain: str, op: str) -> Translator | None:
    """One translator serves all overloads of an op, its in-place form, and the copying form of a view."""
    view = op.removesuffix("_copy")
    return catalog_of(FRONT_END.translators).find(domain, view if view in VIEWS else op, 0)


class TorchDialect(Dialect):
    front_end = FRONT_END

    def find(self, record: Record) -> Translator | None:
        return built_in_translator(record.domain, record.op)

    def attributes(self, record: Record) -> dict[str, Any]:
        return self.arguments(record, [None] * len(record.inputs))[1]

    def message(self, record: Record) -> Any:
        return getattr(record.payload, "node", None)

    def arguments(self, record: Record, operands: list[Any]) -> tuple[list[Any], dict[str, Any]]:
        """The leading tensors by position, and all else by name. A size that is computed is a scalar tensor."""
        call = record.payload
        if type(call) is not Call:
            return [call], {}
        given = iter(operands)
        values = [with_refs(value, lambda _: next(given)) for value in call.arguments.values()]
        keywords = {
            f"{name}_" if iskeyword(name) else name: value.value if type(value) is Setting else value
            for name, value in list(zip(call.arguments, values, strict=True))[call.leading :]
            if name not in _BOOKKEEPING or call.domain not in ("aten", "prims", "quantized_decomposed")
        }
        return values[: call.leading], keywords

    def call(self, translator: Translator, b: Any, operands: Sequence[Any], attributes: dict[str, Any]) -> Any:
        """Each result gets the type that the archive states, which is how PyTorch's promotion has come out."""
        record = b.record
        if record.domain == INTERNAL:
            return translator.function(b, *operands, **attributes)
        if record.domain == "aten" and involves_complex(b):
            results = call_on_complex(b, translator.function, list(operands), attributes)
        else:
            results = translator.function(b, *operands, **attributes)
        results = results if type(results) is list else [results]
        if len(results) < len(record.outputs) and not any(map(b.is_read, range(len(results), len(record.outputs)))):
            results += [None] * (len(record.outputs) - len(results))  # what only gradients need, such as a mask
        pairs = zip(results, record.payload.results, strict=False)
        return [typed(b, y, ref.dtype) if type(y) is Tensor and ref and ref.meta else y for y, ref in pairs]

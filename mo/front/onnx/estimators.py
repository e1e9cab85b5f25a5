"""Models from scikit-learn and its like, which take tables of features and yield maps and lists."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from mo.front.common.source import Output, Record, Source
from mo.graph.graph import Graph
from mo.graph.rt_info import info

_EXPORTERS = ("skl2onnx", "OnnxMLTools")


def is_estimator(model: Any) -> bool:
    return model.producer_name in _EXPORTERS or any(node.op_type == "ZipMap" for node in model.graph.node)


class Estimator(Source):
    """The graph of such a model."""

    @classmethod
    def of(cls, source: Source) -> Estimator:
        """An output that lists the probabilities for several targets becomes `<output>.0`, `<output>.1` and so on."""
        makers = source.producers()

        def parts(output: Output) -> Iterator[Output]:
            if (record := _origin(makers, output.tensor)) and record.op == "SequenceConstruct":
                yield from (Output(name, f"{output.name}.{at}") for at, name in enumerate(record.inputs))
            else:
                yield output

        outputs = [part for output in source.outputs for part in parts(output)]
        return cls(source.name, source.inputs, outputs, source.records, source.dialect)

    def finish(self, graph: Graph) -> None:
        """It computes on raw features, such as years or prices, which bf16 cannot tell apart. So all stays in f32."""
        if options := graph.graph.get("cmd_params"):
            graph.graph["cmd_params"] = replace(options, keep_f32=("all", *options.keep_f32))
        if entries := dict(self._labels()) | dict(self.metadata):
            graph.meta.rt_info = [info("framework", dict(sorted(entries.items()))), *graph.meta.rt_info]

    def _labels(self) -> Iterator[tuple[str, str]]:
        """For each output that was a map, `<output>.labels`: a JSON list with the label of each column."""
        import json

        makers = self.producers()
        for output in self.outputs:
            if (record := _origin(makers, output.tensor)) and record.op == "ZipMap":
                lists = self.dialect.attributes(record)
                labels = lists.get("classlabels_strings") or lists.get("classlabels_int64s", [])
                yield f"{output.name}.labels", json.dumps(labels, ensure_ascii=False, default=str)


def _origin(makers: Mapping[str, Record], tensor: str) -> Record | None:
    """The record that makes a tensor, behind any copies."""
    record, seen = makers.get(tensor), set()
    while record and record.op == "Identity" and record.inputs and record not in seen:
        seen.add(record)
        record = makers.get(record.inputs[0])
    return record

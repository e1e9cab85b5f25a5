"""Which outputs TensorFlow's nodes have, and which of them are the model's. A GraphDef states neither."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from mo.error import Error
from mo.front.common.source import Record

_STATISTICS = ("y", "batch_mean", "batch_variance", "reserve_space_1", "reserve_space_2")
_LSTM = ("i", "cs", "f", "o", "ci", "co", "h")
# The ops with several outputs, by the names under which a function's body reads them.
NAMED_OUTPUTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("FusedBatchNorm", "FusedBatchNormV2"), _STATISTICS),
    **dict.fromkeys(("FusedBatchNormV3", "_FusedBatchNormEx"), (*_STATISTICS, "reserve_space_3")),
    **dict.fromkeys(("TopK", "TopKV2"), ("values", "indices")),
    **dict.fromkeys(("Unique", "UniqueV2"), ("y", "idx")),
    **dict.fromkeys(("UniqueWithCounts", "UniqueWithCountsV2"), ("y", "idx", "count")),
    **dict.fromkeys(("Switch", "RefSwitch"), ("output_false", "output_true")),
    **dict.fromkeys(("SoftmaxCrossEntropyWithLogits", "SparseSoftmaxCrossEntropyWithLogits"), ("loss", "backprop")),
    **dict.fromkeys(("TensorListConcat", "TensorListConcatV2"), ("tensor", "lengths")),
    **dict.fromkeys(("LSTMBlockCell", "BlockLSTM", "BlockLSTMV2"), _LSTM),
    "GRUBlockCell": ("r", "u", "c", "h"),
    "Merge": ("output", "value_index"),
    "ListDiff": ("out", "idx"),
    "MaxPoolWithArgmax": ("output", "argmax"),
    "NonMaxSuppressionV4": ("selected_indices", "valid_outputs"),
    "NonMaxSuppressionV5": ("selected_indices", "selected_scores", "valid_outputs"),
    "CombinedNonMaxSuppression": ("nmsed_boxes", "nmsed_scores", "nmsed_classes", "valid_detections"),
    "SparseReshape": ("output_indices", "output_shape"),
    "SparseFillEmptyRows": ("output_indices", "output_values", "empty_row_indicator", "reverse_index_map"),
    "TensorListPopBack": ("output_handle", "tensor"),
}
# The ops with a list of outputs, by the attribute that counts them or lists their types.
_COUNTED_BY = {
    **dict.fromkeys(("PartitionedCall", "StatefulPartitionedCall"), "Tout"),
    **dict.fromkeys(("If", "StatelessIf", "Case", "StatelessCase"), "Tout"),
    **dict.fromkeys(("While", "StatelessWhile", "IdentityN"), "T"),
    "Split": "num_split", "SplitV": "num_split", "Unpack": "num", "ShapeN": "N", "DynamicPartition": "num_partitions",
    "_SwitchN": "num_outs",
}  # fmt: skip
MAX_OUTPUTS = 1 << 16
SWITCHES = ("Switch", "RefSwitch", "_SwitchN")
# What a graph may end in without it being a result.
_NO_RESULTS = {
    "NoOp", "Assert", "PrintV2", "Const", "Placeholder", "PlaceholderV2", "PlaceholderWithDefault", "ControlTrigger",
    "Save", "SaveV2", "MergeV2Checkpoints", "InitializeTableV2", "LookupTableImportV2", "ScalarSummary",
    "HistogramSummary", "ImageSummary", "MergeSummary", "TensorListReserve", "EmptyTensorList",
    "TensorListFromTensor", "TensorListSetItem", *SWITCHES,
}  # fmt: skip
_ONE_RESULT = {"FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3", "_FusedBatchNormEx", "Merge"}


def output_count(node: Any, op: str) -> int:
    """How many outputs a node has. An op that is not listed here has one, and any more that are read."""
    if op not in _COUNTED_BY:
        return len(NAMED_OUTPUTS[op]) if op in NAMED_OUTPUTS else 1
    attribute = node.attr.get(_COUNTED_BY[op])
    count: int = 0 if attribute is None else attribute.i or len(attribute.list.type)
    if attribute is None or not 0 <= count <= MAX_OUTPUTS:
        raise Error(f"node '{node.name}' ({op}) has no valid attribute '{_COUNTED_BY[op]}'")
    return count


def final_tensors(records: Sequence[Record], read: set[str], awaited: set[str]) -> list[str]:
    """The outputs of the nodes that nothing reads or waits for, less what is left over from training and branching."""
    switched = {name for record in records if record.op in SWITCHES for name in record.outputs}
    ends = [record for record in records if read.isdisjoint(record.outputs) and record.name not in awaited]
    results = [
        record
        for record in ends
        if record.op not in _NO_RESULTS and not (record.op == "Identity" and switched.issuperset(record.inputs))
    ]
    results = results or [record for record in ends if record.op in ("Const", "PlaceholderWithDefault")]
    if all(
        re.fullmatch(r"Identity(_\d{1,9})?", record.name) for record in results
    ):  # a traced function's, in its order
        results.sort(key=lambda record: int(record.name.partition("_")[2] or 0))
    return [name for record in results for name in record.outputs[: 1 if record.op in _ONE_RESULT else None]]

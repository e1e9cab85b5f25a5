"""Which outputs TensorFlow's nodes have, and which of them are the model's. A GraphDef states neither."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from mo.error import Error
from mo.front.common.source import Record
from mo.front.tf.walks import Controls

PLACEHOLDERS = ("Placeholder", "PlaceholderV2")
VARIABLES = ("Variable", "VariableV2", "VarHandleOp")
CALLS = ("PartitionedCall", "StatefulPartitionedCall")
LOOPS = ("While", "StatelessWhile")
SWITCHES = ("Switch", "RefSwitch", "_SwitchN")
ENTERS, EXITS = ("Enter", "RefEnter"), ("Exit", "RefExit")
# What takes elements from a queue or an iterator, by the attribute that lists their types.
DEQUEUES = {
    **{f"QueueDequeue{how}{version}": "component_types" for how in ("", "Many", "UpTo") for version in ("", "V2")},
    **dict.fromkeys(("IteratorGetNext", "IteratorGetNextSync"), "output_types"),
}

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
    "CTCGreedyDecoder": ("decoded_indices", "decoded_values", "decoded_shape", "log_probability"),
    "TensorArrayV3": ("handle", "flow"),
    "TensorArrayConcatV3": ("value", "lengths"),
    "TensorListPopBack": ("output_handle", "tensor"),
}
# The ops with a list of outputs, by the attribute that counts them or lists their types.
_COUNTED_BY = {
    **DEQUEUES,
    **dict.fromkeys(CALLS, "Tout"),
    **dict.fromkeys(("If", "StatelessIf", "Case", "StatelessCase"), "Tout"),
    **dict.fromkeys((*LOOPS, "IdentityN"), "T"),
    "Split": "num_split", "SplitV": "num_split", "Unpack": "num", "ShapeN": "N", "DynamicPartition": "num_partitions",
    "_SwitchN": "num_outs",
}  # fmt: skip
MAX_OUTPUTS = 1 << 16
# What a graph may end in without it being a result.
_NO_RESULTS = {
    "NoOp", "Assert", "PrintV2", "Const", "Placeholder", "PlaceholderV2", "PlaceholderWithDefault", "ControlTrigger",
    "Save", "SaveV2", "MergeV2Checkpoints", "InitializeTableV2", "LookupTableImportV2", "ScalarSummary",
    "HistogramSummary", "ImageSummary", "MergeSummary", "TensorListReserve", "EmptyTensorList",
    "TensorListFromTensor", "TensorListSetItem", "TensorArrayV3", "TensorArrayWriteV3", "TensorArrayScatterV3",
    "TensorArrayCloseV3", "MakeIterator", "IteratorToStringHandle", *SWITCHES, *ENTERS,
}  # fmt: skip
_WRITE = re.compile(r"Assign|CountUpTo|Resource(CountUpTo|Scatter|StridedSliceAssign)|StridedSliceAssign|"
                    r"(Resource)?(Sparse)?Apply|Scatter(Nd)?(Update|Add|Sub|Mul|Div|Min|Max)$")  # fmt: skip
_QUEUEING = re.compile(r"Queue(Enqueue|Close|Size|IsClosed)")
_FUNCTION_RESULT = re.compile(r"Identity(_\d{1,9})?")  # numbered in a traced function's order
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


def writes_variable(op: str) -> bool:
    """Whether an op changes the variable that is its first input."""
    return _WRITE.match(op) is not None


def final_tensors(records: Sequence[Record], controls: Controls) -> list[str]:
    """The outputs of the nodes that nothing reads or waits for, less what is left over from training and branching."""
    read = {name for record in records for name in record.needs()}
    awaited = {name for record in records for name in controls.get(record.name, ())}
    switched = {name for record in records if record.op in SWITCHES for name in record.outputs}
    # A TF1 loop has an Exit for each value of its state. If one is read, the others are no results.
    left = {name for record in records if record.op in EXITS and record.outputs[0] in read for name in record.inputs}
    spare = {name for x in records if x.op in LOOPS and not left.isdisjoint(x.outputs) for name in x.outputs}
    ends = [record for record in records if read.isdisjoint(record.outputs) and record.name not in awaited]
    results = [
        record
        for record in ends
        if not (record.op in _NO_RESULTS or writes_variable(record.op) or _QUEUEING.match(record.op))
        and not (record.op == "Identity" and switched.issuperset(record.inputs))
        and not (record.op in EXITS and spare.issuperset(record.inputs))
    ]
    results = results or [record for record in ends if record.op in ("Const", "PlaceholderWithDefault")]
    if all(_FUNCTION_RESULT.fullmatch(record.name) for record in results):
        results.sort(key=lambda record: int(record.name.partition("_")[2] or 0))
    return [name for record in results for name in record.outputs[: 1 if record.op in _ONE_RESULT else None] if name]

"""The parts of TensorFlow Lite's schema that a conversion reads, in the notation of `mo.front.tflite.flatbuffer`."""

from __future__ import annotations

VERSION = 3

# In the order of their numbers, as are all enumerations here.
OPERATORS = """
    ADD AVERAGE_POOL_2D CONCATENATION CONV_2D DEPTHWISE_CONV_2D DEPTH_TO_SPACE DEQUANTIZE EMBEDDING_LOOKUP FLOOR
    FULLY_CONNECTED HASHTABLE_LOOKUP L2_NORMALIZATION L2_POOL_2D LOCAL_RESPONSE_NORMALIZATION LOGISTIC LSH_PROJECTION
    LSTM MAX_POOL_2D MUL RELU RELU_N1_TO_1 RELU6 RESHAPE RESIZE_BILINEAR RNN SOFTMAX SPACE_TO_DEPTH SVDF TANH
    CONCAT_EMBEDDINGS SKIP_GRAM CALL CUSTOM EMBEDDING_LOOKUP_SPARSE PAD UNIDIRECTIONAL_SEQUENCE_RNN GATHER
    BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND TRANSPOSE MEAN SUB DIV SQUEEZE UNIDIRECTIONAL_SEQUENCE_LSTM STRIDED_SLICE
    BIDIRECTIONAL_SEQUENCE_RNN EXP TOPK_V2 SPLIT LOG_SOFTMAX DELEGATE BIDIRECTIONAL_SEQUENCE_LSTM CAST PRELU MAXIMUM
    ARG_MAX MINIMUM LESS NEG PADV2 GREATER GREATER_EQUAL LESS_EQUAL SELECT SLICE SIN TRANSPOSE_CONV SPARSE_TO_DENSE TILE
    EXPAND_DIMS EQUAL NOT_EQUAL LOG SUM SQRT RSQRT SHAPE POW ARG_MIN FAKE_QUANT REDUCE_PROD REDUCE_MAX PACK LOGICAL_OR
    ONE_HOT LOGICAL_AND LOGICAL_NOT UNPACK REDUCE_MIN FLOOR_DIV REDUCE_ANY SQUARE ZEROS_LIKE FILL FLOOR_MOD RANGE
    RESIZE_NEAREST_NEIGHBOR LEAKY_RELU SQUARED_DIFFERENCE MIRROR_PAD ABS SPLIT_V UNIQUE CEIL REVERSE_V2 ADD_N GATHER_ND
    COS WHERE RANK ELU REVERSE_SEQUENCE MATRIX_DIAG QUANTIZE MATRIX_SET_DIAG ROUND HARD_SWISH IF WHILE
    NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 SCATTER_ND SELECT_V2 DENSIFY SEGMENT_SUM BATCH_MATMUL
    PLACEHOLDER_FOR_GREATER_OP_CODES CUMSUM CALL_ONCE BROADCAST_TO RFFT2D CONV_3D IMAG REAL COMPLEX_ABS HASHTABLE
    HASHTABLE_FIND HASHTABLE_IMPORT HASHTABLE_SIZE REDUCE_ALL CONV_3D_TRANSPOSE VAR_HANDLE READ_VARIABLE ASSIGN_VARIABLE
    BROADCAST_ARGS RANDOM_STANDARD_NORMAL BUCKETIZE RANDOM_UNIFORM MULTINOMIAL GELU DYNAMIC_UPDATE_SLICE RELU_0_TO_1
    UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_SUM ATAN2 UNSORTED_SEGMENT_MIN SIGN BITCAST BITWISE_XOR
    RIGHT_SHIFT STABLEHLO_LOGISTIC STABLEHLO_ADD STABLEHLO_DIVIDE STABLEHLO_MULTIPLY STABLEHLO_MAXIMUM STABLEHLO_RESHAPE
    STABLEHLO_CLAMP STABLEHLO_CONCATENATE STABLEHLO_BROADCAST_IN_DIM STABLEHLO_CONVOLUTION STABLEHLO_SLICE
    STABLEHLO_CUSTOM_CALL STABLEHLO_REDUCE STABLEHLO_ABS STABLEHLO_AND STABLEHLO_COSINE STABLEHLO_EXPONENTIAL
    STABLEHLO_FLOOR STABLEHLO_LOG STABLEHLO_MINIMUM STABLEHLO_NEGATE STABLEHLO_OR STABLEHLO_POWER STABLEHLO_REMAINDER
    STABLEHLO_RSQRT STABLEHLO_SELECT STABLEHLO_SUBTRACT STABLEHLO_TANH STABLEHLO_SCATTER STABLEHLO_COMPARE
    STABLEHLO_CONVERT STABLEHLO_DYNAMIC_SLICE STABLEHLO_DYNAMIC_UPDATE_SLICE STABLEHLO_PAD STABLEHLO_IOTA
    STABLEHLO_DOT_GENERAL STABLEHLO_REDUCE_WINDOW STABLEHLO_SORT STABLEHLO_WHILE STABLEHLO_GATHER STABLEHLO_TRANSPOSE
    DILATE STABLEHLO_RNG_BIT_GENERATOR REDUCE_WINDOW STABLEHLO_COMPOSITE STABLEHLO_SHIFT_LEFT STABLEHLO_CBRT
    STABLEHLO_CASE
""".split()  # noqa: SIM905

# These overwrite their variable tensors.
RECURRENT_OPS = {op for op in OPERATORS if op.endswith(("LSTM", "RNN", "SVDF"))}

ENUMS = {
    "Type": (
        "float32", "float16", "int32", "uint8", "int64", "string", "bool", "int16", "complex64", "int8", "float64",
        "complex128", "uint64", "resource", "variant", "uint32", "uint16", "int4", "bfloat16", "int2", "uint4",
        "float8_e4m3fn", "float8_e5m2",
    ),
    "Activation": ("NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT"),
    "Padding": ("SAME", "VALID"),
    "Mirror": ("REFLECT", "SYMMETRIC"),
    "Combiner": ("SUM", "MEAN", "SQRTN"),
    "WeightsFormat": ("DEFAULT", "SHUFFLED4x16INT8"),
    "Kernel": ("FULL", "BASIC"),
    "Details": ("NONE", "CUSTOM", "BLOCKWISE", "MULTI_AXIS"),
    "Index": ("NONE", "int32", "uint16", "uint8"),
}  # fmt: skip

TABLES = {
    "Model": """version:I operator_codes:[OperatorCode] subgraphs:[SubGraph] _ buffers:[Buffer] _ _
        signatures:[Signature] external_files:[ExternalFile] external_buffers:[ExternalBuffer]""",
    "OperatorCode": "deprecated_builtin_code:b custom_code:str version:i=1 builtin_code:i",
    "SubGraph": "tensors:[Tensor] inputs:[i] outputs:[i] operators:[Operator] name:str",
    "Tensor": """shape:[i] type:Type buffer:I name:str quantization:Quantization is_variable:? sparsity:Sparsity
        shape_signature:[i] has_rank:? _ external_buffer:I""",
    "Operator": """opcode_index:I inputs:[i] outputs:[i] options_type:B options:union custom_options:<B _ _ _
        large_options_offset:Q large_options_size:Q more_options_type:B more_options:union""",
    "Buffer": "data:<B offset:Q size:Q",
    "ExternalFile": "name:str",
    "ExternalBuffer": "id:I file:I offset:Q length:Q packing:str",
    "Signature": "inputs:[Port] outputs:[Port] key:str _ subgraph_index:I",
    "Port": "name:str tensor_index:I",
    "Quantization": "_ _ scale:<f zero_point:<q details_type:Details details:union quantized_dimension:i",
    "Blockwise": "scales:i zero_points:i block_size:i block_shape:[i]",
    "Sparsity": "traversal_order:[i] block_map:[i] levels:[Level]",
    "Level": "is_compressed:? dense_size:i segments_type:Index segments:union indices_type:Index indices:union",
}
# The lists of a compressed level, by their type.
INDICES = {"int32": "values:<i", "uint16": "values:<H", "uint8": "values:<B"}

_FUSED = "fused_activation_function:Activation"
_WINDOW = "padding:Padding stride_w:i stride_h:i"
_DILATIONS = "dilation_w_factor:i=1 dilation_h_factor:i=1"
_CLIPS = f"{_FUSED} cell_clip:f proj_clip:f"
_CORNERS = "align_corners:? half_pixel_centers:?"
# The second union of options is numbered on from here.
MORE_OPTIONS = 256

# For the ops that have options, those options' number in their union, and their fields.
_OPTIONS = {
    "CONV_2D": (1, f"{_WINDOW} {_FUSED} {_DILATIONS}"),
    "DEPTHWISE_CONV_2D": (2, f"{_WINDOW} depth_multiplier:i {_FUSED} {_DILATIONS}"),
    "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D": (5, f"{_WINDOW} filter_width:i filter_height:i {_FUSED}"),
    "SVDF": (6, f"rank:i {_FUSED}"),
    "RNN": (7, _FUSED),
    "FULLY_CONNECTED": (8, f"{_FUSED} weights_format:WeightsFormat keep_num_dims:?"),
    "SOFTMAX": (9, "beta:f"),
    "CONCATENATION": (10, f"axis:i {_FUSED}"),
    "ADD": (11, _FUSED),
    "L2_NORMALIZATION": (12, _FUSED),
    "LOCAL_RESPONSE_NORMALIZATION": (13, "radius:i bias:f alpha:f beta:f"),
    "LSTM": (14, f"{_CLIPS} kernel_type:Kernel"),
    "RESIZE_BILINEAR": (15, f"_ _ {_CORNERS}"),
    "RESHAPE": (17, "new_shape:[i]"),
    "SPACE_TO_DEPTH": (19, "block_size:i"),
    "EMBEDDING_LOOKUP_SPARSE": (20, "combiner:Combiner"),
    "MUL": (21, _FUSED),
    "GATHER": (23, "axis:i batch_dims:i"),
    "MEAN SUM REDUCE_PROD REDUCE_MAX REDUCE_MIN REDUCE_ANY REDUCE_ALL": (27, "keep_dims:?"),
    "SUB": (28, _FUSED),
    "DIV": (29, _FUSED),
    "SQUEEZE": (30, "squeeze_dims:[i]"),
    "UNIDIRECTIONAL_SEQUENCE_RNN": (31, f"time_major:? {_FUSED}"),
    "STRIDED_SLICE": (32, "begin_mask:i end_mask:i ellipsis_mask:i new_axis_mask:i shrink_axis_mask:i offset:?"),
    "SPLIT": (35, "num_splits:i"),
    "ARG_MAX": (40, "output_type:Type"),
    "TRANSPOSE_CONV": (49, f"{_WINDOW} {_FUSED}"),
    "SHAPE": (55, "out_type:Type"),
    "ARG_MIN": (57, "output_type:Type"),
    "FAKE_QUANT": (58, "min:f max:f num_bits:i narrow_range:?"),
    "PACK": (59, "values_count:i axis:i"),
    "ONE_HOT": (61, "axis:i"),
    "UNPACK": (64, "num:i axis:i"),
    "BIDIRECTIONAL_SEQUENCE_LSTM": (69, f"{_CLIPS} merge_outputs:? time_major:?=1"),
    "BIDIRECTIONAL_SEQUENCE_RNN": (70, f"time_major:? {_FUSED} merge_outputs:?"),
    "UNIDIRECTIONAL_SEQUENCE_LSTM": (71, f"{_CLIPS} time_major:? _ diagonal_recurrent_tensors:?"),
    "RESIZE_NEAREST_NEIGHBOR": (74, _CORNERS),
    "LEAKY_RELU": (75, "alpha:f"),
    "MIRROR_PAD": (77, "mode:Mirror"),
    "SPLIT_V": (79, "num_splits:i"),
    "UNIQUE": (80, "idx_out_type:Type=2"),
    "REVERSE_SEQUENCE": (87, "seq_dim:i batch_dim:i"),
    "IF": (92, "then_subgraph_index:i else_subgraph_index:i"),
    "WHILE": (93, "cond_subgraph_index:i body_subgraph_index:i"),
    "DEPTH_TO_SPACE": (94, "block_size:i"),
    "BATCH_MATMUL": (101, "adj_x:? adj_y:?"),
    "CUMSUM": (102, "exclusive:? reverse:?"),
    "CALL_ONCE": (103, "init_subgraph_index:i"),
    "CONV_3D CONV_3D_TRANSPOSE":
        (106, f"padding:Padding stride_d:i stride_w:i stride_h:i {_FUSED} dilation_d_factor:i=1 {_DILATIONS}"),
    "VAR_HANDLE": (111, "container:str shared_name:str"),
    "RANDOM_UNIFORM RANDOM_STANDARD_NORMAL MULTINOMIAL": (114, "seed:q seed2:q"),
    "BUCKETIZE": (115, "boundaries:[f]"),
    "GELU": (116, "approximate:?"),
    "STABLEHLO_SCATTER": (MORE_OPTIONS + 7, """_ update_window_dims:[q] inserted_window_dims:[q]
        scatter_dims_to_operand_dims:[q] index_vector_dim:q _ update_computation_subgraph_index:i"""),
    "STABLEHLO_PAD": (MORE_OPTIONS + 10, "edge_padding_low:[q] edge_padding_high:[q] interior_padding:[q]"),
    "STABLEHLO_REDUCE_WINDOW": (MORE_OPTIONS + 13, """window_dimensions:[q] window_strides:[q] base_dilations:[q]
        window_dilations:[q] padding:[q] body_subgraph_index:i"""),
    "STABLEHLO_GATHER": (MORE_OPTIONS + 16, """offset_dims:[q] collapsed_slice_dims:[q] start_index_map:[q]
        index_vector_dim:q slice_sizes:[q]"""),
    "REDUCE_WINDOW": (MORE_OPTIONS + 20, "reduce_function:i"),
    "STABLEHLO_COMPOSITE": (MORE_OPTIONS + 21, "name:str decomposition_subgraph_index:i composite_attributes:<B"),
    "STABLEHLO_CASE": (MORE_OPTIONS + 23, "branch_subgraph_indices:[i]"),
}  # fmt: skip
OPTIONS = {op: options for ops, options in _OPTIONS.items() for op in ops.split()}

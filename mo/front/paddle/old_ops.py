"""The ops of a `.pdmodel`, each as the op of Paddle 3 that it became.

A line is `OLD NAMES = new name: OPERANDS > RESULTS; old attribute=new attribute ...`. The new name may be left out
if it is the same, and the results if they are `Out`. An operand lists where it may come from, by precedence: a slot,
a `slot*` that holds a list, or an `.attribute`. A result `_` is left out. `name:=value` sets an attribute.
"""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

_UNARY = (
    "abs acos acosh asin asinh assign atan atanh bitwise_not ceil celu channel_shuffle cos cosh cumprod elu erf exp "
    "expm1 flip floor gelu log log10 log1p log2 log_softmax logical_not logit logsigmoid logsumexp lrn "
    "maxout norm p_norm pixel_shuffle pixel_unshuffle reciprocal relu relu6 rsqrt selu share_data "
    "shuffle_channel sigmoid sign silu sin sinh softmax softplus softsign sqrt square stanh swish tan tanh "
    "tanh_shrink temporal_shift thresholded_relu trunc memcpy is_empty"
)
_BINARY = (
    "bitwise_and bitwise_or bitwise_xor bmm dot equal greater_equal greater_than less_equal less_than logical_and "
    "logical_or logical_xor not_equal dist equal_all"
)
_SHAPE = "ShapeTensor|ShapeTensorList*|.shape"
_RESIZE = "X OutSize SizeTensor* Scale; data_layout=data_format is_old:=1"
_REDUCE = "keep_dim=keepdim"
_CONVOLVE_BACK = "Input Filter .output_size Bias > Output"
_BOUNDS = "StartsTensor|StartsTensorList*|.starts EndsTensor|EndsTensorList*|.ends"
_VALUES = " ".join(f"{kind}_values=values" for kind in ("bool", "fp16", "fp32", "fp64", "int32", "int64"))
_PROPOSE = "Anchors Variances > RpnRois RpnRoiProbs RpnRoisNum; pre_nms_topN=pre_nms_top_n post_nms_topN=post_nms_top_n"

_TABLE = f"""
{_UNARY}: X
{_BINARY}: X Y
addmm: Input X Y; Alpha=alpha Beta=beta
affine_channel: X Scale Bias
affine_grid: Theta OutputShape|.output_shape > Output
arg_max = argmax: X .axis
arg_min = argmin: X .axis
argsort: X > Out Indices
assign_value: ; {_VALUES}
atan2: X1 X2
batch_norm sync_batch_norm = batch_norm: X Mean Variance Scale Bias > Y; data_layout=data_format
bicubic_interp bilinear_interp linear_interp nearest_interp trilinear_interp: {_RESIZE} scales_sizes_only:=1
bicubic_interp_v2 = bicubic_interp: {_RESIZE}
bilinear_interp_v2 = bilinear_interp: {_RESIZE}
linear_interp_v2 = linear_interp: {_RESIZE}
nearest_interp_v2 = nearest_interp: {_RESIZE}
trilinear_interp_v2 = trilinear_interp: {_RESIZE}
box_coder: PriorBox PriorBoxVar TargetBox > OutputBox
brelu = hardtanh: X
broadcast_tensors meshgrid: X* > Out*
cast: X; out_dtype=dtype
clip: X Min|.min Max|.max
concat: X* AxisTensor|.axis
conv2d conv3d depthwise_conv2d: Input Filter Bias > Output
conv2d_transpose conv3d_transpose depthwise_conv2d_transpose: {_CONVOLVE_BACK}
crop_tensor = crop: X Shape|ShapeTensor*|.shape Offsets|OffsetsTensor*|.offsets
cumsum: X .axis
deformable_conv deformable_conv_v1 = deformable_conv: Input Offset Filter Mask > Output
dequantize_linear quantize_linear: X Scale ZeroPoint > Y
diag_v2 = diag: X
diagonal: Input
distribute_fpn_proposals: FpnRois RoisNum > MultiFpnRois* MultiLevelRoIsNum* RestoreIndex
dropout: X Seed .dropout_prob; dropout_implementation=mode
einsum: Operands*
elementwise_add = add: X Y
elementwise_div = divide: X Y
elementwise_floordiv = floor_divide: X Y
elementwise_fmax = fmax: X Y
elementwise_fmin = fmin: X Y
elementwise_max = maximum: X Y
elementwise_min = minimum: X Y
elementwise_mod = remainder: X Y
elementwise_mul = multiply: X Y
elementwise_pow: X Y
elementwise_sub = subtract: X Y
empty: {_SHAPE}
expand = tile: X ExpandTimes|expand_times_tensor*|.expand_times
expand_as_v2 = expand_as: X Y|target_tensor
expand_v2 = expand: X Shape|expand_shapes_tensor*|.shape
eye: .num_rows .num_columns
fake_channel_wise_quantize_dequantize_abs_max fake_quantize_dequantize_abs_max: X
fake_quantize_dequantize_moving_average_abs_max: X InScale
fc: Input W Bias
fill_any_like fill_zeros_like = full_like: X .value
fill_constant = full_with_tensor: ValueTensor|.str_value|.value {_SHAPE}
fill_constant_batch_size_like = full_batch_size_like: Input .str_value
flatten flatten2 = flatten_to_matrix: X
flatten_contiguous_range = flatten: X
fold unfold: X > Y
frobenius_norm: X .dim
gather: X Index Axis|.axis
gather_nd index_sample: X Index
gaussian_random = gaussian: {_SHAPE}
generate_proposals_v2 = generate_proposals: Scores BboxDeltas ImShape {_PROPOSE}
grid_sampler = grid_sample: X Grid > Output
group_norm: X Scale Bias > Y; data_layout=data_format
hard_shrink = hardshrink: X
hard_sigmoid = hardsigmoid: X
hard_swish = hardswish: X
increment: X; step=value
index_add: X Index AddValue
index_put: x indices* value > out
index_select: X Index; dim=axis
instance_norm layer_norm: X Scale Bias > Y
allclose isclose: Input Other Rtol|.rtol Atol|.atol
inverse: Input > Output
isfinite_v2 = isfinite: X
isinf_v2 = isinf: X
isnan_v2 = isnan: X
kthvalue: X > Out Indices
leaky_relu: X; alpha=negative_slope
lerp: X Y Weight
linspace: Start Stop Num
lod_array_length = array_length: X
lookup_table = embedding: Ids W; has_unit_axis:=1
lookup_table_v2 = embedding: Ids W
masked_select: X Mask > Y
matmul: X Y; transpose_X=transpose_x transpose_Y=transpose_y
matmul_v2 = matmul: X Y; trans_x=transpose_x trans_y=transpose_y
matrix_nms: BBoxes Scores > Out Index RoisNum
max_pool2d_with_index max_pool3d_with_index: X > Out Mask; ksize=kernel_size
mean = mean_all: X
mish: X
moving_average_abs_max_scale = assign: X
mul = fc: X Y; x_num_col_dims=in_num_col_dims
multiclass_nms multiclass_nms2 multiclass_nms3 = multiclass_nms3: BBoxes Scores RoisNum > Out Index NmsRoisNum
mv: X Vec
nms: Boxes > KeepBoxesIdxs; iou_threshold=threshold
one_hot_v2 = one_hot: X depth_tensor|.depth
pad: X .pad_value
pad2d pad3d: X Paddings|.paddings; value=pad_value
pool2d pool3d: X .ksize
pow: X FactorTensor; factor=y
prelu: X Alpha
print: In
prior_box: Input Image > Boxes Variances
put_along_axis: Input Index Value > Result; Axis=axis Reduce=reduce Include_self=include_self
range = arange: Start End Step
read_from_array = array_read: X I
reduce_all = all: X .dim; {_REDUCE}
reduce_amax reduce_max = max: X .dim; {_REDUCE}
reduce_amin reduce_min = min: X .dim; {_REDUCE}
reduce_any = any: X .dim; {_REDUCE}
reduce_mean = mean: X .dim; {_REDUCE}
reduce_prod = prod: X .dim; {_REDUCE}
reduce_sum = sum: X .dim; {_REDUCE} out_dtype=dtype
repeat_interleave: X RepeatsTensor; Repeats=repeats dim=axis
reshape reshape2 = reshape: X ShapeTensor*|Shape|.shape
reverse: X .axis
rnn: Input PreState* WeightList* SequenceLength > Out _ State*
roi_align roi_pool: X ROIs RoisNum
roll: X ShiftsTensor|.shifts
round: X
scale: X ScaleTensor|.scale
scatter: X Ids Updates
scatter_nd_add: X Index Updates
searchsorted: SortedSequence Values
select_input: Mask X*
sequence_mask: X MaxLenTensor|.maxlen > Y
set_value = set_value_with_tensor: Input ValueTensor {_BOUNDS} StepsTensorList*|.steps; is_old:=1 {_VALUES}
shape: Input
size = numel: Input
slice: Input {_BOUNDS}
softshrink: X; lambda=threshold
split: X SectionsTensorList*|.sections AxisTensor|.axis > Out*
squeeze squeeze2 = squeeze: X .axes
stack: X* > Y
strided_slice: Input {_BOUNDS} StridesTensor|StridesTensorList*|.strides; is_old:=1
sum = add_n: X*
take_along_axis: Input Index > Result; Axis=axis
tensor_array_to_tensor = array_to_tensor: X
tile: X RepeatTimes|repeat_times_tensor*|.repeat_times
top_k top_k_v2 = topk: X K|.k > Out Indices
transpose transpose2 = transpose: X; axis=perm
tril_triu = tril: X
unbind: X > Out*
uniform_random = uniform: {_SHAPE} .min .max
unique: X > Out Indices Index Counts; is_sorted:=0
unpool: X Indices .output_size; paddings=padding
unsqueeze unsqueeze2 = unsqueeze: X AxesTensor|AxesTensorList*|.axes
unstack: X > Y*
where: Condition X Y
where_index = nonzero: Condition
write_to_array = array_write: Out X I
yolo_box: X ImgSize > Boxes Scores
"""


class OldOp(NamedTuple):
    op: str
    operands: list[list[str]]
    results: list[str]
    renamed: dict[str, str]
    implied: dict[str, int]
    slots: set[str]


@cache
def old_op(name: str) -> OldOp | None:
    if name not in (lines := _lines()):
        return None
    new, rest = lines[name]
    ports, _, attributes = rest.partition(";")
    operands, _, results = ports.partition(">")
    pairs = [word.split("=") for word in attributes.split()]
    return OldOp(
        new.strip() or name,
        [operand.split("|") for operand in operands.split()],
        results.split() or ["Out"],
        {old: new for old, new in pairs if not old.endswith(":")},
        {key[:-1]: int(value) for key, value in pairs if key.endswith(":")},
        set(re.findall(r"\w+", operands)),
    )


def old_names() -> list[str]:
    return list(_lines())


@cache
def _lines() -> dict[str, tuple[str, str]]:
    lines: dict[str, tuple[str, str]] = {}
    for line in _TABLE.strip().splitlines():
        head, _, rest = line.partition(":")
        names, _, new = head.partition("=")
        lines |= dict.fromkeys(names.split(), (new, rest))
    return lines

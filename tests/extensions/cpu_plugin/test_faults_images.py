"""The plugin's faults in pooling and resizing."""

import numpy as np

from .faults import fault, fixed, given, ops

IMAGE = np.arange(16, dtype=np.float32).reshape(1, 1, 4, 4)
UNPADDED = {"pads_begin": [0, 0], "pads_end": [0, 0]}


@fault("pad_before_taking_indices")
def test_max_pool_with_indices_leaves_same_padding_out():
    pool = ops.max_pool(given(IMAGE), [2, 2], [1, 1], kernel_shape=[3, 3], auto_pad="SAME_LOWER", **UNPADDED)
    return pool.output(1), [[[[5, 7], [13, 15]]]]


@fault("pool_at_least_one_image", raises="Pool", threads=2)
def test_pooling_fails_on_an_empty_batch():
    pool = ops.max_pool(given(IMAGE, IMAGE[:0]), [2, 2], [1, 1], kernel_shape=[2, 2], **UNPADDED)
    return pool, np.zeros((0, 1, 2, 2))


@fault("interpolate_as_planes", raises="Interpolate", crashes=True)
def test_interpolate_fails_on_more_axes_than_the_spatial_ones():
    twins = IMAGE[0].repeat(2, 0)
    resized = ops.interpolate(given(twins), np.int64([3, 4, 4]), "cubic", "sizes", axes=np.int64([0, 1, 2]))
    return resized, IMAGE[0].repeat(3, 0)


@fault("zero_regions_without_samples")
def test_a_region_without_samples_is_nan():
    settings = {"mode": "avg", "aligned_mode": "half_pixel_for_nn"}
    return ops.roi_align(given(IMAGE), fixed([[1.0, 1, 1, 3]]), np.int32([0]), 1, 1, 0, 1.0, **settings), [[[[0]]]]


@fault("spell_out_box_sizes", raises="invalid shape")
def test_regions_of_an_open_size_do_not_compile():
    return ops.roi_align(given(0 * IMAGE), given([[0.0, 0, 2, 2]]), np.int32([0]), 1, 1, 1, 1.0, "avg"), [[[[0]]]]


@fault("repeat_few_candidates", crashes=True)
def test_a_proposal_of_one_candidate_crashes():
    counts = {"base_size": 16, "feat_stride": 16, "pre_nms_topn": 9, "post_nms_topn": 2, "min_size": 1}
    settings = {"ratio": [1.0], "scale": [1.0], "nms_thresh": 0.7} | {key: np.uint32(n) for key, n in counts.items()}
    maps = (fixed(np.full((1, channels, 1, 1), value, np.float32)) for channels, value in ((2, 1), (4, 0)))
    return ops.proposal(*maps, fixed([9.0, 9, 1]), settings).output(0), np.float32([[0, 0, 0, 8, 8], [-1, 0, 0, 0, 0]])


@fault("pool_bins_by_masks", raises="PSROIPooling")
def test_position_sensitive_pooling_does_not_compile_at_open_sizes():
    regions = fixed([[0.0, 0, 0, 3, 3]])
    return ops.psroi_pooling(given(IMAGE, shape=[1, 1, -1, -1]), regions, 1, 1, 1.0, 1, 1, "average"), [[[[7.5]]]]


@fault("factor_out_fractional_bias")
def test_lrn_truncates_its_bias():
    return ops.lrn(fixed(IMAGE), np.int64([1]), 1.0, 0.75, 1.5, 1), IMAGE / (1.5 + IMAGE**2) ** 0.75

"""The rules that steer pooling and resizing around the CPU plugin's faults."""

from tests.golden.case import Case

CASES = {
    "pad_before_taking_indices": Case(
        """(float[N,2,H,W] x) => (y, i) {
            y, i = MaxPool<kernel_shape=[3,3], strides=[2,2], auto_pad="SAME_UPPER">(x) }"""
    ),
    "pool_at_least_one_image": Case(
        """(float[2,2,4,4] x, bool[2] keep) => (y) {
            kept = Compress<axis=0>(x, keep) y = AveragePool<kernel_shape=[2,2]>(kept) }""",
        feed={"keep": [False, False]},
    ),
    "interpolate_as_planes": Case("(float[N,2,H,W] x) => (y) { y = Resize(x, , s) }", {"s": [1.0, 2.0, 2.0, 3.0]}),
    "pad_empty_operands_to_gather-indices": Case("(float[2,3] x, int64[0] i) => (y) { y = Gather<axis=1>(x, i) }"),
    "pool_bins_by_masks": Case(
        "(float[1,2,H,W] x, float[1,5] regions) => (y) { y = GlobalAveragePool(x) }",
        source=b"""input: ["x", "regions"] input_shape { dim: [1, 2, -1, -1] } input_shape { dim: [1, 5] }
            layer { name: "y" type: "PSROIPooling" bottom: ["x", "regions"] top: "y"
                    psroi_pooling_param { spatial_scale: 0.5 output_dim: 2 group_size: 1 } }""",
        feed={"regions": [[0, 0, 0, 99, 99]]},
    ),
    "factor_out_fractional_bias": Case("(float[N,4,H,W] x) => (y) { y = LRN<size=3, alpha=0.9, bias=1.5>(x) }"),
    "repeat_few_candidates": Case(
        "(float[1,2,1,1] s, float[1,4,1,1] d, float[1,3] image) => (y) { y = Identity(whole) }",
        {"whole": [[0.0, 0, 0, 8, 8]]},
        source=b"""input: ["s", "d", "image"]
            input_shape: [{ dim: [1, 2, 1, 1] }, { dim: [1, 4, 1, 1] }, { dim: [1, 3] }]
            layer { name: "y" type: "Proposal" bottom: ["s", "d", "image"] top: "y"
                    proposal_param { ratio: 1 scale: 8 min_size: 1 post_nms_topn: 1 } }""",
        feed={"d": [[[[0]], [[0]], [[0]], [[0]]]], "image": [[9, 9, 1]]},
    ),
    "zero_regions_without_samples": Case(
        "(float[1,2,5,5] x, float[2,4] regions) => (y) { y = RoiAlign(x, regions, owners) }",
        {"owners": [0, 0]},
        feed={"regions": [[1, 1, 1, 3], [0, 1, 3, 4]]},
    ),
}

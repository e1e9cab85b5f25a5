"""The built-in passes, in the order in which they run."""

from __future__ import annotations

from extensions.back import boxes, exact_arithmetic, exact_movement, loops
from extensions.back.compression import choose_fp16_weights
from extensions.back.draws import shield_random_bounds
from extensions.back.outputs import separate_aliased_outputs
from extensions.back.runnable import refuse_what_cannot_run
from extensions.back.transposed_weights import flag_transposed_views, share_transposed_weights
from extensions.front.boundary import add_preprocessing, declare_pinned_sizes, fold_channel_reversal
from extensions.middle import (
    activations,
    algebra,
    attention,
    broadcasts,
    control,
    linear_layers,
    normalization,
    plugin_faults,
    quantization,
    range_gathers,
    reshapes,
    transposes,
)
from extensions.middle.layouts import sink_transposes
from extensions.middle.shape_operands import rebuild_shape_operands
from mo.middle.folding import drop_noops, fold_constants, merge_duplicates
from mo.middle.passes import Pass, Rewrites

_FOLDING = (fold_constants, drop_noops, merge_duplicates)

PIPELINE: dict[str, list[Pass]] = {
    "front": [add_preprocessing, fold_channel_reversal],
    "middle": [
        Rewrites("quantization", [quantization.scale_quantized_weights, quantization.sum_integer_products_exactly]),
        quantization.divide_to_the_last_bit,
        rebuild_shape_operands,
        Rewrites(
            "simplify",
            [
                *_FOLDING,
                control.inline_decided_if,
                reshapes.merge_reshapes,
                reshapes.cancel_reshapes_around_rows,
                transposes.merge_transposes,
                transposes.merge_transpose_of_ones,
                transposes.transpose_without_reshapes,
                broadcasts.decide_comparison,
                broadcasts.decide_select,
                broadcasts.broadcast_last,
                broadcasts.merge_broadcasts,
                broadcasts.broadcast_one_way,
                broadcasts.tile_by_broadcasting,
                broadcasts.drop_neutral_operand,
                range_gathers.slice_for_gather,
                range_gathers.slice_for_gather_nd,
                range_gathers.gather_before_slicing,
                algebra.merge_converts,
                algebra.cancel_negations,
                algebra.flatten_concat,
                algebra.merge_slices,
                algebra.fuse_clamp,
                activations.fuse_gated_activation,
                activations.fuse_hsigmoid,
                normalization.fuse_mvn,
                normalization.fuse_distributed_mvn,
                attention.move_nan_guard,
                attention.fuse_attention,
            ],
        ),
        sink_transposes,
        Rewrites(
            "absorb",
            [
                *_FOLDING,
                transposes.merge_transposes,
                transposes.merge_transpose_of_ones,
                transposes.fold_transpose_into_matmul,
                reshapes.reshape_by_reduction,
                algebra.merge_matmul_scales,
                algebra.multiply_by_reciprocal,
                linear_layers.fold_batch_normalization,
                linear_layers.fold_scale_after_layer,
                linear_layers.merge_biases,
                linear_layers.fold_scale_before_convolution,
                linear_layers.fold_pad_into_convolution,
                plugin_faults.raise_rank_after_bias,
                plugin_faults.tile_two_axes_at_a_time,
                plugin_faults.count_axes_from_the_front,
            ],
        ),
        rebuild_shape_operands,
    ],
    "back": [
        Rewrites(
            "avoid_runtime_faults",
            [
                exact_arithmetic.widen_byte_arithmetic,
                exact_arithmetic.divide_large_integers,
                exact_arithmetic.multiply_integer_powers,
                exact_arithmetic.select_large_integers_by_arithmetic,
                exact_arithmetic.divide_exactly_before_rounding,
                quantization.divide_to_the_last_bit,
                exact_arithmetic.allow_infinite_divisors,
                exact_arithmetic.classify_floats_by_comparison,
                exact_movement.reshape_past_unknown_rank,
                plugin_faults.shield_matmul_from_channel_terms,
                plugin_faults.shield_reduction_from_channel_terms,
                plugin_faults.sample_before_pointwise_convolution,
                exact_movement.crop_by_slicing,
                exact_movement.select_padding_value,
                exact_movement.trim_data_to_indices,
                exact_movement.slice_for_top_none,
                exact_movement.rebuild_what_is_always_empty,
                exact_movement.tile_two_axes_at_a_time,
            ],
        ),
        loops.skip_idle_loops,
        loops.copy_moved_state,
        loops.copy_branch_results,
        shield_random_bounds,
        boxes.spell_out_box_sizes,
        refuse_what_cannot_run,
        separate_aliased_outputs,
        plugin_faults.unshare_scalars,
        flag_transposed_views,
        share_transposed_weights,
        choose_fp16_weights,
        declare_pinned_sizes,
    ],
}

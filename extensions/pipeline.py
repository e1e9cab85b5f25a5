"""The built-in passes, in the order in which they run."""

from __future__ import annotations

from mo.middle.folding import drop_noops, fold_constants, merge_duplicates
from mo.middle.passes import Pass, Rewrites

from .back.compression import choose_fp16_weights
from .back.transposed_weights import flag_transposed_views, share_transposed_weights
from .cpu_plugin import arithmetic, division, fusions, loops, movement, outputs, refusals, shapes
from .front.boundary import add_preprocessing, declare_pinned_sizes, fold_channel_reversal
from .middle import (
    activations,
    algebra,
    attention,
    broadcasts,
    control,
    linear_layers,
    normalization,
    quantization,
    range_gathers,
    reshapes,
    transposes,
)
from .middle.layouts import sink_transposes
from .middle.shape_operands import rebuild_shape_operands

_FOLDING = (fold_constants, drop_noops, merge_duplicates)

PIPELINE: dict[str, list[Pass]] = {
    # What the options add at the inputs and outputs.
    "front": [add_preprocessing, fold_channel_reversal],
    "middle": [
        # Quantized ops are finished first, while they still have the form that their translators gave them.
        Rewrites("quantization", [quantization.scale_quantized_weights, quantization.sum_integer_products_exactly]),
        division.divide_to_the_last_bit,
        # What is computed from shapes takes its cheapest form, so that the rules below see constants.
        rebuild_shape_operands,
        # Remove what does nothing, merge data movement, and fuse what exporters spell out.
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
                broadcasts.fill_in_the_final_shape,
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
        # Cancel Transposes across whole regions, which brings layers next to their scales and biases.
        sink_transposes,
        # Fold the neighbours of convolutions and matrix products into them.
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
                fusions.raise_rank_explicitly,
                fusions.count_axes_from_the_front,
            ],
        ),
        # Once more, for the shape operands that the rules above have made.
        rebuild_shape_operands,
    ],
    "back": [
        # Steer around the faults of the CPU plugin. This comes late, since simplifying would undo it.
        Rewrites(
            "avoid_runtime_faults",
            [
                arithmetic.widen_byte_arithmetic,
                division.divide_large_integers,
                arithmetic.multiply_integer_powers,
                arithmetic.select_large_integers_by_arithmetic,
                division.divide_exactly_before_rounding,
                division.divide_to_the_last_bit,
                division.allow_infinite_divisors,
                arithmetic.reduce_inner_axes_as_floats,
                arithmetic.classify_floats_by_comparison,
                shapes.reshape_past_unknown_rank,
                fusions.shield_matmul_from_channel_terms,
                fusions.shield_reduction_from_channel_terms,
                fusions.sample_before_pointwise_convolution,
                movement.crop_by_slicing,
                movement.select_padding_value,
                movement.gather_without_a_batch_of_one,
                movement.trim_data_to_indices,
                movement.slice_for_top_none,
                shapes.rebuild_what_is_always_empty,
                movement.tile_two_axes_at_a_time,
            ],
        ),
        loops.skip_idle_loops,
        loops.copy_moved_state,
        loops.copy_branch_results,
        fusions.shield_random_bounds,
        shapes.spell_out_box_sizes,
        refusals.refuse_what_cannot_run,
        outputs.separate_aliased_outputs,
        fusions.unshare_scalars,
        # Decide how the weights are stored.
        flag_transposed_views,
        share_transposed_weights,
        choose_fp16_weights,
        # Sizes from --input_shape have stayed symbols until now, so that the IR can still be reshaped.
        declare_pinned_sizes,
    ],
}

# These carry out options, so they run even where the caller has left their phases out.
BEFORE_WRITING: list[Pass] = [add_preprocessing, declare_pinned_sizes]

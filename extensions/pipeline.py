"""The built-in passes, in the order in which they run."""

from __future__ import annotations

from mo.middle.folding import drop_noops, fold_constants, merge_duplicates
from mo.middle.passes import Pass, Rewrites

from .back.compression import choose_fp16_weights
from .back.isolation import isolate_precise_floats
from .back.kept_layers import keep_layers_in_f32
from .back.precision import mark_precise_floats
from .back.shared_weights import expand_shared_stacks, separate_opposed_weights, unshare_fp16_matrices
from .back.transposed_weights import flag_transposed_views, share_transposed_weights
from .back.versions import forget_stated_versions
from .compression.passes import compress
from .cpu_plugin.passes import CPU_PLUGIN
from .front.boundary import add_preprocessing, declare_pinned_sizes, fold_channel_reversal
from .middle import (
    activations,
    algebra,
    attention,
    batched_products,
    broadcasts,
    composites,
    control,
    linear_layers,
    normalization,
    picked_rows,
    polyphase,
    quantization,
    range_gathers,
    reshapes,
    transposes,
)
from .middle.exact_codes import keep_wanted_codes_exact
from .middle.joined_rows import join_rows_of_batch
from .middle.layouts import sink_transposes
from .middle.quantization_lowering import lower_quantization, skip_exact_convert
from .middle.shape_operands import rebuild_shape_operands
from .stateful.passes import arrange_projections, keep_caches_as_state, keep_last_logits, pair_states

_FOLDING = (fold_constants, drop_noops, merge_duplicates)
_QUANTIZATION: list[Pass] = [
    keep_wanted_codes_exact,
    Rewrites(
        "quantization",
        [
            skip_exact_convert,
            quantization.scale_quantized_weights,
            quantization.fuse_dynamic_quantization,
            quantization.fuse_fake_quantize,
            quantization.transpose_stored_codes,
            quantization.measure_before_quantizing,
        ],
    ),
]
# These replace the ops of our own, which the IR lacks.
_LOWERING: list[Pass] = [composites.expand_erfc, lower_quantization]

PIPELINE: dict[str, list[Pass]] = {
    # What the options add at the inputs and outputs.
    "front": [add_preprocessing, fold_channel_reversal],
    "middle": [
        # Quantized ops are fused first, while they are as their translators made them.
        *_QUANTIZATION,
        # With --stateful, sizes that the file leaves apart are equal.
        pair_states,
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
                batched_products.cancel_reshapes_around_batches,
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
            spares_workarounds=True,
        ),
        # The attention layers are now plain enough to be joined with their caches.
        keep_caches_as_state,
        keep_last_logits,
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
                reshapes.merge_reshapes,
                reshapes.reshape_by_reduction,
                algebra.merge_matmul_scales,
                algebra.multiply_by_reciprocal,
                linear_layers.fold_batch_normalization,
                linear_layers.fold_scale_after_layer,
                linear_layers.merge_biases,
                linear_layers.fold_scale_before_convolution,
                linear_layers.fold_pad_into_convolution,
            ],
            spares_workarounds=True,
        ),
        # Compute no more than is read, in the forms that the runtime has faster kernels for.
        Rewrites(
            "speed_up",
            [picked_rows.pick_token_early, polyphase.convolve_by_phases, polyphase.add_bias_before_interleaving],
            spares_workarounds=True,
        ),
        arrange_projections,
        join_rows_of_batch,
        # Once more, for the shape operands that the rules above have made.
        rebuild_shape_operands,
    ],
    "back": [
        *_LOWERING,
        # Steer around the faults of the CPU plugin. This comes late, since simplifying would undo it.
        *CPU_PLUGIN,
        # Suit older runtimes, and those that compute in bf16 or f16.
        forget_stated_versions,
        mark_precise_floats,
        isolate_precise_floats,
        # Decide how the weights are stored.
        flag_transposed_views,
        share_transposed_weights,
        separate_opposed_weights,
        choose_fp16_weights,
        # Have layers compute in f32, on request. Their weights are stored as the others are.
        keep_layers_in_f32,
        # The input sizes that the file and the options give have stayed symbols until now.
        declare_pinned_sizes,
        # Make the weights narrow, on request.
        compress,
        # Now that it is known which weights are narrow, keep OpenVINO 2024.6 from spoiling the shared ones.
        unshare_fp16_matrices,
        expand_shared_stacks,
    ],
}

# These carry out options and lower our own ops, so they run even where the caller has left their phases out.
BEFORE_WRITING: list[Pass] = [
    add_preprocessing, *_QUANTIZATION, pair_states, keep_caches_as_state, keep_last_logits, *_LOWERING,
    declare_pinned_sizes, compress,
]  # fmt: skip

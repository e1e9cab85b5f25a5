"""Exact equivalents of the valid graphs that OpenVINO's CPU plugin gets wrong, and refusals where there is none."""

from mo.middle.passes import Pass, Rewrites, Rule
from mo.plugins import declared, submodules

from . import arithmetic, division, empty_state, fusions, loops, movement, outputs, recurrence, refusals, shapes

_LISTED = [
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
    fusions.raise_rank_explicitly,
    fusions.count_axes_from_the_front,
]
_OWN_PASS = [loops.skip_idle_loops, fusions.shield_random_bounds]
# A work-around in any file of this folder takes part by itself.
_FOUND = [
    rule
    for module in submodules(__package__, but=("passes",))
    for rule in declared(module, Rule)
    if rule.is_workaround and rule not in (*_LISTED, *_OWN_PASS)
]

CPU_PLUGIN: list[Pass] = [
    Rewrites("avoid_runtime_faults", [*_LISTED, *dict.fromkeys(_FOUND)]),
    empty_state.pad_state_that_starts_empty,
    loops.skip_idle_loops,
    loops.copy_moved_state,
    loops.copy_branch_results,
    fusions.shield_random_bounds,
    shapes.spell_out_box_sizes,
    recurrence.spell_out_recurrent_weights,
    refusals.refuse_what_cannot_run,
    outputs.separate_aliased_outputs,
    fusions.unshare_scalars,
]

"""The rules that steer a graph around the CPU plugin's faults. `docs/runtime-limits.md` lists those that remain."""

from __future__ import annotations

from extensions.back import exact_arithmetic, exact_movement
from mo.middle.passes import Rewrites

avoid_runtime_faults = Rewrites(
    "avoid_runtime_faults",
    [
        exact_arithmetic.widen_byte_arithmetic,
        exact_arithmetic.divide_large_integers,
        exact_arithmetic.multiply_integer_powers,
        exact_arithmetic.allow_infinite_divisors,
        exact_arithmetic.classify_floats_by_comparison,
        exact_movement.crop_by_slicing,
        exact_movement.select_padding_value,
        exact_movement.trim_data_to_indices,
        exact_movement.slice_for_top_none,
        exact_movement.tile_two_axes_at_a_time,
    ],
)

"""Exact equivalents of the valid graphs that OpenVINO's CPU plugin gets wrong, and refusals where there is none.

Every rule and graph pass in this folder takes part by itself. Only those whose order matters are named here.
"""

from dataclasses import replace

from mo.middle.passes import GraphPass, Pass, Rewrites, Rule
from mo.plugins import declared, submodules

from . import attention, control_flow, division, fusions, integers, outputs, overflow, refusals

# The name that turns them all off.
SWITCH = "avoid_runtime_faults"

# These are asked first about a node that another rule would take too.
_FIRST = [integers.widen_byte_arithmetic, overflow.reduce_before_overflow, division.divide_large_integers]
# Each of these must see what the rules, and those before it, have left.
_IN_TURN: list[Pass] = [
    control_flow.pad_state_that_starts_empty,
    control_flow.read_growing_state,
    control_flow.skip_idle_loops,
    control_flow.copy_moved_state,
    control_flow.tell_branch_shapes_apart,
    control_flow.copy_branch_results,
    fusions.shield_random_bounds,
]
# Any later builder might undo these.
_LAST: list[Pass] = [outputs.separate_aliased_outputs, outputs.compute_empty_outputs, attention.unshare_scalars]

_PLACED = {*_FIRST, *_IN_TURN, *_LAST, refusals.refuse_what_cannot_run}
_MODULES = submodules(__package__, but=("passes",))
_RULES = dict.fromkeys(rule for module in _MODULES for rule in declared(module, Rule) if rule not in _PLACED)
_GRAPH_PASSES = dict.fromkeys(
    step for module in _MODULES for step in declared(module, GraphPass) if step not in _PLACED
)

WORKAROUNDS: list[Pass] = [
    Rewrites(SWITCH, [*_FIRST, *_RULES]),
    *(replace(step, part_of=SWITCH) for step in (*_IN_TURN, *_GRAPH_PASSES, *_LAST)),
]
CPU_PLUGIN: list[Pass] = [*WORKAROUNDS, refusals.refuse_what_cannot_run]

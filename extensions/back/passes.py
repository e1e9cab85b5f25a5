"""The last passes, which prepare the graph for the writer."""

from mo.middle.passes import Pass

from .compression import choose_fp16_weights
from .isolation import isolate_precise_floats
from .precision import mark_precise_floats
from .transposed_weights import flag_transposed_views, share_transposed_weights
from .versions import forget_stated_versions

FINISHING: list[Pass] = [
    forget_stated_versions,
    mark_precise_floats,
    isolate_precise_floats,
    # Decide how the weights are stored.
    flag_transposed_views,
    share_transposed_weights,
    choose_fp16_weights,
]

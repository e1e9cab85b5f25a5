"""The last passes, which prepare the graph for the writer."""

from mo.middle.passes import Pass

from .compression import choose_fp16_weights
from .transposed_weights import flag_transposed_views, share_transposed_weights

FINISHING: list[Pass] = [
    # Decide how the weights are stored.
    flag_transposed_views,
    share_transposed_weights,
    choose_fp16_weights,
]

"""What a user's two-node pattern pass costs, in ms of CPU: python benchmarks/pattern_pass.py MODEL"""

import gc
import statistics
import sys
import time

from processes import timed

import mo
from mo.middle.replacement import MiddleReplacementPattern


class ConvolutionAndBias(MiddleReplacementPattern):
    matches = 0

    def pattern(self):
        return {"nodes": [("conv", {"type": "Convolution"}), ("add", {"op": "Add"})], "edges": [("conv", "add")]}

    def replace_pattern(self, graph, match):
        self.matches += 1


def measure(path):
    """The matching, and all that the driver does around it."""
    model, replacer = mo.load_model(path), ConvolutionAndBias()
    model.graph.ordered()  # a conversion sorts the loaded graph once in any case
    gc.collect()
    return 1000 * timed(model.apply, replacer, clock=time.process_time), replacer.matches, len(model.graph)


if __name__ == "__main__":
    times, matches, nodes = zip(*(measure(sys.argv[1]) for _ in range(7)), strict=True)
    print(f"{statistics.median(times):.1f} ms (median of 7), {matches[0]} matches among {nodes[0]} nodes")

"""Runs PyTorch's own operator samples (OpInfo) through `torch.export` and `mo`.

    python benchmarks/torch_operators.py export FOLDER     # needs torch, expecttest and hypothesis
    python benchmarks/torch_operators.py check FOLDER      # needs mo and openvino

Both take a regular expression for the operators' names after the folder. `export` resumes where it stopped.
"""

import re
import sys
import warnings
from pathlib import Path
from random import Random

import numpy as np
from torch_cases import check_folder, save_case

# How many samples each operator gives: by element type and by the form in which they are exported.
SAMPLES = [
    ("float32", "fixed", 3), ("float32", "open", 1), ("float32", "core", 1), ("int64", "fixed", 1),
    ("bool", "fixed", 1), ("float32", "fixed", 6), ("float32", "open", 1), ("uint8", "fixed", 1),
    ("float16", "fixed", 1),
]  # fmt: skip
SEED = 0
# These return uninitialized memory or random numbers, so there is no answer to compare with.
UNDEFINED = re.compile(
    r"(new_)?empty|rand|normal|bernoulli|multinomial|uniform|cauchy|exponential|geometric|log_normal|.*dropout|.*rrelu"
    r"|.*fractional_max_pool|(svd|pca)_lowrank|jiterator"
)
# PyTorch does not say which of equal elements these name, so where a sample has any, the elements that are named are
# compared in place of the indices. With each, the place of `dim` among the sample's arguments.
ANY_OF_EQUALS = {"topk": 1, "kthvalue": 1, "median": 0, "sort": 0}


def export(folder, pattern):
    import torch
    from torch.testing._internal.common_methods_invocations import op_db

    torch.set_num_threads(1)
    for op in op_db:
        name = op.full_name
        if not re.search(pattern, name) or UNDEFINED.match(name) or (folder / name / "done").exists():
            continue
        (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / name / "done").touch()  # first, so that a sample that crashes torch is not tried again
        random, pools = Random(f"{SEED}{name}"), {}
        for type_name, form, count in SAMPLES:
            dtype = getattr(torch, type_name)
            if dtype not in pools:
                torch.manual_seed(SEED)
                is_supported = dtype in op.supported_dtypes("cpu")
                pools[dtype] = list(enumerate(op.sample_inputs("cpu", dtype))) if is_supported else []
                random.shuffle(pools[dtype])
            pool = pools[dtype]
            for index, sample in pool[:count]:
                stem = folder / name / f"{type_name}-{form}-{index}"
                try:
                    if not stem.with_suffix(".npz").exists():
                        save_case(stem, *as_module(op, sample), form)
                except Exception as error:  # torch itself cannot run, export or save it
                    stem.with_suffix(".skipped").write_text(str(error)[:500])
            pools[dtype] = pool[count:] + pool[:count]


def as_module(op, sample):
    """A module whose inputs are the sample's tensors, and those tensors."""
    import torch
    from torch.utils import _pytree as pytree

    leaves, structure = pytree.tree_flatten(((sample.input, *sample.args), sample.kwargs))
    places = [place for place, leaf in enumerate(leaves) if isinstance(leaf, torch.Tensor)]
    is_loose = op.name in ANY_OF_EQUALS and not sample.kwargs.get("stable")
    has_equals = is_loose and sample.input.unique().numel() < sample.input.numel()

    class Sample(torch.nn.Module):
        def forward(self, *tensors):
            given = dict(zip(places, tensors, strict=True))
            args, kwargs = pytree.tree_unflatten([given.get(*pair) for pair in enumerate(leaves)], structure)
            results = pytree.tree_leaves(op.op(*args, **kwargs))
            if has_equals and len(results) == 2:
                (x, *others), indices = args, results[1]
                dim, *_ = *others[ANY_OF_EQUALS[op.name] :], kwargs.get("dim", -1)
                results[1] = x.gather(dim, indices if indices.ndim == x.ndim else indices.unsqueeze(dim))
            # OpenVINO has no complex type, so such a result is compared as its two parts.
            return [torch.view_as_real(y.resolve_conj()) if is_complex(y) else y for y in results]

    def is_complex(y):
        return isinstance(y, torch.Tensor) and y.is_complex()

    return Sample(), [tuple(leaves[place].detach().clone(memory_format=torch.contiguous_format) for place in places)]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    command, root, *chosen = sys.argv[1:] or sys.exit(__doc__)
    {"export": export, "check": check_folder}[command](Path(root), "".join(chosen))

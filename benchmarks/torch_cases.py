"""Cases for the PyTorch front end on disk: an archive beside its feeds and the eager module's answers."""

import copy
import multiprocessing
import re
from collections import Counter
from importlib import import_module

import numpy as np

TOLERANCE = 2e-4


def save_case(stem, module, feeds, form):
    """`feeds` are tuples of tensors. The form is `fixed`, `open` or `core`, which is decomposed to Core ATen.

    Open sizes are those on which the feeds differ, or of a single feed all that export can leave open.
    """
    import torch
    from torch.utils import _pytree as pytree

    def answers(prefix, feed):
        with torch.no_grad():
            results = [y for y in pytree.tree_leaves(module(*copy.deepcopy(feed))) if y is not None]
        if any(np.asarray(y).dtype == np.int64 and (np.asarray(y) == -(2**63)).any() for y in results):
            raise ValueError("it casts an infinity to an integer, which is undefined")
        return {f"{prefix}{place}": np.asarray(y) for place, y in enumerate(results)}

    arrays = {}
    for index, feed in enumerate(feeds):
        arrays |= {f"{index}/x{place}": x.numpy() for place, x in enumerate(feed)}
        arrays |= answers(f"{index}/y", feed)
        if any(x.dtype == torch.float16 for x in feed):  # some of torch's kernels round each step to f16
            arrays |= answers(f"{index}/wide", [x.float() if x.dtype == torch.float16 else x for x in feed])
    example, shapes = copy.deepcopy(feeds[0]), torch.export.ShapesCollection()
    for x, other in zip(example, feeds[-1], strict=True):
        axes = [axis for axis in range(x.ndim) if x.shape[axis] != other.shape[axis] or len(feeds) == 1]
        if form == "open" or len(feeds) > 1:
            shapes[x] = dict.fromkeys(axes, torch.export.Dim.AUTO)
    program = torch.export.export(module, example, dynamic_shapes=shapes if len(shapes) else None)
    program = program.run_decompositions() if form == "core" else program
    program.example_inputs = None
    torch.export.save(program, f"{stem}.pt2")
    np.savez(f"{stem}.npz", **arrays)


def check_folder(folder, pattern):
    """Print each case that is not right, and the counts. A folder of cases runs in a child, which may crash."""
    import openvino  # noqa: F401  # once, for all the children

    from mo.front.common.translators import catalog_of

    catalog_of("mo.front.pytorch.translators")
    import_module("mo.convert")
    counts = Counter()
    for group in sorted(path for path in folder.iterdir() if path.is_dir() and re.search(pattern, path.name)):
        stems = [path.with_suffix("") for path in sorted(group.glob("*.npz"))]
        while stems:
            verdicts = _in_child(stems)
            for stem, (verdict, detail) in zip(stems, verdicts, strict=False):
                counts[verdict] += 1
                if verdict != "right":
                    print(f"{verdict} {group.name}/{stem.name}: {' '.join(detail.split())[:300]}", flush=True)
            stems = stems[len(verdicts) :]
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in ("right", "refused", "wrong")))


def _in_child(stems):
    """The verdicts, up to that of a case that crashes."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=lambda: [theirs.send(judge(stem)) for stem in stems])
    child.start()
    theirs.close()
    verdicts = []
    try:
        while len(verdicts) < len(stems):
            verdicts.append(ours.recv())
    except EOFError:
        verdicts.append(("wrong", "the process crashed"))
    child.join()
    return verdicts


def judge(stem):
    """`right`, `refused` or `wrong`, and why. An IR that the runtime cannot run is wrong, as is an internal error."""
    import openvino

    import mo
    from mo.error import InternalError

    try:
        model = mo.convert_model(f"{stem}.pt2", compress_to_fp16=False).to_openvino()
        settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
        compiled, arrays = openvino.compile_model(model, "CPU", settings), np.load(f"{stem}.npz")
        for index in sorted({key.partition("/")[0] for key in arrays}):
            feed, wanted = ([arrays[key] for key in arrays if key.startswith(f"{index}/{side}")] for side in "xy")
            results = compiled.create_infer_request().infer(feed).to_tuple()
            for place, (got, want) in enumerate(zip(results, wanted, strict=True)):
                wide = arrays.get(f"{index}/wide{place}", want).astype(want.dtype) if want.dtype == "f2" else want
                if (fault := _difference(got, want)) and _difference(got, wide):
                    return "wrong", f"feed {index}: {fault}"
    except Exception as error:
        is_refusal = isinstance(error, mo.Error) and not isinstance(error, InternalError)
        return "refused" if is_refusal else "wrong", str(error).replace(f"{stem}.pt2", "")
    return "right", ""


def _difference(got, want):
    """Integers must be equal. Floats may differ by a share of the largest finite one, and agree in all others."""
    if (got.shape, got.dtype) != (want.shape, want.dtype):
        return f"{got.dtype}{list(got.shape)} instead of {want.dtype}{list(want.shape)}"
    is_same = got == want
    if want.dtype.kind == "f":
        share = max(TOLERANCE, 2 * np.finfo(want.dtype).eps)
        most = share * max(np.abs(want[np.isfinite(want)]).max(initial=0), 0.01)
        is_same = np.isclose(got, want, rtol=0, atol=most, equal_nan=True)
    return None if is_same.all() else f"{got[~is_same][:4]} instead of {want[~is_same][:4]}"

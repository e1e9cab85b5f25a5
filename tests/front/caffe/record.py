"""Records BVLC Caffe's answers for the nets of `cases.py`: record.py FILE.json.xz [TIMES]

It runs in Caffe's own Python; see docs/caffe.md. With TIMES it draws so many times more nets, for `sweep.py`.
Each net has its prototxt, the caffemodel that Caffe wrote, and two feeds with their answers. Where a second run on a
feed gives other answers, those follow.
"""

import json
import lzma
import os
import random
import sys
import tempfile
from pathlib import Path

os.environ["GLOG_minloglevel"] = "2"  # noqa: SIM112

import caffe
import numpy as np
from cases import GENERATORS, inputs


def randomize(net, numbers):
    for name, blobs in net.params.items():
        for blob in blobs:
            values = numbers.normal(0, 0.5, blob.data.shape).round(2)
            blob.data[...] = abs(values) + 0.1 if net.layer_dict[name].type == "BatchNorm" else values


def listed(arrays):
    return {name: [x.shape, [float(f"{v:.7g}") for v in x.ravel()]] for name, x in arrays.items()}


def record(generator, seed, folder):
    layers, *shapes = generator(random.Random(seed))
    numbers, structure, weights = np.random.RandomState(seed), folder / "net.prototxt", folder / "net.caffemodel"
    runs = []
    for sizes in shapes:
        structure.write_text(inputs(*sizes) + layers)
        net = caffe.Net(str(structure), caffe.TEST)
        if not runs:
            randomize(net, numbers)
            net.save(str(weights))
        net.copy_from(str(weights))
        feed = {f"x{at}": numbers.normal(0, 1, shape).round(2) for at, shape in enumerate(sizes)}
        for name, value in feed.items():
            net.blobs[name].data[...] = value
        runs.append([listed(feed), listed(net.forward())])
        for name, value in feed.items():
            net.blobs[name].data[...] = value
        again = listed(net.forward())
        if json.dumps(again) != json.dumps(runs[-1][-1]):
            runs[-1].append(again)
    return {"prototxt": inputs(*shapes[0]) + layers, "caffemodel": weights.read_bytes().hex(), "runs": runs}


def main(path, times="1"):
    with tempfile.TemporaryDirectory() as folder:
        counts = {generator: count * int(times) for generator, count in GENERATORS.items()}
        nets = {
            f"{generator.__name__}-{seed}": record(generator, seed, Path(folder))
            for generator, count in counts.items()
            for seed in range(count)
        }
    Path(path).write_bytes(lzma.compress(json.dumps(nets).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Writes the two files of a net for a test, without Caffe."""

import numpy as np

import mo
from mo.front.caffe.blobs import NetParameter
from mo.testing import assert_invariants
from tests.oracles import compile_ir


def caffemodel(**weights):
    """Each keyword is a layer, with the list of its blobs."""
    net = NetParameter()
    net.layer.add(name=b"only in training")
    for name, blobs in weights.items():
        stored = net.layer.add(name=name.encode())
        for blob in blobs:
            stored.blobs.add(shape={"dim": np.shape(blob)}, data=np.ravel(blob).tolist())
    return net.SerializeToString()


def save(folder, prototxt, **weights):
    (folder / "net.prototxt").write_text(prototxt)
    (folder / "net.caffemodel").write_bytes(caffemodel(**weights))
    return folder / "net.caffemodel"


def convert(prototxt, weights=None, **options):
    converted = mo.convert_model(caffemodel(**weights or {}), input_proto=prototxt.encode(), **options)
    assert_invariants(converted.graph)
    return converted


def run(converted, *feed):
    return compile_ir(converted)(list(map(np.float32, feed)))

"""Reads the two files of a Caffe net, from whichever was named."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np

from mo.error import Error, about
from mo.front.caffe import partners, prototxt
from mo.front.caffe.blobs import StoredLayers, read_caffemodel
from mo.front.caffe.dialect import CaffeDialect
from mo.front.caffe.net import CaffeNet, connect
from mo.front.caffe.recognition import is_hdf5, is_prototxt, solver_advice
from mo.front.common.origin import Origin
from mo.front.common.source import Source
from mo.front.common.text import as_text
from mo.front.file_diagnosis import identify, stand_in
from mo.graph.types import U8, Array

T = TypeVar("T")

_HDF5 = "it holds Caffe's weights as HDF5; load them in Caffe, and write a .caffemodel with net.save()"


def read_caffe(origin: Origin, input_proto: str | bytes | None = None) -> Source:
    given = Path(input_proto).expanduser() if isinstance(input_proto, str) else input_proto
    net, partner = _from_structure(origin, given) if names_structure(origin) else _from_weights(origin, given)
    if not given and isinstance(partner, Path) and origin.path and partner.stem != origin.path.stem:
        net.warnings.append(f"'{partner.name}' is taken to belong to '{origin.path.name}'")
    return net


def names_structure(origin: Origin) -> bool:
    return is_prototxt(origin.data) or (origin.path is not None and origin.path.suffix.lower() == partners.STRUCTURE)


def _from_weights(origin: Origin, given: Path | bytes | None) -> tuple[CaffeNet, Path | bytes]:
    stored, partner = _stored(origin.data), given or partners.structure_beside(origin.path)
    dialect = CaffeDialect("the caffemodel has none for a layer of this name")
    return _read_partner(origin, partner, lambda data: connect(_structure(data), stored, dialect)), partner


def _from_structure(origin: Origin, given: Path | bytes | None) -> tuple[CaffeNet, Path | None]:
    if given and not _is_itself(origin, given):
        raise Error("it is a prototxt itself; with --input_proto, give the .caffemodel as the model")
    net, path = _structure(origin.data), partners.weights_beside(origin.path)
    if path is None:
        return connect(net, {}, CaffeDialect(partners.no_weights(origin.path))), None
    stored = _read_partner(origin, path, _weights)
    return connect(net, stored, CaffeDialect(f"'{path.name}' has none for a layer of this name")), path


def _is_itself(origin: Origin, given: Path | bytes) -> bool:
    if isinstance(given, Path):
        return origin.path is not None and given.resolve() == origin.path.resolve()
    return given == origin.data.tobytes()


def _read_partner(origin: Origin, partner: Path | bytes, read: Callable[[Array], T]) -> T:
    with about(f"'{partner}'" if isinstance(partner, Path) else "its prototxt"):
        try:
            origin.partner = origin.files.map(partner) if isinstance(partner, Path) else np.frombuffer(partner, U8)
        except OSError as error:
            raise Error(error.strerror or str(error)) from error
        if cause := stand_in(origin.partner):
            raise Error(cause)
        return read(origin.partner)


def _structure(data: Array) -> prototxt.Message:
    if not is_prototxt(data) and b"\0" in data[:4096].tobytes():
        raise Error("it is not text, so it is no prototxt")
    net = prototxt.parse(as_text(data))
    if "layer" not in net and "layers" not in net:
        raise Error(solver_advice(data) or "it lists no layers")
    return net


def _stored(data: Array) -> StoredLayers:
    if is_hdf5(data):
        raise Error(_HDF5)
    return read_caffemodel(data)


def _weights(data: Array) -> StoredLayers:
    try:
        return _stored(data)
    except Error as error:
        raise Error(identify(data) or str(error)) from error

"""Keras files hold the settings of layers and no graph, so Keras itself loads them, in its safe mode."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path
from typing import Any

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import complaint
from mo.front.tf.framework import import_tensorflow
from mo.front.tf.recognition import HDF5_MAGIC

_EXPORT = ', or else call model.export("FOLDER") where Keras is installed, and convert that folder'
_FIRST_SAFE_WITH_HDF5 = (3, 11, 3)  # before it, safe mode ran the code in such a file all the same


def load_keras(origin: Origin) -> Any:
    is_hdf5 = origin.data[: len(HDF5_MAGIC)].tobytes() == HDF5_MAGIC
    keras = import_tensorflow("it is a Keras model, and loading it", _EXPORT, "keras")
    suffix = ".h5" if is_hdf5 else ".keras"
    if is_hdf5 and tuple(map(int, re.findall(r"\d+", keras.__version__)[:3])) < _FIRST_SAFE_WITH_HDF5:
        raise Error(f"Keras {keras.__version__} cannot load an .h5 file safely: run pip install --upgrade keras")
    if origin.path and (origin.path.suffix == suffix or origin.path.is_dir()):
        return _loaded(keras, origin.path)
    with tempfile.TemporaryDirectory() as folder:  # Keras goes by the suffix
        origin.data.tofile(path := Path(folder, f"model{suffix}"))
        return _loaded(keras, path)


def _loaded(keras: Any, path: Path) -> Any:
    try:  # an absolute path is never taken for an address
        return keras.saving.load_model(str(path.absolute()), compile=False, safe_mode=True)
    except Exception as error:
        raise Error(
            f"Keras cannot load it in safe mode: {complaint(error)}\nIf it has layers of your own or Python lambdas, "
            "or holds only weights, load it yourself and pass the model to mo.convert_model"
        ) from error

"""Runs a model, or any part of it, in Paddle Inference."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.front.paddle.dialect import PaddleDialect
from mo.front.paddle.excerpts import Excerpt, excerpt
from mo.front.paddle.reader import open_model


class PaddleRunner:
    title = "Paddle"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        if find_spec("paddle") is None:
            raise Error("--verify needs Paddle to run this model: run pip install paddlepaddle")
        self._program, self._weights = open_model(origin)
        source = PaddleDialect().source(self._program, {})
        steps = {next(filter(None, record.outputs), ""): record for record in source.records}
        self._rewired = {
            steps[name].payload.outputs[0]: dict(zip(steps[name].payload.inputs, inputs, strict=False))
            for name, inputs in rewired.items()
        }
        # Paddle gives only the last value of a variable, and knows nothing of the steps that have no op of its own.
        self.tensors = {name: name for name in self._program.inputs}
        for record in source.records:
            if record.payload.message is not None and record.op != "combine":
                self.tensors |= {name: name for name in record.outputs if name and "@" not in name}
        variables = {name: variable for variable, name in self._program.outputs}
        self.outputs = {output.tensor: variables[output.name] for output in source.outputs}
        self.tensors |= self.outputs
        self._session: tuple[object, Any] = (None, None)

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        computed = [name for name in wanted if name not in feed]
        key = ([(name, value.dtype, value.ndim) for name, value in feed.items()], computed)
        if not computed:
            return {name: feed[name] for name in wanted}
        if self._session[0] != key:
            fetched = [self.tensors.get(name, name) for name in computed]
            self._session = key, self._open(excerpt(self._program, feed, fetched, self._rewired))
        predictor = self._session[1]
        for name in predictor.get_input_names():
            predictor.get_input_handle(name).copy_from_cpu(np.array(feed[name], order="C"))
        predictor.run()
        answers = (predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names())
        found = feed | dict(zip(computed, answers, strict=True))
        return {name: found[name] for name in wanted}

    def _open(self, part: Excerpt) -> Any:
        """A predictor without Paddle's own optimizations. Files of single tensors join to make one of all."""
        with warnings.catch_warnings(), tempfile.TemporaryDirectory() as folder:
            warnings.simplefilter("ignore")
            from paddle import inference

            program, weights = Path(folder, f"model{part.suffix}"), Path(folder, "model.pdiparams")
            program.write_bytes(part.data)
            with weights.open("wb") as file:
                file.writelines(data.data for _, data, _ in self._weights)
            try:
                config = inference.Config(str(program), str(weights) if self._weights else "")
                config.disable_glog_info()
                config.disable_mkldnn()
                config.switch_ir_optim(False)
                return inference.create_predictor(config)
            except Exception as error:
                raise CannotLoadError(self.title, error) from error

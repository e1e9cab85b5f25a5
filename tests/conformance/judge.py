"""Converts trials and runs them in the OpenVINO runtime, in a process that may crash."""

import faulthandler
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

import numpy as np
import onnx

import mo
from mo.error import Error, InternalError
from tests.oracles import compile_ir, ov

_SECONDS_PER_TRIAL, _MAX_WORKERS = 120, 8
_TOLERANCES = {"bfloat16": (2**-6, 2**-8), "float16": (2**-9, 2**-11)}


def judge_all(trials):
    """The verdict and the reason, by name and form."""
    count = min(os.cpu_count(), _MAX_WORKERS)
    with ThreadPoolExecutor(count) as threads:
        shares = threads.map(lambda first: list(verdicts(trials[first::count])), range(count))
    return {(trial.name, trial.form): (verdict, reason) for share in shares for trial, verdict, reason in share}


def verdicts(trials):
    """Yields each trial with its verdict and the reason.

    The verdicts are pass, refused, failed, unrunnable, crash, wrong, and beyond: wrong on values beyond 32 bits.
    """
    worker = None
    for trial in trials:
        worker = worker or ProcessPoolExecutor(1, get_context("spawn"))
        try:
            yield trial, *worker.submit(_judge, trial).result()
        except BrokenProcessPool:
            worker = None
            yield trial, "crash", ""
    if worker:
        worker.shutdown()


def _judge(trial):
    faulthandler.dump_traceback_later(_SECONDS_PER_TRIAL, exit=True)
    verdict = "failed"
    try:
        converted = mo.convert_model(trial.model, compress_to_fp16=False)
        verdict = "unrunnable"
        request = compile_ir(converted).create_infer_request()
        for name, value in trial.feed.items():
            request.set_tensor(name, _tensor(value, request.get_tensor(name).element_type))
        request.start_async()
        request.wait()
        verdict = "beyond" if any(map(_exceeds_32_bits, (*trial.inputs, *trial.answers))) else "wrong"
        for position, answer in enumerate(trial.answers):
            _compare(request.get_output_tensor(position), answer, trial.tolerance)
    except Exception as error:
        is_refusal = isinstance(error, Error) and not isinstance(error, InternalError)
        return "refused" if is_refusal else verdict, " ".join(str(error).split())
    finally:
        faulthandler.cancel_dump_traceback_later()
    return "pass", ""


def _exceeds_32_bits(value):
    if value.dtype == np.float64:
        return (np.abs(value) > np.finfo(np.float32).max).any()
    return value.dtype.kind in "iu" and any(not -(2**31) <= number < 2**31 for number in value.ravel().tolist())


def _is_narrow(value):
    """The runtime holds the types that numpy lacks as packed bytes, as ONNX does."""
    return value.dtype.type.__module__ == "ml_dtypes"


def _tensor(value, element_type):
    if not _is_narrow(value):
        return ov.Tensor(value.astype(str) if value.dtype == object else value.copy())
    tensor = ov.Tensor(element_type, value.shape)
    tensor.data.reshape(-1).view(np.uint8)[:] = list(onnx.numpy_helper.from_array(value).raw_data)
    return tensor


def _compare(tensor, want, tolerance):
    assert tuple(tensor.shape) == want.shape, f"the shape is {tensor.shape}, not {want.shape}"
    if want.dtype.kind in "OU":
        assert tensor.str_data.tolist() == want.astype(str).tolist(), "the strings differ"
        return
    got = tensor.data
    if _is_narrow(want):
        packed = onnx.numpy_helper.from_array(want)
        packed.raw_data = got.tobytes()
        got = onnx.numpy_helper.to_array(packed)
    assert got.dtype == want.dtype, f"the type is {got.dtype}, not {want.dtype}"
    if want.dtype.kind in "biu":
        np.testing.assert_array_equal(got, want)
    else:
        relative, absolute = _TOLERANCES.get(want.dtype.name, (tolerance, 1e-5))
        np.testing.assert_allclose(got.astype(float), want.astype(float), relative, absolute)

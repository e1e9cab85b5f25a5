"""The comparison of a matrix with another's transpose, which goes band by band."""

import numpy as np
import pytest

from mo.back import chunks, duplicates
from mo.graph.source_files import SourceFiles


@pytest.mark.parametrize("dtype", [np.uint8, np.float16, np.float32])
def test_every_element_of_a_transpose_counts(monkeypatch, dtype):
    monkeypatch.setattr(duplicates, "_BAND_BYTES", 1 << 14)
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 1 << 13)
    matrix = np.random.default_rng(0).integers(0, 100, (701, 53)).astype(dtype)
    other = matrix.T.copy()
    assert duplicates.equal(matrix, other.T)
    for row in range(len(matrix)):
        other[row % 53, row] += 1
        assert not duplicates.equal(matrix, other.T)
        other[row % 53, row] -= 1


def test_a_transpose_is_found_in_a_mapped_file(tmp_path):
    matrix = np.random.default_rng(0).random((17001, 130), np.float32)
    (path := tmp_path / "weights").write_bytes(b"odd" + matrix.T.tobytes())
    mapped = SourceFiles().map(path)[3:].view(np.float32).reshape(130, -1)
    assert duplicates.equal(matrix, mapped.T)
    matrix[-1, -1] += 1
    assert not duplicates.equal(matrix, mapped.T)

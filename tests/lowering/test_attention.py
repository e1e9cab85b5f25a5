import numpy as np
import pytest

from mo.error import ShapeError
from mo.lowering.attention import attend, query_positions, window
from mo.lowering.rotary import rotary_embedding
from tests.lowering.formulas import check_formula, graph_for
from tests.oracles import noise

QUERY, KEY, VALUE = noise(2, 4, 3, 8), noise(2, 2, 5, 8), noise(2, 2, 5, 6)
SCORES = QUERY @ KEY.repeat(2, 1).swapaxes(2, 3)


def weighted(logits, sink=-np.inf):
    powers = np.exp(logits)
    return powers / np.maximum(powers.sum(-1, keepdims=True) + np.exp(sink), 1e-30) @ VALUE.repeat(2, 1)


def test_heads_share_keys():
    check_formula(lambda b, *qkv: attend(b, *qkv).output, QUERY, KEY, VALUE, want=weighted(SCORES / 8**0.5))


def test_heads_that_cannot_share_keys_are_refused():
    with pytest.raises(ShapeError, match="3 query heads cannot share 2"):
        graph_for(lambda b, *qkv: attend(b, *qkv).output, QUERY[:, :3], KEY, VALUE, is_open=False)


def test_a_cap_a_bias_and_sinks():
    def formula(b, query, key, value, bias, sink):
        return attend(b, query, key, value, bias, scale=0.5, softcap=2, sink=sink).output

    want = weighted(2 * np.tanh(SCORES / 4) + noise(3, 5), noise(4)[:, None, None])
    check_formula(formula, QUERY, KEY, VALUE, noise(3, 5), noise(4), want=want)


@pytest.mark.parametrize(
    ("offset", "before", "after", "rows"),
    [(0, -1, 0, "10000 11000 11100"), (2, 1, 0, "01100 00110 00011"), (-2, 0, 1, "00000 10000 11000")],
)
def test_windows(offset, before, after, rows):
    def formula(b, query, key, value):
        visible = window(b, query_positions(b, query, offset), key, before, after)
        return attend(b, query, key, value, None, visible, scale=1, zeroes_blind_queries=True).output

    is_seen = [[flag == "1" for flag in row] for row in rows.split()]
    check_formula(formula, QUERY, KEY, VALUE, want=weighted(np.where(is_seen, SCORES, -np.inf)))


@pytest.mark.parametrize(("interleaved", "width"), [(False, 0), (True, 0), (False, 4), (True, 4)])
def test_rotary_embedding(interleaved, width):
    span, ids = width or 8, np.int64([[0, 1, 2], [7, 3, 9]])
    angles, want = noise(10, span // 2), QUERY.copy()
    halves = (np.s_[..., 0:span:2], np.s_[..., 1:span:2])
    real, imaginary = halves if interleaved else (np.s_[..., : span // 2], np.s_[..., span // 2 : span])
    turned = (QUERY[real] + 1j * QUERY[imaginary]) * np.exp(1j * angles[ids][:, None])
    want[real], want[imaginary] = turned.real, turned.imag

    def formula(b, *operands):
        return rotary_embedding(b, *operands, interleaved=interleaved, width=width)

    check_formula(formula, QUERY, np.cos(angles), np.sin(angles), ids, want=want)

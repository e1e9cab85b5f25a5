import numpy as np
import pytest

from mo.lowering.list_splitting import concat_list, split_to_list
from mo.lowering.ragged_lists import erased, inserted, item_at, length_of
from mo.lowering.tensor_lists import TensorList
from tests.lowering.formulas import check_formula
from tests.oracles import noise

X = noise(2, 5, 3)


@pytest.mark.parametrize(
    ("split", "keep_dims", "parts"),
    [
        (1, False, list(X.swapaxes(0, 1))),
        (1, True, np.split(X, 5, 1)),
        (2, True, np.split(X, [2, 4], 1)),
        ([1, 4], True, np.split(X, [1], 1)),
    ],
)
def test_a_split_tensor(split, keep_dims, parts):
    def items(b, x):
        return split_to_list(b, x, 1, b.const(split), keep_dims)

    check_formula(lambda b, x: length_of(b, items(b, x)), X, want=len(parts))
    check_formula(lambda b, x, at: item_at(b, items(b, x), at), X, -1, want=parts[-1])
    check_formula(lambda b, x: concat_list(b, items(b, x), 1), X, want=np.concatenate(parts, 1))
    if split == 1:
        check_formula(lambda b, x: concat_list(b, items(b, x), -1, new_axis=True), X, want=np.stack(parts, -1))


def test_a_ragged_list_changes_at_computed_positions():
    def formula(b, x, y, z, at):
        return concat_list(b, erased(b, inserted(b, (x, y, y), z, at), b.Add(at, 1)), 0)

    check_formula(formula, [1, 2], [3], [4, 5, 6], 1, want=[1, 2, 4, 5, 6, 3])


@pytest.mark.parametrize(
    ("change", "want"),
    [
        (lambda b, items, x: items.written(b, b.const(1), x).read(b), [[0, 0], [1, 2]]),
        (lambda b, items, x: items.written(b, None, x).concatenated(b)[0], [0, 0, 0, 0, 1, 2]),
        (lambda b, items, x: items.written(b, b.const(3), x, grows=True).popped(b)[1], [1, 2]),
        (lambda b, items, x: items.written(b, b.const(0), x).with_count(b, b.const([1])).read(b), [[1, 2]]),
        (lambda b, items, x: items.scattered(b, b.const([2]), b.Unsqueeze(x, [0])).read(b), [[0, 0], [0, 0], [1, 2]]),
    ],
)
def test_a_list_of_one_shape(change, want):
    def formula(b, x):
        return change(b, TensorList(x.dtype, b.const(-1), b.const(2)), b.Reshape(x, [2]))

    check_formula(formula, np.float32([1, 2]), want=want)

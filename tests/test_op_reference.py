from mo.ops.catalog import built_in_ops
from tests.op_reference import PAGE, STUBS, page, stubs


def test_the_reference_and_the_stubs_are_current():
    assert (PAGE.read_text(), STUBS.read_text()) == (page(), stubs()), "run: python -m tests.op_reference"


def test_every_op_is_described():
    assert not [name for name, op in built_in_ops().items() if not op.__doc__]

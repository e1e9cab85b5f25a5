from tests.op_table import PAGE, page


def test_the_table_of_ops_is_current():
    assert PAGE.read_text() == page(), "run: python -m tests.op_table"

import re

import pytest

from tests.conformance import expectations
from tests.conformance.cases import FORMS, node_tests, trial
from tests.conformance.judge import judge_all


@pytest.fixture(scope="module")
def cases():
    return node_tests()


@pytest.mark.conformance
@pytest.mark.parametrize("form", FORMS)
def test_each_node_test_passes_or_is_listed(cases, form):
    expected, found = expectations.read(), judge_all([trial(case, form) for case in cases])
    assert len(found) > 2000
    assert {key: outcome for key, outcome in found.items() if outcome[0] not in ("pass", expected.get(key))} == {}


def test_the_list_holds_only_refusals_and_explained_answers():
    """One test needs true f64. In the other, the stored answer is disputed."""
    explained = re.compile("log1p_near_negative_one_float64|averagepool_3d.*is_True")
    others = {key: verdict for key, verdict in expectations.read().items() if verdict not in ("refused", "beyond")}
    assert {key: verdict for key, verdict in others.items() if verdict != "wrong" or not explained.search(key[0])} == {}

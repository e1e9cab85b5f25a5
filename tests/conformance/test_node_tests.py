from collections import Counter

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


@pytest.mark.parametrize("form", FORMS)
def test_the_list_holds_refusals_and_few_runtime_limits(form):
    counts = Counter(verdict for (_, other), verdict in expectations.read().items() if other == form)
    assert counts.keys() <= {"refused", "wrong"}
    assert counts["wrong"] <= 10

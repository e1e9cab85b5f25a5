from collections import Counter

import pytest

from tests.conformance.cases import node_tests, trial
from tests.conformance.judge import judge_all
from tests.versions import needs


@pytest.mark.conformance
@needs("openvino<2025", "later releases are held to the list of expected results")
def test_the_node_tests_on_the_oldest_runtime():
    """It cannot load some IRs, for the types and ops that came later. Hardly any that it loads may be wrong."""
    found = judge_all([trial(case, "declared") for case in node_tests()])
    print(
        *(
            f"{name}: {verdict}: {why[-150:]}"
            for (name, _), (verdict, why) in found.items()
            if verdict not in ("pass", "refused")
        ),
        sep="\n",
    )
    counts = Counter(verdict for verdict, _ in found.values())
    assert counts["pass"] >= 1880, counts
    assert counts["wrong"] <= 5, counts
    assert not counts["failed"] and not counts["crash"], counts

"""Places users' passes among the built-in ones: each as early in its phase as `run_after` and `run_before` allow."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise, zip_longest
from typing import Any

import networkx as nx

from mo.error import Error
from mo.extending.contents import UserPass
from mo.legacy import anchors
from mo.legacy.replacement import share_constants
from mo.middle.passes import Pass, names_in
from mo.wording import suggestion

_USERS, _BUILT_IN = "users", "built-in"
# The built-in back passes prepare the graph for the writer, so they also follow the last anchor.
_LAYOUTS: dict[str, list[Any]] = {
    "front": [anchors.FrontStart, _USERS, _BUILT_IN, anchors.FrontFinish],
    "middle": [anchors.PreMiddleStart, anchors.MiddleStart, _USERS, _BUILT_IN, anchors.MiddleFinish,
               anchors.PostMiddleStart],
    "back": [anchors.BackStart, _USERS, anchors.BackFinish, _BUILT_IN],
}  # fmt: skip


def arrange(pipeline: Mapping[str, Sequence[Pass]], users: Sequence[UserPass]) -> dict[str, list[Pass]]:
    fixed: list[tuple[str, Any]] = []
    for phase, layout in _LAYOUTS.items():
        for slot in (None, *layout, None):  # None marks where a phase begins or ends
            fixed += [(phase, step) for step in (pipeline[phase] if slot is _BUILT_IN else [slot])]
    entries = [step for _, step in fixed] + [user.declared for user in users]
    order: Any = nx.DiGraph(pairwise(range(len(fixed))))
    ranks = {place: (place, 0) for place in range(len(fixed))}
    steps = {place: entry for place, entry in enumerate(fixed) if hasattr(entry[1], "place")}
    for place, user in enumerate(users, len(fixed)):
        wish = user.step.place
        after = [max(found) for name in wish.after if (found := _places(name, entries, user))]
        before = [min(found) for name in wish.before if (found := _places(name, entries, user))]
        named = [fixed[other][0] for other in (*sorted(after, reverse=True), *sorted(before)) if other < len(fixed)]
        phase = wish.phase or user.phase or next(iter(named), "middle")
        span = [other for other, entry in enumerate(fixed) if entry[0] == phase]
        order.add_edges_from([(other, place) for other in (span[0], *after)])
        order.add_edges_from([(place, other) for other in (span[-1], *before)])
        ranks[place] = (fixed.index((phase, _USERS)), place)
        if user.enabled:
            steps[place] = (phase, user.step)
    try:
        for place in reversed(list(nx.topological_sort(order))):
            if place >= len(fixed):  # what must precede an earlier pass takes that one's turn
                ranks[place] = min(ranks[other] for other in (place, *order.successors(place)))
        places = list(nx.lexicographical_topological_sort(order, ranks.__getitem__))
    except nx.NetworkXUnfeasible:
        names = [users[place - len(fixed)].step.name for place, _ in nx.find_cycle(order) if place >= len(fixed)]
        raise Error(f"no order of the passes meets the phase, run_after and run_before of {', '.join(names)}") from None
    ordered = [steps[place] for place in places if place in steps]
    classes = {user.step for user in users if isinstance(user.declared, type)}
    arranged: dict[str, list[Pass]] = {phase: [] for phase in pipeline}
    for (phase, step), following in zip_longest(ordered, [step for _, step in ordered[1:]]):
        arranged[phase] += [step, share_constants] if step in classes and following not in classes else [step]
    return arranged


def _places(wanted: Any, entries: list[Any], user: UserPass) -> list[int]:
    """Where a pass, a rule or a class runs. One that is not part of this conversion is nowhere."""
    if not isinstance(wanted, str):
        return [place for place, entry in enumerate(entries) if wanted in (entry, *getattr(entry, "rules", ()))]
    names = [[entry.__name__] if isinstance(entry, type) else names_in([entry]) if hasattr(entry, "place") else []
             for entry in entries]  # fmt: skip
    if found := [place for place, own in enumerate(names) if wanted in own]:
        return found
    hint = suggestion(wanted, [name for own in names for name in own])
    raise Error(f"the pass {user.step.name} is to run beside '{wanted}', and there is no such pass{hint}")

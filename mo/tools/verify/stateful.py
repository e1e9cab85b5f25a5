"""Compares a stateful IR with its original, step by step."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from mo.error import Error
from mo.front.common.runner import CannotLoadError, Tensors, complaint
from mo.front.ir.runner import stateful_request
from mo.graph.types import Array
from mo.tools.verify.generation import Turn, generated_turns, given_turns
from mo.tools.verify.original import Original
from mo.tools.verify.replay import made_up_sequences, replayed
from mo.tools.verify.results import Gap, Run, measure
from mo.tools.verify.trials import Trial, read_feed
from mo.tools.verify.verifier import Check, Verifier, announce_run


class StatefulVerifier(Verifier):
    """Given inputs are successive steps. Inner tensors are not compared, since reading one would undo the fusion."""

    def prepare(self, inputs: Any) -> None:
        graph, original, self.compared = self.graph, self.original, []
        fed_back = {pair.output for pair in graph.meta.states.pairs} if graph.meta.states else set()
        asked = len(self.converted.options.output) if self.converted.options.stateful else 0
        # Beside --output, the model's other outputs were kept only in case they were state.
        unasked = list(original.outputs)[asked : len(self.converted.source.outputs)] if asked else []
        kept = (name for name, own in original.outputs.items() if fed_back.isdisjoint((name, own)))
        self.outputs = [name for name in kept if name not in unasked]
        if not self.outputs:
            raise Error("every output of the original has become state, so there is nothing to compare")
        steps = inputs if isinstance(inputs, list | tuple) else [inputs]
        feeds = None if inputs is None else [read_feed(step, graph) for step in steps]
        try:
            self.sequences = self._sequences(feeds)
        except CannotLoadError:
            raise
        except Exception as error:
            raise Error(f"{original.title} cannot run the original step by step: {complaint(error)}") from error

    def _sequences(self, feeds: list[Tensors] | None) -> list[list[Turn]]:
        graph, original, outputs = self.graph, self.original, self.outputs
        if graph.meta.states:
            return (
                [given_turns(feeds, graph, original, outputs)] if feeds else generated_turns(graph, original, outputs)
            )
        if feeds:
            return [replayed(feeds, original, outputs)]
        return made_up_sequences(graph, partial(Original, self.origin, self.converted), outputs)

    def shareable(self) -> list[str]:
        return []

    def compare(self, check: Check, inner: Sequence[str] = (), trials: Sequence[Trial] = ()) -> list[Run]:
        announce_run(check)
        runs, request = [], None
        for turns in self.sequences:
            shapes, gaps = {name: value.shape for name, value in turns[0].feed.items()}, []
            try:
                request = request or stateful_request(check.load(), check.is_exact)
                request.reset_state()
                for turn in turns:
                    got = _by_name(request.infer(turn.feed), self.outputs)
                    gaps += [_gap(turn, name, got.get(name)) for name in self.outputs]
            except Exception as error:
                runs.append(Run(shapes, gaps, complaint(error)))
            else:
                runs.append(Run(shapes, gaps))
        return runs

    def locate(self, check: Check, runs: list[Run]) -> None:
        return None

    def notes(self) -> list[str]:
        return []


def _by_name(answers: Any, names: Sequence[str]) -> Tensors:
    """An output without any of these names stands for the one at its position."""
    named = {name: value for port, value in answers.items() for name in port.get_names()}
    placed = zip(names, answers.items(), strict=False)
    return {name: value for name, (port, value) in placed if port.get_names().isdisjoint(names)} | named


def _gap(turn: Turn, name: str, got: Array | None) -> Gap:
    want, is_token = turn.answers[name], turn.is_token
    if is_token is not None and got is not None and got.shape == want.shape:
        if want.shape[:2] == is_token.shape:
            got, want = got[is_token], want[is_token]
        elif want.ndim == 4 and want.shape[::2] == is_token.shape:  # attention weights, with the heads between
            got, want = (value.swapaxes(1, 2)[is_token] for value in (got, want))
    return measure(f"{name} for {turn.title}", got, want)

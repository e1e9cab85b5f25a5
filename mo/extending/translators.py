"""The users' translators for one model."""

from __future__ import annotations

from collections.abc import Callable, Container
from functools import wraps
from typing import Any

from mo.extending.contents import Contents
from mo.front.common.source import Dialect
from mo.front.common.translation import Translation
from mo.front.common.translators import Table, Translator
from mo.graph.port import Tensor
from mo.legacy.extraction import Extraction, inferred
from mo.middle.input_sizes import showing_numbers


class UserTranslators(Table):
    """Those that serve this model's front end. One that names it goes before one that serves all."""

    def __init__(self, contents: Contents, dialect: Dialect, disabled: Container[str]) -> None:
        super().__init__(
            entry._replace(function=_seeing_numbers(entry.function))
            for framework in (None, dialect.front_end.name)
            for entry in contents.translators
            if entry.framework == framework
        )
        replacers = [replacer for replacer in contents.replacers if type(replacer).__name__ not in disabled]
        self._extraction = None if dialect.front_end.is_literal else Extraction(contents.extractors, replacers, dialect)

    def find(self, domain: str, op: str, opset: int) -> Translator | None:
        found = super().find(domain, op, opset)
        return found if found or self._extraction is None else self._extraction.find(domain, op, opset)


def _seeing_numbers(function: Callable[..., list[Tensor]]) -> Callable[..., list[Tensor]]:
    """A user's translator, whose inputs show the sizes that the file fixes as numbers."""

    @wraps(function)
    def call(b: Translation, /, *inputs: Any, **attributes: Any) -> list[Tensor]:
        with showing_numbers((x for x in inputs if isinstance(x, Tensor)), b.graph.meta.fixed_sizes):
            outputs = function(b, *inputs, **attributes)
        return inferred(outputs)

    return call

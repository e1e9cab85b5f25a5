"""The extensions of one conversion. Without any, nothing else in this package is imported."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mo.error import Error, located
from mo.front.common.source import Dialect
from mo.front.common.translators import Table
from mo.middle.passes import Pass, names_in
from mo.ops.catalog import USER_OPS
from mo.options import Options
from mo.plugins import entry_points, listed_in_environment
from mo.wording import suggestion

if TYPE_CHECKING:
    from mo.extending.contents import Contents

ENTRY_POINT_GROUP = "mo.extensions"


class Extensions:
    """`pipeline` holds each phase's passes, the users' included. `disabled` names the passes and rules to leave out."""

    def __init__(self, built_in: Mapping[str, Sequence[Pass]], options: Options, dialect: Dialect | None) -> None:
        self.pipeline, self.translators = built_in, Table()
        self.built_in = {step for steps in built_in.values() for step in steps}
        self.disabled = [*options.disable_passes, *listed_in_environment("MO_DISABLED_TRANSFORMS")]
        self._framework = dialect.front_end.name if dialect else None
        self._files: set[str] = set()
        self._contents: list[Contents] = []
        if (installed := entry_points(ENTRY_POINT_GROUP)) or options.extensions:
            import_module("networkx").algorithms  # noqa: B018  # the command has postponed it, and users may need it
            self._add([*_loaded(installed), *options.extensions], dialect)
        known = names_in(step for steps in self.pipeline.values() for step in steps)
        known += [user.step.name for contents in self._contents for user in contents.passes]
        for name in options.disable_passes:
            if name not in known:
                raise Error(f"there is no pass or rule named '{name}'{suggestion(name, known)}")

    def _add(self, given: list[Any], dialect: Dialect | None) -> None:
        from mo.extending.order import arrange
        from mo.extending.translators import UserTranslators
        from mo.legacy.extraction import refuse_placeholders

        contents = self._gather(given)
        if contents.extractors or contents.replacers:
            contents.add(refuse_placeholders)
        self.pipeline = arrange(self.pipeline, contents.passes)
        if dialect:
            with self.in_force():
                self.translators = UserTranslators(contents, dialect, self.disabled)

    def _gather(self, given: Iterable[Any]) -> Contents:
        from mo.extending.contents import Contents

        contents = Contents(self._framework, self._files)
        self._contents.append(contents)
        for extension in given:
            with self.in_force():
                contents.add(extension)
        return contents

    def passes_in(self, given: Iterable[Any]) -> list[Pass]:
        """The passes of further extensions, in the order given."""
        return [user.step for user in self._gather(given).passes if user.enabled]

    @contextmanager
    def in_force(self, step: Pass | None = None) -> Iterator[None]:
        """Let the users' ops be found by name in this thread, and trace a failure to their code."""
        token = USER_OPS.set({name: op for contents in self._contents for name, op in contents.ops.items()})
        try:
            yield
        except Exception as error:
            if self._files:
                from mo.extending.blame import blamed

                users = (user for contents in self._contents for user in contents.passes)
                suspect = next((user.declared for user in users if user.step is step), None)
                if restated := blamed(error, self._files, suspect):
                    raise restated from error
            raise
        finally:
            USER_OPS.reset(token)


def _loaded(installed: list[Any]) -> Iterator[Any]:
    for entry in installed:
        try:
            yield entry.load()
        except Exception as error:
            cause = error if isinstance(error, Error) else Error(f"{type(error).__name__}: {error}")
            raise located(cause, f"cannot load the installed extension '{entry.name}' ({entry.value})") from error

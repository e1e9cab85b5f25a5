"""Reads a command line as people type it."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from mo.error import Error
from mo.front_ends import front_ends, own_options
from mo.options.legacy import REFUSED, is_off
from mo.options.simple import boolean, is_blank, unquoted
from mo.wording import suggestion


class Parser(argparse.ArgumentParser):
    """Reports a misuse in one line. A flag that is not given is absent from the result, and none is overridden."""

    def __init__(self, prog: str, **settings: Any) -> None:
        super().__init__(
            prog, formatter_class=argparse.RawDescriptionHelpFormatter, argument_default=argparse.SUPPRESS, **settings
        )
        self.register("action", None, _Single)
        self.awaits_own_flags = False

    def format_help(self) -> str:
        self._add_own_flags()
        return super().format_help()

    def _add_own_flags(self) -> None:
        """Add the flags that only one front end takes. That loads every front end's record, so it is put off."""
        if self.awaits_own_flags:
            self.awaits_own_flags = False
            flag = flag_group(
                self,
                "the formats, and the flags of one alone",
                "; ".join(f"{one.name}: {one.title}" for one in front_ends()),
            )
            for option, _ in own_options().values():
                if not option.is_object:
                    flag(f"--{option.name} {option.short}", option.value, option.help)

    def error(self, message: str) -> NoReturn:
        print(f"[ ERROR ] {message}\n[ ERROR ] see `{self.prog} --help`", file=sys.stderr)
        raise SystemExit(2)

    def parse(self, arguments: Sequence[str]) -> dict[str, Any]:
        typed_flags = (word.partition("=")[0] for word in arguments if word.startswith("-"))
        if not all(flag in self._option_string_actions for flag in typed_flags):
            self._add_own_flags()
        flags, unknown = self.parse_known_args(self._rejoined(self._without_blanks(arguments)))
        if unknown:
            typed = next((word.partition("=")[0] for word in unknown if word.startswith("-")), None)
            names = (name for name in self._option_string_actions if name.startswith("--") and name[2:] not in REFUSED)
            hint = f"there is no flag {typed}{suggestion(typed, names, likeness=0.8)}" if typed else None
            self.error(hint or f"unexpected argument '{unknown[0]}': put a value that has blanks in quotes")
        return vars(flags)

    def _without_blanks(self, arguments: Sequence[str]) -> list[str]:
        """Scripts pass variables that they have left empty, as in `--input=$X`, `--input "$X"` or just `"$X"`."""
        kept: list[str] = []
        for before, word in zip(["", *arguments], arguments, strict=False):
            flag, equals, value = word.partition("=")
            if is_blank(word):
                if (action := self._action_of(before)) and not _may_stand_alone(action):
                    kept.pop()
            elif not (equals and is_blank(value) and self._action_of(flag)):
                kept.append(word)
        return kept

    def _rejoined(self, arguments: Sequence[str]) -> list[str]:
        """Undo the shell's splitting of a list that was typed with blanks and no quotes, such as `[1, 3, 8, 8]`."""
        joined: list[str] = []
        for argument in arguments:
            if joined and not re.match(r"--?[a-z]", argument) and self._ends_in_an_open_list(joined):
                joined[-1] += f" {argument}"
            else:
                joined.append(argument)
        return joined

    def _ends_in_an_open_list(self, words: Sequence[str]) -> bool:
        action = self._action_of(words[-1].partition("=")[0]) or self._action_of("".join(words[-2:-1]))
        is_free_text = action is not None and action.dest == "rt_info"
        return not is_free_text and bool(re.search(r"[\[(][-+\d?.,\s]*$|,$", words[-1]))

    def _action_of(self, typed: str) -> argparse.Action | None:
        """The flag that is spelled so, or the only one that begins so."""
        actions = self._option_string_actions
        longer = {action for name, action in actions.items() if typed.startswith("--") and name.startswith(typed)}
        return actions.get(typed) or (longer.pop() if len(longer) == 1 else None)


def _may_stand_alone(action: argparse.Action) -> bool:
    return isinstance(action, _Switch) or action.const is not None


class _Single(argparse.Action):
    """A flag with one value. It may be repeated only with the same."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        if self.dest in flags and (earlier := getattr(flags, self.dest)) != value:
            name = f"--{self.dest}" if self.option_strings else f"the {self.dest}"
            parser.error(f"{name} is given twice, as '{earlier}' and as '{value}'")
        setattr(flags, self.dest, value)


class _Items(argparse.Action):
    """A flag with items between commas. Repeating it adds items."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        if self.dest in flags:
            value = ",".join(self.as_items(unquoted(text)) for text in (getattr(flags, self.dest), value))
        setattr(flags, self.dest, value)

    def as_items(self, text: str) -> str:
        return text


class _Lists(_Items):
    """Its items are lists of numbers. One alone needs no brackets, but two must not run together."""

    def as_items(self, text: str) -> str:
        return text if not text or re.search(r"[\[(]", text) else f"[{text}]"


class _Switch(_Single):
    """`--flag` or `--flag True|False`. A file that follows it is the model."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        try:
            is_on = value is None or boolean(value)
        except Error as error:
            if "model" in flags or not Path(value).exists():
                parser.error(f"{spelling}: {error}")
            is_on, flags.model = True, value
        super().__call__(parser, flags, is_on, spelling)


class SwitchOrPairs(_Switch):
    """A switch that may take items of the form NAME=NAME instead."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        earlier = getattr(flags, self.dest, "")
        if "=" in (value or "") and isinstance(earlier, str) and not Path(value).exists():
            setattr(flags, self.dest, f"{earlier},{unquoted(value)}".lstrip(","))
        else:
            super().__call__(parser, flags, value, spelling)


class Refused(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        if not is_off(value):
            parser.error(f"--{self.dest} is not supported: {REFUSED[self.dest]}")


# The flags that add up, by what they take.
_REPEATABLE = {
    **dict.fromkeys(("ITEMS", "PLACES", "PATHS", "NAMES", "LAYOUTS", "MODES", "FORMATS", "NAME=SIZE,..."), _Items),
    **dict.fromkeys(("SHAPES", "LISTS"), _Lists),
}


def flag_group(parser: Parser, title: str, description: str | None = None) -> Callable[..., None]:
    """A function that adds a flag under this title. A flag with no `value` is a switch."""
    group = parser.add_argument_group(title, description)

    def add(names: str, value: str | None, help: str, **settings: Any) -> None:
        kind: dict[str, Any] = {"metavar": value} if value else {"action": _Switch, "nargs": "?", "metavar": "BOOL"}
        if value in _REPEATABLE:
            kind["action"] = _REPEATABLE[value]
        group.add_argument(*names.split(), help=help, **kind | settings)

    return add

"""Opens a model, whatever its format. The content tells which; options and the suffix only break a tie."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from mo.error import Error, located
from mo.front.common.origin import Origin
from mo.front.common.source import DamagedError, Source
from mo.front.file_diagnosis import identify, stand_in
from mo.front_ends import FrontEnd, front_end_named, front_ends, own_options
from mo.options import Options


def read_source(model: Any, options: Options) -> Source:
    """Read an `Origin`, or whatever makes one: a path, bytes, a binary file, or a framework's object."""
    origin = model if isinstance(model, Origin) else Origin(model)
    try:
        origin.files.check()
        return _read(origin, options)
    except Exception as error:
        raise located(error, f"cannot read '{origin.path}'" if origin.path else "cannot read the model") from error


def recognize(origin: Origin) -> FrontEnd | None:
    return next((front_end for front_end in front_ends() if front_end.recognizes(origin)), None)


def _read(origin: Origin, options: Options) -> Source:
    recognized = recognize(origin)
    if not recognized and (origin.problem or not origin.data.size):
        raise Error(_advice(origin) or origin.problem or "it is empty (0 bytes)")
    front_end = _asked_for(options, recognized) or recognized or _by_suffix(origin)
    if front_end.capture and origin.object is not None and not origin.data.size:
        origin.data = front_end.capture(origin.object, options)
    try:
        source = front_end.read(origin, **options.own)
    except Error as error:
        cause = stand_in(origin.data) if origin.data.size else None
        if not recognized or isinstance(error, DamagedError):
            cause = cause or _advice(origin) or identify(origin.data)
        if cause:
            raise Error(cause) from error
        raise
    source.origin = origin
    return source


def _asked_for(options: Options, recognized: FrontEnd | None) -> FrontEnd | None:
    """The front end that the options name, or whose own options they give."""
    taken = {option.name for option in recognized.options} if recognized else set()  # another may take them too
    asked = {f"--{name}": own_options()[name][1] for name in options.own if name not in taken}
    if options.framework:
        asked[f"--framework {options.framework}"] = front_end_named(options.framework)
    for flag, front_end in asked.items():
        if recognized and front_end is not recognized:
            raise Error(f"its content is that of --framework {recognized.name}, so {flag} does not fit it")
    if len({front_end.name for front_end in asked.values()}) > 1:
        raise Error(f"{' and '.join(asked)} cannot be used together")
    return next(iter(asked.values()), None)


def _by_suffix(origin: Origin) -> FrontEnd:
    suffix = origin.path.suffix.lower() if origin.path else ""
    return next((front_end for front_end in front_ends() if suffix in front_end.suffixes), next(front_ends()))


def _advice(origin: Origin) -> str | None:
    for front_end in front_ends():
        with suppress(OSError):
            if advice := front_end.advice(origin):
                return advice
    return None

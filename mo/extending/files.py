"""Imports extension files without touching `sys.path`, and leaves nothing in `sys.modules`."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from mo import built_in
from mo.error import Error
from mo.front_ends import FRONT_ENDS

_LATER_PREFIX = "openvino.tools.mo."
_BUILT_IN = built_in.__name__
_serials = count()


def extension_files(folder: Path, framework: str | None) -> list[Path]:
    """The files of a folder that serve this framework, or any. A folder without the usual parts is taken as it is."""
    fronts = [f"front/{name}" for name in FRONT_ENDS]
    parts = {part: sorted((folder / part).glob("[!._]*.py")) for part in ("ops", "front", *fronts, "middle", "back")}
    if not any(parts.values()):
        return sorted(folder.glob("[!._]*.py"))
    others = [part for part in fronts if framework and part != f"front/{framework}"]
    return [file for part, files in parts.items() if part not in others for file in files]


def framework_of(file: Path) -> str | None:
    """The front end that a file serves alone, by lying in `front/NAME/`."""
    folder = file.absolute().parent
    return folder.name if folder.parent.name == "front" and folder.name in FRONT_ENDS else None


def is_our_folder(folder: Path) -> bool:
    """Whether it is the folder of the built-in passes, or one within that."""
    return folder.resolve().is_relative_to(Path(*built_in.__path__).resolve())


def import_path(path: Path, framework: str | None, files: set[str]) -> list[ModuleType]:
    """Import a file or a folder afresh. Each file is added to `files` before it runs."""
    if path.is_dir():
        if not extension_files(path, None):
            raise Error(f"the extension folder '{path}' has no .py file, nor has its ops/, front/, middle/ or back/")
        root, found = path, extension_files(path, framework)
    elif not path.exists():
        raise Error(f"the extension '{path}' does not exist")
    elif path.suffix == ".py":
        root, found = path.parent, [path]
    else:
        raise Error(f"the extension '{path}' is neither a folder nor a .py file")
    importer = _Importer(root, files)
    return [importer.load(file.relative_to(root).with_suffix("").parts) for file in found]


class _Importer:
    """The files under `root` import each other as `ops.mine`, as `<root's name>.ops.mine`, or relatively."""

    def __init__(self, root: Path, files: set[str]) -> None:
        self.root, self.files, self.name = root, files, root.resolve().name
        self.prefix = f"extension{next(_serials)}"
        self.modules: dict[tuple[str, ...], ModuleType] = {}
        self.builtins = {**vars(builtins), "__import__": self._import}

    def load(self, parts: tuple[str, ...]) -> ModuleType:
        if parts in self.modules:
            return self.modules[parts]
        parent = self.load(parts[:-1]) if parts else None
        if parts in self.modules:  # its package has imported it
            return self.modules[parts]
        module = self.modules[parts] = ModuleType(".".join((self.prefix, self.name, *parts)))
        if file := self._file(parts):
            package = parts if file.name == "__init__.py" else parts[:-1]
            vars(module).update(__file__=str(file), __builtins__=self.builtins, __local_package__=package)
            self.files.add(str(file))
            sys.modules[module.__name__] = module  # dataclasses look a class's module up while it is being defined
            try:
                exec(compile(file.read_bytes(), str(file), "exec", dont_inherit=True), vars(module))
            finally:
                del sys.modules[module.__name__]
        if parent:
            setattr(parent, parts[-1], module)
        return module

    def _file(self, parts: tuple[str, ...]) -> Path | None:
        path = self.root.joinpath(*parts)
        files = (path / "__init__.py", path.with_name(f"{path.name}.py")) if parts else ()
        return next((file for file in files if file.is_file()), None)

    def _import(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        names: Sequence[str] = fromlist or ()
        parts = tuple(filter(None, name.split(".")))
        if level:
            package = globals["__local_package__"]
            parts = (*package[: len(package) - level + 1], *parts)
            if level > len(package) + 1 or not self._has(parts, names):
                raise ImportError(f"'{'.' * level}{name}' is not in '{self.root}'")
            top: tuple[str, ...] = parts
        elif names and name.startswith(_LATER_PREFIX):
            return builtins.__import__(_our_path(name.removeprefix(_LATER_PREFIX)), globals, locals, fromlist)
        elif parts[0] in sys.stdlib_module_names or parts[0] == "mo":
            return builtins.__import__(name, globals, locals, fromlist)
        elif self._has(parts, names):
            top = parts[:1]
        elif parts[0] in (self.name, "extensions") and self._has(parts[1:], names):
            parts, top = parts[1:], ()
        elif parts[0] == "extensions" and _is_built_in(parts[1:]):  # a user's package of that name may hide ours
            module = builtins.__import__(".".join((_BUILT_IN, *parts[1:])), globals, locals, fromlist)
            return module if names else sys.modules[_BUILT_IN]
        else:
            return builtins.__import__(name, globals, locals, fromlist)
        module = self.load(parts)
        for child in names:
            if not hasattr(module, child) and self._file((*parts, child)):
                self.load((*parts, child))
        return module if names else self.load(top)

    def _has(self, parts: tuple[str, ...], names: Sequence[str]) -> bool:
        return any(self._file(candidate) for candidate in (parts, *((*parts, name) for name in names)))


def _our_path(module: str) -> str:
    """From 2022 on, the Model Optimizer kept both of its packages under one prefix."""
    return f"{_BUILT_IN}.{module}" if _is_built_in(module.split(".")) else f"mo.{module}"


def _is_built_in(parts: Sequence[str]) -> bool:
    """Whether our own folder of extensions has this module."""
    path = Path(*built_in.__path__, *parts)
    return path.is_dir() or path.with_suffix(".py").is_file()

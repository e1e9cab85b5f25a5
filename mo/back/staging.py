"""Replaces a set of files in one folder as a whole.

The new files are written in a staging folder beside them, which holds:

    lock     held for as long as a process works there; the system lets go of it if that process dies
    new/     the new files
    old/     the previous ones, until the new ones are in place
    current  a link to old/ or to new/

No system renames two files at once. So each file is first swapped for a link through `current`, which changes nothing
for a reader; then one rename turns `current` from old/ to new/; and then the links are swapped for the files.
"""

from __future__ import annotations

import errno
import os
import stat
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)
_NO_FLUSH = (errno.EINVAL, errno.ENOSYS, errno.EOPNOTSUPP)


class Staging:
    """The last of the `targets` is the one that readers open first. Call `acquire`, and `release` whatever happens."""

    def __init__(self, targets: Sequence[Path]) -> None:
        self._targets, self._lock = targets, -1
        key = zlib.crc32(os.fsencode(targets[0].name.casefold()))
        self._folder = targets[0].with_name(f".mo-staging-{key:08x}")
        self._new, self._old, self._current = (self._folder / name for name in ("new", "old", "current"))

    def acquire(self) -> list[Path]:
        """Wait for any other writer, and clear up after one that was killed. Returns where to write the new files."""
        while self._lock < 0:
            self._try_lock()
        self._settle()
        for target in self._targets:
            if target.exists() and not target.is_file():
                raise OSError(errno.EEXIST, f"'{target.name}' is there already, and is not a regular file")
        self._new.mkdir(exist_ok=True)
        return [self._new / target.name for target in self._targets]

    def commit(self) -> None:
        if any(target.exists() for target in self._targets):  # or a power cut could lose both the old and the new
            for path in (*(self._new / target.name for target in self._targets), self._new):
                _flush(path)
        for target in self._targets:
            with suppress(OSError):  # there is no previous file, or the file system has no permissions
                if not target.is_symlink():
                    (self._new / target.name).chmod(stat.S_IMODE(target.stat().st_mode) & 0o777)
        self._old.mkdir(exist_ok=True)
        if self._prepare_links():
            for target in self._targets:
                self._link(target, Path(self._folder.name, self._current.name, target.name))
            self._link(self._current, Path(self._new.name))
        else:
            self._commit_by_renaming()

    def release(self) -> None:
        """Leave plain files, all old or all new, and no staging folder."""
        if self._lock < 0:
            with suppress(OSError):
                self._folder.rmdir()
            return
        lock = self._folder / "lock"
        try:
            self._settle()
        finally:
            with suppress(OSError):
                lock.unlink()
            os.close(self._lock)
            with suppress(OSError):
                if sys.platform == "win32":  # it deletes no file that any process has open
                    lock.unlink()
                self._folder.rmdir()

    def _try_lock(self) -> None:
        path = self._folder / "lock"
        with suppress(FileExistsError):
            self._folder.mkdir()
        if self._folder.is_symlink():
            raise OSError(errno.EEXIST, f"the link '{self._folder.name}' is in the way")
        with suppress(FileNotFoundError):  # the previous holder has removed it, so we start again
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
            try:
                _lock(descriptor)
                if os.path.samestat(os.fstat(descriptor), path.stat()):
                    self._lock = descriptor
            finally:
                if self._lock < 0:
                    os.close(descriptor)

    def _prepare_links(self) -> bool:
        """False where there are no previous files to keep whole, or no links to do it with."""
        if sys.platform == "win32" or not all(path.is_file() and not path.is_symlink() for path in self._targets):
            return False
        try:
            self._current.symlink_to(self._old.name)
            for target in self._targets:
                os.link(target, self._old / target.name)
        except OSError:
            self._clear(self._old)
            self._old.mkdir(exist_ok=True)
            self._current.unlink(missing_ok=True)
            return False
        return True

    def _link(self, path: Path, content: Path) -> None:
        (link := self._folder / "link").symlink_to(content)
        link.replace(path)

    def _commit_by_renaming(self) -> None:
        """The file that readers open goes first and comes last, so that it never stands beside the wrong ones."""
        (self._folder / "renaming").touch()
        for target in reversed(self._targets):
            with suppress(FileNotFoundError):
                target.replace(self._old / target.name)
        for target in self._targets:
            (self._new / target.name).replace(target)

    def _settle(self) -> None:
        """Finish or undo a commit, from whatever step it has reached. This too may stop anywhere and be run again."""
        for target in self._targets:
            if target.is_symlink() and target.readlink().parts[:1] == (self._folder.name,):
                (self._current / target.name).replace(target) if target.exists() else target.unlink()
        if (self._folder / "renaming").exists() and not os.path.lexists(self._targets[-1]):
            for target in self._targets:
                old, new = self._old / target.name, self._new / target.name
                if not new.exists() and os.path.lexists(target):
                    target.replace(new)
                if os.path.lexists(old) and not os.path.lexists(target):
                    old.replace(target)
        for name in ("renaming", "link", "current"):
            (self._folder / name).unlink(missing_ok=True)
        self._clear(self._new)
        self._clear(self._old)

    def _clear(self, folder: Path) -> None:
        with suppress(OSError):  # Windows keeps a file that is mapped, until the next conversion
            for target in () if folder.is_symlink() else self._targets:
                (folder / target.name).unlink(missing_ok=True)
            folder.rmdir()


def _flush(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    if sys.platform == "win32" and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _NO_FLUSH:
            raise
    finally:
        os.close(descriptor)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:  # it gives up every ten seconds
                if error.errno != errno.EDEADLOCK:
                    raise
    else:
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        except OSError as error:
            if error.errno not in _NO_LOCKS:  # some network file systems have none
                raise

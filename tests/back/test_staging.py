"""Whatever stops a write, the old pair is intact or the new one whole."""

import errno
import os
import signal
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path

import numpy as np
import pytest

import mo
from mo.back import files, staging
from mo.error import Error
from tests.oracles import noise, onnx_model

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or permissions")


def scaled(size):
    return onnx_model(f"(float[{size}] x) => (y) {{ y = Mul(x, w) }}", w=noise(size))


@pytest.fixture(scope="module")
def old():
    return mo.convert_model(scaled(4))


@pytest.fixture(scope="module")
def new():
    return mo.convert_model(scaled(8))


@pytest.fixture
def xml(tmp_path, old):
    old.save(tmp_path / "out/x.xml")
    return tmp_path / "out/x.xml"


def pair(xml):
    return tuple(path.read_bytes() if path.exists() else None for path in (xml, xml.with_suffix(".bin")))


def assert_tidy(xml):
    assert sorted(path.name for path in xml.parent.iterdir()) == ["x.bin", "x.xml"]
    assert not any(path.is_symlink() for path in xml.parent.iterdir())


def before_each_step(monkeypatch, action):
    """Call `action(number)` before each change that the staging makes to the file system."""
    steps = count()
    for name in ("replace", "symlink_to", "unlink", "rmdir", "mkdir", "touch"):

        def spy(*args, real=getattr(Path, name), **keywords):  # noqa: B008
            action(next(steps))
            return real(*args, **keywords)

        monkeypatch.setattr(Path, name, spy)


@pytest.fixture(params=["links", "no links"])
def has_links(request, monkeypatch):
    def refuse(*args):
        raise OSError(errno.EPERM, "no links here")

    if request.param == "no links":
        monkeypatch.setattr(os, "link", refuse)
    return request.param == "links" and os.name == "posix"


def test_a_reader_sees_one_pair_or_the_other_at_every_step(xml, old, new, monkeypatch, has_links):
    seen = []
    before_each_step(monkeypatch, lambda _: seen.append(pair(xml)))
    new.save(xml)
    assert {state for state in seen if has_links or state[0]} == {old.to_ir(), new.to_ir()}
    assert_tidy(xml)


def test_a_failure_at_any_step_is_rolled_back(xml, old, new, monkeypatch, has_links):
    for failing in range(45):

        def fail(step, failing=failing):
            if step == failing:
                raise OSError(errno.EIO, "Input/output error")

        with monkeypatch.context() as patch:
            before_each_step(patch, fail)
            try:
                new.save(xml)
                assert pair(xml) == new.to_ir()
            except Error as error:
                assert "x.xml': Input/output error" in str(error)
                assert pair(xml) in (old.to_ir(), new.to_ir())
        old.save(xml)
        assert_tidy(xml)


class Killed(BaseException):
    pass


def test_the_next_run_clears_up_after_a_kill_at_any_step(xml, old, new, monkeypatch, has_links):
    def broken(graph, file):
        raise Error("broken")

    for last in range(45):

        def die(step, last=last):
            if step >= last:
                raise Killed

        with monkeypatch.context() as patch:
            before_each_step(patch, die)
            patch.setattr(staging, "_lock", lambda descriptor: None)  # a real death would let go of it
            try:
                new.save(xml)
            except Killed:
                assert pair(xml) in (old.to_ir(), new.to_ir()) or not (has_links or xml.exists())
        with monkeypatch.context() as patch, pytest.raises(Error, match="broken"):
            patch.setattr(files, "write_ir", broken)
            new.save(xml)
        assert pair(xml) in (old.to_ir(), new.to_ir())
        assert_tidy(xml)
        old.save(xml)


def test_ctrl_c_at_any_step_leaves_a_tidy_folder(xml, old, new, monkeypatch):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    for chosen in range(1, 30):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            before_each_step(patch, lambda step, chosen=chosen: step == chosen and signal.raise_signal(signal.SIGINT))
            new.save(xml)
            raise KeyboardInterrupt
        assert pair(xml) in (old.to_ir(), new.to_ir())
        assert_tidy(xml)
        old.save(xml)
    assert signal.signal(signal.SIGINT, previous) is signal.default_int_handler


def save_in_a_process(xml, setup, size=1 << 20):
    (model := xml.parent.parent / "x.onnx").write_bytes(scaled(size).SerializeToString())
    code = f"import mo, os, resource, signal, sys\nfrom mo.back.stream import Stream\n{setup}\n"
    code += "try: mo.convert_model(sys.argv[1]).save(sys.argv[2])\nexcept mo.error.Error as error: sys.exit(str(error))"
    return subprocess.run([sys.executable, "-c", code, model, xml], capture_output=True, text=True, timeout=120)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_signal_in_the_middle_of_the_weights(xml, old, name):
    done = save_in_a_process(xml, f"Stream._raise_any_failure = lambda self: os.kill(os.getpid(), signal.{name})")
    assert (done.returncode, pair(xml)) == (-getattr(signal, name), old.to_ir())
    if name == "SIGKILL":
        old.save(xml)
    assert_tidy(xml)


@posix_only
@pytest.mark.parametrize(("limit", "size"), [(1 << 20, 1 << 20), (100, 2)], ids=["bin", "xml"])
def test_a_file_that_cannot_grow(xml, old, limit, size):
    done = save_in_a_process(xml, f"resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))", size)
    assert (done.stderr, pair(xml)) == (f"cannot write '{xml}': File too large\n", old.to_ir())
    assert_tidy(xml)


def test_a_full_disk_is_named(xml, old, monkeypatch):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    large = mo.convert_model(scaled(1 << 21))
    with monkeypatch.context() as patch, pytest.raises(Error, match="disk is full"):
        patch.setattr("mo.back.stream.Stream._put", full)
        large.save(xml)
    assert pair(xml) == old.to_ir()
    assert_tidy(xml)


def test_concurrent_writers_take_turns(xml):
    models, saved = [mo.convert_model(scaled(size)) for size in (5, 6, 7, 1 << 19)], []
    threads = [threading.Thread(target=lambda m=m: saved.extend(m.save(xml) for _ in range(8))) for m in models]
    for action in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            action(thread)
    assert len(saved) == 32
    assert pair(xml) in [model.to_ir() for model in models]
    assert_tidy(xml)


def test_an_ir_may_be_written_over_itself(xml):
    mo.convert_model(scaled(1 << 19)).save(xml)
    model = mo.convert_model(xml)
    for _ in range(2):
        model.save(xml)
        np.testing.assert_array_equal(np.fromfile(xml.with_suffix(".bin"), np.float32), noise(1 << 19))


@posix_only
def test_permissions_follow_the_umask_or_the_old_files(xml, new):
    (reference := xml.parent.parent / "reference").touch()
    xml.chmod(0o600)
    new.save(xml)
    assert (xml.stat().st_mode & 0o777, xml.with_suffix(".bin").stat().st_mode) == (0o600, reference.stat().st_mode)


@posix_only
def test_a_link_is_replaced_and_what_it_led_to_is_kept(xml, old, new, tmp_path):
    for suffix in (".xml", ".bin"):
        (tmp_path / f"y{suffix}").symlink_to(xml.with_suffix(suffix))
    new.save(tmp_path / "y.xml")
    assert (pair(xml), pair(tmp_path / "y.xml")) == (old.to_ir(), new.to_ir())


@pytest.mark.parametrize("name", ["résultat 出力/a b.c.xml", "X.XML", f"{'n' * 250}.xml", "a/b/../c/-.xml"], ids=len)
def test_odd_paths(tmp_path, new, name):
    new.save(tmp_path / name)
    assert pair(tmp_path / name) == new.to_ir()


@pytest.mark.parametrize("name", ["file/x.xml", "folder.xml", "x.bin", "..", "a\0.xml", f"{'n' * 300}.xml"], ids=len)
def test_impossible_paths_are_refused(tmp_path, new, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder.bin").mkdir()
    with pytest.raises(Error, match="cannot write"):
        new.save(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "folder.bin"]


@posix_only
def test_new_files_are_flushed_only_before_they_replace_others(xml, new, monkeypatch):
    before, flushed = pair(xml), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append((os.fstat(descriptor).st_ino, pair(xml))))
    new.save(xml.with_name("fresh.xml"))
    assert flushed == []
    new.save(xml)
    assert {path.stat().st_ino for path in (xml, xml.with_suffix(".bin"))} <= {inode for inode, _ in flushed}
    assert all(seen == before for _, seen in flushed)


def test_a_failed_flush_keeps_the_old_pair(xml, new, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "no space")

    before = pair(xml)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Error, match="the disk is full"):
        new.save(xml)
    assert pair(xml) == before
    assert_tidy(xml)

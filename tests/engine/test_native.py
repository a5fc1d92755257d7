"""Building and loading the engine's machine code, and what happens when that fails."""

import contextlib
import os
import sys
import time
from types import SimpleNamespace

import llvmlite.binding as llvm
import pytest

from mcasim.base import files, notices
from mcasim.base.errors import McasimError
from mcasim.engine import build, linker, native

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a shell script stands in for Python")


@pytest.fixture
def child(tmp_path, monkeypatch):
    """`child(script)` puts a shell script in the compiling Python's place. The cache is empty."""
    monkeypatch.setenv("MCASIM_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("NUMBA_DISABLE_JIT", raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    monkeypatch.setattr(native, "_compiled_by_numba", lambda tasks: "fallback")
    monkeypatch.setattr(native, "link", lambda code: code)

    def write(script):
        (tmp_path / "python").write_text(f"#!/bin/sh\necho >>'{tmp_path}/runs'\n{script}\n")
        (tmp_path / "python").chmod(0o755)

    return write


def load():
    """The kernel, and what loading it says."""
    notices.listeners[:] = [(said := []).append]
    return native.load_kernel.__wrapped__(), " ".join(said)


WORKS = f"printf '{linker.FENCE.decode()}code{linker.FENCE.decode()}'"


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo a warning >&2; echo 'LLVM ERROR: no good' >&2; exit 1", "(LLVM ERROR: no good)"),
        ("exit 3", "status 3"),
        ("echo this is no Python", "status 0"),
    ],
)
def test_a_failure_is_told_once_and_not_tried_again(child, tmp_path, script, reason):
    child(script)
    kernel, said = load()
    assert kernel == "fallback"
    assert reason in said
    assert load() == ("fallback", "")
    assert (tmp_path / "runs").read_text() == "\n"


def test_deleting_the_file_that_is_named_tries_again(child, tmp_path):
    child("exit 1")
    named = load()[1].rpartition("delete ")[2]
    child(WORKS)
    (tmp_path / named).unlink()
    assert load()[0] == b"code"


def test_another_version_tries_again(child, monkeypatch):
    child("exit 1")
    load()
    child(WORKS)
    monkeypatch.setattr("llvmlite.__version__", "99")
    monkeypatch.setattr(native, "_cache_key", native._cache_key.__wrapped__)
    assert load()[0] == b"code"


def test_a_compiler_that_was_killed_or_never_started_is_tried_again(child):
    assert "cannot start Python" in load()[1]
    child("kill -KILL $$")
    assert "ended from outside" in load()[1]
    child(WORKS)
    assert load()[0] == b"code"


def test_a_failure_that_cannot_be_remembered_promises_nothing(child, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    child("exit 1")
    kernel, said = load()
    assert kernel == "fallback"
    assert "once" not in said
    assert "delete" not in said


def test_what_else_the_child_prints_is_not_taken_for_machine_code(child):
    child(f"echo Welcome; {WORKS}; echo Goodbye")
    assert load()[0] == b"code"


@pytest.fixture
def first_run(child, monkeypatch):
    """Runs a job of so many words, and says which kernel did it."""
    ran = []
    monkeypatch.setattr(native, "_uncompiled", lambda tasks: lambda block: ran.append("plain"))
    monkeypatch.setattr(native, "load_kernel", lambda: lambda block: ran.append("compiled"))
    return lambda words, process=None: (
        (process or native._FirstRun()).run(None, SimpleNamespace(size=words)),
        ran.pop(),
    )[1]


def test_small_jobs_do_not_wait_for_the_compiler_which_starts_once(child, first_run, tmp_path):
    child("")
    assert [first_run(words) for words in (1000, 1000, 10**6)] == ["plain", "plain", "compiled"]
    while not (tmp_path / "runs").exists():
        time.sleep(0.01)
    assert (tmp_path / "runs").read_text() == "\n"


def test_plain_python_is_given_up_when_it_has_taken_long(child, first_run, monkeypatch):
    child("")
    monkeypatch.setattr(native, "_PLAIN_SECONDS", 1e-12)
    process = native._FirstRun()
    assert [first_run(1000, process) for _ in range(2)] == ["plain", "compiled"]


@pytest.mark.parametrize(("script", "kept"), [(WORKS, b"code"), ("exit 1", None)])
def test_after_the_detached_compiler_a_run_has_the_engine_or_compiles_it_itself(child, first_run, script, kept):
    key = native._cache_key(native.ENGINE)
    child(script)
    assert first_run(1000) == "plain"
    with contextlib.suppress(native._BuildFailure):
        native.fill_cache()
    assert first_run(1000) == "compiled"
    assert not native._is_under_way(key)
    assert files.read_cached(f"engine-{key}.o") == kept


def test_a_compiler_that_vanished_is_not_waited_for(child):
    marker = native._marker(native._cache_key(native.ENGINE))
    files.write_cached(marker.name, b"")
    os.utime(marker, (0, time.time() - 1000))
    child(WORKS)
    assert load()[0] == b"code"


def test_when_numba_fails_too_the_error_says_why(monkeypatch):
    def fail(tasks):
        raise ImportError("Numba needs another NumPy\nand pages more")

    monkeypatch.setattr(build, "compile_kernel", fail)
    with pytest.raises(McasimError, match=r"\(ImportError: Numba needs another NumPy\)"):
        native._compiled_by_numba(native.ENGINE)


def object_calling(function, machine, name=linker.ENTRY_POINT, frame_bytes=8):
    module = llvm.parse_assembly(f"""
        target datalayout = "{machine.target_data}"
        declare void @{function}(ptr)
        define void @{name}() {{
            %frame = alloca [{frame_bytes} x i8]
            call void @{function}(ptr %frame)
            ret void
        }}""")
    return machine.emit_object(module)


def test_code_that_would_crash_is_never_kept(monkeypatch):
    build.check_loadable(object_calling("memset", linker.target_machine()))
    with pytest.raises(RuntimeError, match="more than the C library: NRT_decref"):
        build.check_loadable(object_calling("NRT_decref", linker.target_machine()))
    with pytest.raises(RuntimeError, match=f"has no {linker.ENTRY_POINT}"):
        build.check_loadable(object_calling("memset", linker.target_machine(), name="other"))
    monkeypatch.setattr(build, "_SYSTEM_FUNCTIONS", {"on_another_system"})
    with pytest.raises(RuntimeError, match="lacks on_another_system"):
        build.check_loadable(object_calling("on_another_system", linker.target_machine()))


@pytest.mark.parametrize(
    ("system", "needed"),
    [
        ("unknown-linux-gnu", {"memset"}),
        ("apple-macosx14", {"memset"}),
        ("pc-windows-msvc-elf", {"memset", "__chkstk"}),
    ],
)
def test_calls_are_found_in_each_systems_objects(system, needed):
    architecture = linker.target_machine().triple.partition("-")[0]
    machine = llvm.Target.from_triple(f"{architecture}-{system}").create_target_machine(jit=True)
    assert build.needed_symbols(object_calling("memset", machine, frame_bytes=100_000)) == needed
    assert needed <= build._SYSTEM_FUNCTIONS

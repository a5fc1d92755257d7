import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mcasim.base import files, notices
from mcasim.engine import native
from mcasim.model.load import load_machine

DAMAGES = [lambda content: b"", lambda content: content[:-1], lambda content: content[:40] + b"\xff?" + content[42:]]


@pytest.fixture
def engine_name():
    return f"engine-{native._cache_key(native.ENGINE)}.o"


@pytest.fixture
def folder(tmp_path, monkeypatch, engine_name):
    """An empty cache, and a compiler that hands back the engine which the tests already have."""
    code = files.read_cached(engine_name)
    if code is None:
        pytest.skip("the engine runs uncompiled")
    monkeypatch.setattr(native, "_compile_in_child", lambda tasks: code)
    monkeypatch.setenv("MCASIM_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def load_engine():
    """What loading says."""
    notices.listeners[:] = [(said := []).append]
    assert callable(native.load_kernel.__wrapped__())
    return " ".join(said)


def test_only_the_first_run_says_that_it_compiles(folder):
    assert "compiling" in load_engine()
    assert load_engine() == ""


@pytest.mark.parametrize("damage", DAMAGES)
def test_damaged_entries_are_rebuilt(folder, toy, damage):
    load_engine()
    parameters = load_machine(toy).parameters
    sizes = {entry: entry.stat().st_size for entry in folder.iterdir()}
    for entry in sizes:
        entry.write_bytes(damage(entry.read_bytes()))
    assert "compiling" in load_engine()
    assert load_machine(toy).parameters == parameters
    assert all(files.read_cached(entry.name) is not None for entry in sizes)


def test_a_cache_that_cannot_be_written_only_costs_time(folder, toy):
    folder.write_text("a file in the folder's place, which stops even root")
    said = load_engine()
    assert "MCASIM_CACHE" in said
    assert "once" not in said
    assert load_machine(toy).name == "toy"


def test_a_read_only_cache_is_still_read(folder, monkeypatch):
    def refuse(path, content):
        raise PermissionError

    load_engine()
    monkeypatch.setattr(files, "write_atomically", refuse)
    assert load_engine() == ""
    assert not files.write_cached("other", b"")


def test_a_reader_never_sees_half_an_entry(folder):
    contents = [bytes([number]) * 200_000 for number in range(4)]

    def churn(content):
        return all(files.write_cached("entry", content) and files.read_cached("entry") in contents for _ in range(20))

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(churn, contents))
    assert os.listdir(folder) == ["entry"]


def test_two_processes_fill_one_cache(tmp_path, toy):
    for engine in files.cache_folder().glob("engine-*"):
        shutil.copy(engine, tmp_path)
    command = [sys.executable, "-m", "mcasim", "--hex", "480fafc0", "--cpu", toy]
    options = {"env": os.environ | {"MCASIM_CACHE": str(tmp_path)}, "cwd": Path(__file__).parents[2], "text": True}
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: subprocess.check_output(command, **options), range(2))
    assert first == second
    assert "3.00 cycles" in first
    assert list(tmp_path.glob("yaml-*"))
    assert not list(tmp_path.glob(".*"))


def test_an_edited_model_is_read_again(tmp_path):
    model = tmp_path / "mine.yaml"
    for size in (100, 101):
        model.write_text(f"extends: skylake\npipeline: {{reorder_buffer: {size}}}\n")
        assert load_machine(model).parameters.pipeline.reorder_buffer == size


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_the_cache_is_in_the_users_cache_folder(monkeypatch):
    monkeypatch.delenv("MCASIM_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", "/somewhere")
    assert files.cache_folder() == Path("/somewhere/mcasim")


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "out").write_bytes(b"old")
    with pytest.raises(TypeError):
        files.write_atomically(tmp_path / "out", "not bytes")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]

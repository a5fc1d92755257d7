"""The language server, through a real client."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mcasim.lsp.server import moved_lines

NEOVIM = shutil.which(os.environ.get("NVIM_PROGRAM", "nvim"))
SUM = """float sum(const float *x, long n) {
  float s = 0;
  for (long i = 0; i < n; i++)
    s += x[i];
  return s;
}
"""
OPEN = {"updates": 1}
needs_cargo = pytest.mark.skipif(not shutil.which("cargo"), reason="cargo is not installed")


def edited(first, stop, *lines, save=True, **more):
    return {"first": first, "stop": stop, "lines": lines, "save": save, "updates": int(save), **more}


@pytest.fixture
def editor(tmp_path):
    if not NEOVIM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("these tests need Neovim")
    pytest.importorskip("pygls")

    def run(file, steps, *options, **more):
        command = [sys.executable, "-P", "-m", "mcasim", "lsp", "--cpu", "skylake", *map(str, options)]
        plan = {"file": str(file), "steps": steps, "command": command, **more}
        variables = {"PLAN": json.dumps(plan), "SEEN": str(tmp_path / "seen.json")}
        variables |= {f"XDG_{kind}_HOME": str(tmp_path / "editor") for kind in ("CACHE", "STATE", "DATA")}
        variables["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
        script = f"luafile {Path(__file__).with_name('client.lua')}"
        command = [NEOVIM, "--headless", "--clean", "-n", "-c", script]
        subprocess.run(command, cwd=tmp_path, env=os.environ | variables, stdin=subprocess.DEVNULL, timeout=200)
        seen = json.loads((tmp_path / "seen.json").read_text())
        assert isinstance(seen, list), seen
        return [{key: value or [] if value == {} else value for key, value in state.items()} for state in seen]

    return run


def test_assembly_gets_hints_hover_and_advice_that_follow_edits(editor, tmp_path):
    (tmp_path / "é 𝄞.s").write_text("imul %rdx, %rdx\ntop:\n  addss (%rdi), %xmm0\n  add $4, %rdi\n  jnz top\n")
    steps = [
        OPEN | {"hover": 3},
        edited(1, 1, "# new", save=False, hover=2),
        edited(4, 5, "  addss (%rdi), %xmm0", "mulss %xmm1, %xmm0"),
    ]
    opened, unsaved, saved = editor(tmp_path / "é 𝄞.s", steps)
    assert opened["hints"] == [[3, "4.00 cycles per iteration · dependency chain"]]
    assert "Adds one float" in opened["hover"] and "On skylake: 1 uop, latency" in opened["hover"]
    assert [(line, "accumulators" in text) for line, text in opened["diagnostics"]][0:1] == [(3, True)]
    assert unsaved["hints"] == [[4, "4.00 cycles per iteration · dependency chain"]]
    assert "latency 3" in unsaved["hover"]
    assert saved["hints"] == [[4, "8.00 cycles per iteration · dependency chain"]]
    assert not any("accumulators" in text for _, text in saved["diagnostics"])


def test_the_last_good_result_outlives_a_failed_build(editor, tmp_path):
    (tmp_path / "sum.c").write_text(SUM)
    good, broken, mended = editor(tmp_path / "sum.c", [OPEN | {"hover": 4}, edited(2, 2, "  oops"), edited(2, 3)])
    assert good["hints"] == mended["hints"] == [[3, "4.00 cycles per iteration · dependency chain"]]
    assert "vaddss" in good["hover"]
    assert broken["hints"] == [[4, "4.00 cycles per iteration · dependency chain · last good build"]]
    assert any(line == 5 and "accumulators" in text for line, text in broken["diagnostics"])
    assert any(line == 2 and text.startswith("Not analysed") for line, text in broken["diagnostics"])
    assert mended["diagnostics"] == good["diagnostics"]


def test_advice_on_flags_follows_when_asked_for(editor, tmp_path):
    (tmp_path / "sum.cpp").write_text(SUM)
    (state,) = editor(tmp_path / "sum.cpp", [{"updates": 2}], "--advice")
    assert any("-ffast-math (changes results)" in text for _, text in state["diagnostics"])


def test_a_database_is_used_only_under_a_trusted_folder(editor, tmp_path):
    (tmp_path / "sum.c").write_text(SUM.replace("s += x[i]", "s = s\n#ifdef TWICE\n* x[i]\n#endif\n+ x[i]"))
    (tmp_path / "wrapped-cc").write_text(f'#!/bin/sh\ntouch {tmp_path}/ran\nexec cc "$@"\n')
    (tmp_path / "wrapped-cc").chmod(0o755)
    (tmp_path / "pickle.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    entry = {
        "directory": str(tmp_path),
        "file": "sum.c",
        "command": f"{tmp_path}/wrapped-cc -O2 -ffp-contract=off -DTWICE -c sum.c",
    }
    (tmp_path / "compile_commands.json").write_text(json.dumps([entry]))
    (state,) = editor(tmp_path / "sum.c", [OPEN])
    assert re.fullmatch("4.00 .* without the project's flags", state["hints"][0][1])
    assert not (tmp_path / "ran").exists()
    (state,) = editor(tmp_path / "sum.c", [OPEN], "--trust", tmp_path)
    assert state["hints"][0][1] == "8.00 cycles per iteration · dependency chain"
    assert (tmp_path / "ran").exists()


@needs_cargo
def test_a_build_script_runs_only_under_a_trusted_folder(editor, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "Cargo.toml").write_text('[package]\nname = "k"\nversion = "0.1.0"\nedition = "2021"\n')
    (tmp_path / "build.rs").write_text(f'fn main() {{ std::fs::write("{tmp_path}/ran", "").unwrap(); }}')
    (tmp_path / "src/lib.rs").write_text(
        "pub fn power(mut x: u64, mut n: u64) -> u64 {\n  while n > 0 { x *= x; n >>= 1; }\n  x\n}\n"
    )
    (tmp_path / "rust-toolchain.toml").write_text(f'[toolchain]\npath = "{tmp_path}/no-such-toolchain"\n')
    (state,) = editor(tmp_path / "src/lib.rs", [OPEN])
    assert state["hints"] == [[2, "3.00 cycles per iteration · dependency chain · without the project's flags"]]
    assert not (tmp_path / "ran").exists()
    (tmp_path / "rust-toolchain.toml").unlink()
    (state,) = editor(tmp_path / "src/lib.rs", [OPEN], "--trust", tmp_path)
    assert state["hints"] == [[2, "3.00 cycles per iteration · dependency chain"]]
    assert (tmp_path / "ran").exists()


def test_the_documented_set_up_draws_hints(editor, tmp_path):
    version = re.search(r"v(\d+)\.(\d+)", subprocess.check_output([NEOVIM, "--version"], text=True))
    if tuple(map(int, version.groups())) < (0, 11):
        pytest.skip("the set-up is for Neovim 0.11 or later, which $NVIM_PROGRAM can name")
    page = (Path(__file__).parents[2] / "docs/editors.md").read_text(encoding="utf-8")
    (tmp_path / "sum.c").write_text(SUM)
    (state,) = editor(tmp_path / "sum.c", [OPEN], setup=re.search(r"```lua\n(.*?)```", page, re.DOTALL)[1])
    assert state["drawn"] == 1


def test_a_missing_extra_or_folder_is_named(cli, monkeypatch, tmp_path):
    assert "is none" in cli("lsp", "--trust", tmp_path / "nowhere").err
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert "pip install 'pygls>=2'" in cli("lsp").err


@pytest.mark.parametrize("seed", range(30))
def test_lines_are_followed_through_insertions_and_deletions(seed):
    chance = random.Random(seed)
    old = [f"line {number}" for number in range(chance.randrange(1, 40))]
    new = [line for each in old for line in chance.choice([[each], [each], [], [f"before {each}", each]])]
    moved = moved_lines(old, new)
    assert all(moved[old.index(line) + 1] == new.index(line) + 1 for line in set(old) & set(new))
    assert len(set(moved.values())) == len(moved)


def test_the_documented_matcher_gives_github_only_severities_that_it_knows(cli, tmp_path):
    page = (Path(__file__).parents[2] / "docs/editors.md").read_text(encoding="utf-8")
    (matcher,) = json.loads(re.findall(r"```json\n(.*?)```", page, re.DOTALL)[-1])["problemMatcher"]
    (pattern,) = matcher["pattern"]
    (tmp_path / "a.s").write_text("top:\ncall g\njnz top\n")
    found = (
        re.match(pattern["regexp"], line)
        for line in cli(tmp_path / "a.s", "--notes", "--cpu", "skylake").out.splitlines()
    )
    assert {each[pattern["severity"]] or matcher["severity"] for each in found} == {"notice", "warning"}

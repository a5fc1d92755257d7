import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def test_the_lock_satisfies_every_requirement():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    locked = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    for wanted in map(Requirement, [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]):
        version = locked.get(canonicalize_name(wanted.name))
        assert version and wanted.specifier.contains(version, prereleases=True), f"lock {wanted}: see the lock's header"

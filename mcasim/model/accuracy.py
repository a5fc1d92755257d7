"""How far each shipped core's predictions are from measured loops, as machine_models/accuracy.yaml records it."""

from typing import NamedTuple

from .catalog import FOLDER
from .documents import read_document


class MeasuredError(NamedTuple):
    set: str
    rows: int
    mean_error_percent: float


def measured_errors(core: str) -> list[MeasuredError]:
    """Empty for a core that was never checked against whole loops."""
    path = FOLDER / "accuracy.yaml"
    entries = read_document(path).data["cores"].get(core, []) if path.exists() else []
    return [MeasuredError(*(entry[key] for key in MeasuredError._fields)) for entry in entries]

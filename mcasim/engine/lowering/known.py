"""Looks up what Python has worked out about instructions, and asks for the rest."""

from ..jit import called, compiled, power_of_two_above, reserve
from ..tracking.symbols import mixed
from .rows import PLAIN, Lowering

UNKNOWN = -1


@called
def file_answers(job: Lowering) -> bool:
    working, count = job.working, job.series.answers
    if 2 * count >= working.known_mask:
        size = power_of_two_above(4 * count + 256)
        if not reserve(job, job.known, 0, size):
            return False
        working.filed, working.known_mask = 0, size - 1
    for index in range(working.filed, count):
        entry = job.known[_place_of(job, job.answers[index].key)]
        entry.key, entry.number = job.answers[index].key, job.answers[index].number + 1
    working.filed = count
    return True


@compiled
def _place_of(job: Lowering, key: int) -> int:
    place = key & job.working.known_mask
    while job.known[place].number and job.known[place].key != key:
        place = (place + 1) & job.working.known_mask
    return place


@called
def look_up(job: Lowering, key: int, kind: int, position: int, context: int) -> int:
    number = job.known[_place_of(job, key)].number - 1
    if number == UNKNOWN:
        question = job.questions[job.series.questions]
        question.key, question.kind, question.position, question.context = key, kind, position, context
        job.series.questions += 1
    return number


@compiled
def template_of(job: Lowering, shape: int, kind: int, position: int, context: int) -> int:
    return look_up(job, mixed(mixed(PLAIN, job.shapes[shape].pattern), context), kind, position, context)

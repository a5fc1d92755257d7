"""Runs many short searches in one call, each in the same room."""

from ..jit import called, compiled, simulation_in
from ..memory import FIXED_END, FIXED_STARTS, SECTIONS, Searches
from ..sections import Rows
from .pipeline import simulate

OFFSET_WORDS = len(SECTIONS) - len(FIXED_STARTS)
REQUEST, TOTALS = FIXED_STARTS["request"], FIXED_STARTS["totals"]
REQUEST_WORDS = TOTALS - REQUEST  # with the feed
TOTALS_WORDS = SECTIONS["totals"].row_words


@called
def search_each(job: Searches) -> None:
    """If two threads take the same run at once, both write the same results."""
    for number in range(job.request.first, job.request.last + job.request.direction, job.request.direction):
        if job.is_taken[number]:
            return
        job.is_taken[number] = 1
        search, head = job.searches[number], number * (OFFSET_WORDS + REQUEST_WORDS)
        for index in range(search.block_words):
            job.room[index] = 0
        _copy(job.core, 0, job.room, 0, REQUEST)
        _copy(job.heads, head, job.room, 1, OFFSET_WORDS)
        _copy(job.heads, head + OFFSET_WORDS, job.room, REQUEST, REQUEST_WORDS)
        _copy(job.programs, search.program_start, job.room, FIXED_END, search.program_words)
        sim = simulation_in(job.room, search.block_words)
        while not sim.totals.is_finished:
            simulate(sim)
        result = number * (TOTALS_WORDS + job.request.result_counters)
        _copy(job.room, TOTALS, job.results, result, TOTALS_WORDS)
        for index in range(job.request.result_counters):
            job.results[result + TOTALS_WORDS + index] = sim.counters[index]


@compiled
def _copy(source: Rows[int], start: int, target: Rows[int], at: int, words: int) -> None:
    for index in range(words):
        target[at + index] = source[start + index]

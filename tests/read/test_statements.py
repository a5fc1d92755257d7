"""A program's columns stand in for the list of its statements."""

import pickle
import random

from mcasim.read.load import program_from_bytes
from mcasim.read.statements import Statements, as_columns

RECORDS = list(program_from_bytes(b"\x48\x01\xd8\x90" * 20, "x86-64").statements)


def in_chunks(starts, made):
    def make(start, stop):
        made.append(start)
        return RECORDS[start:stop]

    whole = as_columns(RECORDS)
    return Statements(whole.instructions, whole.addresses, whole.targets, starts, make)


def test_any_index_gives_what_the_list_gives():
    rng = random.Random(1)
    for _ in range(300):
        made = []
        statements = in_chunks([0, *sorted(rng.sample(range(1, 40), rng.randrange(8)))], made)
        for _ in range(4):
            ends = [rng.choice([None, rng.randint(-45, 45)]) for _ in range(2)]
            index = rng.choice([rng.randrange(-40, 40), slice(*ends, rng.choice([None, 2, -1, -3]))])
            assert statements[index] == RECORDS[index]
        assert list(statements) == RECORDS == pickle.loads(pickle.dumps(statements))
        assert len(made) == len(set(made))


def test_only_the_chunks_that_are_looked_at_are_made():
    made = []
    statements = in_chunks([0, 10, 20, 30], made)
    assert (len(statements), statements.may_loop(0, 40), made) == (40, False, [])
    assert statements[12:21] == RECORDS[12:21] and made == [10, 20]

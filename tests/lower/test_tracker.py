"""The tracker, against running the same instructions on numbers."""

import random

import pytest

from mcasim.isa import instruction_set
from mcasim.lower.tracker import Tracker, initial_symbol
from mcasim.read.load import read_program

NAMES = {"rax": 0, "rcx": 1, "rdx": 2, "rbx": 3, "rsi": 6, "rdi": 7}
WORD = 1 << 64


def random_step(chance):
    """Its text, and what it does to registers and memory. It returns the address that it touches."""
    a, b, c = (chance.choice(list(NAMES)) for _ in range(3))
    n, scale = 8 * chance.randrange(-3, 4), chance.choice([1, 8])

    def setting(value):
        return lambda r, m: r.update({a: value(r) % WORD})

    def load(r, m):
        address = (r[b] + n) % WORD
        r[a] = m.setdefault(address, 8 * chance.getrandbits(60))
        return address

    def store(r, m):
        m[(r[b] + n) % WORD] = r[a]
        return (r[b] + n) % WORD

    return chance.choice(
        [
            (f"add {a}, {n}", setting(lambda r: r[a] + n)),
            (f"sub {a}, {b}", setting(lambda r: r[a] - r[b])),
            (f"mov {a}, {b}", setting(lambda r: r[b])),
            (f"imul {a}, {b}, 5", setting(lambda r: 5 * r[b])),
            (f"lea {a}, [{b} + {scale}*{c} + {n}]", setting(lambda r: r[b] + scale * r[c] + n)),
            (f"mov {a}, qword ptr [{b} + {n}]", load),
            (f"mov qword ptr [{b} + {n}], {a}", store),
        ]
    )


@pytest.mark.parametrize("seed", range(60))
def test_symbols_and_stores_agree_with_numbers(seed):
    chance = random.Random(seed)
    steps = [random_step(chance) for _ in range(chance.randrange(3, 25))]
    statements = read_program("\n".join(text for text, _ in steps), {}).statements
    tracker = Tracker(instruction_set("x86-64"), statements, 3, most_terms=64)
    registers, memory, writers = {name: 8 * chance.getrandbits(60) for name in NAMES}, {}, {}
    numbers = {initial_symbol(NAMES[name]): value for name, value in registers.items()}

    def number(value):
        return (value.constant + sum(numbers[each] * factor for each, factor in tracker.terms(value.symbol))) % WORD

    for position in [*range(len(steps))] * 3:
        address = steps[position][1](registers, memory)
        for touch in tracker.execute(position):
            assert number(touch.address) == address
            if touch.loaded:
                assert touch.source == writers.get(address)
                if touch.source is None:
                    numbers[touch.loaded.symbol] = memory[address]
            else:
                writers[address] = position
        assert {name: number(tracker.value(register)) for name, register in NAMES.items()} == registers


def test_long_sums_get_more_room():
    text = "\n".join(f"add rax, qword ptr [rdi + {8 * n}]" for n in range(60))
    tracker = Tracker(instruction_set("x86-64"), read_program(text, {}).statements, most_terms=64)
    for position in range(60):
        tracker.execute(position)
    assert len(tracker.terms(tracker.value(0).symbol)) == 61

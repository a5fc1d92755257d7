"""What tracking is given and gives.

A value is a symbol plus a constant. A symbol is an unknown, or a sum of multiples of unknowns; 0 is the empty sum.
What a register holds at the start is the symbol `-1 - register`, and all others are numbered from 1 as they are made.
"""

from typing import Annotated, NamedTuple

from ..sections import Rows

# Registers are numbers from 0, or one of these.
NO_REGISTER, PROGRAM_COUNTER, IN_MEMORY = -1, -2, -3
REGISTERS = 128
PLACES = REGISTERS - IN_MEMORY
NO_STACK = -4
GRANULE_BITS = 4  # stores are filed by aligned blocks of 16 bytes
NO_STORE = -1
MOST_TERMS = 8


# What a shape is, as bits.
IS_TAIL_CALL, IS_UNFOLLOWED_CALL, ENDS_RUN, IS_BRANCH, IS_CALL_OR_RETURN, IS_VECTOR, IS_WIDE_VECTOR = (
    1 << n for n in range(7)
)
HAS_WIDE_CONSTANTS, LEAVES_LOOP_BUFFER, NEEDS_STACK_OFFSET, SETS_STACK, USES_STACK = (1 << n for n in range(7, 12))
# Which registers hold values from outside after an instruction.
KEEPS_ALL, CALL_CHANGES, ALL_CHANGE = range(3)


class Convention(NamedTuple):
    stack_pointer: int
    return_address_bytes: int
    changed: int  # rows


class Changed(NamedTuple):
    """A register that a call leaves a new value in."""

    register: int
    doubt: int  # a bit of its own, if some conventions keep it


class Tracked(NamedTuple):
    steps: int
    lead_in: int = 0  # so many steps run only once, before the first pass
    passes: int = 0
    only_addresses: int = 0  # skip what cannot reach an address
    most_terms: int = 0  # a longer sum becomes one unknown
    code_stride_bytes: int = 0
    reach: int = -1  # how many iterations back a load may find its store; -1: leave `forwards` and `placed` empty


class Shape(NamedTuple):
    """What instructions share that differ only in their constants."""

    pattern: int  # equal for those that differ only in which registers they name
    first_register: int  # those that it reads, those that it writes, and each access's base and index
    reads: int
    writes: int
    kind: int
    stack_base: int  # if it steps a stack: the register that it starts from
    stack_step: int
    needed: int  # the `doubt` bits of the registers whose values it uses
    written: int


class Operands(NamedTuple):
    """Of an instruction: how many rows it has in the sections of these names."""

    accesses: int
    sums: int
    code: int  # a hash of its bytes


class Access(NamedTuple):
    """An instruction's loads come before its stores."""

    reads: int
    writes: int
    size: int
    base: int
    scaled: int  # the index register
    scale: int
    displacement: int
    value: int  # the register that is loaded or stored unchanged
    whole_start: int  # what its instruction writes in one go, with the other half of a pair, from its own address
    whole_bytes: int


class Sum(NamedTuple):
    target: int
    base: int
    scaled: int
    scale: int
    constant: int


class Step:
    """An instruction in its place."""

    shape: int
    address: int
    name: int  # a hash of the symbol in its operand, or 0
    code: int
    first_access: int
    end_access: int
    first_sum: int
    end_sum: int
    leaves: int
    kept: int  # the `doubt` bits of the registers that a call keeps
    matters: int


class TrackingProgress:
    is_out_of_room: int  # for terms
    table_mask: int
    iteration: int
    symbols: int
    terms: int
    touches: int
    stores: int
    links: int
    updates: int
    executions: int
    forwards: int
    placed: int
    # The result of the last sum.
    symbol: int
    constant: int


class Value:
    symbol: int
    constant: int
    is_followed: int
    # What the present step gives it, if `result_of` is that step's number.
    result_of: int
    result_symbol: int
    result_constant: int


class HashEntry:
    """Of the one hash table, which finds symbols by what they stand for, and lists of stores by their granule."""

    key: int
    number: int  # 0: free


class TermRange:
    """By symbol: its terms, which are in the order of their unknowns. None for an unknown."""

    start: int
    length: int


class Term:
    unknown: int
    factor: int


class StoreLink:
    store: int
    next: int  # 0: none


class Store:
    position: int
    iteration: int
    offset: int  # from its address's symbol
    size: int
    symbol: int  # of its value
    constant: int
    whole_start: int
    whole_end: int


class Touch:
    """One access of one execution."""

    access: int
    symbol: int  # of its address
    offset: int
    loaded_symbol: int
    loaded_constant: int
    source: int  # the youngest store that a load overlaps
    store: int


class Update:
    register: int
    symbol: int
    constant: int


class ExecutionLog:
    """How far the other results had come after it."""

    position: int
    touches: int
    updates: int
    symbols: int


class Forward:
    store: int  # positions
    load: int
    distance: int
    covers: int
    offset: int
    load_bytes: int
    store_bytes: int


class Placed:
    position: int
    symbol: int
    offset: int
    size: int
    stride: int
    has_stride: int


class Tracking:
    convention: Convention
    changed: Rows[Changed]
    shapes: Rows[Shape]
    registers: Rows[int]

    # The code, as columns.
    shape_numbers: Rows[int]
    addresses: Rows[int]
    names: Rows[int]
    operands: Rows[Operands]
    accesses: Rows[Access]
    sums: Rows[Sum]

    tracked: Tracked
    steps: Rows[Step]

    # The results.
    progress: TrackingProgress
    executions: Rows[ExecutionLog]
    touches: Rows[Touch]
    stores: Rows[Store]
    updates: Rows[Update]
    spans: Rows[TermRange]
    terms: Rows[Term]
    forwards: Rows[Forward]
    placed: Rows[Placed]

    # Room to work in.
    values: Annotated[Rows[Value], PLACES]  # by register, less `IN_MEMORY`
    table: Rows[HashEntry]
    links: Rows[StoreLink]

"""What reading yields: a program, and the regions of it to analyse."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..base.errors import InputError
from ..isa.instruction import Flow, Instruction, Trait

if TYPE_CHECKING:
    from ..model.machine import Machine

Family = Literal["gcc", "clang", "rustc", "numba"]


class Variation(NamedTuple):
    flags: tuple[str, ...] = ()  # these come last, and so overrule the others
    for_core: bool = False  # for the chosen core, even where the project's build names another or none


class Remark(NamedTuple):
    """What a compiler said about a loop that it did not vectorise."""

    file: str
    line: int
    text: str
    is_shared: bool = False  # it was about a library's line that several functions inline, so may be about another


@dataclass(eq=False, kw_only=True)
class Origin:
    language: str
    family: Family | None  # None for a compiler that mcasim does not know
    flags: Sequence[str]
    machine: "Machine"  # the core that was chosen when it was built
    is_for_core: bool  # the flags name that core
    remarks: Sequence[Remark]
    rebuild: Callable[[Variation], object]  # gives a `Program`, or raises `InputError`
    may_vary: bool = True  # other flags are worth the time that trying them takes


Mode = Literal["loop", "unrolled"]
LINE_BYTES = 64  # nothing in a core depends on more of an address than its offset in a cache line
LEAD_IN_STATEMENTS = 200  # of the way to a loop, at most
LOOP_END = -1  # in place of a block: the iteration is over


class SourceLine(NamedTuple):
    file: str
    line: int
    text: str = ""


class Statement(NamedTuple):
    """An instruction in its place."""

    instruction: Instruction
    address: int
    length: int  # as the input has it, which assembling a listing again may not reproduce
    text: str = ""  # empty if the input has only bytes
    line: int | None = None
    target: int | None = None  # the address that a direct branch goes to, if it is in the program
    symbol: str = ""  # what the address in an operand is relative to, where the bytes do not tell
    source: SourceLine | None = None
    alignment: int = 1  # the input fixes the address modulo this
    latency: float | None = None  # cycles that an LLVM-MCA-LATENCY comment puts in place of the model's
    library_source: SourceLine | None = None  # if it is a library's, inlined at the user's line in `source`
    share: float = 0.0  # of a profile's samples
    call_depth: int = 0  # in a region: how many followed calls lead to it


class Unreadable(NamedTuple):
    """A line, or bytes of a binary, that yielded no instruction. It is an error only inside a chosen region."""

    position: int  # of the statement after it
    line: int | None
    text: str
    cause: str
    labels_before: bool = True  # False: the label, function or mark at `position` begins only after this line


class Span(NamedTuple):
    """A function or a marked region: statements `start` up to `stop`."""

    name: str
    start: int
    stop: int


class Profile(NamedTuple):
    """What the statements' shares are shares of."""

    event: str  # empty if it is not known
    samples: int | None
    binaries: Sequence[tuple[str, float]] = ()  # with their shares, the hottest first; none for an annotated listing


class Program(NamedTuple):
    file: str | None
    isa: str
    statements: Sequence[Statement]
    labels: Mapping[int, str]  # by statement
    functions: Sequence[Span] = ()
    marks: Sequence[Span] = ()
    warnings: Sequence[str] = ()
    unreadable: Sequence[Unreadable] = ()  # in order
    is_compiled: bool = False  # made from source or read from a binary, so only source lines have numbers
    subjects: Sequence[Span] = ()  # the functions to analyse unless the user names one; empty means all the code
    inlined: frozenset[int] = frozenset()  # the statements that came from inlining the function that the user names
    origin: Origin | None = None  # if it was compiled here
    profile: Profile | None = None
    # A binary decodes a called function only on request. This takes the position of a call or jump.
    find_callee: "Callable[[int], Callee | None] | None" = None
    # By position, the user's lines whose calls were inlined there, the innermost first. Working them out is slow.
    find_call_sites: Callable[[], Mapping[int, Sequence[SourceLine]]] = dict


class Callee(NamedTuple):
    """The code that a call reaches."""

    name: str
    program: Program
    entry: int  # a position in that program
    stub: Sequence[Statement] = ()  # the linker's code on the way there, which ends in a jump


class Call(NamedTuple):
    """A call in a region, or a jump that takes the place of one."""

    position: int  # in the region's statements. If it is followed, the callee's come next
    function: str  # empty if the code does not name it
    obstacle: str = ""  # why it is not followed
    paths: int = 1  # the ways through the callee, of which the likeliest is followed
    meets_loop: bool = False  # that way leads through a loop, whose trips are not counted

    @property
    def lacks_time(self) -> bool:
        return bool(self.obstacle) or self.meets_loop


class Place(NamedTuple):
    """Where a loop stands in its function. A loop's number means nothing, except that no other has it."""

    number: int
    outer: int | None  # the loop around it
    depth: int  # from 1
    # The nearby loops that can run after it, in one iteration of the outer loop. With each, the shortest way from the
    # top of this loop to the top of that one; it is empty if it is not known.
    followers: Mapping[int, Sequence[Statement]]
    lead_in: Sequence[Statement]  # the shortest way to it from the function's entry, or the end of a long one
    is_alone: bool = False  # the outer loop holds no other loop, and little code of its own


class Subpath(NamedTuple):
    """Statements that run one after another."""

    statements: Sequence[Statement] = ()
    taken: frozenset[int] = frozenset()  # positions of the branches that are taken
    calls: Sequence[Call] = ()

    def ending_taken(self) -> "Subpath":
        ends_in_branch = self.statements and self.statements[-1].instruction.flow is not Flow.NEXT
        return self._replace(taken=self.taken | {len(self.statements) - 1}) if ends_in_branch else self


def joined(subpaths: Iterable[Subpath]) -> Subpath:
    statements: list[Statement] = []
    taken: set[int] = set()
    calls: list[Call] = []
    for subpath in subpaths:
        calls += (call._replace(position=len(statements) + call.position) for call in subpath.calls)
        taken.update(len(statements) + position for position in subpath.taken)
        statements += subpath.statements
    return Subpath(statements, frozenset(taken), calls)


class Successor(NamedTuple):
    """An edge from a basic block of a loop."""

    block: int  # or `LOOP_END`
    is_taken: bool


class Block(NamedTuple):
    code: Subpath
    successors: Sequence[Successor]  # the region's own first


class Observed(NamedTuple):
    """What happened to the instructions of an excerpt of a real run. Each entry starts with a position in it."""

    forwards: Sequence[tuple[int, int, int]]  # a store, a load, and how the data passed
    transfers: Sequence[tuple[int, int, int, int]]  # an instruction, and its mark's kind, route and lines


class LoopTrace(NamedTuple):
    """How a region was put together from many iterations of a loop. All numbers are positions in it."""

    spans: Sequence[range]  # the iterations, and the code before and after each run
    iterations: Sequence[range]
    mispredicted: frozenset[int]
    run_ends: Sequence[int]  # no value passes from one run to the next
    observed: Observed | None = None


class Region(NamedTuple):
    """A path through a program."""

    name: str
    mode: Mode
    statements: Sequence[Statement]
    taken: frozenset[int] = frozenset()  # positions in `statements` of the branches that are taken
    function: str | None = None
    file: str | None = None
    warnings: Sequence[str] = ()
    path: "PathChoice | None" = None  # if there are several ways through the loop
    note: str = ""  # a sentence on what is assumed about its branches
    prologue: Sequence[Statement] = ()  # the start of its function, which shows how the stack frame is set up
    unreadable: InputError | None = None  # some of its code could not be read, so it must not be simulated
    place: Place | None = None  # if it is a loop
    origin: Origin | None = None
    share: float | None = None  # of a profile's samples, on all of its paths but without inner loops
    bounds_checks: tuple[int, ...] = ()  # positions in `statements` of the branches that lead to a failed check
    calls: Sequence[Call] = ()  # in order. Empty where calls are left as they are written
    blocks: Mapping[int, Block] = {}  # of all its ways, if there are several. An iteration starts with the first
    way_in: Subpath = Subpath()  # what runs before each run of the loop
    way_out: Subpath = Subpath()
    loop_trace: LoopTrace | None = None
    positions: Sequence[int] = ()  # in the program, of the statements that are no callee's. A kept build has none

    @property
    def fed_as(self) -> Mode:
        """Code that takes branches stays in one place as a loop does, so that the uop cache can hold it."""
        return "loop" if self.taken else self.mode

    @property
    def is_function(self) -> bool:
        """Whether it runs from a function's entry to its return, each time independently of the time before."""
        return bool(self.statements) and Trait.ENDS_RUN in self.statements[-1].instruction.traits


class PathChoice(NamedTuple):
    """Which way through a loop a region is."""

    number: int  # from 1, the likeliest
    total: int  # all the ways, which may be more than are listed
    description: str  # such as "je .L4 taken; jb .L9 not taken"
    others: Sequence[Region] = ()  # the other listed ways; each has a `path` without `others`

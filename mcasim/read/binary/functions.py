"""Makes programs of a binary's functions: one of those that are chosen, or many that hold all of them in turn."""

import functools
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter

from ...base import limits
from ...base.errors import InputError
from ...base.notices import notify
from ...isa import instruction_set
from ...isa.instruction import Instruction
from ..flow.graph import runs_on
from ..options import ReadOptions
from ..program import Program, SourceLine, Span, Statement, Unreadable
from ..source_text import SourceTexts, with_source_text
from ..statements import Statements, as_columns
from ..vector_settings import with_vector_settings
from .callees import BinaryCallees, FunctionIndex
from .choosing import FunctionRange, all_functions, chosen, hottest
from .image import Image
from .source_lines import DebugInformation
from .statements import SectionDecoder, targets_of

_SLOW_BYTES = 1 << 20
PART_BYTES = 32 << 10  # of code
_TOLERATED_STRAYS = 0.1  # of the samples in the decoded code, that are at no instruction's start
Shares = Sequence[Mapping[int, float]]  # of a profile: for each image, by address


class Binary:
    def __init__(self, images: Sequence[Image], file: str | None) -> None:
        self.images, self.file, self.isa = images, file, images[0].isa
        self.debug = list(map(DebugInformation, images))
        self._functions = all_functions(images)
        if not self._functions:
            raise InputError("the file holds no machine code (as with -flto, or debug information alone)", file)
        self._index = FunctionIndex(self._functions)
        self._decoders: dict[tuple[int, int], SectionDecoder] = {}

    def program(self, options: ReadOptions, shares: Shares = ()) -> Program:
        functions = chosen(self._functions, self.debug, self.file, options)
        if functions is None:
            is_profiled = shares and not options.get("lines")
            functions = hottest(self._functions, shares, self.file) if is_profiled else self._functions
        if (size := self._checked_size(functions)) > _SLOW_BYTES:
            notify(f"decoding {size / (1 << 20):.1f} MiB of code; --function NAME is quicker")
        return self._program_of(functions, shares)

    def parts(self) -> list[Callable[[], Program]]:
        """All the code, in runs of whole functions that no loop leaves. None is decoded until it is called."""
        self._checked_size(self._functions)
        return [functools.partial(self._program_of, each) for each in self._runs()]

    @property
    def may_have_markers(self) -> bool:
        markers = instruction_set(self.isa).layout.markers
        sections = [section.content for image in self.images for section in image.sections]
        return any(head + tail in content for head, (_, tail) in markers.items() for content in sections)

    def decoder(self, function: FunctionRange) -> SectionDecoder:
        if (key := (function.image, function.section)) not in self._decoders:
            image = self.images[function.image]
            self._decoders[key] = SectionDecoder(image, image.sections[function.section], self.debug[key[0]].sources)
        return self._decoders[key]

    def _checked_size(self, functions: Sequence[FunctionRange]) -> int:
        size = sum(len(function.offsets) for function in functions)
        if size > limits.BINARY_CODE_BYTES:
            cause = f"the code is past the limit of {limits.BINARY_CODE_BYTES >> 20} MiB; use --function"
            raise InputError(cause, self.file)
        return size

    def _runs(self) -> Iterator[list[FunctionRange]]:
        run: list[FunctionRange] = []
        size = 0
        for function in self._functions:
            if size >= PART_BYTES and function.is_sized and not self._runs_on(run):
                yield run
                run, size = [], 0
            run.append(function)
            size += len(function.offsets)
        yield run

    def _runs_on(self, functions: list[FunctionRange]) -> bool:
        decoded = (self.decoder(each).decode(each.offsets).instructions for each in reversed(functions))
        return runs_on(each for own in decoded for each in reversed(own))

    def _program_of(self, functions: Sequence[FunctionRange], shares: Shares = ()) -> Program:
        decoded = _Decoded(self, functions, shares)
        callees = BinaryCallees(self.images, self._index, lambda function: _Decoded(self, [function]).program())
        return callees.attach(decoded.program(), decoded.functions)


class _Decoded:
    """Its statements are made function by function, as they take the names of operands and the source lines."""

    def __init__(self, binary: Binary, functions: Sequence[FunctionRange], shares: Shares = ()) -> None:
        self._binary, self._shares, self._texts = binary, shares, SourceTexts()
        self._warnings = [warning for image in binary.images for warning in image.warnings]
        self._instructions: list[Instruction] = []
        self._addresses: list[int] = []
        self._spans: list[Span] = []
        self.functions: list[FunctionRange] = []  # by span
        self._labels: dict[int, str] = {}
        self._unreadable: list[Unreadable] = []
        self._inlined: set[int] = set()
        for function in functions:
            self._add(function)
        self._starts = [span.start for span in self._spans]

    def program(self) -> Program:
        instructions, addresses, images = self._instructions, self._addresses, self._binary.images
        statements = Statements(instructions, addresses, targets_of(instructions, addresses), self._starts, self._make)
        if self._shares or any(images[each.image].sections[each.section].relocations for each in self.functions):
            statements = as_columns(statements[:])  # a relocation may give a branch its target
            self._check_samples(statements)
        program = Program(
            self._binary.file,
            self._binary.isa,
            statements,
            self._labels,
            self._spans,
            warnings=self._warnings,
            unreadable=self._unreadable,
            is_compiled=True,
            inlined=frozenset(self._inlined),
            find_call_sites=self._call_sites,
        )
        return with_vector_settings(program)

    def _add(self, function: FunctionRange) -> None:
        start, decoder = len(self._instructions), self._binary.decoder(function)
        instructions, addresses, skipped = decoder.decode(function.offsets, trim=not function.is_sized)
        if not instructions:
            return
        self._instructions += instructions
        self._addresses += addresses
        self.functions.append(function)
        self._spans.append(Span(function.names[0], start, len(self._instructions)))
        self._unreadable += (each._replace(position=start + each.position) for each in skipped)
        if decoder.labels:
            self._labels |= {
                start + bisect_left(addresses, at): decoder.labels[at]
                for at in sorted(decoder.labels.keys() & addresses)
            }
        if function.inlined:
            own = enumerate(self._debug_addresses(function, addresses), start)
            self._inlined.update(at for at, address in own if any(address in copy for copy in function.inlined))

    def _debug_addresses(self, function: FunctionRange, addresses: Sequence[int]) -> list[int]:
        return [*map((function.debug_addresses.start - function.addresses.start).__add__, addresses)]

    def _make(self, start: int, stop: int) -> list[Statement]:
        function, addresses = self.functions[bisect_left(self._starts, start)], self._addresses[start:stop]
        debug = self._binary.debug[function.image]
        statements = self._binary.decoder(function).statements(self._instructions[start:stop], addresses)
        if any(map(attrgetter("source"), statements)):
            statements = with_source_text(
                debug.credited(statements, self._debug_addresses(function, addresses)), self._texts
            )
        self._warnings += [each for each in debug.warnings if each not in self._warnings]
        if shares := self._shares and self._shares[function.image]:
            return [
                each._replace(share=shares[each.address]) if each.address in shares else each for each in statements
            ]
        return statements

    def _call_sites(self) -> dict[int, Sequence[SourceLine]]:
        found: dict[int, Sequence[SourceLine]] = {}
        for function, (_, start, stop) in zip(self.functions, self._spans, strict=True):
            addresses = self._debug_addresses(function, self._addresses[start:stop])
            calls = self._binary.debug[function.image].calls_at(addresses)
            found |= {position: calls[at] for position, at in enumerate(addresses, start) if at in calls}
        return found

    def _check_samples(self, statements: Sequence[Statement]) -> None:
        for image, shares in enumerate(self._shares):
            own = [(each, span) for each, span in zip(self.functions, self._spans, strict=True) if each.image == image]
            inside = sum(shares.get(address, 0) for function, _ in own for address in function.addresses)
            placed = sum(each.share for _, span in own for each in statements[span.start : span.stop])
            if placed < (1 - _TOLERATED_STRAYS) * inside:
                self._warnings.append(
                    "many samples fall between instructions, so the profile is probably of another build"
                )

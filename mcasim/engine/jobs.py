"""A task's memory, kept from one call to the next. Compiled code says how much it needs, and Python adds it."""

from array import array

from .native import run_task
from .sections import sections_of, zeros

_KEPT_WORDS = 1 << 23


class Job:
    def __init__(self, task: int, declared: type) -> None:
        self.sections = sections_of(task, declared)
        self._varying = [name for name, section in self.sections.items() if not section.is_inline]
        self._arrays = {name: zeros(0) for name in self._varying}
        self._lengths = slice(2, 2 * len(self._varying) + 1, 2)
        self._block = zeros(max(each.start + each.rows * each.row_words for each in self.sections.values()))
        self._block[0] = task

    def __setitem__(self, name: str, words: "array[int]") -> None:
        section = self.sections[name]
        if section.is_inline:
            self._block[section.start : section.start + len(words)] = words
        else:
            self._arrays[name] = words
            self._block[section.start], self._block[section.start + 1] = words.buffer_info()

    def __getitem__(self, name: str) -> "array[int]":
        """An inline section is copied. Any other may be longer than what the task has used."""
        section = self.sections[name]
        if section.is_inline:
            return self._block[section.start : section.start + section.rows * section.row_words]
        return self._arrays[name]

    def lend(self, name: str, address: int, words: int) -> None:
        """Memory that the caller keeps alive."""
        start = self.sections[name].start
        self._block[start], self._block[start + 1] = address, words

    def words(self, name: str, rows: int) -> "array[int]":
        """A copy of its first rows."""
        return self._arrays[name][: rows * self.sections[name].row_words]

    def columns(self, name: str, rows: int) -> "list[array[int]]":
        width, words = self.sections[name].row_words, self._arrays[name]
        return [words[field : rows * width : width] for field in range(width)]

    @property
    def size(self) -> int:
        return sum(self._block[self._lengths])

    def run(self) -> None:
        """A task that lacks room returns, with minus the words that it wants in place of those that it has."""
        while True:
            run_task(self._block, self)
            lengths = self._block[self._lengths]
            if min(lengths) >= 0:
                return
            for name, length in zip(self._varying, lengths, strict=True):
                if length < 0:
                    self._lengthen(name, -length)

    def _lengthen(self, name: str, count: int) -> None:
        words = self._arrays[name]
        if len(words) < count:
            words += zeros(max(count - len(words), len(words) // 2))
        self[name] = words


class Pool:
    """Each thread takes a job of its own. One that is not given back, as after an exception, is not used again."""

    def __init__(self, task: int, declared: type) -> None:
        self._kind = task, declared
        self._idle: list[Job] = []

    def take(self) -> Job:
        try:
            return self._idle.pop()
        except IndexError:
            return Job(*self._kind)

    def give_back(self, job: Job) -> None:
        if job.size < _KEPT_WORDS:
            self._idle.append(job)

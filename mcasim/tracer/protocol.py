"""The memory that mcasim shares with the traced processes. runtime/protocol.h explains the same records."""

import struct
from ctypes import Structure, c_char, c_uint8, c_uint32, c_uint64
from enum import IntEnum

from .stream import LONGEST_BLOCK, Exit

ISAS = ("x86-64", "aarch64", "riscv64")  # by launcher

# The header comes first, then the queue of messages, the table of known blocks, and a slot for each live thread.
QUEUE_OFFSET = 1 << 16
QUEUE_BYTES = 1 << 22
IDENTITIES_OFFSET = QUEUE_OFFSET + QUEUE_BYTES + (1 << 16)
SLOTS_OFFSET = 1 << 26
SLOTS = 4096
# In a slot. All that is protected on its own is a multiple of the largest page size.
GUARD_BYTES = 1 << 16
THREAD_OFFSET = 1 << 16
PROGRESS_OFFSET = 1024  # from the thread
CHUNKS_OFFSET = 1 << 18
CHUNKS = 4
CHUNK_BYTES = 14 << 16
SLOT_BYTES = CHUNKS_OFFSET + CHUNKS * (CHUNK_BYTES + GUARD_BYTES)
ARENA_BYTES = SLOTS_OFFSET + SLOTS * SLOT_BYTES


class Message(IntEnum):
    BLOCK = 0
    CHUNK = 1
    START = 2
    END = 3
    NEED = 4  # of a launcher
    NOTE = 5
    FAILURE = 6  # to start the first program


class LauncherState(IntEnum):
    UNASKED = 0
    READY = 1
    MISSING = 2


class Launcher(Structure):
    _fields_ = (
        ("state", c_uint32),
        ("word_count", c_uint32),
        ("vector_bytes", c_uint64),
        ("hidden", c_uint64 * 16),
        ("sysroot", c_char * 1024),
        ("words", c_uint8 * 4096),
    )


class Header(Structure):
    _fields_ = (
        *((name, c_uint32) for name in ("bell", "lock", "head", "blocks", "tail", "threads", "request")),
        *((name, c_uint32) for name in ("has_status", "status", "is_over", "has_foreign_pids", "reader_pid")),
        ("program", c_char * 4096),
        ("is_taken", c_uint8 * SLOTS),
        ("launchers", Launcher * len(ISAS)),
    )


class Progress(Structure):
    _fields_ = (
        ("cursor", c_uint64),
        ("chunk", c_uint64),
        *((name, c_uint32) for name in ("filled", "consumed", "pid", "is_gone")),
        ("untraced", c_char * 4096),
    )


MESSAGE = struct.Struct("<HHI")
EVENT = struct.Struct("<8xiiiI")
DESCRIPTION = struct.Struct("<8xQQ8HIHH")
SITE = struct.Struct("<HBBHH")


def constants() -> dict[str, int]:
    """For the runtime's compiler."""
    sizes = {name: value for name, value in globals().items() if name.isupper() and isinstance(value, int)}
    members = {"EXIT": Exit, "MESSAGE": Message, "LAUNCHER": LauncherState}
    named = {f"{prefix}_{each.name}": int(each) for prefix, kind in members.items() for each in kind}
    return sizes | named | {"LONGEST_BLOCK": LONGEST_BLOCK}


def layout_checks() -> str:
    """C that fails to compile if its records differ from these."""
    claims = [
        f"offsetof({record.__name__}, {name}) == {getattr(record, name).offset}"
        for record in (Launcher, Header, Progress)
        for name, *_ in record._fields_
    ]
    packed = {"Message": MESSAGE, "Event": EVENT, "Description": DESCRIPTION, "Site": SITE}
    claims += [f"sizeof({name}) == {layout.size}" for name, layout in packed.items()]
    claims.append("offsetof(Thread, progress) == PROGRESS_OFFSET")
    return "".join(f'_Static_assert({claim}, "see protocol.py");\n' for claim in claims)

"""Many texts at once give what each gives alone, with or without the short cut for bare instructions."""

import random
import threading

import pytest

import mcasim
from mcasim.base.errors import McasimError
from mcasim.isa import instruction_set
from mcasim.model.load import load_machine
from mcasim.read.load import read_program, read_texts
from mcasim.read.text.bare import bare_instructions
from mcasim.read.toolchain import host_llvm

ATT = [
    "addq %rax, %rbx",
    "imulq 8(%rdi,%rcx,4), %rdx",
    "\tvaddps  %ymm1, %ymm2, %ymm3",
    "lock incl (%rax)",
    "shlq $3, %r8",
]
INTEL = ["add rax, rbx", "mov eax, dword ptr [rdi + 4*rcx]", "vaddps zmm0 {k1}, zmm1, zmm2", "push rbp"]
ARM = ["add x0, x1, #4", "ldr q0, [x1, #-16]!", "fmla v0.4s, v1.4s, v2.4s"]
ODD = [
    *(
        "",
        "nop",
        "lock",
        "push 5",
        "pushq $5",
        "ret",
        "mov eax, dword [rdi]",
        "mov rax, [table]",
        "movq table(%rip), %rax",
    ),
    *(
        "ADD RAX, 1",
        "add rax, 1 # one",
        "add rax, 1; inc rbx",
        ".L1:",
        "jne .L1",
        ".p2align 4",
        "oops rax",
        "addq %rax",
    ),
    *("mov rax, 10h", "add rax,\u00a01", "inc rax\r", "# LLVM-MCA-LATENCY 9", "b.ne .L1", "add x0, x1, #4 // four"),
]


def outcome(read):
    try:
        program = read()
    except McasimError as error:
        program = error
    if isinstance(program, McasimError):
        return str(program)
    return program.isa, [
        (s.instruction, s.address, s.length, s.symbol, s.target, s.latency) for s in program.statements
    ]


@pytest.mark.parametrize(("cpu", "pools"), [("skylake-avx512", (ATT, INTEL, ATT + INTEL)), ("neoverse-v2", (ARM,))])
def test_each_text_is_read_as_it_is_alone(cpu, pools):
    chance, machine = random.Random(cpu), load_machine(cpu)
    texts = [
        "\n".join(
            chance.choices(chance.choice(pools), k=chance.randrange(4)) + chance.choices(ODD, k=chance.randrange(2))
        )
        for _ in range(250)
    ]
    together = read_texts(texts, {}, machine.parameters.isa)
    for text, program in zip(texts, together, strict=True):
        assert outcome(lambda program=program: program) == outcome(lambda text=text: read_program(text, {}, machine)), (
            text
        )
    assert sum(map(bool, bare_instructions(texts, machine.isa))) > 50


def test_the_assembler_is_asked_once_for_many_loops(monkeypatch):
    asked, assemble = [], host_llvm.assemble
    monkeypatch.setattr(host_llvm, "assemble", lambda *given, **named: asked.append(1) or assemble(*given, **named))
    isa = instruction_set("x86-64").name
    programs = read_texts([f".L:\naddq ${70_000 + n}, %rax\njne .L" for n in range(100)], {}, isa)
    assert len(asked) <= 1 and all(len(program.statements) == 2 for program in programs)


def test_chunks_that_overlap_give_what_single_blocks_do():
    chance = random.Random(2)
    texts = [
        "\n".join(chance.choices([*ATT[:3], "movq %rbx, 8(%rdi)", "oops"], [9, 9, 9, 9, 0.1], k=5)) for _ in range(600)
    ]
    together = mcasim.predict(texts, "znver3")
    for at in chance.sample(range(600), 40):
        alone = mcasim.predict([texts[at]], "znver3")
        assert (str(alone.cycles[0]), alone.bottlenecks[0]) == (str(together.cycles[at]), together.bottlenecks[at])
    assert [thread.name for thread in threading.enumerate()].count("mcasim engine") == 0

"""The RISC-V decoder, and how vector settings are followed."""

import random

import pytest

from mcasim.base.errors import InputError
from mcasim.isa import instruction_set
from mcasim.isa.instruction import MERGE_ROLE, DecodeError, Flow
from mcasim.lower.region import templates_alone
from mcasim.model.load import load_machine, shipped_data
from mcasim.read.assembly import read_assembly
from mcasim.read.program import Statement

ISA = instruction_set("riscv64")


def read(text):
    return [each.instruction for each in read_assembly(text.replace("; ", "\n"), None, {"isa": "riscv64"}).statements]


def names(uses):
    return " ".join(ISA.decoder.register_name(use.register) for use in uses)


@pytest.mark.parametrize(
    ("vtype", "text", "form", "reads", "writes"),
    [
        ("e32, m2", "vadd.vv v2, v4, v6", "vadd.vv e32m2", "v4 v5 v6 v7 vl", "v2 v3"),
        ("e32, m1", "vfmacc.vf v1, fa0, v2, v0.t", "vfmacc.vf e32m1, masked", "v1 fa0 v2 v0 vl", "v1"),
        ("e8, m1", "vwaddu.wv v2, v4, v6", "vwaddu.wv e8m1", "v4 v5 v6 vl", "v2 v3"),
        ("e8, m1", "vnsrl.wi v1, v4, 3", "vnsrl.wi e8m1", "v4 v5 vl", "v1"),
        ("e32, m4", "vzext.vf4 v4, v1", "vzext.vf4 e32m4", "v1 vl", "v4 v5 v6 v7"),
        ("e16, m2", "vmseq.vx v0, v2, a0", "vmseq.vx e16m2", "v2 v3 a0 vl", "v0"),
        ("e16, m2", "vredsum.vs v1, v2, v4", "vredsum.vs e16m2", "v2 v3 v4 vl", "v1"),
        ("e8, m8", "vcpop.m a0, v1", "vcpop.m e8m8", "v1 vl", "a0"),
        ("e8, mf2", "vle32.v v2, (a0)", "vle32.v e32m2", "vl", "v2 v3"),
        ("e8, m2", "vsseg2e8.v v4, (a0)", "vsseg2e8.v e8m2", "v4 v5 v6 v7 vl", ""),
        ("e32, m2", "vluxei8.v v2, (a0), v1", "vluxei8.v e32m2", "v1 vl", "v2 v3"),
        ("e8, m1", "vle8ff.v v1, (a0)", "vle8ff.v e8m1", "vl", "v1 vl"),
        ("e8, m8", "vs2r.v v2, (a0)", "vs2r.v e8m2", "v2 v3", ""),
        ("e8, m1", "fmadd.d fa0, fa1, fs0, ft0", "fmadd.d", "fa1 fs0 ft0", "fa0"),
        ("e8, m1", "amoadd.w.aq a0, a1, (a2)", "amoadd.w", "a1", "a0"),
        ("e8, m1", "sd s1, 8(sp)", "sd", "s1", ""),
        ("e8, m1", "czero.eqz x10, x11, x0", "czero.eqz", "a1", "a0"),
    ],
)
def test_registers_are_those_of_the_specification(vtype, text, form, reads, writes):
    _, each = read(f"vsetvli t0, a2, {vtype}, ta, ma; {text}")
    assert (each.form, names(each.reads), names(each.writes)) == (form, reads, writes)


def test_an_undisturbed_tail_waits_for_the_destination():
    _, each = read("vsetvli t0, a2, e8, m2, tu, ma; vadd.vi v2, v4, 1")
    assert names(use for use in each.reads if use.role == MERGE_ROLE) == "v2 v3"


SET = "vsetvli t0, a2, {}, ta, ma"
ADD = "vadd.vv v8, v16, v24"


@pytest.mark.parametrize(
    ("text", "form", "length", "is_guess"),
    [
        (f"{SET.format('e16, m4')}; j 2f; {SET.format('e8, m1')}; ret; 2: {ADD}", "e16m4", 0, False),
        (f"j 2f; 1: {ADD}; 2: {SET.format('e64, m8')}; bnez a2, 1b", "e64m8", 0, False),
        (f"li a2, 5; {SET.format('e8, m1')}; vsetvli zero, zero, e16, m2, ta, ma; {ADD}", "e16m2", 5, False),
        (f"li a2, 5; 1: {SET.format('e8, m1')}; {ADD}; sub a2, a2, t0; bnez a2, 1b", "e8m1", 0, False),
        (f"vsetivli zero, 3, e32, mf2, ta, ma; {ADD}", "e32mf2", 3, False),
        (f"# LLVM-MCA-RISCV-LMUL M4; # LLVM-MCA-RISCV-SEW E16; {ADD}", "e16m4", 0, False),
        (f"{SET.format('e8, m1')}; # LLVM-MCA-RISCV-LMUL M8; nop; {ADD}", "e8m8", 0, False),
        (ADD, "e32m1", 0, True),
        (f"vsetvl t0, a0, a1; {ADD}", "e32m1", 0, True),
        (f"{SET.format('e8, m1')}; beqz a0, 1f; {SET.format('e8, m4')}; 1: {ADD}", "e8m4", 0, True),
    ],
)
def test_a_setting_is_followed_along_the_branches(text, form, length, is_guess):
    (add,) = (each for each in read(text) if each.mnemonic == "vadd.vv")
    assert (add.form, add.setting.length) == (f"vadd.vv {form}", length)
    assert bool(ISA.vector_settings.doubts([add])) == is_guess


def test_a_wrong_comment_and_a_misplaced_group_are_named():
    with pytest.raises(InputError, match=r"line 1: .*takes one of MF8.*not 'M3'"):
        read(f"# LLVM-MCA-RISCV-LMUL M3; {ADD}")
    assert "would trap" in ISA.vector_settings.doubts(read(f"{SET.format('e8, m4')}; vadd.vi v2, v4, 1"))[0]


@pytest.mark.parametrize("text", ["beqz a0, .", "bnez s1, .", "j .", "bltu t0, t1, .", "call f"])
def test_a_branch_decodes_to_where_it_was_aimed(text):
    bare, rng = ISA.branches, random.Random(text)
    (branch,) = read(text)
    mask = {2: 0xE383 if branch.flow is Flow.BRANCH else 0xE003, 4: 0x1FFF07F if branch.flow is Flow.BRANCH else 0xFFF}
    code = (int.from_bytes(branch.code, "little") & mask[len(branch.code)]).to_bytes(len(branch.code), "little")
    for distance in (2 * rng.randrange(-2048, 2048) for _ in range(200)):
        (aimed,) = ISA.decoder.decode(bare.aim(code if bare.reaches(code, distance) else bare.lengthen(code), distance))
        assert (aimed.target, aimed.form, aimed.reads) == (distance, branch.form, branch.reads)


def test_a_large_constant_needs_no_extension():
    assert not any(each.extensions for each in read("li a0, 0x100000000; li a1, 2048; li a2, 0xffffffff"))


@pytest.mark.parametrize(
    ("text", "likely", "isa"),
    [
        ("mul a0, a0, a1", None, "riscv64"),
        ("add x1, x2, x3; addi x1, x1, 1", None, "riscv64"),
        ("add x1, x2, x3", "riscv64", "riscv64"),
        ("add x1, x2, x3", None, "aarch64"),
        ("t0 .req x1; add t0, t0, t0; add t0, t0, t0; ldr x2, [x0]", None, "aarch64"),
        ("fadd s0, s1, s2", None, "aarch64"),
    ],
)
def test_the_instruction_set_is_told_from_the_text(text, likely, isa):
    assert read_assembly(text.replace("; ", "\n"), None, {}, likely).isa == isa


@pytest.mark.parametrize("cpu", ["spacemit-x100", "sifive-x280", "sifive-p550"])
def test_any_bytes_are_refused_or_described_and_lowered(cpu):
    rng, machine, known = random.Random(cpu), load_machine(cpu), set(shipped_data(cpu)["extensions"])
    lowered = 0
    for _ in range(1500):
        word = rng.getrandbits(32) & ~0x7F | rng.choice([0x57, 0x57, 0x07, 0x27, 0x33, rng.getrandbits(7)])
        try:
            decoded = ISA.decoder.decode(word.to_bytes(4, "little"))
        except DecodeError:
            continue
        for each in ISA.vector_settings.as_run(decoded, rng.getrandbits(8), rng.choice([0, 1, 7, 500])):
            ISA.vector_settings.doubts([each])
            ISA.simd.lanes(each, 64)
            ISA.operations.without_names(each, True)
            if known.issuperset(each.extensions):
                assert ISA.describe(each), each.form
                (template,) = templates_alone(machine, [Statement(each, 0, len(each.code))])
                assert len(template.outputs) == len(each.writes)
                lowered += 1
    assert lowered > 50


@pytest.mark.parametrize(
    ("text", "mnemonics", "symbol"),
    [
        ("lui a5, %hi(.LC0+8)", "lui", ".LC0+8"),
        ("fld fa5,%lo(.LC0)(a5)", "fld", ".LC0"),
        ("ld a0, %pcrel_lo(.Lpcrel_hi0)(a0)", "ld", ""),
        ("add a5,a5,tp,%tprel_add(t)", "add", ""),
        ("la.tls.gd a0,t", "auipc addi", "t"),
        ("sw a0, Count, t0", "auipc sw", "Count"),
        ("tail f@plt", "jal", ""),
    ],
)
def test_symbols_are_taken_out(text, mnemonics, symbol):
    statements = read_assembly(text, None, {"isa": "riscv64"}).statements
    assert (" ".join(each.instruction.mnemonic for each in statements), statements[-1].symbol) == (mnemonics, symbol)


def test_a_register_in_a_listing_is_no_address():
    program = read_assembly("0000000000000000 <f>:\n 0:\taddi\ta5,a5,1\n 2:\tjalr\ta5\n 4:\tjr\ta5\n", None, {})
    assert [each.instruction.flow for each in program.statements] == [Flow.NEXT, Flow.CALL, Flow.INDIRECT]


def test_every_damaged_line_is_read_or_named():
    rng = random.Random(0)
    good = ["lw a0, %lo(x)(a1)", "bgeu a0, a1, 1b", "call f@plt", "li a0, 70000", "vsetvli t0, a2, e8, m1, ta, ma", ADD]
    lines = []
    for line in rng.choices(good, k=300):
        at = rng.randrange(1, len(line))
        lines.append(line[:at] + rng.choice(["", *"%(),. 09az-"]) + line[at + rng.randrange(3) :])
    program = read_assembly("\n".join(lines), None, {"isa": "riscv64"})
    assert {each.line for each in (*program.statements, *program.unreadable)} == set(range(1, len(lines) + 1))

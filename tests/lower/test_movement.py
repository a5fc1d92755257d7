"""How addresses move, and the lines that follow from it."""

import random

import pytest

import mcasim
from mcasim.analysis.results.report import simulation_of
from mcasim.lower.movement import AccessPattern


def movements(*lines, cpu="znver5"):
    is_x86 = cpu == "znver5"
    closing = ["dec r15", "jnz top"] if is_x86 else ["subs x15, x15, 1", "b.ne top"]
    text = "\n".join([".intel_syntax noprefix" if is_x86 else "", "top:", *lines, *closing, ""])
    return simulation_of(mcasim.analyze(text, cpu).regions[0]).movements


@pytest.mark.parametrize(
    "lines",
    [
        ["add rax, [rdi]"],
        ["mov rax, [rsp + 8]", "mov [rsp + 16], rax"],
        ["push rax", "pop rax"],
        ["add rax, [rip + 64]"],
    ],
)
def test_an_address_that_stands_still_moves_no_lines(lines):
    assert not movements(*lines)


@pytest.mark.parametrize(
    ("lines", "stride", "count", "written"),
    [
        (["add rbx, [rdi]", "add rdi, 8"], 8, 1 / 8, 0),
        (["add rbx, [rdi]", "sub rdi, 8"], 8, 1 / 8, 0),
        (["add [rdi + 4 * rax], ebx", "inc rax"], 4, 1 / 16, 1 / 16),
        (["vmovups [rdi], zmm0", "vmovups [rdi + 64], zmm0", "add rdi, 128"], 128, 2, 2),
        (["add rbx, [rdi]", "add rbx, [rdi + 8]", "add rbx, [rdi + 16]", "add rdi, 8"], 8, 1 / 8, 0),
        (["add rbx, [rdi]", "add rdi, 0x1000"], 4096, 1, 0),
        (["lodsq"], 8, 1 / 8, 0),
        (["scasb"], 1, 1 / 64, 0),
        (["stosd"], 4, 1 / 16, 1 / 16),
    ],
)
def test_a_stream_brings_each_line_once(lines, stride, count, written):
    (found,) = movements(*lines)
    assert (found.pattern, found.stride_bytes, found.lines, found.written_lines) == ("stream", stride, count, written)


def test_a_string_move_is_two_streams():
    assert [(each.stride_bytes, bool(each.stores)) for each in movements("movsw")] == [(2, False), (2, True)]


def test_a_byte_indexes_only_a_small_table():
    _, table = movements("movzx eax, byte ptr [rdi]", "add ebx, [rsi + 4 * rax]", "inc rdi")
    assert (table.pattern, round(table.table_bytes, -1)) == (AccessPattern.IRREGULAR, 1020)


def test_the_same_holds_on_arm():
    _, table = movements("ldrb w1, [x0], 1", "ldr w2, [x3, x1, lsl 2]", cpu="neoverse-v2")
    assert (table.pattern, round(table.table_bytes, -1)) == (AccessPattern.IRREGULAR, 1020)


def test_a_loaded_index_can_reach_anywhere():
    _, found = movements("mov eax, [rdi]", "add ebx, [rsi + 4 * rax]", "add rdi, 4")
    assert (found.pattern, found.table_bytes, found.lines) == (AccessPattern.IRREGULAR, 0, 1)


def test_a_step_in_a_register_is_not_known():
    (found,) = movements("add rbx, [rdi]", "add rdi, rdx")
    assert found.pattern is AccessPattern.UNKNOWN_STEP


def test_a_branchless_filter_writes_a_stream():
    lines = ["mov ecx, [rdi]", "mov [rsi + 4 * rax], ecx", "cmp ecx, edx", "adc rax, 0", "add rdi, 4"]
    assert [each.pattern for each in movements(*lines)] == [AccessPattern.STREAM] * 2


@pytest.mark.parametrize("seed", range(25))
def test_lines_agree_with_walking_the_addresses(seed):
    chance = random.Random(seed)
    stride = 4 * chance.randint(1, 100)
    offsets = [4 * chance.randrange(64) for _ in range(chance.randint(1, 4))]
    (found,) = movements(*(f"add ebx, [rdi + {offset}]" for offset in offsets), f"add rdi, {stride}")
    walked = {(offset + step * stride) // 64 for step in range(4000) for offset in offsets}
    assert found.lines == pytest.approx(len(walked) / 4000, rel=0.02)


def test_the_stack_of_a_function_is_in_l1_though_each_call_has_its_own():
    code = ".type f, @function\nf:\npush %rbx\nmov %rdi, -8(%rsp)\nmov -8(%rsp), %rax\npop %rbx\nret\n"
    assert mcasim.analyze(code, "znver5").regions[0].if_data_in is None


def test_a_stack_that_was_aligned_is_still_the_stack():
    assert not movements("mov rbp, rsp", "sub rsp, rax", "imul rax, rax", "mov [rsp], rbx", "mov rsp, rbp")

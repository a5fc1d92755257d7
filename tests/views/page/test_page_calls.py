from page_helpers import click_row, function, open_tab, row
from playwright.sync_api import expect

CUBE = ".type cube, @function\ncube:\nimul rax, rdi, 3\nimul rax, rax\nret\n"


def test_a_followed_call_shows_its_instructions_each_time(show):
    body = ("call cube", "mov rdi, rax", "call cube", "lea rdi, [rax + 1]")
    page = show(function("f", *body) + CUBE, "--cpu", "skylake", "--function", "f")
    expect(page.locator("#rows .row:has(.called) .mnemonic")).to_have_text(["imul", "imul", "ret"] * 2)
    expect(page.locator("#rows .critical:has(.called)")).to_have_count(4)
    expect(page.locator(".headline")).not_to_contain_text("at least")
    click_row(page, "mov rdi, rax")
    expect(row(page, "sets rax")).to_contain_text("imul rax, rax")


def test_a_call_that_is_not_followed_gives_a_lower_bound(show):
    page = show(function("f", "call sin"), "--cpu", "skylake")
    expect(page.locator(".headline")).to_contain_text("at least ")
    expect(page.locator("#rows .row.loop")).to_contain_text("at least ")
    expect(page.locator(".loop-entry")).to_contain_text("≥")


def test_a_function_has_both_figures_and_its_critical_path(show):
    page = show(".intel_syntax noprefix\n" + CUBE, "--cpu", "skylake")
    expect(page.locator(".headline")).to_have_text("Throughput 2.00 cycles per call, latency 6.00")
    expect(page.locator("#rows .critical .mnemonic")).to_have_text(["imul", "imul"])
    expect(open_tab(page, "Cores").locator(".core.current")).to_contain_text("latency 6.00")

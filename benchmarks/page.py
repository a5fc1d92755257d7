"""Times the inspector in Chromium, each figure beside its target: `python -m benchmarks.page`."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from docs.browser import chromium, running, watching

FUNCTIONS = 200  # of 100 lines each
SAVES = 9
FRAME_MS = 1000 / 60
_SCROLL = """async () => {
  const times = [];
  for (let frame = 0; frame < 240; frame++) {
    document.getElementById("listing").scrollTop += 100;
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}"""


def function(number: int, multiplies: int = 1) -> list[str]:
    loop = [f"vaddps ymm{n}, ymm{n}, [rdi + {32 * n}]" for n in range(8 + number % 5)] + ["imul rax, rbx"] * multiplies
    lines = [f".type f{number}, @function", f"f{number}:", f".Lloop{number}:", *loop, "dec rsi", f"jnz .Lloop{number}"]
    while len(lines) < 95:
        label = f".L{number}_{len(lines)}"
        lines += [f"cmp rcx, {len(lines)}", f"jb {label}", f"mov rdx, [rsp + {8 * len(lines)}]", f"{label}:"]
    return [*lines, *["nop"] * (99 - len(lines)), "ret"]


def listing(functions: int, multiplies: int = 1) -> str:
    lines = [line for number in range(1, functions) for line in function(number)]
    return "\n".join([".intel_syntax noprefix", *function(0, multiplies), *lines, ""])


def show(what: str, milliseconds: float, target: float | None = None) -> None:
    print(f"{what:52} {milliseconds:7.0f} ms" + (f"  {milliseconds / target:5.2f} of the target" if target else ""))


def time_file(page: Page, folder: Path) -> None:
    (folder / "long.s").write_text(listing(FUNCTIONS))
    start = time.perf_counter()
    with running(folder, "inspect", "long.s", "--cpu", "skylake", "-o", "long.html") as process:
        process.wait()
    show("write the page of 20,000 lines and 200 loops", 1000 * (time.perf_counter() - start))
    start = time.perf_counter()
    page.goto((folder / "long.html").as_uri())
    page.wait_for_selector(".share .bar")
    show("open it", 1000 * (time.perf_counter() - start), 2000)
    show("a frame while scrolling, 95th percentile", statistics.quantiles(page.evaluate(_SCROLL), n=20)[-1], FRAME_MS)


def time_saves(page: Page, folder: Path, functions: int) -> None:
    delays = []
    (folder / "saved.s").write_text(listing(functions))
    with watching(folder, "saved.s", "--cpu", "skylake") as url:
        page.goto(url)
        page.wait_for_selector(".share .bar")
        for multiplies in range(3, 3 + SAVES):
            text = listing(functions, multiplies)
            start = time.perf_counter()
            (folder / "saved.s").write_text(text)
            page.wait_for_function(
                "(text) => document.querySelector('.cycles').textContent === text", arg=f"{3 * multiplies}.00"
            )
            delays.append(1000 * (time.perf_counter() - start))
            page.wait_for_selector("#tab[aria-busy=false]")
    show(f"from a save of {100 * functions:,} lines to the new figure, median", statistics.median(delays), 500)


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        time_file(page, Path(folder))
        for functions in (2, 20, FUNCTIONS):
            time_saves(page, Path(folder), functions)


if __name__ == "__main__":
    main()

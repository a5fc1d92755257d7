"""Finds how many ports there are for integers and for vectors, and which kinds of work compete for them."""

import itertools
import math
from collections.abc import Mapping, Sequence

from ..model.syntax import parse_uop
from ..timer.refusals import host_has
from .draft import NO_FIGURE, Draft, Unsure
from .timings import Timings, Trial
from .trials import repeated

_Ports = tuple[str, ...]
# Kinds of vector work: an instruction, its form, and the mnemonics that are taken to share its ports.
_KINDS = (
    ("vmulps xmm{}, xmm14, xmm15", "vmulps xmm, xmm, xmm", r"v?mul[ps][sd]|vfn?m\w+"),
    ("vaddps xmm{}, xmm14, xmm15", "vaddps xmm, xmm, xmm", r"v?(add|sub|addsub)[ps][sd]"),
    ("vpshufb xmm{}, xmm14, xmm15", "vpshufb xmm, xmm, xmm", r"v?(p?shuf|p?unpck|pack|palignr|perm|p?broadcast)\w*"),
    ("vpslld xmm{}, xmm14, 3", "vpslld xmm, xmm, i", r"v?ps(ll|rl|ra)v?[wdq]"),
    ("vpmullw xmm{}, xmm14, xmm15", "vpmullw xmm, xmm, xmm", r"v?p(mul|madd)\w+"),
    ("vcvtdq2ps xmm{}, xmm14", "vcvtdq2ps xmm, xmm", r"v?(cvt|round)\w+"),
)
_INTEGER = "add r{0}d, ebx"
_LOGIC = "pxor xmm{0}, xmm15"
_SAME = 0.15
_EACH = 6  # copies of each instruction in a mix


def _mix(*templates: str) -> Trial:
    """Per copy of each."""
    numbers = {True: (8, 9, 10, 11, 12, 13), False: range(_EACH)}
    lines = (
        template.format(numbers[template == _INTEGER][copy] + (_EACH * place if "mm" in template else 0))
        for copy in range(_EACH)
        for place, template in enumerate(templates)
    )
    kind = " beside ".join(template.split()[0] for template in templates)
    return repeated(";".join(lines), 4, "ports", kind)._replace(copies=4 * _EACH)


def _kinds() -> Sequence[tuple[str, str, str]]:
    return _KINDS if host_has("avx") else ()


def _counting_trials() -> list[Trial]:
    adds = ";".join(f"add {name}, ebx" for name in ("eax", "ecx", "edx", "ebp", "esi", "edi"))
    integer = repeated(f"{adds};" + ";".join(map(_INTEGER.format, range(8, 14))), 4, "ports", "add")
    return [integer._replace(copies=49), _mix(_LOGIC, _LOGIC)._replace(copies=48), _mix(_INTEGER, _LOGIC)]


def port_trials() -> list[Trial]:
    templates = [template for template, _, _ in _kinds()]
    return [*_counting_trials(), *map(_mix, templates), *itertools.starmap(_mix, itertools.combinations(templates, 2))]


def fit_ports(draft: Draft, timings: Timings) -> None:
    integer = _ports_of(draft, "add r64, r64")
    vector = _ports_of(draft, "pxor xmm, xmm", "addps xmm, xmm", "mulps xmm, xmm")
    draft.families = {False: integer, True: vector}
    adds, logic, both = map(timings.per_copy, _counting_trials())
    if not (adds and logic and both):
        draft.unsure.append(Unsure("the number of ports", NO_FIGURE))
        return
    counts = {False: max(round(1 / adds), len(integer)), True: max(round(1 / logic), len(vector))}
    is_shared = set(integer) & set(vector) and not set(integer) <= set(vector)
    if is_shared and 2 / both > max(*counts.values(), len({*integer, *vector})) + 0.5:
        draft.families[False] = _set_integers_apart(draft, integer, vector)
    for is_vector, count in counts.items():
        draft.families[is_vector], keys = draft.with_ports(draft.families[is_vector], count, _family(is_vector))
        draft.add(keys)
    _place_kinds(draft, timings)


def _family(is_vector: bool) -> str:
    return "vector" if is_vector else "integer"


def _ports_of(draft: Draft, *forms: str) -> _Ports:
    uops = (uop for form in forms for uop in draft.first_timing(form).uops)
    return tuple(dict.fromkeys(port for uop in uops for port in parse_uop(uop).ports))


def _set_integers_apart(draft: Draft, integer: _Ports, vector: _Ports) -> _Ports:
    """Integer work does not hold up vector work here, so it gets ports of its own, and with the loads a scheduler."""
    own = {port: f"integer{number}" for number, port in enumerate(integer, 1) if port in vector}
    in_table = {"/".join(parse_uop(uop).ports) for group in draft.machine.table.groups for uop in group.get("uops", ())}
    moved = {}
    for name in sorted(in_table):
        ports = draft.machine.parameters.table_ports.get(name, name).split("/")
        if set(ports) <= set(integer) and set(ports) & own.keys() and not set(ports) <= set(vector):
            moved[name] = "/".join(own.get(port, port) for port in ports)
    keys: dict[str, object] = {f"ports.{port}": "integer" for port in own.values()}
    keys["table_ports"] = moved
    name, scheduler = next(each for each in draft.machine.parameters.schedulers.items() if vector[0] in each[1].ports)
    keys[f"schedulers.{name}.ports"] = [port for port in scheduler.ports if port in vector]
    others = [*(port for port in scheduler.ports if port not in vector), *own.values()]
    draft.add(keys | {"schedulers.not_vector.size": scheduler.size, "schedulers.not_vector.ports": others})
    draft.guessed.add("schedulers.not_vector")
    return tuple(own.get(port, port) for port in integer)


def _place_kinds(draft: Draft, timings: Timings) -> None:
    """Each kind in turn gets the ports that best explain its mixes with those before it."""
    placed: dict[str, _Ports] = {}
    for template, form, mnemonics in _kinds():
        own = _ports_of(draft, form)
        alone = timings.per_copy(_mix(template))
        mixes = {ports_of: timings.per_copy(_mix(ports_of, template)) for ports_of in placed}
        if not (own and alone and all(mixes.values())):
            draft.unsure.append(Unsure(f"which ports {form.split()[0]} shares", NO_FIGURE))
            continue
        count = min(max(round(1 / alone), 1), len(draft.families[True]))
        choices = list(itertools.combinations(draft.families[True], count))
        errors = {ports: _error(ports, placed, mixes) for ports in choices}
        good = [ports for ports in choices if errors[ports] <= min(errors.values()) + _SAME]
        placed[template] = max(good, key=lambda ports: len(set(ports) & set(own)))
        if set(placed[template]) != set(own):
            draft.pipes[mnemonics] = placed[template]


def _error(ports: _Ports, placed: Mapping[str, _Ports], mixes: Mapping[str, float | None]) -> float:
    def bound(other: _Ports) -> float:
        return max(1 / len(ports), 1 / len(other), 2 / len({*ports, *other}))

    return sum(abs(math.log(bound(placed[template]) / cycles)) for template, cycles in mixes.items() if cycles)

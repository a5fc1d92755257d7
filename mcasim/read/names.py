"""Names of functions as their authors wrote them."""


def demangle(name: str) -> str:
    return name

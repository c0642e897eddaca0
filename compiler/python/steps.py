"""Lays a function's steps out as Python, without the steps that only lead on to another."""

from cardwright.compiler.python.module import Code

STEP, JUMP = "\1", "\2"  # around a label's number in a frame; before it as a whole line
WAITING = "s.callers.append"  # starts the line by which a caller leaves its frame
MOST_MARGIN = 16
DONE = "return False"


def laid_out(steps: dict[int, Code]) -> Code:
    if len(steps) == 1:
        return steps[0] or [("pass", None)]
    steps = {
        label: [line for line in code if not _waits_for_nothing(steps, line[0])]
        for label, code in steps.items()
    }
    kept = _reachable(steps)
    numbers = {label: number for number, label in enumerate(kept)}
    code: Code = []
    for label in kept:
        code.append((f"if step == {numbers[label]}:", None))
        code += [(f"    {text}", origin) for text, origin in _step(steps, label, numbers)]
    if any(text.strip() == "continue" for text, _ in code):
        return [("while True:", None), *((f"    {text}", origin) for text, origin in code)]
    return code


def _step(steps: dict[int, Code], label: int, numbers: dict[int, int]) -> Code:
    """A jump ahead just falls through to its step, with what it skips under `else`."""
    code: Code = []
    lines, margin = steps[label], ""
    for at, (text, origin) in enumerate(lines, 1):
        indent, jumps, target = text.partition(JUMP)
        if not jumps:
            parts = text.split(STEP)
            parts[1::2] = [str(numbers[_landing(steps, int(part))]) for part in parts[1::2]]
            code.append((margin + "".join(parts), origin))
            continue
        landing = _landing(steps, int(target))
        if _only_returns(steps[landing]):
            code.append((margin + indent + DONE, origin))
            continue
        code.append((f"{margin}{indent}step = {numbers[landing]}", origin))
        ahead = numbers[landing] > numbers[label]
        if ahead and _ends_a_plain_if(lines, at) and len(margin) < MOST_MARGIN:
            code.append((f"{margin}else:", origin))
            margin += "    "
        elif not (ahead and at == len(lines) and not indent):
            code.append((f"{margin}{indent}continue", origin))
    return code


def _ends_a_plain_if(lines: Code, count: int) -> bool:
    """Whether the last of so many lines ends a top-level `if` that has no `else` of its own."""
    header = next((text for text, _ in reversed(lines[:count]) if not text.startswith(" ")), "")
    following = lines[count][0] if count < len(lines) else " "
    is_direct = lines[count - 1][0].startswith(f"    {JUMP}")
    return header.startswith("if ") and is_direct and not following.startswith((" ", "else"))


def _landing(steps: dict[int, Code], label: int) -> int:
    while len(steps[label]) == 1 and steps[label][0][0].startswith(JUMP):
        label = int(steps[label][0][0][1:])
    return label


def _waits_for_nothing(steps: dict[int, Code], text: str) -> bool:
    waits = text.lstrip().startswith(WAITING)
    return waits and _only_returns(steps[_landing(steps, int(text.split(STEP)[1]))])


def _only_returns(code: Code) -> bool:
    return [text for text, _ in code] == [DONE]


def _reachable(steps: dict[int, Code]) -> list[int]:
    """In the order written, with the one to start from first."""
    found = [_landing(steps, 0)]
    for label in found:
        for text, _ in steps[label]:
            targets = [_landing(steps, int(part)) for part in text.split(STEP)[1::2]]
            jumps = [_landing(steps, int(part)) for part in text.split(JUMP)[1:]]
            targets += [target for target in jumps if not _only_returns(steps[target])]
            found += [target for target in dict.fromkeys(targets) if target not in found]
    return [found[0], *(label for label in steps if label in found[1:])]

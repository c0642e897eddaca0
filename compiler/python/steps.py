"""Lays a function's steps out as Python, without the steps that only lead on to another."""

from cardwright.compiler.python.module import Code

STEP, JUMP = "\1", "\2"  # around a label's number in a frame; before it as a whole line
DONE = "return False"


def laid_out(steps: dict[int, Code]) -> Code:
    if len(steps) == 1:
        return steps[0] or [("pass", None)]
    kept = _reachable(steps)
    numbers = {label: number for number, label in enumerate(kept)}
    code: Code = []
    loops = False
    for label in kept:
        code.append((f"if step == {numbers[label]}:", None))
        for at, (text, origin) in enumerate(steps[label], 1):
            indent, jumps, target = text.partition(JUMP)
            if not jumps:
                parts = text.split(STEP)
                parts[1::2] = [str(numbers[_landing(steps, int(part))]) for part in parts[1::2]]
                lines = ["".join(parts)]
            elif _only_returns(steps[landing := _landing(steps, int(target))]):
                lines = [indent + DONE]
            else:
                runs_on = (
                    at == len(steps[label]) and not indent and numbers[landing] > numbers[label]
                )
                lines = [
                    f"{indent}step = {numbers[landing]}",
                    *[f"{indent}continue"] * (not runs_on),
                ]
                loops |= not runs_on
            code += [(f"    {line}", origin) for line in lines]
    return [("while True:", None), *((f"    {text}", at) for text, at in code)] if loops else code


def _landing(steps: dict[int, Code], label: int) -> int:
    while len(steps[label]) == 1 and steps[label][0][0].startswith(JUMP):
        label = int(steps[label][0][0][1:])
    return label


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

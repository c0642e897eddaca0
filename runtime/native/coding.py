"""Values as the kernel's words, and back. See `value.h`."""

from array import array
from collections.abc import Iterator, Sequence
from types import FunctionType
from typing import Any, NamedTuple

from cardwright.runtime import support
from cardwright.runtime.actions import FaceDown
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.native.program import OWN_FUNCTIONS, CProgram, NotNative

NONE, CARD, TEXT, FUNCTION, LIST, LAZY, SEALED, FACE_DOWN, THING = range(1, 10)
TAG_SHIFT = 56
LARGEST = 1 << 52
LOW_HALF = (1 << 32) - 1
# Those of ours that the kernel has too, numbered as in `game.h`.
KERNEL_FUNCTIONS: dict[object, int] = {support.always: 5, support.seen_by_nobody: 6}


class Tagged(NamedTuple):
    """A value that only the kernel looks into."""

    tag: int
    rest: int


def halves(number: int) -> tuple[int, int]:
    """For one of 64 bits, which is too large for a value."""
    return number >> 32, number & LOW_HALF


class Coder:
    def __init__(self, program: CProgram, pieces: Sequence[Card]) -> None:
        self._cards = {card.index & LOW_HALF: card for card in (*pieces, NO_CARD)}
        self._functions = {name: at for at, name in enumerate(program.functions, OWN_FUNCTIONS)}
        self._texts = ["", *program.texts]
        self._numbers = {text: at for at, text in enumerate(program.texts, 1)}

    def encode(self, value: object) -> "array[int]":
        words = array("q")
        self._write(value, words)
        return words

    def decode(self, words: Sequence[int]) -> Any:
        """Truths come back as numbers, and tuples as lists."""
        return self._read(iter(words))

    def _write(self, value: object, words: "array[int]") -> None:
        if isinstance(value, int):
            if abs(value) > LARGEST:
                raise NotNative("a number is too large")
            words.append(value)
        elif isinstance(value, list | tuple | set | range) and type(value) is not Tagged:
            words.append(LIST << TAG_SHIFT | len(value))
            for each in value:
                self._write(each, words)
        else:
            tag, rest = self._tagged(value)
            words.append(tag << TAG_SHIFT | rest)

    def _tagged(self, value: object) -> tuple[int, int]:
        match value:
            case None:
                return NONE, 0
            case Card():
                return CARD, value.index & LOW_HALF
            case str():
                if value not in self._numbers:
                    self._numbers[value] = len(self._texts)
                    self._texts.append(value)
                return TEXT, self._numbers[value]
            case FaceDown():
                return FACE_DOWN, value.zone << 32 | value.position
            case Tagged():
                return value
        if isinstance(value, FunctionType):
            return FUNCTION, KERNEL_FUNCTIONS.get(value) or self._functions[value.__name__]
        raise NotNative(f"its C cannot hold a {type(value).__name__}")

    def _read(self, words: Iterator[int]) -> Any:
        if (word := next(words)) <= LARGEST:
            return word
        tag, rest = divmod(word, 1 << TAG_SHIFT)
        if tag == LIST:
            return [self._read(words) for _ in range(rest)]
        if tag == CARD:
            return self._cards[rest]
        if tag == TEXT:
            return self._texts[rest]
        return None if tag == NONE else Tagged(tag, rest)

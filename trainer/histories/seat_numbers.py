"""The engine numbers the players from 1. A message about a file must use the file's numbers."""

from collections.abc import Sequence

from trainer.text import InputError, Message


def with_seat_numbers(error: InputError, numbers: Sequence[int]) -> InputError:
    return type(error)(error.code, _renumbered(error.message, numbers))


def _renumbered(message: Message, numbers: Sequence[int]) -> Message:
    values = dict(message.values)
    for name, value in values.items():
        if isinstance(value, Message):
            values[name] = _renumbered(value, numbers)
        elif name == "seat" and isinstance(value, int) and 0 < value <= len(numbers):
            values[name] = numbers[value - 1]
    return message._replace(values=values)

from trainer.text.characters import is_showable
from trainer.text.message import Message
from trainer.text.rendering import render

_QUOTE_LIMIT = 40


class InputError(Exception):
    """Something a person supplied cannot be used. `code` is stable; the message is not."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return render(self.message)


def printable(text: str) -> str:
    return "".join(char if is_showable(char) else "\ufffd" for char in text)


def excerpt(text: str) -> str:
    """Enough of someone's input to quote in an error, with nothing that a terminal would act on."""
    shown = printable(text[:_QUOTE_LIMIT])
    return shown + "…" if len(text) > _QUOTE_LIMIT else shown

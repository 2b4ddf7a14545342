"""The sample files, and short ways to read text."""

import io
from pathlib import Path

from trainer.histories.records import Failed, Recorded
from trainer.histories.uploads import Source, Upload, pasted

CASES = Path(__file__).parent / "pokerstars"


def sample(name, place=None):
    """A sample's text, or only its hand at `place`, from 1."""
    encoding = "cp1252" if "cp1252" in name else "utf-8-sig"
    text = (CASES / f"{name}.txt").read_text(encoding=encoding)
    return text if place is None else text.split("\n\n\n\n")[place - 1].rstrip("\n") + "\n"


def edited(text, *changes):
    """Each change is a piece that must be there, and what takes its place everywhere."""
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


def read(content, encoding=None):
    source = pasted(content) if isinstance(content, str) else Source("file", io.BytesIO(content))
    return [result for _, result in Upload([source], encoding)]


def read_one(content):
    [result] = read(content)
    assert isinstance(result, Recorded), str(getattr(result, "error", result))
    return result


def refusal(content):
    [result] = read(content)
    assert isinstance(result, Failed)
    return result.error


def nets(recorded):
    """In chips, by the file's seat numbers."""
    return {player.number: player.net for player in recorded.players}


def substance(result):
    """All of a result that does not depend on the players' names or on how its file is written."""
    if not isinstance(result, Recorded):
        return result.number, result.error.code if isinstance(result, Failed) else result.game
    hand = result.hand
    return result.number, result.hero, nets(result), result.rake, hand.setup, hand.log

"""Awkward files: ten times the size should cost about ten times the time, up to the limit."""

import time
from functools import partial

from flask import Flask, g

from trainer.classroom.rosters.grid import MAX_ROWS
from trainer.classroom.rosters.roster import read_roster
from trainer.files.sheets import MAX_BYTES
from trainer.lessons.files import read_lesson
from trainer.lessons.items import MAX_NOTE
from trainer.web.views.notes import note_html

MARKS = "\u0301\u0316"  # of two classes, so that normalising has to sort them


def lines(header, cell, count):
    return header + f"{cell}\n" * count


def register(rows):
    cells = ",".join(["Ann Lee"] * 199)
    return "Name" + ",Other" * 199 + "\n" + "".join(f"Al {n},{cells}\n" for n in range(rows - 1))


def note(piece, length):
    return (piece * length)[:length]


# What reads it, the largest size allowed, and the input of a size.
CASES = {
    "carriage returns": (read_lesson, MAX_BYTES - 9, lambda n: "note\n" + "\r" * n + "x"),
    "combining marks, lesson": (read_lesson, 100_000, lambda n: "note\na" + MARKS * (n // 2)),
    "combining marks, name": (read_roster, 100_000, lambda n: "Name\na" + MARKS * (n // 2)),
    "a column of U+FDFA": (read_lesson, 1999, partial(lines, "drill\n", "\ufdfa" * 160)),
    "U+FDFA as names": (read_roster, MAX_ROWS - 1, partial(lines, "Name\n", "\ufdfa" * 100)),
    "a register of 200 columns": (read_roster, MAX_ROWS, register),
    **{
        f"a note of {piece!r}": (note_html, MAX_NOTE, partial(note, piece))
        for piece in ("word ", "[", "![", "[a](", "*a ", "`As` ", "> ", "- a\n", "<", "&", "Kd. ")
    },
}


def seconds(read, text):
    def once():
        started = time.process_time()
        read(text)
        return time.process_time() - started

    return min(once(), once())


def main():
    print(f"{'input':28}{'size':>9}{'a tenth':>12}{'all':>12}{'ratio':>7}")
    for name, (read, size, make) in CASES.items():
        small, large = seconds(read, make(size // 10)), seconds(read, make(size))
        print(f"{name:28}{size:9}{small * 1e3:9.1f} ms{large * 1e3:9.1f} ms{large / small:7.1f}")


if __name__ == "__main__":
    with Flask(__name__).test_request_context():
        g.language = "en"
        main()

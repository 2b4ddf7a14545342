"""Writing lesson files for tests."""

import csv
import io

import openpyxl

from trainer.text import render

ROWS = [
    ["drill", "table", "count", "skill", "answer", "choices", "note"],
    ["title", "", "", "", "", "", "Трета улица"],
    ["", "", "", "", "", "", '- Най-ниската карта; "винаги", наистина\n- Второ'],
    ["bring-in", "Kd / 7c / 7d", "", "", "2", "", "Спатията е най-ниска."],
    ["tier", "(As Ah) Kd", "", "", "High pair", "", ""],
    ["low", "", "5", "low/wheel", "", "", ""],
    ["opinion", "", "", "", "Пас", "Пас|Плащам", "Какво правите?"],
]


def as_text(rows, delimiter=",", lineterminator="\n"):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\r\n")
    writer.writerows(rows)
    return text.getvalue().replace("\r\n", "\n").replace("\n", lineterminator)


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    return saved(book)


def problems_of(reading):
    return [(row, render(message)) for row, message in reading.problems]

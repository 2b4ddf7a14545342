"""Many files, zips, encodings and limits."""

import io
import struct
import tempfile
import tracemalloc
import zipfile
from itertools import islice

import pytest

from tests.histories.cases import CASES, read, read_one, refusal, sample, substance
from trainer.histories import uploads
from trainer.histories.records import Failed, Recorded
from trainer.histories.uploads import Source, Upload, pasted
from trainer.text import InputError

HAND = sample("opener-completes", 3)
NAMES = sample("odd-names-euro-cp1252")


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_directory_field(data, offset, layout, value):
    """The zip, with one field changed in what its directory says of the last file."""
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


def declaring_size(data, size):
    return with_directory_field(data, 24, "<I", size)


def upload_of(*contents):
    return Upload(Source(f"f{at}", io.BytesIO(data)) for at, data in enumerate(contents))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_names_survive_every_encoding(encoding):
    assert read_one(NAMES.encode(encoding)).players[4].name == "Señor Nadie"


def test_the_encoding_may_show_only_far_into_a_file():
    padding = b"Thank you for playing.".ljust(999).ljust(1000, b"\n") * 300
    last = read(HAND.encode() + padding + NAMES.encode("cp1252"))[-1]
    assert last.players[4].name == "Señor Nadie"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_zeros_that_a_crash_left_spoil_only_the_hand_under_way(encoding):
    results = read((NAMES + HAND[:300] + "\0" * 4093 + HAND).encode(encoding))
    assert [type(result) for result in results] == [Recorded, Failed, Recorded]


@pytest.mark.parametrize("shift", range(3))
def test_a_letter_may_be_split_between_blocks(shift):
    chat = " " * shift + 'Zoë said, "' + "€" * 100_000 + '"\n'
    assert read_one((chat + NAMES).encode()).players[4].name == "Señor Nadie"


def test_pasted_text_ignores_the_encoding_chosen_for_files():
    [(_, recorded)] = Upload([pasted(NAMES)], "windows-1251")
    assert recorded.players[4].name == "Señor Nadie"


@pytest.mark.parametrize("first", ["chat", "stud-cash"])
def test_files_that_were_joined_byte_for_byte_read_as_they_do_apart(first):
    names = [
        first,
        "observed",
        "mixed-games",
        "odd-names-euro-cp1252",
        "corrupt-and-cut-off",
        "hilo-cash",
    ]
    files = [(CASES / f"{name}.txt").read_bytes() for name in names]
    apart = [substance(result) for data in files for result in read(data)]
    assert [substance(result) for result in read(b"".join(files))] == apart


def test_a_zip_gives_its_hands_and_passes_over_what_a_file_manager_left():
    clutter = [
        "march/",
        "__MACOSX/march/._a.txt",
        "march/.DS_Store",
        "march\\Thumbs.db",
        "desktop.ini",
    ]
    files = {"march/a.txt": HAND, "notes.txt": "Play tighter.", **dict.fromkeys(clutter, b"\0\5")}
    results = list(upload_of(zipped(files), HAND.encode()))
    assert [(name, type(result)) for name, result in results] == [
        ("f0/march/a.txt", Recorded),
        ("f0/notes.txt", Failed),
        ("f1", Recorded),
    ]


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "no-hands", "empty"),
        ("Раздача PokerStars №1: Стад".encode(), "no-hands", "saved in English"),
        (bytes(range(256)) * 9, "not-text", "text file"),
        (zipped({}), "no-hands", "no files"),
        (zipped({"a": HAND})[:-30], "bad-zip", "damaged"),
        (zipped({"a": zipped({"b": HAND})}), "bad-zip", "inside a zip"),
        (zipped({"a": HAND}, zipfile.ZIP_BZIP2), "bad-zip", "compression"),
        (with_directory_field(zipped({"a": HAND}), 8, "<H", 1), "bad-zip", "password"),
        (with_directory_field(zipped({"a": HAND}), 20, "<I", 10**6), "bad-zip", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, code, words):
    error = refusal(data)
    assert error.code == code
    assert words in str(error)


def test_a_zip_damaged_at_any_byte_gives_the_hand_or_an_error():
    data, whole = zipped({"a.txt": HAND}), substance(read_one(HAND))
    for at in range(4, len(data)):
        try:
            [result] = read(data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :])
        except InputError as error:
            assert error.code == "too-large"
        else:
            assert isinstance(result, Failed) or substance(result) == whole


def peak_memory(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_zip_that_understates_its_size_is_not_unpacked():
    liar = declaring_size(zipped({"a.txt": HAND + " " * 30_000_000}), 2000)
    assert refusal(liar).code == "bad-zip"
    assert peak_memory(lambda: read(liar)) < 10_000_000


def test_a_large_file_is_never_held_whole():
    data = zipped({"a.txt": HAND + "x" * 30_000_000 + "\n" + HAND})
    assert [type(result) for result in read(data)] == [Recorded, Recorded]
    assert peak_memory(lambda: read(data)) < 10_000_000


def test_the_size_limit_is_on_all_the_files_once_unpacked():
    half = declaring_size(zipped({"a.txt": HAND}), uploads.MAX_BYTES // 2 + 1)
    upload_of(half)
    with pytest.raises(InputError, match="At most 100 MB"):
        upload_of(half, half)


def test_too_many_files_are_refused_before_the_zip_is_opened(monkeypatch):
    monkeypatch.setattr(uploads, "MAX_FILES", 2)
    with pytest.raises(InputError, match="2 files"):
        upload_of(zipped(dict.fromkeys("abc", HAND))[:-22])


def test_reading_stops_past_the_limit_on_hands(monkeypatch):
    monkeypatch.setattr(uploads, "MAX_HANDS", 2)
    *hands, stop = read(HAND * 5)
    assert (len(hands), stop.number, stop.error.code) == (2, None, "too-large")


def test_progress_rises_and_the_callers_file_stays_open():
    with tempfile.SpooledTemporaryFile() as file:
        file.write((HAND + " " * 200_000 + "\n").encode() * 10)
        upload = Upload([Source("a.txt", file)])
        assert len(list(islice(upload, 1))) == 1 and upload.share_read < 0.5
        shares = [upload.share_read for _ in upload]
        assert shares == sorted(shares) and upload.share_read == 1
        assert not file.closed

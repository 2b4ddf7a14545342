"""Measuring our work beside a peer's, and printing the comparison."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: str
    peer: str
    ratio: str
    target: str
    met: bool | None  # None for a row with no target


def best_times(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's least CPU time. They take turns, so that a busy machine slows them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            started = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - started)
    return best


def rate_row(work: str, ours: float, peer: float, target: float, unit: str) -> Row:
    """Two rates a second, where ours should be at least `target` times the peer's."""
    ratio = ours / peer
    rates = (f"{rate:,.0f} {unit}/s" for rate in (ours, peer))
    return Row(work, *rates, f"{ratio:.3g}×", f"≥ {target:g}×", ratio >= target)


def time_row(work: str, ours: float, peer: float, target: float) -> Row:
    """Two times in seconds, where ours should be at most `target` times the peer's."""
    ratio = ours / peer
    times = (f"{seconds * 1000:,.1f} ms" for seconds in (ours, peer))
    return Row(work, *times, f"{ratio:.3g}×", f"≤ {target:g}×", ratio <= target)


def figure_row(work: str, seconds: float) -> Row:
    """A time with nothing to set it against."""
    return Row(work, f"{seconds * 1000:,.0f} ms", "", "", "", None)


def memory_rows(server, work: str) -> list[Row]:
    """The server's peak so far. Only Linux records that, so elsewhere there is no row."""
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        return []
    peak = int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) * 1024 / 1e6
    return [Row(work, f"{peak:.0f} MB", "", "", "< 300 MB", peak < 300)]


def report(title: str, rows: Iterable[Row], notes: Sequence[str] = ()) -> None:
    lines = [("Work", "Ours", "Peer", "Ratio", "Target", "Met")]
    lines += [(*row[:-1], {True: "yes", False: "NO", None: ""}[row.met]) for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print(f"\n{title}\n")
    for work, *figures in lines:
        print(work.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")
    print("", *notes, sep="\n")

"""Trains the coach: `python -m trainer.coach.training --help`."""

from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from trainer.coach.masks import Array
from trainer.coach.network import Networks, load, save
from trainer.coach.training.self_play import SelfPlay
from trainer.coach.training.valuing import Valuing
from trainer.coach.weights import WEIGHTS, weights_file
from trainer.stud.rules import Game

_ROUNDS_A_SAVE = 20
_ROUNDS = click.IntRange(1)


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(Game, case_sensitive=False))
@click.option("--playing", type=_ROUNDS, default=1100, help="Rounds of learning to play, in all.")
@click.option("--valuing", type=_ROUNDS, default=850, help="Rounds of learning the values, in all.")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=WEIGHTS,
    help="Training resumes from the weights here. Give an empty folder to start afresh.",
)
def train(game: Game, playing: int, valuing: int, folder: Path) -> None:
    """Train GAME's good player, and then third street's values."""
    player, values, critic = (
        weights_file(game, part, folder) for part in ("player", "values", "critic")
    )
    networks, done = _saved(player)
    rng = np.random.default_rng(done)
    if done < playing:
        if values.exists():  # they are out of date, but still a good place to start from
            save(values, load(values)[0], rounds=0)
        _run(SelfPlay(game, rng, networks, _saved(critic)[0]), done, playing, player, critic)
    networks, done = _saved(values)
    rng = np.random.default_rng([playing, done])
    _run(
        Valuing(game, rng, load(player)[0], load(critic)[0], networks),
        done,
        valuing,
        values,
        critic,
    )


def _saved(path: Path) -> tuple[Networks, int]:
    return load(path) if path.exists() else ({}, 0)


def _run(stage: SelfPlay | Valuing, done: int, rounds: int, result: Path, critic: Path) -> None:
    counts, won = [], []
    for number in tqdm(range(done, rounds), result.stem, rounds, initial=done, disable=None):
        batches = stage.play_round(number, rounds)
        counts.append([batch.counts for batch in batches])
        won.append([batch.won for batch in batches])
        if len(won) == _ROUNDS_A_SAVE or number + 1 == rounds:
            save(critic, stage.critics, number + 1)
            save(result, stage.result, number + 1)
            tables = map(_summary, np.sum(counts, axis=0), np.mean(won, axis=0))
            tqdm.write(f"{number + 1:5}  " + "  |  ".join(tables))
            counts, won = [], []


def _summary(counts: Array, won: float) -> str:
    rates = 100 * counts / counts.sum(axis=1, keepdims=True)
    return " ".join("/".join(f"{rate:.0f}" for rate in row) for row in rates) + f" {won:+.2f}"


if __name__ == "__main__":
    train()

"""Trains the coach: `python -m trainer.coach.training --help`."""

import pickle
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from trainer.coach.masks import Array
from trainer.coach.training.learner import BATCH, Learner
from trainer.resources import DATA
from trainer.stud.rules import Game

_BATCHES_A_CHECKPOINT = 20
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option(
    "--game",
    "games",
    type=click.Choice(Game, case_sensitive=False),
    multiple=True,
    default=list(Game),
)
@click.option("--seed", "seeds", type=click.IntRange(0), multiple=True, default=(1, 2))
@click.option("--hands", type=click.IntRange(1), default=10_000_000, help="Stud plays 50% more.")
@click.option("--checkpoints", type=_FOLDER, default=".checkpoints", help="Resumed if there.")
@click.option("--out", type=_FOLDER, default=DATA / "coach", help="Where the weights go.")
def train(
    games: tuple[Game, ...], seeds: tuple[int, ...], hands: int, checkpoints: Path, out: Path
) -> None:
    """Train each game from each seed by self-play. The trainings take turns on one core."""
    for folder in checkpoints, out:
        folder.mkdir(parents=True, exist_ok=True)
    learners = [_resumed(checkpoints, game, seed, hands) for game in games for seed in seeds]
    played = sum(learner.played for learner in learners)
    total = sum(learner.length for learner in learners)
    with tqdm(initial=played, total=total, unit=" hands", unit_scale=True) as bar:
        while unfinished := [each for each in learners if each.played < each.length]:
            learner = min(unfinished, key=lambda each: each.played)
            rates: list[Array] = []
            while len(rates) < _BATCHES_A_CHECKPOINT and learner.played < learner.length:
                rates.append(learner.train_batch())
                bar.update(BATCH)
            path = _checkpoint(checkpoints, learner.game, learner.seed, hands)
            path.with_suffix(".new").write_bytes(pickle.dumps(learner))
            path.with_suffix(".new").replace(path)
            _publish(learner, out)
            third, later = ("/".join(f"{rate:.1%}" for rate in row) for row in np.mean(rates, 0))
            bar.write(
                f"{learner.game} seed {learner.seed}, {learner.played:,} hands: "
                f"fold/stay/raise {third} on third street, {later} later"
            )
    for learner in learners:
        _publish(learner, out)


def _checkpoint(folder: Path, game: Game, seed: int, hands: int) -> Path:
    return folder / f"{game}-{seed}-{hands}.pickle"


def _resumed(folder: Path, game: Game, seed: int, hands: int) -> Learner:
    path = _checkpoint(folder, game, seed, hands)
    return pickle.loads(path.read_bytes()) if path.exists() else Learner(game, seed, hands)


def _publish(learner: Learner, out: Path) -> None:
    learner.result().save(out / f"{learner.game}-{learner.seed}.npz")


if __name__ == "__main__":
    train()

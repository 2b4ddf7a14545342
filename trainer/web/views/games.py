"""The games that a form offers."""

from trainer.drills.dealing import ALL_GAMES
from trainer.drills.tracks import Track
from trainer.stud.rules import Game
from trainer.text import msg

ONE_GAME = [(game.value, game.label) for game in Game]
GAME_MIXES = [("", Track.STUD.label), (ALL_GAMES, msg("All three games")), *ONE_GAME]

"""What is particular to each game on third street. `book.py` has the interface."""

from trainer.drills.shared.decisions.books.book import Book
from trainer.drills.shared.decisions.books.razz import RazzBook
from trainer.drills.shared.decisions.books.stud import StudBook
from trainer.drills.shared.decisions.books.stud8 import HiLoBook
from trainer.drills.shared.decisions.scene import Scene
from trainer.stud.rules import Game

BOOKS: dict[Game, type[Book]] = {Game.STUD: StudBook, Game.STUD8: HiLoBook, Game.RAZZ: RazzBook}


def book_for(scene: Scene) -> Book:
    return BOOKS[scene.spot.game](scene)

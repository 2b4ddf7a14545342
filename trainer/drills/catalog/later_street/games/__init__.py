"""What is particular to each game after third street, in a module of its own."""

from trainer.drills.catalog.later_street.games.guide import Guide
from trainer.drills.catalog.later_street.games.razz import RazzGuide
from trainer.drills.catalog.later_street.games.stud import StudGuide
from trainer.drills.catalog.later_street.games.stud8 import HiLoGuide
from trainer.stud.rules import Game

GUIDES: dict[Game, Guide] = {
    Game.STUD: StudGuide(),
    Game.STUD8: HiLoGuide(),
    Game.RAZZ: RazzGuide(),
}

"""Which skills a decision after third street tests. It needs no NumPy, and no values."""

from trainer.coach.spots import Spot
from trainer.drills.base import Skill
from trainer.drills.catalog.later_street import skills
from trainer.drills.catalog.later_street.games import GUIDES
from trainer.drills.catalog.later_street.scene import Scene
from trainer.stud.stakes import FIFTH, FOURTH, SEVENTH, SIXTH, Street

_FACING_A_BET = {
    FOURTH: skills.FOURTH_STREET,
    FIFTH: skills.FIFTH_STREET,
    SIXTH: skills.SIXTH_STREET,
    SEVENTH: skills.RIVER_CALL,
}


def betting_skill(spot: Spot) -> Skill:
    """The one skill that a spot has for its street and betting."""
    return street_skill(spot.street, Scene(spot).faces_bet)


def street_skill(street: Street, faces_bet: bool) -> Skill:
    if faces_bet:
        return _FACING_A_BET[street]
    return skills.RIVER_BET if street == SEVENTH else skills.BET_OR_CHECK


def may_bluff(spot: Spot) -> bool:
    """Whether nobody has bet the river, and the hand has come to too little to bet for value."""
    return betting_skill(spot) is skills.RIVER_BET and GUIDES[spot.game].has_missed(Scene(spot))


def skills_of(spot: Spot) -> list[Skill]:
    """Its betting skill, and then any others."""
    scene, guide = Scene(spot), GUIDES[spot.game]
    may_improve = scene.faces_bet and not scene.is_river
    others = [
        *guide.skills(scene),
        (skills.DRAWS, may_improve and guide.is_drawing(scene)),
        (skills.THINNING, may_improve and spot.bets_made == 1 and bool(scene.behind)),
        (skills.FACING_RAISE, spot.bets_made > 1),
    ]
    return [betting_skill(spot), *(skill for skill, fits in others if fits)]

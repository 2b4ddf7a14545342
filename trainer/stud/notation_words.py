"""The words of the notation. Each is read in all the site's languages, and written in English."""

from collections.abc import Iterable

from trainer.stud.conditions import Opponents
from trainer.stud.table import Act

_ACT_SPELLINGS = {
    Act.CHECK: "checks check checked чек чеква чеквам чекна чекает чекнул",
    Act.BET: "bets bet залага залагам заложи бет ставит поставил",
    Act.CALL: "calls call called плаща плащам плати колл коллирует уравнивает уравнял",
    Act.COMPLETE: "completes complete completed допълва допълвам допълни комплит дополняет",
    Act.RAISE: "raises raise raised вдига вдигам вдигна рейз повышает повысил",
    Act.ALL_IN: "all-in allin олин ол-ин олл-ин оллин ва-банк",
    Act.FOLD: "folded fold folds пас пасува фолд сбросил сбрасывает",
}
_SECTION_SPELLINGS = {
    "dead": "dead мъртви мъртва мёртвые мёртвая мертвые мертвая",
    "board": "board обща общая борд",
    "stakes": "stakes залози ставки лимит",
    "opponents": "opponents противници съперници соперники противники оппоненты",
    "rake": "rake рейк",
}
_OPPONENT_SPELLINGS = {
    Opponents.STRONG: "strong силни сильные",
    Opponents.LOW_STAKES: "low-stakes lowstakes ниски ниски-залози низкие низкие-ставки "
    "низкие-лимиты",
}

ACTS = {word: act for act, words in _ACT_SPELLINGS.items() for word in words.split()}
SECTIONS = {word: name for name, words in _SECTION_SPELLINGS.items() for word in words.split()}
OPPONENTS = {word: kind for kind, words in _OPPONENT_SPELLINGS.items() for word in words.split()}
PAID = ("paid", "платил", "платила", "внесъл", "внесла", "внёс", "внес", "заплатил")
UP_TO = ("to", "for", "до", "за", "на")  # may stand between an action and its amount
CAP = ("cap", "max", "таван", "макс", "кэп", "кап", "до")
ANTE = ("ante", "анте")
BRING_IN = ("bring-in", "bring in", "bringin", "бринг-ин", "бринг ин", "брингин")


def any_of(words: Iterable[str]) -> str:
    """A pattern that matches the longest of these words."""
    return "|".join(sorted(words, key=len, reverse=True))

"""A recorded hand as JSON, to keep. Reading it back needs neither its file nor a reader."""

import json
from datetime import datetime
from functools import lru_cache

from trainer.histories.phh.lines import format_action, parse_action_among
from trainer.histories.records import Recorded, RecordedPlayer
from trainer.stud.hand import Hand
from trainer.stud.rules import RULE_SETS, Game
from trainer.stud.stakes import Limit, Setup, Stakes

# A learner's hands have the same few thousand lines over and over.
_parse_action = lru_cache(maxsize=4096)(parse_action_among)


def to_stored(recorded: Recorded) -> str:
    """Write amounts as chips, and actions as PHH does. A new key needs a migration."""
    setup, stakes = recorded.hand.setup, recorded.hand.setup.stakes
    fields = {
        "number": recorded.number,
        "identity": recorded.identity,
        "played_at": recorded.played_at and recorded.played_at.isoformat(),
        "currency": recorded.currency,
        "tournament": recorded.is_tournament,
        "game": setup.game.value,
        "rules": setup.rules.id,
        "cents": stakes.cents,
        "ante": stakes.ante,
        "trims_antes": setup.trims_antes,
        "bring_in": stakes.bring_in,
        "bring_in_known": recorded.is_bring_in_known,
        "limits": stakes.limits,
        "stacks": setup.stacks,
        "openers": setup.openers,
        "players": [[each.number, each.name, each.won, each.net] for each in recorded.players],
        "hero": recorded.hero,
        "seen": recorded.seen,
        "automatic": recorded.automatic,
        "rake": recorded.rake,
        "actions": [format_action(action, stakes) for action in recorded.hand.log],
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def from_stored(text: str) -> Recorded:
    fields = json.loads(text)
    limits = tuple(Limit(least, most) for least, most in fields["limits"])
    setup = Setup(
        Game(fields["game"]),
        RULE_SETS[fields["rules"]],
        Stakes(fields["ante"], fields["bring_in"], limits, fields["cents"]),
        tuple(fields["stacks"]),
        fields["trims_antes"],
        tuple((street, seat) for street, seat in fields["openers"]),
    )
    actions = (
        _parse_action(line, len(setup.stacks), fields["cents"]) for line in fields["actions"]
    )
    hand = Hand(setup, filter(None, actions))
    return Recorded(
        number=fields["number"],
        identity=fields["identity"],
        hand=hand,
        players=tuple(RecordedPlayer(*each) for each in fields["players"]),
        hero=fields["hero"],
        rake=fields["rake"],
        played_at=fields["played_at"] and datetime.fromisoformat(fields["played_at"]),
        currency=fields["currency"],
        is_tournament=fields["tournament"],
        is_bring_in_known=fields["bring_in_known"],
        seen=tuple(fields["seen"]),
        automatic=tuple(fields["automatic"]),
    )

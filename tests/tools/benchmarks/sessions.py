"""What scripted players are told after one session, played through the site's services."""

import time
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.tools.servers import wait_until
from trainer.coach.hands import action_for, spot_of
from trainer.coach.spots import Choice
from trainer.own_hands.listing import Scope
from trainer.play.choices import Choices
from trainer.play.decisions import values_at
from trainer.services import visitors
from trainer.services.context import Context, new_id, open_site
from trainer.services.own_hands import reviewing, sessions
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kinds import hands
from trainer.store import hand_grades
from trainer.stud.conditions import TableKind
from trainer.stud.rules import Game

HANDS = 50
TABLES = (TableKind.LOW_STAKES_RAKE, TableKind.STRONG)


def follower(spot, rng):
    """It mixes its choices as the coach does."""
    chances = values_at(spot).chances
    return rng.choices(list(chances), chances.values())[0]


def caller(spot, rng):
    """The same, but it never folds on fifth street."""
    choice = follower(spot, rng)
    return Choice.CALL if (spot.street, choice) == (5, Choice.FOLD) else choice


def station(spot, rng):
    """It checks and calls, whatever it holds."""
    return Choice.CALL


def play_session(ctx, me, chosen, player, rng):
    run, start = hands.deal(ctx, me, chosen)
    session_id = run.id
    for _ in range(HANDS):
        while legal := (played := hands.played_hand(ctx, run)).legal:
            action = action_for(player(spot_of(played.hand, played.record.conditions), rng), legal)
            [move] = [name for name, each in hands.moves(played).items() if each.action() == action]
            hands.bet(ctx, me, run, hands.turn_ticket(ctx, run, played), move)
            run = find_run_of(ctx, me, run.id, start, hands.HAND)
        run, start = hands.deal_next(ctx, me, run)
    while sessions.running(ctx, me, session_id).to_grade:
        time.sleep(0.1)
    return sessions.summary(ctx, me, session_id)


def is_calling_on_fifth(habit):
    return (habit.street, habit.situation, habit.choice) == (5, "facing-bet", Choice.CALL)


def outcome(site, chosen, player, rng):
    with closing(Context(site, is_job=True)) as ctx:
        me = visitors.identify(ctx, visitors.Identity(new_id()), {}, "")
        shown = play_session(ctx, me, chosen, player, rng).habits
        report = reviewing.overview(ctx, me, Scope()).report
        made = hand_grades.habit_totals(ctx.db, me.id, sessions.grader_of(me))
    bad_calls = sum(each.mistakes for each in made if is_calling_on_fifth(each.habit))
    named = [is_calling_on_fifth(each.habit) for each in shown]
    return {
        "sessions": 1,
        "costly calls on fifth street": bad_calls,
        "sessions with one": bad_calls > 0,
        "where the end names it": any(named),
        "first": any(named[:1]),
        "as a proven leak": any(
            leak.is_clear and is_calling_on_fifth(leak.habit) for leak in (*shown, *report.leaks)
        ),
        "told of any leak": bool(report.leaks) or any(each.is_clear for each in shown),
    }


def main(players=(station, follower, caller), tables=TABLES):
    """One session of each game, for each player and table."""
    # The player has valued each spot already, and rollouts are dear.
    with TemporaryDirectory() as scratch, patch("trainer.own_hands.grading.estimate", values_at):
        site, rng = open_site(Path(scratch, "data")), Random()
        for player, table in product(players, tables):
            totals = Counter()
            for game in Game:
                totals.update(outcome(site, Choices(table, game), player, rng))
            counts = {name: int(count) for name, count in totals.items()}
            print(f"{player.__name__}, {table}:", counts, flush=True)
        wait_until(lambda: not site.background.names())
        site.store.close()


if __name__ == "__main__":
    main()

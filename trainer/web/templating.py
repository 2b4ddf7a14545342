"""What every template can use. None of it reads the database: a page passes that in."""

from flask import Flask
from flask_wtf.csrf import generate_csrf
from jinja2 import StrictUndefined
from markupsafe import Markup

from trainer.drills.figures import small_bets
from trainer.files.decoding import ENCODINGS
from trainer.services.context import new_id
from trainer.stud.cards import DECK
from trainer.stud.conditions import TableKind
from trainer.text import Listed, Message, Percent, plural
from trainer.web.addresses import position_url, run_url, static_url, summary_url
from trainer.web.language import language
from trainer.web.views import explore, grades, homework, links, live, markup, menu, notes, slides
from trainer.web.views.games import GAME_MIXES, ONE_GAME
from trainer.web.views.ranges import range_bars
from trainer.web.views.rule_pages import rule_url
from trainer.web.views.table import table_view
from trainer.web.visitor import visitor


def install(app: Flask) -> None:
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        "finalize": markup.shown,
    }
    app.jinja_env.filters.update(
        html=markup.as_html, plain=markup.as_plain, tenths=markup.tenths, hundredths=small_bets
    )
    app.jinja_env.globals.update(
        # Text
        _=_gettext,
        ngettext=_ngettext,
        Listed=Listed,
        Percent=Percent,
        language=language,
        encoding_options=[(name, name) for name in ENCODINGS],
        # The page around the content
        visitor=visitor,
        static=static_url,
        csrf=_csrf_field,
        new_id=new_id,
        key=markup.key_hint,
        menu=menu.MENU,
        part_with=menu.part_with,
        language_links=links.language_links,
        # Addresses
        position_url=position_url,
        run_url=run_url,
        summary_url=summary_url,
        rule_url=rule_url,
        table_query=explore.table_query,
        shared_url=links.shared_url,
        reach=links.reach,
        qr_code=links.qr_code,
        lobby_code=live.lobby_code,
        # Cards and tables
        deck=DECK,
        card=markup.playing_card,
        cards_of=markup.cards_of,
        table_view=table_view,
        range_bars=range_bars,
        one_game=ONE_GAME,
        game_mixes=GAME_MIXES,
        table_kinds=[(kind, kind.label) for kind in TableKind],
        named_cards=markup.named_cards,
        against_best_door=explore.against_best_door,
        # Lessons and grades
        notation_html=notes.notation_html,
        note_excerpt=notes.note_excerpt,
        note_html=notes.note_html,
        note_parts=notes.note_parts,
        note_table=slides.note_table,
        item_title=slides.item_title,
        exact_slide=slides.exact_slide,
        slide_name=live.slide_name,
        status_name=grades.status_name,
        left_note=grades.left_note,
        heat_cells=grades.heat_cells,
        drills_of=homework.drills_of,
        weekdays=homework.weekdays,
    )


def _gettext(template: str, /, **values: object) -> Markup:
    return markup.as_html(Message(template, values))


def _ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return markup.as_html(plural(one, many, count, **values))


def _csrf_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())

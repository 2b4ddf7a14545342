"""Importing hands. They are stored a batch at a time, so whatever ends it leaves whole hands."""

from collections import Counter
from collections.abc import Sequence

from trainer.histories.records import Recorded
from trainer.histories.uploads import Source, Upload
from trainer.own_hands.imports import ImportOutcome
from trainer.services.background import Steps
from trainer.services.context import Context, new_id
from trainer.services.own_hands import grading, room
from trainer.services.visitors import Visitor, note_activity
from trainer.store import hand_imports, own_hands
from trainer.store.own_hands import NewHand
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

SHORT_JOB = 350_000  # bytes of text: about 200 hands
_FEW_FILES = 200  # each takes time to open, however small
_BATCH = 100  # hands, whether they are stored or not
_NAMES_KEPT = 3


def job_name(import_id: str) -> str:
    return f"import {import_id}"


def start(ctx: Context, me: Visitor, sources: Sequence[Source], encoding: str | None) -> str:
    """Returns the import's id. A long one goes on afterwards, so the sources must stay open."""
    if not sources:
        raise InputError("no-file", msg("Choose a file, or paste some hands."))
    if reason := room.why_site_is_full(ctx, me.id):
        raise InputError("site-full", reason)
    upload, import_id = Upload(sources, encoding), new_id()
    is_short = upload.size <= SHORT_JOB and upload.file_count <= _FEW_FILES
    if not is_short:
        ctx.background.check_room()
    with ctx.writing() as db:
        note_activity(ctx, me)
        hand_imports.delete_empty(db, me.id)
        hand_imports.begin(db, import_id, me.id, _names(sources), ctx.now())
    ctx.run_job(job_name(import_id), lambda own: _import(own, import_id, upload), is_short=is_short)
    return import_id


def _names(sources: Sequence[Source]) -> str:
    names = [excerpt(source.name) for source in sources if source.name]
    return ", ".join(names[:_NAMES_KEPT]) + (", …" if len(names) > _NAMES_KEPT else "")


def _import(ctx: Context, import_id: str, upload: Upload) -> Steps:
    yield from _read(ctx, import_id, upload)
    if learner_id := hand_imports.owner(ctx.db, import_id):
        grading.catch_up(ctx, learner_id, are_new=True)


def _read(ctx: Context, import_id: str, upload: Upload) -> Steps:
    outcome, batch, met = ImportOutcome(), [], Counter[str]()
    for count, (file_name, result) in enumerate(upload, start=1):
        if isinstance(result, Recorded):
            batch.append(NewHand.of(result))
        else:
            outcome.note(file_name, result)
        if count % _BATCH == 0:
            if not _store(ctx, import_id, batch, outcome, met, upload.share_read, is_last=False):
                return
            batch = []
        yield
    _store(ctx, import_id, batch, outcome, met, 1, is_last=True)


def _store(
    ctx: Context,
    import_id: str,
    batch: Sequence[NewHand],
    outcome: ImportOutcome,
    met: Counter[str],
    share_read: float,
    *,
    is_last: bool,
) -> bool:
    """Returns whether to go on. `met` counts the hands that other imports had added, by import."""
    with ctx.writing() as db:
        # Meanwhile the import may have been deleted, or its guest may have signed in.
        learner_id = hand_imports.owner(db, import_id)
        if learner_id is None:
            return False
        outcome.is_site_full = room.why_site_is_full(ctx, learner_id) is not None
        left = 0 if outcome.is_site_full else room.MOST_HANDS - own_hands.count(db, learner_id)
        for hand in batch:
            copy = own_hands.copy_of(db, learner_id, hand.identity)
            if copy and copy.is_observed and hand.hero:  # the hero's own file gives more
                own_hands.delete(db, copy.id)
                copy, left = None, left + 1
            if copy:
                outcome.repeated += 1
                met[copy.import_id] += 1
            elif left > 0:
                own_hands.add(db, learner_id, import_id, hand)
                outcome.added, left = outcome.added + 1, left - 1
            else:
                outcome.is_full = True
        hand_imports.save_progress(db, import_id, outcome, share_read, is_last or outcome.is_full)
        if is_last and not outcome.is_full:
            _make_good(ctx, learner_id, import_id, met)
    return not outcome.is_full


def _make_good(ctx: Context, learner_id: str, import_id: str, met: Counter[str]) -> None:
    """An import that was cut short is so no longer, once its files have been read to their end."""
    imports, running = hand_imports.of_learner(ctx.db, learner_id), ctx.background.names()
    [names] = [made.file_names for made, _ in imports if made.id == import_id]
    for made, hands in imports:
        was_sent_again = met[made.id] >= hands if hands else made.file_names == names
        if was_sent_again and not made.is_finished and job_name(made.id) not in running:
            hand_imports.save_progress(ctx.db, made.id, made.outcome, made.share_read, True)

"""Importing hands. They are stored a batch at a time, so whatever ends it leaves whole hands."""

from collections.abc import Sequence

from trainer.histories.records import Recorded
from trainer.histories.uploads import Source, Upload
from trainer.leaks.imports import Outcome
from trainer.services.background import Steps
from trainer.services.context import Context, new_id
from trainer.services.own_hands import grading
from trainer.services.visitors import Visitor, note_activity
from trainer.store import hand_imports, own_hands
from trainer.store.own_hands import NewHand
from trainer.text import InputError, msg
from trainer.text.errors import excerpt

MOST_HANDS = 50_000  # that one learner may keep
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
        yield from grading.grade_stale(ctx, learner_id, are_new=True)


def _read(ctx: Context, import_id: str, upload: Upload) -> Steps:
    outcome, batch = Outcome(), []
    for count, (file_name, result) in enumerate(upload, start=1):
        if isinstance(result, Recorded):
            batch.append(NewHand.of(result))
        else:
            outcome.note(file_name, result)
        if count % _BATCH == 0:
            if not _store(ctx, import_id, batch, outcome, upload.share_read, is_last=False):
                return
            batch = []
        yield
    _store(ctx, import_id, batch, outcome, 1, is_last=True)


def _store(
    ctx: Context,
    import_id: str,
    batch: Sequence[NewHand],
    outcome: Outcome,
    share_read: float,
    *,
    is_last: bool,
) -> bool:
    """Returns whether to go on."""
    with ctx.writing() as db:
        # Meanwhile the import may have been deleted, or its guest may have signed in.
        learner_id = hand_imports.owner(db, import_id)
        if learner_id is None:
            return False
        room = MOST_HANDS - own_hands.count(db, learner_id)
        for hand in batch:
            if own_hands.has(db, learner_id, hand.identity):
                outcome.repeated += 1
            elif room > 0:
                own_hands.add(db, learner_id, import_id, hand)
                outcome.added, room = outcome.added + 1, room - 1
            else:
                outcome.is_full = True
        hand_imports.save_progress(db, import_id, outcome, share_read, is_last or outcome.is_full)
    return not outcome.is_full

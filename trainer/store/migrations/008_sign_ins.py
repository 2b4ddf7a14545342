"""Names that match however they are typed, ended sign-ins, and pages that show a secret."""

from sqlite_utils import Database

_SCHEMA = (
    # Two accounts from before this may share a key, so only their spellings are unique.
    "ALTER TABLE learners RENAME COLUMN name_key TO spelling",
    "ALTER TABLE learners ADD COLUMN name_key TEXT",
    "CREATE INDEX learners_by_name_key ON learners (name_key)",
    """CREATE TABLE ended_sign_ins (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    device TEXT NOT NULL,
    PRIMARY KEY (learner_id, device)
)""",
    """CREATE TABLE reveals (
    token_digest TEXT PRIMARY KEY,
    shown_to TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    account_ids TEXT NOT NULL,
    made_at TEXT NOT NULL
)""",
    "CREATE INDEX reveals_by_learner ON reveals (shown_to)",
)
_TYPED_AS = str.maketrans("’‘‛ʼʻʹ′`‐‒–—−ёѐѝ", "''''''''-----ееи")


def upgrade(db: Database) -> None:
    for statement in _SCHEMA:
        db.execute(statement)
    named = db.execute("SELECT id, spelling FROM learners WHERE spelling IS NOT NULL").fetchall()
    for learner_id, spelling in named:
        key = spelling.replace(" \N{COMBINING ACUTE ACCENT}", "'").translate(_TYPED_AS)
        db.execute("UPDATE learners SET name_key = ? WHERE id = ?", [key, learner_id])

-- Guests who have signed in or deleted their data, by a keyed digest of their id. A request that
-- was on its way with their cookie must not store them again.
CREATE TABLE departed_guests (
    digest TEXT PRIMARY KEY,
    left_on TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX departed_guests_by_day ON departed_guests (left_on);

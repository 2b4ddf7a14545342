ALTER TABLE assignments ADD COLUMN opens_at TEXT;
ALTER TABLE assignments ADD COLUMN minutes INTEGER;
ALTER TABLE allowances ADD COLUMN extra_minutes INTEGER NOT NULL DEFAULT 0;

-- An attempt's own clock, which stands still while the attempt is not under way.
ALTER TABLE results ADD COLUMN stopped_at TEXT;
ALTER TABLE results ADD COLUMN paused_seconds REAL NOT NULL DEFAULT 0;
UPDATE results SET stopped_at = worked_at WHERE state != 'under-way';

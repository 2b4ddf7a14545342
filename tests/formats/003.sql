BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-25 06:16:06.375515+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-25 06:16:06.377972+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-25 06:16:06.382258+00:00');
CREATE TABLE allowances (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    due_at TEXT,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, learner_id)
);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    run_id TEXT NOT NULL REFERENCES runs,
    position INTEGER NOT NULL,
    drill TEXT NOT NULL,
    skill TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    cards TEXT NOT NULL,
    detail TEXT NOT NULL,
    response TEXT NOT NULL,
    expected TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('right', 'close', 'wrong')),
    mistake TEXT,
    role TEXT NOT NULL,
    retry_of INTEGER,
    milliseconds INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    study_day TEXT NOT NULL,
    UNIQUE (run_id, position)
);
INSERT INTO "answers" VALUES(1,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',1,'bring-in','bring-in/lowest-card','stud8','cardroom','6d / 5h / Ts','','unknown','2','wrong',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(2,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',2,'tier','tier/high-pair','stud','cardroom','(9h 9s) Jc / 3s / Qd / 6h','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(3,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',3,'tier','tier/trips','stud','cardroom','(Kd Kh) Ks / 3h / 6c','','high-trips','high-trips','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(4,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',4,'bring-in','bring-in/lowest-card','stud8','cardroom','Jd / 9s / Td / 7d','','unknown','4','wrong',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(5,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',5,'tier','tier/high-pair','stud','cardroom','(6c Qs) Qh / 6h / 7h / Js','','high-pair','high-pair','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(6,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',6,'tier','tier/trips','stud','cardroom','(Kd Kc) Kh / Ts / 6s','','high-trips','high-trips','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(7,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',7,'first-to-act','first-to-act/high-card','stud8','cardroom','Qd 8c Kc / 4d Qc 8d / Jc 7h 2d','','1','1','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(8,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',8,'bring-in','bring-in/lowest-card','stud','cardroom','6h / 4s / Qs / Th','','unknown','2','wrong',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(9,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',9,'first-to-act','first-to-act/high-card','stud','cardroom','6s 2d Th 7s / Jh Ad 9s 6d / 9d 3h Tc 5c','','2','2','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(10,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',10,'tier','tier/trips','stud','cardroom','(Kh Ks) Kd / Ts / 8c / 9d','','high-trips','high-trips','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(11,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',11,'tier','tier/high-pair','stud','cardroom','(3c Kc) Kh / 8h / 2h / 2d','','high-pair','high-pair','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(12,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',12,'first-to-act','first-to-act/high-card','stud8','cardroom','Js 8s / 8h 2c / Qc 2h','','3','3','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(13,'06266bdfca4c0320e3bf96cc','982df3812edcdd160db2f6e3',13,'bring-in','bring-in/lowest-card','stud8','cardroom','Th / 6d / Qs','','unknown','2','wrong',NULL,'retry',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(14,'06266bdfca4c0320e3bf96cc','a6157d4d8638498ef2f9c9bf',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(15,'06266bdfca4c0320e3bf96cc','a6157d4d8638498ef2f9c9bf',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(16,'06266bdfca4c0320e3bf96cc','a6157d4d8638498ef2f9c9bf',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(17,'06266bdfca4c0320e3bf96cc','7c0c3095e6741b7c222984e1',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(18,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',1,'bring-in','bring-in/lowest-card','stud8','cardroom','(Ks 5d) 3c / (?? ??) 6d / (?? ??) Kc / (?? ??) 5s','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(19,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',2,'hilo-start','hilo-start/three-lows','stud8','cardroom','(Ks 5d) 3c / (?? ??) 6d / (?? ??) Kc / (?? ??) 5s','','none','none','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(20,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',3,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(Ks 5d) 3c Jd / (?? ??) 6d Js / (?? ??) Kc 3h / (?? ??) 5s 8c','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(21,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',4,'first-to-act','first-to-act/kicker','stud8','cardroom','(Ks 5d) 3c Jd Ah / (?? ??) 6d Js 4s / (?? ??) Kc 3h Ac / (?? ??) 5s 8c Tc','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(22,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',5,'first-to-act','first-to-act/small-pair','stud8','cardroom','(Ks 5d) 3c Jd Ah 8s / (?? ??) 6d Js 4s folded / (?? ??) Kc 3h Ac Jh / (?? ??) 5s 8c Tc 5h','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(23,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',6,'first-to-act','first-to-act/small-pair','stud8','cardroom','(Ks 5d) 3c Jd Ah 8s (6h) / (?? ??) 6d Js 4s folded / (?? ??) Kc 3h Ac Jh (??) / (?? ??) 5s 8c Tc 5h (??)','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(24,'06266bdfca4c0320e3bf96cc','ce8914a11f09accd58248264',7,'showdown','showdown/scoop-or-split','stud8','cardroom','(Ks 5d) 3c Jd Ah 8s (6h) / (?? ??) 6d Js 4s folded / (8d Ad) Kc 3h Ac Jh (Qd) / (6s Ts) 5s 8c Tc 5h (2c)','','high-4 low-1','high-4 low-1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(25,'bbe37ecb8800cbc942c0ebfb','ee51bac3f239eebb5a2cdf9b',1,'best-hand','best-hand/full-house','stud','standard','(7s 8s) 8d 8h 6d 9c (9h)','','8s 8d 8h 9c 9h','8s 8d 8h 9c 9h','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(26,'bbe37ecb8800cbc942c0ebfb','0d1682120e4352fb58235a61',1,'bring-in','bring-in/ace-is-high','stud','standard','7c / 6d / Ah / 8h','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(27,'bbe37ecb8800cbc942c0ebfb','a15f5a76782a4be0899951ee',1,'first-to-act','first-to-act/made-hands','stud8','standard','7h Tc 5d / Ad Td Th / 3h 3d 3s','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(28,'bbe37ecb8800cbc942c0ebfb','ee38d0013f87adf26bc52200',1,'hilo-start','hilo-start/low-pairs','stud8','standard','(2d 2h) 8d','','low-pair-low-kicker','low-pair-low-kicker','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(29,'bbe37ecb8800cbc942c0ebfb','123909182243e06e1322cbd9',1,'live-cards','live-cards/suit','stud','standard','(6h Ah) 9h / 3c / 7s folded / 6d / 4d folded / 3s folded / 2c','','0','0','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(30,'bbe37ecb8800cbc942c0ebfb','3b2e4fbb63fad2cc811a6ed1',1,'low','low/wheel','stud8','standard','(3h Jd) Ks 2d Ad 6h (5d)','','3h 2d Ad 6h 5d','6h 5d 3h 2d Ad','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(31,'bbe37ecb8800cbc942c0ebfb','042e29f1d9b8a813ccb43c5f',1,'play-or-fold','play-or-fold/trips-or-nothing','stud','standard','(Ah Qd) Js / As / Td / 6h / Qs / 5d / 3s / 8c','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(32,'bbe37ecb8800cbc942c0ebfb','6513f9d19aeab4ad8897a047',1,'showdown','showdown/scoop-or-split','stud8','standard','(3h Th) Jc 5c 6s Tc (8c) / (Ts 2d) 4c Ks 3c Kc (Jh) / (2s 8h) 4s 9c 3d As (Ac)','','high-3 low-3','high-3 low-3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(33,'bbe37ecb8800cbc942c0ebfb','572cc7a11d681b939eaaadfb',1,'stronger-start','stronger-start/dead-cards','stud','standard','(Jh Qh) Ah / (7c 3s) 6c | dead 4h 8h Kh 5h 9h Th','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(34,'bbe37ecb8800cbc942c0ebfb','f85fefcf2d679c83ed292328',1,'tier','tier/trips','stud','standard','(Td Ts) Th / 9d / 9h / Jh','','high-trips','high-trips','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(35,'bbe37ecb8800cbc942c0ebfb','ac82de5131a31188a44a9b54',1,'tier','tier/overcards','stud','standard','(Ts Qh) 2s / 3h / Tc','','unknown','none','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(36,'bbe37ecb8800cbc942c0ebfb','d0636469a0d02394498059ce',1,'tier','tier/overcards','stud','standard','(Js Qh) 2s / 3h / Tc','','high-overcards','high-overcards','right',NULL,'twin',35,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(37,'bbe37ecb8800cbc942c0ebfb','55bea18ddb1afe05192d10ab',1,'tier','tier/overcards','stud','standard','(Ts Qh) 2s / 3h / Tc','','none','none','right',NULL,'retry',35,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(38,'bbe37ecb8800cbc942c0ebfb','1ae183c59e6da8592d7989e0',1,'tier','tier/trips','stud','standard','(Tc Th) Td / Qc / 4c / 6h / Qd / 3d / Kh','','high-trips','high-trips','right',NULL,'placement',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(39,'bbe37ecb8800cbc942c0ebfb','3857eecc6d767dcd7e594b8a',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
);
INSERT INTO "assignments" VALUES('5381b5f7ffbeaa9eaec1df96','ee775ea147aba4a07e29d92c','98089f51be3a5ef5e61ff9fb',0,NULL);
INSERT INTO "assignments" VALUES('8f962c3bb699590dacdb800e','ee775ea147aba4a07e29d92c','98089f51be3a5ef5e61ff9fb',1,'2026-01-09T12:00:00.000+00:00');
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('a6157d4d8638498ef2f9c9bf','assigned:5381b5f7ffbeaa9eaec1df96','5381b5f7ffbeaa9eaec1df96',3,70,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00');
INSERT INTO "attempts" VALUES('7c0c3095e6741b7c222984e1','assigned:8f962c3bb699590dacdb800e','8f962c3bb699590dacdb800e',3,70,'2026-01-05T12:00:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('3857eecc6d767dcd7e594b8a','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('ee775ea147aba4a07e29d92c','0f3c9f636f8e368a3861cc0c','Dealers','CA2B-38HM');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('bb03d15a4e2885e280b9aca6','0f3c9f636f8e368a3861cc0c','Issued');
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    name TEXT,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    sign_in_version INTEGER NOT NULL DEFAULT 0,
    settings TEXT NOT NULL DEFAULT '{}',
    browser_zone TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL,
    last_study_day TEXT
);
INSERT INTO "learners" VALUES('0f3c9f636f8e368a3861cc0c','Coach','coach','scrypt:32768:8:1$cT9FO9cEdJKhF5Uo$fe5e8b182d071f0598f1709b8abc2463b6ed6226743c8cbf15d4812ceef27437f4a0953a351889e568c8498a0d93ceec7b8a16545dd500b24f96e0c40cb22e4c','794169c537a64a316d622c15caafcceac58df54df6ed73ce24dc94a360092b3e',1,'{}','','2026-01-05T12:00:00.000+00:00',NULL);
INSERT INTO "learners" VALUES('bb03d15a4e2885e280b9aca6','Issued','issued','scrypt:32768:8:1$d9dhwV4AxahIB47b$b7104d96ccb07d364aa28500cf6a84ee19335f93ddbef97975d9c6b324172a411bd2e16ec2f8a0de4fb9e440259f49a4e446b53d73e6322c093cb9fdc973efad',NULL,1,'{}','','2026-01-05T12:00:00.000+00:00',NULL);
INSERT INTO "learners" VALUES('06266bdfca4c0320e3bf96cc','Ученик','ученик','scrypt:32768:8:1$DTWGnqzlUzmEZWa0$1acc1cec4d1ab1a93fd3668ad11d15c29c0cda4069d722f5378968c146a1bb4189124757a687dad8121dbae43545de4d682c1feaa94152440439508d69146c33','07e096463bbae1df1e89c3246cc6870fa6bef4ec8cbbc0802c75ca2cbedd76bb',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "learners" VALUES('bbe37ecb8800cbc942c0ebfb',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05');
CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    revision INTEGER NOT NULL DEFAULT 1,
    share_token TEXT UNIQUE,
    title TEXT NOT NULL,
    length INTEGER NOT NULL,
    updated_at TEXT NOT NULL,
    content TEXT NOT NULL
);
INSERT INTO "lessons" VALUES('98089f51be3a5ef5e61ff9fb','0f3c9f636f8e368a3861cc0c',1,NULL,'Week three',3,'2026-01-05T12:00:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('ee775ea147aba4a07e29d92c','bb03d15a4e2885e280b9aca6');
INSERT INTO "members" VALUES('ee775ea147aba4a07e29d92c','06266bdfca4c0320e3bf96cc');
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind TEXT NOT NULL,
    plan TEXT NOT NULL,
    started_on TEXT NOT NULL,
    answered INTEGER NOT NULL DEFAULT 0,
    marks REAL NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0,
    from_guest INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "runs" VALUES('982df3812edcdd160db2f6e3','06266bdfca4c0320e3bf96cc','review','{"agenda": [["tier/trips", "new", 0, null], ["tier/high-pair", "new", 0, null], ["bring-in/lowest-card", "new", 0, null], ["first-to-act/high-card", "new", 0, null]], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',13,9.0,0,0);
INSERT INTO "runs" VALUES('a6157d4d8638498ef2f9c9bf','06266bdfca4c0320e3bf96cc','lesson','{"source": "assigned:5381b5f7ffbeaa9eaec1df96", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": false}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('7c0c3095e6741b7c222984e1','06266bdfca4c0320e3bf96cc','lesson','{"source": "assigned:8f962c3bb699590dacdb800e", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": true}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('ce8914a11f09accd58248264','06266bdfca4c0320e3bf96cc','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "bets": ["p1 pb", "p2 cc", "p3 cc", "p4 cc", "p3 cbr 2.00", "p4 cc", "p1 cc", "p2 cc", "p3 cbr 4.00", "p4 cc", "p1 cc", "p2 f", "p4 cc", "p1 cc", "p3 cbr 4.00", "p4 cc", "p1 cc", "p4 cbr 4.00", "p1 cc", "p3 cc"], "next_point": 7}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('ee51bac3f239eebb5a2cdf9b','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["best-hand"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('0d1682120e4352fb58235a61','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["bring-in"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('a15f5a76782a4be0899951ee','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["first-to-act"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('ee38d0013f87adf26bc52200','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["hilo-start"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('123909182243e06e1322cbd9','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["live-cards"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('3b2e4fbb63fad2cc811a6ed1','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["low"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('042e29f1d9b8a813ccb43c5f','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["play-or-fold"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('6513f9d19aeab4ad8897a047','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["showdown"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('572cc7a11d681b939eaaadfb','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["stronger-start"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('f85fefcf2d679c83ed292328','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["tier"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('ac82de5131a31188a44a9b54','bbe37ecb8800cbc942c0ebfb','quiz','{"drills": ["tier"], "count": null, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('d0636469a0d02394498059ce','bbe37ecb8800cbc942c0ebfb','twin','{"answer": 35, "back": "/runs/ac82de5131a31188a44a9b54/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('55bea18ddb1afe05192d10ab','bbe37ecb8800cbc942c0ebfb','retry','{"answer": 35, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('1ae183c59e6da8592d7989e0','bbe37ecb8800cbc942c0ebfb','placement','{"skills": ["tier/trips", "tier/high-pair", "bring-in/lowest-card", "first-to-act/high-card", "tier/kicker", "tier/split-or-concealed", "bring-in/ace-is-high", "bring-in/suit-tie", "first-to-act/small-pair", "low/qualify", "tier/three-flush", "tier/three-straight", "tier/overcards", "first-to-act/kicker", "first-to-act/made-hands", "low/nine", "low/pair-among-seven", "best-hand/kickers", "best-hand/straight", "showdown/hand-order", "tier/straight-flush", "first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo", "low/best-of-many", "low/straight-or-flush", "low/wheel", "best-hand/flush", "best-hand/three-pairs", "showdown/kickers", "hilo-start/aces-and-high-pairs", "play-or-fold/trips-or-nothing", "best-hand/full-house", "showdown/ties", "showdown/scoop-or-split", "hilo-start/low-pairs", "hilo-start/three-lows", "play-or-fold/high-pair", "live-cards/pair", "showdown/two-lows", "hilo-start/suited", "play-or-fold/low-pair", "play-or-fold/three-flush", "live-cards/suit", "stronger-start/two-pairs", "stronger-start/pair-or-draw", "live-cards/unpaired", "stronger-start/no-pairs", "stronger-start/dead-cards"], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('3857eecc6d767dcd7e594b8a','bbe37ecb8800cbc942c0ebfb','lesson','{"source": "chapter:bring-in", "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}]}}','2026-01-05',1,1.0,0,0);
CREATE TABLE schedules (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    rating INTEGER,
    rated_on TEXT,
    rated_by INTEGER NOT NULL,
    planned_for TEXT,
    missed_on TEXT,
    missed_by INTEGER NOT NULL,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "schedules" VALUES('06266bdfca4c0320e3bf96cc','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',8,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('06266bdfca4c0320e3bf96cc','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',12,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('06266bdfca4c0320e3bf96cc','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',11,'2026-01-07','2026-01-05',15);
INSERT INTO "schedules" VALUES('06266bdfca4c0320e3bf96cc','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',10,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('bbe37ecb8800cbc942c0ebfb','tier/overcards',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',35);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','582e00d48a7720c1da769c31c1784a9e498047f9820d51eb6aeb9885fe18cc87');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','day','2026-01-05',23,18.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','bring-in/lowest-card',4,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','bring-in/suit-tie',1,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','first-to-act/hi-lo',1,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','first-to-act/high-card',3,3.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','first-to-act/kicker',1,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','first-to-act/small-pair',2,2.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','hilo-start/three-lows',1,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','opinion/author',1,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','showdown/scoop-or-split',1,1.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','tier/high-pair',4,3.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','skill','tier/trips',3,3.0,0);
INSERT INTO "tallies" VALUES('06266bdfca4c0320e3bf96cc','tier-mixup','high-pair none tier/high-pair',1,0.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','day','2026-01-05',15,14.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','best-hand/full-house',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','bring-in/ace-is-high',2,2.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','first-to-act/made-hands',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','hilo-start/low-pairs',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','live-cards/suit',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','low/wheel',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','play-or-fold/trips-or-nothing',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','showdown/scoop-or-split',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','stronger-start/dead-cards',1,1.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','tier/overcards',1,0.0,0);
INSERT INTO "tallies" VALUES('bbe37ecb8800cbc942c0ebfb','skill','tier/trips',2,2.0,0);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX runs_by_learner ON runs (learner_id, kind, started_on);
CREATE INDEX held_runs ON runs (learner_id) WHERE held;
CREATE INDEX answers_by_learner ON answers (learner_id);
CREATE VIEW released_answers AS
SELECT answers.* FROM answers CROSS JOIN runs ON runs.id = answers.run_id WHERE NOT runs.held;
CREATE INDEX sign_in_attempts_by_name ON sign_in_attempts (name);
CREATE INDEX sign_in_attempts_by_address ON sign_in_attempts (address);
CREATE INDEX lessons_by_owner ON lessons (owner_id);
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE INDEX members_by_learner ON members (learner_id);
CREATE INDEX issued_accounts_by_issuer ON issued_accounts (issuer_id);
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE INDEX assignments_by_lesson ON assignments (lesson_id);
CREATE INDEX allowances_by_learner ON allowances (learner_id);
CREATE INDEX attempts_by_assignment ON attempts (assignment_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('answers',39);
COMMIT;

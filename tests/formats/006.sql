BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-25 17:23:29.159279+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-25 17:23:29.168719+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-25 17:23:29.178131+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-25 17:23:29.196184+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-25 17:23:29.206335+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-25 17:23:29.219860+00:00');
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
    study_day TEXT NOT NULL, cost REAL,
    UNIQUE (run_id, position)
);
INSERT INTO "answers" VALUES(1,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',1,'tier','tier/trips','stud','cardroom','(Td Ts) Th / Ks / Tc','','high-trips','high-trips','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(2,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',2,'bring-in','bring-in/lowest-card','stud8','cardroom','Ts / 8s / Kh','','unknown','2','wrong',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(3,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',3,'tier','tier/high-pair','stud','cardroom','(Ts 6s) Th / 7h / 5c','','high-pair','high-pair','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(4,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',4,'tier','tier/trips','stud','cardroom','(9d 9s) 9c / 6c / 2h','','low-trips','low-trips','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(5,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',5,'bring-in','bring-in/lowest-card','stud','cardroom','Tc / 4c / Jc / Jh','','unknown','2','wrong',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(6,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',6,'first-to-act','first-to-act/high-card','stud8','cardroom','8c 5h 3s / 9s 7h 6d / 7d 6s Qh','','3','3','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(7,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',7,'bring-in','bring-in/lowest-card','stud','cardroom','7s / 9c / 6c','','unknown','3','wrong',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(8,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',8,'tier','tier/trips','stud','cardroom','(9d 9h) 9s / Jc / 6d / As','','low-trips','low-trips','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(9,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',9,'first-to-act','first-to-act/high-card','stud','cardroom','3h 9c Qh / 7s Qd Td / Jd Kd Ts','','3','3','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(10,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',10,'tier','tier/high-pair','stud','cardroom','(6d 9h) 9s / 6h / 2d / 5h folded','','split-low-pair','split-low-pair','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(11,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',11,'first-to-act','first-to-act/high-card','stud8','cardroom','Qs Kd / 3s 6s / Jd Qd','','1','1','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(12,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',12,'tier','tier/high-pair','stud','cardroom','(Kh Ts) Th / 9d / Qc / As','','high-pair','high-pair','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(13,'64cbcc4bffb5edd72175205a','cd0aa0c9fab69877ffd2c9c2',13,'bring-in','bring-in/lowest-card','stud','cardroom','3s / Jc / 9c / Qs','','unknown','1','wrong',NULL,'retry',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(14,'64cbcc4bffb5edd72175205a','b8082d3b46cad9807c9f1f05',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(15,'64cbcc4bffb5edd72175205a','b8082d3b46cad9807c9f1f05',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(16,'64cbcc4bffb5edd72175205a','b8082d3b46cad9807c9f1f05',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(17,'64cbcc4bffb5edd72175205a','527378760a307229153e4663',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(18,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',1,'bring-in','bring-in/lowest-card','stud8','cardroom','(4d 7d) 7h / (?? ??) 8h / (?? ??) Kd / (?? ??) 3h','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(19,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',2,'hilo-start','hilo-start/low-pairs','stud8','cardroom','(4d 7d) 7h / (?? ??) 8h / (?? ??) Kd / (?? ??) 3h','','low-pair-low-kicker','low-pair-low-kicker','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(20,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',3,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(4d 7d) 7h 5c / (?? ??) 8h 2d / (?? ??) Kd folded / (?? ??) 3h Jd','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(21,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',4,'first-to-act','first-to-act/kicker','stud8','cardroom','(4d 7d) 7h 5c Jh / (?? ??) 8h 2d 9c / (?? ??) Kd folded / (?? ??) 3h Jd Ts','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(22,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',5,'first-to-act','first-to-act/made-hands','stud8','cardroom','(4d 7d) 7h 5c Jh Th / (?? ??) 8h 2d 9c 9h / (?? ??) Kd folded / (?? ??) 3h Jd Ts Jc','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(23,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',6,'first-to-act','first-to-act/made-hands','stud8','cardroom','(4d 7d) 7h 5c Jh Th (8c) / (?? ??) 8h 2d 9c 9h (??) / (?? ??) Kd folded / (?? ??) 3h Jd Ts Jc (??)','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(24,'64cbcc4bffb5edd72175205a','865d7c6ac6f77200c633df7c',7,'showdown','showdown/kickers','stud8','cardroom','(4d 7d) 7h 5c Jh Th (8c) / (Ah 5h) 8h 2d 9c 9h (8s) / (?? ??) Kd folded / (Qh Qc) 3h Jd Ts Jc (4s)','','high-4','high-4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(25,'66f8afbb2259250a84798063','435d01c7733728a3e41b046c',1,'best-hand','best-hand/flush','stud8','standard','(3h Jh) Ah Qh 5h Kh (8h)','','Jh Ah Qh Kh 8h','Ah Kh Qh Jh 8h','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(26,'66f8afbb2259250a84798063','95e77271f2b041f762ab1493',1,'bring-in','bring-in/ace-is-high','stud8','standard','Ad / 6s / 8d / Td / 3c / 4h','','5','5','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(27,'66f8afbb2259250a84798063','3c1650ab10829b3aaf871c16',1,'first-to-act','first-to-act/kicker','stud8','standard','4h Js / 7d Tc / Qh 7s / Td Qd','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(28,'66f8afbb2259250a84798063','4b76d264cf7ebdeafcc04d66',1,'hilo-start','hilo-start/three-lows','stud8','standard','(2c 6h) Ah','','three-lows','three-lows','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(29,'66f8afbb2259250a84798063','73ab84947a1313777b495050',1,'live-cards','live-cards/pair','stud','standard','(Kh 8d) 8s / 5h folded / 4d / 9h folded / 4h folded / 2h','','0','0','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(30,'66f8afbb2259250a84798063','9256688fa72989edda1c4d77',1,'low','low/straight-or-flush','stud8','standard','(8d 4s) 2s 6s 7s Kd (5s)','','4s 2s 6s 7s 5s','7s 6s 5s 4s 2s','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(31,'66f8afbb2259250a84798063','c9b09cb87915a0ae6c802578',1,'play-or-fold','play-or-fold/high-pair','stud','standard','(Td Ts) 8d / 9c / 3h / 8c folded / 9h folded / Th / 9s folded / 5s folded','','play','play','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(32,'66f8afbb2259250a84798063','4f77a410355704aadbc881b2',1,'showdown','showdown/kickers','stud','standard','(Kh 3d) Qh 7h Th 3h (5d) / (Ac 6h) Qc Kc 9c 7c (5h)','','high-2','high-2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(33,'66f8afbb2259250a84798063','de39c5c29a4d8f45091862a3',1,'stronger-start','stronger-start/pair-or-draw','stud','standard','(Kc 4s) Kh / (7s 6s) 2s | dead 5d 9s 4c Kd','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(34,'66f8afbb2259250a84798063','3604528a5610591c2079006e',1,'third-street','third-street/defending-bring-in','stud8','standard','(As 8s) 2s / 3c calls / Qh folded / 5s completes / 9c folded / 3h folded / Jh calls / Td folded | stakes 40/80 ante 10 bring-in 10','','raise','raise','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(35,'66f8afbb2259250a84798063','fc724f9b660f1237bddc9840',1,'tier','tier/trips','stud','standard','(9h 9c) 9s / 3d / 2h folded / Ac','','low-trips','low-trips','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(36,'66f8afbb2259250a84798063','4293f2158bc0e13fd59599fe',1,'third-street','third-street/dead-cards','stud8','standard','(7s As) Ks / 3d / 8h / 5h / 8d / 2h completes | stakes 10/20 ante 1 bring-in 5','','fold','raise','wrong','folded-playable','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.47);
INSERT INTO "answers" VALUES(37,'66f8afbb2259250a84798063','4293f2158bc0e13fd59599fe',2,'third-street','third-street/facing-completion','stud','standard','(Ah Kh) 8h / 4c / Jh / 7d / 2s / 2h / 3d folded / Kc completes | stakes 15/30 ante 2 bring-in 5','','call','raise','close','too-passive','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.14);
INSERT INTO "answers" VALUES(38,'66f8afbb2259250a84798063','244930c3a0b241eb4acf077e',1,'tier','tier/kicker','stud','standard','(9d 6d) 6h / 2h / Jh / Ks / Kh / 4d / Ad','','unknown','split-low-pair','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(39,'66f8afbb2259250a84798063','0c3d4339c644328d05abfba2',1,'tier','tier/kicker','stud','standard','(Td 6d) 6h / 2h / Jh / Ks / Kh / 4d / Ad','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'twin',38,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(40,'66f8afbb2259250a84798063','992af3a27e00e2d14ba0b0d4',1,'tier','tier/kicker','stud','standard','(9d 6d) 6h / 2h / Jh / Ks / Kh / 4d / Ad','','split-low-pair','split-low-pair','right',NULL,'retry',38,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(41,'66f8afbb2259250a84798063','718f18c23145d94fcf2b31f1',1,'bring-in','bring-in/lowest-card','stud','standard','4d / Kd / 4h / 6h / Js / 3c / Jd','','6','6','right',NULL,'placement',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(42,'66f8afbb2259250a84798063','4979769f1dcdda9818383c07',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
);
INSERT INTO "assignments" VALUES('eeda3f2671395964c156731f','eb9d318d15265d28693cd0ac','b2621eb0922febcc06c87d32',0,NULL);
INSERT INTO "assignments" VALUES('8aecf05abb408642236f49e4','eb9d318d15265d28693cd0ac','b2621eb0922febcc06c87d32',1,'2026-01-09T12:00:00.000+00:00');
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('b8082d3b46cad9807c9f1f05','assigned:eeda3f2671395964c156731f','eeda3f2671395964c156731f',3,70,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00');
INSERT INTO "attempts" VALUES('527378760a307229153e4663','assigned:8aecf05abb408642236f49e4','8aecf05abb408642236f49e4',3,70,'2026-01-05T12:00:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('4979769f1dcdda9818383c07','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('eb9d318d15265d28693cd0ac','26a6bfccb76a0ea8b514e2af','Dealers','CGXK-RZM7');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('e8d525844cd56a00e0125e60','26a6bfccb76a0ea8b514e2af','Issued');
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
INSERT INTO "learners" VALUES('26a6bfccb76a0ea8b514e2af','Coach','coach','scrypt:32768:8:1$FxGxMkXyyiJrxlCG$aebefe9c97be9a71ab0c26465ff0234d6965f2d8c7d0010a70a58c22ae4196ee69e92e5b0a37d75ecc028d83d2228ddd9c0162f3a6d902c6c360f707e7957ef0','5f99824b397bd0ad9a62471af097820936d4e3c2eb2359fdbcde46b9eeebcfae',1,'{}','','2026-01-05T12:00:00.000+00:00',NULL);
INSERT INTO "learners" VALUES('e8d525844cd56a00e0125e60','Issued','issued','scrypt:32768:8:1$fuaQYRcXslnFK4vp$d1b4cb1381b0ec61ead4619197cd291d5ce7d72b98e920313ab0966443dedbbbf5a886c15f1bb514c1dd8b8226d6d335b4bbccc56159f2ba6643f342946d78a9',NULL,1,'{}','','2026-01-05T12:00:00.000+00:00',NULL);
INSERT INTO "learners" VALUES('64cbcc4bffb5edd72175205a','Ученик','ученик','scrypt:32768:8:1$isjMRYoBsElhDTVX$abd75b3ce23b4c0016db0e1ac7b73742232a3da69720e064749d59cdcfe267973416b5488ec3504b24bf05a6f06592967a6444b4c17e993066973fe69e08a306','83ca202c444dd9435e7f2b8fd6bb3ae06559da288bb712f3ff9771fb948b6a0d',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "learners" VALUES('66f8afbb2259250a84798063',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05');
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
INSERT INTO "lessons" VALUES('b2621eb0922febcc06c87d32','26a6bfccb76a0ea8b514e2af',1,NULL,'Week three',3,'2026-01-05T12:00:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('eb9d318d15265d28693cd0ac','e8d525844cd56a00e0125e60');
INSERT INTO "members" VALUES('eb9d318d15265d28693cd0ac','64cbcc4bffb5edd72175205a');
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
INSERT INTO "runs" VALUES('cd0aa0c9fab69877ffd2c9c2','64cbcc4bffb5edd72175205a','review','{"agenda": [["tier/trips", "new", 0, null], ["tier/high-pair", "new", 0, null], ["bring-in/lowest-card", "new", 0, null], ["first-to-act/high-card", "new", 0, null]], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',13,9.0,0,0);
INSERT INTO "runs" VALUES('b8082d3b46cad9807c9f1f05','64cbcc4bffb5edd72175205a','lesson','{"source": "assigned:eeda3f2671395964c156731f", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": false}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('527378760a307229153e4663','64cbcc4bffb5edd72175205a','lesson','{"source": "assigned:8aecf05abb408642236f49e4", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": true}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('865d7c6ac6f77200c633df7c','64cbcc4bffb5edd72175205a','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "opponents": "coach", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "Qd 2h 2c 6h 8d 7c Ks Qs 4c 9s 3c As Js 9d Tc 7s Kh Ad 6s 2s Kc Ac 3d 4h 6d 5d Td 5s", "actions": ["d dh p1 4d7d7h", "d dh p2 Ah5h8h", "d dh p3 3s6cKd", "d dh p4 QhQc3h", "p4 pb", "p1 cc", "p2 cbr 2.00", "p3 f", "p4 cbr 4.00", "p1 cc", "p2 cbr 6.00", "p4 cc", "p1 cc", "d dh p1 5c", "d dh p2 2d", "d dh p4 Jd", "p4 cc", "p1 cc", "p2 cbr 2.00", "p4 cc", "p1 cc", "d dh p1 Jh", "d dh p2 9c", "d dh p4 Ts", "p4 cc", "p1 cc", "p2 cbr 4.00", "p4 cc", "p1 cc", "d dh p1 Th", "d dh p2 9h", "d dh p4 Jc", "p4 cc", "p1 cc", "p2 cbr 4.00", "p4 cbr 8.00", "p1 cc", "p2 cbr 12.00", "p4 cbr 16.00", "p1 cc", "p2 cc", "d dh p1 8c", "d dh p2 8s", "d dh p4 4s", "p4 cbr 4.00", "p1 cc", "p2 cc", "p4 sm -", "p1 sm -", "p2 sm -"], "next_point": 7}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('4ebb40f0d414e5d1ca0c501e','64cbcc4bffb5edd72175205a','hand','{"game": "stud", "rules": "cardroom", "players": 6, "questions": false, "opponents": "easy", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "6s Js Qc Th Kc Kh 4d As Qd 5s 6d Qh Ad Tc 5h 4c 5c 2s Jc 3h Ah Jd 8d 9s Ks Ac 2h 4s 5d", "actions": ["d dh p1 7s8hKd", "d dh p2 Jh8c9h", "d dh p3 3s6h3c", "d dh p4 3d8sQs", "d dh p5 7h9c9d", "d dh p6 TdTs7d", "p3 pb", "p4 f", "p5 cc", "p6 cc", "p1 cc", "p2 cc", "d dh p1 4h", "d dh p2 7c", "d dh p3 2d", "d dh p5 6c", "d dh p6 2c"], "next_point": 3}','2026-01-05',0,0.0,0,0);
INSERT INTO "runs" VALUES('435d01c7733728a3e41b046c','66f8afbb2259250a84798063','quiz','{"drills": ["best-hand"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('95e77271f2b041f762ab1493','66f8afbb2259250a84798063','quiz','{"drills": ["bring-in"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('3c1650ab10829b3aaf871c16','66f8afbb2259250a84798063','quiz','{"drills": ["first-to-act"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4b76d264cf7ebdeafcc04d66','66f8afbb2259250a84798063','quiz','{"drills": ["hilo-start"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('73ab84947a1313777b495050','66f8afbb2259250a84798063','quiz','{"drills": ["live-cards"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('9256688fa72989edda1c4d77','66f8afbb2259250a84798063','quiz','{"drills": ["low"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('c9b09cb87915a0ae6c802578','66f8afbb2259250a84798063','quiz','{"drills": ["play-or-fold"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4f77a410355704aadbc881b2','66f8afbb2259250a84798063','quiz','{"drills": ["showdown"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('de39c5c29a4d8f45091862a3','66f8afbb2259250a84798063','quiz','{"drills": ["stronger-start"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('3604528a5610591c2079006e','66f8afbb2259250a84798063','quiz','{"drills": ["third-street"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('fc724f9b660f1237bddc9840','66f8afbb2259250a84798063','quiz','{"drills": ["tier"], "count": 2, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4293f2158bc0e13fd59599fe','66f8afbb2259250a84798063','quiz','{"drills": ["third-street"], "count": null, "skill": null, "game": null, "rules": "standard"}','2026-01-05',2,0.5,0,0);
INSERT INTO "runs" VALUES('244930c3a0b241eb4acf077e','66f8afbb2259250a84798063','quiz','{"drills": ["tier"], "count": null, "skill": null, "game": null, "rules": "standard"}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('0c3d4339c644328d05abfba2','66f8afbb2259250a84798063','twin','{"answer": 38, "back": "/runs/244930c3a0b241eb4acf077e/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('992af3a27e00e2d14ba0b0d4','66f8afbb2259250a84798063','retry','{"answer": 38, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('718f18c23145d94fcf2b31f1','66f8afbb2259250a84798063','placement','{"skills": ["tier/trips", "tier/high-pair", "bring-in/lowest-card", "first-to-act/high-card", "tier/kicker", "tier/split-or-concealed", "bring-in/ace-is-high", "bring-in/suit-tie", "first-to-act/small-pair", "low/qualify", "tier/three-flush", "tier/three-straight", "tier/overcards", "first-to-act/kicker", "first-to-act/made-hands", "low/nine", "low/pair-among-seven", "best-hand/kickers", "best-hand/straight", "showdown/hand-order", "tier/straight-flush", "first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo", "low/best-of-many", "low/straight-or-flush", "low/wheel", "best-hand/flush", "best-hand/three-pairs", "showdown/kickers", "hilo-start/aces-and-high-pairs", "play-or-fold/trips-or-nothing", "best-hand/full-house", "showdown/ties", "showdown/scoop-or-split", "hilo-start/low-pairs", "hilo-start/three-lows", "play-or-fold/high-pair", "third-street/first-in", "third-street/facing-completion", "live-cards/pair", "showdown/two-lows", "hilo-start/suited", "play-or-fold/low-pair", "play-or-fold/three-flush", "third-street/stealing", "third-street/defending-bring-in", "live-cards/suit", "stronger-start/two-pairs", "stronger-start/pair-or-draw", "third-street/facing-two-bets", "third-street/joining-callers", "third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows", "live-cards/unpaired", "stronger-start/no-pairs", "stronger-start/dead-cards"], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4979769f1dcdda9818383c07','66f8afbb2259250a84798063','lesson','{"source": "chapter:bring-in", "row_ids": [1, 2, 3, 4, 5, 6, 7, 8], "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}]}}','2026-01-05',1,1.0,0,0);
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
INSERT INTO "schedules" VALUES('64cbcc4bffb5edd72175205a','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',7,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('64cbcc4bffb5edd72175205a','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',11,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('64cbcc4bffb5edd72175205a','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',12,'2026-01-07','2026-01-05',15);
INSERT INTO "schedules" VALUES('64cbcc4bffb5edd72175205a','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',8,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('66f8afbb2259250a84798063','third-street/dead-cards',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',36);
INSERT INTO "schedules" VALUES('66f8afbb2259250a84798063','third-street/facing-completion',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',37);
INSERT INTO "schedules" VALUES('66f8afbb2259250a84798063','tier/kicker',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',38);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','7d1726b6e5a0eb60ecb1083e558482b226d8debd201d93ddba3b97ea83081f19');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','day','2026-01-05',23,18.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','bring-in/lowest-card',4,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','bring-in/suit-tie',1,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','first-to-act/hi-lo',1,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','first-to-act/high-card',3,3.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','first-to-act/kicker',1,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','first-to-act/made-hands',2,2.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','hilo-start/low-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','opinion/author',1,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','showdown/kickers',1,1.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','tier/high-pair',4,3.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','skill','tier/trips',3,3.0,0,0);
INSERT INTO "tallies" VALUES('64cbcc4bffb5edd72175205a','tier-mixup','high-pair none tier/high-pair',1,0.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','day','2026-01-05',18,15.5,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','decision-day','2026-01-05',3,1.5,0,61);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','decision-skill','third-street/dead-cards',1,0.0,0,47);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','decision-skill','third-street/defending-bring-in',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','decision-skill','third-street/facing-completion',1,0.5,0,14);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','best-hand/flush',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','bring-in/lowest-card',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','first-to-act/kicker',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','live-cards/pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','low/straight-or-flush',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','play-or-fold/high-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','showdown/kickers',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','stronger-start/pair-or-draw',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','third-street/dead-cards',1,0.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','third-street/defending-bring-in',1,1.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','third-street/facing-completion',1,0.5,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','tier/kicker',1,0.0,0,0);
INSERT INTO "tallies" VALUES('66f8afbb2259250a84798063','skill','tier/trips',1,1.0,0,0);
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
INSERT INTO "sqlite_sequence" VALUES('answers',42);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-25 21:30:09.044918+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-25 21:30:09.046790+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-25 21:30:09.049419+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-25 21:30:09.053155+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-25 21:30:09.054469+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-25 21:30:09.056098+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'stud-trainer','007_results','2026-12-25 21:30:09.058746+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'stud-trainer','008_sign_ins','2026-12-25 21:30:09.063872+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'stud-trainer','009_review','2026-12-25 21:30:09.065868+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'stud-trainer','010_live_quizzes','2026-12-25 21:30:09.068569+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'stud-trainer','011_own_hands','2026-12-25 21:30:09.071784+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'stud-trainer','012_review_homework','2026-12-25 21:30:09.074513+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'stud-trainer','013_progress','2026-12-25 21:30:09.076233+00:00');
CREATE TABLE allowances (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    due_at TEXT,
    attempts INTEGER NOT NULL, chosen_run_id TEXT,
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
INSERT INTO "answers" VALUES(1,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',1,'bring-in','bring-in/lowest-card','stud8','cardroom','Td / 2h / 6c / 8s','','unknown','2','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(2,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',2,'tier','tier/high-pair','stud','cardroom','(9d 9s) 3s / 6h / 5d / Qd','','concealed-low-pair','concealed-low-pair','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(3,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',3,'first-to-act','first-to-act/high-card','stud','cardroom','(?? ??) Qc Jd Td 4s (??) / (?? ??) 9c 3s Th 5c (??) / (?? ??) 2h 5s 3c 9d (??)','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(4,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',4,'tier','tier/trips','stud','cardroom','(6s 6d) 6h / 8d / 9s / 3d','','low-trips','low-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(5,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',5,'bring-in','bring-in/lowest-card','stud8','cardroom','4c / 4d / 3h','','unknown','3','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(6,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',6,'tier','tier/high-pair','stud','cardroom','(Td Ts) Qc / 8h / 3s / 7h','','high-pair','high-pair','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(7,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',7,'first-to-act','first-to-act/high-card','stud8','cardroom','Jc 6s 4c / Th 3d Qh / 4s 2s 5h','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(8,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',8,'tier','tier/trips','stud','cardroom','(Kc Kh) Ks / 3s / Ac','','high-trips','high-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(9,'70f5ee9893a5dae413416bb4','bbdd5cbe0d8a6bed0c9a7142',9,'bring-in','bring-in/lowest-card','stud8','cardroom','5c / 7c / Th','','unknown','1','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(10,'70f5ee9893a5dae413416bb4','7fbd701e8b6df55b88b61315',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(11,'70f5ee9893a5dae413416bb4','7fbd701e8b6df55b88b61315',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(12,'70f5ee9893a5dae413416bb4','7fbd701e8b6df55b88b61315',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(13,'70f5ee9893a5dae413416bb4','f06f2192ddbd412b70a83405',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(14,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',1,'bring-in','bring-in/ace-is-high','stud8','cardroom','(3c 2d) 5h / (?? ??) Ac / (?? ??) 4s / (?? ??) Kh','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(15,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',2,'hilo-start','hilo-start/three-lows','stud8','cardroom','(3c 2d) 5h / (?? ??) Ac / (?? ??) 4s / (?? ??) Kh','','three-lows','three-lows','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(16,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',3,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(3c 2d) 5h 6c / (?? ??) Ac Qs / (?? ??) 4s 9h / (?? ??) Kh folded','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(17,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',4,'first-to-act','first-to-act/high-card','stud8','cardroom','(3c 2d) 5h 6c Tc / (?? ??) Ac Qs Ks / (?? ??) 4s 9h Th / (?? ??) Kh folded','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(18,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',5,'first-to-act','first-to-act/four-card-draw','stud8','cardroom','(3c 2d) 5h 6c Tc 6s / (?? ??) Ac Qs Ks Jc / (?? ??) 4s 9h Th Js / (?? ??) Kh folded','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(19,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',6,'first-to-act','first-to-act/small-pair','stud8','cardroom','(3c 2d) 5h 6c Tc 6s (5d) / (?? ??) Ac Qs Ks Jc folded / (?? ??) 4s 9h Th Js (??) / (?? ??) Kh folded','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(20,'70f5ee9893a5dae413416bb4','98d156ce9ee3d1befde2d201',7,'showdown','showdown/hand-order','stud8','cardroom','(3c 2d) 5h 6c Tc 6s (5d) / (?? ??) Ac Qs Ks Jc folded / (9s 3s) 4s 9h Th Js (Ah) / (?? ??) Kh folded','','high-1','high-1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(21,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',1,'bring-in','bring-in/ace-is-high','stud8','cardroom','Qh / 9h / Ah','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(22,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',2,'bring-in','bring-in/suit-tie','stud8','cardroom','8d / 9h / Th / 8c','','4','4','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(23,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',3,'bring-in','bring-in/lowest-card','stud','cardroom','4h / Ks / Js / 5c','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(24,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',4,'bring-in','bring-in/ace-is-high','stud8','cardroom','Jc / 7s / Ad','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(25,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',5,'bring-in','bring-in/suit-tie','stud8','cardroom','9c / 9s / Qd','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(26,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',6,'bring-in','bring-in/lowest-card','stud8','cardroom','Ts / 6c / Jd','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(27,'70f5ee9893a5dae413416bb4','1309d75f0f91c47469adf8c2',7,'bring-in','bring-in/lowest-card','stud8','cardroom','Tc / 9s / Td / Jc','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(28,'70f5ee9893a5dae413416bb4','2e89f30cfc6cdf6cfba48eb9',1,'bring-in','bring-in/suit-tie','stud','cardroom','Qh / 8d / 6s / 6d','','4','4','right',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(29,'70f5ee9893a5dae413416bb4','2e89f30cfc6cdf6cfba48eb9',2,'bring-in','bring-in/suit-tie','stud','cardroom','3c / 2h / Jh / 2s','','unknown','2','wrong',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(30,'70f5ee9893a5dae413416bb4','d260e7a5928cfc9453be88ec',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(31,'665a55535ad109f716685a49','d63010ee36c3a35f0c21d4ea',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(32,'8881dd13a44ecacc84915ff3','ca54f7075eab243583c64fb7',1,'best-hand','best-hand/three-pairs','stud','standard','(9s Td) Qc 9c Ah Th (Qd)','','Td Qc Ah Th Qd','Qc Qd Td Th Ah','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(33,'8881dd13a44ecacc84915ff3','4cb0ef08f713f046119b5dce',1,'bring-in','bring-in/ace-is-high','stud','standard','Ah / Qc / 8s / Js / As / 9c','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(34,'8881dd13a44ecacc84915ff3','38e5fda5aefdb2a6020d0d7a',1,'first-to-act','first-to-act/high-card','stud','standard','5c folded / 7c 3h 5s Th / Tc 4d 2d 9c / 9d 6s 2c 7h / 9s folded / 5h folded / 6d 8h 7s 9h / 5d 8d Td Jc','','8','8','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(35,'8881dd13a44ecacc84915ff3','a562a709c5ad95519d6029f8',1,'hilo-start','hilo-start/three-lows','stud8','standard','(3s 5c) 4d','','low-run','low-run','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(36,'8881dd13a44ecacc84915ff3','d8041ef08bf597887e716121',1,'live-cards','live-cards/unpaired','stud','standard','(Qd Js) Ks / 8c / 2h / Qs / 6c folded / 9s folded / 5d folded / 7c','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(37,'8881dd13a44ecacc84915ff3','a0e1994e5edb2b82a0928c0c',1,'low','low/qualify','stud8','standard','(8s 7c) 3h 5s Qd 6s (Jd)','','8s 7c 3h 5s 6s','8s 7c 6s 5s 3h','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(38,'8881dd13a44ecacc84915ff3','d29d47bb41163d61f110a26a',1,'play-or-fold','play-or-fold/three-flush','stud','standard','(3h 8h) 9h / 8s / Ac / 2c / 5h folded / Jh / 7h folded / Th folded','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(39,'8881dd13a44ecacc84915ff3','85d00ac83746f482043c30d1',1,'showdown','showdown/hand-order','stud8','standard','(As 2s) Ks 9d 9s 4s (8s) / (Ts 7c) 9c 8h 7d Ad (Jh) / (2c Td) 5d Ac 2h Kh (7h) / (3h 8c) 7s 3d 9h Js (3s)','','high-1','high-1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(40,'8881dd13a44ecacc84915ff3','0441773ff360dc02f467ad41',1,'stronger-start','stronger-start/no-pairs','stud','standard','(5d 8d) 3h / (Tc As) Js | dead Kh Qd 2d 8h 6h','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(41,'8881dd13a44ecacc84915ff3','c9021747392d8ccc931715d0',1,'third-street','third-street/dead-cards','stud8','standard','(Ts 3c) 3d / Tc folded / Jh folded / Kd folded / Ks folded / 5d completes | stakes 40/80 ante 10 bring-in 10','','call','call','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(42,'8881dd13a44ecacc84915ff3','d0077dbb104f576d57096655',1,'tier','tier/three-straight','stud','standard','(Td Js) 9d / 4c / 3c / 3s / Ts / Jd / 6s / 5h','','high-three-straight','high-three-straight','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(43,'8881dd13a44ecacc84915ff3','62fee2c1e137b0e0405ab056',1,'third-street','third-street/first-in','stud','standard','(2c 4d) 3s / 6s / 5s / 5d / 8c / 8d / 3d / 9s folded | stakes 30/60 ante 5 bring-in 10','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(44,'8881dd13a44ecacc84915ff3','62fee2c1e137b0e0405ab056',2,'third-street','third-street/stealing','stud','standard','(8h 2d) Qs / Ah / 4s / 5s folded / Tc folded / Ts folded / Qh folded / 9d folded | stakes 10/20 ante 1 bring-in 5','','call','fold','close','played-weak-start','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.25);
INSERT INTO "answers" VALUES(45,'8881dd13a44ecacc84915ff3','b7ae02125a45a164fc1898c5',1,'tier','tier/straight-flush','stud','standard','(9c Tc) Kc / 9d / 9s / 2c folded','','unknown','straight-flush-draw','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(46,'8881dd13a44ecacc84915ff3','bb4a46d6acb5a67721ec8004',1,'tier','tier/straight-flush','stud','standard','(8c Tc) Kc / 9d / 9s / 2c folded','','high-three-flush','high-three-flush','right',NULL,'twin',45,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(47,'8881dd13a44ecacc84915ff3','f675e0efd1ee0ef8d3bf08c2',1,'third-street','third-street/stealing','stud','standard','(8h 2d) Qs / Ah / 4s / 5s folded / Tc folded / Ts folded / Qh folded / 9d folded | stakes 10/20 ante 1 bring-in 5','','fold','fold','right',NULL,'retry',44,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(48,'8881dd13a44ecacc84915ff3','d49e531a13b38a2007995310',1,'bring-in','bring-in/suit-tie','stud','standard','4d / Jc / 5c / 4c / Th / Kd / Td','','4','4','right',NULL,'placement-2',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(49,'8881dd13a44ecacc84915ff3','9c6aa54d76a754aeee34ec6f',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
, assigned_at TEXT, withdrawn INTEGER NOT NULL DEFAULT 0);
INSERT INTO "assignments" VALUES('99b37bef216f0398cb4b0bdc','00449c5c201fe5a58eafad65','b5b907fbe7016b100426d5ae',0,NULL,'2026-01-05T11:55:00.000+00:00',0);
INSERT INTO "assignments" VALUES('f890112bf5969bb25eb23318','00449c5c201fe5a58eafad65','b5b907fbe7016b100426d5ae',1,'2026-01-09T12:00:00.000+00:00','2026-01-05T11:55:00.000+00:00',0);
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('7fbd701e8b6df55b88b61315','assigned:99b37bef216f0398cb4b0bdc','99b37bef216f0398cb4b0bdc',3,70,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00');
INSERT INTO "attempts" VALUES('f06f2192ddbd412b70a83405','assigned:f890112bf5969bb25eb23318','f890112bf5969bb25eb23318',3,70,'2026-01-05T11:55:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('9c6aa54d76a754aeee34ec6f','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('00449c5c201fe5a58eafad65','58f515d279d8c0142d975182','Dealers','R958-X6V3');
CREATE TABLE ended_sign_ins (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    device TEXT NOT NULL,
    PRIMARY KEY (learner_id, device)
);
CREATE TABLE finished_reviews (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    finished_on TEXT NOT NULL,
    drills TEXT NOT NULL,
    drills_asked TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "finished_reviews" VALUES('1309d75f0f91c47469adf8c2','2026-01-05','["bring-in"]','["bring-in"]');
INSERT INTO "finished_reviews" VALUES('bbdd5cbe0d8a6bed0c9a7142','2026-01-05','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["bring-in","tier","first-to-act"]');
CREATE TABLE hand_decisions (
    hand_id INTEGER NOT NULL REFERENCES own_hands ON DELETE CASCADE,
    place INTEGER NOT NULL,
    habit TEXT NOT NULL,
    is_first INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    cards TEXT,
    folds REAL NOT NULL,
    calls REAL NOT NULL,
    raises REAL NOT NULL,
    slips REAL NOT NULL,
    PRIMARY KEY (hand_id, place)
) WITHOUT ROWID;
INSERT INTO "hand_decisions" VALUES(1,0,'stud.3.stealing.split-pair.raise',1,0,NULL,3.67973393622378353029e-06,1.43485993612557649612e-03,0.998561441898346,3.67973393622378353029e-06);
INSERT INTO "hand_decisions" VALUES(1,1,'stud.4.unbet.two-pair.raise',0,0,NULL,0.0,9.98435795307159423828e-01,1.56425544992089271545e-03,0.0);
INSERT INTO "hand_decisions" VALUES(1,2,'stud.5.unbet.two-pair.raise',0,0,NULL,0.0,3.94602455198764801025e-02,9.60539758205413818359e-01,0.0);
INSERT INTO "hand_decisions" VALUES(1,3,'stud.6.unbet.two-pair.raise',0,0,NULL,0.0,5.13361068442463874816e-04,9.99486565589904785156e-01,0.0);
INSERT INTO "hand_decisions" VALUES(1,4,'stud.7.unbet.two-pair.raise',0,0,NULL,0.0,7.3597084337961860001e-06,9.99992609024047851562e-01,0.0);
INSERT INTO "hand_decisions" VALUES(2,0,'stud.3.facing-completion.nothing.fold',1,0,NULL,9.99999284744262695312e-01,4.03422063754987902939e-07,3.07318231307363e-07,7.10740295062350924126e-07);
INSERT INTO "hand_decisions" VALUES(3,0,'stud.3.opening.high-cards.call',0,0,NULL,0.0,9.78796720504760742187e-01,2.12032292038202285766e-02,2.12032292038202285766e-02);
INSERT INTO "hand_decisions" VALUES(3,1,'stud.3.defending-bring-in.high-cards.raise',1,26,'(Jh Kc) 2h / 9d completes / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50',6.92332863807678222656e-01,3.05812090635299682617e-01,1.85504346154630184173e-03,1.85504346154630184173e-03);
INSERT INTO "hand_decisions" VALUES(3,2,'stud.3.facing-two-bets.high-cards.raise',0,23,'(Jh Kc) 2h raises / 9d completes raises / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50',0.716182291507721,2.57451802492141723632e-01,2.63659134507179260253e-02,2.63659134507179260253e-02);
INSERT INTO "hand_decisions" VALUES(3,3,'stud.4.unbet.no-pair.raise',0,4,'(Jh Kc) 2h 7d',0.0,0.98552006483078,1.44799426198005676269e-02,1.44799426198005676269e-02);
INSERT INTO "hand_decisions" VALUES(3,4,'stud.5.facing-bet.no-pair.fold',0,0,NULL,9.94433104991912841796e-01,5.41076529771089553833e-03,1.56138776219449937343e-04,5.56690407393034547567e-03);
INSERT INTO "hand_decisions" VALUES(4,0,'stud8.3.stealing.rough-lows.call',1,0,NULL,3.00652729379180527757e-08,6.58136531710624694824e-02,9.34186279773712158203e-01,3.00652729379180527757e-08);
INSERT INTO "hand_decisions" VALUES(4,1,'stud8.4.unbet.no-pair.call',0,0,NULL,0.0,9.81905579566955566406e-01,1.80944260209798812866e-02,0.0);
INSERT INTO "hand_decisions" VALUES(4,2,'stud8.5.unbet.draw.raise',0,0,NULL,0.0,9.83855843544006347656e-01,1.61441303789615631103e-02,0.0);
INSERT INTO "hand_decisions" VALUES(4,3,'stud8.6.unbet.made-low.call',0,0,NULL,0.0,1.80507581681013107299e-02,9.81949269771575927734e-01,0.0);
INSERT INTO "hand_decisions" VALUES(4,4,'stud8.6.facing-bet.made-low.call',0,0,NULL,1.37319565275658480186e-16,6.14407993853092193603e-02,9.38559234142303466796e-01,1.37319565275658480186e-16);
INSERT INTO "hand_decisions" VALUES(4,5,'stud8.7.unbet.made-low.raise',0,0,NULL,0.0,0.20342917740345,7.9657083749771118164e-01,0.0);
INSERT INTO "hand_decisions" VALUES(5,0,'stud8.3.stealing.two-lows.call',1,0,NULL,8.36686730384826660156e-01,1.48638471961021423339e-01,1.46747548133134841918e-02,1.46747548133134841918e-02);
INSERT INTO "hand_decisions" VALUES(5,1,'stud8.3.facing-completion.two-lows.call',0,0,NULL,3.23320835828781127929e-01,6.76574468612670898437e-01,1.04667939012870192527e-04,1.04667939012870192527e-04);
INSERT INTO "hand_decisions" VALUES(5,2,'stud8.4.unbet.no-pair.raise',0,0,NULL,0.0,9.49867963790893554687e-01,5.01319877803325653076e-02,0.0);
INSERT INTO "hand_decisions" VALUES(5,3,'stud8.5.unbet.no-pair.raise',0,21,'(2h 9h) 4d As Jd',0.0,9.99982595443725585937e-01,1.7453539840062148869e-05,1.7453539840062148869e-05);
INSERT INTO "hand_decisions" VALUES(5,4,'stud8.6.unbet.no-pair.raise',0,4,'(2h 9h) 4d As Jd Td',0.0,9.99873518943786621093e-01,1.26427548821084201335e-04,1.26427548821084201335e-04);
INSERT INTO "hand_decisions" VALUES(5,5,'stud8.6.facing-bet.no-pair.call',0,0,NULL,9.96704041957855224609e-01,3.29601229168474674224e-03,2.96432354218723048688e-08,2.96432354218723048688e-08);
INSERT INTO "hand_decisions" VALUES(5,6,'stud8.7.unbet.one-pair.call',0,0,NULL,0.0,0.974177896976471,2.58221291005611419677e-02,0.0);
INSERT INTO "hand_decisions" VALUES(6,0,'stud8.3.stealing.two-lows.call',1,22,'(7h Qc) 8s / 5c / 8c / 2h | stakes 0.25/0.50 ante 0.05 bring-in 0.10',9.96785402297973632812e-01,3.18351504392921924591e-03,3.11867552227340638637e-05,3.21470179915195330977e-03);
INSERT INTO "hand_decisions" VALUES(6,1,'stud8.4.unbet.no-pair.call',0,0,NULL,0.0,4.27467701956629753112e-03,9.95725274085998535156e-01,0.0);
INSERT INTO "hand_decisions" VALUES(6,2,'stud8.5.unbet.draw.raise',0,0,NULL,0.0,2.01726853847503662109e-02,9.79827284812927246093e-01,0.0);
INSERT INTO "hand_decisions" VALUES(6,3,'stud8.6.unbet.made-low.call',0,0,NULL,0.0,8.4828230319544672966e-04,9.99151706695556640625e-01,0.0);
INSERT INTO "hand_decisions" VALUES(6,4,'stud8.7.unbet.made-low.call',0,0,NULL,0.0,9.50161665678024291992e-02,9.04983818531036376953e-01,0.0);
INSERT INTO "hand_decisions" VALUES(6,5,'stud8.7.facing-bet.made-low.raise',0,0,NULL,6.65152937387283643613e-17,5.08861660957336425781e-01,4.91138368844985961914e-01,6.65152937387283643613e-17);
INSERT INTO "hand_decisions" VALUES(7,0,'stud8.3.stealing.smooth-lows.call',1,0,NULL,1.37062724451381123813e-12,1.00211210548877716064e-01,8.9978885650634765625e-01,1.37062724451381123813e-12);
INSERT INTO "hand_decisions" VALUES(7,1,'stud8.4.facing-bet.draw.call',0,0,NULL,9.41878905579373e-23,4.88867670297622680664e-01,5.1113229990005493164e-01,9.41878905579373e-23);
INSERT INTO "hand_decisions" VALUES(7,2,'stud8.5.facing-bet.draw.call',0,0,NULL,1.41993101304693780662e-11,0.930070161819458,6.9929771125316619873e-02,1.41993101304693780662e-11);
INSERT INTO "hand_decisions" VALUES(7,3,'stud8.6.facing-bet.made-low.call',0,0,NULL,1.36795794684287257581e-28,5.37734366953372955322e-02,9.46226596832275390625e-01,1.36795794684287257581e-28);
INSERT INTO "hand_decisions" VALUES(7,4,'stud8.7.facing-bet.made-low.call',0,0,NULL,8.61480367510877880193e-20,5.17477132380008697509e-02,9.48252320289611816406e-01,8.61480367510877880193e-20);
CREATE TABLE hand_imports (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    file_names TEXT NOT NULL,
    made_at TEXT NOT NULL,
    share_read REAL NOT NULL DEFAULT 0,
    is_finished INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL
);
INSERT INTO "hand_imports" VALUES('b55722a9a0d1f80fc57f1027','70f5ee9893a5dae413416bb4','stud-cash.txt, hilo-cash.txt, tournament-all-ins.txt, …','2026-01-05T12:00:00.000+00:00',1.0,1,'{"added": 11, "repeated": 0, "failed": 0, "skipped": {}, "problems": [], "is_full": false}');
CREATE TABLE hand_records (
    hand_id INTEGER PRIMARY KEY REFERENCES own_hands ON DELETE CASCADE,
    record TEXT NOT NULL
);
INSERT INTO "hand_records" VALUES(1,'{"number":"900001000","identity":"pokerstars:900001000","played_at":"2024-03-11T08:01:07","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[4000,3952,4192,3856],"openers":[],"players":[[1,"seat_a",0,-10],[3,"Hero",1606,796],[4,"seat_d",0,-810],[7,"seat_g",0,-60]],"hero":2,"rake":84,"actions":["d dh p1 ????6c","d dh p2 4cTd4d","d dh p3 QcTc9d","d dh p4 ????3h","p4 pb","p1 f","p2 cbr 1.00","p3 cc","p4 f","d dh p2 Ts","d dh p3 9c","p3 cc","p2 cbr 1.00","p3 cc","d dh p2 Ad","d dh p3 8c","p3 cc","p2 cbr 2.00","p3 cc","d dh p2 8s","d dh p3 2h","p3 cc","p2 cbr 2.00","p3 cc","d dh p2 6h","d dh p3 5h","p3 cc","p2 cbr 2.00","p3 cc","p2 sm -","p3 sm"]}');
INSERT INTO "hand_records" VALUES(2,'{"number":"900001007","identity":"pokerstars:900001007","played_at":"2024-03-11T08:02:25","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[3990,4748,3382,3796],"openers":[],"players":[[1,"seat_a",0,-810],[3,"Hero",0,-10],[4,"seat_d",0,-10],[7,"seat_g",1558,748]],"hero":2,"rake":82,"actions":["d dh p1 7cAd9s","d dh p2 7d2dAc","d dh p3 ????Tc","d dh p4 Jc3s6h","p4 pb","p1 cbr 1.00","p2 f","p3 f","p4 cc","d dh p1 8c","d dh p4 5d","p1 cbr 1.00","p4 cc","d dh p1 6s","d dh p4 7s","p1 cc","p4 cbr 2.00","p1 cc","d dh p1 Qh","d dh p4 Jd","p1 cbr 2.00","p4 cc","d dh p1 3c","d dh p4 5h","p1 cbr 2.00","p4 cc","p1 sm -","p4 sm -"]}');
INSERT INTO "hand_records" VALUES(3,'{"number":"900001016","identity":"pokerstars:900001016","played_at":"2024-03-11T08:03:52","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[3180,4738,3372,4544],"openers":[],"players":[[1,"seat_a",0,-10],[3,"Hero",0,-510],[4,"seat_d",988,478],[7,"seat_g",0,-10]],"hero":2,"rake":52,"actions":["d dh p1 ????Ks","d dh p2 JhKc2h","d dh p3 ????9d","d dh p4 ????Ts","p2 pb","p3 cbr 1.00","p4 f","p1 f","p2 cbr 2.00","p3 cbr 3.00","p2 cbr 4.00","p3 cc","d dh p2 7d","d dh p3 Jd","p3 cc","p2 cbr 1.00","p3 cc","d dh p2 3c","d dh p3 5s","p3 cbr 2.00","p2 f"]}');
INSERT INTO "hand_records" VALUES(4,'{"number":"900002000","identity":"pokerstars:900002000","played_at":"2024-03-12T08:02:07","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1270,1172,1242,1228],"openers":[],"players":[[2,"seat_b",0,-165],[5,"Hero",242,77],[6,"seat_f",0,-15],[8,"seat_h",243,78]],"hero":2,"rake":25,"actions":["d dh p1 7s5c8c","d dh p2 7d8sAc","d dh p3 ????Tc","d dh p4 Js4cQd","p1 pb","p2 cc","p3 cc","p4 cc","d dh p1 Kc","d dh p2 Kd","d dh p3 3c","d dh p4 3h","p2 cc","p3 cc","p4 cc","p1 cc","d dh p1 Ts","d dh p2 2h","d dh p3 8h","d dh p4 5h","p2 cbr 0.50","p3 f","p4 cc","p1 cc","d dh p1 Ad","d dh p2 4d","d dh p4 Kh","p1 cc","p2 cc","p4 cbr 0.50","p1 cc","p2 cc","d dh p1 6s","d dh p2 Th","d dh p4 Ks","p1 cc","p2 cbr 0.50","p4 cc","p1 cc","p2 sm -","p4 sm -","p1 sm"]}');
INSERT INTO "hand_records" VALUES(5,'{"number":"900002007","identity":"pokerstars:900002007","played_at":"2024-03-12T08:03:38","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1105,1249,1227,1306],"openers":[],"players":[[2,"seat_b",0,-15],[5,"Hero",409,204],[6,"seat_f",0,-205],[8,"seat_h",0,-5]],"hero":2,"rake":21,"actions":["d dh p1 ????3s","d dh p2 2h9h4d","d dh p3 Qc3c9d","d dh p4 ????Tc","p1 pb","p2 cc","p3 cbr 0.25","p4 f","p1 f","p2 cc","d dh p2 As","d dh p3 6c","p2 cbr 0.25","p3 cc","d dh p2 Jd","d dh p3 7s","p2 cbr 0.50","p3 cc","d dh p2 Td","d dh p3 3d","p2 cbr 0.50","p3 cbr 1.00","p2 cc","d dh p2 Jh","d dh p3 Kh","p2 cc","p3 cc","p2 sm -","p3 sm"]}');
INSERT INTO "hand_records" VALUES(6,'{"number":"900002016","identity":"pokerstars:900002016","played_at":"2024-03-12T08:04:31","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1090,1453,1022,1301],"openers":[],"players":[[2,"seat_b",0,-165],[5,"Hero",323,158],[6,"seat_f",0,-5],[8,"seat_h",0,-5]],"hero":2,"rake":17,"actions":["d dh p1 3s8h2h","d dh p2 7hQc8s","d dh p3 ????5c","d dh p4 ????8c","p1 pb","p2 cc","p3 f","p4 f","d dh p1 Kd","d dh p2 As","p2 cc","p1 cc","d dh p1 6s","d dh p2 4h","p2 cbr 0.50","p1 cc","d dh p1 Js","d dh p2 5s","p2 cc","p1 cc","d dh p1 3d","d dh p2 7c","p2 cc","p1 cbr 0.50","p2 cbr 1.00","p1 cc","p2 sm -","p1 sm"]}');
INSERT INTO "hand_records" VALUES(7,'{"number":"900002024","identity":"pokerstars:900002024","played_at":"2024-03-12T08:05:32","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[925,1611,1017,1296],"openers":[],"players":[[2,"seat_b",517,277],[5,"Hero",172,-68],[6,"seat_f",0,-240],[8,"seat_h",0,-5]],"hero":2,"rake":36,"actions":["d dh p1 Ah2h4h","d dh p2 As2d5d","d dh p3 QsQc9d","d dh p4 ????9h","p1 pb","p2 cc","p3 cc","p4 f","d dh p1 7h","d dh p2 4s","d dh p3 9s","p3 cc","p1 cbr 0.25","p2 cc","p3 cc","d dh p1 5c","d dh p2 Jc","d dh p3 3c","p3 cbr 0.50","p1 cc","p2 cc","d dh p1 Kh","d dh p2 7c","d dh p3 Js","p3 cc","p1 cbr 0.50","p2 cc","p3 cc","d dh p1 Qd","d dh p2 Td","d dh p3 6d","p3 cbr 0.50","p1 cbr 1.00","p2 cc","p3 cc","p1 sm -","p2 sm -","p3 sm"]}');
INSERT INTO "hand_records" VALUES(8,'{"number":"900003000","identity":"pokerstars:900003000","played_at":"2024-03-13T14:03:07","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[6210,530,4875,1900,40,3345],"openers":[],"players":[[1,"seat_a",0,-40],[2,"seat_b",0,-40],[4,"Hero",1320,620],[5,"seat_e",0,-40],[7,"seat_g",240,200],[8,"seat_h",0,-700]],"hero":3,"rake":0,"actions":["d dh p1 ????6c","d dh p2 ????9c","d dh p3 4h9dAd","d dh p4 ????4c","d dh p5 3sJs2d","d dh p6 9hAs3c","p6 pb","p1 f","p2 f","p3 cc","p4 f","d dh p3 7c","d dh p5 6s","d dh p6 5s","p3 cbr 200","p6 cc","d dh p3 Qd","d dh p5 4d","d dh p6 Jc","p3 cc","p6 cc","d dh p3 2s","d dh p5 7s","d dh p6 Ah","p3 cbr 400","p6 cc","d dh p3 Ac","d dh p5 Qs","d dh p6 7d","p3 cc","p6 cc","p3 sm -","p6 sm","p5 sm -"]}');
INSERT INTO "hand_records" VALUES(9,'{"number":"900003007","identity":"pokerstars:900003007","played_at":"2024-03-13T14:04:04","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[6170,490,2750,5495,1860,240,2645],"openers":[],"players":[[1,"seat_a",0,-1640],[2,"seat_b",1690,1200],[3,"just_moved",0,-40],[4,"Hero",2300,660],[5,"seat_e",0,-40],[7,"seat_g",0,-40],[8,"seat_h",0,-100]],"hero":4,"rake":0,"actions":["d dh p1 Qh8s7s","d dh p2 4d4h5d","d dh p3 ????6h","d dh p4 3s6s9c","d dh p5 ????8d","d dh p6 ????Jh","d dh p7 ????2h","p7 pb","p1 cc","p2 cbr 200","p3 f","p4 cc","p5 f","p6 f","p7 f","p1 cc","d dh p1 Ah","d dh p2 5h","d dh p4 9s","p4 cc","p1 cc","p2 cbr 200","p4 cc","p1 cc","d dh p1 7h","d dh p2 Qd","d dh p4 2c","p4 cbr 400","p1 cc","p2 cc","d dh p1 Js","d dh p2 5c","d dh p4 Td","p4 cbr 400","p1 cc","d dh p1 Ts","d dh p2 Th","d dh p4 Ac","p4 cbr 400","p1 cc","p4 sm -","p1 sm","p2 sm -"]}');
INSERT INTO "hand_records" VALUES(10,'{"number":"900003016","identity":"pokerstars:900003016","played_at":"2024-03-13T14:05:10","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[4530,1690,2710,6155,1820,200,2545],"openers":[],"players":[[1,"seat_a",0,-40],[2,"seat_b",0,-40],[3,"just_moved",0,-100],[4,"Hero",660,460],[5,"seat_e",0,-40],[7,"seat_g",0,-200],[8,"seat_h",0,-40]],"hero":4,"rake":0,"actions":["d dh p1 ????5c","d dh p2 ????Qd","d dh p3 ????4c","d dh p4 8cJsAs","d dh p5 ????8d","d dh p6 6h7s8h","d dh p7 ????7d","p3 pb","p4 cbr 200","p5 f","p6 cc","p7 f","p1 f","p2 f","p3 f","d dh p4 Td","d dh p6 9h","d dh p4 9c","d dh p6 3c","d dh p4 5h","d dh p6 Jd","d dh p4 Ks","d dh p6 2d","p4 sm -","p6 sm -"]}');
INSERT INTO "hand_records" VALUES(11,'{"number":"900005000","identity":"pokerstars:900005000","played_at":"2024-03-15T08:05:07","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":100,"trims_antes":true,"bring_in":300,"bring_in_known":true,"limits":[[1000,1000],[1000,1000],[2000,2000],[2000,2000],[2000,2000]],"stacks":[40000,42405,39038,41443],"openers":[],"players":[[1,"seat_a",0,-6100],[2,"seat_b",18200,12100],[5,"seat_e",0,-100],[6,"seat_f",0,-6100]],"hero":null,"rake":200,"actions":["d dh p1 ????6d","d dh p2 QdJh2h","d dh p3 ????Jd","d dh p4 5d5sKs","p2 pb","p3 f","p4 cbr 10.00","p1 cc","p2 cc","d dh p1 6s","d dh p2 8d","d dh p4 6h","p1 cbr 10.00","p2 cc","p4 cc","d dh p1 8s","d dh p2 9c","d dh p4 9d","p1 cc","p2 cc","p4 cc","d dh p1 Qh","d dh p2 Ts","d dh p4 9h","p4 cc","p1 cbr 20.00","p2 cc","p4 cc","d dh p1 ??","d dh p2 7c","d dh p4 Kh","p4 cbr 20.00","p1 cc","p2 cc","p4 sm -","p1 sm","p2 sm -"]}');
CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES own_hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;
INSERT INTO "hand_seats" VALUES(11,2,'seat_b');
INSERT INTO "hand_seats" VALUES(11,4,'seat_f');
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    days_a_week INTEGER NOT NULL,
    drills TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT
);
INSERT INTO "homework" VALUES('049f91f21bc2eebeb344c53d','00449c5c201fe5a58eafad65',3,'["bring-in"]','2026-01-05',NULL);
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
INSERT INTO "homework_days" VALUES('049f91f21bc2eebeb344c53d','70f5ee9893a5dae413416bb4','2026-01-05');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('47f1d7ff17406ad4ca42ec14','58f515d279d8c0142d975182','Issued');
CREATE TABLE leaks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    after_answer INTEGER NOT NULL,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    name TEXT,
    spelling TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    sign_in_version INTEGER NOT NULL DEFAULT 0,
    settings TEXT NOT NULL DEFAULT '{}',
    browser_zone TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL,
    last_study_day TEXT
, name_key TEXT);
INSERT INTO "learners" VALUES('58f515d279d8c0142d975182','Coach','coach','scrypt:32768:8:1$h96iW3U4Zgyjtnbb$299efb701b9602afd0e26ef3aaf2ed03340d448eb3fca83f59cfdce38161cdf81df698962e29d77bc0e89453a654b490fb0620c29f0693642f51a092713c026a','3c1b092773e381b36b44d2d37095815d2549c2dbaff799331c8cb00510a493a6',1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'coach');
INSERT INTO "learners" VALUES('47f1d7ff17406ad4ca42ec14','Issued','issued','pbkdf2:sha256:1$vVtuGc7QTFW5M3Ah$06b4ca11dff2d104d926227a1d72139acfcf4330d6b4f848121ae52928c30bf6',NULL,1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'issued');
INSERT INTO "learners" VALUES('70f5ee9893a5dae413416bb4','Ученик','ученик','scrypt:32768:8:1$3hBb5ghPJFwI3N8z$2a29042511f4781321f6b9e33039ac58274eb58988d0c41b7bcc859c4cfe8bce7a6cd113675a330ffebe462d4f52fc7bf3a1b41c42fc120b33bbaf56399fb718','1f66b65ae7e06c32be5d4d5bb401d4c725c3ba607fa0cfc723c87c4a674c3073',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T11:55:00.000+00:00','2026-01-05','ученик');
INSERT INTO "learners" VALUES('665a55535ad109f716685a49',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "learners" VALUES('8881dd13a44ecacc84915ff3',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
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
INSERT INTO "lessons" VALUES('b5b907fbe7016b100426d5ae','58f515d279d8c0142d975182',1,NULL,'Week three',3,'2026-01-05T11:55:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
INSERT INTO "lessons" VALUES('f5a907b8d4e693fb09135798','58f515d279d8c0142d975182',1,NULL,'Friday',3,'2026-01-05T12:00:00.000+00:00','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
CREATE TABLE live_addresses (
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    address TEXT NOT NULL,
    PRIMARY KEY (quiz_id, address)
) WITHOUT ROWID;
CREATE TABLE live_guesses (
    browser TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE live_lessons (
    quiz_id TEXT PRIMARY KEY REFERENCES live_quizzes ON DELETE CASCADE,
    content TEXT NOT NULL
);
INSERT INTO "live_lessons" VALUES('9e6220e1d0912610dc195e11','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
CREATE TABLE live_players (
    id TEXT PRIMARY KEY,
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    has_account INTEGER NOT NULL,
    first_slide INTEGER NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    name_key TEXT NOT NULL,
    UNIQUE (quiz_id, name_key)
);
INSERT INTO "live_players" VALUES('d260e7a5928cfc9453be88ec','9e6220e1d0912610dc195e11','70f5ee9893a5dae413416bb4','Ученик',1,1,0,0,'ученик');
INSERT INTO "live_players" VALUES('d63010ee36c3a35f0c21d4ea','9e6220e1d0912610dc195e11','665a55535ad109f716685a49','Visitor',0,1,0,0,'visitor');
CREATE TABLE live_quizzes (
    id TEXT PRIMARY KEY,
    host_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson_id TEXT REFERENCES lessons ON DELETE SET NULL,
    class_id TEXT REFERENCES classes ON DELETE SET NULL,
    code TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    length INTEGER NOT NULL,
    pages INTEGER NOT NULL,
    seconds INTEGER,
    has_leaderboard INTEGER NOT NULL,
    is_locked INTEGER NOT NULL DEFAULT 0,
    stage TEXT NOT NULL DEFAULT 'lobby',
    turn INTEGER NOT NULL DEFAULT 0,
    slide INTEGER NOT NULL DEFAULT 0,
    started_at TEXT NOT NULL,
    moved_at TEXT NOT NULL
);
INSERT INTO "live_quizzes" VALUES('9e6220e1d0912610dc195e11','58f515d279d8c0142d975182','f5a907b8d4e693fb09135798',NULL,'50809626','Friday',3,3,NULL,0,0,'end',7,3,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00');
CREATE TABLE live_replies (
    quiz_id TEXT NOT NULL,
    slide INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES live_players ON DELETE CASCADE,
    response TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('right', 'close', 'wrong')),
    mistake TEXT,
    cost REAL,
    milliseconds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    study_day TEXT NOT NULL,
    PRIMARY KEY (quiz_id, slide, player_id)
) WITHOUT ROWID;
INSERT INTO "live_replies" VALUES('9e6220e1d0912610dc195e11',1,'d260e7a5928cfc9453be88ec','2','right',NULL,NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "live_replies" VALUES('9e6220e1d0912610dc195e11',1,'d63010ee36c3a35f0c21d4ea','3','wrong','suit-order',NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
CREATE TABLE live_slides (
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    page INTEGER NOT NULL,
    position INTEGER NOT NULL,
    note TEXT NOT NULL,
    cards TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    drill TEXT NOT NULL,
    skill TEXT NOT NULL,
    detail TEXT NOT NULL,
    expected TEXT NOT NULL,
    swapped TEXT NOT NULL,
    PRIMARY KEY (quiz_id, number)
);
INSERT INTO "live_slides" VALUES('9e6220e1d0912610dc195e11',1,0,1,'Remember the suits.','Kd / 7c / 7d','stud','standard','bring-in','bring-in/suit-tie','','2','');
INSERT INTO "live_slides" VALUES('9e6220e1d0912610dc195e11',2,1,2,'','(As Ah) Kd','stud','standard','tier','tier/high-pair','','high-pair','');
INSERT INTO "live_slides" VALUES('9e6220e1d0912610dc195e11',3,2,3,'','??','stud','standard','opinion','opinion/author','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, joined_on TEXT,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('00449c5c201fe5a58eafad65','47f1d7ff17406ad4ca42ec14','2026-01-05');
INSERT INTO "members" VALUES('00449c5c201fe5a58eafad65','70f5ee9893a5dae413416bb4','2026-01-05');
CREATE TABLE own_hands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    import_id TEXT NOT NULL REFERENCES hand_imports ON DELETE CASCADE,
    identity TEXT NOT NULL,
    number TEXT NOT NULL,
    played_at TEXT,
    game TEXT NOT NULL,
    hero INTEGER,
    graded_by TEXT NOT NULL DEFAULT '',
    start TEXT,
    kind TEXT,
    street INTEGER,
    net REAL,
    lost INTEGER,
    ungraded INTEGER,
    UNIQUE (learner_id, identity)
);
INSERT INTO "own_hands" VALUES(1,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900001000','900001000','2024-03-11T08:01:07','stud',2,'1-e068abf03e9a','(4c Td) 4d','split-pair',7,7.96,0,0);
INSERT INTO "own_hands" VALUES(2,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900001007','900001007','2024-03-11T08:02:25','stud',2,'1-e068abf03e9a','(7d 2d) Ac','nothing',3,-0.1,0,0);
INSERT INTO "own_hands" VALUES(3,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900001016','900001016','2024-03-11T08:03:52','stud',2,'1-e068abf03e9a','(Jh Kc) 2h','high-cards',3,-5.1,53,0);
INSERT INTO "own_hands" VALUES(4,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900002000','900002000','2024-03-12T08:02:07','stud8',2,'1-e068abf03e9a','(7d 8s) Ac','rough-lows',7,3.08,0,0);
INSERT INTO "own_hands" VALUES(5,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900002007','900002007','2024-03-12T08:03:38','stud8',2,'1-e068abf03e9a','(2h 9h) 4d','two-lows',5,8.16,25,0);
INSERT INTO "own_hands" VALUES(6,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900002016','900002016','2024-03-12T08:04:31','stud8',2,'1-e068abf03e9a','(7h Qc) 8s','two-lows',3,6.32,22,0);
INSERT INTO "own_hands" VALUES(7,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900002024','900002024','2024-03-12T08:05:32','stud8',2,'1-e068abf03e9a','(As 2d) 5d','smooth-lows',7,-2.72,0,0);
INSERT INTO "own_hands" VALUES(8,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900003000','900003000','2024-03-13T14:03:07','stud',3,'1-e068abf03e9a','(4h 9d) Ad','nothing',7,3.1,0,5);
INSERT INTO "own_hands" VALUES(9,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900003007','900003007','2024-03-13T14:04:04','stud',4,'1-e068abf03e9a','(3s 6s) 9c','nothing',7,3.3,0,6);
INSERT INTO "own_hands" VALUES(10,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900003016','900003016','2024-03-13T14:05:10','stud',4,'1-e068abf03e9a','(8c Js) As','high-cards',3,2.3,0,1);
INSERT INTO "own_hands" VALUES(11,'70f5ee9893a5dae413416bb4','b55722a9a0d1f80fc57f1027','pokerstars:900005000','900005000','2024-03-15T08:05:07','stud',NULL,'',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE placed_skills (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    skill TEXT NOT NULL,
    answer_id INTEGER NOT NULL,
    PRIMARY KEY (run_id, skill)
) WITHOUT ROWID;
CREATE TABLE reveals (
    token_digest TEXT PRIMARY KEY,
    shown_to TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    account_ids TEXT NOT NULL,
    made_at TEXT NOT NULL
);
INSERT INTO "reveals" VALUES('6a9207a9df998edccec8b338','58f515d279d8c0142d975182','["58f515d279d8c0142d975182"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('78da66d53f35117631af2afb','58f515d279d8c0142d975182','["47f1d7ff17406ad4ca42ec14"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('b02cef37800a375ff4261f09','70f5ee9893a5dae413416bb4','["70f5ee9893a5dae413416bb4"]','2026-01-05T11:55:00.000+00:00');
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
INSERT INTO "runs" VALUES('bbdd5cbe0d8a6bed0c9a7142','70f5ee9893a5dae413416bb4','review','{"rule": 2, "agenda": [["tier/trips", "new", 0, null, 2, 1.0, [1, 2]], ["tier/high-pair", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/high-card", "new", 0, null, 2, 1.0, [1, 2]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',9,6.0,0,0);
INSERT INTO "runs" VALUES('7fbd701e8b6df55b88b61315','70f5ee9893a5dae413416bb4','lesson','{"source": "assigned:99b37bef216f0398cb4b0bdc", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": false, "fixed": {}}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('f06f2192ddbd412b70a83405','70f5ee9893a5dae413416bb4','lesson','{"source": "assigned:f890112bf5969bb25eb23318", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": true, "fixed": {}}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('98d156ce9ee3d1befde2d201','70f5ee9893a5dae413416bb4','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "opponents": "coach", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "6d Qd 4c 7h 9d Qh 5s 4d 8s 7s 3h 2h 2c 7c Kd 4h Jd 3d Qc 7d 8c 8d Ad Jh Ts As Kc 9c 5c", "actions": ["d dh p1 3c2d5h", "d dh p2 8h2sAc", "d dh p3 9s3s4s", "d dh p4 Td6hKh", "p3 pb", "p4 f", "p1 cc", "p2 cbr 2.00", "p3 cc", "p1 cc", "d dh p1 6c", "d dh p2 Qs", "d dh p3 9h", "p2 cc", "p3 cc", "p1 cc", "d dh p1 Tc", "d dh p2 Ks", "d dh p3 Th", "p2 cbr 4.00", "p3 cc", "p1 cc", "d dh p1 6s", "d dh p2 Jc", "d dh p3 Js", "p1 cc", "p2 cc", "p3 cbr 4.00", "p1 cc", "p2 f", "d dh p1 5d", "d dh p3 Ah", "p1 cc", "p3 cbr 4.00", "p1 cc", "p3 sm -", "p1 sm -"], "next_point": 7}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('4ffb0ff6b9b862fc5668a8c4','70f5ee9893a5dae413416bb4','hand','{"game": "stud", "rules": "cardroom", "players": 6, "questions": false, "opponents": "easy", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "5c 6s 7c 5h Ts 8s Jd 5s Ac 4s Qs 4c Kd Js 7h Qd Ks Qc 8d 3h 2d Ah 3s Qh 6c 9h 3d Td Kh", "actions": ["d dh p1 6d9cTc", "d dh p2 Kc2h9d", "d dh p3 6h7dTh", "d dh p4 2c5dAd", "d dh p5 4hJc7s", "d dh p6 8h3cAs", "p5 pb", "p6 cc", "p1 cc", "p2 f", "p3 cc", "p4 cc", "d dh p1 8c", "d dh p3 Jh", "d dh p4 2s", "d dh p5 9s", "d dh p6 4d", "p6 cc"], "next_point": 3}','2026-01-05',0,0.0,0,0);
INSERT INTO "runs" VALUES('1309d75f0f91c47469adf8c2','70f5ee9893a5dae413416bb4','drill-review','{"rule": 2, "agenda": [["bring-in/ace-is-high", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["bring-in/suit-tie", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["bring-in/lowest-card", "early", 0, 0, 1, 0.24968328863101427, [3.709875, 4.56725]]], "drills": ["bring-in"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('2e89f30cfc6cdf6cfba48eb9','70f5ee9893a5dae413416bb4','sprint','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "cardroom", "asked_rules": null, "seconds": 30, "asked_at": 1767614100000, "ends_at": 1767614125000, "score": 1, "just_lost": 5}','2026-01-05',2,1.0,0,0);
INSERT INTO "runs" VALUES('d260e7a5928cfc9453be88ec','70f5ee9893a5dae413416bb4','live','{"title": "Friday"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d63010ee36c3a35f0c21d4ea','665a55535ad109f716685a49','live','{"title": "Friday"}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('ca54f7075eab243583c64fb7','8881dd13a44ecacc84915ff3','quiz','{"drills": ["best-hand"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4cb0ef08f713f046119b5dce','8881dd13a44ecacc84915ff3','quiz','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('38e5fda5aefdb2a6020d0d7a','8881dd13a44ecacc84915ff3','quiz','{"drills": ["first-to-act"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('a562a709c5ad95519d6029f8','8881dd13a44ecacc84915ff3','quiz','{"drills": ["hilo-start"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d8041ef08bf597887e716121','8881dd13a44ecacc84915ff3','quiz','{"drills": ["live-cards"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('a0e1994e5edb2b82a0928c0c','8881dd13a44ecacc84915ff3','quiz','{"drills": ["low"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d29d47bb41163d61f110a26a','8881dd13a44ecacc84915ff3','quiz','{"drills": ["play-or-fold"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('85d00ac83746f482043c30d1','8881dd13a44ecacc84915ff3','quiz','{"drills": ["showdown"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('0441773ff360dc02f467ad41','8881dd13a44ecacc84915ff3','quiz','{"drills": ["stronger-start"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('c9021747392d8ccc931715d0','8881dd13a44ecacc84915ff3','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d0077dbb104f576d57096655','8881dd13a44ecacc84915ff3','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('62fee2c1e137b0e0405ab056','8881dd13a44ecacc84915ff3','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',2,1.5,0,0);
INSERT INTO "runs" VALUES('b7ae02125a45a164fc1898c5','8881dd13a44ecacc84915ff3','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('bb4a46d6acb5a67721ec8004','8881dd13a44ecacc84915ff3','twin','{"answer": 45, "back": "/runs/b7ae02125a45a164fc1898c5/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('f675e0efd1ee0ef8d3bf08c2','8881dd13a44ecacc84915ff3','retry','{"answer": 44, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d49e531a13b38a2007995310','8881dd13a44ecacc84915ff3','placement','{"groups": [["tier/trips", "tier/high-pair"], ["bring-in/lowest-card"], ["tier/kicker", "tier/split-or-concealed"], ["bring-in/ace-is-high", "bring-in/suit-tie"], ["first-to-act/high-card", "first-to-act/small-pair"], ["tier/three-flush", "tier/three-straight", "tier/overcards"], ["first-to-act/kicker", "first-to-act/made-hands"], ["low/qualify", "low/nine", "low/pair-among-seven"], ["best-hand/kickers", "best-hand/straight"], ["first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo"], ["low/best-of-many", "low/straight-or-flush", "low/wheel"], ["showdown/hand-order", "showdown/kickers"], ["best-hand/flush", "best-hand/three-pairs", "best-hand/full-house"], ["hilo-start/aces-and-high-pairs", "hilo-start/low-pairs"], ["play-or-fold/trips-or-nothing", "play-or-fold/high-pair"], ["third-street/first-in", "third-street/facing-completion"], ["live-cards/pair"], ["showdown/ties", "showdown/scoop-or-split", "showdown/two-lows"], ["hilo-start/three-lows", "hilo-start/suited"], ["play-or-fold/low-pair", "play-or-fold/three-flush"], ["stronger-start/two-pairs", "stronger-start/pair-or-draw"], ["third-street/defending-bring-in", "third-street/facing-two-bets", "third-street/joining-callers"], ["third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows"], ["live-cards/suit", "live-cards/unpaired"], ["stronger-start/no-pairs", "stronger-start/dead-cards"]], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('9c6aa54d76a754aeee34ec6f','8881dd13a44ecacc84915ff3','lesson','{"source": "chapter:bring-in", "row_ids": [1, 2, 3, 4, 5, 6, 7, 8], "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}]}, "fixed": {}}','2026-01-05',1,1.0,0,0);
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
INSERT INTO "schedules" VALUES('665a55535ad109f716685a49','bring-in/suit-tie',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',31);
INSERT INTO "schedules" VALUES('70f5ee9893a5dae413416bb4','bring-in/ace-is-high',2.3065,2.11810397045901588342e+00,3,'2026-01-05',21,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('70f5ee9893a5dae413416bb4','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',1,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('70f5ee9893a5dae413416bb4','bring-in/suit-tie',2.3065,2.11810397045901588342e+00,3,'2026-01-05',22,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('70f5ee9893a5dae413416bb4','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',3,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('70f5ee9893a5dae413416bb4','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',2,'2026-01-07','2026-01-05',11);
INSERT INTO "schedules" VALUES('70f5ee9893a5dae413416bb4','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',4,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('8881dd13a44ecacc84915ff3','third-street/stealing',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',44);
INSERT INTO "schedules" VALUES('8881dd13a44ecacc84915ff3','tier/straight-flush',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',45);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','3037dfb4d88d4c64622f8940f7e95296f1829bb32eeea0a6faded413a0585ee7');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('665a55535ad109f716685a49','day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('665a55535ad109f716685a49','skill','bring-in/suit-tie',1,0.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','day','2026-01-05',29,24.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','hurried-day','2026-01-05',2,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','hurried-drill','bring-in',2,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','bring-in/ace-is-high',3,3.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','bring-in/lowest-card',6,3.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','bring-in/suit-tie',4,4.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','first-to-act/four-card-draw',1,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','first-to-act/hi-lo',1,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','first-to-act/high-card',3,3.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','first-to-act/small-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','opinion/author',1,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','showdown/hand-order',1,1.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','tier/high-pair',3,2.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','skill','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('70f5ee9893a5dae413416bb4','tier-mixup','high-pair none tier/high-pair',1,0.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','day','2026-01-05',18,16.5,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','decision-day','2026-01-05',3,2.5,0,25);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','decision-skill','third-street/dead-cards',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','decision-skill','third-street/first-in',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','decision-skill','third-street/stealing',1,0.5,0,25);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','best-hand/three-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','bring-in/suit-tie',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','first-to-act/high-card',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','live-cards/unpaired',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','low/qualify',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','play-or-fold/three-flush',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','showdown/hand-order',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','stronger-start/no-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','third-street/dead-cards',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','third-street/first-in',1,1.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','third-street/stealing',1,0.5,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','tier/straight-flush',1,0.0,0,0);
INSERT INTO "tallies" VALUES('8881dd13a44ecacc84915ff3','skill','tier/three-straight',1,1.0,0,0);
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "track_records" VALUES('665a55535ad109f716685a49','bring-in/suit-tie','[[31,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','bring-in/ace-is-high','[[14,false],[21,false],[24,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','bring-in/lowest-card','[[1,true],[5,true],[9,true],[23,false],[26,false],[27,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','bring-in/suit-tie','[[10,false],[22,false],[25,false],[30,false]]','[[28,false],[29,true]]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','first-to-act/four-card-draw','[[18,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','first-to-act/hi-lo','[[16,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','first-to-act/high-card','[[3,false],[7,false],[17,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','first-to-act/small-pair','[[19,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','hilo-start/three-lows','[[15,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','opinion/author','[[12,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','showdown/hand-order','[[20,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','tier/high-pair','[[2,false],[6,false],[11,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('70f5ee9893a5dae413416bb4','tier/trips','[[4,false],[8,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','best-hand/three-pairs','[[32,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','bring-in/ace-is-high','[[33,false],[49,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','bring-in/suit-tie','[[48,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','first-to-act/high-card','[[34,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','hilo-start/three-lows','[[35,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','live-cards/unpaired','[[36,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','low/qualify','[[37,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','play-or-fold/three-flush','[[38,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','showdown/hand-order','[[39,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','stronger-start/no-pairs','[[40,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','third-street/dead-cards','[[41,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','third-street/first-in','[[43,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','third-street/stealing','[[44,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','tier/straight-flush','[[45,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('8881dd13a44ecacc84915ff3','tier/three-straight','[[42,false]]','[]','2026-01-05');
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
CREATE INDEX learners_by_name_key ON learners (name_key);
CREATE INDEX reveals_by_learner ON reveals (shown_to);
CREATE INDEX live_quizzes_by_host ON live_quizzes (host_id);
CREATE INDEX live_quizzes_by_lesson ON live_quizzes (lesson_id);
CREATE INDEX live_quizzes_by_class ON live_quizzes (class_id);
CREATE INDEX live_players_by_learner ON live_players (learner_id, quiz_id);
CREATE INDEX live_replies_by_player ON live_replies (player_id);
CREATE INDEX live_guesses_by_browser ON live_guesses (browser);
CREATE INDEX live_guesses_by_address ON live_guesses (address);
CREATE INDEX hand_imports_by_learner ON hand_imports (learner_id);
CREATE INDEX own_hands_by_import ON own_hands (import_id);
CREATE INDEX own_hands_by_grader ON own_hands (learner_id, graded_by) WHERE hero IS NOT NULL;
CREATE INDEX homework_by_class ON homework (class_id);
CREATE INDEX homework_days_by_learner ON homework_days (learner_id);
CREATE INDEX considered_answers ON answers (learner_id, id, skill, verdict, milliseconds, role, run_id)
WHERE role NOT IN ('hurried', 'retry', 'twin');
CREATE INDEX misses ON answers (learner_id) WHERE verdict != 'right';
CREATE INDEX corrections ON answers (retry_of) WHERE retry_of IS NOT NULL AND verdict = 'right';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('answers',49);
INSERT INTO "sqlite_sequence" VALUES('own_hands',11);
COMMIT;

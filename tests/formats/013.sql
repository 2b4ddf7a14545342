BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-25 20:49:05.109874+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-25 20:49:05.111323+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-25 20:49:05.113677+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-25 20:49:05.117081+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-25 20:49:05.118191+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-25 20:49:05.119564+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'stud-trainer','007_results','2026-12-25 20:49:05.121768+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'stud-trainer','008_sign_ins','2026-12-25 20:49:05.126031+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'stud-trainer','009_review','2026-12-25 20:49:05.127724+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'stud-trainer','010_live_quizzes','2026-12-25 20:49:05.129872+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'stud-trainer','011_own_hands','2026-12-25 20:49:05.132121+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'stud-trainer','012_review_homework','2026-12-25 20:49:05.134323+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'stud-trainer','013_progress','2026-12-25 20:49:05.135538+00:00');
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
INSERT INTO "answers" VALUES(1,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',1,'tier','tier/trips','stud','cardroom','(8c 8h) 8d / 6h / Ah folded','','low-trips','low-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(2,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',2,'first-to-act','first-to-act/high-card','stud8','cardroom','(?? ??) 9h Td 7d Ad (??) / (?? ??) Kd 5d Qh 4c (??) / (?? ??) 9c 4h Qs Ks (??) / (?? ??) 6s Kh 2h 4d (??)','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(3,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',3,'bring-in','bring-in/lowest-card','stud8','cardroom','8c / 9h / 9d / 7d','','unknown','4','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(4,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',4,'tier','tier/high-pair','stud','cardroom','(9c 9h) Th / 4d / Qs','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(5,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',5,'tier','tier/trips','stud','cardroom','(Ts Tc) Td / 4h / 9s','','high-trips','high-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(6,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',6,'first-to-act','first-to-act/high-card','stud','cardroom','Jh 9c 2d 4d / Th Ks 4s Qs / Qd 2s Kh As','','3','3','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(7,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',7,'bring-in','bring-in/lowest-card','stud8','cardroom','9s / Td / 4h','','unknown','3','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(8,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',8,'tier','tier/high-pair','stud','cardroom','(Jc Ad) Jh / Ah / Tc','','high-pair','high-pair','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(9,'2c53d501df96453cc7994447','60ce8382dcf6f62103f46eb7',9,'bring-in','bring-in/lowest-card','stud','cardroom','8s / Kd / Ks / Ts','','unknown','1','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(10,'2c53d501df96453cc7994447','246a6f258e765c21472545d1',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(11,'2c53d501df96453cc7994447','246a6f258e765c21472545d1',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(12,'2c53d501df96453cc7994447','246a6f258e765c21472545d1',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(13,'2c53d501df96453cc7994447','de8bc333295b4a1b88032d2d',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(14,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',1,'bring-in','bring-in/lowest-card','stud8','cardroom','(Kc 4s) 7c / (?? ??) Js / (?? ??) Th / (?? ??) Jh','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(15,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',2,'hilo-start','hilo-start/three-lows','stud8','cardroom','(Kc 4s) 7c / (?? ??) Js / (?? ??) Th / (?? ??) Jh','','none','none','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(16,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',3,'first-to-act','first-to-act/kicker','stud8','cardroom','(Kc 4s) 7c Jc / (?? ??) Js folded / (?? ??) Th folded / (?? ??) Jh 2c','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(17,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',4,'first-to-act','first-to-act/high-card','stud8','cardroom','(Kc 4s) 7c Jc Td / (?? ??) Js folded / (?? ??) Th folded / (?? ??) Jh 2c Qd','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(18,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',5,'first-to-act','first-to-act/four-card-draw','stud8','cardroom','(Kc 4s) 7c Jc Td 9c / (?? ??) Js folded / (?? ??) Th folded / (?? ??) Jh 2c Qd 4h','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(19,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',6,'first-to-act','first-to-act/four-card-draw','stud8','cardroom','(Kc 4s) 7c Jc Td 9c (3c) / (?? ??) Js folded / (?? ??) Th folded / (?? ??) Jh 2c Qd 4h (??)','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(20,'2c53d501df96453cc7994447','fbf02e302d5460ed6e01dbe8',7,'showdown','showdown/hand-order','stud8','cardroom','(Kc 4s) 7c Jc Td 9c (3c) / (?? ??) Js folded / (?? ??) Th folded / (Ks Jd) Jh 2c Qd 4h (7s)','','high-1','high-1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(21,'2c53d501df96453cc7994447','0699d6fbc56740c86e9c9b96',1,'bring-in','bring-in/ace-is-high','stud8','cardroom','7s / As / 2d','','3','3','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(22,'2c53d501df96453cc7994447','0699d6fbc56740c86e9c9b96',2,'bring-in','bring-in/suit-tie','stud8','cardroom','7s / 5c / 5h','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(23,'2c53d501df96453cc7994447','0699d6fbc56740c86e9c9b96',3,'bring-in','bring-in/lowest-card','stud8','cardroom','Kh / 3s / 4s / 6d','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(24,'2c53d501df96453cc7994447','0699d6fbc56740c86e9c9b96',4,'bring-in','bring-in/ace-is-high','stud8','cardroom','8c / 7d / Ad','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(25,'2c53d501df96453cc7994447','0699d6fbc56740c86e9c9b96',5,'bring-in','bring-in/suit-tie','stud','cardroom','4d / 4s / 4h','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(26,'2c53d501df96453cc7994447','0699d6fbc56740c86e9c9b96',6,'bring-in','bring-in/lowest-card','stud8','cardroom','6d / Jd / 8s','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(27,'2c53d501df96453cc7994447','e10482daacc180a1e632098c',1,'bring-in','bring-in/lowest-card','stud8','cardroom','Ts / 4c / 6s / 7s','','2','2','right',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(28,'2c53d501df96453cc7994447','e10482daacc180a1e632098c',2,'bring-in','bring-in/ace-is-high','stud8','cardroom','7c / As / 3h / Ac','','unknown','3','wrong',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(29,'337647071d710863479a1713','c94937fc42070b615da79f8b',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(30,'2c53d501df96453cc7994447','d1784c80687f77cc8ccc9cb1',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(31,'1ae67f25ab5705ed5ad8b3fb','43399a3d47cacc557ed3400d',1,'best-hand','best-hand/straight','stud8','standard','(Jh Qs) Qd 8c 3c 9d (Ts)','','Jh Qs 8c 9d Ts','Qs Jh Ts 9d 8c','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(32,'1ae67f25ab5705ed5ad8b3fb','15f43140e8ae913b5b31d8e4',1,'bring-in','bring-in/ace-is-high','stud','standard','9d / Ad / 7d / 6h','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(33,'1ae67f25ab5705ed5ad8b3fb','d2ca40f4ef02f9f669d57206',1,'first-to-act','first-to-act/hi-lo','stud8','standard','8s Tc 6c 9d / 7c 2c 5d Kh / Ac 2d 5s Ts / 8h Kd 3s 4c / 6s 4d 3c 5h','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(34,'1ae67f25ab5705ed5ad8b3fb','d96ad7cec7d9d8288a58a3dc',1,'hilo-start','hilo-start/three-lows','stud8','standard','(8h Ah) 2s','','three-lows','three-lows','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(35,'1ae67f25ab5705ed5ad8b3fb','4e16c09e2f9d972796b59095',1,'live-cards','live-cards/suit','stud','standard','(Ah 2h) 9h / 4s folded / Ad folded / 8d folded / 2d / Tc folded / Ac','','0','0','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(36,'1ae67f25ab5705ed5ad8b3fb','78b0e8e1158c85df6f83557e',1,'low','low/pair-among-seven','stud8','standard','(7h 3d) As 4c 3s Qh (5d)','','7h 3d As 4c 5d','7h 5d 4c 3d As','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(37,'1ae67f25ab5705ed5ad8b3fb','312c838ae0a897398de5f87c',1,'play-or-fold','play-or-fold/high-pair','stud','standard','(Ts Th) 5s / 6d / 3s / 2h / 9c / 8s folded / 5d folded / 4h folded','','play','play','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(38,'1ae67f25ab5705ed5ad8b3fb','030d1228f6a4703c2d4c0010',1,'showdown','showdown/hand-order','stud8','standard','(Js 8c) 9h As 6d 8h (8d) / (Tc 7d) 9d Ah 3d 4d (Jd) / (7c 8s) 9s Kc 6s Td (3s)','','high-2','high-2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(39,'1ae67f25ab5705ed5ad8b3fb','79f6868c7dbad75c241f5b03',1,'stronger-start','stronger-start/no-pairs','stud','standard','(6c 9c) 8c / (Kc 7h) 3h | dead Kd Ts Ac','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(40,'1ae67f25ab5705ed5ad8b3fb','bd323cac31a14dc90ee97f3b',1,'third-street','third-street/rough-lows','stud8','standard','(8h 3d) 2c / Ks folded / Th calls / 4s completes / 6h raises / Jc folded | stakes 40/80 ante 10 bring-in 10','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(41,'1ae67f25ab5705ed5ad8b3fb','1fb85ed2449a0d5d189253c8',1,'tier','tier/high-pair','stud','standard','(9c Js) 9d / Ah / Qs / Td / 3h / Qd folded / Ac','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(42,'1ae67f25ab5705ed5ad8b3fb','33676e08a0de6810a8588f3f',1,'third-street','third-street/first-in','stud','standard','(6d 4d) 7d / Qh / Ks / 6h / As / 3s / Jc / 3h | stakes 10/20 ante 1 bring-in 5','','fold','call','wrong','folded-playable','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.68);
INSERT INTO "answers" VALUES(43,'1ae67f25ab5705ed5ad8b3fb','33676e08a0de6810a8588f3f',2,'third-street','third-street/facing-completion','stud','standard','(Ah Ts) Ad / Qs / Ac / 4d completes / Td folded / 8s folded / 6h folded / 8d folded | stakes 40/80 ante 10 bring-in 10','','call','raise','close','too-passive','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.2);
INSERT INTO "answers" VALUES(44,'1ae67f25ab5705ed5ad8b3fb','b3238d49a4a50c3bf0559f3a',1,'tier','tier/three-straight','stud','standard','(9h Td) Jh / 3s / 2h','','unknown','high-three-straight','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(45,'1ae67f25ab5705ed5ad8b3fb','8d8183c4bcae23db84637038',1,'tier','tier/overcards','stud','standard','(8h Td) Jh / 3s / 2h','','high-overcards','high-overcards','right',NULL,'twin',44,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(46,'1ae67f25ab5705ed5ad8b3fb','d12b36ac1fbca7b2f23773af',1,'third-street','third-street/facing-completion','stud','standard','(Ah Ts) Ad / Qs / Ac / 4d completes / Td folded / 8s folded / 6h folded / 8d folded | stakes 40/80 ante 10 bring-in 10','','raise','raise','right',NULL,'retry',43,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(47,'1ae67f25ab5705ed5ad8b3fb','34f5686e11d8a88cf57e6120',1,'bring-in','bring-in/lowest-card','stud','standard','5c / 2s / 3d / 5s / Qs / 3h / 4d','','2','2','right',NULL,'placement-2',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(48,'1ae67f25ab5705ed5ad8b3fb','bfdcc4ecfb6a8f04f401c41a',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
, assigned_at TEXT, withdrawn INTEGER NOT NULL DEFAULT 0);
INSERT INTO "assignments" VALUES('283e386dad76302533557410','57360d3000aae9db60410d3c','0bbe4b886b1aac10f39e203e',0,NULL,'2026-01-05T11:55:00.000+00:00',0);
INSERT INTO "assignments" VALUES('4792955cdb206cec33de9860','57360d3000aae9db60410d3c','0bbe4b886b1aac10f39e203e',1,'2026-01-09T12:00:00.000+00:00','2026-01-05T11:55:00.000+00:00',0);
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('246a6f258e765c21472545d1','assigned:283e386dad76302533557410','283e386dad76302533557410',3,70,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00');
INSERT INTO "attempts" VALUES('de8bc333295b4a1b88032d2d','assigned:4792955cdb206cec33de9860','4792955cdb206cec33de9860',3,70,'2026-01-05T11:55:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('bfdcc4ecfb6a8f04f401c41a','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('57360d3000aae9db60410d3c','f08d50ed605a91b70c50e209','Dealers','KR5C-WYZ4');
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
INSERT INTO "finished_reviews" VALUES('0699d6fbc56740c86e9c9b96','2026-01-05','["bring-in"]','["bring-in"]');
INSERT INTO "finished_reviews" VALUES('60ce8382dcf6f62103f46eb7','2026-01-05','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["tier","first-to-act","bring-in"]');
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
INSERT INTO "hand_decisions" VALUES(1,0,'stud.3.stealing.split-pair.raise',1,0,NULL,1.75217282958328723907e-05,7.29534149169921875e-01,2.70448386669158935546e-01,1.75217282958328723907e-05);
INSERT INTO "hand_decisions" VALUES(1,1,'stud.4.unbet.two-pair.raise',0,0,NULL,0.0,9.97680008411407470703e-01,2.32004444114863872528e-03,0.0);
INSERT INTO "hand_decisions" VALUES(1,2,'stud.5.unbet.two-pair.raise',0,0,NULL,0.0,1.30610004067420959472e-01,8.69389951229095458984e-01,0.0);
INSERT INTO "hand_decisions" VALUES(1,3,'stud.6.unbet.two-pair.raise',0,0,NULL,0.0,3.22197144851088523864e-03,9.96778070926666259765e-01,0.0);
INSERT INTO "hand_decisions" VALUES(1,4,'stud.7.unbet.two-pair.raise',0,0,NULL,0.0,1.75972018041647970676e-05,9.99982357025146484375e-01,0.0);
INSERT INTO "hand_decisions" VALUES(2,0,'stud.3.facing-completion.nothing.fold',1,0,NULL,9.9999713897705078125e-01,7.92867012933129444718e-07,2.03046920432825572788e-06,2.8233362172613851726e-06);
INSERT INTO "hand_decisions" VALUES(3,0,'stud.3.opening.high-cards.call',0,0,NULL,0.0,9.99942183494567871093e-01,5.78549370402470231056e-05,5.78549370402470231056e-05);
INSERT INTO "hand_decisions" VALUES(3,1,'stud.3.defending-bring-in.high-cards.raise',1,22,'(Jh Kc) 2h / 9d completes / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50',4.92777496576309204101e-01,5.03997683525085449218e-01,3.22477263398468494415e-03,3.22477263398468494415e-03);
INSERT INTO "hand_decisions" VALUES(3,2,'stud.3.facing-two-bets.high-cards.raise',0,30,'(Jh Kc) 2h raises / 9d completes raises / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50',8.5203653573989868164e-01,1.35133787989616394042e-01,1.28296939656138420104e-02,1.47963481955230236053e-01);
INSERT INTO "hand_decisions" VALUES(3,3,'stud.4.unbet.no-pair.raise',0,0,NULL,0.0,9.93447244167327880859e-01,6.55277958139777183532e-03,0.0);
INSERT INTO "hand_decisions" VALUES(3,4,'stud.5.facing-bet.no-pair.fold',0,0,NULL,9.90692913532257080078e-01,6.85287173837423324584e-03,2.45421985164284706115e-03,0.0);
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
INSERT INTO "hand_imports" VALUES('345d600599b0def8607e3e71','2c53d501df96453cc7994447','stud-cash.txt, hilo-cash.txt, tournament-all-ins.txt, …','2026-01-05T12:00:00.000+00:00',1.0,1,'{"added": 11, "repeated": 0, "failed": 0, "skipped": {}, "problems": [], "is_full": false}');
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
INSERT INTO "homework" VALUES('2d7d5221e251219307126bd8','57360d3000aae9db60410d3c',3,'["bring-in"]','2026-01-05',NULL);
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
INSERT INTO "homework_days" VALUES('2d7d5221e251219307126bd8','2c53d501df96453cc7994447','2026-01-05');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('18ab5e539675a896ced4889e','f08d50ed605a91b70c50e209','Issued');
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
INSERT INTO "learners" VALUES('f08d50ed605a91b70c50e209','Coach','coach','scrypt:32768:8:1$x98zDQS0LIyzPt0L$a69b3a25ba841191e2c55e15cd977817d0262e99552cffb84a11664ec07998423a9ebd516b34b58045ef6b1ecd0939d4ad7ce0f5d2d0e274c337135c948c0176','9e3412a4e041e35e76eab3c5fb9508cd7d2120750f1a15b93049f9ae613b596c',1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'coach');
INSERT INTO "learners" VALUES('18ab5e539675a896ced4889e','Issued','issued','pbkdf2:sha256:1$RW54JhxouxhGTNou$849cdcfe1819244f5d121eaccb5631cce27ee4bf74b62821de30919d043479ca',NULL,1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'issued');
INSERT INTO "learners" VALUES('2c53d501df96453cc7994447','Ученик','ученик','scrypt:32768:8:1$zui5r0tIJYqdHQqP$cff7182cc3ab5e30237f58f56aad268548f0d43105a86c0ac98697fe3fb2682aff507c0b52a9f515a248d9e48185a4b6dc9d4b4e0ab17ac0173d61170bd99caf','9874db68cc86b3778abeb6abf850f2d0ff56947e45bb810ce0224b0ebe6d9b89',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T11:55:00.000+00:00','2026-01-05','ученик');
INSERT INTO "learners" VALUES('337647071d710863479a1713',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "learners" VALUES('1ae67f25ab5705ed5ad8b3fb',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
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
INSERT INTO "lessons" VALUES('0bbe4b886b1aac10f39e203e','f08d50ed605a91b70c50e209',1,NULL,'Week three',3,'2026-01-05T11:55:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
INSERT INTO "lessons" VALUES('d7a66d066418f815b807a078','f08d50ed605a91b70c50e209',1,NULL,'Friday',3,'2026-01-05T12:00:00.000+00:00','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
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
INSERT INTO "live_lessons" VALUES('930b6d8b1dbf83cde03c96c4','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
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
INSERT INTO "live_players" VALUES('d1784c80687f77cc8ccc9cb1','930b6d8b1dbf83cde03c96c4','2c53d501df96453cc7994447','Ученик',1,1,0,0,'ученик');
INSERT INTO "live_players" VALUES('c94937fc42070b615da79f8b','930b6d8b1dbf83cde03c96c4','337647071d710863479a1713','Visitor',0,1,0,0,'visitor');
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
INSERT INTO "live_quizzes" VALUES('930b6d8b1dbf83cde03c96c4','f08d50ed605a91b70c50e209','d7a66d066418f815b807a078',NULL,'40908038','Friday',3,3,NULL,0,0,'end',7,3,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00');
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
INSERT INTO "live_replies" VALUES('930b6d8b1dbf83cde03c96c4',1,'c94937fc42070b615da79f8b','3','wrong','suit-order',NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "live_replies" VALUES('930b6d8b1dbf83cde03c96c4',1,'d1784c80687f77cc8ccc9cb1','2','right',NULL,NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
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
INSERT INTO "live_slides" VALUES('930b6d8b1dbf83cde03c96c4',1,0,1,'Remember the suits.','Kd / 7c / 7d','stud','standard','bring-in','bring-in/suit-tie','','2','');
INSERT INTO "live_slides" VALUES('930b6d8b1dbf83cde03c96c4',2,1,2,'','(As Ah) Kd','stud','standard','tier','tier/high-pair','','high-pair','');
INSERT INTO "live_slides" VALUES('930b6d8b1dbf83cde03c96c4',3,2,3,'','??','stud','standard','opinion','opinion/author','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, joined_on TEXT,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('57360d3000aae9db60410d3c','18ab5e539675a896ced4889e','2026-01-05');
INSERT INTO "members" VALUES('57360d3000aae9db60410d3c','2c53d501df96453cc7994447','2026-01-05');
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
INSERT INTO "own_hands" VALUES(1,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900001000','900001000','2024-03-11T08:01:07','stud',2,'1-5e8e83b2d749','(4c Td) 4d','split-pair',7,7.96,0,0);
INSERT INTO "own_hands" VALUES(2,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900001007','900001007','2024-03-11T08:02:25','stud',2,'1-5e8e83b2d749','(7d 2d) Ac','nothing',3,-0.1,0,0);
INSERT INTO "own_hands" VALUES(3,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900001016','900001016','2024-03-11T08:03:52','stud',2,'1-5e8e83b2d749','(Jh Kc) 2h','high-cards',3,-5.1,52,0);
INSERT INTO "own_hands" VALUES(4,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900002000','900002000','2024-03-12T08:02:07','stud8',2,'1-5e8e83b2d749','(7d 8s) Ac','rough-lows',7,3.08,0,0);
INSERT INTO "own_hands" VALUES(5,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900002007','900002007','2024-03-12T08:03:38','stud8',2,'1-5e8e83b2d749','(2h 9h) 4d','two-lows',5,8.16,25,0);
INSERT INTO "own_hands" VALUES(6,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900002016','900002016','2024-03-12T08:04:31','stud8',2,'1-5e8e83b2d749','(7h Qc) 8s','two-lows',3,6.32,22,0);
INSERT INTO "own_hands" VALUES(7,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900002024','900002024','2024-03-12T08:05:32','stud8',2,'1-5e8e83b2d749','(As 2d) 5d','smooth-lows',7,-2.72,0,0);
INSERT INTO "own_hands" VALUES(8,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900003000','900003000','2024-03-13T14:03:07','stud',3,'1-5e8e83b2d749','(4h 9d) Ad','nothing',7,3.1,0,5);
INSERT INTO "own_hands" VALUES(9,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900003007','900003007','2024-03-13T14:04:04','stud',4,'1-5e8e83b2d749','(3s 6s) 9c','nothing',7,3.3,0,6);
INSERT INTO "own_hands" VALUES(10,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900003016','900003016','2024-03-13T14:05:10','stud',4,'1-5e8e83b2d749','(8c Js) As','high-cards',3,2.3,0,1);
INSERT INTO "own_hands" VALUES(11,'2c53d501df96453cc7994447','345d600599b0def8607e3e71','pokerstars:900005000','900005000','2024-03-15T08:05:07','stud',NULL,'',NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "reveals" VALUES('2aec952a28ab1b8e6cb6b127','f08d50ed605a91b70c50e209','["f08d50ed605a91b70c50e209"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('938cbb6d2236d0faa597a8f5','f08d50ed605a91b70c50e209','["18ab5e539675a896ced4889e"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('d86e0ddfba7490a446148af3','2c53d501df96453cc7994447','["2c53d501df96453cc7994447"]','2026-01-05T11:55:00.000+00:00');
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
INSERT INTO "runs" VALUES('60ce8382dcf6f62103f46eb7','2c53d501df96453cc7994447','review','{"rule": 2, "agenda": [["tier/trips", "new", 0, null, 2, 1.0, [1, 2]], ["tier/high-pair", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/high-card", "new", 0, null, 2, 1.0, [1, 2]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',9,6.0,0,0);
INSERT INTO "runs" VALUES('246a6f258e765c21472545d1','2c53d501df96453cc7994447','lesson','{"source": "assigned:283e386dad76302533557410", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": false, "fixed": {}}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('de8bc333295b4a1b88032d2d','2c53d501df96453cc7994447','lesson','{"source": "assigned:4792955cdb206cec33de9860", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": true, "fixed": {}}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('fbf02e302d5460ed6e01dbe8','2c53d501df96453cc7994447','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "opponents": "coach", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "2d Ac Qs 7d Ts Ah Qh Kd 5s 9h 6s 4d 5h Kh 6d 2s 7h 3h 9s 8s As 8d Ad 8c 8h 6c 5d 3d Qc Tc 4c 2h", "actions": ["d dh p1 Kc4s7c", "d dh p2 9d6hJs", "d dh p3 5c3sTh", "d dh p4 KsJdJh", "p1 pb", "p2 f", "p3 f", "p4 cc", "d dh p1 Jc", "d dh p4 2c", "p1 cc", "p4 cbr 2.00", "p1 cc", "d dh p1 Td", "d dh p4 Qd", "p4 cbr 4.00", "p1 cc", "d dh p1 9c", "d dh p4 4h", "p4 cc", "p1 cc", "d dh p1 3c", "d dh p4 7s", "p4 cbr 4.00", "p1 cc", "p4 sm -", "p1 sm -"], "next_point": 7}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('3645afeb56f5f73f33ec8956','2c53d501df96453cc7994447','hand','{"game": "stud", "rules": "cardroom", "players": 6, "questions": false, "opponents": "easy", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "Qd 5d Qh Kh 6s 8d 4c 2d Qc Jh 6c 5h 9h 3d 7s Ah 2c 3s Qs 6h Td 5c Jd 5s Js 7d Th 8c Ts", "actions": ["d dh p1 Ks9c6d", "d dh p2 4sKcAs", "d dh p3 Jc4h4d", "d dh p4 Ad2s9d", "d dh p5 8sTc8h", "d dh p6 7c7hAc", "p3 pb", "p4 cc", "p5 cbr 2.00", "p6 f", "p1 cc", "p2 cc", "p3 cc", "p4 cc", "d dh p1 Kd", "d dh p2 3c", "d dh p3 3h", "d dh p4 9s", "d dh p5 2h", "p4 cc", "p5 cbr 2.00"], "next_point": 3}','2026-01-05',0,0.0,0,0);
INSERT INTO "runs" VALUES('0699d6fbc56740c86e9c9b96','2c53d501df96453cc7994447','drill-review','{"rule": 2, "agenda": [["bring-in/ace-is-high", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/suit-tie", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["bring-in/lowest-card", "early", 0, 0, 1, 0.20404020500525624, [3.52438125, 5.338887499999999]]], "drills": ["bring-in"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',6,6.0,0,0);
INSERT INTO "runs" VALUES('e10482daacc180a1e632098c','2c53d501df96453cc7994447','sprint','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "cardroom", "asked_rules": null, "seconds": 30, "asked_at": 1767614100000, "ends_at": 1767614125000, "score": 1, "just_lost": 5}','2026-01-05',2,1.0,0,0);
INSERT INTO "runs" VALUES('c94937fc42070b615da79f8b','337647071d710863479a1713','live','{"title": "Friday"}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('d1784c80687f77cc8ccc9cb1','2c53d501df96453cc7994447','live','{"title": "Friday"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('43399a3d47cacc557ed3400d','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["best-hand"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('15f43140e8ae913b5b31d8e4','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d2ca40f4ef02f9f669d57206','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["first-to-act"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d96ad7cec7d9d8288a58a3dc','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["hilo-start"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4e16c09e2f9d972796b59095','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["live-cards"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('78b0e8e1158c85df6f83557e','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["low"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('312c838ae0a897398de5f87c','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["play-or-fold"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('030d1228f6a4703c2d4c0010','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["showdown"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('79f6868c7dbad75c241f5b03','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["stronger-start"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('bd323cac31a14dc90ee97f3b','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('1fb85ed2449a0d5d189253c8','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('33676e08a0de6810a8588f3f','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',2,0.5,0,0);
INSERT INTO "runs" VALUES('b3238d49a4a50c3bf0559f3a','1ae67f25ab5705ed5ad8b3fb','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('8d8183c4bcae23db84637038','1ae67f25ab5705ed5ad8b3fb','twin','{"answer": 44, "back": "/runs/b3238d49a4a50c3bf0559f3a/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d12b36ac1fbca7b2f23773af','1ae67f25ab5705ed5ad8b3fb','retry','{"answer": 43, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('34f5686e11d8a88cf57e6120','1ae67f25ab5705ed5ad8b3fb','placement','{"groups": [["tier/trips", "tier/high-pair"], ["bring-in/lowest-card"], ["tier/kicker", "tier/split-or-concealed"], ["bring-in/ace-is-high", "bring-in/suit-tie"], ["first-to-act/high-card", "first-to-act/small-pair"], ["first-to-act/kicker", "first-to-act/made-hands"], ["low/qualify", "low/nine", "low/pair-among-seven"], ["best-hand/kickers", "best-hand/straight"], ["tier/three-flush", "tier/overcards", "tier/straight-flush"], ["first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo"], ["low/best-of-many", "low/straight-or-flush", "low/wheel"], ["showdown/hand-order", "showdown/kickers"], ["best-hand/flush", "best-hand/three-pairs", "best-hand/full-house"], ["hilo-start/aces-and-high-pairs", "hilo-start/low-pairs"], ["play-or-fold/trips-or-nothing", "play-or-fold/high-pair"], ["live-cards/pair"], ["showdown/ties", "showdown/scoop-or-split", "showdown/two-lows"], ["hilo-start/three-lows", "hilo-start/suited"], ["play-or-fold/low-pair", "play-or-fold/three-flush"], ["third-street/stealing", "third-street/defending-bring-in"], ["stronger-start/two-pairs", "stronger-start/pair-or-draw"], ["live-cards/suit", "live-cards/unpaired"], ["third-street/facing-two-bets", "third-street/joining-callers"], ["third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows"], ["stronger-start/no-pairs", "stronger-start/dead-cards"]], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('bfdcc4ecfb6a8f04f401c41a','1ae67f25ab5705ed5ad8b3fb','lesson','{"source": "chapter:bring-in", "row_ids": [1, 2, 3, 4, 5, 6, 7, 8], "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}]}, "fixed": {}}','2026-01-05',1,1.0,0,0);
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
INSERT INTO "schedules" VALUES('1ae67f25ab5705ed5ad8b3fb','third-street/facing-completion',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',43);
INSERT INTO "schedules" VALUES('1ae67f25ab5705ed5ad8b3fb','third-street/first-in',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',42);
INSERT INTO "schedules" VALUES('1ae67f25ab5705ed5ad8b3fb','tier/three-straight',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',44);
INSERT INTO "schedules" VALUES('2c53d501df96453cc7994447','bring-in/ace-is-high',2.3065,2.11810397045901588342e+00,3,'2026-01-05',21,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('2c53d501df96453cc7994447','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',3,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('2c53d501df96453cc7994447','bring-in/suit-tie',2.3065,2.11810397045901588342e+00,3,'2026-01-05',22,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('2c53d501df96453cc7994447','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',2,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('2c53d501df96453cc7994447','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',4,'2026-01-07','2026-01-05',11);
INSERT INTO "schedules" VALUES('2c53d501df96453cc7994447','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',1,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('337647071d710863479a1713','bring-in/suit-tie',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',29);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','4948264235c0f8bda4548bfeb1faec3c023c98d7e08b92c98342f664bf671ff8');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','day','2026-01-05',18,15.5,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','decision-day','2026-01-05',3,1.5,0,88);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','decision-skill','third-street/facing-completion',1,0.5,0,20);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','decision-skill','third-street/first-in',1,0.0,0,68);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','decision-skill','third-street/rough-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','best-hand/straight',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','bring-in/lowest-card',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','first-to-act/hi-lo',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','live-cards/suit',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','low/pair-among-seven',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','play-or-fold/high-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','showdown/hand-order',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','stronger-start/no-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','third-street/facing-completion',1,0.5,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','third-street/first-in',1,0.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','third-street/rough-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','tier/high-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('1ae67f25ab5705ed5ad8b3fb','skill','tier/three-straight',1,0.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','day','2026-01-05',28,23.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','hurried-day','2026-01-05',2,1.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','hurried-drill','bring-in',2,1.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','bring-in/lowest-card',6,3.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','bring-in/suit-tie',4,4.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','first-to-act/four-card-draw',2,2.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','first-to-act/high-card',3,3.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','first-to-act/kicker',1,1.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','opinion/author',1,1.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','showdown/hand-order',1,1.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','tier/high-pair',3,2.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','skill','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('2c53d501df96453cc7994447','tier-mixup','high-pair none tier/high-pair',1,0.0,0,0);
INSERT INTO "tallies" VALUES('337647071d710863479a1713','day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('337647071d710863479a1713','skill','bring-in/suit-tie',1,0.0,0,0);
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','best-hand/straight','[[31,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','bring-in/ace-is-high','[[32,false],[48,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','bring-in/lowest-card','[[47,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','first-to-act/hi-lo','[[33,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','hilo-start/three-lows','[[34,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','live-cards/suit','[[35,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','low/pair-among-seven','[[36,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','play-or-fold/high-pair','[[37,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','showdown/hand-order','[[38,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','stronger-start/no-pairs','[[39,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','third-street/facing-completion','[[43,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','third-street/first-in','[[42,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','third-street/rough-lows','[[40,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','tier/high-pair','[[41,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('1ae67f25ab5705ed5ad8b3fb','tier/three-straight','[[44,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','bring-in/ace-is-high','[[21,false],[24,false]]','[[28,true]]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','bring-in/lowest-card','[[3,true],[7,true],[9,true],[14,false],[23,false],[26,false]]','[[27,false]]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','bring-in/suit-tie','[[10,false],[22,false],[25,false],[30,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','first-to-act/four-card-draw','[[18,false],[19,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','first-to-act/high-card','[[2,false],[6,false],[17,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','first-to-act/kicker','[[16,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','hilo-start/three-lows','[[15,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','opinion/author','[[12,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','showdown/hand-order','[[20,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','tier/high-pair','[[4,false],[8,false],[11,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('2c53d501df96453cc7994447','tier/trips','[[1,false],[5,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('337647071d710863479a1713','bring-in/suit-tie','[[29,true]]','[]','2026-01-05');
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
INSERT INTO "sqlite_sequence" VALUES('answers',48);
INSERT INTO "sqlite_sequence" VALUES('own_hands',11);
COMMIT;

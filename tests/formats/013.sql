BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-25 20:32:23.173121+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-25 20:32:23.176113+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-25 20:32:23.181424+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-25 20:32:23.190026+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-25 20:32:23.196444+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-25 20:32:23.200598+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'stud-trainer','007_results','2026-12-25 20:32:23.205442+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'stud-trainer','008_sign_ins','2026-12-25 20:32:23.220216+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'stud-trainer','009_review','2026-12-25 20:32:23.224662+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'stud-trainer','010_live_quizzes','2026-12-25 20:32:23.229054+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'stud-trainer','011_own_hands','2026-12-25 20:32:23.232792+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'stud-trainer','012_review_homework','2026-12-25 20:32:23.240660+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'stud-trainer','013_progress','2026-12-25 20:32:23.244432+00:00');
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
INSERT INTO "answers" VALUES(1,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',1,'tier','tier/trips','stud','cardroom','(4h 4c) 4s / 5c / Kd / Js','','low-trips','low-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(2,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',2,'bring-in','bring-in/lowest-card','stud8','cardroom','5s / 7s / 6c / Jc','','unknown','1','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(3,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',3,'first-to-act','first-to-act/high-card','stud','cardroom','(?? ??) 7c 3s Qs 2c (??) / (?? ??) 8c 5h 4d 3h (??) / (?? ??) 5s 9d 7d 2d (??) / (?? ??) 5d 8s 4h 3d (??)','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(4,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',4,'tier','tier/high-pair','stud','cardroom','(Jc 9h) 9s / Qd / 3c','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(5,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',5,'tier','tier/trips','stud','cardroom','(Qs Qh) Qc / 7s / 8s / 4s folded','','high-trips','high-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(6,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',6,'bring-in','bring-in/lowest-card','stud8','cardroom','5c / Qc / 7h / 7c','','unknown','1','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(7,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',7,'first-to-act','first-to-act/high-card','stud8','cardroom','(?? ??) 3d 6c 4d 8d (??) / (?? ??) 6h 8s 7d 9s (??) / (?? ??) 7c Qh 4h 5c (??) / (?? ??) 3s 9h 5s 4s (??)','','3','3','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(8,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',8,'tier','tier/high-pair','stud','cardroom','(9d 3h) 9c / 7h / Th','','split-low-pair','split-low-pair','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(9,'54a75be358e1a57ca11763ae','8227c37b7f7a1b729ffaaa6c',9,'bring-in','bring-in/lowest-card','stud8','cardroom','Jd / 6s / 7c','','unknown','2','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(10,'54a75be358e1a57ca11763ae','a0ce9b9f777d2395bc02bf99',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(11,'54a75be358e1a57ca11763ae','a0ce9b9f777d2395bc02bf99',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(12,'54a75be358e1a57ca11763ae','a0ce9b9f777d2395bc02bf99',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(13,'54a75be358e1a57ca11763ae','da475a02a63d1ad8acab35d0',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(14,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',1,'bring-in','bring-in/lowest-card','stud8','cardroom','(4h Td) 4d / (?? ??) 7c / (?? ??) 9s / (?? ??) Qs','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(15,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',2,'hilo-start','hilo-start/low-pairs','stud8','cardroom','(4h Td) 4d / (?? ??) 7c / (?? ??) 9s / (?? ??) Qs','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(16,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',3,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(4h Td) 4d 9h / (?? ??) 7c 3s / (?? ??) 9s folded / (?? ??) Qs Th','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(17,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',4,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(4h Td) 4d 9h 6s / (?? ??) 7c 3s 5c / (?? ??) 9s folded / (?? ??) Qs Th Qh','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(18,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',5,'first-to-act','first-to-act/made-hands','stud8','cardroom','(4h Td) 4d 9h 6s Jh / (?? ??) 7c 3s 5c 7d / (?? ??) 9s folded / (?? ??) Qs Th Qh 9c','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(19,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',6,'first-to-act','first-to-act/made-hands','stud8','cardroom','(4h Td) 4d 9h 6s Jh (2d) / (?? ??) 7c 3s 5c 7d (??) / (?? ??) 9s folded / (?? ??) Qs Th Qh 9c (??)','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(20,'54a75be358e1a57ca11763ae','ce8b9a7cc4d1b1018c04a847',7,'showdown','showdown/scoop-or-split','stud8','cardroom','(4h Td) 4d 9h 6s Jh (2d) / (Ac 3d) 7c 3s 5c 7d (4c) / (?? ??) 9s folded / (Qd 8d) Qs Th Qh 9c (Ks)','','high-4 low-2','high-4 low-2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(21,'54a75be358e1a57ca11763ae','56db7784a2630eb334a42018',1,'bring-in','bring-in/ace-is-high','stud8','cardroom','4s / Ah / Ac','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(22,'54a75be358e1a57ca11763ae','56db7784a2630eb334a42018',2,'bring-in','bring-in/lowest-card','stud','cardroom','8s / Td / Qs','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(23,'54a75be358e1a57ca11763ae','56db7784a2630eb334a42018',3,'bring-in','bring-in/suit-tie','stud','cardroom','Ah / 5c / 7d / 5h','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(24,'54a75be358e1a57ca11763ae','56db7784a2630eb334a42018',4,'bring-in','bring-in/ace-is-high','stud8','cardroom','4s / 3c / As / 5h','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(25,'54a75be358e1a57ca11763ae','56db7784a2630eb334a42018',5,'bring-in','bring-in/lowest-card','stud','cardroom','Tc / 9s / 5d / Kc','','3','3','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(26,'54a75be358e1a57ca11763ae','56db7784a2630eb334a42018',6,'bring-in','bring-in/suit-tie','stud','cardroom','9c / 4d / 4h','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(27,'54a75be358e1a57ca11763ae','56d36b830aed699ec31f7789',1,'bring-in','bring-in/ace-is-high','stud','cardroom','2c / 7s / 6s / Ah','','1','1','right',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(28,'54a75be358e1a57ca11763ae','56d36b830aed699ec31f7789',2,'bring-in','bring-in/ace-is-high','stud','cardroom','As / Jh / 2d / 7c','','unknown','3','wrong',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(29,'5f98d39b85a3259ee9826f5c','7a7f67839eec37155b27c897',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(30,'54a75be358e1a57ca11763ae','9e17c598b753422c37b02e06',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(31,'f485925bfa8123024349f985','6894d501bc1e96307b99e813',1,'best-hand','best-hand/kickers','stud','standard','(Jc Td) Ts 3c 8c 4d (Qc)','','Jc Td Ts 8c Qc','Td Ts Qc Jc 8c','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(32,'f485925bfa8123024349f985','ea0e1e4042aceec8faef7e21',1,'bring-in','bring-in/suit-tie','stud','standard','9c / 9d / 9h','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(33,'f485925bfa8123024349f985','97d4acd96185fe0bf412f15d',1,'first-to-act','first-to-act/high-card','stud','standard','(?? ??) 8c Qd 3d 7d (??) / (?? ??) 9d Tc Qh 7c (??) / (?? ??) Ac 5h 9h 3h (??)','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(34,'f485925bfa8123024349f985','47d94cb4cb512910eb30a35d',1,'hilo-start','hilo-start/three-lows','stud8','standard','(2s 4d) 3h','','low-run','low-run','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(35,'f485925bfa8123024349f985','6e85d4105cc7ef12863a4741',1,'live-cards','live-cards/suit','stud','standard','(5d 2d) 7d / 6s folded / 8c folded / 4c / 9d folded / 4s / Qs folded','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(36,'f485925bfa8123024349f985','053b7f6a1937b302d359ffbc',1,'low','low/wheel','stud8','standard','(3h Jh) 2d 4s 5d Tc (As)','','3h 2d 4s 5d As','5d 4s 3h 2d As','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(37,'f485925bfa8123024349f985','478ce598391e9d3a019e325c',1,'play-or-fold','play-or-fold/high-pair','stud','standard','(4c Js) Jh / Td / 9h / 8c / 4d / 6s / 2h / 3c','','play','play','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(38,'f485925bfa8123024349f985','f76b4c0fb279baae3536228d',1,'showdown','showdown/ties','stud','standard','(5h Kh) Ah 8d 4h Qc (Ac) / (5c Td) As Kc 6d Qh (Ad) / (4s 2h) 9c Kd 8s Th (8h)','','high-2','high-2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(39,'f485925bfa8123024349f985','ffe3275ef4d0eb713a7927f3',1,'stronger-start','stronger-start/no-pairs','stud','standard','(Td Jd) Qc / (5s 6h) 4h | dead Qd 5c','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(40,'f485925bfa8123024349f985','4ebad5d20b79edcbfab4a90b',1,'third-street','third-street/facing-completion','stud8','standard','(Td 7h) 7d / 7s / 4h / Kd folded / 5d calls / Js folded / 8s completes / 9s folded | stakes 40/80 ante 10 bring-in 10','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(41,'f485925bfa8123024349f985','76a695a886fdf7f8cdbfbb95',1,'tier','tier/high-pair','stud','standard','(Td Tc) As / 2s / 2d','','high-pair','high-pair','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(42,'f485925bfa8123024349f985','dae2f0a54e3dd6e5c742ccbe',1,'third-street','third-street/first-in','stud','standard','(9d 9c) Qh / 9h / Jd / 9s / Tc / 3s / 7h folded / Ac folded | stakes 40/80 ante 10 bring-in 10','','fold','call','wrong','folded-playable','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.35);
INSERT INTO "answers" VALUES(43,'f485925bfa8123024349f985','dae2f0a54e3dd6e5c742ccbe',2,'third-street','third-street/first-in','stud','standard','(Qc 2c) Jc / 8d / Jh / 7d / Ts / 8s / 5d / 2s | stakes 30/60 ante 5 bring-in 10','','call','call','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(44,'f485925bfa8123024349f985','7faf7aac4ff94702fc01e796',1,'tier','tier/straight-flush','stud','standard','(7c Tc) 6c / Jc / Js','','unknown','straight-flush-draw','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(45,'f485925bfa8123024349f985','d794a57d41d09afab957547c',1,'tier','tier/straight-flush','stud','standard','(7c Tc) 5c / Jc / Js','','other-three-flush','other-three-flush','right',NULL,'twin',44,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(46,'f485925bfa8123024349f985','cc2675caa17f5d058f908ea8',1,'third-street','third-street/first-in','stud','standard','(9d 9c) Qh / 9h / Jd / 9s / Tc / 3s / 7h folded / Ac folded | stakes 40/80 ante 10 bring-in 10','','call','call','right',NULL,'retry',42,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(47,'f485925bfa8123024349f985','093a98d0449a8c4f8a1e8911',1,'bring-in','bring-in/suit-tie','stud','standard','9h / Qh / Tc / Th / Ac / Js / Kh / 9s','','1','1','right',NULL,'placement-2',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(48,'f485925bfa8123024349f985','6bbcf7dd7f93a973cd47dbd9',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
, assigned_at TEXT, withdrawn INTEGER NOT NULL DEFAULT 0);
INSERT INTO "assignments" VALUES('5bbb013e82a3e432ea808d58','131a91fbe4a33af9ab50e54d','63852c560c6804f8763b0093',0,NULL,'2026-01-05T11:55:00.000+00:00',0);
INSERT INTO "assignments" VALUES('338cbd81e2e91c06c4c8d8c2','131a91fbe4a33af9ab50e54d','63852c560c6804f8763b0093',1,'2026-01-09T12:00:00.000+00:00','2026-01-05T11:55:00.000+00:00',0);
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('a0ce9b9f777d2395bc02bf99','assigned:5bbb013e82a3e432ea808d58','5bbb013e82a3e432ea808d58',3,70,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00');
INSERT INTO "attempts" VALUES('da475a02a63d1ad8acab35d0','assigned:338cbd81e2e91c06c4c8d8c2','338cbd81e2e91c06c4c8d8c2',3,70,'2026-01-05T11:55:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('6bbcf7dd7f93a973cd47dbd9','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('131a91fbe4a33af9ab50e54d','8ba0c2354ffab1b638df36fd','Dealers','S745-82SM');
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
INSERT INTO "finished_reviews" VALUES('56db7784a2630eb334a42018','2026-01-05','["bring-in"]','["bring-in"]');
INSERT INTO "finished_reviews" VALUES('8227c37b7f7a1b729ffaaa6c','2026-01-05','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["tier","bring-in","first-to-act"]');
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
INSERT INTO "hand_imports" VALUES('9aebdd6904f4077693d540c0','54a75be358e1a57ca11763ae','stud-cash.txt, hilo-cash.txt, tournament-all-ins.txt, …','2026-01-05T12:00:00.000+00:00',1.0,1,'{"added": 11, "repeated": 0, "failed": 0, "skipped": {}, "problems": [], "is_full": false}');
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
INSERT INTO "homework" VALUES('28ab33e19bae4412fa05a082','131a91fbe4a33af9ab50e54d',3,'["bring-in"]','2026-01-05',NULL);
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
INSERT INTO "homework_days" VALUES('28ab33e19bae4412fa05a082','54a75be358e1a57ca11763ae','2026-01-05');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('94c8d43986f9a736b7c33d68','8ba0c2354ffab1b638df36fd','Issued');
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
INSERT INTO "learners" VALUES('8ba0c2354ffab1b638df36fd','Coach','coach','scrypt:32768:8:1$K1oakkCJD5qUo9EG$0825df31bcf7b6aeccccd50210f8229237bce0545affa8c44cf0fcc53bc1f0278713a520b41e897047674fc5392b0428ee53e78f86dc5adc380ed0baaff5a960','751f902a804194949ff0cdced3aaa1d7a6afedab1a81e6143176fcf3b8a2800f',1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'coach');
INSERT INTO "learners" VALUES('94c8d43986f9a736b7c33d68','Issued','issued','pbkdf2:sha256:1$npymKbhkLeEOistH$b5e99ff1cda0a33edd195131659841f101e5d393dafe6b3eb66757f4ad6cefc8',NULL,1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'issued');
INSERT INTO "learners" VALUES('54a75be358e1a57ca11763ae','Ученик','ученик','scrypt:32768:8:1$kFVgvThYhlrkDezA$8ea2b81c792c3c484777b6a3c2deb23805f6a576fee5b9861cbb70ad2599ab0283855ab451829aa9cb6dcd132cbdae48aeba3635397f52ce67715a90a7493530','de6c63b91ae1b51490bd08be12745c6d1e34731699b3e3f44af888eacb484a55',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T11:55:00.000+00:00','2026-01-05','ученик');
INSERT INTO "learners" VALUES('5f98d39b85a3259ee9826f5c',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "learners" VALUES('f485925bfa8123024349f985',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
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
INSERT INTO "lessons" VALUES('63852c560c6804f8763b0093','8ba0c2354ffab1b638df36fd',1,NULL,'Week three',3,'2026-01-05T11:55:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
INSERT INTO "lessons" VALUES('f728eabcddcb579b7c683a0c','8ba0c2354ffab1b638df36fd',1,NULL,'Friday',3,'2026-01-05T12:00:00.000+00:00','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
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
INSERT INTO "live_lessons" VALUES('3def480a6f0a9c69b6aecbab','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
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
    UNIQUE (learner_id, quiz_id),
    UNIQUE (quiz_id, name_key)
);
INSERT INTO "live_players" VALUES('9e17c598b753422c37b02e06','3def480a6f0a9c69b6aecbab','54a75be358e1a57ca11763ae','Ученик',1,1,0,0,'ученик');
INSERT INTO "live_players" VALUES('7a7f67839eec37155b27c897','3def480a6f0a9c69b6aecbab','5f98d39b85a3259ee9826f5c','Visitor',0,1,0,0,'visitor');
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
INSERT INTO "live_quizzes" VALUES('3def480a6f0a9c69b6aecbab','8ba0c2354ffab1b638df36fd','f728eabcddcb579b7c683a0c',NULL,'19923715','Friday',3,3,NULL,0,0,'end',7,3,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00');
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
INSERT INTO "live_replies" VALUES('3def480a6f0a9c69b6aecbab',1,'7a7f67839eec37155b27c897','3','wrong','suit-order',NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "live_replies" VALUES('3def480a6f0a9c69b6aecbab',1,'9e17c598b753422c37b02e06','2','right',NULL,NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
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
INSERT INTO "live_slides" VALUES('3def480a6f0a9c69b6aecbab',1,0,1,'Remember the suits.','Kd / 7c / 7d','stud','standard','bring-in','bring-in/suit-tie','','2','');
INSERT INTO "live_slides" VALUES('3def480a6f0a9c69b6aecbab',2,1,2,'','(As Ah) Kd','stud','standard','tier','tier/high-pair','','high-pair','');
INSERT INTO "live_slides" VALUES('3def480a6f0a9c69b6aecbab',3,2,3,'','??','stud','standard','opinion','opinion/author','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('131a91fbe4a33af9ab50e54d','94c8d43986f9a736b7c33d68');
INSERT INTO "members" VALUES('131a91fbe4a33af9ab50e54d','54a75be358e1a57ca11763ae');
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
INSERT INTO "own_hands" VALUES(1,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900001000','900001000','2024-03-11T08:01:07','stud',2,'1-5e8e83b2d749','(4c Td) 4d','split-pair',7,7.96,0,0);
INSERT INTO "own_hands" VALUES(2,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900001007','900001007','2024-03-11T08:02:25','stud',2,'1-5e8e83b2d749','(7d 2d) Ac','nothing',3,-0.1,0,0);
INSERT INTO "own_hands" VALUES(3,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900001016','900001016','2024-03-11T08:03:52','stud',2,'1-5e8e83b2d749','(Jh Kc) 2h','high-cards',3,-5.1,52,0);
INSERT INTO "own_hands" VALUES(4,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900002000','900002000','2024-03-12T08:02:07','stud8',2,'1-5e8e83b2d749','(7d 8s) Ac','rough-lows',7,3.08,0,0);
INSERT INTO "own_hands" VALUES(5,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900002007','900002007','2024-03-12T08:03:38','stud8',2,'1-5e8e83b2d749','(2h 9h) 4d','two-lows',5,8.16,25,0);
INSERT INTO "own_hands" VALUES(6,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900002016','900002016','2024-03-12T08:04:31','stud8',2,'1-5e8e83b2d749','(7h Qc) 8s','two-lows',3,6.32,22,0);
INSERT INTO "own_hands" VALUES(7,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900002024','900002024','2024-03-12T08:05:32','stud8',2,'1-5e8e83b2d749','(As 2d) 5d','smooth-lows',7,-2.72,0,0);
INSERT INTO "own_hands" VALUES(8,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900003000','900003000','2024-03-13T14:03:07','stud',3,'1-5e8e83b2d749','(4h 9d) Ad','nothing',7,3.1,0,5);
INSERT INTO "own_hands" VALUES(9,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900003007','900003007','2024-03-13T14:04:04','stud',4,'1-5e8e83b2d749','(3s 6s) 9c','nothing',7,3.3,0,6);
INSERT INTO "own_hands" VALUES(10,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900003016','900003016','2024-03-13T14:05:10','stud',4,'1-5e8e83b2d749','(8c Js) As','high-cards',3,2.3,0,1);
INSERT INTO "own_hands" VALUES(11,'54a75be358e1a57ca11763ae','9aebdd6904f4077693d540c0','pokerstars:900005000','900005000','2024-03-15T08:05:07','stud',NULL,'',NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "reveals" VALUES('46e7168ebffd011f043bcf13','8ba0c2354ffab1b638df36fd','["8ba0c2354ffab1b638df36fd"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('67549731ad21fd4b06770a1f','8ba0c2354ffab1b638df36fd','["94c8d43986f9a736b7c33d68"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('df346886cba7923f124e45c3','54a75be358e1a57ca11763ae','["54a75be358e1a57ca11763ae"]','2026-01-05T11:55:00.000+00:00');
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
INSERT INTO "runs" VALUES('8227c37b7f7a1b729ffaaa6c','54a75be358e1a57ca11763ae','review','{"rule": 2, "agenda": [["tier/trips", "new", 0, null, 2, 1.0, [1, 2]], ["tier/high-pair", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/high-card", "new", 0, null, 2, 1.0, [1, 2]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',9,6.0,0,0);
INSERT INTO "runs" VALUES('a0ce9b9f777d2395bc02bf99','54a75be358e1a57ca11763ae','lesson','{"source": "assigned:5bbb013e82a3e432ea808d58", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": false, "fixed": {}}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('da475a02a63d1ad8acab35d0','54a75be358e1a57ca11763ae','lesson','{"source": "assigned:338cbd81e2e91c06c4c8d8c2", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": true, "fixed": {}}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('ce8b9a7cc4d1b1018c04a847','54a75be358e1a57ca11763ae','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "opponents": "coach", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "Kd 5h 7s Js Ts 4s As 5d 8s Kc Jc 3c 3h 2h Ah 8h 8c Kh Jd 6c 6d Qc 2c 2s 9d Ad Tc 6h", "actions": ["d dh p1 4hTd4d", "d dh p2 Ac3d7c", "d dh p3 7h5s9s", "d dh p4 Qd8dQs", "p1 pb", "p2 cc", "p3 f", "p4 cbr 2.00", "p1 cc", "p2 cbr 4.00", "p4 cc", "p1 cc", "d dh p1 9h", "d dh p2 3s", "d dh p4 Th", "p4 cc", "p1 cc", "p2 cbr 2.00", "p4 cbr 4.00", "p1 cc", "p2 cc", "d dh p1 6s", "d dh p2 5c", "d dh p4 Qh", "p4 cbr 4.00", "p1 cc", "p2 cc", "d dh p1 Jh", "d dh p2 7d", "d dh p4 9c", "p4 cbr 4.00", "p1 cc", "p2 cc", "d dh p1 2d", "d dh p2 4c", "d dh p4 Ks", "p4 cbr 4.00", "p1 cc", "p2 cc", "p4 sm -", "p1 sm -", "p2 sm -"], "next_point": 7}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('3b5939b6196dd68f585ebdd3','54a75be358e1a57ca11763ae','hand','{"game": "stud", "rules": "cardroom", "players": 6, "questions": false, "opponents": "easy", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "2c 7d 8s Qd 9d Jh Jc Kc Ac 3c Kh 5d Td 2d 3d 5s Ts 9h Qh Ad 4h 3s 4s Jd 4d 8d 6s Qs 9c Kd", "actions": ["d dh p1 3h9s5c", "d dh p2 Tc4cAs", "d dh p3 7cQcAh", "d dh p4 Ks6h7h", "d dh p5 2sTh6c", "d dh p6 7s2h8h", "p1 pb", "p2 cc", "p3 cc", "p4 f", "p5 cc", "p6 f", "d dh p1 Js", "d dh p2 8c", "d dh p3 5h", "d dh p5 6d", "p5 cc"], "next_point": 3}','2026-01-05',0,0.0,0,0);
INSERT INTO "runs" VALUES('56db7784a2630eb334a42018','54a75be358e1a57ca11763ae','drill-review','{"rule": 2, "agenda": [["bring-in/ace-is-high", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/suit-tie", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["bring-in/lowest-card", "early", 0, 0, 1, 0.20404020500525624, [3.52438125, 5.338887499999999]]], "drills": ["bring-in"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom"}','2026-01-05',6,6.0,0,0);
INSERT INTO "runs" VALUES('56d36b830aed699ec31f7789','54a75be358e1a57ca11763ae','sprint','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "cardroom", "asked_rules": null, "seconds": 30, "asked_at": 1767614100000, "ends_at": 1767614125000, "score": 1, "just_lost": 5}','2026-01-05',2,1.0,0,0);
INSERT INTO "runs" VALUES('7a7f67839eec37155b27c897','5f98d39b85a3259ee9826f5c','live','{"title": "Friday"}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('9e17c598b753422c37b02e06','54a75be358e1a57ca11763ae','live','{"title": "Friday"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('6894d501bc1e96307b99e813','f485925bfa8123024349f985','quiz','{"drills": ["best-hand"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('ea0e1e4042aceec8faef7e21','f485925bfa8123024349f985','quiz','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('97d4acd96185fe0bf412f15d','f485925bfa8123024349f985','quiz','{"drills": ["first-to-act"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('47d94cb4cb512910eb30a35d','f485925bfa8123024349f985','quiz','{"drills": ["hilo-start"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('6e85d4105cc7ef12863a4741','f485925bfa8123024349f985','quiz','{"drills": ["live-cards"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('053b7f6a1937b302d359ffbc','f485925bfa8123024349f985','quiz','{"drills": ["low"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('478ce598391e9d3a019e325c','f485925bfa8123024349f985','quiz','{"drills": ["play-or-fold"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('f76b4c0fb279baae3536228d','f485925bfa8123024349f985','quiz','{"drills": ["showdown"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('ffe3275ef4d0eb713a7927f3','f485925bfa8123024349f985','quiz','{"drills": ["stronger-start"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4ebad5d20b79edcbfab4a90b','f485925bfa8123024349f985','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('76a695a886fdf7f8cdbfbb95','f485925bfa8123024349f985','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('dae2f0a54e3dd6e5c742ccbe','f485925bfa8123024349f985','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',2,1.0,0,0);
INSERT INTO "runs" VALUES('7faf7aac4ff94702fc01e796','f485925bfa8123024349f985','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('d794a57d41d09afab957547c','f485925bfa8123024349f985','twin','{"answer": 44, "back": "/runs/7faf7aac4ff94702fc01e796/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('cc2675caa17f5d058f908ea8','f485925bfa8123024349f985','retry','{"answer": 42, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('093a98d0449a8c4f8a1e8911','f485925bfa8123024349f985','placement','{"groups": [["tier/trips", "tier/high-pair"], ["bring-in/lowest-card"], ["tier/kicker", "tier/split-or-concealed"], ["bring-in/ace-is-high", "bring-in/suit-tie"], ["first-to-act/high-card", "first-to-act/small-pair"], ["tier/three-flush", "tier/three-straight", "tier/overcards"], ["first-to-act/kicker", "first-to-act/made-hands"], ["low/qualify", "low/nine", "low/pair-among-seven"], ["best-hand/kickers", "best-hand/straight"], ["first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo"], ["low/best-of-many", "low/straight-or-flush", "low/wheel"], ["showdown/hand-order", "showdown/kickers"], ["best-hand/flush", "best-hand/three-pairs", "best-hand/full-house"], ["hilo-start/aces-and-high-pairs", "hilo-start/low-pairs"], ["play-or-fold/trips-or-nothing", "play-or-fold/high-pair"], ["live-cards/pair"], ["showdown/ties", "showdown/scoop-or-split", "showdown/two-lows"], ["hilo-start/three-lows", "hilo-start/suited"], ["play-or-fold/low-pair", "play-or-fold/three-flush"], ["third-street/facing-completion", "third-street/stealing"], ["stronger-start/two-pairs", "stronger-start/pair-or-draw"], ["third-street/defending-bring-in", "third-street/facing-two-bets", "third-street/joining-callers"], ["third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows"], ["live-cards/suit", "live-cards/unpaired"], ["stronger-start/no-pairs", "stronger-start/dead-cards"]], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('6bbcf7dd7f93a973cd47dbd9','f485925bfa8123024349f985','lesson','{"source": "chapter:bring-in", "row_ids": [1, 2, 3, 4, 5, 6, 7, 8], "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}]}, "fixed": {}}','2026-01-05',1,1.0,0,0);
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
INSERT INTO "schedules" VALUES('54a75be358e1a57ca11763ae','bring-in/ace-is-high',2.3065,2.11810397045901588342e+00,3,'2026-01-05',21,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('54a75be358e1a57ca11763ae','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',2,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('54a75be358e1a57ca11763ae','bring-in/suit-tie',2.3065,2.11810397045901588342e+00,3,'2026-01-05',23,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('54a75be358e1a57ca11763ae','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',3,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('54a75be358e1a57ca11763ae','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',4,'2026-01-07','2026-01-05',11);
INSERT INTO "schedules" VALUES('54a75be358e1a57ca11763ae','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',1,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('5f98d39b85a3259ee9826f5c','bring-in/suit-tie',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',29);
INSERT INTO "schedules" VALUES('f485925bfa8123024349f985','third-street/first-in',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',42);
INSERT INTO "schedules" VALUES('f485925bfa8123024349f985','tier/straight-flush',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',44);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','8c03fb32da84a151ddeb182cb80b7f3a885337c4460d09bcc753b9e5b001286f');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','day','2026-01-05',28,23.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','hurried-day','2026-01-05',2,1.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','hurried-drill','bring-in',2,1.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','bring-in/lowest-card',6,3.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','bring-in/suit-tie',4,4.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','first-to-act/hi-lo',2,2.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','first-to-act/high-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','first-to-act/made-hands',2,2.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','hilo-start/low-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','opinion/author',1,1.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','showdown/scoop-or-split',1,1.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','tier/high-pair',3,2.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','skill','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('54a75be358e1a57ca11763ae','tier-mixup','high-pair none tier/high-pair',1,0.0,0,0);
INSERT INTO "tallies" VALUES('5f98d39b85a3259ee9826f5c','day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('5f98d39b85a3259ee9826f5c','skill','bring-in/suit-tie',1,0.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','day','2026-01-05',18,16.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','decision-day','2026-01-05',3,2.0,0,35);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','decision-skill','third-street/facing-completion',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','decision-skill','third-street/first-in',2,1.0,0,35);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','best-hand/kickers',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','bring-in/ace-is-high',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','bring-in/suit-tie',2,2.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','first-to-act/high-card',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','live-cards/suit',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','low/wheel',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','play-or-fold/high-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','showdown/ties',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','stronger-start/no-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','third-street/facing-completion',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','third-street/first-in',2,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','tier/high-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('f485925bfa8123024349f985','skill','tier/straight-flush',1,0.0,0,0);
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','bring-in/ace-is-high','[[21,false],[24,false]]','[[27,false],[28,true]]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','bring-in/lowest-card','[[2,true],[6,true],[9,true],[14,false],[22,false],[25,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','bring-in/suit-tie','[[10,false],[23,false],[26,false],[30,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','first-to-act/hi-lo','[[16,false],[17,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','first-to-act/high-card','[[3,false],[7,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','first-to-act/made-hands','[[18,false],[19,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','hilo-start/low-pairs','[[15,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','opinion/author','[[12,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','showdown/scoop-or-split','[[20,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','tier/high-pair','[[4,false],[8,false],[11,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('54a75be358e1a57ca11763ae','tier/trips','[[1,false],[5,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('5f98d39b85a3259ee9826f5c','bring-in/suit-tie','[[29,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','best-hand/kickers','[[31,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','bring-in/ace-is-high','[[48,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','bring-in/suit-tie','[[32,false],[47,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','first-to-act/high-card','[[33,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','hilo-start/three-lows','[[34,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','live-cards/suit','[[35,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','low/wheel','[[36,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','play-or-fold/high-pair','[[37,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','showdown/ties','[[38,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','stronger-start/no-pairs','[[39,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','third-street/facing-completion','[[40,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','third-street/first-in','[[42,true],[43,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','tier/high-pair','[[41,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('f485925bfa8123024349f985','tier/straight-flush','[[44,true]]','[]','2026-01-05');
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

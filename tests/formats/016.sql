BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-31 04:49:44.149208+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-31 04:49:44.149718+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-31 04:49:44.151260+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-31 04:49:44.152835+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-31 04:49:44.153313+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-31 04:49:44.154104+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'stud-trainer','007_results','2026-12-31 04:49:44.155606+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'stud-trainer','008_sign_ins','2026-12-31 04:49:44.158483+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'stud-trainer','009_review','2026-12-31 04:49:44.159237+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'stud-trainer','010_live_quizzes','2026-12-31 04:49:44.160447+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'stud-trainer','011_own_hands','2026-12-31 04:49:44.161268+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'stud-trainer','012_review_homework','2026-12-31 04:49:44.162302+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'stud-trainer','013_progress','2026-12-31 04:49:44.162802+00:00');
INSERT INTO "_sqlite_migrations" VALUES(14,'stud-trainer','014_learners_tables','2026-12-31 04:49:44.164939+00:00');
INSERT INTO "_sqlite_migrations" VALUES(15,'stud-trainer','015_guests_and_progress','2026-12-31 04:49:44.165651+00:00');
INSERT INTO "_sqlite_migrations" VALUES(16,'stud-trainer','016_results_and_rooms','2026-12-31 04:49:44.172829+00:00');
CREATE TABLE "allowances" (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    chosen_run_id TEXT,
    due_at TEXT,
    used_due_at TEXT,
    due_before_retake TEXT,
    PRIMARY KEY (assignment_id, student_id)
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
INSERT INTO "answers" VALUES(1,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',1,'tier','tier/high-pair','stud','cardroom','(Ad 9s) 9c / 5h / 9d / Js','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(2,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',2,'first-to-act','first-to-act/high-card','stud8','cardroom','6s Ts 4c / 5h 7s Qd / Kd 2c Th','','3','3','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(3,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',3,'bring-in','bring-in/lowest-card','stud','cardroom','5s / 8s / 2s','','unknown','3','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(4,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',4,'tier','tier/trips','stud','cardroom','(7c 7d) 7h / Qc / Jd','','low-trips','low-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(5,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',5,'tier','tier/high-pair','stud','cardroom','(Th 4c) Td / As / Tc / 2d','','high-pair','high-pair','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(6,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',6,'first-to-act','first-to-act/high-card','stud','cardroom','9s Jd / Tc 4d / 6c 9c / 6s 3d','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(7,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',7,'bring-in','bring-in/lowest-card','stud','cardroom','Ts / 7d / 6s / Kc','','unknown','3','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(8,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',8,'tier','tier/trips','stud','cardroom','(8s 8h) 8c / Kh / Td / 5h','','low-trips','low-trips','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(9,'620eb74095917dda3804f253','4b426222e7806383b3ea5fb7',9,'bring-in','bring-in/lowest-card','stud8','cardroom','8h / Qh / Js / Kh','','unknown','1','wrong',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(10,'620eb74095917dda3804f253','ea1a74e833f7f3dd8d1f5092',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(11,'620eb74095917dda3804f253','ea1a74e833f7f3dd8d1f5092',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(12,'620eb74095917dda3804f253','ea1a74e833f7f3dd8d1f5092',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(13,'620eb74095917dda3804f253','8c71741ddfb91e1dc6ad43de',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(23,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',1,'bring-in','bring-in/lowest-card','stud8','cardroom','(Jh 8c) 5d / (?? ??) Qh / (?? ??) Td / (?? ??) 2c','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(24,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',2,'hilo-start','hilo-start/three-lows','stud8','cardroom','(Jh 8c) 5d / (?? ??) Qh / (?? ??) Td / (?? ??) 2c','','none','none','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(25,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',3,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(Jh 8c) 5d 9d / (?? ??) Qh folded / (?? ??) Td 4s / (?? ??) 2c 3h','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(26,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',4,'first-to-act','first-to-act/kicker','stud8','cardroom','(Jh 8c) 5d 9d Jc / (?? ??) Qh folded / (?? ??) Td 4s Ac / (?? ??) 2c 3h Ad','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(27,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',5,'first-to-act','first-to-act/kicker','stud8','cardroom','(Jh 8c) 5d 9d Jc 2h / (?? ??) Qh folded / (?? ??) Td 4s Ac 6c / (?? ??) 2c 3h Ad 7h','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(28,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',6,'first-to-act','first-to-act/kicker','stud8','cardroom','(Jh 8c) 5d 9d Jc 2h (Kc) / (?? ??) Qh folded / (?? ??) Td 4s Ac 6c (??) / (?? ??) 2c 3h Ad 7h (??)','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(29,'620eb74095917dda3804f253','4d92e6112dd999556652a94b',7,'showdown','showdown/two-lows','stud8','cardroom','(Jh 8c) 5d 9d Jc 2h (Kc) / (?? ??) Qh folded / (8d 7d) Td 4s Ac 6c (3c) / (Jd Kh) 2c 3h Ad 7h (4c)','','high-1 low-4','high-1 low-4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(30,'620eb74095917dda3804f253','a87bc9717066f9401b2282d3',1,'bring-in','bring-in/lowest-card','stud','cardroom','9h / Th / Tc','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(31,'620eb74095917dda3804f253','a87bc9717066f9401b2282d3',2,'bring-in','bring-in/ace-is-high','stud','cardroom','Qc / 5h / Ad','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(32,'620eb74095917dda3804f253','a87bc9717066f9401b2282d3',3,'bring-in','bring-in/suit-tie','stud','cardroom','8d / 8c / Ts','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(33,'620eb74095917dda3804f253','a87bc9717066f9401b2282d3',4,'bring-in','bring-in/lowest-card','stud8','cardroom','8d / 3s / 5h','','2','2','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(34,'620eb74095917dda3804f253','a87bc9717066f9401b2282d3',5,'bring-in','bring-in/ace-is-high','stud8','cardroom','4h / Tc / As / 9h','','1','1','right',NULL,'review-2',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(35,'620eb74095917dda3804f253','c7d7126e81e8c963da672624',1,'bring-in','bring-in/ace-is-high','stud8','cardroom','6h / 9c / 4h / Ac','','3','3','right',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(36,'620eb74095917dda3804f253','c7d7126e81e8c963da672624',2,'bring-in','bring-in/lowest-card','stud8','cardroom','Js / Tc / 9h','','unknown','3','wrong',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(37,'620eb74095917dda3804f253','b0b1f0b826b8e92332a70cda',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(38,'c3fb693d2ad954601d459af3','c16bc35ffd6b6c4b329b5c97',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(39,'bc1f84cb6d007d0fd59cd682','04a784576fc8b8a2df47793c',1,'best-hand','best-hand/flush','stud8','standard','(8c Qh) 2c 4s 7c Jc (6c)','','8c 2c 7c Jc 6c','Jc 8c 7c 6c 2c','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(40,'bc1f84cb6d007d0fd59cd682','bbbbc2f798463309f29054b3',1,'bring-in','bring-in/suit-tie','stud8','standard','5c / Qc / 5s / 7d / Ad','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(41,'bc1f84cb6d007d0fd59cd682','85fdc63b1705a75e5c3f25d2',1,'first-to-act','first-to-act/small-pair','stud','standard','2c 2h 7c / 2s Kd Ts / Js 8h 3h','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(42,'bc1f84cb6d007d0fd59cd682','f39e5b95f9de676d6678756c',1,'hilo-start','hilo-start/aces-and-high-pairs','stud8','standard','(Ac 9c) As','','aces-high-kicker','aces-high-kicker','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(43,'bc1f84cb6d007d0fd59cd682','6646329faff8489d18e6a4d6',1,'live-cards','live-cards/unpaired','stud','standard','(Kh 8c) Tc / 8d folded / Qh / 3s / Kd folded / 8h folded / 9s folded','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(44,'bc1f84cb6d007d0fd59cd682','4ee3a1b280a848538bd09310',1,'low','low/nine','stud8','standard','(8c As) Ks 5h 9c Qh (3h)','','none','none','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(45,'bc1f84cb6d007d0fd59cd682','23dd8a51ae24e22acbaeebda',1,'play-or-fold','play-or-fold/trips-or-nothing','stud','standard','(9d 9h) 9s / 6c / 2h / 3d folded / 5h folded / As / 6h folded / 7s folded','','play','play','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(46,'bc1f84cb6d007d0fd59cd682','af8e5eac49e8229466025e15',1,'showdown','showdown/hand-order','stud','standard','(5h 3s) 5d Kc 3d 6h (5s) / (8c 2s) 2h 9s Th Ah (4s) / (Kd Ad) 7d Td 2d 3h (Jd)','','high-1','high-1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(47,'bc1f84cb6d007d0fd59cd682','81bc1170e56ac70e95b39424',1,'stronger-start','stronger-start/dead-cards','stud','standard','(9d 7c) 2h / (Qc Kc) Ac | dead 4c 6c 3c Tc Jc','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(48,'bc1f84cb6d007d0fd59cd682','c263b2974391a5d51c2822ae',1,'third-street','third-street/stealing','stud','standard','(Qd Tc) Jd / 4s / Qc / 3h / 9h folded / 7d folded / 7s folded / Qs folded | stakes 10/20 ante 1 bring-in 5 | opponents low-stakes | rake 5% cap 10','','call','call','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(49,'bc1f84cb6d007d0fd59cd682','4a25c06370a48d0279d39333',1,'tier','tier/trips','stud','standard','(9h 9d) 9s / 4d / Ad / 2c / 4s / Kc / 6c folded / 8d','','low-trips','low-trips','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(50,'bc1f84cb6d007d0fd59cd682','cf8d17e78df20512bd626d89',1,'third-street','third-street/joining-callers','stud','standard','(5s Tc) 5c / Qc / Qs / Td / 2c / Kc calls | stakes 30/60 ante 5 bring-in 10 | opponents low-stakes | rake 5% cap 30','','fold','call','wrong','folded-playable','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.66);
INSERT INTO "answers" VALUES(51,'bc1f84cb6d007d0fd59cd682','cf8d17e78df20512bd626d89',2,'third-street','third-street/stealing','stud8','standard','(6c Qh) Js / Ac / 3s / 9d folded / 9h folded / Jh folded | stakes 20/40 ante 3 bring-in 5 | opponents low-stakes | rake 5% cap 20','','call','fold','close','played-weak-start','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.13);
INSERT INTO "answers" VALUES(52,'bc1f84cb6d007d0fd59cd682','6ff67a975b03e8b18af88cd8',1,'tier','tier/kicker','stud','standard','(5s 5d) 9d / 9h / Tc folded / Ks / 7d / 6c','','unknown','concealed-low-pair','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(53,'bc1f84cb6d007d0fd59cd682','758a97dca2ee8f4a90a8b0ba',1,'tier','tier/kicker','stud','standard','(5s 5d) Td / 9h / Tc folded / Ks / 7d / 6c','','low-pair-high-kicker','low-pair-high-kicker','right',NULL,'twin',52,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(54,'bc1f84cb6d007d0fd59cd682','40b9629e9f2541ddff474aec',1,'third-street','third-street/stealing','stud8','standard','(6c Qh) Js / Ac / 3s / 9d folded / 9h folded / Jh folded | stakes 20/40 ante 3 bring-in 5 | opponents low-stakes | rake 5% cap 20','','fold','fold','right',NULL,'retry',51,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0);
INSERT INTO "answers" VALUES(55,'bc1f84cb6d007d0fd59cd682','8664f83f18f0924d3a16f8b0',1,'tier','tier/high-pair','stud','standard','(Qc Qh) Kc / 2s / 7c / Qs / Jc / Ah / 2h','','high-pair','high-pair','right',NULL,'placement-2',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "answers" VALUES(56,'bc1f84cb6d007d0fd59cd682','d4b4e909bcae24b7e8384a77',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
, assigned_at TEXT, withdrawn INTEGER NOT NULL DEFAULT 0, withdrawn_at TEXT, is_released INTEGER NOT NULL DEFAULT 0, deals_fresh INTEGER NOT NULL DEFAULT 0);
INSERT INTO "assignments" VALUES('35dd2c9a943aa8b93e020906','bb9f5aca86ce10b66709cab3','3a9dfef223ff8b036c51b531',0,NULL,'2026-01-05T11:55:00.000+00:00',0,NULL,0,0);
INSERT INTO "assignments" VALUES('f67cbb350dac3493ceeb89c7','bb9f5aca86ce10b66709cab3','3a9dfef223ff8b036c51b531',1,'2026-01-09T12:00:00.000+00:00','2026-01-05T11:55:00.000+00:00',0,NULL,0,0);
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('ea1a74e833f7f3dd8d1f5092','assigned:35dd2c9a943aa8b93e020906','35dd2c9a943aa8b93e020906',3,70,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00');
INSERT INTO "attempts" VALUES('8c71741ddfb91e1dc6ad43de','assigned:f67cbb350dac3493ceeb89c7','f67cbb350dac3493ceeb89c7',3,70,'2026-01-05T11:55:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('d4b4e909bcae24b7e8384a77','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('bb9f5aca86ce10b66709cab3','fe305b2d68c57c18b366e164','Dealers','G3MY-5XDN');
CREATE TABLE departed_guests (
    digest TEXT PRIMARY KEY,
    left_on TEXT NOT NULL
) WITHOUT ROWID;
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
INSERT INTO "finished_reviews" VALUES('4b426222e7806383b3ea5fb7','2026-01-05','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["tier","first-to-act","bring-in"]');
INSERT INTO "finished_reviews" VALUES('a87bc9717066f9401b2282d3','2026-01-05','["bring-in"]','["bring-in"]');
CREATE TABLE former_members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    name TEXT NOT NULL,
    joined_on TEXT,
    left_on TEXT,
    PRIMARY KEY (class_id, student_id)
);
INSERT INTO "former_members" VALUES('bb9f5aca86ce10b66709cab3','add9d2eb6a4c561aa2da4750','Leaver','2026-01-05','2026-01-05');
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
INSERT INTO "hand_decisions" VALUES(1,0,'stud.3.stealing.split-pair.raise',1,0,NULL,1.09015885859565727039e-13,9.74602268994223308595e-01,2.53977310056677403615e-02,1.09015885859565727039e-13);
INSERT INTO "hand_decisions" VALUES(1,1,'stud.4.unbet.two-pair.raise',0,0,NULL,0.0,6.11912006454000140936e-04,9.99388087993546059273e-01,6.11912006454000140936e-04);
INSERT INTO "hand_decisions" VALUES(1,2,'stud.5.unbet.two-pair.raise',0,0,NULL,0.0,4.74299730292958e-07,9.99999525700269620287e-01,4.74299730292958e-07);
INSERT INTO "hand_decisions" VALUES(1,3,'stud.6.unbet.two-pair.raise',0,0,NULL,0.0,1.32258023301647354666e-06,9.99998677419767112439e-01,1.32258023301647354666e-06);
INSERT INTO "hand_decisions" VALUES(1,4,'stud.7.unbet.two-pair.raise',0,0,NULL,0.0,6.30573121314826853626e-07,9.99999369426878614852e-01,6.30573121314826853626e-07);
INSERT INTO "hand_decisions" VALUES(2,0,'stud.3.facing-completion.nothing.fold',1,0,NULL,9.99992845427711718464e-01,7.15439342051688736447e-06,1.78867761985037736485e-10,7.15457228827887239215e-06);
INSERT INTO "hand_decisions" VALUES(3,0,'stud.3.opening.high-cards.call',0,0,NULL,0.0,9.9978749124815591287e-01,2.12508751844132042331e-04,2.12508751844132042331e-04);
INSERT INTO "hand_decisions" VALUES(3,1,'stud.3.defending-bring-in.high-cards.raise',1,68,'(Jh Kc) 2h / 9d completes / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50 | opponents low-stakes | rake 5% cap 1',9.96699355469736869572e-01,3.30045227352820588762e-03,1.92256734879054379527e-07,3.30064453026308489078e-03);
INSERT INTO "hand_decisions" VALUES(3,2,'stud.3.facing-two-bets.high-cards.raise',0,76,'(Jh Kc) 2h raises / 9d completes raises / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50 | opponents low-stakes | rake 5% cap 1',9.69688406316510653759e-01,3.02900447373022629893e-02,2.1548946187070884366e-05,3.03115936834893323625e-02);
INSERT INTO "hand_decisions" VALUES(3,3,'stud.4.unbet.no-pair.raise',0,141,'(Jh Kc) 2h 7d',0.0,0.999999736707444,2.63292555853803520848e-07,2.63292555853803520848e-07);
INSERT INTO "hand_decisions" VALUES(3,4,'stud.5.facing-bet.no-pair.fold',0,0,NULL,9.99864733706975483684e-01,1.35266138957763172112e-04,1.54066811704785377665e-10,1.35266293024574889335e-04);
INSERT INTO "hand_decisions" VALUES(4,0,'stud8.3.stealing.rough-lows.call',1,0,NULL,1.93262174137699271588e-11,9.37430683802304764995e-01,6.25693161783688750476e-02,1.93262174137699271588e-11);
INSERT INTO "hand_decisions" VALUES(4,1,'stud8.4.unbet.no-pair.call',0,37,'(7d 8s) Ac Kd',0.0,3.8452884264298113669e-04,9.99615471157356938469e-01,3.8452884264298113669e-04);
INSERT INTO "hand_decisions" VALUES(4,2,'stud8.5.unbet.draw.raise',0,0,NULL,0.0,2.07732145580361546397e-09,9.99999997922678574013e-01,2.07732145580361546397e-09);
INSERT INTO "hand_decisions" VALUES(4,3,'stud8.6.unbet.made-low.call',0,0,NULL,0.0,3.68925715053278313604e-01,6.31074284946721797417e-01,0.0);
INSERT INTO "hand_decisions" VALUES(4,4,'stud8.6.facing-bet.made-low.call',0,103,'(7d 8s) Ac Kd 2h 4d',9.44522921077021479756e-25,2.18067662692905661885e-04,0.999781932337307,2.18067662692905661885e-04);
INSERT INTO "hand_decisions" VALUES(4,5,'stud8.7.unbet.made-low.raise',0,0,NULL,0.0,5.23487387847142771057e-01,4.76512612152857228942e-01,0.0);
INSERT INTO "hand_decisions" VALUES(5,0,'stud8.3.stealing.two-lows.call',1,0,NULL,1.12298134442169447733e-01,0.815336536716927,7.23653288409035477801e-02,0.0);
INSERT INTO "hand_decisions" VALUES(5,1,'stud8.3.facing-completion.two-lows.call',0,0,NULL,9.16811848586105204717e-01,8.30323638131884450563e-02,1.55787600706285337109e-04,1.55787600706285337109e-04);
INSERT INTO "hand_decisions" VALUES(5,2,'stud8.4.unbet.no-pair.raise',0,20,'(2h 9h) 4d As',0.0,9.76122396559506388946e-01,2.38776034404935277866e-02,2.38776034404935277866e-02);
INSERT INTO "hand_decisions" VALUES(5,3,'stud8.5.unbet.no-pair.raise',0,115,'(2h 9h) 4d As Jd',0.0,9.99999939916681124252e-01,6.00833188245745e-08,6.00833188245745e-08);
INSERT INTO "hand_decisions" VALUES(5,4,'stud8.6.unbet.no-pair.raise',0,150,'(2h 9h) 4d As Jd Td',0.0,0.999999736773955,2.6322604497169931417e-07,2.6322604497169931417e-07);
INSERT INTO "hand_decisions" VALUES(5,5,'stud8.6.facing-bet.no-pair.call',0,147,'(2h 9h) 4d As Jd Td',9.99963893075517251674e-01,3.6106809808427370095e-05,1.14674348349541587886e-10,3.61069244827757224332e-05);
INSERT INTO "hand_decisions" VALUES(5,6,'stud8.7.unbet.one-pair.call',0,0,NULL,0.0,9.99072340496850452851e-01,9.27659503149417911938e-04,9.27659503149417911938e-04);
INSERT INTO "hand_decisions" VALUES(6,0,'stud8.3.stealing.two-lows.call',1,0,NULL,8.10344134962067474958e-01,1.84304459535919590296e-01,5.35140550201298331733e-03,5.35140550201298331733e-03);
INSERT INTO "hand_decisions" VALUES(6,1,'stud8.4.unbet.no-pair.call',0,0,NULL,0.0,6.37741621563368277225e-02,9.36225837843663200033e-01,0.0);
INSERT INTO "hand_decisions" VALUES(6,2,'stud8.5.unbet.draw.raise',0,0,NULL,0.0,0.0247226993389632,9.75277300661036794515e-01,0.0247226993389632);
INSERT INTO "hand_decisions" VALUES(6,3,'stud8.6.unbet.made-low.call',0,42,'(7h Qc) 8s As 4h 5s',0.0,2.96252653748954857676e-03,9.97037473462510370758e-01,2.96252653748954857676e-03);
INSERT INTO "hand_decisions" VALUES(6,4,'stud8.7.unbet.made-low.call',0,41,'(7h Qc) 8s As 4h 5s (7c)',0.0,3.09242263175695626317e-03,9.96907577368243091875e-01,3.09242263175695626317e-03);
INSERT INTO "hand_decisions" VALUES(6,5,'stud8.7.facing-bet.made-low.raise',0,0,NULL,4.58900947455338742344e-23,1.32886637200292020977e-02,9.86711336279970763207e-01,1.32886637200292020977e-02);
INSERT INTO "hand_decisions" VALUES(7,0,'stud8.3.stealing.smooth-lows.call',1,0,NULL,5.82460182935591209117e-20,0.996132428587665,3.86757141233507904451e-03,3.86757141233507904451e-03);
INSERT INTO "hand_decisions" VALUES(7,1,'stud8.4.facing-bet.draw.call',0,0,NULL,1.2247341252595978472e-32,9.99999999987822407732e-01,1.21775321208317477612e-11,1.21775321208317477612e-11);
INSERT INTO "hand_decisions" VALUES(7,2,'stud8.5.facing-bet.draw.call',0,0,NULL,5.05577418030246113949e-12,6.65795637395273365299e-01,3.3420436259967090109e-01,5.05577418030246113949e-12);
INSERT INTO "hand_decisions" VALUES(7,3,'stud8.6.facing-bet.made-low.call',0,114,'(As 2d) 5d 4s Jc 7c',4.94172237833201432677e-30,1.32152301944508558185e-04,9.99867847698055367544e-01,1.32152301944508558185e-04);
INSERT INTO "hand_decisions" VALUES(7,4,'stud8.7.facing-bet.made-low.call',0,52,'(As 2d) 5d 4s Jc 7c (Td)',2.96250037696651568209e-18,7.08252024076838626598e-02,9.2917479759231613734e-01,7.08252024076838626598e-02);
CREATE TABLE hand_imports (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    file_names TEXT NOT NULL,
    made_at TEXT NOT NULL,
    share_read REAL NOT NULL DEFAULT 0,
    is_finished INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL
);
INSERT INTO "hand_imports" VALUES('8b5b44bebc663f32c9013db1','620eb74095917dda3804f253','stud-cash.txt, hilo-cash.txt, tournament-all-ins.txt, …','2026-01-05T12:00:00.000+00:00',1.0,1,'{"added": 11, "repeated": 0, "failed": 0, "skipped": {}, "problems": [], "is_full": false, "is_site_full": false}');
CREATE TABLE hand_records (
    hand_id INTEGER PRIMARY KEY REFERENCES own_hands ON DELETE CASCADE,
    record TEXT NOT NULL
, coach_values TEXT);
INSERT INTO "hand_records" VALUES(1,'{"number":"900001000","identity":"pokerstars:900001000","played_at":"2024-03-11T08:01:07","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[4000,3952,4192,3856],"openers":[],"players":[[1,"seat_a",0,-10],[3,"Hero",1606,796],[4,"seat_d",0,-810],[7,"seat_g",0,-60]],"hero":2,"seen":[2],"automatic":[],"rake":84,"actions":["d dh p1 ????6c","d dh p2 4cTd4d","d dh p3 QcTc9d","d dh p4 ????3h","p4 pb","p1 f","p2 cbr 1.00","p3 cc","p4 f","d dh p2 Ts","d dh p3 9c","p3 cc","p2 cbr 1.00","p3 cc","d dh p2 Ad","d dh p3 8c","p3 cc","p2 cbr 2.00","p3 cc","d dh p2 8s","d dh p3 2h","p3 cc","p2 cbr 2.00","p3 cc","d dh p2 6h","d dh p3 5h","p3 cc","p2 cbr 2.00","p3 cc","p2 sm -","p3 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 1.1, \"raise\": 0.96}, \"margins\": {\"fold\": 0.16, \"call\": 0.02, \"raise\": 0.15}}", "{\"values\": {\"call\": 4.78, \"raise\": 5.17}, \"margins\": {\"call\": 0.14, \"raise\": 0.0}}", "{\"values\": {\"call\": 5.74, \"raise\": 6.71}, \"margins\": {\"call\": 0.2, \"raise\": 0.0}}", "{\"values\": {\"call\": 9.13, \"raise\": 10.44}, \"margins\": {\"call\": 0.14, \"raise\": 0.0}}", "{\"values\": {\"call\": 12.16, \"raise\": 13.97}, \"margins\": {\"call\": 0.06, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(2,'{"number":"900001007","identity":"pokerstars:900001007","played_at":"2024-03-11T08:02:25","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[3990,4748,3382,3796],"openers":[],"players":[[1,"seat_a",0,-810],[3,"Hero",0,-10],[4,"seat_d",0,-10],[7,"seat_g",1558,748]],"hero":2,"seen":[2],"automatic":[],"rake":82,"actions":["d dh p1 7cAd9s","d dh p2 7d2dAc","d dh p3 ????Tc","d dh p4 Jc3s6h","p4 pb","p1 cbr 1.00","p2 f","p3 f","p4 cc","d dh p1 8c","d dh p4 5d","p1 cbr 1.00","p4 cc","d dh p1 6s","d dh p4 7s","p1 cc","p4 cbr 2.00","p1 cc","d dh p1 Qh","d dh p4 Jd","p1 cbr 2.00","p4 cc","d dh p1 3c","d dh p4 5h","p1 cbr 2.00","p4 cc","p1 sm -","p4 sm -"]}','["{\"values\": {\"fold\": 0.0, \"call\": -0.52, \"raise\": -0.99}, \"margins\": {\"fold\": 0.0, \"call\": 0.12, \"raise\": 0.12}}"]');
INSERT INTO "hand_records" VALUES(3,'{"number":"900001016","identity":"pokerstars:900001016","played_at":"2024-03-11T08:03:52","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[3180,4738,3372,4544],"openers":[],"players":[[1,"seat_a",0,-10],[3,"Hero",0,-510],[4,"seat_d",988,478],[7,"seat_g",0,-10]],"hero":2,"seen":[2],"automatic":[],"rake":52,"actions":["d dh p1 ????Ks","d dh p2 JhKc2h","d dh p3 ????9d","d dh p4 ????Ts","p2 pb","p3 cbr 1.00","p4 f","p1 f","p2 cbr 2.00","p3 cbr 3.00","p2 cbr 4.00","p3 cc","d dh p2 7d","d dh p3 Jd","p3 cc","p2 cbr 1.00","p3 cc","d dh p2 3c","d dh p3 5s","p3 cbr 2.00","p2 f"]}','["{\"values\": {\"call\": -0.09, \"raise\": -0.36}, \"margins\": {\"call\": 0.0, \"raise\": 0.09}}", "{\"values\": {\"fold\": 0.0, \"call\": -0.25, \"raise\": -0.68}, \"margins\": {\"fold\": 0.0, \"call\": 0.16, \"raise\": 0.21}}", "{\"values\": {\"fold\": 0.0, \"call\": -0.24, \"raise\": -0.76}, \"margins\": {\"fold\": 0.0, \"call\": 0.17, \"raise\": 0.19}}", "{\"values\": {\"call\": 0.66, \"raise\": -0.75}, \"margins\": {\"call\": 0.0, \"raise\": 0.37}}", "{\"values\": {\"fold\": 0.0, \"call\": -1.1, \"raise\": -2.78}, \"margins\": {\"fold\": 0.0, \"call\": 0.44, \"raise\": 0.52}}"]');
INSERT INTO "hand_records" VALUES(4,'{"number":"900002000","identity":"pokerstars:900002000","played_at":"2024-03-12T08:02:07","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1270,1172,1242,1228],"openers":[],"players":[[2,"seat_b",0,-165],[5,"Hero",242,77],[6,"seat_f",0,-15],[8,"seat_h",243,78]],"hero":2,"seen":[2],"automatic":[],"rake":25,"actions":["d dh p1 7s5c8c","d dh p2 7d8sAc","d dh p3 ????Tc","d dh p4 Js4cQd","p1 pb","p2 cc","p3 cc","p4 cc","d dh p1 Kc","d dh p2 Kd","d dh p3 3c","d dh p4 3h","p2 cc","p3 cc","p4 cc","p1 cc","d dh p1 Ts","d dh p2 2h","d dh p3 8h","d dh p4 5h","p2 cbr 0.50","p3 f","p4 cc","p1 cc","d dh p1 Ad","d dh p2 4d","d dh p4 Kh","p1 cc","p2 cc","p4 cbr 0.50","p1 cc","p2 cc","d dh p1 6s","d dh p2 Th","d dh p4 Ks","p1 cc","p2 cbr 0.50","p4 cc","p1 cc","p2 sm -","p4 sm -","p1 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 0.96, \"raise\": 0.85}, \"margins\": {\"fold\": 0.18, \"call\": 0.07, \"raise\": 0.17}}", "{\"values\": {\"call\": 0.18, \"raise\": 0.55}, \"margins\": {\"call\": 0.19, \"raise\": 0.0}}", "{\"values\": {\"call\": 0.44, \"raise\": 1.4}, \"margins\": {\"call\": 0.47, \"raise\": 0.0}}", "{\"values\": {\"call\": 5.67, \"raise\": 5.71}, \"margins\": {\"call\": 0.19, \"raise\": 0.14}}", "{\"values\": {\"fold\": 0.0, \"call\": 5.77, \"raise\": 6.8}, \"margins\": {\"fold\": 0.18, \"call\": 0.08, \"raise\": 0.0}}", "{\"values\": {\"call\": 7.19, \"raise\": 7.18}, \"margins\": {\"call\": 0.1, \"raise\": 0.11}}"]');
INSERT INTO "hand_records" VALUES(5,'{"number":"900002007","identity":"pokerstars:900002007","played_at":"2024-03-12T08:03:38","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1105,1249,1227,1306],"openers":[],"players":[[2,"seat_b",0,-15],[5,"Hero",409,204],[6,"seat_f",0,-205],[8,"seat_h",0,-5]],"hero":2,"seen":[2],"automatic":[],"rake":21,"actions":["d dh p1 ????3s","d dh p2 2h9h4d","d dh p3 Qc3c9d","d dh p4 ????Tc","p1 pb","p2 cc","p3 cbr 0.25","p4 f","p1 f","p2 cc","d dh p2 As","d dh p3 6c","p2 cbr 0.25","p3 cc","d dh p2 Jd","d dh p3 7s","p2 cbr 0.50","p3 cc","d dh p2 Td","d dh p3 3d","p2 cbr 0.50","p3 cbr 1.00","p2 cc","d dh p2 Jh","d dh p3 Kh","p2 cc","p3 cc","p2 sm -","p3 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 0.08, \"raise\": -0.02}, \"margins\": {\"fold\": 0.09, \"call\": 0.02, \"raise\": 0.12}}", "{\"values\": {\"fold\": 0.0, \"call\": -0.12, \"raise\": -0.43}, \"margins\": {\"fold\": 0.01, \"call\": 0.13, \"raise\": 0.17}}", "{\"values\": {\"call\": 0.44, \"raise\": 0.24}, \"margins\": {\"call\": 0.0, \"raise\": 0.16}}", "{\"values\": {\"call\": 0.22, \"raise\": -0.93}, \"margins\": {\"call\": 0.0, \"raise\": 0.3}}", "{\"values\": {\"call\": 0.37, \"raise\": -1.13}, \"margins\": {\"call\": 0.0, \"raise\": 0.21}}", "{\"values\": {\"fold\": 0.0, \"call\": -1.47, \"raise\": -3.3}, \"margins\": {\"fold\": 0.0, \"call\": 0.2, \"raise\": 0.2}}", "{\"values\": {\"call\": 1.74, \"raise\": 0.63}, \"margins\": {\"call\": 0.0, \"raise\": 0.21}}"]');
INSERT INTO "hand_records" VALUES(6,'{"number":"900002016","identity":"pokerstars:900002016","played_at":"2024-03-12T08:04:31","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1090,1453,1022,1301],"openers":[],"players":[[2,"seat_b",0,-165],[5,"Hero",323,158],[6,"seat_f",0,-5],[8,"seat_h",0,-5]],"hero":2,"seen":[2],"automatic":[],"rake":17,"actions":["d dh p1 3s8h2h","d dh p2 7hQc8s","d dh p3 ????5c","d dh p4 ????8c","p1 pb","p2 cc","p3 f","p4 f","d dh p1 Kd","d dh p2 As","p2 cc","p1 cc","d dh p1 6s","d dh p2 4h","p2 cbr 0.50","p1 cc","d dh p1 Js","d dh p2 5s","p2 cc","p1 cc","d dh p1 3d","d dh p2 7c","p2 cc","p1 cbr 0.50","p2 cbr 1.00","p1 cc","p2 sm -","p1 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": -0.06, \"raise\": -0.2}, \"margins\": {\"fold\": 0.08, \"call\": 0.13, \"raise\": 0.11}}", "{\"values\": {\"call\": 0.77, \"raise\": 0.88}, \"margins\": {\"call\": 0.15, \"raise\": 0.04}}", "{\"values\": {\"call\": 0.78, \"raise\": 0.94}, \"margins\": {\"call\": 0.15, \"raise\": 0.0}}", "{\"values\": {\"call\": 3.79, \"raise\": 4.21}, \"margins\": {\"call\": 0.13, \"raise\": 0.0}}", "{\"values\": {\"call\": 3.98, \"raise\": 4.39}, \"margins\": {\"call\": 0.09, \"raise\": 0.0}}", "{\"values\": {\"fold\": 0.0, \"call\": 4.1, \"raise\": 4.47}, \"margins\": {\"fold\": 0.21, \"call\": 0.07, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(7,'{"number":"900002024","identity":"pokerstars:900002024","played_at":"2024-03-12T08:05:32","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[925,1611,1017,1296],"openers":[],"players":[[2,"seat_b",517,277],[5,"Hero",172,-68],[6,"seat_f",0,-240],[8,"seat_h",0,-5]],"hero":2,"seen":[2],"automatic":[],"rake":36,"actions":["d dh p1 Ah2h4h","d dh p2 As2d5d","d dh p3 QsQc9d","d dh p4 ????9h","p1 pb","p2 cc","p3 cc","p4 f","d dh p1 7h","d dh p2 4s","d dh p3 9s","p3 cc","p1 cbr 0.25","p2 cc","p3 cc","d dh p1 5c","d dh p2 Jc","d dh p3 3c","p3 cbr 0.50","p1 cc","p2 cc","d dh p1 Kh","d dh p2 7c","d dh p3 Js","p3 cc","p1 cbr 0.50","p2 cc","p3 cc","d dh p1 Qd","d dh p2 Td","d dh p3 6d","p3 cbr 0.50","p1 cbr 1.00","p2 cc","p3 cc","p1 sm -","p2 sm -","p3 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 1.73, \"raise\": 1.51}, \"margins\": {\"fold\": 0.22, \"call\": 0.0, \"raise\": 0.2}}", "{\"values\": {\"fold\": 0.0, \"call\": 3.86, \"raise\": 2.54}, \"margins\": {\"fold\": 0.54, \"call\": 0.0, \"raise\": 0.53}}", "{\"values\": {\"fold\": 0.0, \"call\": 2.5, \"raise\": 2.43}, \"margins\": {\"fold\": 0.41, \"call\": 0.12, \"raise\": 0.18}}", "{\"values\": {\"fold\": 0.0, \"call\": 7.46, \"raise\": 8.6}, \"margins\": {\"fold\": 0.28, \"call\": 0.16, \"raise\": 0.0}}", "{\"values\": {\"fold\": 0.0, \"call\": 7.64, \"raise\": 8.16}, \"margins\": {\"fold\": 0.46, \"call\": 0.13, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(8,'{"number":"900003000","identity":"pokerstars:900003000","played_at":"2024-03-13T14:03:07","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[6210,530,4875,1900,40,3345],"openers":[],"players":[[1,"seat_a",0,-40],[2,"seat_b",0,-40],[4,"Hero",1320,620],[5,"seat_e",0,-40],[7,"seat_g",240,200],[8,"seat_h",0,-700]],"hero":3,"seen":[3],"automatic":[10],"rake":0,"actions":["d dh p1 ????6c","d dh p2 ????9c","d dh p3 4h9dAd","d dh p4 ????4c","d dh p5 3sJs2d","d dh p6 9hAs3c","p6 pb","p1 f","p2 f","p3 cc","p4 f","d dh p3 7c","d dh p5 6s","d dh p6 5s","p3 cbr 200","p6 cc","d dh p3 Qd","d dh p5 4d","d dh p6 Jc","p3 cc","p6 cc","d dh p3 2s","d dh p5 7s","d dh p6 Ah","p3 cbr 400","p6 cc","d dh p3 Ac","d dh p5 Qs","d dh p6 7d","p3 cc","p6 cc","p3 sm -","p6 sm","p5 sm -"]}','[null, null, null, null, null]');
INSERT INTO "hand_records" VALUES(9,'{"number":"900003007","identity":"pokerstars:900003007","played_at":"2024-03-13T14:04:04","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[6170,490,2750,5495,1860,240,2645],"openers":[],"players":[[1,"seat_a",0,-1640],[2,"seat_b",1690,1200],[3,"just_moved",0,-40],[4,"Hero",2300,660],[5,"seat_e",0,-40],[7,"seat_g",0,-40],[8,"seat_h",0,-100]],"hero":4,"seen":[4],"automatic":[12],"rake":0,"actions":["d dh p1 Qh8s7s","d dh p2 4d4h5d","d dh p3 ????6h","d dh p4 3s6s9c","d dh p5 ????8d","d dh p6 ????Jh","d dh p7 ????2h","p7 pb","p1 cc","p2 cbr 200","p3 f","p4 cc","p5 f","p6 f","p7 f","p1 cc","d dh p1 Ah","d dh p2 5h","d dh p4 9s","p4 cc","p1 cc","p2 cbr 200","p4 cc","p1 cc","d dh p1 7h","d dh p2 Qd","d dh p4 2c","p4 cbr 400","p1 cc","p2 cc","d dh p1 Js","d dh p2 5c","d dh p4 Td","p4 cbr 400","p1 cc","d dh p1 Ts","d dh p2 Th","d dh p4 Ac","p4 cbr 400","p1 cc","p4 sm -","p1 sm","p2 sm -"]}','[null, null, null, null, null, null]');
INSERT INTO "hand_records" VALUES(10,'{"number":"900003016","identity":"pokerstars:900003016","played_at":"2024-03-13T14:05:10","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[4530,1690,2710,6155,1820,200,2545],"openers":[],"players":[[1,"seat_a",0,-40],[2,"seat_b",0,-40],[3,"just_moved",0,-100],[4,"Hero",660,460],[5,"seat_e",0,-40],[7,"seat_g",0,-200],[8,"seat_h",0,-40]],"hero":4,"seen":[4],"automatic":[],"rake":0,"actions":["d dh p1 ????5c","d dh p2 ????Qd","d dh p3 ????4c","d dh p4 8cJsAs","d dh p5 ????8d","d dh p6 6h7s8h","d dh p7 ????7d","p3 pb","p4 cbr 200","p5 f","p6 cc","p7 f","p1 f","p2 f","p3 f","d dh p4 Td","d dh p6 9h","d dh p4 9c","d dh p6 3c","d dh p4 5h","d dh p6 Jd","d dh p4 Ks","d dh p6 2d","p4 sm -","p6 sm -"]}','[null]');
INSERT INTO "hand_records" VALUES(11,'{"number":"900005000","identity":"pokerstars:900005000","played_at":"2024-03-15T08:05:07","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":100,"trims_antes":true,"bring_in":300,"bring_in_known":true,"limits":[[1000,1000],[1000,1000],[2000,2000],[2000,2000],[2000,2000]],"stacks":[40000,42405,39038,41443],"openers":[],"players":[[1,"seat_a",0,-6100],[2,"seat_b",18200,12100],[5,"seat_e",0,-100],[6,"seat_f",0,-6100]],"hero":null,"seen":[],"automatic":[],"rake":200,"actions":["d dh p1 ????6d","d dh p2 QdJh2h","d dh p3 ????Jd","d dh p4 5d5sKs","p2 pb","p3 f","p4 cbr 10.00","p1 cc","p2 cc","d dh p1 6s","d dh p2 8d","d dh p4 6h","p1 cbr 10.00","p2 cc","p4 cc","d dh p1 8s","d dh p2 9c","d dh p4 9d","p1 cc","p2 cc","p4 cc","d dh p1 Qh","d dh p2 Ts","d dh p4 9h","p4 cc","p1 cbr 20.00","p2 cc","p4 cc","d dh p1 ??","d dh p2 7c","d dh p4 Kh","p4 cbr 20.00","p1 cc","p2 cc","p4 sm -","p1 sm","p2 sm -"]}',NULL);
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
INSERT INTO "homework" VALUES('f02786b832a872864e727c09','bb9f5aca86ce10b66709cab3',3,'["bring-in"]','2026-01-05',NULL);
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
INSERT INTO "homework_days" VALUES('f02786b832a872864e727c09','620eb74095917dda3804f253','2026-01-05');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('140d3671b77ecd9f124a8ad2','fe305b2d68c57c18b366e164','Issued');
CREATE TABLE kept_days (
    homework_id TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, student_id, day)
) WITHOUT ROWID;
INSERT INTO "kept_days" VALUES('f02786b832a872864e727c09','add9d2eb6a4c561aa2da4750','2026-01-05');
CREATE TABLE leaks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    after_answer INTEGER NOT NULL, game TEXT,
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
INSERT INTO "learners" VALUES('fe305b2d68c57c18b366e164','Coach','coach','scrypt:32768:8:1$dnevKXV4f0Njtqjz$0503d219f90cd3c5caec0758c95842126d0e8e94ef7daa01f8f527cdd2a6ee834f022b26d392a67e53387984d2474bdb9811e162fa0aff934b3409c4aefd5326','d7a0810e959fe7629775cc893e1bb4835db2e50ff08bba857ea64edd66ff8277',1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'coach');
INSERT INTO "learners" VALUES('140d3671b77ecd9f124a8ad2','Issued','issued','pbkdf2:sha256:1$6FdljTSclSspwDOT$f64c9a912adc418ed198740dac59a6166f09ecdaf1487383072fa12a0377cd15',NULL,1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'issued');
INSERT INTO "learners" VALUES('620eb74095917dda3804f253','Ученик','ученик','scrypt:32768:8:1$StnbLueJsGhVAXnJ$301d6d08bb86bb3d47f6428a9960cf6f08fe263bbeecd98fae02d38b89d4a766dd630ff02b1bb768f077d52d35f671c2c3b845ba6cdceb663961a1c5ebdeb97b','dc46b76451faacc8f02bf281856289289adb3e55de56063fefe2f495d78df269',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T11:55:00.000+00:00','2026-01-05','ученик');
INSERT INTO "learners" VALUES('c3fb693d2ad954601d459af3',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "learners" VALUES('bc1f84cb6d007d0fd59cd682',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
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
INSERT INTO "lessons" VALUES('3a9dfef223ff8b036c51b531','fe305b2d68c57c18b366e164',1,NULL,'Week three',3,'2026-01-05T11:55:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
INSERT INTO "lessons" VALUES('4a297fc2bca0256391da9287','fe305b2d68c57c18b366e164',1,NULL,'Friday',3,'2026-01-05T12:00:00.000+00:00','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
CREATE TABLE live_addresses (
    quiz_id TEXT NOT NULL REFERENCES live_quizzes ON DELETE CASCADE,
    address TEXT NOT NULL,
    PRIMARY KEY (quiz_id, address)
) WITHOUT ROWID;
CREATE TABLE live_deleted_codes (
    code TEXT PRIMARY KEY,
    deleted_at TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE live_excuses (
    player_id TEXT NOT NULL REFERENCES live_players ON DELETE CASCADE,
    slide INTEGER NOT NULL,
    PRIMARY KEY (player_id, slide)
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
INSERT INTO "live_lessons" VALUES('97ccbcc15679c3ee9d7734e4','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}');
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
INSERT INTO "live_players" VALUES('b0b1f0b826b8e92332a70cda','97ccbcc15679c3ee9d7734e4','620eb74095917dda3804f253','Ученик',1,1,0,0,'ученик');
INSERT INTO "live_players" VALUES('c16bc35ffd6b6c4b329b5c97','97ccbcc15679c3ee9d7734e4','c3fb693d2ad954601d459af3','Visitor',0,1,0,0,'visitor');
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
, is_built_in INTEGER NOT NULL DEFAULT 0, last_stage TEXT, last_slide INTEGER NOT NULL DEFAULT 0);
INSERT INTO "live_quizzes" VALUES('97ccbcc15679c3ee9d7734e4','fe305b2d68c57c18b366e164','4a297fc2bca0256391da9287',NULL,'19389617','Friday',3,3,NULL,0,0,'end',7,3,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00',0,'reveal',3);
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
    study_day TEXT NOT NULL, is_counted INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (quiz_id, slide, player_id)
) WITHOUT ROWID;
INSERT INTO "live_replies" VALUES('97ccbcc15679c3ee9d7734e4',1,'b0b1f0b826b8e92332a70cda','2','right',NULL,NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',1);
INSERT INTO "live_replies" VALUES('97ccbcc15679c3ee9d7734e4',1,'c16bc35ffd6b6c4b329b5c97','3','wrong','suit-order',NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',1);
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
INSERT INTO "live_slides" VALUES('97ccbcc15679c3ee9d7734e4',1,0,1,'Remember the suits.','Kd / 7c / 7d','stud','standard','bring-in','bring-in/suit-tie','','2','');
INSERT INTO "live_slides" VALUES('97ccbcc15679c3ee9d7734e4',2,1,2,'','(As Ah) Kd','stud','standard','tier','tier/high-pair','','high-pair','');
INSERT INTO "live_slides" VALUES('97ccbcc15679c3ee9d7734e4',3,2,3,'','??','stud','standard','opinion','opinion/author','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, joined_on TEXT,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('bb9f5aca86ce10b66709cab3','140d3671b77ecd9f124a8ad2','2026-01-05');
INSERT INTO "members" VALUES('bb9f5aca86ce10b66709cab3','620eb74095917dda3804f253','2026-01-05');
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
    ungraded INTEGER, graded_share REAL, unsure INTEGER,
    UNIQUE (learner_id, identity)
);
INSERT INTO "own_hands" VALUES(1,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900001000','900001000','2024-03-11T08:01:07','stud',2,'2-5e4cc494ff66-low-stakes','(4c Td) 4d','split-pair',7,7.96,0,0,1.0,1);
INSERT INTO "own_hands" VALUES(2,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900001007','900001007','2024-03-11T08:02:25','stud',2,'2-5e4cc494ff66-low-stakes','(7d 2d) Ac','nothing',3,-0.1,0,0,1.0,0);
INSERT INTO "own_hands" VALUES(3,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900001016','900001016','2024-03-11T08:03:52','stud',2,'2-5e4cc494ff66-low-stakes','(Jh Kc) 2h','high-cards',4,-5.1,285,0,1.0,0);
INSERT INTO "own_hands" VALUES(4,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900002000','900002000','2024-03-12T08:02:07','stud8',2,'2-5e4cc494ff66-low-stakes','(7d 8s) Ac','rough-lows',6,3.08,140,0,1.0,0);
INSERT INTO "own_hands" VALUES(5,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900002007','900002007','2024-03-12T08:03:38','stud8',2,'2-5e4cc494ff66-low-stakes','(2h 9h) 4d','two-lows',6,8.16,432,0,1.0,1);
INSERT INTO "own_hands" VALUES(6,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900002016','900002016','2024-03-12T08:04:31','stud8',2,'2-5e4cc494ff66-low-stakes','(7h Qc) 8s','two-lows',6,6.32,83,0,1.0,1);
INSERT INTO "own_hands" VALUES(7,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900002024','900002024','2024-03-12T08:05:32','stud8',2,'2-5e4cc494ff66-low-stakes','(As 2d) 5d','smooth-lows',6,-2.72,166,0,1.0,0);
INSERT INTO "own_hands" VALUES(8,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900003000','900003000','2024-03-13T14:03:07','stud',3,'2-5e4cc494ff66-low-stakes','(4h 9d) Ad','nothing',7,3.1,0,5,0.0,0);
INSERT INTO "own_hands" VALUES(9,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900003007','900003007','2024-03-13T14:04:04','stud',4,'2-5e4cc494ff66-low-stakes','(3s 6s) 9c','nothing',7,3.3,0,6,0.0,0);
INSERT INTO "own_hands" VALUES(10,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900003016','900003016','2024-03-13T14:05:10','stud',4,'2-5e4cc494ff66-low-stakes','(8c Js) As','high-cards',3,2.3,0,1,0.0,0);
INSERT INTO "own_hands" VALUES(11,'620eb74095917dda3804f253','8b5b44bebc663f32c9013db1','pokerstars:900005000','900005000','2024-03-15T08:05:07','stud',NULL,'',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE placed_skills (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    skill TEXT NOT NULL,
    answer_id INTEGER NOT NULL,
    PRIMARY KEY (run_id, skill)
) WITHOUT ROWID;
CREATE TABLE results (
    run_id TEXT PRIMARY KEY,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    marks REAL NOT NULL,
    held INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT,
    worked_at TEXT NOT NULL,
    state TEXT NOT NULL,
    is_result INTEGER NOT NULL,
    is_excused INTEGER NOT NULL,
    -- As they were before it was last marked again, for as long as that can be undone.
    earlier_marks REAL,
    earlier_pass_mark INTEGER
);
INSERT INTO "results" VALUES('ea1a74e833f7f3dd8d1f5092','35dd2c9a943aa8b93e020906','620eb74095917dda3804f253',3,70,3,2.0,0,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','finished',1,0,NULL,NULL);
INSERT INTO "results" VALUES('8c71741ddfb91e1dc6ad43de','f67cbb350dac3493ceeb89c7','620eb74095917dda3804f253',3,70,1,0.0,1,'2026-01-05T11:55:00.000+00:00',NULL,'2026-01-05T11:55:00.000+00:00','under-way',0,0,NULL,NULL);
INSERT INTO "results" VALUES('628a889a448c234c69a2ec09','f67cbb350dac3493ceeb89c7','add9d2eb6a4c561aa2da4750',3,70,3,2.0,1,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','finished',1,0,NULL,NULL);
CREATE TABLE reveals (
    token_digest TEXT PRIMARY KEY,
    shown_to TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    account_ids TEXT NOT NULL,
    made_at TEXT NOT NULL
);
INSERT INTO "reveals" VALUES('22c1d28e883a8fe2fd6fb8f2','fe305b2d68c57c18b366e164','["fe305b2d68c57c18b366e164"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('1aa3a26124e12545d006d212','fe305b2d68c57c18b366e164','["140d3671b77ecd9f124a8ad2"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('9d42d31cb1de4ac77f718ff5','620eb74095917dda3804f253','["620eb74095917dda3804f253"]','2026-01-05T11:55:00.000+00:00');
CREATE TABLE roles (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    is_teacher INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "roles" VALUES('140d3671b77ecd9f124a8ad2',0);
INSERT INTO "roles" VALUES('620eb74095917dda3804f253',0);
INSERT INTO "roles" VALUES('fe305b2d68c57c18b366e164',1);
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
INSERT INTO "runs" VALUES('4b426222e7806383b3ea5fb7','620eb74095917dda3804f253','review','{"rule": 2, "agenda": [["tier/trips", "new", 0, null, 2, 1.0, [1, 2]], ["tier/high-pair", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/high-card", "new", 0, null, 2, 1.0, [1, 2]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom", "opponents": "low-stakes-rake", "leaks": {}}','2026-01-05',9,6.0,0,0);
INSERT INTO "runs" VALUES('ea1a74e833f7f3dd8d1f5092','620eb74095917dda3804f253','lesson','{"source": "assigned:35dd2c9a943aa8b93e020906", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": false, "fixed": {}}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('8c71741ddfb91e1dc6ad43de','620eb74095917dda3804f253','lesson','{"source": "assigned:f67cbb350dac3493ceeb89c7", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}]}, "exam": true, "covers": ["bring-in: Kd / 7c / 7d", "opinion: What now?", "tier: (As Ah) Kd"], "fixed": {}}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('4d92e6112dd999556652a94b','620eb74095917dda3804f253','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "opponents": "low-stakes-rake", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "6s 6h Ks 4h Tc 3s 8s Qd 7s 5h 5s Ah 9h Qs 6d 4d 8h 9s Qc Ts 7c As Js 5c 3d 9c Th 2s", "actions": ["d dh p1 Jh8c5d", "d dh p2 2dKdQh", "d dh p3 8d7dTd", "d dh p4 JdKh2c", "p4 pb", "p1 cc", "p2 f", "p3 cc", "d dh p1 9d", "d dh p3 4s", "d dh p4 3h", "p3 cc", "p4 cbr 2.00", "p1 cc", "p3 cc", "d dh p1 Jc", "d dh p3 Ac", "d dh p4 Ad", "p3 cc", "p4 cc", "p1 cc", "d dh p1 2h", "d dh p3 6c", "d dh p4 7h", "p3 cc", "p4 cc", "p1 cc", "d dh p1 Kc", "d dh p3 3c", "d dh p4 4c", "p3 cc", "p4 cc", "p1 cc", "p3 sm -", "p4 sm -", "p1 sm -"], "next_point": 7}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('085f66046b8eca46bca5f9d6','620eb74095917dda3804f253','hand','{"game": "stud", "rules": "cardroom", "players": 6, "questions": false, "opponents": "low-stakes-rake", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "Kh 7c 7h 7d 8h Tc Qs Jc 4d Kc 5d Js Kd Ad Ah 9d 8c 4h Jh 5h As 2c 2s Qh Qd 3h Qc 9c 6c 8d 5c 6h", "actions": ["d dh p1 3c9sTs", "d dh p2 3sTdKs", "d dh p3 Jd8s2h", "d dh p4 9hAc6s", "d dh p5 2d5s6d", "d dh p6 3d4c7s", "p3 pb", "p4 f", "p5 f", "p6 f", "p1 cc", "p2 f", "d dh p1 4s", "d dh p3 Th"], "next_point": 3}','2026-01-05',0,0.0,0,0);
INSERT INTO "runs" VALUES('a87bc9717066f9401b2282d3','620eb74095917dda3804f253','drill-review','{"rule": 2, "agenda": [["bring-in/ace-is-high", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "early", 0, 0, 1, 0.20404020500525624, [3.52438125, 5.338887499999999]], ["bring-in/suit-tie", "early", 0, 0, 1, 0.10427586206896551, [0.95, 2.9]]], "drills": ["bring-in"], "size": 30, "games": ["stud", "stud8"], "rules": "cardroom", "opponents": "low-stakes-rake", "leaks": {}}','2026-01-05',5,5.0,0,0);
INSERT INTO "runs" VALUES('c7d7126e81e8c963da672624','620eb74095917dda3804f253','sprint','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "cardroom", "opponents": "low-stakes-rake", "asked_rules": null, "seconds": 30, "asked_at": 1767614100000, "ends_at": 1767614125000, "score": 1, "just_lost": 5}','2026-01-05',2,1.0,0,0);
INSERT INTO "runs" VALUES('b0b1f0b826b8e92332a70cda','620eb74095917dda3804f253','live','{"title": "Friday", "is_built_in": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('c16bc35ffd6b6c4b329b5c97','c3fb693d2ad954601d459af3','live','{"title": "Friday", "is_built_in": false}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('04a784576fc8b8a2df47793c','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["best-hand"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('bbbbc2f798463309f29054b3','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["bring-in"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('85fdc63b1705a75e5c3f25d2','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["first-to-act"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('f39e5b95f9de676d6678756c','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["hilo-start"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('6646329faff8489d18e6a4d6','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["live-cards"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4ee3a1b280a848538bd09310','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["low"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('23dd8a51ae24e22acbaeebda','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["play-or-fold"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('af8e5eac49e8229466025e15','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["showdown"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('81bc1170e56ac70e95b39424','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["stronger-start"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('c263b2974391a5d51c2822ae','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('4a25c06370a48d0279d39333','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": 2, "seconds": null}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('cf8d17e78df20512bd626d89','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["third-street"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',2,0.5,0,0);
INSERT INTO "runs" VALUES('6ff67a975b03e8b18af88cd8','bc1f84cb6d007d0fd59cd682','quiz','{"drills": ["tier"], "skill": null, "game": null, "rules": "standard", "opponents": "low-stakes-rake", "asked_rules": null, "count": null, "seconds": null}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('758a97dca2ee8f4a90a8b0ba','bc1f84cb6d007d0fd59cd682','twin','{"answer": 52, "back": "/runs/6ff67a975b03e8b18af88cd8/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('40b9629e9f2541ddff474aec','bc1f84cb6d007d0fd59cd682','retry','{"answer": 51, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('8664f83f18f0924d3a16f8b0','bc1f84cb6d007d0fd59cd682','placement','{"groups": [["tier/trips", "tier/high-pair"], ["bring-in/lowest-card"], ["bring-in/ace-is-high", "bring-in/suit-tie"], ["first-to-act/high-card", "first-to-act/small-pair"], ["tier/split-or-concealed", "tier/three-flush"], ["first-to-act/kicker", "first-to-act/made-hands"], ["low/qualify", "low/nine", "low/pair-among-seven"], ["best-hand/kickers", "best-hand/straight"], ["tier/three-straight", "tier/overcards", "tier/straight-flush"], ["first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo"], ["low/best-of-many", "low/straight-or-flush", "low/wheel"], ["showdown/hand-order", "showdown/kickers"], ["best-hand/flush", "best-hand/three-pairs", "best-hand/full-house"], ["hilo-start/aces-and-high-pairs", "hilo-start/low-pairs"], ["play-or-fold/trips-or-nothing", "play-or-fold/high-pair"], ["third-street/first-in", "third-street/facing-completion"], ["live-cards/pair"], ["showdown/ties", "showdown/scoop-or-split", "showdown/two-lows"], ["hilo-start/three-lows", "hilo-start/suited"], ["play-or-fold/low-pair", "play-or-fold/three-flush"], ["stronger-start/two-pairs", "stronger-start/pair-or-draw"], ["third-street/defending-bring-in", "third-street/facing-two-bets"], ["third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows"], ["live-cards/suit", "live-cards/unpaired"], ["stronger-start/no-pairs", "stronger-start/dead-cards"]], "games": ["stud", "stud8"], "rules": "standard", "opponents": "low-stakes-rake"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('d4b4e909bcae24b7e8384a77','bc1f84cb6d007d0fd59cd682','lesson','{"source": "chapter:bring-in", "row_ids": [1, 2, 3, 4, 5, 6, 7, 8], "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}]}, "fixed": {}}','2026-01-05',1,1.0,0,0);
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
INSERT INTO "schedules" VALUES('620eb74095917dda3804f253','bring-in/ace-is-high',2.3065,2.11810397045901588342e+00,3,'2026-01-05',31,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('620eb74095917dda3804f253','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',3,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('620eb74095917dda3804f253','bring-in/suit-tie',2.3065,2.11810397045901588342e+00,3,'2026-01-05',32,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('620eb74095917dda3804f253','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',2,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('620eb74095917dda3804f253','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',1,'2026-01-07','2026-01-05',11);
INSERT INTO "schedules" VALUES('620eb74095917dda3804f253','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',4,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('bc1f84cb6d007d0fd59cd682','third-street/joining-callers',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',50);
INSERT INTO "schedules" VALUES('bc1f84cb6d007d0fd59cd682','third-street/stealing',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',51);
INSERT INTO "schedules" VALUES('bc1f84cb6d007d0fd59cd682','tier/kicker',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',52);
INSERT INTO "schedules" VALUES('c3fb693d2ad954601d459af3','bring-in/suit-tie',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',38);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','33989d642506088d606beea6e18a97a474d059a93f3a8a0677b881fa94659f2f');
INSERT INTO "site" VALUES('cookie','stud_trainer_ccb509d6');
INSERT INTO "site" VALUES('erased','');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','considered-day','2026-01-05',25,21.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','day','2026-01-05',27,22.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','hurried-drill','bring-in',2,1.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','recalled','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','recalled','bring-in/lowest-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','recalled','bring-in/suit-tie',1,1.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','recalled','first-to-act/high-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','recalled','tier/high-pair',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','recalled','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','bring-in/lowest-card',6,3.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','bring-in/suit-tie',3,3.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','first-to-act/hi-lo',1,1.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','first-to-act/high-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','first-to-act/kicker',3,3.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','opinion/author',1,1.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','showdown/two-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','tier/high-pair',3,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','skill','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('620eb74095917dda3804f253','tier-mixup','high-pair none tier/high-pair',1,0.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','considered-day','2026-01-05',16,13.5,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','day','2026-01-05',18,15.5,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','decision-day','2026-01-05',3,1.5,0,79);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','decision-skill','third-street/joining-callers',1,0.0,0,66);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','decision-skill','third-street/stealing',2,1.5,0,13);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','best-hand/flush',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','bring-in/ace-is-high',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','bring-in/suit-tie',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','first-to-act/small-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','hilo-start/aces-and-high-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','live-cards/unpaired',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','low/nine',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','play-or-fold/trips-or-nothing',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','showdown/hand-order',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','stronger-start/dead-cards',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','third-street/joining-callers',1,0.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','third-street/stealing',2,1.5,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','tier/high-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','tier/kicker',1,0.0,0,0);
INSERT INTO "tallies" VALUES('bc1f84cb6d007d0fd59cd682','skill','tier/trips',1,1.0,0,0);
INSERT INTO "tallies" VALUES('c3fb693d2ad954601d459af3','considered-day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('c3fb693d2ad954601d459af3','day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('c3fb693d2ad954601d459af3','skill','bring-in/suit-tie',1,0.0,0,0);
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','bring-in/ace-is-high','[[31,false],[34,false]]','[[35,false]]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','bring-in/lowest-card','[[3,true],[7,true],[9,true],[23,false],[30,false],[33,false]]','[[36,true]]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','bring-in/suit-tie','[[10,false],[32,false],[37,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','first-to-act/hi-lo','[[25,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','first-to-act/high-card','[[2,false],[6,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','first-to-act/kicker','[[26,false],[27,false],[28,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','hilo-start/three-lows','[[24,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','opinion/author','[[12,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','showdown/two-lows','[[29,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','tier/high-pair','[[1,false],[5,false],[11,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('620eb74095917dda3804f253','tier/trips','[[4,false],[8,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','best-hand/flush','[[39,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','bring-in/ace-is-high','[[56,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','bring-in/suit-tie','[[40,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','first-to-act/small-pair','[[41,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','hilo-start/aces-and-high-pairs','[[42,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','live-cards/unpaired','[[43,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','low/nine','[[44,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','play-or-fold/trips-or-nothing','[[45,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','showdown/hand-order','[[46,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','stronger-start/dead-cards','[[47,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','third-street/joining-callers','[[50,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','third-street/stealing','[[48,false],[51,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','tier/high-pair','[[55,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','tier/kicker','[[52,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('bc1f84cb6d007d0fd59cd682','tier/trips','[[49,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('c3fb693d2ad954601d459af3','bring-in/suit-tie','[[38,true]]','[]','2026-01-05');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX runs_by_learner ON runs (learner_id, kind, started_on);
CREATE INDEX held_runs ON runs (learner_id) WHERE held;
CREATE INDEX answers_by_learner ON answers (learner_id);
CREATE INDEX sign_in_attempts_by_name ON sign_in_attempts (name);
CREATE INDEX sign_in_attempts_by_address ON sign_in_attempts (address);
CREATE INDEX lessons_by_owner ON lessons (owner_id);
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE INDEX members_by_learner ON members (learner_id);
CREATE INDEX issued_accounts_by_issuer ON issued_accounts (issuer_id);
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE INDEX assignments_by_lesson ON assignments (lesson_id);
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
CREATE INDEX departed_guests_by_day ON departed_guests (left_on);
CREATE INDEX second_tries ON answers (retry_of) WHERE retry_of IS NOT NULL;
CREATE INDEX results_by_assignment ON results (assignment_id, student_id);
CREATE INDEX results_by_student ON results (student_id);
CREATE INDEX former_members_by_student ON former_members (student_id);
CREATE INDEX allowances_by_student ON allowances (student_id);
CREATE VIEW released_answers AS
SELECT answers.* FROM answers CROSS JOIN runs ON runs.id = answers.run_id WHERE NOT runs.held;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('answers',56);
INSERT INTO "sqlite_sequence" VALUES('own_hands',11);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-31 05:52:36.155935+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-31 05:52:36.162231+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-31 05:52:36.171327+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-31 05:52:36.179516+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-31 05:52:36.184739+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-31 05:52:36.194616+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'stud-trainer','007_results','2026-12-31 05:52:36.202521+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'stud-trainer','008_sign_ins','2026-12-31 05:52:36.221892+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'stud-trainer','009_review','2026-12-31 05:52:36.226619+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'stud-trainer','010_live_quizzes','2026-12-31 05:52:36.231037+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'stud-trainer','011_own_hands','2026-12-31 05:52:36.232844+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'stud-trainer','012_review_homework','2026-12-31 05:52:36.246873+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'stud-trainer','013_progress','2026-12-31 05:52:36.254246+00:00');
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
INSERT INTO "answers" VALUES(1,'learner','ec0198d815c0b23d6d3ccf39',1,'bring-in','bring-in/suit-tie','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(2,'learner','ec0198d815c0b23d6d3ccf39',2,'tier','tier/high-pair','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(3,'learner','ec0198d815c0b23d6d3ccf39',3,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(4,'learner','ec0198d815c0b23d6d3ccf39',4,'tier','tier/three-flush','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(5,'learner','ec0198d815c0b23d6d3ccf39',5,'bring-in','bring-in/lowest-card','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(6,'learner','ec0198d815c0b23d6d3ccf39',6,'low','low/pair-among-seven','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(7,'learner','ec0198d815c0b23d6d3ccf39',7,'first-to-act','first-to-act/high-card','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(8,'learner','ec0198d815c0b23d6d3ccf39',8,'first-to-act','first-to-act/made-hands','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(9,'learner','ec0198d815c0b23d6d3ccf39',9,'low','low/wheel','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(10,'learner','ec0198d815c0b23d6d3ccf39',10,'tier','tier/straight-flush','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(11,'learner','ec0198d815c0b23d6d3ccf39',11,'best-hand','best-hand/straight','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(12,'learner','ec0198d815c0b23d6d3ccf39',12,'hilo-start','hilo-start/low-pairs','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(13,'learner','ec0198d815c0b23d6d3ccf39',13,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(14,'learner','ec0198d815c0b23d6d3ccf39',14,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(15,'learner','ec0198d815c0b23d6d3ccf39',15,'play-or-fold','play-or-fold/trips-or-nothing','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(16,'learner','ec0198d815c0b23d6d3ccf39',16,'best-hand','best-hand/full-house','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(17,'learner','ec0198d815c0b23d6d3ccf39',17,'showdown','showdown/two-lows','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(18,'learner','ec0198d815c0b23d6d3ccf39',18,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(19,'learner','ec0198d815c0b23d6d3ccf39',19,'first-to-act','first-to-act/suit-tie','','','','','','','wrong',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(20,'learner','ec0198d815c0b23d6d3ccf39',20,'hilo-start','hilo-start/suited','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(21,'learner','ec0198d815c0b23d6d3ccf39',21,'showdown','showdown/kickers','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(22,'learner','ec0198d815c0b23d6d3ccf39',22,'third-street','third-street/stealing','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(23,'learner','ec0198d815c0b23d6d3ccf39',23,'play-or-fold','play-or-fold/three-flush','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(24,'learner','ec0198d815c0b23d6d3ccf39',24,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(25,'learner','ec0198d815c0b23d6d3ccf39',25,'stronger-start','stronger-start/pair-or-draw','','','','','','','right',NULL,'placement-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(26,'learner','c641e08af39ad7a6f19b0b49',1,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(27,'learner','c641e08af39ad7a6f19b0b49',2,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(28,'learner','c641e08af39ad7a6f19b0b49',3,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(29,'learner','c641e08af39ad7a6f19b0b49',4,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(30,'learner','c641e08af39ad7a6f19b0b49',5,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(31,'learner','c641e08af39ad7a6f19b0b49',6,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(32,'learner','c641e08af39ad7a6f19b0b49',7,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(33,'learner','c641e08af39ad7a6f19b0b49',8,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(34,'learner','c641e08af39ad7a6f19b0b49',9,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(35,'learner','c641e08af39ad7a6f19b0b49',10,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-02T12:00:00.000+00:00','2026-01-02',NULL);
INSERT INTO "answers" VALUES(36,'learner','86e84d8e5e84df7c3954d87c',1,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(37,'learner','86e84d8e5e84df7c3954d87c',2,'third-street','third-street/facing-completion','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(38,'learner','86e84d8e5e84df7c3954d87c',3,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(39,'learner','86e84d8e5e84df7c3954d87c',4,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(40,'learner','86e84d8e5e84df7c3954d87c',5,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(41,'learner','86e84d8e5e84df7c3954d87c',6,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(42,'learner','86e84d8e5e84df7c3954d87c',7,'first-to-act','first-to-act/four-card-draw','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(43,'learner','86e84d8e5e84df7c3954d87c',8,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(44,'learner','86e84d8e5e84df7c3954d87c',9,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(45,'learner','86e84d8e5e84df7c3954d87c',10,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(46,'learner','86e84d8e5e84df7c3954d87c',11,'third-street','third-street/facing-completion','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(47,'learner','86e84d8e5e84df7c3954d87c',12,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(48,'learner','86e84d8e5e84df7c3954d87c',13,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(49,'learner','86e84d8e5e84df7c3954d87c',14,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(50,'learner','86e84d8e5e84df7c3954d87c',15,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(51,'learner','86e84d8e5e84df7c3954d87c',16,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(52,'learner','86e84d8e5e84df7c3954d87c',17,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(53,'learner','86e84d8e5e84df7c3954d87c',18,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(54,'learner','86e84d8e5e84df7c3954d87c',19,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-03T12:00:00.000+00:00','2026-01-03',NULL);
INSERT INTO "answers" VALUES(55,'learner','2a1c97b1893bf546fea1e19d',1,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(56,'learner','2a1c97b1893bf546fea1e19d',2,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(57,'learner','2a1c97b1893bf546fea1e19d',3,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(58,'learner','2a1c97b1893bf546fea1e19d',4,'third-street','third-street/stealing','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(59,'learner','2a1c97b1893bf546fea1e19d',5,'live-cards','live-cards/suit','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(60,'learner','2a1c97b1893bf546fea1e19d',6,'third-street','third-street/defending-bring-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(61,'learner','2a1c97b1893bf546fea1e19d',7,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(62,'learner','2a1c97b1893bf546fea1e19d',8,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(63,'learner','2a1c97b1893bf546fea1e19d',9,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(64,'learner','2a1c97b1893bf546fea1e19d',10,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(65,'learner','2a1c97b1893bf546fea1e19d',11,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(66,'learner','2a1c97b1893bf546fea1e19d',12,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(67,'learner','2a1c97b1893bf546fea1e19d',13,'first-to-act','first-to-act/suit-tie','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(68,'learner','2a1c97b1893bf546fea1e19d',14,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(69,'learner','2a1c97b1893bf546fea1e19d',15,'third-street','third-street/facing-completion','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(70,'learner','2a1c97b1893bf546fea1e19d',16,'third-street','third-street/stealing','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(71,'learner','2a1c97b1893bf546fea1e19d',17,'live-cards','live-cards/suit','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(72,'learner','2a1c97b1893bf546fea1e19d',18,'third-street','third-street/defending-bring-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(73,'learner','2a1c97b1893bf546fea1e19d',19,'stronger-start','stronger-start/two-pairs','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(74,'learner','2a1c97b1893bf546fea1e19d',20,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(75,'learner','2a1c97b1893bf546fea1e19d',21,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(76,'learner','2a1c97b1893bf546fea1e19d',22,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(77,'learner','2a1c97b1893bf546fea1e19d',23,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(78,'learner','2a1c97b1893bf546fea1e19d',24,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(79,'learner','2a1c97b1893bf546fea1e19d',25,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(80,'learner','2a1c97b1893bf546fea1e19d',26,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(81,'learner','2a1c97b1893bf546fea1e19d',27,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-04T12:00:00.000+00:00','2026-01-04',NULL);
INSERT INTO "answers" VALUES(82,'learner','85a6624485f712beed62f405',1,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(83,'learner','85a6624485f712beed62f405',2,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(84,'learner','85a6624485f712beed62f405',3,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(85,'learner','85a6624485f712beed62f405',4,'stronger-start','stronger-start/pair-or-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(86,'learner','85a6624485f712beed62f405',5,'third-street','third-street/joining-callers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(87,'learner','85a6624485f712beed62f405',6,'third-street','third-street/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(88,'learner','85a6624485f712beed62f405',7,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(89,'learner','85a6624485f712beed62f405',8,'third-street','third-street/facing-two-bets','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(90,'learner','85a6624485f712beed62f405',9,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(91,'learner','85a6624485f712beed62f405',10,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(92,'learner','85a6624485f712beed62f405',11,'third-street','third-street/defending-bring-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(93,'learner','85a6624485f712beed62f405',12,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(94,'learner','85a6624485f712beed62f405',13,'live-cards','live-cards/suit','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(95,'learner','85a6624485f712beed62f405',14,'tier','tier/trips','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(96,'learner','85a6624485f712beed62f405',15,'third-street','third-street/stealing','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(97,'learner','85a6624485f712beed62f405',16,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(98,'learner','85a6624485f712beed62f405',17,'stronger-start','stronger-start/two-pairs','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(99,'learner','85a6624485f712beed62f405',18,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(100,'learner','85a6624485f712beed62f405',19,'stronger-start','stronger-start/pair-or-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(101,'learner','85a6624485f712beed62f405',20,'third-street','third-street/joining-callers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(102,'learner','85a6624485f712beed62f405',21,'third-street','third-street/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(103,'learner','85a6624485f712beed62f405',22,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(104,'learner','85a6624485f712beed62f405',23,'third-street','third-street/facing-two-bets','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(105,'learner','85a6624485f712beed62f405',24,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(106,'learner','85a6624485f712beed62f405',25,'tier','tier/split-or-concealed','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(107,'learner','85a6624485f712beed62f405',26,'bring-in','bring-in/ace-is-high','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(108,'learner','85a6624485f712beed62f405',27,'tier','tier/kicker','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(109,'learner','85a6624485f712beed62f405',28,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(110,'learner','85a6624485f712beed62f405',29,'tier','tier/kicker','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(111,'learner','85a6624485f712beed62f405',30,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-06T12:00:00.000+00:00','2026-01-06',NULL);
INSERT INTO "answers" VALUES(112,'learner','0218a4ec56200ee506aa1c34',1,'third-street','third-street/high-among-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(113,'learner','0218a4ec56200ee506aa1c34',2,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(114,'learner','0218a4ec56200ee506aa1c34',3,'live-cards','live-cards/unpaired','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(115,'learner','0218a4ec56200ee506aa1c34',4,'stronger-start','stronger-start/no-pairs','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(116,'learner','0218a4ec56200ee506aa1c34',5,'third-street','third-street/rough-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(117,'learner','0218a4ec56200ee506aa1c34',6,'tier','tier/kicker','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(118,'learner','0218a4ec56200ee506aa1c34',7,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(119,'learner','0218a4ec56200ee506aa1c34',8,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(120,'learner','0218a4ec56200ee506aa1c34',9,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(121,'learner','0218a4ec56200ee506aa1c34',10,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(122,'learner','0218a4ec56200ee506aa1c34',11,'third-street','third-street/joining-callers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(123,'learner','0218a4ec56200ee506aa1c34',12,'third-street','third-street/facing-two-bets','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(124,'learner','0218a4ec56200ee506aa1c34',13,'third-street','third-street/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(125,'learner','0218a4ec56200ee506aa1c34',14,'tier','tier/trips','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(126,'learner','0218a4ec56200ee506aa1c34',15,'stronger-start','stronger-start/pair-or-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(127,'learner','0218a4ec56200ee506aa1c34',16,'third-street','third-street/high-among-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(128,'learner','0218a4ec56200ee506aa1c34',17,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(129,'learner','0218a4ec56200ee506aa1c34',18,'live-cards','live-cards/unpaired','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(130,'learner','0218a4ec56200ee506aa1c34',19,'stronger-start','stronger-start/no-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(131,'learner','0218a4ec56200ee506aa1c34',20,'third-street','third-street/rough-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(132,'learner','0218a4ec56200ee506aa1c34',21,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(133,'learner','0218a4ec56200ee506aa1c34',22,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(134,'learner','0218a4ec56200ee506aa1c34',23,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(135,'learner','0218a4ec56200ee506aa1c34',24,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(136,'learner','0218a4ec56200ee506aa1c34',25,'low','low/qualify','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(137,'learner','0218a4ec56200ee506aa1c34',26,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(138,'learner','0218a4ec56200ee506aa1c34',27,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(139,'learner','0218a4ec56200ee506aa1c34',28,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(140,'learner','0218a4ec56200ee506aa1c34',29,'low','low/qualify','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(141,'learner','0218a4ec56200ee506aa1c34',30,'low','low/qualify','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-10T12:00:00.000+00:00','2026-01-10',NULL);
INSERT INTO "answers" VALUES(142,'learner','25a35401fc2632f5fe66a60d',1,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(143,'learner','25a35401fc2632f5fe66a60d',2,'stronger-start','stronger-start/no-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(144,'learner','25a35401fc2632f5fe66a60d',3,'tier','tier/kicker','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(145,'learner','25a35401fc2632f5fe66a60d',4,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(146,'learner','25a35401fc2632f5fe66a60d',5,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(147,'learner','25a35401fc2632f5fe66a60d',6,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(148,'learner','25a35401fc2632f5fe66a60d',7,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(149,'learner','25a35401fc2632f5fe66a60d',8,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(150,'learner','25a35401fc2632f5fe66a60d',9,'third-street','third-street/rough-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(151,'learner','25a35401fc2632f5fe66a60d',10,'third-street','third-street/high-among-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(152,'learner','25a35401fc2632f5fe66a60d',11,'live-cards','live-cards/unpaired','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(153,'learner','25a35401fc2632f5fe66a60d',12,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(154,'learner','25a35401fc2632f5fe66a60d',13,'low','low/qualify','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(155,'learner','25a35401fc2632f5fe66a60d',14,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(156,'learner','25a35401fc2632f5fe66a60d',15,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(157,'learner','25a35401fc2632f5fe66a60d',16,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(158,'learner','25a35401fc2632f5fe66a60d',17,'tier','tier/overcards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(159,'learner','25a35401fc2632f5fe66a60d',18,'first-to-act','first-to-act/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(160,'learner','25a35401fc2632f5fe66a60d',19,'tier','tier/three-straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(161,'learner','25a35401fc2632f5fe66a60d',20,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(162,'learner','25a35401fc2632f5fe66a60d',21,'low','low/nine','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(163,'learner','25a35401fc2632f5fe66a60d',22,'showdown','showdown/hand-order','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(164,'learner','25a35401fc2632f5fe66a60d',23,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(165,'learner','25a35401fc2632f5fe66a60d',24,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(166,'learner','25a35401fc2632f5fe66a60d',25,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(167,'learner','25a35401fc2632f5fe66a60d',26,'best-hand','best-hand/kickers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(168,'learner','25a35401fc2632f5fe66a60d',27,'low','low/best-of-many','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(169,'learner','25a35401fc2632f5fe66a60d',28,'low','low/straight-or-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(170,'learner','25a35401fc2632f5fe66a60d',29,'best-hand','best-hand/three-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(171,'learner','25a35401fc2632f5fe66a60d',30,'best-hand','best-hand/flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-15T12:00:00.000+00:00','2026-01-15',NULL);
INSERT INTO "answers" VALUES(172,'learner','edba8f7a944d2040ce44cb78',1,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(173,'learner','edba8f7a944d2040ce44cb78',2,'third-street','third-street/first-in','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(174,'learner','edba8f7a944d2040ce44cb78',3,'tier','tier/kicker','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(175,'learner','edba8f7a944d2040ce44cb78',4,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(176,'learner','edba8f7a944d2040ce44cb78',5,'stronger-start','stronger-start/no-pairs','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(177,'learner','edba8f7a944d2040ce44cb78',6,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(178,'learner','edba8f7a944d2040ce44cb78',7,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(179,'learner','edba8f7a944d2040ce44cb78',8,'tier','tier/trips','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(180,'learner','edba8f7a944d2040ce44cb78',9,'low','low/qualify','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(181,'learner','edba8f7a944d2040ce44cb78',10,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(182,'learner','edba8f7a944d2040ce44cb78',11,'hilo-start','hilo-start/aces-and-high-pairs','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(183,'learner','edba8f7a944d2040ce44cb78',12,'showdown','showdown/ties','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(184,'learner','edba8f7a944d2040ce44cb78',13,'hilo-start','hilo-start/three-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(185,'learner','edba8f7a944d2040ce44cb78',14,'play-or-fold','play-or-fold/low-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(186,'learner','edba8f7a944d2040ce44cb78',15,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(187,'learner','edba8f7a944d2040ce44cb78',16,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(188,'learner','edba8f7a944d2040ce44cb78',17,'tier','tier/trips','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(189,'learner','edba8f7a944d2040ce44cb78',18,'hilo-start','hilo-start/aces-and-high-pairs','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(190,'learner','edba8f7a944d2040ce44cb78',19,'showdown','showdown/scoop-or-split','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(191,'learner','edba8f7a944d2040ce44cb78',20,'first-to-act','first-to-act/four-card-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(192,'learner','edba8f7a944d2040ce44cb78',21,'bring-in','bring-in/lowest-card','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(193,'learner','edba8f7a944d2040ce44cb78',22,'tier','tier/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(194,'learner','edba8f7a944d2040ce44cb78',23,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(195,'learner','edba8f7a944d2040ce44cb78',24,'first-to-act','first-to-act/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(196,'learner','edba8f7a944d2040ce44cb78',25,'bring-in','bring-in/suit-tie','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(197,'learner','edba8f7a944d2040ce44cb78',26,'tier','tier/three-flush','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(198,'learner','edba8f7a944d2040ce44cb78',27,'first-to-act','first-to-act/made-hands','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(199,'learner','edba8f7a944d2040ce44cb78',28,'first-to-act','first-to-act/high-card','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(200,'learner','edba8f7a944d2040ce44cb78',29,'tier','tier/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(201,'learner','edba8f7a944d2040ce44cb78',30,'tier','tier/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-02-10T12:00:00.000+00:00','2026-02-10',NULL);
INSERT INTO "answers" VALUES(202,'learner','22d304f1f46bb5e0fe1569a1',1,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(203,'learner','22d304f1f46bb5e0fe1569a1',2,'stronger-start','stronger-start/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(204,'learner','22d304f1f46bb5e0fe1569a1',3,'tier','tier/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(205,'learner','22d304f1f46bb5e0fe1569a1',4,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(206,'learner','22d304f1f46bb5e0fe1569a1',5,'hilo-start','hilo-start/aces-and-high-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(207,'learner','22d304f1f46bb5e0fe1569a1',6,'low','low/pair-among-seven','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(208,'learner','22d304f1f46bb5e0fe1569a1',7,'best-hand','best-hand/straight','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(209,'learner','22d304f1f46bb5e0fe1569a1',8,'tier','tier/straight-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(210,'learner','22d304f1f46bb5e0fe1569a1',9,'low','low/wheel','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(211,'learner','22d304f1f46bb5e0fe1569a1',10,'play-or-fold','play-or-fold/trips-or-nothing','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(212,'learner','22d304f1f46bb5e0fe1569a1',11,'hilo-start','hilo-start/low-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(213,'learner','22d304f1f46bb5e0fe1569a1',12,'showdown','showdown/two-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(214,'learner','22d304f1f46bb5e0fe1569a1',13,'showdown','showdown/kickers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(215,'learner','22d304f1f46bb5e0fe1569a1',14,'play-or-fold','play-or-fold/three-flush','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(216,'learner','22d304f1f46bb5e0fe1569a1',15,'best-hand','best-hand/straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(217,'learner','22d304f1f46bb5e0fe1569a1',16,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(218,'learner','22d304f1f46bb5e0fe1569a1',17,'stronger-start','stronger-start/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(219,'learner','22d304f1f46bb5e0fe1569a1',18,'tier','tier/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(220,'learner','22d304f1f46bb5e0fe1569a1',19,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(221,'learner','22d304f1f46bb5e0fe1569a1',20,'play-or-fold','play-or-fold/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(222,'learner','22d304f1f46bb5e0fe1569a1',21,'best-hand','best-hand/full-house','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(223,'learner','22d304f1f46bb5e0fe1569a1',22,'bring-in','bring-in/ace-is-high','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(224,'learner','22d304f1f46bb5e0fe1569a1',23,'best-hand','best-hand/straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(225,'learner','22d304f1f46bb5e0fe1569a1',24,'tier','tier/split-or-concealed','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(226,'learner','22d304f1f46bb5e0fe1569a1',25,'best-hand','best-hand/full-house','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(227,'learner','22d304f1f46bb5e0fe1569a1',26,'play-or-fold','play-or-fold/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(228,'learner','22d304f1f46bb5e0fe1569a1',27,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(229,'learner','22d304f1f46bb5e0fe1569a1',28,'best-hand','best-hand/full-house','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(230,'learner','22d304f1f46bb5e0fe1569a1',29,'stronger-start','stronger-start/no-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(231,'learner','22d304f1f46bb5e0fe1569a1',30,'hilo-start','hilo-start/suited','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-16T12:00:00.000+00:00','2026-01-16',NULL);
INSERT INTO "answers" VALUES(232,'learner','73e6e7d9e8e3203a91fe6809',1,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(233,'learner','73e6e7d9e8e3203a91fe6809',2,'tier','tier/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(234,'learner','73e6e7d9e8e3203a91fe6809',3,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(235,'learner','73e6e7d9e8e3203a91fe6809',4,'hilo-start','hilo-start/aces-and-high-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(236,'learner','73e6e7d9e8e3203a91fe6809',5,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(237,'learner','73e6e7d9e8e3203a91fe6809',6,'stronger-start','stronger-start/no-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(238,'learner','73e6e7d9e8e3203a91fe6809',7,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(239,'learner','73e6e7d9e8e3203a91fe6809',8,'third-street','third-street/facing-completion','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(240,'learner','73e6e7d9e8e3203a91fe6809',9,'live-cards','live-cards/suit','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(241,'learner','73e6e7d9e8e3203a91fe6809',10,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(242,'learner','73e6e7d9e8e3203a91fe6809',11,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(243,'learner','73e6e7d9e8e3203a91fe6809',12,'third-street','third-street/defending-bring-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(244,'learner','73e6e7d9e8e3203a91fe6809',13,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(245,'learner','73e6e7d9e8e3203a91fe6809',14,'third-street','third-street/stealing','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(246,'learner','73e6e7d9e8e3203a91fe6809',15,'third-street','third-street/facing-two-bets','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(247,'learner','73e6e7d9e8e3203a91fe6809',16,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(248,'learner','73e6e7d9e8e3203a91fe6809',17,'tier','tier/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(249,'learner','73e6e7d9e8e3203a91fe6809',18,'third-street','third-street/joining-callers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(250,'learner','73e6e7d9e8e3203a91fe6809',19,'stronger-start','stronger-start/dead-cards','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(251,'learner','73e6e7d9e8e3203a91fe6809',20,'tier','tier/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(252,'learner','73e6e7d9e8e3203a91fe6809',21,'best-hand','best-hand/straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(253,'learner','73e6e7d9e8e3203a91fe6809',22,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(254,'learner','73e6e7d9e8e3203a91fe6809',23,'third-street','third-street/dead-cards','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(255,'learner','73e6e7d9e8e3203a91fe6809',24,'stronger-start','stronger-start/pair-or-draw','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(256,'learner','73e6e7d9e8e3203a91fe6809',25,'stronger-start','stronger-start/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(257,'learner','73e6e7d9e8e3203a91fe6809',26,'third-street','third-street/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(258,'learner','73e6e7d9e8e3203a91fe6809',27,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(259,'learner','73e6e7d9e8e3203a91fe6809',28,'play-or-fold','play-or-fold/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(260,'learner','73e6e7d9e8e3203a91fe6809',29,'third-street','third-street/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(261,'learner','73e6e7d9e8e3203a91fe6809',30,'best-hand','best-hand/full-house','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-17T12:00:00.000+00:00','2026-01-17',NULL);
INSERT INTO "answers" VALUES(262,'learner','7529b9191fddfa932958e843',1,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(263,'learner','7529b9191fddfa932958e843',2,'play-or-fold','play-or-fold/high-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(264,'learner','7529b9191fddfa932958e843',3,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(265,'learner','7529b9191fddfa932958e843',4,'tier','tier/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(266,'learner','7529b9191fddfa932958e843',5,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(267,'learner','7529b9191fddfa932958e843',6,'stronger-start','stronger-start/no-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(268,'learner','7529b9191fddfa932958e843',7,'stronger-start','stronger-start/dead-cards','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(269,'learner','7529b9191fddfa932958e843',8,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(270,'learner','7529b9191fddfa932958e843',9,'hilo-start','hilo-start/aces-and-high-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(271,'learner','7529b9191fddfa932958e843',10,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(272,'learner','7529b9191fddfa932958e843',11,'first-to-act','first-to-act/small-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(273,'learner','7529b9191fddfa932958e843',12,'tier','tier/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(274,'learner','7529b9191fddfa932958e843',13,'best-hand','best-hand/straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(275,'learner','7529b9191fddfa932958e843',14,'best-hand','best-hand/full-house','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(276,'learner','7529b9191fddfa932958e843',15,'play-or-fold','play-or-fold/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(277,'learner','7529b9191fddfa932958e843',16,'third-street','third-street/dead-cards','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(278,'learner','7529b9191fddfa932958e843',17,'tier','tier/overcards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(279,'learner','7529b9191fddfa932958e843',18,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(280,'learner','7529b9191fddfa932958e843',19,'first-to-act','first-to-act/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(281,'learner','7529b9191fddfa932958e843',20,'best-hand','best-hand/kickers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(282,'learner','7529b9191fddfa932958e843',21,'third-street','third-street/dead-cards','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(283,'learner','7529b9191fddfa932958e843',22,'low','low/nine','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(284,'learner','7529b9191fddfa932958e843',23,'low','low/best-of-many','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(285,'learner','7529b9191fddfa932958e843',24,'low','low/straight-or-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(286,'learner','7529b9191fddfa932958e843',25,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(287,'learner','7529b9191fddfa932958e843',26,'best-hand','best-hand/flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(288,'learner','7529b9191fddfa932958e843',27,'showdown','showdown/hand-order','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(289,'learner','7529b9191fddfa932958e843',28,'tier','tier/split-or-concealed','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(290,'learner','7529b9191fddfa932958e843',29,'tier','tier/three-straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(291,'learner','7529b9191fddfa932958e843',30,'best-hand','best-hand/three-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-23T12:00:00.000+00:00','2026-01-23',NULL);
INSERT INTO "answers" VALUES(292,'learner','a67a3bd70aef84a244f88d7a',1,'play-or-fold','play-or-fold/high-pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(293,'learner','a67a3bd70aef84a244f88d7a',2,'third-street','third-street/first-in','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(294,'learner','a67a3bd70aef84a244f88d7a',3,'third-street','third-street/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(295,'learner','a67a3bd70aef84a244f88d7a',4,'live-cards','live-cards/pair','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(296,'learner','a67a3bd70aef84a244f88d7a',5,'first-to-act','first-to-act/small-pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(297,'learner','a67a3bd70aef84a244f88d7a',6,'tier','tier/trips','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(298,'learner','a67a3bd70aef84a244f88d7a',7,'first-to-act','first-to-act/hi-lo','','','','','','','wrong',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(299,'learner','a67a3bd70aef84a244f88d7a',8,'tier','tier/kicker','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(300,'learner','a67a3bd70aef84a244f88d7a',9,'stronger-start','stronger-start/no-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(301,'learner','a67a3bd70aef84a244f88d7a',10,'stronger-start','stronger-start/dead-cards','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(302,'learner','a67a3bd70aef84a244f88d7a',11,'hilo-start','hilo-start/aces-and-high-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(303,'learner','a67a3bd70aef84a244f88d7a',12,'best-hand','best-hand/straight','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(304,'learner','a67a3bd70aef84a244f88d7a',13,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(305,'learner','a67a3bd70aef84a244f88d7a',14,'stronger-start','stronger-start/two-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(306,'learner','a67a3bd70aef84a244f88d7a',15,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(307,'learner','a67a3bd70aef84a244f88d7a',16,'best-hand','best-hand/full-house','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(308,'learner','a67a3bd70aef84a244f88d7a',17,'bring-in','bring-in/ace-is-high','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(309,'learner','a67a3bd70aef84a244f88d7a',18,'play-or-fold','play-or-fold/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(310,'learner','a67a3bd70aef84a244f88d7a',19,'tier','tier/three-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(311,'learner','a67a3bd70aef84a244f88d7a',20,'tier','tier/straight-flush','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(312,'learner','a67a3bd70aef84a244f88d7a',21,'low','low/pair-among-seven','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(313,'learner','a67a3bd70aef84a244f88d7a',22,'live-cards','live-cards/pair','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(314,'learner','a67a3bd70aef84a244f88d7a',23,'first-to-act','first-to-act/hi-lo','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(315,'learner','a67a3bd70aef84a244f88d7a',24,'low','low/wheel','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(316,'learner','a67a3bd70aef84a244f88d7a',25,'play-or-fold','play-or-fold/trips-or-nothing','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(317,'learner','a67a3bd70aef84a244f88d7a',26,'hilo-start','hilo-start/low-pairs','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(318,'learner','a67a3bd70aef84a244f88d7a',27,'hilo-start','hilo-start/suited','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(319,'learner','a67a3bd70aef84a244f88d7a',28,'showdown','showdown/kickers','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(320,'learner','a67a3bd70aef84a244f88d7a',29,'showdown','showdown/two-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
INSERT INTO "answers" VALUES(321,'learner','a67a3bd70aef84a244f88d7a',30,'third-street','third-street/high-among-lows','','','','','','','right',NULL,'review-2',NULL,0,'2026-01-31T12:00:00.000+00:00','2026-01-31',NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
, assigned_at TEXT, withdrawn INTEGER NOT NULL DEFAULT 0);
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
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
INSERT INTO "finished_reviews" VALUES('0218a4ec56200ee506aa1c34','2026-01-10','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["third-street","stronger-start","live-cards","tier","play-or-fold","first-to-act","low"]');
INSERT INTO "finished_reviews" VALUES('22d304f1f46bb5e0fe1569a1','2026-01-16','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["third-street","stronger-start","tier","play-or-fold","hilo-start","low","best-hand","showdown","bring-in","live-cards"]');
INSERT INTO "finished_reviews" VALUES('25a35401fc2632f5fe66a60d','2026-01-15','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["play-or-fold","stronger-start","tier","third-street","first-to-act","live-cards","low","showdown","best-hand"]');
INSERT INTO "finished_reviews" VALUES('2a1c97b1893bf546fea1e19d','2026-01-04','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["live-cards","play-or-fold","third-street","stronger-start","first-to-act"]');
INSERT INTO "finished_reviews" VALUES('73e6e7d9e8e3203a91fe6809','2026-01-17','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["third-street","tier","play-or-fold","hilo-start","stronger-start","live-cards","first-to-act","best-hand"]');
INSERT INTO "finished_reviews" VALUES('7529b9191fddfa932958e843','2026-01-23','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["third-street","play-or-fold","live-cards","tier","stronger-start","first-to-act","hilo-start","best-hand","low","showdown"]');
INSERT INTO "finished_reviews" VALUES('85a6624485f712beed62f405','2026-01-06','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["third-street","stronger-start","play-or-fold","live-cards","first-to-act","tier","bring-in"]');
INSERT INTO "finished_reviews" VALUES('86e84d8e5e84df7c3954d87c','2026-01-03','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["third-street","play-or-fold","first-to-act","live-cards"]');
INSERT INTO "finished_reviews" VALUES('a67a3bd70aef84a244f88d7a','2026-01-31','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["play-or-fold","third-street","live-cards","first-to-act","tier","stronger-start","hilo-start","best-hand","bring-in","low","showdown"]');
INSERT INTO "finished_reviews" VALUES('c641e08af39ad7a6f19b0b49','2026-01-02','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["first-to-act"]');
INSERT INTO "finished_reviews" VALUES('edba8f7a944d2040ce44cb78','2026-02-10','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["play-or-fold","third-street","tier","first-to-act","stronger-start","live-cards","low","hilo-start","showdown","bring-in"]');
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
CREATE TABLE hand_imports (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    file_names TEXT NOT NULL,
    made_at TEXT NOT NULL,
    share_read REAL NOT NULL DEFAULT 0,
    is_finished INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL
);
CREATE TABLE hand_records (
    hand_id INTEGER PRIMARY KEY REFERENCES own_hands ON DELETE CASCADE,
    record TEXT NOT NULL
);
CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES own_hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    days_a_week INTEGER NOT NULL,
    drills TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT
);
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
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
INSERT INTO "learners" VALUES('learner',NULL,NULL,NULL,NULL,0,'{}','','2026-01-02T12:00:00.000+00:00','2026-01-31',NULL);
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
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, joined_on TEXT,
    PRIMARY KEY (class_id, learner_id)
);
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
CREATE TABLE placed_skills (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    skill TEXT NOT NULL,
    answer_id INTEGER NOT NULL,
    PRIMARY KEY (run_id, skill)
) WITHOUT ROWID;
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','best-hand/flush',16);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','best-hand/full-house',16);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','best-hand/kickers',16);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','best-hand/straight',16);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','best-hand/three-pairs',16);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','bring-in/ace-is-high',5);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','bring-in/lowest-card',5);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','bring-in/suit-tie',5);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','first-to-act/high-card',8);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','first-to-act/kicker',8);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','first-to-act/made-hands',8);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','hilo-start/aces-and-high-pairs',20);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','hilo-start/low-pairs',20);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','hilo-start/suited',20);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','hilo-start/three-lows',20);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','low/best-of-many',9);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','low/nine',9);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','low/pair-among-seven',9);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','low/qualify',9);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','low/straight-or-flush',9);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','low/wheel',9);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','play-or-fold/low-pair',23);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','play-or-fold/three-flush',23);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','play-or-fold/trips-or-nothing',23);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','showdown/hand-order',21);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','showdown/kickers',21);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','showdown/scoop-or-split',21);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','showdown/ties',21);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','showdown/two-lows',21);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/high-pair',4);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/kicker',4);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/overcards',10);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/split-or-concealed',4);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/straight-flush',10);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/three-flush',4);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/three-straight',10);
INSERT INTO "placed_skills" VALUES('ec0198d815c0b23d6d3ccf39','tier/trips',4);
CREATE TABLE reveals (
    token_digest TEXT PRIMARY KEY,
    shown_to TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    account_ids TEXT NOT NULL,
    made_at TEXT NOT NULL
);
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
INSERT INTO "runs" VALUES('ec0198d815c0b23d6d3ccf39','learner','placement','{"groups": [["tier/trips", "tier/high-pair"], ["bring-in/lowest-card"], ["bring-in/ace-is-high", "bring-in/suit-tie"], ["first-to-act/high-card", "first-to-act/small-pair"], ["tier/kicker", "tier/split-or-concealed", "tier/three-flush"], ["first-to-act/kicker", "first-to-act/made-hands"], ["low/qualify", "low/nine", "low/pair-among-seven"], ["best-hand/kickers", "best-hand/straight"], ["tier/three-straight", "tier/overcards", "tier/straight-flush"], ["first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo"], ["low/best-of-many", "low/straight-or-flush", "low/wheel"], ["showdown/hand-order", "showdown/kickers"], ["best-hand/flush", "best-hand/three-pairs", "best-hand/full-house"], ["hilo-start/aces-and-high-pairs", "hilo-start/low-pairs"], ["play-or-fold/trips-or-nothing", "play-or-fold/high-pair"], ["live-cards/pair"], ["showdown/ties", "showdown/scoop-or-split", "showdown/two-lows"], ["hilo-start/three-lows", "hilo-start/suited"], ["play-or-fold/low-pair", "play-or-fold/three-flush"], ["third-street/first-in", "third-street/facing-completion", "third-street/stealing"], ["stronger-start/two-pairs", "stronger-start/pair-or-draw"], ["third-street/defending-bring-in", "third-street/facing-two-bets", "third-street/joining-callers"], ["third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows"], ["live-cards/suit", "live-cards/unpaired"], ["stronger-start/no-pairs", "stronger-start/dead-cards"]], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-02',25,20.0,0,0);
INSERT INTO "runs" VALUES('c641e08af39ad7a6f19b0b49','learner','review','{"rule": 2, "agenda": [["first-to-act/small-pair", "new", 0, null, 2, 1.0, [1.95, 2.9]], ["first-to-act/four-card-draw", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["first-to-act/suit-tie", "new", 0, null, 2, 1.0, [1.95, 2.9]], ["first-to-act/hi-lo", "new", 0, null, 2, 1.0, [1.95, 2.9]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-02',10,5.0,0,0);
INSERT INTO "runs" VALUES('86e84d8e5e84df7c3954d87c','learner','review','{"rule": 2, "agenda": [["first-to-act/hi-lo", "relearning", 0, 1, 1, 1.127670642994444, [4.524381249999999, 5.338887499999999]], ["play-or-fold/high-pair", "new", 0, null, 2, 1.0, [1.95, 2.9]], ["third-street/first-in", "new", 0, null, 2, 1.0, [1, 2]], ["third-street/facing-completion", "new", 0, null, 2, 1.0, [1, 2]], ["live-cards/pair", "new", 0, null, 2, 1.0, [1.95, 2.9]], ["first-to-act/small-pair", "relearning", 0, 1, 1, 0.8841742216894438, [3.52438125, 5.338887499999999]], ["first-to-act/suit-tie", "due", 0, 1, 1, 0.5269223274399255, [1.7598749999999996, 4.56725]], ["first-to-act/four-card-draw", "due", 0, 1, 1, 0.27003908259893805, [0.8573749999999999, 4.56725]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-03',19,9.0,0,0);
INSERT INTO "runs" VALUES('2a1c97b1893bf546fea1e19d','learner','review','{"rule": 2, "agenda": [["play-or-fold/high-pair", "relearning", 0, 1, 1, 1.127670642994444, [4.524381249999999, 5.338887499999999]], ["live-cards/pair", "relearning", 0, 1, 1, 1.127670642994444, [4.524381249999999, 5.338887499999999]], ["third-street/first-in", "relearning", 0, 1, 1, 1.081960917401062, [3.709875, 4.56725]], ["third-street/stealing", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["third-street/defending-bring-in", "new", 0, null, 2, 1.0, [1, 2]], ["live-cards/suit", "new", 0, null, 2, 1.0, [1, 2]], ["stronger-start/two-pairs", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/hi-lo", "due", 0, 1, 1, 0.7047169850814027, [3.8790913742187487, 7.429928670312498]], ["first-to-act/small-pair", "due", 0, 1, 1, 0.6369292167767485, [3.1807540781249997, 6.7683459687499985]], ["first-to-act/four-card-draw", "relearning", 0, 1, 1, 0.39506064049307127, [1.7237809375, 6.071943124999999]], ["third-street/facing-completion", "due", 0, 1, 1, 0.33845006657789617, [0.9025, 3.755]], ["first-to-act/suit-tie", "due", 1, 1, 1, 0.2645171477672081, [0.9795509374999999, 5.338887499999999]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-04',27,17.0,0,0);
INSERT INTO "runs" VALUES('85a6624485f712beed62f405','learner','review','{"rule": 2, "agenda": [["play-or-fold/high-pair", "relearning", 0, 2, 1, 2.1298235261351346, [6.731591374218749, 7.429928670312498]], ["third-street/first-in", "missed", 0, 2, 2, 2.03951819989292, [5.130754078124999, 6.7683459687499985]], ["live-cards/pair", "missed", 0, 2, 2, 1.7908878587600183, [4.8290913742187485, 7.429928670312498]], ["first-to-act/hi-lo", "relearning", 0, 2, 1, 1.3373926945767707, [5.178335966970799, 9.222735093709176]], ["stronger-start/two-pairs", "missed", 0, 2, 2, 1.2061674968525917, [1.8073749999999997, 4.56725]], ["stronger-start/pair-or-draw", "new", 0, null, 2, 1.0, [0.95, 2.9]], ["third-street/facing-two-bets", "new", 0, null, 2, 1.0, [1, 2]], ["third-street/joining-callers", "new", 0, null, 2, 1.0, [1, 2]], ["third-street/dead-cards", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/small-pair", "due", 0, 2, 1, 0.9813989747536583, [3.0217163742187494, 7.429928670312498]], ["first-to-act/four-card-draw", "due", 0, 2, 1, 0.6024818001070802, [1.6375918906249998, 6.7683459687499985]], ["third-street/defending-bring-in", "due", 0, 2, 1, 0.5987962716378162, [0.9025, 3.755]], ["live-cards/suit", "due", 0, 2, 1, 0.5987962716378162, [0.9025, 3.755]], ["first-to-act/suit-tie", "due", 1, 2, 1, 0.5853574949921146, [1.742342485039062, 7.429928670312498]], ["third-street/stealing", "due", 0, 2, 1, 0.47776145382889035, [0.8573749999999999, 4.56725]], ["tier/trips", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["tier/kicker", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["tier/split-or-concealed", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["bring-in/ace-is-high", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["low/qualify", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["tier/three-straight", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["tier/overcards", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["first-to-act/kicker", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["low/nine", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["best-hand/kickers", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["showdown/hand-order", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["low/best-of-many", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["low/straight-or-flush", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["best-hand/flush", "placed", 1, 4, 1, 0.4085, [0.15, 2]], ["best-hand/three-pairs", "placed", 1, 4, 1, 0.4085, [0.15, 2]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-06',30,25.0,0,0);
INSERT INTO "runs" VALUES('0218a4ec56200ee506aa1c34','learner','review','{"rule": 2, "agenda": [["tier/kicker", "relearning", 0, 4, 1, 3.3525113182423434, [2.8525, 3.755]], ["play-or-fold/high-pair", "due", 0, 4, 1, 3.1041492874811305, [6.075261215232421, 8.655510624957028]], ["third-street/first-in", "relearning", 0, 4, 1, 3.0637720012474503, [5.580505555507811, 8.058432236796872]], ["first-to-act/hi-lo", "due", 0, 4, 1, 2.253012172638864, [4.919419168622259, 9.761598339023717]], ["live-cards/pair", "due", 1, 4, 1, 1.985013873377062, [3.8225429669665023, 8.655510624957028]], ["stronger-start/two-pairs", "missed", 1, 4, 2, 1.7335429331261236, [1.9734421406249998, 6.071943124999999]], ["first-to-act/small-pair", "due", 1, 4, 1, 1.3168733784506839, [2.3067231889121085, 8.058432236796872]], ["third-street/facing-two-bets", "due", 0, 4, 1, 1.1194886817576564, [0.9025, 3.755]], ["third-street/joining-callers", "due", 0, 4, 1, 1.1194886817576564, [0.9025, 3.755]], ["third-street/dead-cards", "due", 0, 4, 1, 1.1194886817576564, [0.9025, 3.755]], ["tier/trips", "due", 1, 4, 1, 1.0567716623788932, [1.03110625, 4.56725]], ["third-street/high-among-lows", "new", 0, null, 2, 1.0, [1, 2]], ["third-street/rough-lows", "new", 0, null, 2, 1.0, [1, 2]], ["live-cards/unpaired", "new", 0, null, 2, 1.0, [1, 2]], ["stronger-start/no-pairs", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/suit-tie", "due", 1, 4, 1, 0.9692324752802878, [1.6552253607871088, 8.058432236796872]], ["stronger-start/pair-or-draw", "due", 0, 4, 1, 0.893206196288795, [0.8573749999999999, 4.56725]], ["low/qualify", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["tier/three-straight", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["tier/overcards", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["first-to-act/kicker", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["low/nine", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["best-hand/kickers", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["showdown/hand-order", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["low/best-of-many", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["low/straight-or-flush", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["best-hand/flush", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["best-hand/three-pairs", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["hilo-start/aces-and-high-pairs", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]], ["showdown/ties", "placed", 1, 8, 1, 0.7885000000000001, [0.15, 2]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-10',30,24.0,0,0);
INSERT INTO "runs" VALUES('25a35401fc2632f5fe66a60d','learner','review','{"rule": 2, "agenda": [["third-street/first-in", "relearning", 0, 9, 1, 6.626297584093323, [5.580505555507811, 8.058432236796872]], ["tier/kicker", "relearning", 0, 5, 1, 4.411071432481252, [3.709875, 4.56725]], ["play-or-fold/high-pair", "due", 0, 5, 1, 3.422688586183066, [5.771498154470799, 9.222735093709176]], ["stronger-start/no-pairs", "relearning", 0, 5, 1, 2.7207137150466045, [1.8524999999999998, 3.755]], ["first-to-act/hi-lo", "due", 1, 5, 1, 2.280031563627366, [4.214142135677904, 10.27351842207253]], ["live-cards/pair", "due", 1, 5, 1, 2.2623420441053055, [4.179852776302904, 10.27351842207253]], ["first-to-act/small-pair", "due", 1, 5, 1, 1.6698014880893326, [2.8802267940935184, 9.761598339023717]], ["tier/trips", "due", 2, 5, 1, 1.5049661677335304, [1.78654472109375, 6.7683459687499985]], ["first-to-act/four-card-draw", "due", 1, 9, 1, 1.390287204506156, [0.9621255944140624, 7.429928670312498]], ["third-street/high-among-lows", "due", 0, 5, 1, 1.3798348868175765, [0.9025, 3.755]], ["third-street/rough-lows", "due", 0, 5, 1, 1.3798348868175765, [0.9025, 3.755]], ["live-cards/unpaired", "due", 0, 5, 1, 1.3798348868175765, [0.9025, 3.755]], ["stronger-start/two-pairs", "due", 2, 5, 1, 1.3764653756450544, [1.781031531914062, 7.429928670312498]], ["low/qualify", "due", 2, 5, 1, 1.3025325140949147, [1.03110625, 4.56725]], ["tier/three-straight", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["tier/overcards", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["first-to-act/kicker", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["low/nine", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["best-hand/kickers", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["showdown/hand-order", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["low/best-of-many", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["low/straight-or-flush", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["best-hand/flush", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["best-hand/three-pairs", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["hilo-start/aces-and-high-pairs", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["showdown/ties", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["showdown/scoop-or-split", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["hilo-start/three-lows", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["play-or-fold/low-pair", "placed", 1, 13, 1, 1.2635, [0.15, 2]], ["first-to-act/suit-tie", "due", 2, 5, 1, 1.0688617019466102, [1.5724640927477533, 8.655510624957028]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-15',30,23.0,0,0);
INSERT INTO "runs" VALUES('edba8f7a944d2040ce44cb78','learner','review','{"rule": 2, "agenda": [["tier/kicker", "relearning", 0, 26, 1, 22.81364454673375, [4.524381249999999, 5.338887499999999]], ["third-street/first-in", "relearning", 0, 26, 1, 19.673215974353383, [6.30148027773242, 8.655510624957028]], ["play-or-fold/high-pair", "relearning", 0, 26, 1, 17.992492214481462, [6.482923246747259, 9.761598339023717]], ["first-to-act/small-pair", "relearning", 0, 26, 1, 11.743744481761743, [4.786458179834131, 11.221850375920459]], ["first-to-act/hi-lo", "due", 1, 26, 1, 10.71061102118773, [4.515600113576842, 11.660757857124436]], ["stronger-start/no-pairs", "due", 0, 26, 1, 10.660044008976955, [1.7598749999999996, 4.56725]], ["live-cards/pair", "due", 1, 26, 1, 10.644304054850762, [4.486201274082702, 11.660757857124436]], ["tier/trips", "due", 2, 26, 1, 6.533705031527569, [1.6972174850390624, 7.429928670312498]], ["first-to-act/suit-tie", "due", 2, 31, 1, 6.312334202062058, [1.5724640927477533, 8.655510624957028]], ["stronger-start/two-pairs", "due", 2, 26, 1, 6.048050880030813, [1.6919799553183588, 8.058432236796872]], ["low/qualify", "due", 2, 26, 1, 5.351385374059671, [0.9795509374999999, 5.338887499999999]], ["hilo-start/aces-and-high-pairs", "placed", 1, 39, 1, 3.7335, [0.15, 2]], ["showdown/ties", "placed", 1, 39, 1, 3.7335, [0.15, 2]], ["showdown/scoop-or-split", "placed", 1, 39, 1, 3.7335, [0.15, 2]], ["hilo-start/three-lows", "placed", 1, 39, 1, 3.7335, [0.15, 2]], ["play-or-fold/low-pair", "placed", 1, 39, 1, 3.7335, [0.15, 2]], ["first-to-act/four-card-draw", "due", 1, 26, 1, 3.5090502100232888, [0.9140193146933593, 8.058432236796872]], ["tier/high-pair", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["bring-in/lowest-card", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["first-to-act/high-card", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["bring-in/suit-tie", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["tier/three-flush", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["first-to-act/made-hands", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["low/pair-among-seven", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["best-hand/straight", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["tier/straight-flush", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["low/wheel", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["showdown/kickers", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["play-or-fold/trips-or-nothing", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]], ["best-hand/full-house", "due", 1, 39, 1, 2.717120689655172, [0.1425, 2.9]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-02-10',30,18.0,0,0);
INSERT INTO "runs" VALUES('22d304f1f46bb5e0fe1569a1','learner','review','{"rule": 2, "agenda": [["tier/kicker", "relearning", 0, 1, 1, 1.1603338865266464, [5.298162187499999, 6.071943124999999]], ["hilo-start/aces-and-high-pairs", "relearning", 0, 1, 1, 1.0135499334221039, [2.8525, 3.755]], ["third-street/first-in", "relearning", 0, 1, 1, 1.010775996569021, [6.986406263845798, 9.222735093709176]], ["stronger-start/dead-cards", "new", 0, null, 2, 1.0, [1, 2]], ["low/pair-among-seven", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["best-hand/straight", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["tier/straight-flush", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["low/wheel", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["showdown/kickers", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["play-or-fold/trips-or-nothing", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["best-hand/full-house", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["hilo-start/low-pairs", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["showdown/two-lows", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["hilo-start/suited", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["play-or-fold/three-flush", "due", 1, 14, 1, 0.9886724137931033, [0.1425, 2.9]], ["play-or-fold/high-pair", "relearning", 0, 1, 1, 0.9318639725352664, [7.158777084409896, 10.27351842207253]], ["tier/split-or-concealed", "due", 2, 10, 1, 0.7121206896551724, [0.1425, 2.9]], ["bring-in/ace-is-high", "due", 2, 10, 1, 0.7121206896551724, [0.1425, 2.9]], ["live-cards/pair", "relearning", 0, 1, 1, 0.688222908988047, [6.354198934795939, 12.473833966054803]], ["stronger-start/no-pairs", "relearning", 0, 1, 1, 0.676593522526931, [2.6718812499999993, 5.338887499999999]], ["tier/trips", "relearning", 0, 1, 1, 0.6293943274252178, [4.0174507785136715, 8.655510624957028]], ["third-street/facing-completion", "due", 1, 12, 1, 0.592347774919262, [0.12860624999999998, 4.56725]], ["first-to-act/hi-lo", "due", 1, 1, 1, 0.5089737533074816, [4.774062647377944, 12.850142267752062]], ["third-street/defending-bring-in", "due", 1, 10, 1, 0.4960310635502764, [0.12860624999999998, 4.56725]], ["live-cards/suit", "due", 1, 10, 1, 0.4960310635502764, [0.12860624999999998, 4.56725]], ["first-to-act/small-pair", "due", 1, 1, 1, 0.4890350024350914, [4.153337725206634, 11.660757857124436]], ["third-street/stealing", "due", 1, 10, 1, 0.4417068127489107, [0.12217593749999997, 5.338887499999999]], ["third-street/facing-two-bets", "due", 1, 6, 1, 0.30339764081230497, [0.12860624999999998, 4.56725]], ["third-street/joining-callers", "due", 1, 6, 1, 0.30339764081230497, [0.12860624999999998, 4.56725]], ["third-street/dead-cards", "due", 1, 6, 1, 0.30339764081230497, [0.12860624999999998, 4.56725]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-16',30,26.0,0,0);
INSERT INTO "runs" VALUES('73e6e7d9e8e3203a91fe6809','learner','review','{"rule": 2, "agenda": [["play-or-fold/high-pair", "relearning", 0, 1, 1, 0.8845068318996981, [7.41079631867993, 11.221850375920459]], ["tier/kicker", "due", 0, 1, 1, 0.8626256342839063, [4.781591374218749, 7.429928670312498]], ["third-street/first-in", "due", 0, 1, 1, 0.8238572493184373, [6.305231653120832, 10.27351842207253]], ["hilo-start/aces-and-high-pairs", "due", 0, 1, 1, 0.7973257430620178, [2.709875, 4.56725]], ["third-street/facing-completion", "due", 1, 13, 1, 0.6405061306037549, [0.12860624999999998, 4.56725]], ["live-cards/pair", "due", 0, 1, 1, 0.6366886228152067, [6.036488988056141, 12.850142267752062]], ["tier/trips", "relearning", 0, 1, 1, 0.6293943274252178, [4.0174507785136715, 8.655510624957028]], ["stronger-start/no-pairs", "due", 0, 1, 1, 0.5694460230966013, [2.538287187499999, 6.071943124999999]], ["third-street/defending-bring-in", "due", 1, 11, 1, 0.5441894192347693, [0.12860624999999998, 4.56725]], ["live-cards/suit", "due", 1, 11, 1, 0.5441894192347693, [0.12860624999999998, 4.56725]], ["first-to-act/hi-lo", "due", 1, 1, 1, 0.5089737533074816, [4.774062647377944, 12.850142267752062]], ["first-to-act/small-pair", "due", 1, 1, 1, 0.4890350024350914, [4.153337725206634, 11.660757857124436]], ["third-street/stealing", "due", 1, 11, 1, 0.48459096932647483, [0.12217593749999997, 5.338887499999999]], ["third-street/facing-two-bets", "due", 1, 7, 1, 0.3515559964967978, [0.12860624999999998, 4.56725]], ["third-street/joining-callers", "due", 1, 7, 1, 0.3515559964967978, [0.12860624999999998, 4.56725]], ["third-street/dead-cards", "due", 1, 7, 1, 0.3515559964967978, [0.12860624999999998, 4.56725]], ["stronger-start/dead-cards", "due", 0, 1, 1, 0.33845006657789617, [0.9025, 3.755]], ["stronger-start/pair-or-draw", "due", 1, 7, 1, 0.3130543430162182, [0.12217593749999997, 5.338887499999999]], ["tier/three-flush", "due", 1, 1, 1, 0.27550492377859614, [1.0246759374999999, 5.338887499999999]], ["best-hand/straight", "due", 2, 1, 1, 0.27550492377859614, [1.0246759374999999, 5.338887499999999]], ["best-hand/full-house", "due", 2, 1, 1, 0.27550492377859614, [1.0246759374999999, 5.338887499999999]], ["play-or-fold/three-flush", "due", 2, 1, 1, 0.27550492377859614, [1.0246759374999999, 5.338887499999999]], ["stronger-start/two-pairs", "due", 1, 1, 1, 0.26741790535073684, [1.6073809575524407, 8.655510624957028]], ["first-to-act/suit-tie", "due", 1, 1, 1, 0.23656586086573256, [1.4938408881103655, 9.222735093709176]], ["low/qualify", "due", 1, 1, 1, 0.22523529962453331, [0.9305733906249999, 6.071943124999999]], ["first-to-act/four-card-draw", "due", 1, 1, 1, 0.1564156279805737, [0.8683183489586913, 8.655510624957028]], ["showdown/ties", "due", 1, 1, 1, 0.08987931034482757, [0.1425, 2.9]], ["showdown/scoop-or-split", "due", 1, 1, 1, 0.08987931034482757, [0.1425, 2.9]], ["hilo-start/three-lows", "due", 1, 1, 1, 0.08987931034482757, [0.1425, 2.9]], ["play-or-fold/low-pair", "due", 1, 1, 1, 0.08987931034482757, [0.1425, 2.9]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-17',30,28.0,0,0);
INSERT INTO "runs" VALUES('7529b9191fddfa932958e843','learner','review','{"rule": 2, "agenda": [["play-or-fold/high-pair", "due", 0, 6, 1, 3.335048518636649, [6.353831493728204, 12.473833966054803]], ["third-street/first-in", "due", 0, 6, 1, 3.320657714262316, [5.69047156694155, 11.221850375920459]], ["tier/kicker", "due", 0, 6, 1, 3.266997028826272, [4.315386215232421, 8.655510624957028]], ["live-cards/pair", "due", 0, 6, 1, 2.861416762445727, [5.734664538653334, 13.207635154364459]], ["tier/trips", "due", 0, 6, 1, 2.7330837625819946, [3.816578239587988, 9.222735093709176]], ["stronger-start/no-pairs", "due", 0, 6, 1, 2.370514226567106, [2.411372828124999, 6.7683459687499985]], ["hilo-start/aces-and-high-pairs", "due", 1, 6, 1, 2.3468598525910127, [1.8820509374999999, 5.338887499999999]], ["first-to-act/hi-lo", "due", 1, 6, 1, 2.2893520770836204, [4.535359515009047, 13.207635154364459]], ["stronger-start/dead-cards", "relearning", 0, 6, 1, 2.208154638958023, [1.7645062499999997, 5.338887499999999]], ["first-to-act/small-pair", "due", 1, 6, 1, 2.18414726280316, [3.945670838946302, 12.077719964268214]], ["stronger-start/two-pairs", "due", 1, 6, 1, 1.1690935002690552, [1.5270119096748187, 9.222735093709176]], ["tier/three-flush", "due", 1, 6, 1, 1.1360037763343673, [0.9734421406249998, 6.071943124999999]], ["best-hand/straight", "due", 2, 6, 1, 1.1360037763343673, [0.9734421406249998, 6.071943124999999]], ["best-hand/full-house", "due", 2, 6, 1, 1.1360037763343673, [0.9734421406249998, 6.071943124999999]], ["play-or-fold/three-flush", "due", 2, 6, 1, 1.1360037763343673, [0.9734421406249998, 6.071943124999999]], ["third-street/dead-cards", "due", 2, 6, 1, 1.0686840569467788, [1.01276378359375, 6.7683459687499985]], ["tier/three-straight", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["tier/overcards", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["first-to-act/kicker", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["low/nine", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["best-hand/kickers", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["showdown/hand-order", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["low/best-of-many", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["low/straight-or-flush", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["best-hand/flush", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["best-hand/three-pairs", "due", 2, 8, 1, 0.5738448275862069, [0.1425, 2.9]], ["tier/split-or-concealed", "due", 2, 7, 1, 0.40917909454061246, [0.135375, 3.755]], ["bring-in/ace-is-high", "due", 2, 7, 1, 0.40917909454061246, [0.135375, 3.755]], ["low/pair-among-seven", "due", 2, 7, 1, 0.40917909454061246, [0.135375, 3.755]], ["tier/straight-flush", "due", 2, 7, 1, 0.40917909454061246, [0.135375, 3.755]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-23',30,26.0,0,0);
INSERT INTO "runs" VALUES('a67a3bd70aef84a244f88d7a','learner','review','{"rule": 2, "agenda": [["play-or-fold/high-pair", "due", 0, 8, 1, 4.064786510229908, [6.036139919041793, 12.850142267752062]], ["third-street/first-in", "due", 0, 8, 1, 4.013894695619637, [5.405947988594472, 11.660757857124436]], ["tier/kicker", "due", 0, 8, 1, 3.8554500342222044, [4.0996169044708, 9.222735093709176]], ["stronger-start/dead-cards", "relearning", 0, 8, 1, 3.8243234269425086, [2.6762809374999996, 6.071943124999999]], ["third-street/dead-cards", "relearning", 0, 8, 1, 3.6966856989850996, [3.4279266812890623, 8.058432236796872]], ["live-cards/pair", "due", 1, 8, 1, 3.3170971600529238, [5.143218277673406, 13.547253396646235]], ["first-to-act/small-pair", "due", 1, 8, 1, 2.8590621363538653, [4.285419535541585, 13.207635154364459]], ["tier/trips", "due", 1, 8, 1, 2.837779135172783, [3.142269249173597, 9.761598339023717]], ["first-to-act/hi-lo", "due", 1, 8, 1, 2.805746133684886, [4.308591539258594, 13.547253396646235]], ["hilo-start/aces-and-high-pairs", "due", 1, 8, 1, 2.610023492428135, [1.7879483906249998, 6.071943124999999]], ["stronger-start/no-pairs", "due", 1, 8, 1, 2.061967747592351, [1.6972174850390624, 7.429928670312498]], ["stronger-start/two-pairs", "due", 2, 8, 1, 1.3994546546185946, [1.4506613141910778, 9.761598339023717]], ["tier/three-flush", "due", 2, 8, 1, 1.3000423959216845, [0.9247700335937498, 6.7683459687499985]], ["best-hand/straight", "due", 2, 8, 1, 1.3000423959216845, [0.9247700335937498, 6.7683459687499985]], ["best-hand/full-house", "due", 2, 8, 1, 1.3000423959216845, [0.9247700335937498, 6.7683459687499985]], ["play-or-fold/three-flush", "due", 2, 8, 1, 1.3000423959216845, [0.9247700335937498, 6.7683459687499985]], ["bring-in/ace-is-high", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["low/pair-among-seven", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["tier/straight-flush", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["low/wheel", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["showdown/kickers", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["play-or-fold/trips-or-nothing", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["hilo-start/low-pairs", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["showdown/two-lows", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["hilo-start/suited", "due", 2, 15, 1, 0.8575945406125166, [0.135375, 3.755]], ["third-street/high-among-lows", "due", 1, 16, 1, 0.7849811976572335, [0.12860624999999998, 4.56725]], ["third-street/rough-lows", "due", 1, 16, 1, 0.7849811976572335, [0.12860624999999998, 4.56725]], ["live-cards/unpaired", "due", 1, 16, 1, 0.7849811976572335, [0.12860624999999998, 4.56725]], ["third-street/facing-completion", "due", 2, 14, 1, 0.6132434390591672, [0.12217593749999997, 5.338887499999999]], ["third-street/defending-bring-in", "due", 2, 14, 1, 0.6132434390591672, [0.12217593749999997, 5.338887499999999]]], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "size": 30, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-31',30,27.0,0,0);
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
INSERT INTO "schedules" VALUES('learner','best-hand/flush',8.10550325986501434254e+01,1.0,3,'2026-01-23',287,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','best-hand/full-house',75.7264147623778,3.98428858821624087838e+00,3,'2026-01-31',307,'2026-04-01','2026-01-16',222);
INSERT INTO "schedules" VALUES('learner','best-hand/kickers',8.10550325986501434254e+01,1.0,3,'2026-01-23',281,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','best-hand/straight',75.7264147623778,3.98428858821624087838e+00,3,'2026-01-31',303,'2026-04-01','2026-01-16',208);
INSERT INTO "schedules" VALUES('learner','best-hand/three-pairs',8.10550325986501434254e+01,1.0,3,'2026-01-23',291,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','bring-in/ace-is-high',1.17197262085412788222e+02,1.0,3,'2026-01-31',308,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','bring-in/lowest-card',8.57416854955412475157e+01,1.0,3,'2026-02-10',192,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','bring-in/suit-tie',8.57416854955412475157e+01,1.0,3,'2026-02-10',196,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','first-to-act/four-card-draw',4.51502066247959348271e+01,7.34591115565025187805e+00,3,'2026-02-10',191,'2026-03-27',NULL,0);
INSERT INTO "schedules" VALUES('learner','first-to-act/hi-lo',1.2602474598123665217e+01,9.59182681303839,2,'2026-01-31',314,'2026-02-13','2026-01-31',298);
INSERT INTO "schedules" VALUES('learner','first-to-act/high-card',8.57416854955412475157e+01,1.0,3,'2026-02-10',199,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','first-to-act/kicker',8.10550325986501434254e+01,1.0,3,'2026-01-23',280,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','first-to-act/made-hands',8.57416854955412475157e+01,1.0,3,'2026-02-10',198,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','first-to-act/small-pair',1.34731183523595881017e+01,9.41507176818715,3,'2026-01-31',296,'2026-02-13','2026-01-23',272);
INSERT INTO "schedules" VALUES('learner','first-to-act/suit-tie',8.52938443515665767336e+01,4.71975356542678081694e+00,3,'2026-02-10',195,'2026-04-11','2026-01-04',67);
INSERT INTO "schedules" VALUES('learner','hilo-start/aces-and-high-pairs',2.85686569228038926837e+01,6.979865832745956844e+00,3,'2026-01-31',302,'2026-03-01','2026-02-10',182);
INSERT INTO "schedules" VALUES('learner','hilo-start/low-pairs',1.06163248129432517428e+02,1.0,3,'2026-01-31',317,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','hilo-start/suited',1.06163248129432517428e+02,1.0,3,'2026-01-31',318,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','hilo-start/three-lows',8.57416854955412475157e+01,1.0,3,'2026-02-10',184,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','live-cards/pair',9.85985655787752612866e+00,9.59470938590626154507e+00,2,'2026-01-31',313,'2026-02-10','2026-01-31',295);
INSERT INTO "schedules" VALUES('learner','live-cards/suit',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-17',240,'2026-03-04',NULL,0);
INSERT INTO "schedules" VALUES('learner','live-cards/unpaired',1.81678502350709365487e+01,2.11121423578539513243e+00,3,'2026-01-15',152,'2026-02-02',NULL,0);
INSERT INTO "schedules" VALUES('learner','low/best-of-many',8.10550325986501434254e+01,1.0,3,'2026-01-23',284,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','low/nine',8.10550325986501434254e+01,1.0,3,'2026-01-23',283,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','low/pair-among-seven',1.06163248129432517428e+02,1.0,3,'2026-01-31',312,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','low/qualify',1.00346321983101375966e+02,3.99305327219159389429e+00,3,'2026-02-10',180,'2026-04-11','2026-01-10',136);
INSERT INTO "schedules" VALUES('learner','low/straight-or-flush',8.10550325986501434254e+01,1.0,3,'2026-01-23',285,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','low/wheel',1.06163248129432517428e+02,1.0,3,'2026-01-31',315,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','play-or-fold/high-pair',0.563206017446089,9.95433897319168,1,'2026-01-31',292,'2026-02-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','play-or-fold/low-pair',8.57416854955412475157e+01,1.0,3,'2026-02-10',185,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','play-or-fold/three-flush',75.7264147623778,3.98428858821624087838e+00,3,'2026-01-31',309,'2026-04-01','2026-01-16',215);
INSERT INTO "schedules" VALUES('learner','play-or-fold/trips-or-nothing',1.06163248129432517428e+02,1.0,3,'2026-01-31',316,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','showdown/hand-order',8.10550325986501434254e+01,1.0,3,'2026-01-23',288,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','showdown/kickers',1.06163248129432517428e+02,1.0,3,'2026-01-31',319,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','showdown/scoop-or-split',8.57416854955412475157e+01,1.0,3,'2026-02-10',190,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','showdown/ties',8.57416854955412475157e+01,1.0,3,'2026-02-10',183,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','showdown/two-lows',1.06163248129432517428e+02,1.0,3,'2026-01-31',320,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','stronger-start/dead-cards',1.86849662983196762588e+00,9.11491868789593873145e+00,3,'2026-01-31',301,'2026-02-02',NULL,0);
INSERT INTO "schedules" VALUES('learner','stronger-start/no-pairs',1.50931606639741797692e+01,8.74841241441592387673e+00,3,'2026-01-31',300,'2026-02-15',NULL,0);
INSERT INTO "schedules" VALUES('learner','stronger-start/pair-or-draw',4.15502885611135894814e+01,2.10433139084644826866e+00,3,'2026-01-17',255,'2026-02-28',NULL,0);
INSERT INTO "schedules" VALUES('learner','stronger-start/two-pairs',6.00349789839412366614e+01,2.0700202712721,3,'2026-01-31',305,'2026-04-01','2026-01-06',98);
INSERT INTO "schedules" VALUES('learner','third-street/dead-cards',8.22876048581874286469e+00,8.24599462611133482425e+00,3,'2026-01-31',294,'2026-02-08','2026-01-23',277);
INSERT INTO "schedules" VALUES('learner','third-street/defending-bring-in',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-17',243,'2026-03-04',NULL,0);
INSERT INTO "schedules" VALUES('learner','third-street/facing-completion',4.4192590572936452987e+01,2.10433139084644826866e+00,3,'2026-01-17',239,'2026-03-02',NULL,0);
INSERT INTO "schedules" VALUES('learner','third-street/facing-two-bets',4.15502885611135894814e+01,2.10433139084644826866e+00,3,'2026-01-17',246,'2026-02-28',NULL,0);
INSERT INTO "schedules" VALUES('learner','third-street/first-in',6.01213894485255107014e+00,9.79260701935418431673e+00,3,'2026-01-31',293,'2026-02-06','2026-01-04',76);
INSERT INTO "schedules" VALUES('learner','third-street/high-among-lows',6.71152173270734380122e+01,2.10433139084644826866e+00,3,'2026-01-31',321,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','third-street/joining-callers',4.15502885611135894814e+01,2.10433139084644826866e+00,3,'2026-01-17',249,'2026-02-28',NULL,0);
INSERT INTO "schedules" VALUES('learner','third-street/rough-lows',1.81678502350709365487e+01,2.11121423578539513243e+00,3,'2026-01-15',150,'2026-02-02',NULL,0);
INSERT INTO "schedules" VALUES('learner','third-street/stealing',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-17',245,'2026-03-04',NULL,0);
INSERT INTO "schedules" VALUES('learner','tier/high-pair',8.57416854955412475157e+01,1.0,3,'2026-02-10',193,'2026-04-11',NULL,0);
INSERT INTO "schedules" VALUES('learner','tier/kicker',5.74178054243932312061e+00,9.81470878215289133095e+00,3,'2026-01-31',299,'2026-02-06','2026-01-06',108);
INSERT INTO "schedules" VALUES('learner','tier/overcards',8.10550325986501434254e+01,1.0,3,'2026-01-23',278,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','tier/split-or-concealed',9.05206883571207896431e+01,1.0,3,'2026-01-23',289,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','tier/straight-flush',1.06163248129432517428e+02,1.0,3,'2026-01-31',311,'2026-04-01',NULL,0);
INSERT INTO "schedules" VALUES('learner','tier/three-flush',4.83415997025577510743e+01,3.98428858821624087838e+00,3,'2026-01-31',310,'2026-03-20','2026-02-10',197);
INSERT INTO "schedules" VALUES('learner','tier/three-straight',8.10550325986501434254e+01,1.0,3,'2026-01-23',290,'2026-03-24',NULL,0);
INSERT INTO "schedules" VALUES('learner','tier/trips',1.6210270647412553302e+01,8.62964878870652896125e+00,3,'2026-01-31',297,'2026-02-16','2026-02-10',179);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','f604236dc0d6f7028cae1714509da2ce0a28c214885e930afdfca5cee60860be');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL, lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('learner','day','2026-01-02',35,25.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-03',19,9.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-04',27,17.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-06',30,25.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-10',30,24.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-15',30,23.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-16',30,26.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-17',30,28.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-23',30,26.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-01-31',30,27.0,0,0);
INSERT INTO "tallies" VALUES('learner','day','2026-02-10',30,18.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','best-hand/flush',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','best-hand/full-house',7,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','best-hand/kickers',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','best-hand/straight',7,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','best-hand/three-pairs',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','bring-in/ace-is-high',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','bring-in/lowest-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','bring-in/suit-tie',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/four-card-draw',9,8.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/hi-lo',23,14.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/high-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/kicker',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/made-hands',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/small-pair',20,13.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','first-to-act/suit-tie',10,8.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','hilo-start/aces-and-high-pairs',6,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','hilo-start/low-pairs',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','hilo-start/suited',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','hilo-start/three-lows',1,1.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','live-cards/pair',23,13.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','live-cards/suit',4,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','live-cards/unpaired',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','low/best-of-many',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','low/nine',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','low/pair-among-seven',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','low/qualify',5,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','low/straight-or-flush',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','low/wheel',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','play-or-fold/high-pair',19,8.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','play-or-fold/low-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','play-or-fold/three-flush',7,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','play-or-fold/trips-or-nothing',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','showdown/hand-order',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','showdown/kickers',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','showdown/scoop-or-split',1,1.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','showdown/ties',1,1.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','showdown/two-lows',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','stronger-start/dead-cards',6,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','stronger-start/no-pairs',8,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','stronger-start/pair-or-draw',5,5.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','stronger-start/two-pairs',12,10.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/dead-cards',9,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/defending-bring-in',4,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/facing-completion',4,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/facing-two-bets',4,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/first-in',16,8.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/high-among-lows',4,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/joining-callers',4,4.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/rough-lows',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','third-street/stealing',5,5.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/high-pair',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/kicker',11,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/overcards',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/split-or-concealed',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/straight-flush',3,3.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/three-flush',7,6.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/three-straight',2,2.0,0,0);
INSERT INTO "tallies" VALUES('learner','skill','tier/trips',12,8.0,0,0);
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "track_records" VALUES('learner','best-hand/flush','[[171,false],[287,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','best-hand/full-house','[[16,false],[222,true],[226,false],[229,false],[261,false],[275,false],[307,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','best-hand/kickers','[[167,false],[281,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','best-hand/straight','[[11,false],[208,true],[216,false],[224,false],[252,false],[274,false],[303,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','best-hand/three-pairs','[[170,false],[291,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','bring-in/ace-is-high','[[107,false],[223,false],[308,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','bring-in/lowest-card','[[5,false],[192,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','bring-in/suit-tie','[[1,false],[196,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','first-to-act/four-card-draw','[[24,false],[28,false],[32,false],[42,true],[50,false],[66,false],[90,false],[148,false],[191,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','first-to-act/hi-lo','[[14,true],[27,true],[30,true],[34,true],[39,false],[47,false],[53,false],[68,true],[78,true],[81,false],[91,false],[119,false],[146,true],[155,false],[164,false],[177,true],[186,false],[194,false],[247,false],[269,false],[298,true],[306,false],[314,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','first-to-act/high-card','[[7,false],[199,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','first-to-act/kicker','[[159,false],[280,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','first-to-act/made-hands','[[8,false],[198,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','first-to-act/small-pair','[[3,true],[29,true],[33,true],[35,false],[41,false],[49,false],[62,false],[111,false],[120,true],[132,false],[137,false],[147,true],[156,false],[165,true],[175,false],[241,false],[272,true],[279,false],[286,false],[296,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','first-to-act/suit-tie','[[19,true],[26,false],[31,false],[43,false],[67,true],[77,false],[80,false],[93,false],[135,false],[195,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','hilo-start/aces-and-high-pairs','[[182,true],[189,true],[206,false],[235,false],[270,false],[302,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','hilo-start/low-pairs','[[12,false],[212,false],[317,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','hilo-start/suited','[[20,false],[231,false],[318,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','hilo-start/three-lows','[[184,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','live-cards/pair','[[18,true],[40,true],[48,true],[54,true],[55,false],[63,true],[74,false],[88,false],[103,false],[121,true],[133,false],[138,false],[149,true],[157,false],[166,false],[178,true],[187,true],[228,false],[238,false],[264,false],[295,true],[304,false],[313,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','live-cards/suit','[[59,false],[71,false],[94,false],[240,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','live-cards/unpaired','[[114,false],[129,false],[152,false]]','[]','2026-01-15');
INSERT INTO "track_records" VALUES('learner','low/best-of-many','[[168,false],[284,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','low/nine','[[162,false],[283,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','low/pair-among-seven','[[6,false],[207,false],[312,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','low/qualify','[[136,true],[140,false],[141,false],[154,false],[180,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','low/straight-or-flush','[[169,false],[285,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','low/wheel','[[9,false],[210,false],[315,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','play-or-fold/high-pair','[[13,true],[38,true],[44,true],[51,true],[56,true],[64,true],[75,true],[84,false],[99,false],[118,false],[142,true],[172,true],[205,true],[220,false],[234,false],[244,false],[253,false],[263,false],[292,true]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','play-or-fold/low-pair','[[185,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','play-or-fold/three-flush','[[23,false],[215,true],[221,false],[227,false],[259,false],[276,false],[309,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','play-or-fold/trips-or-nothing','[[15,false],[211,false],[316,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','showdown/hand-order','[[163,false],[288,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','showdown/kickers','[[21,false],[214,false],[319,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','showdown/scoop-or-split','[[190,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','showdown/ties','[[183,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','showdown/two-lows','[[17,false],[213,false],[320,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','stronger-start/dead-cards','[[203,false],[218,false],[250,true],[256,false],[268,true],[301,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','stronger-start/no-pairs','[[115,true],[130,false],[143,false],[176,true],[230,false],[237,false],[267,false],[300,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','stronger-start/pair-or-draw','[[25,false],[85,false],[100,false],[126,false],[255,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','stronger-start/two-pairs','[[61,false],[73,true],[79,false],[83,false],[98,true],[113,false],[128,false],[161,false],[181,false],[258,false],[271,false],[305,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','third-street/dead-cards','[[87,false],[102,false],[124,false],[254,true],[257,false],[260,false],[277,true],[282,true],[294,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','third-street/defending-bring-in','[[60,false],[72,false],[92,false],[243,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','third-street/facing-completion','[[37,false],[46,false],[69,false],[239,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','third-street/facing-two-bets','[[89,false],[104,false],[123,false],[246,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','third-street/first-in','[[36,true],[45,true],[52,true],[57,false],[65,true],[76,true],[82,true],[97,false],[145,true],[173,true],[202,false],[217,false],[232,false],[242,false],[262,false],[293,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','third-street/high-among-lows','[[112,false],[127,false],[151,false],[321,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','third-street/joining-callers','[[86,false],[101,false],[122,false],[249,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','third-street/rough-lows','[[116,false],[131,false],[150,false]]','[]','2026-01-15');
INSERT INTO "track_records" VALUES('learner','third-street/stealing','[[22,false],[58,false],[70,false],[96,false],[245,false]]','[]','2026-01-17');
INSERT INTO "track_records" VALUES('learner','tier/high-pair','[[2,false],[193,false]]','[]','2026-02-10');
INSERT INTO "track_records" VALUES('learner','tier/kicker','[[108,true],[110,true],[117,true],[144,true],[174,true],[204,false],[219,false],[233,false],[248,false],[265,false],[299,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','tier/overcards','[[158,false],[278,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','tier/split-or-concealed','[[106,false],[225,false],[289,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','tier/straight-flush','[[10,false],[209,false],[311,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','tier/three-flush','[[4,false],[197,true],[200,false],[201,false],[251,false],[273,false],[310,false]]','[]','2026-01-31');
INSERT INTO "track_records" VALUES('learner','tier/three-straight','[[160,false],[290,false]]','[]','2026-01-23');
INSERT INTO "track_records" VALUES('learner','tier/trips','[[95,true],[105,false],[109,false],[125,true],[134,false],[139,false],[153,false],[179,true],[188,true],[236,false],[266,false],[297,false]]','[]','2026-01-31');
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
INSERT INTO "sqlite_sequence" VALUES('answers',321);
COMMIT;

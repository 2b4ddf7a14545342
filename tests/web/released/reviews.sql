BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-25 19:41:03.865308+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-25 19:41:03.871184+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-25 19:41:03.877240+00:00');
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
INSERT INTO "answers" VALUES(1,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',1,'bring-in','bring-in/suit-tie','stud8','standard','As / Kc / 7h / 7c','','4','4','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(2,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',2,'bring-in','bring-in/lowest-card','stud8','standard','8h / 3s / 4h','','2','2','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(3,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',3,'bring-in','bring-in/ace-is-high','stud8','standard','5c / 9c / As','','1','1','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(4,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',4,'bring-in','bring-in/suit-tie','stud8','standard','9d / 9h / Td / Ad','','1','1','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(5,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',5,'bring-in','bring-in/lowest-card','stud','standard','7c / 5s / Tc','','2','2','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(6,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',6,'bring-in','bring-in/ace-is-high','stud','standard','Ad / 4c / 5c','','2','2','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(7,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',7,'bring-in','bring-in/suit-tie','stud','standard','4s / 4c / 8c','','2','2','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(8,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',8,'bring-in','bring-in/lowest-card','stud','standard','9d / Jh / 8d','','3','3','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(9,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',9,'low','low/qualify','stud8','standard','(4c Jd) Qs 3d 7h As (Td)','','none','none','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(10,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',10,'bring-in','bring-in/ace-is-high','stud8','standard','Ad / Th / As / 8h','','4','4','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(11,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',11,'low','low/qualify','stud8','standard','(Qd 8c) Kh Th 3d 2d (5s)','','none','none','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(12,'4a75d6fef157c46ba6dfc4d6','106b883e94fdf522622aacc3',12,'low','low/qualify','stud8','standard','(8c Jh) 2c Ac Tc 3d (6c)','','8c 2c Ac 3d 6c','8c 6c 3d 2c Ac','right',NULL,'review',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05');
INSERT INTO "answers" VALUES(13,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',1,'bring-in','bring-in/ace-is-high','stud8','standard','Ac / Jh / Qh / 2h','','4','4','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(14,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',2,'bring-in','bring-in/lowest-card','stud','standard','4h / 9s / Js','','1','1','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(15,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',3,'bring-in','bring-in/ace-is-high','stud8','standard','As / 5h / 6c / 6d','','2','2','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(16,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',4,'bring-in','bring-in/lowest-card','stud8','standard','8h / Kh / Tc / Th','','1','1','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(17,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',5,'bring-in','bring-in/suit-tie','stud','standard','Ad / 9d / 9h','','2','2','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(18,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',6,'bring-in','bring-in/ace-is-high','stud','standard','As / Th / Qh / 9d','','4','4','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(19,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',7,'bring-in','bring-in/suit-tie','stud8','standard','7s / 7d / 8c','','2','2','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(20,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',8,'bring-in','bring-in/lowest-card','stud8','standard','Ts / 3s / 6s','','2','2','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(21,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',9,'low','low/qualify','stud8','standard','(Kh 8d) 3d Qh 6h Ad (Js)','','none','none','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(22,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',10,'bring-in','bring-in/suit-tie','stud','standard','6s / 6h / 7c / 7d','','2','2','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(23,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',11,'low','low/qualify','stud8','standard','(2d Kd) 7c 3c Jd As (8c)','','2d 7c 3c As 8c','8c 7c 3c 2d As','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(24,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',12,'low','low/qualify','stud8','standard','(4h Td) Qd 7c Ks Ah (3h)','','none','none','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(25,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',13,'low','low/nine','stud8','standard','(5h 4h) 9c 2h Th 6s (As)','','5h 4h 2h 6s As','6s 5h 4h 2h As','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(26,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',14,'low','low/nine','stud8','standard','(9d 2s) 8h 6d 5d 7s (Qs)','','unknown','8h 7s 6d 5d 2s','wrong',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(27,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',15,'low','low/nine','stud8','standard','(3c 5c) Js 8h Ks 2c (9h)','','none','none','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(28,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',16,'low','low/nine','stud8','standard','(8s 4d) As 9h 7c 5d (Qd)','','8s 4d As 7c 5d','8s 7c 5d 4d As','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(29,'4a75d6fef157c46ba6dfc4d6','b516b84de541f0bea68046cc',17,'low','low/nine','stud8','standard','(2d 4c) 3d 8d Qc 9d (As)','','2d 4c 3d 8d As','8d 4c 3d 2d As','right',NULL,'review',NULL,0,'2026-01-07T12:00:00.000+00:00','2026-01-07');
INSERT INTO "answers" VALUES(30,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',1,'bring-in','bring-in/lowest-card','stud','standard','5h / 6c / Jh / 7h / Qh / 9h','','1','1','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(31,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',2,'bring-in','bring-in/ace-is-high','stud','standard','Td / Ad / 7s','','3','3','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(32,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',3,'bring-in','bring-in/lowest-card','stud','standard','Qd / Jd / Ts / 8d','','4','4','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(33,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',4,'bring-in','bring-in/ace-is-high','stud','standard','Ad / 9d / Qc / Kd / 9s / 9c / 8s / Js','','7','7','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(34,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',5,'low','low/nine','stud8','standard','(Tc 5d) Jd 7s 4c 2h (9h)','','none','none','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(35,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',6,'bring-in','bring-in/ace-is-high','stud','standard','Kh / 9d / Ts / Ah / As / 7s / 8d','','6','6','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(36,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',7,'bring-in','bring-in/lowest-card','stud','standard','Jh / 9d / 7c','','3','3','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(37,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',8,'bring-in','bring-in/suit-tie','stud8','standard','Td / Ah / Jc / 9h / 8s / 8d / Jd / Ks','','6','6','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(38,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',9,'low','low/nine','stud8','standard','(5d Tc) 6c 9c 8d 7c (3c)','','5d 6c 8d 7c 3c','8d 7c 6c 5d 3c','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(39,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',10,'bring-in','bring-in/suit-tie','stud','standard','9s / Qs / Th / 9d / 9c / Ac','','5','5','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(40,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',11,'low','low/nine','stud8','standard','(7c 5c) Jh 2h 9s Qd (8s)','','none','none','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(41,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',12,'bring-in','bring-in/suit-tie','stud','standard','Tc / 9c / Ac / Qh / 4h / 4c','','6','6','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(42,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',13,'low','low/qualify','stud8','standard','(7h Kd) 5s Jc 8c 2c (3s)','','7h 5s 8c 2c 3s','8c 7h 5s 3s 2c','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(43,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',14,'low','low/qualify','stud8','standard','(Tc 7d) 3s Ks 6d 4c (8d)','','7d 3s 6d 4c 8d','8d 7d 6d 4c 3s','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(44,'4a75d6fef157c46ba6dfc4d6','eddffb00905a20d632133bf8',15,'low','low/qualify','stud8','standard','(Ad 7d) 4d Qc 8h Td (3d)','','Ad 7d 4d 8h 3d','8h 7d 4d 3d Ad','right',NULL,'review',NULL,0,'2026-01-18T12:00:00.000+00:00','2026-01-18');
INSERT INTO "answers" VALUES(45,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',1,'best-hand','best-hand/kickers','stud8','standard','(6c 7d) 5h Ad Jh 4c (7h)','','unknown','7d 7h Ad Jh 6c','wrong',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(46,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',2,'low','low/pair-among-seven','stud8','standard','(Tc 8s) Ad 7c 2h 8c (5h)','','8s Ad 7c 2h 5h','8s 7c 5h 2h Ad','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(47,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',3,'best-hand','best-hand/kickers','stud8','standard','(7d 5c) Qd 5s 8c Ks (7s)','','7d 5c 5s Ks 7s','7d 7s 5c 5s Ks','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(48,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',4,'low','low/pair-among-seven','stud8','standard','(Qc 7h) Jc 6s 6c 4d (2s)','','unknown','none','wrong',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(49,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',5,'best-hand','best-hand/straight','stud8','standard','(Qc Ah) 7s Jd Kc Tc (Jh)','','unknown','Ah Kc Qc Jd Tc','wrong',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(50,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',6,'low','low/pair-among-seven','stud8','standard','(8h 7h) 7s Th 2h 3h (6d)','','8h 7h 2h 3h 6d','8h 7h 6d 3h 2h','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(51,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',7,'best-hand','best-hand/straight','stud','standard','(9h 7d) 9c Jc Ts 2h (8h)','','9h 7d Jc Ts 8h','Jc Ts 9h 8h 7d','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(52,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',8,'best-hand','best-hand/kickers','stud','standard','(7s Qs) 6h 7d Ks Kc (4c)','','7s Qs 7d Ks Kc','Ks Kc 7s 7d Qs','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(53,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',9,'best-hand','best-hand/straight','stud8','standard','(Qc 8c) 7h Jc Tc 9s (Qd)','','Qc 8c Jc Tc 9s','Qc Jc Tc 9s 8c','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(54,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',10,'low','low/pair-among-seven','stud8','standard','(Td 5d) 6h 2s 3c 7c (6d)','','5d 6h 2s 3c 7c','7c 6h 5d 3c 2s','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(55,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',11,'best-hand','best-hand/straight','stud8','standard','(Kc 9c) 5s 7s 6h 8s (4c)','','9c 5s 7s 6h 8s','9c 8s 7s 6h 5s','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(56,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',12,'best-hand','best-hand/kickers','stud8','standard','(Th 8s) 8h 8d 3c Ks (8c)','','unknown','8s 8h 8d 8c Ks','wrong',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(57,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',13,'low','low/pair-among-seven','stud8','standard','(6c 3d) 2d 6d Ts Ah (2h)','','none','none','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(58,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',14,'best-hand','best-hand/kickers','stud','standard','(9s 8d) Th 4c 6d Jc (4h)','','unknown','4c 4h Jc Th 9s','wrong',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(59,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',15,'best-hand','best-hand/straight','stud8','standard','(7s 9h) 8c Js 6h Td (9d)','','7s 9h 8c Js Td','Js Td 9h 8c 7s','right',NULL,'review',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(60,'4a75d6fef157c46ba6dfc4d6','3052b3d597a6d7e0b889a337',16,'best-hand','best-hand/kickers','stud','standard','(Ac 5c) 8d 7s Jd 9h (2d)','','Ac 8d 7s Jd 9h','Ac Jd 9h 8d 7s','right',NULL,'retry',NULL,0,'2026-01-19T12:00:00.000+00:00','2026-01-19');
INSERT INTO "answers" VALUES(61,'4a75d6fef157c46ba6dfc4d6','92cc08974b7031577b2ca99e',1,'low','low/wheel','stud8','standard','(Td 3s) 6c Ac 4h 2h (5d)','','unknown','5d 4h 3s 2h Ac','wrong',NULL,'practice',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
INSERT INTO "answers" VALUES(62,'4a75d6fef157c46ba6dfc4d6','1c7e44c8f3620ac1d9d5e8e8',1,'low','low/wheel','stud8','standard','(Qd Ac) 5h Jh 3c 4c (2s)','','Ac 5h 3c 4c 2s','5h 4c 3c 2s Ac','right',NULL,'review',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
INSERT INTO "answers" VALUES(63,'4a75d6fef157c46ba6dfc4d6','1c7e44c8f3620ac1d9d5e8e8',2,'low','low/pair-among-seven','stud8','standard','(5h 2c) Qs 2d Jd 8d (As)','','unknown','none','wrong',NULL,'review',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
INSERT INTO "answers" VALUES(64,'4a75d6fef157c46ba6dfc4d6','1c7e44c8f3620ac1d9d5e8e8',3,'low','low/wheel','stud8','standard','(7d Js) 4c 2c Qs Ad (3h)','','7d 4c 2c Ad 3h','7d 4c 3h 2c Ad','right',NULL,'review',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
INSERT INTO "answers" VALUES(65,'4a75d6fef157c46ba6dfc4d6','1c7e44c8f3620ac1d9d5e8e8',4,'low','low/pair-among-seven','stud8','standard','(4d Kd) 2c 5c 6c As (5s)','','4d 2c 5c 6c As','6c 5c 4d 2c As','right',NULL,'review',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
INSERT INTO "answers" VALUES(66,'4a75d6fef157c46ba6dfc4d6','c30011fa09ed82c5ad0e602d',1,'live-cards','live-cards/pair','stud','standard','(2c Kd) 2h / 4d / 4c folded / 6s folded / As folded / 7d / Qd folded / 6d','','0','0','right',NULL,'placement',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
INSERT INTO "answers" VALUES(67,'4a75d6fef157c46ba6dfc4d6','c30011fa09ed82c5ad0e602d',2,'live-cards','live-cards/unpaired','stud','standard','(Qc 7s) 8d / Js / 4s / 8c folded / 9s folded / Qh folded / 8s / Qs folded','','4','4','right',NULL,'placement',NULL,0,'2026-01-20T12:00:00.000+00:00','2026-01-20');
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
);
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
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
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
INSERT INTO "learners" VALUES('4a75d6fef157c46ba6dfc4d6',NULL,NULL,NULL,NULL,0,'{"review_size": 20, "drills_off": ["first-to-act", "hilo-start", "play-or-fold", "showdown", "stronger-start", "tier"]}','','2026-01-05T12:00:00.000+00:00','2026-01-20');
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
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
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
INSERT INTO "runs" VALUES('106b883e94fdf522622aacc3','4a75d6fef157c46ba6dfc4d6','review','{"agenda": [["bring-in/lowest-card", "new", 0, null], ["bring-in/ace-is-high", "new", 0, null], ["bring-in/suit-tie", "new", 0, null], ["low/qualify", "new", 0, null]], "size": 20, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-05',12,12.0,0,0);
INSERT INTO "runs" VALUES('b516b84de541f0bea68046cc','4a75d6fef157c46ba6dfc4d6','review','{"agenda": [["bring-in/lowest-card", "due", 0, 2], ["bring-in/ace-is-high", "due", 0, 2], ["bring-in/suit-tie", "due", 0, 2], ["low/qualify", "due", 0, 2], ["low/nine", "new", 0, null], ["low/pair-among-seven", "new", 0, null], ["best-hand/kickers", "new", 0, null], ["best-hand/straight", "new", 0, null]], "size": 20, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-07',17,16.0,0,0);
INSERT INTO "runs" VALUES('eddffb00905a20d632133bf8','4a75d6fef157c46ba6dfc4d6','review','{"agenda": [["low/nine", "due", 0, 11], ["bring-in/lowest-card", "due", 1, 11], ["bring-in/ace-is-high", "due", 1, 11], ["bring-in/suit-tie", "due", 1, 11], ["low/qualify", "due", 1, 11], ["low/pair-among-seven", "new", 0, null], ["best-hand/kickers", "new", 0, null], ["best-hand/straight", "new", 0, null], ["low/best-of-many", "new", 0, null]], "size": 20, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-18',15,15.0,0,0);
INSERT INTO "runs" VALUES('3052b3d597a6d7e0b889a337','4a75d6fef157c46ba6dfc4d6','review','{"agenda": [["low/pair-among-seven", "new", 0, null], ["best-hand/kickers", "new", 0, null], ["best-hand/straight", "new", 0, null], ["low/best-of-many", "new", 0, null]], "size": 20, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-19',16,11.0,0,0);
INSERT INTO "runs" VALUES('92cc08974b7031577b2ca99e','4a75d6fef157c46ba6dfc4d6','quiz','{"drills": ["low"], "count": null, "skill": null, "game": null, "rules": "standard"}','2026-01-20',1,0.0,0,0);
INSERT INTO "runs" VALUES('1c7e44c8f3620ac1d9d5e8e8','4a75d6fef157c46ba6dfc4d6','review','{"agenda": [["low/wheel", "missed", 0, null], ["best-hand/kickers", "relearning", 0, 1], ["low/pair-among-seven", "due", 0, 1], ["best-hand/straight", "due", 0, 1], ["low/best-of-many", "new", 0, null], ["low/straight-or-flush", "new", 0, null], ["best-hand/flush", "new", 0, null]], "size": 20, "games": ["stud", "stud8"], "rules": "standard"}','2026-01-20',4,3.0,0,0);
INSERT INTO "runs" VALUES('c30011fa09ed82c5ad0e602d','4a75d6fef157c46ba6dfc4d6','placement','{"skills": ["live-cards/pair", "live-cards/suit", "live-cards/unpaired"], "games": ["stud", "stud8"], "rules": "standard"}','2026-01-20',2,2.0,0,0);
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
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','best-hand/kickers',0.212,6.4133,1,'2026-01-19',58,'2026-01-20',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','best-hand/straight',1.2931,5.11217070560105568688e+00,2,'2026-01-19',59,'2026-01-20',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','bring-in/ace-is-high',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-18',35,'2026-03-05',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','bring-in/lowest-card',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-18',36,'2026-03-05',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','bring-in/suit-tie',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-18',41,'2026-03-05',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','low/nine',1.36778681858739492582e+01,5.10228690419229291563e+00,3,'2026-01-18',40,'2026-02-01',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','low/pair-among-seven',1.2931,5.11217070560105568688e+00,2,'2026-01-19',57,'2026-01-20',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','low/qualify',4.62802172875569297607e+01,2.10433139084644826866e+00,3,'2026-01-18',44,'2026-03-05',NULL,0);
INSERT INTO "schedules" VALUES('4a75d6fef157c46ba6dfc4d6','low/wheel',0.0,0.0,NULL,NULL,0,NULL,'2026-01-20',61);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','068d59c6a707e723e3dc6cb31dcd9bbfbbf102888bd6aee8a8f7fadd1b021f20');
CREATE TABLE tallies (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    asked INTEGER NOT NULL,
    marks REAL NOT NULL,
    milliseconds INTEGER NOT NULL,
    PRIMARY KEY (learner_id, subject, key)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','day','2026-01-05',12,12.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','day','2026-01-07',17,16.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','day','2026-01-18',15,15.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','day','2026-01-19',16,11.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','day','2026-01-20',7,5.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','best-hand/kickers',5,2.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','best-hand/straight',5,4.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','bring-in/ace-is-high',9,9.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','bring-in/lowest-card',9,9.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','bring-in/suit-tie',9,9.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','live-cards/pair',1,1.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','live-cards/unpaired',1,1.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','low/nine',8,7.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','low/pair-among-seven',7,5.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','low/qualify',9,9.0,0);
INSERT INTO "tallies" VALUES('4a75d6fef157c46ba6dfc4d6','skill','low/wheel',3,2.0,0);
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
INSERT INTO "sqlite_sequence" VALUES('answers',67);
COMMIT;

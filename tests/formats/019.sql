BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'stud-trainer','001_answers','2026-12-31 07:28:46.362101+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'stud-trainer','002_schedules','2026-12-31 07:28:46.362580+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'stud-trainer','003_teaching','2026-12-31 07:28:46.363913+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'stud-trainer','004_cards_of_hands','2026-12-31 07:28:46.364433+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'stud-trainer','005_ids_in_course_attempts','2026-12-31 07:28:46.364752+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'stud-trainer','006_costs','2026-12-31 07:28:46.365578+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'stud-trainer','007_results','2026-12-31 07:28:46.366794+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'stud-trainer','008_sign_ins','2026-12-31 07:28:46.369622+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'stud-trainer','009_review','2026-12-31 07:28:46.370388+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'stud-trainer','010_live_quizzes','2026-12-31 07:28:46.371567+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'stud-trainer','011_own_hands','2026-12-31 07:28:46.372378+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'stud-trainer','012_review_homework','2026-12-31 07:28:46.373429+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'stud-trainer','013_progress','2026-12-31 07:28:46.373927+00:00');
INSERT INTO "_sqlite_migrations" VALUES(14,'stud-trainer','014_learners_tables','2026-12-31 07:28:46.376102+00:00');
INSERT INTO "_sqlite_migrations" VALUES(15,'stud-trainer','015_guests_and_progress','2026-12-31 07:28:46.376837+00:00');
INSERT INTO "_sqlite_migrations" VALUES(16,'stud-trainer','016_results_and_rooms','2026-12-31 07:28:46.383998+00:00');
INSERT INTO "_sqlite_migrations" VALUES(17,'stud-trainer','017_ratings','2026-12-31 07:28:46.385468+00:00');
INSERT INTO "_sqlite_migrations" VALUES(18,'stud-trainer','018_sessions','2026-12-31 07:28:46.386834+00:00');
INSERT INTO "_sqlite_migrations" VALUES(19,'stud-trainer','019_openings_and_time_limits','2026-12-31 07:28:46.389596+00:00');
CREATE TABLE "allowances" (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    chosen_run_id TEXT,
    due_at TEXT,
    used_due_at TEXT,
    due_before_retake TEXT, extra_minutes INTEGER NOT NULL DEFAULT 0,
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
    study_day TEXT NOT NULL, cost REAL, rating TEXT,
    UNIQUE (run_id, position)
);
INSERT INTO "answers" VALUES(1,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',1,'bring-in','bring-in/lowest-card','stud','cardroom','6h / 7c / 3s','','unknown','3','wrong',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'again');
INSERT INTO "answers" VALUES(2,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',2,'tier','tier/high-pair','stud','cardroom','(4h 9c) 9s / 8h / 4d / 6s','','split-low-pair','split-low-pair','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'good');
INSERT INTO "answers" VALUES(3,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',3,'tier','tier/trips','stud','cardroom','(Ad As) Ah / 4s / 9c / Jd','','high-trips','high-trips','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'good');
INSERT INTO "answers" VALUES(4,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',4,'first-to-act','first-to-act/high-card','stud','cardroom','7s 6c 5h 2d / 7c 3d 2c Jd / 8s 7h 2h 4d / 8d 5s 2s 4s','','2','2','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'good');
INSERT INTO "answers" VALUES(5,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',5,'bring-in','bring-in/lowest-card','stud8','cardroom','5s / Kd / Tc','','unknown','1','wrong',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(6,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',6,'tier','tier/high-pair','stud','cardroom','(Qd 8s) Qh / 7c / 5d','','high-pair','high-pair','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(7,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',7,'tier','tier/trips','stud','cardroom','(5h 5d) 5s / Jd / 4h','','low-trips','low-trips','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(8,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',8,'first-to-act','first-to-act/high-card','stud8','cardroom','6d Ac / 4h 5d / 9h Th','','1','1','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(9,'b062e57d83f91401ed0e860a','2fc4a18e3f7cefd251c339a1',9,'bring-in','bring-in/lowest-card','stud','cardroom','6s / Tc / Jc / 7h','','unknown','1','wrong',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(10,'b062e57d83f91401ed0e860a','9ce61314347aa6040c9c0cb5',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(11,'b062e57d83f91401ed0e860a','9ce61314347aa6040c9c0cb5',2,'tier','tier/high-pair','stud','standard','(As Ah) Kd','','none','high-pair','wrong','miscounted-matches','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(12,'b062e57d83f91401ed0e860a','9ce61314347aa6040c9c0cb5',3,'opinion','opinion/author','stud','standard','??','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','1','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(13,'b062e57d83f91401ed0e860a','586eed827230fcda4aedd5ff',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(23,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',1,'bring-in','bring-in/lowest-card','stud8','cardroom','(5h 2h) 5s / (?? ??) 6h / (?? ??) 9s / (?? ??) 4h','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(24,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',2,'hilo-start','hilo-start/low-pairs','stud8','cardroom','(5h 2h) 5s / (?? ??) 6h / (?? ??) 9s / (?? ??) 4h','','low-pair-low-kicker','low-pair-low-kicker','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(25,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',3,'first-to-act','first-to-act/hi-lo','stud8','cardroom','(5h 2h) 5s As / (?? ??) 6h 6d / (?? ??) 9s folded / (?? ??) 4h 4d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(26,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',4,'first-to-act','first-to-act/made-hands','stud8','cardroom','(5h 2h) 5s As Ks / (?? ??) 6h 6d Tc / (?? ??) 9s folded / (?? ??) 4h 4d Kd','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(27,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',5,'first-to-act','first-to-act/made-hands','stud8','cardroom','(5h 2h) 5s As Ks Jd / (?? ??) 6h 6d Tc 9d / (?? ??) 9s folded / (?? ??) 4h 4d Kd 7h','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(28,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',6,'first-to-act','first-to-act/made-hands','stud8','cardroom','(5h 2h) 5s As Ks Jd (3c) / (?? ??) 6h 6d Tc 9d (??) / (?? ??) 9s folded / (?? ??) 4h 4d Kd 7h (??)','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(29,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1',7,'showdown','showdown/hand-order','stud8','cardroom','(5h 2h) 5s As Ks Jd (3c) / (4c 8s) 6h 6d Tc 9d (7s) / (?? ??) 9s folded / (2s Ac) 4h 4d Kd 7h (Kc)','','high-2','high-2','right',NULL,'practice',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(30,'b062e57d83f91401ed0e860a','01a83ea3deee1948400b82ce',1,'bring-in','bring-in/lowest-card','stud','cardroom','4c / 2c / 3s / 7h','','2','2','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'good');
INSERT INTO "answers" VALUES(31,'b062e57d83f91401ed0e860a','01a83ea3deee1948400b82ce',2,'bring-in','bring-in/ace-is-high','stud','cardroom','As / 4h / 9d','','2','2','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'good');
INSERT INTO "answers" VALUES(32,'b062e57d83f91401ed0e860a','01a83ea3deee1948400b82ce',3,'bring-in','bring-in/suit-tie','stud8','cardroom','7c / 8h / 7s','','1','1','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,'good');
INSERT INTO "answers" VALUES(33,'b062e57d83f91401ed0e860a','01a83ea3deee1948400b82ce',4,'bring-in','bring-in/lowest-card','stud','cardroom','4d / 3c / 5h / Qd','','2','2','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(34,'b062e57d83f91401ed0e860a','01a83ea3deee1948400b82ce',5,'bring-in','bring-in/ace-is-high','stud8','cardroom','Ad / 5c / 6s','','2','2','right',NULL,'review',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(35,'b062e57d83f91401ed0e860a','8d8330dda99b91f5f08ed806',1,'bring-in','bring-in/lowest-card','stud8','cardroom','8c / 3s / Js / Ts','','2','2','right',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(36,'b062e57d83f91401ed0e860a','8d8330dda99b91f5f08ed806',2,'bring-in','bring-in/lowest-card','stud','cardroom','7d / 3d / 4c','','unknown','2','wrong',NULL,'hurried',NULL,0,'2026-01-05T11:55:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(37,'b062e57d83f91401ed0e860a','4adf0daed260ba296a318dcd',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(38,'7202725a57750162856776ab','bf9a5d9d44046186b0440b6c',1,'bring-in','bring-in/suit-tie','stud','standard','Kd / 7c / 7d','','3','2','wrong','suit-order','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(39,'ab3e3a32821a2f8d1c889e48','69675c6006f29b7b6a535e09',1,'best-hand','best-hand/kickers','stud8','standard','(6c 8c) 3d Qs 5h 5c (Js)','','8c Qs 5h 5c Js','5h 5c Qs Js 8c','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(40,'ab3e3a32821a2f8d1c889e48','8ba0bcc760cb48954067303a',1,'betting','betting/calls-and-raises','stud','standard','Kh calls 5c checks 5d checks 6h checks (??) checks folded / Ts calls 7d checks 3d checks Ad checks (??) bets / 4d 7s checks Qc checks 3c checks (??) calls / 8s calls 2h checks Kc checks 4c checks (??) raises | stakes 100/200 ante 25 bring-in 25','','200 600','200 600','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(41,'ab3e3a32821a2f8d1c889e48','7438a4c445578894b32cb6f5',1,'bring-in','bring-in/lowest-card','stud','standard','Jh / 9h / 6c / 5s','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(42,'ab3e3a32821a2f8d1c889e48','a7514d7cf9ff2186c8a15fe6',1,'first-to-act','first-to-act/made-hands','stud','standard','9d 7d / Kd Kc / 7s 7c / 2h Qs / 3d Jh / 4d Tc','','2','2','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(43,'ab3e3a32821a2f8d1c889e48','badd597e2fc7364a137c5b70',1,'hilo-start','hilo-start/suited','stud8','standard','(8d 9d) 6d','','three-flush','three-flush','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(44,'ab3e3a32821a2f8d1c889e48','04bb2368c12597efee14e0a5',1,'later-street','later-street/river-bet','stud8','standard','(6d Td) Tc calls Ac bets 5c bets Kc bets (Ad) / 5d folded / 3c folded / 4h folded / 3d completes Qh calls 6c calls 9s calls (??) / 4d folded / 5h folded | stakes 10/20 ante 1 bring-in 5 | opponents low-stakes | rake 5% cap 10','','raise','raise','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0,NULL);
INSERT INTO "answers" VALUES(45,'ab3e3a32821a2f8d1c889e48','df801a7177082d4645ae8eee',1,'live-cards','live-cards/suit','stud','standard','(5d 3d) Td / Jc folded / 6d folded / 4h / 4d / 7d folded / 8d folded','','4','4','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(46,'ab3e3a32821a2f8d1c889e48','a6b9e65bc5a5c66f057535d6',1,'low','low/best-of-many','stud8','standard','(8s 3s) Ah 7c 2h 5h (6s)','','3s Ah 2h 5h 6s','6s 5h 3s 2h Ah','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(47,'ab3e3a32821a2f8d1c889e48','f80e87d1808b78196430d567',1,'payout','payout/each-pot','stud','standard','(Ad Ah) Kc Js 6s Th (Ks) paid 32 / (9c 5s) As 9h 4h 9s (8h) paid 26 / (4d 3c) Tc Kh 4s 6d (Td) paid 32','','12 78 0','12 78 0','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(48,'ab3e3a32821a2f8d1c889e48','576c9f3bb278b9903583b508',1,'play-or-fold','play-or-fold/low-pair','stud','standard','(2d 7s) 7c / 8c / Js / 5s / 7h folded / Ad / Qs folded / 9d folded','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(49,'ab3e3a32821a2f8d1c889e48','1020f295b9bdf4795e62a9e7',1,'razz-start','razz-start/pairs-and-high-cards','razz','standard','(Ks Jh) 3c','','none','none','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(50,'ab3e3a32821a2f8d1c889e48','787e583349b7968c6f4c0039',1,'showdown','showdown/scoop-or-split','stud8','standard','(3d 9d) Ks 3c As 8s (2c) / (3s Kc) Th 6h 4c 7d (7c) / (4d 9s) 6s 6c Ac 2h (4s)','','high-3','high-3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(51,'ab3e3a32821a2f8d1c889e48','7259f67bb081fbbbff16a4ba',1,'side-pots','side-pots/several-all-ins','stud','standard','Ad paid 270 / 7h paid 200 / Ts paid 120 / 7s paid 270','','480 240 140','480 240 140','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(52,'ab3e3a32821a2f8d1c889e48','c165982d958c40e659e3de60',1,'stronger-start','stronger-start/pair-or-draw','stud','standard','(Tc Th) 9d / (7d 6h) 8s | dead 7h 4s 7s Ts','','1','1','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(53,'ab3e3a32821a2f8d1c889e48','fb1f7e475e92c42c0ac47802',1,'third-street','third-street/first-in','stud','standard','(5s 3d) 4h / 9c / 5c / Kh / 5h / As / 7c / 2s | stakes 10/20 ante 1 bring-in 5 | opponents low-stakes | rake 5% cap 10','','fold','fold','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.0,NULL);
INSERT INTO "answers" VALUES(54,'ab3e3a32821a2f8d1c889e48','ba63700e2e201ae64eb6b634',1,'tier','tier/overcards','stud','standard','(Ac Ks) 3c / Jd / Qd / 8d / 2d','','high-overcards','high-overcards','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(55,'ab3e3a32821a2f8d1c889e48','b1aec0da945d3b10401c2971',1,'third-street','third-street/defending-bring-in','stud','standard','(9c 9d) 2d / Th folded / Kh completes / 2h folded / 4c calls / Td folded / Kd folded / 5c folded | stakes 30/60 ante 5 bring-in 10 | opponents low-stakes | rake 5% cap 30','','fold','call','wrong','folded-playable','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.55,NULL);
INSERT INTO "answers" VALUES(56,'ab3e3a32821a2f8d1c889e48','b1aec0da945d3b10401c2971',2,'third-street','third-street/stealing','stud','standard','(8s 2h) 5h / Th / Jh / 4d / Kd folded / 7h folded / 9c folded / 8h folded | stakes 10/20 ante 1 bring-in 5 | opponents low-stakes | rake 5% cap 10','','call','fold','close','played-weak-start','practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',0.17,NULL);
INSERT INTO "answers" VALUES(57,'ab3e3a32821a2f8d1c889e48','0b6cede4548c8b9e4118243d',1,'tier','tier/straight-flush','stud','standard','(3h Ah) 5h / 2c / Th','','unknown','straight-flush-draw','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(58,'ab3e3a32821a2f8d1c889e48','62eab2ae82ed5dee8d3f0b68',1,'tier','tier/overcards','stud','standard','(3c Ah) 5h / 2c / Th','','none','none','right',NULL,'twin',57,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(59,'ab3e3a32821a2f8d1c889e48','b39f9d969cbfac9490301c0b',1,'bring-in','bring-in/razz-ace-is-low','razz','standard','Ac / 5d / 2d / 7c / Ad / As / 6h','','unknown','4','wrong',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(60,'ab3e3a32821a2f8d1c889e48','d64c3267bb7404f57f6bd167',1,'bring-in','bring-in/razz-ace-is-low','razz','standard','Ac / 5d / 2d / 7c / Ad / As / 6h','','4','4','right',NULL,'retry',59,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(61,'ab3e3a32821a2f8d1c889e48','e5e3430b494b8d04cf1a9c85',1,'bring-in','bring-in/lowest-card','stud8','standard','Kh / Kd / 7d / 7h / 9h / Js / 6s','','7','7','right',NULL,'placement',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
INSERT INTO "answers" VALUES(62,'ab3e3a32821a2f8d1c889e48','b3667628b83c33f8ce363762',1,'bring-in','bring-in/ace-is-high','stud','standard','Ac / 9d / 5h / Qs','','3','3','right',NULL,'practice',NULL,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',NULL,NULL);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    is_exam INTEGER NOT NULL,
    due_at TEXT
, assigned_at TEXT, withdrawn INTEGER NOT NULL DEFAULT 0, withdrawn_at TEXT, is_released INTEGER NOT NULL DEFAULT 0, deals_fresh INTEGER NOT NULL DEFAULT 0, opens_at TEXT, minutes INTEGER);
INSERT INTO "assignments" VALUES('2cbca170593834d7272dc38a','93561c466f9850ecaa381e0e','cc576870511397dbb88eb07b',0,NULL,'2026-01-05T11:55:00.000+00:00',0,NULL,0,0,NULL,NULL);
INSERT INTO "assignments" VALUES('f13fd8cae8da7a72116f0009','93561c466f9850ecaa381e0e','cc576870511397dbb88eb07b',1,'2026-01-09T12:00:00.000+00:00','2026-01-05T11:55:00.000+00:00',0,NULL,0,0,NULL,NULL);
INSERT INTO "assignments" VALUES('bd2fe949aea2bcc147640ea4','93561c466f9850ecaa381e0e','64e3cdb28c13f66037aa7c5a',1,'2026-01-19T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00',0,NULL,0,0,'2026-01-12T09:00:00.000+00:00',20);
CREATE TABLE attempts (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    source TEXT NOT NULL,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    length INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
);
INSERT INTO "attempts" VALUES('9ce61314347aa6040c9c0cb5','assigned:2cbca170593834d7272dc38a','2cbca170593834d7272dc38a',3,70,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00');
INSERT INTO "attempts" VALUES('586eed827230fcda4aedd5ff','assigned:f13fd8cae8da7a72116f0009','f13fd8cae8da7a72116f0009',3,70,'2026-01-05T11:55:00.000+00:00',NULL);
INSERT INTO "attempts" VALUES('b3667628b83c33f8ce363762','chapter:bring-in',NULL,10,70,'2026-01-05T12:00:00.000+00:00',NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES('93561c466f9850ecaa381e0e','f4a1fdb7589fe272b4e16059','Dealers','EGJU-JD2X');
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
INSERT INTO "finished_reviews" VALUES('01a83ea3deee1948400b82ce','2026-01-05','["bring-in"]','["bring-in"]');
INSERT INTO "finished_reviews" VALUES('2fc4a18e3f7cefd251c339a1','2026-01-05','["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"]','["bring-in","tier","first-to-act"]');
CREATE TABLE former_members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    name TEXT NOT NULL,
    joined_on TEXT,
    left_on TEXT,
    PRIMARY KEY (class_id, student_id)
);
INSERT INTO "former_members" VALUES('93561c466f9850ecaa381e0e','491494e4b0e2b2bec102e962','Leaver','2026-01-05','2026-01-05');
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
INSERT INTO "hand_decisions" VALUES(1,0,'stud8.3.stealing.low-pair.call',1,0,NULL,2.76595984950489901009e-08,9.50291215955529677827e-01,4.97087563848719188319e-02,4.97087840444704123776e-02);
INSERT INTO "hand_decisions" VALUES(1,1,'stud8.4.unbet.one-pair.call',0,131,'(5h 2h) 5s calls As / 6h calls 6d checks / 9s folded / 4h 4d checks | stakes 2/4 ante 0.20 bring-in 1 | opponents low-stakes | rake 5% cap 2',0.0,1.65338011491131032962e-13,9.99999999999834576769e-01,1.65338011491131032962e-13);
INSERT INTO "hand_decisions" VALUES(1,2,'stud8.5.unbet.one-pair.call',0,78,'(5h 2h) 5s calls As checks Ks / 6h calls 6d checks Tc checks / 9s folded / 4h 4d checks Kd checks | stakes 2/4 ante 0.20 bring-in 1 | opponents low-stakes | rake 5% cap 2',0.0,2.48103426026651e-08,9.99999975189657552832e-01,2.48103426026651e-08);
INSERT INTO "hand_decisions" VALUES(1,3,'stud8.6.unbet.one-pair.call',0,48,'(5h 2h) 5s calls As checks Ks checks Jd / 6h calls 6d checks Tc checks 9d checks / 9s folded / 4h 4d checks Kd checks 7h checks | stakes 2/4 ante 0.20 bring-in 1 | opponents low-stakes | rake 5% cap 2',0.0,1.95916113392490966287e-05,9.99980408388660757523e-01,1.95916113392490966287e-05);
INSERT INTO "hand_decisions" VALUES(1,4,'stud8.7.facing-bet.one-pair.call',0,200,'(5h 2h) 5s calls As checks Ks checks Jd checks (3c) / 6h calls 6d checks Tc checks 9d checks (??) bets / 9s folded / 4h 4d checks Kd checks 7h checks (??) calls | stakes 2/4 ante 0.20 bring-in 1 | opponents low-stakes | rake 5% cap 2',9.99999999997996269485e-01,2.00369898275793092219e-12,4.01479672188094085941e-24,2.00369898276194565627e-12);
INSERT INTO "hand_decisions" VALUES(2,0,'stud.3.stealing.split-pair.raise',1,0,NULL,1.3939728389463129708e-12,6.4019067237321214403e-01,3.59809327625393970961e-01,1.3939728389463129708e-12);
INSERT INTO "hand_decisions" VALUES(2,1,'stud.4.unbet.two-pair.raise',0,0,NULL,0.0,6.0093295635699282408e-04,0.999399067043643,6.0093295635699282408e-04);
INSERT INTO "hand_decisions" VALUES(2,2,'stud.5.unbet.two-pair.raise',0,0,NULL,0.0,9.06669365673353584017e-07,9.99999093330634192255e-01,9.06669365673353584017e-07);
INSERT INTO "hand_decisions" VALUES(2,3,'stud.6.unbet.two-pair.raise',0,0,NULL,0.0,1.48010944576993143774e-06,9.9999851989055410506e-01,1.48010944576993143774e-06);
INSERT INTO "hand_decisions" VALUES(2,4,'stud.7.unbet.two-pair.raise',0,0,NULL,0.0,6.30572579434961793826e-07,9.99999369427420403688e-01,6.30572579434961793826e-07);
INSERT INTO "hand_decisions" VALUES(3,0,'stud.3.facing-completion.nothing.fold',1,0,NULL,9.99999934303820059433e-01,6.56961709087050217854e-08,9.03925192626090576002e-15,6.56961799479569450279e-08);
INSERT INTO "hand_decisions" VALUES(4,0,'stud.3.opening.high-cards.call',0,0,NULL,0.0,9.98841198675663233252e-01,1.15880132433677542069e-03,1.15880132433677542069e-03);
INSERT INTO "hand_decisions" VALUES(4,1,'stud.3.defending-bring-in.high-cards.raise',1,113,'(Jh Kc) 2h / 9d completes / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50 | opponents low-stakes | rake 5% cap 1',0.999511184737635,4.88815254832518667968e-04,7.53260920168867396636e-12,4.88815262365127861481e-04);
INSERT INTO "hand_decisions" VALUES(4,2,'stud.3.facing-two-bets.high-cards.raise',0,175,'(Jh Kc) 2h raises / 9d completes raises / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50 | opponents low-stakes | rake 5% cap 1',9.99999308481167470397e-01,6.91502486636188642196e-07,1.63457327908867274977e-11,6.9151883236897950212e-07);
INSERT INTO "hand_decisions" VALUES(4,3,'stud.4.unbet.no-pair.raise',0,142,'(Jh Kc) 2h raises raises 7d / 9d completes raises calls Jd checks / Ts folded / Ks folded | stakes 1/2 ante 0.10 bring-in 0.50 | opponents low-stakes | rake 5% cap 1',0.0,9.9999977736730394362e-01,2.22632695966092782904e-07,2.22632695966092782904e-07);
INSERT INTO "hand_decisions" VALUES(4,4,'stud.5.facing-bet.no-pair.fold',0,0,NULL,9.99412964833345296433e-01,5.87034962797129840871e-04,2.0385761859554562866e-10,5.8703516665474845225e-04);
INSERT INTO "hand_decisions" VALUES(5,0,'stud8.3.stealing.rough-lows.call',1,0,NULL,6.84694345971761919329e-10,9.26302478666508388727e-01,0.0736975206487971,6.84694345971761919329e-10);
INSERT INTO "hand_decisions" VALUES(5,1,'stud8.4.unbet.no-pair.call',0,32,'(7d 8s) Ac calls Kd / Tc calls 3c / Qd calls 3h / 8c Kc | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,1.36750765101830915049e-03,9.98632492348981770646e-01,1.36750765101830915049e-03);
INSERT INTO "hand_decisions" VALUES(5,2,'stud8.5.unbet.draw.raise',0,0,NULL,0.0,4.74019968755228891191e-09,9.99999995259800211755e-01,4.74019968755228891191e-09);
INSERT INTO "hand_decisions" VALUES(5,3,'stud8.6.unbet.made-low.call',0,16,'(7d 8s) Ac calls Kd checks 2h bets 4d / Tc calls 3c checks 8h folded / Qd calls 3h checks 5h calls Kh / 8c Kc checks Ts calls Ad checks | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,1.6320885263390316755e-01,8.36791147366096943471e-01,1.6320885263390316755e-01);
INSERT INTO "hand_decisions" VALUES(5,4,'stud8.6.facing-bet.made-low.call',0,107,'(7d 8s) Ac calls Kd checks 2h bets 4d checks / Tc calls 3c checks 8h folded / Qd calls 3h checks 5h calls Kh bets / 8c Kc checks Ts calls Ad checks calls | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',6.68609566788320443427e-25,1.67440516066080395457e-04,0.999832559483934,1.67440516066080395457e-04);
INSERT INTO "hand_decisions" VALUES(5,5,'stud8.7.unbet.made-low.raise',0,0,NULL,0.0,5.23487388434664691061e-01,4.76512611565335253427e-01,0.0);
INSERT INTO "hand_decisions" VALUES(6,0,'stud8.3.stealing.two-lows.call',1,0,NULL,5.81600274871956424149e-01,4.16796428219182724106e-01,1.60329690886088166781e-03,1.60329690886088166781e-03);
INSERT INTO "hand_decisions" VALUES(6,1,'stud8.3.facing-completion.two-lows.call',0,30,'(2h 9h) 4d calls / 9d completes / Tc folded / 3s folded | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',9.97862517436888696309e-01,2.13747912935546239415e-03,3.43375583553700864823e-09,2.13748256311129805271e-03);
INSERT INTO "hand_decisions" VALUES(6,2,'stud8.4.unbet.no-pair.raise',0,18,'(2h 9h) 4d calls calls As / 9d completes 6c / Tc folded / 3s folded | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,9.66854700587178927939e-01,3.31452994128210720603e-02,3.31452994128210720603e-02);
INSERT INTO "hand_decisions" VALUES(6,3,'stud8.5.unbet.no-pair.raise',0,106,'(2h 9h) 4d calls calls As bets Jd / 9d completes 6c calls 7s / Tc folded / 3s folded | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,0.99999978458995,2.15410050131051710679e-07,2.15410050131051710679e-07);
INSERT INTO "hand_decisions" VALUES(6,4,'stud8.6.unbet.no-pair.raise',0,149,'(2h 9h) 4d calls calls As bets Jd bets Td / 9d completes 6c calls 7s calls 3d / Tc folded / 3s folded | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,9.99999707321821196259e-01,2.92678178913435306854e-07,2.92678178913435306854e-07);
INSERT INTO "hand_decisions" VALUES(6,5,'stud8.6.facing-bet.no-pair.call',0,145,'(2h 9h) 4d calls calls As bets Jd bets Td bets / 9d completes 6c calls 7s calls 3d raises / Tc folded / 3s folded | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',9.9995674843679460686e-01,4.32514400716501917938e-05,1.23133748905548334794e-10,4.32515632053990961482e-05);
INSERT INTO "hand_decisions" VALUES(6,6,'stud8.7.unbet.one-pair.call',0,0,NULL,0.0,9.99072340118435930911e-01,9.27659881564032225836e-04,9.27659881564032225836e-04);
INSERT INTO "hand_decisions" VALUES(7,0,'stud8.3.stealing.two-lows.call',1,0,NULL,6.46983403505960286139e-01,3.50483364991442392089e-01,2.53323150259728360755e-03,2.53323150259728360755e-03);
INSERT INTO "hand_decisions" VALUES(7,1,'stud8.4.unbet.no-pair.call',0,0,NULL,0.0,1.49971867827853433396e-01,8.50028132172146677625e-01,0.0);
INSERT INTO "hand_decisions" VALUES(7,2,'stud8.5.unbet.draw.raise',0,0,NULL,0.0,2.20989012311027105406e-02,9.77901098768897414359e-01,2.20989012311027105406e-02);
INSERT INTO "hand_decisions" VALUES(7,3,'stud8.6.unbet.made-low.call',0,42,'(7h Qc) 8s calls As checks 4h bets 5s / 5c folded / 8c folded / 2h Kd checks 6s calls Js | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,2.88160177369877965047e-03,9.97118398226301327902e-01,2.88160177369877965047e-03);
INSERT INTO "hand_decisions" VALUES(7,4,'stud8.7.unbet.made-low.call',0,41,'(7h Qc) 8s calls As checks 4h bets 5s checks (7c) / 5c folded / 8c folded / 2h Kd checks 6s calls Js checks (??) | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.25',0.0,3.09242370779872540603e-03,9.96907576292201391687e-01,3.09242370779872540603e-03);
INSERT INTO "hand_decisions" VALUES(7,5,'stud8.7.facing-bet.made-low.raise',0,0,NULL,4.58900269193229e-23,1.32886620948418372051e-02,9.86711337905158192285e-01,1.32886620948418372051e-02);
INSERT INTO "hand_decisions" VALUES(8,0,'stud8.3.stealing.smooth-lows.call',1,0,NULL,6.14367099008607726569e-16,9.90766348392657647536e-01,9.23365160734179388213e-03,9.23365160734240797424e-03);
INSERT INTO "hand_decisions" VALUES(8,1,'stud8.4.facing-bet.draw.call',0,0,NULL,1.17070066169756670259e-32,9.99999999952208229458e-01,4.77917975056342738543e-11,4.77917975056342738543e-11);
INSERT INTO "hand_decisions" VALUES(8,2,'stud8.5.facing-bet.draw.call',0,0,NULL,1.41906182977419857479e-12,5.76728583523216653539e-01,4.23271416475364314901e-01,1.41906182977419857479e-12);
INSERT INTO "hand_decisions" VALUES(8,3,'stud8.6.facing-bet.made-low.call',0,122,'(As 2d) 5d calls 4s calls Jc calls 7c / 9d calls 9s checks calls 3c bets Js checks / 9h folded / 4h 7h bets 5c calls Kh bets | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.36',1.84410077638079293888e-30,6.83442504241767650541e-05,9.99931655749575876157e-01,6.83442504241767650541e-05);
INSERT INTO "hand_decisions" VALUES(8,4,'stud8.7.facing-bet.made-low.call',0,52,'(As 2d) 5d calls 4s calls Jc calls 7c calls (Td) / 9d calls 9s checks calls 3c bets Js checks calls (??) bets / 9h folded / 4h 7h bets 5c calls Kh bets (??) raises | stakes 0.25/0.50 ante 0.05 bring-in 0.10 | opponents low-stakes | rake 5% cap 0.36',2.96250072667737534073e-18,7.08252029062958199379e-02,9.29174797093704207817e-01,7.08252029062958199379e-02);
CREATE TABLE hand_imports (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    file_names TEXT NOT NULL,
    made_at TEXT NOT NULL,
    share_read REAL NOT NULL DEFAULT 0,
    is_finished INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL
, is_played INTEGER NOT NULL DEFAULT 0);
INSERT INTO "hand_imports" VALUES('95631bba4da734fff4f4e0a1','b062e57d83f91401ed0e860a','','2026-01-05T11:55:00.000+00:00',1.0,1,'{}',1);
INSERT INTO "hand_imports" VALUES('6c115d2d6145e6e3952e3ae3','b062e57d83f91401ed0e860a','stud-cash.txt, hilo-cash.txt, tournament-all-ins.txt, …','2026-01-05T12:00:00.000+00:00',1.0,1,'{"added": 11, "repeated": 0, "failed": 0, "skipped": {}, "problems": [], "is_full": false, "is_site_full": false}',0);
CREATE TABLE hand_records (
    hand_id INTEGER PRIMARY KEY REFERENCES own_hands ON DELETE CASCADE,
    record TEXT NOT NULL
, coach_values TEXT);
INSERT INTO "hand_records" VALUES(1,'{"number":"1","identity":"95631bba4da734fff4f4e0a1","played_at":"2026-01-05T13:55:00","currency":null,"tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":20,"trims_antes":true,"bring_in":100,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[10000,10000,10000,10000],"openers":[],"players":[[1,"",0,-520],[2,"",1580,1060],[3,"",0,-20],[4,"",0,-520]],"hero":1,"seen":[1],"automatic":[],"rake":0,"actions":["d dh p1 5h2h5s","d dh p2 ????6h","d dh p3 ????9s","d dh p4 ????4h","p4 pb","p1 cc","p2 cc","p3 f","d dh p1 As","d dh p2 6d","d dh p4 4d","p2 cc","p4 cc","p1 cc","d dh p1 Ks","d dh p2 Tc","d dh p4 Kd","p2 cc","p4 cc","p1 cc","d dh p1 Jd","d dh p2 9d","d dh p4 7h","p2 cc","p4 cc","p1 cc","d dh p1 3c","d dh p2 ??","d dh p4 ??","p2 cbr 4.00","p4 cc","p1 cc","p2 sm 4c8s6h6dTc9d7s","p4 sm 2sAc4h4dKd7hKc","p1 sm 5h2h5sAsKsJd3c"]}','["{\"values\": {\"fold\": 0.0, \"call\": 0.64, \"raise\": 0.53}, \"margins\": {\"fold\": 0.28, \"call\": 0.0, \"raise\": 0.09}}", "{\"values\": {\"call\": 0.65, \"raise\": 1.96}, \"margins\": {\"call\": 0.5, \"raise\": 0.0}}", "{\"values\": {\"call\": 1.12, \"raise\": 1.9}, \"margins\": {\"call\": 0.4, \"raise\": 0.0}}", "{\"values\": {\"call\": 0.69, \"raise\": 1.17}, \"margins\": {\"call\": 0.16, \"raise\": 0.0}}", "{\"values\": {\"fold\": 0.0, \"call\": -2.0, \"raise\": -4.0}, \"margins\": {\"fold\": 0.0, \"call\": 0.0, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(2,'{"number":"900001000","identity":"pokerstars:900001000","played_at":"2024-03-11T08:01:07","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[4000,3952,4192,3856],"openers":[],"players":[[1,"seat_a",0,-10],[3,"Hero",1606,796],[4,"seat_d",0,-810],[7,"seat_g",0,-60]],"hero":2,"seen":[2],"automatic":[],"rake":84,"actions":["d dh p1 ????6c","d dh p2 4cTd4d","d dh p3 QcTc9d","d dh p4 ????3h","p4 pb","p1 f","p2 cbr 1.00","p3 cc","p4 f","d dh p2 Ts","d dh p3 9c","p3 cc","p2 cbr 1.00","p3 cc","d dh p2 Ad","d dh p3 8c","p3 cc","p2 cbr 2.00","p3 cc","d dh p2 8s","d dh p3 2h","p3 cc","p2 cbr 2.00","p3 cc","d dh p2 6h","d dh p3 5h","p3 cc","p2 cbr 2.00","p3 cc","p2 sm -","p3 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 0.99, \"raise\": 0.97}, \"margins\": {\"fold\": 0.23, \"call\": 0.06, \"raise\": 0.08}}", "{\"values\": {\"call\": 4.74, \"raise\": 5.12}, \"margins\": {\"call\": 0.17, \"raise\": 0.0}}", "{\"values\": {\"call\": 5.77, \"raise\": 6.69}, \"margins\": {\"call\": 0.18, \"raise\": 0.0}}", "{\"values\": {\"call\": 9.09, \"raise\": 10.39}, \"margins\": {\"call\": 0.08, \"raise\": 0.0}}", "{\"values\": {\"call\": 12.16, \"raise\": 13.97}, \"margins\": {\"call\": 0.06, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(3,'{"number":"900001007","identity":"pokerstars:900001007","played_at":"2024-03-11T08:02:25","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[3990,4748,3382,3796],"openers":[],"players":[[1,"seat_a",0,-810],[3,"Hero",0,-10],[4,"seat_d",0,-10],[7,"seat_g",1558,748]],"hero":2,"seen":[2],"automatic":[],"rake":82,"actions":["d dh p1 7cAd9s","d dh p2 7d2dAc","d dh p3 ????Tc","d dh p4 Jc3s6h","p4 pb","p1 cbr 1.00","p2 f","p3 f","p4 cc","d dh p1 8c","d dh p4 5d","p1 cbr 1.00","p4 cc","d dh p1 6s","d dh p4 7s","p1 cc","p4 cbr 2.00","p1 cc","d dh p1 Qh","d dh p4 Jd","p1 cbr 2.00","p4 cc","d dh p1 3c","d dh p4 5h","p1 cbr 2.00","p4 cc","p1 sm -","p4 sm -"]}','["{\"values\": {\"fold\": 0.0, \"call\": -0.73, \"raise\": -1.43}, \"margins\": {\"fold\": 0.0, \"call\": 0.16, \"raise\": 0.24}}"]');
INSERT INTO "hand_records" VALUES(4,'{"number":"900001016","identity":"pokerstars:900001016","played_at":"2024-03-11T08:03:52","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":10,"trims_antes":true,"bring_in":50,"bring_in_known":true,"limits":[[100,100],[100,100],[200,200],[200,200],[200,200]],"stacks":[3180,4738,3372,4544],"openers":[],"players":[[1,"seat_a",0,-10],[3,"Hero",0,-510],[4,"seat_d",988,478],[7,"seat_g",0,-10]],"hero":2,"seen":[2],"automatic":[],"rake":52,"actions":["d dh p1 ????Ks","d dh p2 JhKc2h","d dh p3 ????9d","d dh p4 ????Ts","p2 pb","p3 cbr 1.00","p4 f","p1 f","p2 cbr 2.00","p3 cbr 3.00","p2 cbr 4.00","p3 cc","d dh p2 7d","d dh p3 Jd","p3 cc","p2 cbr 1.00","p3 cc","d dh p2 3c","d dh p3 5s","p3 cbr 2.00","p2 f"]}','["{\"values\": {\"call\": -0.14, \"raise\": -0.36}, \"margins\": {\"call\": 0.0, \"raise\": 0.12}}", "{\"values\": {\"fold\": 0.0, \"call\": -0.34, \"raise\": -1.13}, \"margins\": {\"fold\": 0.0, \"call\": 0.14, \"raise\": 0.25}}", "{\"values\": {\"fold\": 0.0, \"call\": -1.0, \"raise\": -1.75}, \"margins\": {\"fold\": 0.0, \"call\": 0.64, \"raise\": 0.69}}", "{\"values\": {\"call\": 0.6, \"raise\": -0.82}, \"margins\": {\"call\": 0.0, \"raise\": 0.41}}", "{\"values\": {\"fold\": 0.0, \"call\": -0.92, \"raise\": -2.74}, \"margins\": {\"fold\": 0.0, \"call\": 0.43, \"raise\": 0.49}}"]');
INSERT INTO "hand_records" VALUES(5,'{"number":"900002000","identity":"pokerstars:900002000","played_at":"2024-03-12T08:02:07","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1270,1172,1242,1228],"openers":[],"players":[[2,"seat_b",0,-165],[5,"Hero",242,77],[6,"seat_f",0,-15],[8,"seat_h",243,78]],"hero":2,"seen":[2],"automatic":[],"rake":25,"actions":["d dh p1 7s5c8c","d dh p2 7d8sAc","d dh p3 ????Tc","d dh p4 Js4cQd","p1 pb","p2 cc","p3 cc","p4 cc","d dh p1 Kc","d dh p2 Kd","d dh p3 3c","d dh p4 3h","p2 cc","p3 cc","p4 cc","p1 cc","d dh p1 Ts","d dh p2 2h","d dh p3 8h","d dh p4 5h","p2 cbr 0.50","p3 f","p4 cc","p1 cc","d dh p1 Ad","d dh p2 4d","d dh p4 Kh","p1 cc","p2 cc","p4 cbr 0.50","p1 cc","p2 cc","d dh p1 6s","d dh p2 Th","d dh p4 Ks","p1 cc","p2 cbr 0.50","p4 cc","p1 cc","p2 sm -","p4 sm -","p1 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 0.82, \"raise\": 0.72}, \"margins\": {\"fold\": 0.23, \"call\": 0.03, \"raise\": 0.13}}", "{\"values\": {\"call\": 0.35, \"raise\": 0.67}, \"margins\": {\"call\": 0.18, \"raise\": 0.0}}", "{\"values\": {\"call\": 0.44, \"raise\": 1.36}, \"margins\": {\"call\": 0.49, \"raise\": 0.0}}", "{\"values\": {\"call\": 5.72, \"raise\": 5.88}, \"margins\": {\"call\": 0.15, \"raise\": 0.0}}", "{\"values\": {\"fold\": 0.0, \"call\": 5.78, \"raise\": 6.85}, \"margins\": {\"fold\": 0.18, \"call\": 0.08, \"raise\": 0.0}}", "{\"values\": {\"call\": 7.19, \"raise\": 7.18}, \"margins\": {\"call\": 0.1, \"raise\": 0.11}}"]');
INSERT INTO "hand_records" VALUES(6,'{"number":"900002007","identity":"pokerstars:900002007","played_at":"2024-03-12T08:03:38","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1105,1249,1227,1306],"openers":[],"players":[[2,"seat_b",0,-15],[5,"Hero",409,204],[6,"seat_f",0,-205],[8,"seat_h",0,-5]],"hero":2,"seen":[2],"automatic":[],"rake":21,"actions":["d dh p1 ????3s","d dh p2 2h9h4d","d dh p3 Qc3c9d","d dh p4 ????Tc","p1 pb","p2 cc","p3 cbr 0.25","p4 f","p1 f","p2 cc","d dh p2 As","d dh p3 6c","p2 cbr 0.25","p3 cc","d dh p2 Jd","d dh p3 7s","p2 cbr 0.50","p3 cc","d dh p2 Td","d dh p3 3d","p2 cbr 0.50","p3 cbr 1.00","p2 cc","d dh p2 Jh","d dh p3 Kh","p2 cc","p3 cc","p2 sm -","p3 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": -0.01, \"raise\": -0.23}, \"margins\": {\"fold\": 0.13, \"call\": 0.14, \"raise\": 0.16}}", "{\"values\": {\"fold\": 0.0, \"call\": -0.3, \"raise\": -0.96}, \"margins\": {\"fold\": 0.0, \"call\": 0.29, \"raise\": 0.43}}", "{\"values\": {\"call\": 0.46, \"raise\": 0.28}, \"margins\": {\"call\": 0.0, \"raise\": 0.14}}", "{\"values\": {\"call\": 0.24, \"raise\": -0.82}, \"margins\": {\"call\": 0.0, \"raise\": 0.29}}", "{\"values\": {\"call\": 0.41, \"raise\": -1.08}, \"margins\": {\"call\": 0.0, \"raise\": 0.21}}", "{\"values\": {\"fold\": 0.0, \"call\": -1.45, \"raise\": -3.29}, \"margins\": {\"fold\": 0.0, \"call\": 0.17, \"raise\": 0.2}}", "{\"values\": {\"call\": 1.74, \"raise\": 0.63}, \"margins\": {\"call\": 0.0, \"raise\": 0.21}}"]');
INSERT INTO "hand_records" VALUES(7,'{"number":"900002016","identity":"pokerstars:900002016","played_at":"2024-03-12T08:04:31","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[1090,1453,1022,1301],"openers":[],"players":[[2,"seat_b",0,-165],[5,"Hero",323,158],[6,"seat_f",0,-5],[8,"seat_h",0,-5]],"hero":2,"seen":[2],"automatic":[],"rake":17,"actions":["d dh p1 3s8h2h","d dh p2 7hQc8s","d dh p3 ????5c","d dh p4 ????8c","p1 pb","p2 cc","p3 f","p4 f","d dh p1 Kd","d dh p2 As","p2 cc","p1 cc","d dh p1 6s","d dh p2 4h","p2 cbr 0.50","p1 cc","d dh p1 Js","d dh p2 5s","p2 cc","p1 cc","d dh p1 3d","d dh p2 7c","p2 cc","p1 cbr 0.50","p2 cbr 1.00","p1 cc","p2 sm -","p1 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": -0.02, \"raise\": -0.22}, \"margins\": {\"fold\": 0.12, \"call\": 0.14, \"raise\": 0.16}}", "{\"values\": {\"call\": 0.85, \"raise\": 0.92}, \"margins\": {\"call\": 0.18, \"raise\": 0.11}}", "{\"values\": {\"call\": 0.82, \"raise\": 0.98}, \"margins\": {\"call\": 0.15, \"raise\": 0.0}}", "{\"values\": {\"call\": 3.79, \"raise\": 4.21}, \"margins\": {\"call\": 0.13, \"raise\": 0.0}}", "{\"values\": {\"call\": 3.98, \"raise\": 4.39}, \"margins\": {\"call\": 0.09, \"raise\": 0.0}}", "{\"values\": {\"fold\": 0.0, \"call\": 4.1, \"raise\": 4.47}, \"margins\": {\"fold\": 0.21, \"call\": 0.07, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(8,'{"number":"900002024","identity":"pokerstars:900002024","played_at":"2024-03-12T08:05:32","currency":"USD","tournament":false,"game":"stud8","rules":"cardroom","cents":true,"ante":5,"trims_antes":true,"bring_in":10,"bring_in_known":true,"limits":[[25,25],[25,25],[50,50],[50,50],[50,50]],"stacks":[925,1611,1017,1296],"openers":[],"players":[[2,"seat_b",517,277],[5,"Hero",172,-68],[6,"seat_f",0,-240],[8,"seat_h",0,-5]],"hero":2,"seen":[2],"automatic":[],"rake":36,"actions":["d dh p1 Ah2h4h","d dh p2 As2d5d","d dh p3 QsQc9d","d dh p4 ????9h","p1 pb","p2 cc","p3 cc","p4 f","d dh p1 7h","d dh p2 4s","d dh p3 9s","p3 cc","p1 cbr 0.25","p2 cc","p3 cc","d dh p1 5c","d dh p2 Jc","d dh p3 3c","p3 cbr 0.50","p1 cc","p2 cc","d dh p1 Kh","d dh p2 7c","d dh p3 Js","p3 cc","p1 cbr 0.50","p2 cc","p3 cc","d dh p1 Qd","d dh p2 Td","d dh p3 6d","p3 cbr 0.50","p1 cbr 1.00","p2 cc","p3 cc","p1 sm -","p2 sm -","p3 sm"]}','["{\"values\": {\"fold\": 0.0, \"call\": 1.37, \"raise\": 1.18}, \"margins\": {\"fold\": 0.26, \"call\": 0.0, \"raise\": 0.15}}", "{\"values\": {\"fold\": 0.0, \"call\": 3.86, \"raise\": 2.61}, \"margins\": {\"fold\": 0.54, \"call\": 0.0, \"raise\": 0.54}}", "{\"values\": {\"fold\": 0.0, \"call\": 2.61, \"raise\": 2.58}, \"margins\": {\"fold\": 0.43, \"call\": 0.14, \"raise\": 0.17}}", "{\"values\": {\"fold\": 0.0, \"call\": 7.51, \"raise\": 8.73}, \"margins\": {\"fold\": 0.28, \"call\": 0.16, \"raise\": 0.0}}", "{\"values\": {\"fold\": 0.0, \"call\": 7.64, \"raise\": 8.16}, \"margins\": {\"fold\": 0.46, \"call\": 0.13, \"raise\": 0.0}}"]');
INSERT INTO "hand_records" VALUES(9,'{"number":"900003000","identity":"pokerstars:900003000","played_at":"2024-03-13T14:03:07","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[6210,530,4875,1900,40,3345],"openers":[],"players":[[1,"seat_a",0,-40],[2,"seat_b",0,-40],[4,"Hero",1320,620],[5,"seat_e",0,-40],[7,"seat_g",240,200],[8,"seat_h",0,-700]],"hero":3,"seen":[3],"automatic":[10],"rake":0,"actions":["d dh p1 ????6c","d dh p2 ????9c","d dh p3 4h9dAd","d dh p4 ????4c","d dh p5 3sJs2d","d dh p6 9hAs3c","p6 pb","p1 f","p2 f","p3 cc","p4 f","d dh p3 7c","d dh p5 6s","d dh p6 5s","p3 cbr 200","p6 cc","d dh p3 Qd","d dh p5 4d","d dh p6 Jc","p3 cc","p6 cc","d dh p3 2s","d dh p5 7s","d dh p6 Ah","p3 cbr 400","p6 cc","d dh p3 Ac","d dh p5 Qs","d dh p6 7d","p3 cc","p6 cc","p3 sm -","p6 sm","p5 sm -"]}','[null, null, null, null, null]');
INSERT INTO "hand_records" VALUES(10,'{"number":"900003007","identity":"pokerstars:900003007","played_at":"2024-03-13T14:04:04","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[6170,490,2750,5495,1860,240,2645],"openers":[],"players":[[1,"seat_a",0,-1640],[2,"seat_b",1690,1200],[3,"just_moved",0,-40],[4,"Hero",2300,660],[5,"seat_e",0,-40],[7,"seat_g",0,-40],[8,"seat_h",0,-100]],"hero":4,"seen":[4],"automatic":[12],"rake":0,"actions":["d dh p1 Qh8s7s","d dh p2 4d4h5d","d dh p3 ????6h","d dh p4 3s6s9c","d dh p5 ????8d","d dh p6 ????Jh","d dh p7 ????2h","p7 pb","p1 cc","p2 cbr 200","p3 f","p4 cc","p5 f","p6 f","p7 f","p1 cc","d dh p1 Ah","d dh p2 5h","d dh p4 9s","p4 cc","p1 cc","p2 cbr 200","p4 cc","p1 cc","d dh p1 7h","d dh p2 Qd","d dh p4 2c","p4 cbr 400","p1 cc","p2 cc","d dh p1 Js","d dh p2 5c","d dh p4 Td","p4 cbr 400","p1 cc","d dh p1 Ts","d dh p2 Th","d dh p4 Ac","p4 cbr 400","p1 cc","p4 sm -","p1 sm","p2 sm -"]}','[null, null, null, null, null, null]');
INSERT INTO "hand_records" VALUES(11,'{"number":"900003016","identity":"pokerstars:900003016","played_at":"2024-03-13T14:05:10","currency":null,"tournament":true,"game":"stud","rules":"cardroom","cents":false,"ante":40,"trims_antes":true,"bring_in":60,"bring_in_known":true,"limits":[[200,200],[200,200],[400,400],[400,400],[400,400]],"stacks":[4530,1690,2710,6155,1820,200,2545],"openers":[],"players":[[1,"seat_a",0,-40],[2,"seat_b",0,-40],[3,"just_moved",0,-100],[4,"Hero",660,460],[5,"seat_e",0,-40],[7,"seat_g",0,-200],[8,"seat_h",0,-40]],"hero":4,"seen":[4],"automatic":[],"rake":0,"actions":["d dh p1 ????5c","d dh p2 ????Qd","d dh p3 ????4c","d dh p4 8cJsAs","d dh p5 ????8d","d dh p6 6h7s8h","d dh p7 ????7d","p3 pb","p4 cbr 200","p5 f","p6 cc","p7 f","p1 f","p2 f","p3 f","d dh p4 Td","d dh p6 9h","d dh p4 9c","d dh p6 3c","d dh p4 5h","d dh p6 Jd","d dh p4 Ks","d dh p6 2d","p4 sm -","p6 sm -"]}','[null]');
INSERT INTO "hand_records" VALUES(12,'{"number":"900005000","identity":"pokerstars:900005000","played_at":"2024-03-15T08:05:07","currency":"USD","tournament":false,"game":"stud","rules":"cardroom","cents":true,"ante":100,"trims_antes":true,"bring_in":300,"bring_in_known":true,"limits":[[1000,1000],[1000,1000],[2000,2000],[2000,2000],[2000,2000]],"stacks":[40000,42405,39038,41443],"openers":[],"players":[[1,"seat_a",0,-6100],[2,"seat_b",18200,12100],[5,"seat_e",0,-100],[6,"seat_f",0,-6100]],"hero":null,"seen":[],"automatic":[],"rake":200,"actions":["d dh p1 ????6d","d dh p2 QdJh2h","d dh p3 ????Jd","d dh p4 5d5sKs","p2 pb","p3 f","p4 cbr 10.00","p1 cc","p2 cc","d dh p1 6s","d dh p2 8d","d dh p4 6h","p1 cbr 10.00","p2 cc","p4 cc","d dh p1 8s","d dh p2 9c","d dh p4 9d","p1 cc","p2 cc","p4 cc","d dh p1 Qh","d dh p2 Ts","d dh p4 9h","p4 cc","p1 cbr 20.00","p2 cc","p4 cc","d dh p1 ??","d dh p2 7c","d dh p4 Kh","p4 cbr 20.00","p1 cc","p2 cc","p4 sm -","p1 sm","p2 sm -"]}',NULL);
CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES own_hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;
INSERT INTO "hand_seats" VALUES(12,2,'seat_b');
INSERT INTO "hand_seats" VALUES(12,4,'seat_f');
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    days_a_week INTEGER NOT NULL,
    drills TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT
);
INSERT INTO "homework" VALUES('ae0456d9d7451be28b678469','93561c466f9850ecaa381e0e',3,'["bring-in"]','2026-01-05',NULL);
CREATE TABLE homework_days (
    homework_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, learner_id, day)
) WITHOUT ROWID;
INSERT INTO "homework_days" VALUES('ae0456d9d7451be28b678469','b062e57d83f91401ed0e860a','2026-01-05');
CREATE TABLE issued_accounts (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    issuer_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    listed_name TEXT NOT NULL
);
INSERT INTO "issued_accounts" VALUES('37ad28ad4fb36cbaf4218590','f4a1fdb7589fe272b4e16059','Issued');
CREATE TABLE kept_days (
    homework_id TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
    student_id TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (homework_id, student_id, day)
) WITHOUT ROWID;
INSERT INTO "kept_days" VALUES('ae0456d9d7451be28b678469','491494e4b0e2b2bec102e962','2026-01-05');
CREATE TABLE leaks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    after_answer INTEGER NOT NULL, game TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "leaks" VALUES('b062e57d83f91401ed0e860a','later-street/bet-or-check',36,'stud8');
INSERT INTO "leaks" VALUES('b062e57d83f91401ed0e860a','later-street/sixth-street',36,'stud8');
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
INSERT INTO "learners" VALUES('f4a1fdb7589fe272b4e16059','Coach','coach','scrypt:32768:8:1$NMJKcuofHNJ8XzVY$85ac76bbda0ba04764601c15c4acde67d32a9b3da515f705141c7fd85f0f84a7af40d82597d0ba10b0088767bdc3f92bb6e9f0311a8d8d025a28f6f996addbc9','e9281d6304e6773739dc495384c43d290fc170f05258b04c690bd15ae0cd186b',1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'coach');
INSERT INTO "learners" VALUES('37ad28ad4fb36cbaf4218590','Issued','issued','pbkdf2:sha256:1$KHJl8uMjVykRXf7w$9f01b7249e3b8a5ac508cbb906a68040179a83e3044110220035bf494005a47c',NULL,1,'{}','','2026-01-05T11:55:00.000+00:00',NULL,'issued');
INSERT INTO "learners" VALUES('b062e57d83f91401ed0e860a','Ученик','ученик','scrypt:32768:8:1$exBFzKejJPaGaT5P$a1ad90e4855ad87222cc4be7fb33c09940e651df2e0c1b7c0c9d56ef1aceb8b659661601b035c4b3d6ad35bb6d96dce93f90576e4ac38982f77fb9a3a5119302','894adc564315b4425d9df13fc81ae6bcd4369ce1de06fb13f947b2990b9d76ba',1,'{"rules": "cardroom", "four_colour": true, "time_zone": "Europe/Sofia"}','','2026-01-05T11:55:00.000+00:00','2026-01-05','ученик');
INSERT INTO "learners" VALUES('7202725a57750162856776ab',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
INSERT INTO "learners" VALUES('ab3e3a32821a2f8d1c889e48',NULL,NULL,NULL,NULL,0,'{}','','2026-01-05T12:00:00.000+00:00','2026-01-05',NULL);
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
INSERT INTO "lessons" VALUES('cc576870511397dbb88eb07b','f4a1fdb7589fe272b4e16059',1,NULL,'Week three',3,'2026-01-05T11:55:00.000+00:00','{"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}], "opponents": "strong"}');
INSERT INTO "lessons" VALUES('64e3cdb28c13f66037aa7c5a','f4a1fdb7589fe272b4e16059',1,NULL,'Friday',3,'2026-01-05T12:00:00.000+00:00','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}], "opponents": "strong"}');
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
INSERT INTO "live_lessons" VALUES('a90c6e438a06b731da401004','{"title": "Friday", "rules": "standard", "pass_mark": 70, "items": [{"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Remember the suits."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}], "opponents": "strong"}');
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
INSERT INTO "live_players" VALUES('4adf0daed260ba296a318dcd','a90c6e438a06b731da401004','b062e57d83f91401ed0e860a','Ученик',1,1,0,0,'ученик');
INSERT INTO "live_players" VALUES('bf9a5d9d44046186b0440b6c','a90c6e438a06b731da401004','7202725a57750162856776ab','Visitor',0,1,0,0,'visitor');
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
INSERT INTO "live_quizzes" VALUES('a90c6e438a06b731da401004','f4a1fdb7589fe272b4e16059','64e3cdb28c13f66037aa7c5a',NULL,'37201039','Friday',3,3,NULL,0,0,'end',7,3,'2026-01-05T12:00:00.000+00:00','2026-01-05T12:00:00.000+00:00',0,'reveal',3);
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
INSERT INTO "live_replies" VALUES('a90c6e438a06b731da401004',1,'4adf0daed260ba296a318dcd','2','right',NULL,NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',1);
INSERT INTO "live_replies" VALUES('a90c6e438a06b731da401004',1,'bf9a5d9d44046186b0440b6c','3','wrong','suit-order',NULL,0,0,'2026-01-05T12:00:00.000+00:00','2026-01-05',1);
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
INSERT INTO "live_slides" VALUES('a90c6e438a06b731da401004',1,0,1,'Remember the suits.','Kd / 7c / 7d','stud','standard','bring-in','bring-in/suit-tie','','2','');
INSERT INTO "live_slides" VALUES('a90c6e438a06b731da401004',2,1,2,'','(As Ah) Kd','stud','standard','tier','tier/high-pair','','high-pair','');
INSERT INTO "live_slides" VALUES('a90c6e438a06b731da401004',3,2,3,'','??','stud','standard','opinion','opinion/author','{"asks": "What now?", "choices": ["Fold", "Call"], "answer": 1}','1','');
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, joined_on TEXT,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "members" VALUES('93561c466f9850ecaa381e0e','37ad28ad4fb36cbaf4218590','2026-01-05');
INSERT INTO "members" VALUES('93561c466f9850ecaa381e0e','b062e57d83f91401ed0e860a','2026-01-05');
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
    ungraded INTEGER, graded_share REAL, unsure INTEGER, table_kind TEXT,
    UNIQUE (learner_id, identity)
);
INSERT INTO "own_hands" VALUES(1,'b062e57d83f91401ed0e860a','95631bba4da734fff4f4e0a1','95631bba4da734fff4f4e0a1','1','2026-01-05T13:55:00','stud8',1,'4-8dc9561e1112-low-stakes','(5h 2h) 5s','low-pair',7,-2.6,457,0,1.0,0,'low-stakes-rake');
INSERT INTO "own_hands" VALUES(2,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900001000','900001000','2024-03-11T08:01:07','stud',2,'4-8dc9561e1112-low-stakes','(4c Td) 4d','split-pair',7,7.96,0,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(3,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900001007','900001007','2024-03-11T08:02:25','stud',2,'4-8dc9561e1112-low-stakes','(7d 2d) Ac','nothing',3,-0.1,0,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(4,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900001016','900001016','2024-03-11T08:03:52','stud',2,'4-8dc9561e1112-low-stakes','(Jh Kc) 2h','high-cards',3,-5.1,430,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(5,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900002000','900002000','2024-03-12T08:02:07','stud8',2,'4-8dc9561e1112-low-stakes','(7d 8s) Ac','rough-lows',6,3.08,155,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(6,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900002007','900002007','2024-03-12T08:03:38','stud8',2,'4-8dc9561e1112-low-stakes','(2h 9h) 4d','two-lows',6,8.16,448,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(7,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900002016','900002016','2024-03-12T08:04:31','stud8',2,'4-8dc9561e1112-low-stakes','(7h Qc) 8s','two-lows',6,6.32,83,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(8,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900002024','900002024','2024-03-12T08:05:32','stud8',2,'4-8dc9561e1112-low-stakes','(As 2d) 5d','smooth-lows',6,-2.72,174,0,1.0,0,NULL);
INSERT INTO "own_hands" VALUES(9,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900003000','900003000','2024-03-13T14:03:07','stud',3,'4-8dc9561e1112-low-stakes','(4h 9d) Ad','nothing',7,3.1,0,5,0.0,0,NULL);
INSERT INTO "own_hands" VALUES(10,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900003007','900003007','2024-03-13T14:04:04','stud',4,'4-8dc9561e1112-low-stakes','(3s 6s) 9c','nothing',7,3.3,0,6,0.0,0,NULL);
INSERT INTO "own_hands" VALUES(11,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900003016','900003016','2024-03-13T14:05:10','stud',4,'4-8dc9561e1112-low-stakes','(8c Js) As','high-cards',3,2.3,0,1,0.0,0,NULL);
INSERT INTO "own_hands" VALUES(12,'b062e57d83f91401ed0e860a','6c115d2d6145e6e3952e3ae3','pokerstars:900005000','900005000','2024-03-15T08:05:07','stud',NULL,'',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
, stopped_at TEXT, paused_seconds REAL NOT NULL DEFAULT 0);
INSERT INTO "results" VALUES('9ce61314347aa6040c9c0cb5','2cbca170593834d7272dc38a','b062e57d83f91401ed0e860a',3,70,3,2.0,0,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','finished',1,0,NULL,NULL,'2026-01-05T11:55:00.000+00:00',0.0);
INSERT INTO "results" VALUES('586eed827230fcda4aedd5ff','f13fd8cae8da7a72116f0009','b062e57d83f91401ed0e860a',3,70,1,0.0,1,'2026-01-05T11:55:00.000+00:00',NULL,'2026-01-05T11:55:00.000+00:00','under-way',0,0,NULL,NULL,NULL,0.0);
INSERT INTO "results" VALUES('84728a1e591c96771112389d','f13fd8cae8da7a72116f0009','491494e4b0e2b2bec102e962',3,70,3,2.0,1,'2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','2026-01-05T11:55:00.000+00:00','finished',1,0,NULL,NULL,'2026-01-05T11:55:00.000+00:00',0.0);
CREATE TABLE reveals (
    token_digest TEXT PRIMARY KEY,
    shown_to TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    account_ids TEXT NOT NULL,
    made_at TEXT NOT NULL
);
INSERT INTO "reveals" VALUES('1e53c66849ed03a41b384038','f4a1fdb7589fe272b4e16059','["f4a1fdb7589fe272b4e16059"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('7c49c0a9437bad83c9c5a90c','f4a1fdb7589fe272b4e16059','["37ad28ad4fb36cbaf4218590"]','2026-01-05T11:55:00.000+00:00');
INSERT INTO "reveals" VALUES('de3885043af317d243381e4b','b062e57d83f91401ed0e860a','["b062e57d83f91401ed0e860a"]','2026-01-05T11:55:00.000+00:00');
CREATE TABLE roles (
    learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    is_teacher INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "roles" VALUES('37ad28ad4fb36cbaf4218590',0);
INSERT INTO "roles" VALUES('b062e57d83f91401ed0e860a',0);
INSERT INTO "roles" VALUES('f4a1fdb7589fe272b4e16059',1);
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
INSERT INTO "runs" VALUES('2fc4a18e3f7cefd251c339a1','b062e57d83f91401ed0e860a','review','{"rules": "cardroom", "opponents": "low-stakes-rake", "agenda": [["tier/trips", "new", 0, null, 2, 1.0, [1, 2]], ["tier/high-pair", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "new", 0, null, 2, 1.0, [1, 2]], ["first-to-act/high-card", "new", 0, null, 2, 1.0, [1, 2]]], "size": 30, "games": ["stud", "stud8"], "drills": ["best-hand", "bring-in", "first-to-act", "hilo-start", "live-cards", "low", "play-or-fold", "showdown", "stronger-start", "third-street", "tier"], "leaks": {}, "placed": []}','2026-01-05',9,6.0,0,0);
INSERT INTO "runs" VALUES('9ce61314347aa6040c9c0cb5','b062e57d83f91401ed0e860a','lesson','{"source": "assigned:2cbca170593834d7272dc38a", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}], "opponents": "strong"}, "row_ids": [], "tests_out": false, "exam": false, "covers": [], "fixed": {}, "earlier": null}','2026-01-05',3,2.0,0,0);
INSERT INTO "runs" VALUES('586eed827230fcda4aedd5ff','b062e57d83f91401ed0e860a','lesson','{"source": "assigned:f13fd8cae8da7a72116f0009", "lesson": {"title": "Week three", "rules": "standard", "pass_mark": 70, "items": [{"note": "Read the **doors**."}, {"drill": "bring-in", "table": "Kd / 7c / 7d", "count": 1, "note": "Clubs are lowest."}, {"drill": "tier", "table": "(As Ah) Kd", "count": 1}, {"drill": "opinion", "count": 1, "answer": "Fold", "choices": "Fold|Call", "note": "What now?"}], "opponents": "strong"}, "row_ids": [], "tests_out": false, "exam": true, "covers": ["bring-in: Kd / 7c / 7d", "opinion: What now?", "tier: (As Ah) Kd"], "fixed": {}, "earlier": null}','2026-01-05',1,0.0,1,0);
INSERT INTO "runs" VALUES('95631bba4da734fff4f4e0a1','b062e57d83f91401ed0e860a','hand','{"game": "stud8", "rules": "cardroom", "players": 4, "questions": true, "opponents": "low-stakes-rake", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "2d Ts Td Qd Th Qc 8d Jh 3h Qs 5c 9h 8c 3d 5d 7d 8h 2c Jc Ad Js 6c 4s Qh 3s 7c 9c Ah", "actions": ["d dh p1 5h2h5s", "d dh p2 4c8s6h", "d dh p3 6sKh9s", "d dh p4 2sAc4h", "p4 pb", "p1 cc", "p2 cc", "p3 f", "d dh p1 As", "d dh p2 6d", "d dh p4 4d", "p2 cc", "p4 cc", "p1 cc", "d dh p1 Ks", "d dh p2 Tc", "d dh p4 Kd", "p2 cc", "p4 cc", "p1 cc", "d dh p1 Jd", "d dh p2 9d", "d dh p4 7h", "p2 cc", "p4 cc", "p1 cc", "d dh p1 3c", "d dh p2 7s", "d dh p4 Kc", "p2 cbr 4.00", "p4 cc", "p1 cc", "p2 sm -", "p4 sm -", "p1 sm -"], "next_point": 7, "cents": true, "session": "", "number": 1, "rotates": false, "dealt_at": "2026-01-05T13:55:00"}','2026-01-05',7,7.0,0,0);
INSERT INTO "runs" VALUES('4f40398891888e7e80c3519e','b062e57d83f91401ed0e860a','hand','{"game": "stud", "rules": "cardroom", "players": 6, "questions": false, "opponents": "low-stakes-rake", "stakes": [20, 100, 200, 400], "stack": 10000, "deck": "9d 9c Ks 4h 6s Ah 8c Js 8s 3h Jh 8d 7h 2c 4d 5h 3c Qd 8h Jd Ad Qc 7d 6d 5s 5d Th Kh 3s 3d", "actions": ["d dh p1 6h2h4s", "d dh p2 Tc4c7s", "d dh p3 AcKcTd", "d dh p4 9sKd5c", "d dh p5 JcAsQh", "d dh p6 2sTs2d", "p6 pb", "p1 cc", "p2 f", "p3 cc", "p4 f", "p5 cc", "d dh p1 6c", "d dh p3 9h", "d dh p5 Qs", "d dh p6 7c", "p5 cbr 2.00", "p6 f"], "next_point": 3, "cents": true, "session": "", "number": 1, "rotates": false, "dealt_at": "2026-01-05T13:55:00"}','2026-01-05',0,0.0,0,0);
INSERT INTO "runs" VALUES('01a83ea3deee1948400b82ce','b062e57d83f91401ed0e860a','drill-review','{"rules": "cardroom", "opponents": "low-stakes-rake", "agenda": [["bring-in/ace-is-high", "new", 0, null, 2, 1.0, [1, 2]], ["bring-in/lowest-card", "early", 0, 0, 1, 0.20404020500525624, [3.52438125, 5.338887499999999]], ["bring-in/suit-tie", "early", 0, 0, 1, 0.10427586206896551, [0.95, 2.9]]], "size": 30, "games": ["stud", "stud8"], "drills": ["bring-in"], "leaks": {}, "placed": []}','2026-01-05',5,5.0,0,0);
INSERT INTO "runs" VALUES('8d8330dda99b91f5f08ed806','b062e57d83f91401ed0e860a','sprint','{"rules": "cardroom", "opponents": "low-stakes-rake", "drills": ["bring-in"], "skill": null, "game": null, "asked_rules": null, "seconds": 30, "asked_at": 1767614100000, "ends_at": 1767614125000, "score": 1, "just_lost": 5}','2026-01-05',2,1.0,0,0);
INSERT INTO "runs" VALUES('4adf0daed260ba296a318dcd','b062e57d83f91401ed0e860a','live','{"title": "Friday", "is_built_in": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('bf9a5d9d44046186b0440b6c','7202725a57750162856776ab','live','{"title": "Friday", "is_built_in": false}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('69675c6006f29b7b6a535e09','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["best-hand"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('8ba0bcc760cb48954067303a','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["betting"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('7438a4c445578894b32cb6f5','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["bring-in"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('a7514d7cf9ff2186c8a15fe6','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["first-to-act"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('badd597e2fc7364a137c5b70','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["hilo-start"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('04bb2368c12597efee14e0a5','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["later-street"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('df801a7177082d4645ae8eee','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["live-cards"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('a6b9e65bc5a5c66f057535d6','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["low"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('f80e87d1808b78196430d567','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["payout"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('576c9f3bb278b9903583b508','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["play-or-fold"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('1020f295b9bdf4795e62a9e7','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["razz-start"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('787e583349b7968c6f4c0039','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["showdown"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('7259f67bb081fbbbff16a4ba','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["side-pots"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('c165982d958c40e659e3de60','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["stronger-start"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('fb1f7e475e92c42c0ac47802','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["third-street"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('ba63700e2e201ae64eb6b634','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["tier"], "skill": null, "game": null, "asked_rules": null, "count": 2, "seconds": null, "untimed": false}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('b1aec0da945d3b10401c2971','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["third-street"], "skill": null, "game": null, "asked_rules": null, "count": null, "seconds": null, "untimed": false}','2026-01-05',2,0.5,0,0);
INSERT INTO "runs" VALUES('0b6cede4548c8b9e4118243d','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["tier"], "skill": null, "game": null, "asked_rules": null, "count": null, "seconds": null, "untimed": false}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('62eab2ae82ed5dee8d3f0b68','ab3e3a32821a2f8d1c889e48','twin','{"answer": 57, "back": "/runs/0b6cede4548c8b9e4118243d/2"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('b39f9d969cbfac9490301c0b','ab3e3a32821a2f8d1c889e48','quiz','{"rules": "standard", "opponents": "low-stakes-rake", "drills": ["bring-in"], "skill": null, "game": "razz", "asked_rules": null, "count": null, "seconds": null, "untimed": false}','2026-01-05',1,0.0,0,0);
INSERT INTO "runs" VALUES('d64c3267bb7404f57f6bd167','ab3e3a32821a2f8d1c889e48','retry','{"answer": 59, "back": "/progress/mistakes"}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('e5e3430b494b8d04cf1a9c85','ab3e3a32821a2f8d1c889e48','placement','{"rules": "standard", "opponents": "low-stakes-rake", "groups": [["tier/trips", "tier/high-pair"], ["bring-in/lowest-card"], ["tier/kicker", "tier/split-or-concealed"], ["bring-in/ace-is-high", "bring-in/suit-tie"], ["first-to-act/high-card", "first-to-act/small-pair"], ["tier/three-flush", "tier/three-straight", "tier/overcards"], ["first-to-act/kicker", "first-to-act/made-hands"], ["low/qualify", "low/nine", "low/pair-among-seven"], ["best-hand/kickers", "best-hand/straight"], ["first-to-act/four-card-draw", "first-to-act/suit-tie", "first-to-act/hi-lo"], ["low/best-of-many", "low/straight-or-flush", "low/wheel"], ["showdown/hand-order", "showdown/kickers"], ["best-hand/flush", "best-hand/three-pairs", "best-hand/full-house"], ["hilo-start/aces-and-high-pairs", "hilo-start/low-pairs"], ["play-or-fold/trips-or-nothing", "play-or-fold/high-pair"], ["third-street/first-in", "third-street/facing-completion"], ["live-cards/pair"], ["showdown/ties", "showdown/scoop-or-split", "showdown/two-lows"], ["hilo-start/three-lows", "hilo-start/suited"], ["play-or-fold/low-pair", "play-or-fold/three-flush"], ["stronger-start/two-pairs", "stronger-start/pair-or-draw"], ["third-street/facing-two-bets", "third-street/joining-callers"], ["third-street/dead-cards", "third-street/high-among-lows", "third-street/rough-lows"], ["live-cards/suit", "live-cards/unpaired"], ["stronger-start/no-pairs", "stronger-start/dead-cards"]], "games": ["stud", "stud8"]}','2026-01-05',1,1.0,0,0);
INSERT INTO "runs" VALUES('b3667628b83c33f8ce363762','ab3e3a32821a2f8d1c889e48','lesson','{"source": "chapter:bring-in", "lesson": {"title": "The bring-in and the suits", "rules": "standard", "pass_mark": 70, "items": [{"table": "Ac / 9d / 5h / Qs", "note": "# The bring-in\nThe lowest door card cannot fold or check. That player posts the bring-in, $1 in a $2/$4 game, or the full small bet.\n\nThe others then fold, call, or **complete** the bet to $2.\n\nFor the bring-in **the ace is high**, so an ace in the door is as safe as a card can be."}, {"drill": "bring-in", "table": "Ac / 9d / 5h / Qs", "count": 1}, {"drill": "bring-in", "count": 2, "skill": "bring-in/ace-is-high", "game": "stud"}, {"table": "4s / Kd / 4d / 9c", "note": "# When door cards tie\nSuits break the tie. From the lowest they run clubs, diamonds, hearts, spades:\n\n`4c` `4d` `4h` `4s`\n\nThe lowest suit brings it in. Suits settle only order and odd chips, never which hand wins.\n\nSome rooms give a tie to the first seat from the dealer''s left instead. Each question says [which rule is in force](/rules#ties)."}, {"drill": "bring-in", "table": "4s / Kd / 4d / 9c", "count": 1}, {"drill": "bring-in", "table": "3c / 2s / Ah / 8d", "count": 1, "note": "Rank comes first. A suit matters only between cards of one rank."}, {"drill": "bring-in", "count": 3, "skill": "bring-in/suit-tie", "game": "stud"}, {"drill": "bring-in", "count": 2, "game": "stud"}], "opponents": "strong"}, "row_ids": [1, 2, 3, 4, 5, 6, 7, 8], "tests_out": false, "exam": false, "covers": [], "fixed": {}, "earlier": null}','2026-01-05',1,1.0,0,0);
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
INSERT INTO "schedules" VALUES('7202725a57750162856776ab','bring-in/suit-tie',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',38);
INSERT INTO "schedules" VALUES('ab3e3a32821a2f8d1c889e48','bring-in/razz-ace-is-low',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',59);
INSERT INTO "schedules" VALUES('ab3e3a32821a2f8d1c889e48','third-street/defending-bring-in',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',55);
INSERT INTO "schedules" VALUES('ab3e3a32821a2f8d1c889e48','third-street/stealing',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',56);
INSERT INTO "schedules" VALUES('ab3e3a32821a2f8d1c889e48','tier/straight-flush',0.0,0.0,NULL,NULL,0,NULL,'2026-01-05',57);
INSERT INTO "schedules" VALUES('b062e57d83f91401ed0e860a','bring-in/ace-is-high',2.3065,2.11810397045901588342e+00,3,'2026-01-05',31,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('b062e57d83f91401ed0e860a','bring-in/lowest-card',0.212,6.4133,1,'2026-01-05',1,'2026-01-06',NULL,0);
INSERT INTO "schedules" VALUES('b062e57d83f91401ed0e860a','bring-in/suit-tie',2.3065,2.11810397045901588342e+00,3,'2026-01-05',32,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('b062e57d83f91401ed0e860a','first-to-act/high-card',2.3065,2.11810397045901588342e+00,3,'2026-01-05',4,'2026-01-07',NULL,0);
INSERT INTO "schedules" VALUES('b062e57d83f91401ed0e860a','tier/high-pair',2.3065,2.11810397045901588342e+00,3,'2026-01-05',2,'2026-01-07','2026-01-05',11);
INSERT INTO "schedules" VALUES('b062e57d83f91401ed0e860a','tier/trips',2.3065,2.11810397045901588342e+00,3,'2026-01-05',3,'2026-01-07',NULL,0);
CREATE TABLE sign_in_attempts (
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE site (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "site" VALUES('secret','be40ff41b5e7102107418fd20a1d50a228cdbda27786402cc28fabe79e2ad7b9');
INSERT INTO "site" VALUES('cookie','stud_trainer_ab512b9f');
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
INSERT INTO "tallies" VALUES('7202725a57750162856776ab','considered-day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('7202725a57750162856776ab','day','2026-01-05',1,0.0,0,0);
INSERT INTO "tallies" VALUES('7202725a57750162856776ab','skill','bring-in/suit-tie',1,0.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','considered-day','2026-01-05',22,18.5,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','day','2026-01-05',24,20.5,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','decision-day','2026-01-05',4,2.5,0,72);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','decision-skill','later-street/river-bet',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','decision-skill','third-street/defending-bring-in',1,0.0,0,55);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','decision-skill','third-street/first-in',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','decision-skill','third-street/stealing',1,0.5,0,17);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','best-hand/kickers',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','betting/calls-and-raises',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','bring-in/ace-is-high',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','bring-in/lowest-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','bring-in/razz-ace-is-low',1,0.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','first-to-act/made-hands',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','hilo-start/suited',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','later-street/river-bet',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','live-cards/suit',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','low/best-of-many',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','payout/each-pot',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','play-or-fold/low-pair',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','razz-start/pairs-and-high-cards',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','showdown/scoop-or-split',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','side-pots/several-all-ins',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','stronger-start/pair-or-draw',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','third-street/defending-bring-in',1,0.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','third-street/first-in',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','third-street/stealing',1,0.5,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','tier/overcards',1,1.0,0,0);
INSERT INTO "tallies" VALUES('ab3e3a32821a2f8d1c889e48','skill','tier/straight-flush',1,0.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','considered-day','2026-01-05',25,21.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','day','2026-01-05',27,22.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','hurried-drill','bring-in',2,1.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','recalled','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','recalled','bring-in/lowest-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','recalled','bring-in/suit-tie',1,1.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','recalled','first-to-act/high-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','recalled','tier/high-pair',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','recalled','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','bring-in/ace-is-high',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','bring-in/lowest-card',6,3.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','bring-in/suit-tie',3,3.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','first-to-act/hi-lo',1,1.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','first-to-act/high-card',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','first-to-act/made-hands',3,3.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','hilo-start/low-pairs',1,1.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','opinion/author',1,1.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','showdown/hand-order',1,1.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','tier/high-pair',3,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','skill','tier/trips',2,2.0,0,0);
INSERT INTO "tallies" VALUES('b062e57d83f91401ed0e860a','tier-mixup','high-pair none tier/high-pair',1,0.0,0,0);
CREATE TABLE track_records (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    results TEXT NOT NULL,
    hurried TEXT NOT NULL,
    asked_on TEXT,
    PRIMARY KEY (learner_id, skill)
) WITHOUT ROWID;
INSERT INTO "track_records" VALUES('7202725a57750162856776ab','bring-in/suit-tie','[[38,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','best-hand/kickers','[[39,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','betting/calls-and-raises','[[40,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','bring-in/ace-is-high','[[62,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','bring-in/lowest-card','[[41,false],[61,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','bring-in/razz-ace-is-low','[[59,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','first-to-act/made-hands','[[42,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','hilo-start/suited','[[43,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','later-street/river-bet','[[44,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','live-cards/suit','[[45,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','low/best-of-many','[[46,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','payout/each-pot','[[47,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','play-or-fold/low-pair','[[48,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','razz-start/pairs-and-high-cards','[[49,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','showdown/scoop-or-split','[[50,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','side-pots/several-all-ins','[[51,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','stronger-start/pair-or-draw','[[52,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','third-street/defending-bring-in','[[55,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','third-street/first-in','[[53,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','third-street/stealing','[[56,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','tier/overcards','[[54,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('ab3e3a32821a2f8d1c889e48','tier/straight-flush','[[57,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','bring-in/ace-is-high','[[31,false],[34,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','bring-in/lowest-card','[[1,true],[5,true],[9,true],[23,false],[30,false],[33,false]]','[[35,false],[36,true]]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','bring-in/suit-tie','[[10,false],[32,false],[37,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','first-to-act/hi-lo','[[25,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','first-to-act/high-card','[[4,false],[8,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','first-to-act/made-hands','[[26,false],[27,false],[28,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','hilo-start/low-pairs','[[24,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','opinion/author','[[12,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','showdown/hand-order','[[29,false]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','tier/high-pair','[[2,false],[6,false],[11,true]]','[]','2026-01-05');
INSERT INTO "track_records" VALUES('b062e57d83f91401ed0e860a','tier/trips','[[3,false],[7,false]]','[]','2026-01-05');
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
INSERT INTO "sqlite_sequence" VALUES('answers',62);
INSERT INTO "sqlite_sequence" VALUES('own_hands',12);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Curators');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,34);
INSERT INTO "auth_group_permissions" VALUES(2,1,3);
INSERT INTO "auth_group_permissions" VALUES(3,1,4);
INSERT INTO "auth_group_permissions" VALUES(4,1,9);
INSERT INTO "auth_group_permissions" VALUES(5,1,10);
INSERT INTO "auth_group_permissions" VALUES(6,1,12);
INSERT INTO "auth_group_permissions" VALUES(7,1,13);
INSERT INTO "auth_group_permissions" VALUES(8,1,14);
INSERT INTO "auth_group_permissions" VALUES(9,1,15);
INSERT INTO "auth_group_permissions" VALUES(10,1,16);
INSERT INTO "auth_group_permissions" VALUES(11,1,17);
INSERT INTO "auth_group_permissions" VALUES(12,1,18);
INSERT INTO "auth_group_permissions" VALUES(13,1,20);
INSERT INTO "auth_group_permissions" VALUES(14,1,24);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_refusedguess','Can add refused guess');
INSERT INTO "auth_permission" VALUES(2,1,'change_refusedguess','Can change refused guess');
INSERT INTO "auth_permission" VALUES(3,1,'delete_refusedguess','Can delete refused guess');
INSERT INTO "auth_permission" VALUES(4,1,'view_refusedguess','Can view refused guess');
INSERT INTO "auth_permission" VALUES(5,2,'add_sitestate','Can add site state');
INSERT INTO "auth_permission" VALUES(6,2,'change_sitestate','Can change site state');
INSERT INTO "auth_permission" VALUES(7,2,'delete_sitestate','Can delete site state');
INSERT INTO "auth_permission" VALUES(8,2,'view_sitestate','Can view site state');
INSERT INTO "auth_permission" VALUES(9,3,'add_word','Can add word');
INSERT INTO "auth_permission" VALUES(10,3,'change_word','Can change word');
INSERT INTO "auth_permission" VALUES(11,3,'delete_word','Can delete word');
INSERT INTO "auth_permission" VALUES(12,3,'view_word','Can view word');
INSERT INTO "auth_permission" VALUES(13,4,'add_puzzle','Can add puzzle');
INSERT INTO "auth_permission" VALUES(14,4,'change_puzzle','Can change puzzle');
INSERT INTO "auth_permission" VALUES(15,4,'delete_puzzle','Can delete puzzle');
INSERT INTO "auth_permission" VALUES(16,4,'view_puzzle','Can view puzzle');
INSERT INTO "auth_permission" VALUES(17,5,'add_target','Can add target');
INSERT INTO "auth_permission" VALUES(18,5,'change_target','Can change target');
INSERT INTO "auth_permission" VALUES(19,5,'delete_target','Can delete target');
INSERT INTO "auth_permission" VALUES(20,5,'view_target','Can view target');
INSERT INTO "auth_permission" VALUES(21,6,'add_tally','Can add tally');
INSERT INTO "auth_permission" VALUES(22,6,'change_tally','Can change tally');
INSERT INTO "auth_permission" VALUES(23,6,'delete_tally','Can delete tally');
INSERT INTO "auth_permission" VALUES(24,6,'view_tally','Can view tally');
INSERT INTO "auth_permission" VALUES(25,7,'add_countedgame','Can add counted game');
INSERT INTO "auth_permission" VALUES(26,7,'change_countedgame','Can change counted game');
INSERT INTO "auth_permission" VALUES(27,7,'delete_countedgame','Can delete counted game');
INSERT INTO "auth_permission" VALUES(28,7,'view_countedgame','Can view counted game');
INSERT INTO "auth_permission" VALUES(29,8,'add_dayoff','Can add day off');
INSERT INTO "auth_permission" VALUES(30,8,'change_dayoff','Can change day off');
INSERT INTO "auth_permission" VALUES(31,8,'delete_dayoff','Can delete day off');
INSERT INTO "auth_permission" VALUES(32,8,'view_dayoff','Can view day off');
INSERT INTO "auth_permission" VALUES(33,9,'add_edition','Can add edition');
INSERT INTO "auth_permission" VALUES(34,9,'change_edition','Can change edition');
INSERT INTO "auth_permission" VALUES(35,9,'delete_edition','Can delete edition');
INSERT INTO "auth_permission" VALUES(36,9,'view_edition','Can view edition');
INSERT INTO "auth_permission" VALUES(37,10,'add_editionedit','Can add edition edit');
INSERT INTO "auth_permission" VALUES(38,10,'change_editionedit','Can change edition edit');
INSERT INTO "auth_permission" VALUES(39,10,'delete_editionedit','Can delete edition edit');
INSERT INTO "auth_permission" VALUES(40,10,'view_editionedit','Can view edition edit');
INSERT INTO "auth_permission" VALUES(41,11,'add_wordset','Can add set');
INSERT INTO "auth_permission" VALUES(42,11,'change_wordset','Can change set');
INSERT INTO "auth_permission" VALUES(43,11,'delete_wordset','Can delete set');
INSERT INTO "auth_permission" VALUES(44,11,'view_wordset','Can view set');
INSERT INTO "auth_permission" VALUES(45,12,'add_logo','Can add logo');
INSERT INTO "auth_permission" VALUES(46,12,'change_logo','Can change logo');
INSERT INTO "auth_permission" VALUES(47,12,'delete_logo','Can delete logo');
INSERT INTO "auth_permission" VALUES(48,12,'view_logo','Can view logo');
INSERT INTO "auth_permission" VALUES(49,13,'add_starttally','Can add start tally');
INSERT INTO "auth_permission" VALUES(50,13,'change_starttally','Can change start tally');
INSERT INTO "auth_permission" VALUES(51,13,'delete_starttally','Can delete start tally');
INSERT INTO "auth_permission" VALUES(52,13,'view_starttally','Can view start tally');
INSERT INTO "auth_permission" VALUES(53,14,'add_chat','Can add chat');
INSERT INTO "auth_permission" VALUES(54,14,'change_chat','Can change chat');
INSERT INTO "auth_permission" VALUES(55,14,'delete_chat','Can delete chat');
INSERT INTO "auth_permission" VALUES(56,14,'view_chat','Can view chat');
INSERT INTO "auth_permission" VALUES(57,15,'add_joining','Can add joining');
INSERT INTO "auth_permission" VALUES(58,15,'change_joining','Can change joining');
INSERT INTO "auth_permission" VALUES(59,15,'delete_joining','Can delete joining');
INSERT INTO "auth_permission" VALUES(60,15,'view_joining','Can view joining');
INSERT INTO "auth_permission" VALUES(61,16,'add_member','Can add member');
INSERT INTO "auth_permission" VALUES(62,16,'change_member','Can change member');
INSERT INTO "auth_permission" VALUES(63,16,'delete_member','Can delete member');
INSERT INTO "auth_permission" VALUES(64,16,'view_member','Can view member');
INSERT INTO "auth_permission" VALUES(65,17,'add_game','Can add game');
INSERT INTO "auth_permission" VALUES(66,17,'change_game','Can change game');
INSERT INTO "auth_permission" VALUES(67,17,'delete_game','Can delete game');
INSERT INTO "auth_permission" VALUES(68,17,'view_game','Can view game');
INSERT INTO "auth_permission" VALUES(69,18,'add_standing','Can add standing');
INSERT INTO "auth_permission" VALUES(70,18,'change_standing','Can change standing');
INSERT INTO "auth_permission" VALUES(71,18,'delete_standing','Can delete standing');
INSERT INTO "auth_permission" VALUES(72,18,'view_standing','Can view standing');
INSERT INTO "auth_permission" VALUES(73,19,'add_announcement','Can add announcement');
INSERT INTO "auth_permission" VALUES(74,19,'change_announcement','Can change announcement');
INSERT INTO "auth_permission" VALUES(75,19,'delete_announcement','Can delete announcement');
INSERT INTO "auth_permission" VALUES(76,19,'view_announcement','Can view announcement');
INSERT INTO "auth_permission" VALUES(77,20,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(78,20,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(79,20,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(80,20,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(81,21,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(82,21,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(83,21,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(84,21,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(85,22,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(86,22,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(87,22,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(88,22,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(89,23,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(90,23,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(91,23,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(92,23,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(93,24,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(94,24,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(95,24,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(96,24,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(97,25,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(98,25,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(99,25,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(100,25,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(101,26,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(102,26,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(103,26,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(104,26,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(105,27,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(106,27,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(107,27,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(108,27,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(109,28,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(110,28,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(111,28,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(112,28,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(113,29,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(114,29,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(115,29,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(116,29,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$dehSyIsG6hWvSv80cQS9h6$89TJpuFy2zAVE9wF5nlenWn25kHWSkx+QL1UyNrePMI=','2027-01-01 12:00:30.185768',1,'owner','','',1,1,'2027-01-01 12:00:27.674610','');
INSERT INTO "auth_user" VALUES(2,'!dcXL1qfrfefZqj1YC7cErk5nH79xf0LoPzwY8KAx',NULL,0,'command line','','',0,0,'2027-01-01 12:00:32.451298','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,NULL,'Year 3',1,'Made the edition.',9,2,'2027-01-01 12:00:32.478782');
INSERT INTO "django_admin_log" VALUES(2,NULL,'club',1,'Made the edition.',9,2,'2027-01-01 12:00:35.033664');
INSERT INTO "django_admin_log" VALUES(3,NULL,'office',1,'Made the edition.',9,2,'2027-01-01 12:00:38.313696');
INSERT INTO "django_admin_log" VALUES(4,NULL,'diario',1,'Made the edition.',9,2,'2027-01-01 12:00:42.259264');
INSERT INTO "django_admin_log" VALUES(5,NULL,'greek',1,'Made the edition.',9,2,'2027-01-01 12:00:47.623731');
INSERT INTO "django_admin_log" VALUES(6,'7996','A word',2,'Changed the definition.
The definition was “noun: a tall wading bird, or a machine for lifting; verb: stretch the neck to see better”.',3,1,'2027-01-01 12:00:49.655852');
INSERT INTO "django_admin_log" VALUES(7,'6074','A word',2,'Changed the difficulty.
The difficulty was “4.4”.',3,1,'2027-01-01 12:00:51.082117');
INSERT INTO "django_admin_log" VALUES(8,'13559','A word',2,'Changed the definition.
The definition was “noun: a playful swimming mammal with sleek fur and webbed feet”.',3,1,'2027-01-01 12:00:53.443170');
INSERT INTO "django_admin_log" VALUES(9,'5596','A word',2,'Changed the definition.
It had no definition.',3,1,'2027-01-01 12:00:55.113977');
INSERT INTO "django_admin_log" VALUES(10,'15703','A word',2,'Kept as a guess only.
Was a target.',3,1,'2027-01-01 12:00:56.154554');
INSERT INTO "django_admin_log" VALUES(11,'5601','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:00:56.996376');
INSERT INTO "django_admin_log" VALUES(12,'11664','A word',2,'Kept as a guess only.
Was blocked.',3,1,'2027-01-01 12:00:57.767863');
INSERT INTO "django_admin_log" VALUES(13,'9997','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:00:58.763606');
INSERT INTO "django_admin_log" VALUES(14,'16154','A word',2,'Blocked.
Was a guess only.',3,1,'2027-01-01 12:01:00.202053');
INSERT INTO "django_admin_log" VALUES(15,'5598','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:01:01.702356');
INSERT INTO "django_admin_log" VALUES(16,'5597','A word',2,'Blocked.
Was a guess only.',3,1,'2027-01-01 12:01:02.797135');
INSERT INTO "django_admin_log" VALUES(17,'5597','A word',2,'Kept as a guess only.
Was blocked.',3,1,'2027-01-01 12:01:03.368947');
INSERT INTO "django_admin_log" VALUES(18,'12411','A word',2,'Kept as a guess only.
Was a target.',3,1,'2027-01-01 12:01:03.934953');
INSERT INTO "django_admin_log" VALUES(19,'12411','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:01:04.489084');
INSERT INTO "django_admin_log" VALUES(20,'115919','A word',1,'Added as “Target”.',3,1,'2027-01-01 12:01:04.918925');
INSERT INTO "django_admin_log" VALUES(21,'115920','A word',1,'Added as “Blocked”.',3,1,'2027-01-01 12:01:05.629709');
INSERT INTO "django_admin_log" VALUES(22,'2027-01-02','Saturday 2 January 2027',2,'Set by an import.
Now CRANE, clue “A bird”, note “It wades”.',4,2,'2027-01-01 12:01:07.006799');
INSERT INTO "django_admin_log" VALUES(23,'2027-01-04','Monday 4 January 2027',2,'Set by an import.
Now ZORUA, clue “=Our mascot”.',4,2,'2027-01-01 12:01:07.006799');
INSERT INTO "django_admin_log" VALUES(24,'2027-01-05','Tuesday 5 January 2027',2,'Set by an import.
Now HERON.',4,2,'2027-01-01 12:01:07.006799');
INSERT INTO "django_admin_log" VALUES(25,'2027-01-06','Wednesday 6 January 2027',2,'Set by an import.
Now QUOKKA, note “Smile”.',4,2,'2027-01-01 12:01:07.006799');
INSERT INTO "django_admin_log" VALUES(26,'2027-01-07','Thursday 7 January 2027',2,'Set by an import.
Now TIGER.',4,2,'2027-01-01 12:01:07.006799');
INSERT INTO "django_admin_log" VALUES(27,'34147','A word',2,'Changed by an import.
Was a guess only, becomes a target.',3,2,'2027-01-01 12:01:07.020653');
INSERT INTO "django_admin_log" VALUES(28,NULL,'An import',2,'5 days scheduled, 1 word added to the targets.',3,2,'2027-01-01 12:01:07.021374');
INSERT INTO "django_admin_log" VALUES(29,'526899015722251','A link',1,'Made the link.
TIGER, clue “Stripes”.',4,1,'2027-01-01 12:01:09.123715');
INSERT INTO "django_admin_log" VALUES(30,'2027-01-07','Thursday 7 January 2027',3,'Cleared, because its word was blocked.
Was TIGER.',4,1,'2027-01-01 12:01:09.737584');
INSERT INTO "django_admin_log" VALUES(31,'17189','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:01:09.763699');
INSERT INTO "django_admin_log" VALUES(32,'115922','A word',1,'Added for a link.',3,1,'2027-01-01 12:01:10.866997');
INSERT INTO "django_admin_log" VALUES(33,'260386735289668','A link',1,'Made the link.
WUGZY, clue “Made up”, note “It is”.',4,1,'2027-01-01 12:01:10.872233');
INSERT INTO "django_admin_log" VALUES(34,'677170307813193','A link',1,'Made the link.
LEMON.',4,1,'2027-01-01 12:01:11.125630');
INSERT INTO "django_admin_log" VALUES(35,'677170307813193','A link',3,'Deleted the link.
LEMON.',4,1,'2027-01-01 12:01:11.250958');
INSERT INTO "django_admin_log" VALUES(36,'2027-01-11','Monday 11 January 2027',2,'Set by an import.
Now WERE.',4,2,'2027-01-01 12:01:16.386150');
INSERT INTO "django_admin_log" VALUES(37,'2027-01-12','Tuesday 12 January 2027',2,'Set by an import.
Now WE''RE.',4,2,'2027-01-01 12:01:16.386150');
INSERT INTO "django_admin_log" VALUES(38,'2027-01-13','Wednesday 13 January 2027',2,'Set by an import.
Now ICE AGE.',4,2,'2027-01-01 12:01:16.386150');
INSERT INTO "django_admin_log" VALUES(39,'2027-01-14','Thursday 14 January 2027',2,'Set by an import.
Now SIOBHÁN.',4,2,'2027-01-01 12:01:16.386150');
INSERT INTO "django_admin_log" VALUES(40,'115923','A word',1,'Added by an import.
New, as a target. Meaning “A cold time”.',3,2,'2027-01-01 12:01:16.403736');
INSERT INTO "django_admin_log" VALUES(41,'115924','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:01:16.403736');
INSERT INTO "django_admin_log" VALUES(42,'5298','A word',2,'Changed by an import.
“were”: Meaning “Past of are” (was “verb: existed, or had a certain state”). “we''re”: Was a guess only, becomes a target. Meaning “We are”.',3,2,'2027-01-01 12:01:16.417669');
INSERT INTO "django_admin_log" VALUES(43,NULL,'An import',2,'4 days scheduled, 2 new words added, 1 word added to the targets, 1 meaning added, 1 meaning replaced.',3,2,'2027-01-01 12:01:16.418654');
INSERT INTO "django_admin_log" VALUES(44,'15673','A word',2,'Changed by an import.
“she''ll”: Was a guess only, becomes a target. Meaning “She will”.',3,2,'2027-01-01 12:01:23.461923');
INSERT INTO "django_admin_log" VALUES(45,'633','A word',2,'Changed by an import.
Spelled “Café”.',3,2,'2027-01-01 12:01:23.461923');
INSERT INTO "django_admin_log" VALUES(46,NULL,'An import',2,'1 word added to the targets, 1 meaning added, 1 spelling changed.',3,2,'2027-01-01 12:01:23.462888');
INSERT INTO "django_admin_log" VALUES(47,'668271462605718','Week 3',1,'Made the set.',11,2,'2027-01-01 12:01:30.990501');
INSERT INTO "django_admin_log" VALUES(48,'115929','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:01:31.004688');
INSERT INTO "django_admin_log" VALUES(49,'115928','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:01:31.004688');
INSERT INTO "django_admin_log" VALUES(50,NULL,'An import',2,'3 words put in a set, 2 new words added.',3,2,'2027-01-01 12:01:31.006309');
INSERT INTO "django_admin_log" VALUES(51,'115930','A word',2,'Changed the definition.
The definition was “noun: a tall wading bird, or a machine for lifting; verb: stretch the neck to see better”.',3,1,'2027-01-01 12:01:36.378877');
INSERT INTO "django_admin_log" VALUES(52,'115931','A word',2,'Changed the difficulty.
The difficulty was “4.4”.',3,1,'2027-01-01 12:01:40.035614');
INSERT INTO "django_admin_log" VALUES(53,'115932','A word',2,'Changed the definition.
The definition was “noun: a playful swimming mammal with sleek fur and webbed feet”.',3,1,'2027-01-01 12:01:44.597859');
INSERT INTO "django_admin_log" VALUES(54,'115933','A word',2,'Changed the definition.
It had no definition.',3,1,'2027-01-01 12:01:50.366786');
INSERT INTO "django_admin_log" VALUES(55,'115934','A word',2,'Kept as a guess only.
Was a target.',3,1,'2027-01-01 12:01:53.766580');
INSERT INTO "django_admin_log" VALUES(56,'115935','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:01:56.808207');
INSERT INTO "django_admin_log" VALUES(57,'115936','A word',2,'Kept as a guess only.
Was blocked.',3,1,'2027-01-01 12:01:59.978878');
INSERT INTO "django_admin_log" VALUES(58,'115937','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:02:06.128854');
INSERT INTO "django_admin_log" VALUES(59,'115938','A word',2,'Blocked.
Was a guess only.',3,1,'2027-01-01 12:02:14.894169');
INSERT INTO "django_admin_log" VALUES(60,'115939','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:02:22.858900');
INSERT INTO "django_admin_log" VALUES(61,'115940','A word',2,'Blocked.
Was a guess only.',3,1,'2027-01-01 12:02:27.229875');
INSERT INTO "django_admin_log" VALUES(62,'115940','A word',2,'Kept as a guess only.
Was blocked.',3,1,'2027-01-01 12:02:30.695873');
INSERT INTO "django_admin_log" VALUES(63,'115941','A word',2,'Kept as a guess only.
Was a target.',3,1,'2027-01-01 12:02:34.511437');
INSERT INTO "django_admin_log" VALUES(64,'115941','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:02:38.082405');
INSERT INTO "django_admin_log" VALUES(65,'115942','A word',1,'Added as “Target”.',3,1,'2027-01-01 12:02:40.170209');
INSERT INTO "django_admin_log" VALUES(66,'115943','A word',1,'Added as “Blocked”.',3,1,'2027-01-01 12:02:43.372946');
INSERT INTO "django_admin_log" VALUES(67,'2027-01-02','Saturday 2 January 2027',2,'Set by an import.
Now CRANE, clue “A bird”, note “It wades”.',4,2,'2027-01-01 12:02:51.609918');
INSERT INTO "django_admin_log" VALUES(68,'2027-01-04','Monday 4 January 2027',2,'Set by an import.
Now ZORUA, clue “=Our mascot”.',4,2,'2027-01-01 12:02:51.609918');
INSERT INTO "django_admin_log" VALUES(69,'2027-01-05','Tuesday 5 January 2027',2,'Set by an import.
Now HERON.',4,2,'2027-01-01 12:02:51.609918');
INSERT INTO "django_admin_log" VALUES(70,'2027-01-06','Wednesday 6 January 2027',2,'Set by an import.
Now QUOKKA, note “Smile”.',4,2,'2027-01-01 12:02:51.609918');
INSERT INTO "django_admin_log" VALUES(71,'2027-01-07','Thursday 7 January 2027',2,'Set by an import.
Now TIGER.',4,2,'2027-01-01 12:02:51.609918');
INSERT INTO "django_admin_log" VALUES(72,'115930','A word',2,'Changed by an import.
Was a guess only, becomes a target.',3,2,'2027-01-01 12:02:51.627781');
INSERT INTO "django_admin_log" VALUES(73,'115945','A word',2,'Changed by an import.
Was a guess only, becomes a target.',3,2,'2027-01-01 12:02:51.627781');
INSERT INTO "django_admin_log" VALUES(74,'115946','A word',2,'Changed by an import.
Was a guess only, becomes a target.',3,2,'2027-01-01 12:02:51.627781');
INSERT INTO "django_admin_log" VALUES(75,'115947','A word',2,'Changed by an import.
Becomes one of your own targets.',3,2,'2027-01-01 12:02:51.627781');
INSERT INTO "django_admin_log" VALUES(76,NULL,'An import',2,'5 days scheduled, 4 words added to the targets.',3,2,'2027-01-01 12:02:51.641117');
INSERT INTO "django_admin_log" VALUES(77,'606296382107563','A link',1,'Made the link.
TIGER, clue “Stripes”.',4,1,'2027-01-01 12:02:54.344582');
INSERT INTO "django_admin_log" VALUES(78,'2027-01-07','Thursday 7 January 2027',3,'Cleared, because its word was blocked.
Was TIGER.',4,1,'2027-01-01 12:02:59.447537');
INSERT INTO "django_admin_log" VALUES(79,'115947','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:02:59.457389');
INSERT INTO "django_admin_log" VALUES(80,'115948','A word',1,'Added for a link.',3,1,'2027-01-01 12:03:03.235340');
INSERT INTO "django_admin_log" VALUES(81,'471472339784934','A link',1,'Made the link.
WUGZY, clue “Made up”, note “It is”.',4,1,'2027-01-01 12:03:03.244076');
INSERT INTO "django_admin_log" VALUES(82,'711016522433288','A link',1,'Made the link.
LEMON.',4,1,'2027-01-01 12:03:03.631540');
INSERT INTO "django_admin_log" VALUES(83,'711016522433288','A link',3,'Deleted the link.
LEMON.',4,1,'2027-01-01 12:03:03.810535');
INSERT INTO "django_admin_log" VALUES(84,'2027-01-11','Monday 11 January 2027',2,'Set by an import.
Now WERE.',4,2,'2027-01-01 12:03:13.257041');
INSERT INTO "django_admin_log" VALUES(85,'2027-01-12','Tuesday 12 January 2027',2,'Set by an import.
Now WE''RE.',4,2,'2027-01-01 12:03:13.257041');
INSERT INTO "django_admin_log" VALUES(86,'2027-01-13','Wednesday 13 January 2027',2,'Set by an import.
Now ICE AGE.',4,2,'2027-01-01 12:03:13.257041');
INSERT INTO "django_admin_log" VALUES(87,'2027-01-14','Thursday 14 January 2027',2,'Set by an import.
Now SIOBHÁN.',4,2,'2027-01-01 12:03:13.257041');
INSERT INTO "django_admin_log" VALUES(88,'115954','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:03:13.272664');
INSERT INTO "django_admin_log" VALUES(89,'115953','A word',1,'Added by an import.
New, as a target. Meaning “A cold time”.',3,2,'2027-01-01 12:03:13.272664');
INSERT INTO "django_admin_log" VALUES(90,'115955','A word',2,'Changed by an import.
“were”: Becomes one of your own targets. Meaning “Past of are” (was “verb: existed, or had a certain state”). “we''re”: Was a guess only, becomes a target. Meaning “We are”.',3,2,'2027-01-01 12:03:13.274647');
INSERT INTO "django_admin_log" VALUES(91,NULL,'An import',2,'4 days scheduled, 2 new words added, 2 words added to the targets, 1 meaning added, 1 meaning replaced.',3,2,'2027-01-01 12:03:13.275478');
INSERT INTO "django_admin_log" VALUES(92,'115957','A word',2,'Changed by an import.
“she''ll”: Was a guess only, becomes a target. Meaning “She will”.',3,2,'2027-01-01 12:03:21.166794');
INSERT INTO "django_admin_log" VALUES(93,'115956','A word',2,'Changed by an import.
Was a guess only, becomes a target. Spelled “Café”.',3,2,'2027-01-01 12:03:21.166794');
INSERT INTO "django_admin_log" VALUES(94,NULL,'An import',2,'2 words added to the targets, 1 meaning added, 1 spelling changed.',3,2,'2027-01-01 12:03:21.168386');
INSERT INTO "django_admin_log" VALUES(95,'570506157757442','Week 3',1,'Made the set.',11,2,'2027-01-01 12:03:28.323413');
INSERT INTO "django_admin_log" VALUES(96,'115959','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:03:28.334399');
INSERT INTO "django_admin_log" VALUES(97,'115958','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:03:28.334399');
INSERT INTO "django_admin_log" VALUES(98,NULL,'An import',2,'3 words put in a set, 2 new words added.',3,2,'2027-01-01 12:03:28.352597');
INSERT INTO "django_admin_log" VALUES(99,NULL,'Year 3',2,'Changed the settings: tries.
Was tries “6”.',9,2,'2027-01-01 12:03:34.367097');
INSERT INTO "django_admin_log" VALUES(100,'115962','A word',2,'Changed the definition.
The definition was “noun: a church associated with a monastery or convent”.',3,1,'2027-01-01 12:03:38.791458');
INSERT INTO "django_admin_log" VALUES(101,'2027-01-08','Friday 8 January 2027',2,'Marked as a holiday.',4,1,'2027-01-01 12:03:40.212976');
INSERT INTO "django_admin_log" VALUES(102,NULL,'club',2,'Changed the settings: pool.
Was pool “standard”.',9,2,'2027-01-01 12:03:45.151372');
INSERT INTO "django_admin_log" VALUES(103,'115965','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:03:45.158724');
INSERT INTO "django_admin_log" VALUES(104,'115964','A word',2,'Changed by an import.
Becomes one of your own targets.',3,2,'2027-01-01 12:03:45.172617');
INSERT INTO "django_admin_log" VALUES(105,'115963','A word',2,'Changed by an import.
Was a guess only, becomes a target.',3,2,'2027-01-01 12:03:45.172617');
INSERT INTO "django_admin_log" VALUES(106,NULL,'An import',2,'1 new word added, 2 words added to the targets, only your own words in play.',3,2,'2027-01-01 12:03:45.174039');
INSERT INTO "django_admin_log" VALUES(107,'2027-01-04','Monday 4 January 2027',2,'Set by an import.
Now PAPA.',4,2,'2027-01-01 12:03:54.478038');
INSERT INTO "django_admin_log" VALUES(108,'2027-01-05','Tuesday 5 January 2027',2,'Set by an import.
Now PAPÁ.',4,2,'2027-01-01 12:03:54.478038');
INSERT INTO "django_admin_log" VALUES(109,'2027-01-06','Wednesday 6 January 2027',2,'Set by an import.
Now ÁRBOL.',4,2,'2027-01-01 12:03:54.478038');
INSERT INTO "django_admin_log" VALUES(110,'2027-01-07','Thursday 7 January 2027',2,'Set by an import.
Now ÑANDÚ.',4,2,'2027-01-01 12:03:54.478038');
INSERT INTO "django_admin_log" VALUES(111,'115968','A word',1,'Added by an import.
New, as a target. Meaning “Patata”. “papá”: Was a guess only, becomes a target. Meaning “Padre”.',3,2,'2027-01-01 12:03:54.493486');
INSERT INTO "django_admin_log" VALUES(112,'115967','A word',2,'Changed by an import.
Becomes one of your own targets. Meaning “Nuestro árbol” (was “planta alta con tronco de madera y ramas”).',3,2,'2027-01-01 12:03:54.494989');
INSERT INTO "django_admin_log" VALUES(113,'115969','A word',2,'Changed by an import.
Becomes one of your own targets.',3,2,'2027-01-01 12:03:54.494989');
INSERT INTO "django_admin_log" VALUES(114,NULL,'An import',2,'4 days scheduled, 1 new word added, 3 words added to the targets, 1 meaning added, 1 meaning replaced.',3,2,'2027-01-01 12:03:54.495874');
INSERT INTO "django_admin_log" VALUES(115,'115970','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:03:58.145222');
INSERT INTO "django_admin_log" VALUES(116,'2027-01-04','Monday 4 January 2027',2,'Set by an import.
Now ΓΆΤΑ.',4,2,'2027-01-01 12:04:03.061489');
INSERT INTO "django_admin_log" VALUES(117,'2027-01-05','Tuesday 5 January 2027',2,'Set by an import.
Now ΘΆΛΑΣΣΑ.',4,2,'2027-01-01 12:04:03.061489');
INSERT INTO "django_admin_log" VALUES(118,'115975','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:04:03.076210');
INSERT INTO "django_admin_log" VALUES(119,'115974','A word',1,'Added by an import.
New, as a target.',3,2,'2027-01-01 12:04:03.076210');
INSERT INTO "django_admin_log" VALUES(120,NULL,'An import',2,'2 days scheduled, 2 new words added.',3,2,'2027-01-01 12:04:03.077878');
INSERT INTO "django_admin_log" VALUES(121,'2027-01-01','Friday 1 January 2027',2,'Replaced today''s word.
Now MAPLE.',4,2,'2027-01-01 12:04:09.326555');
INSERT INTO "django_admin_log" VALUES(122,'2027-01-04','Monday 4 January 2027',2,'Set by an import.
Now CRANE.',4,2,'2027-01-01 12:04:09.342375');
INSERT INTO "django_admin_log" VALUES(123,'115977','A word',2,'Changed by an import.
Becomes one of your own targets.',3,2,'2027-01-01 12:04:09.357941');
INSERT INTO "django_admin_log" VALUES(124,'115976','A word',2,'Changed by an import.
Becomes one of your own targets.',3,2,'2027-01-01 12:04:09.357941');
INSERT INTO "django_admin_log" VALUES(125,NULL,'An import',2,'2 days scheduled, 2 words added to the targets.',3,2,'2027-01-01 12:04:09.359119');
INSERT INTO "django_admin_log" VALUES(126,NULL,'office',2,'Added 3 members.',9,2,'2027-01-01 12:04:15.263782');
INSERT INTO "django_admin_log" VALUES(127,'2027-01-12','Tuesday 12 January 2027',2,'Set by an import.
Now ZORUA.',4,2,'2027-01-01 12:04:22.811457');
INSERT INTO "django_admin_log" VALUES(128,'115980','A word',1,'Added by an import.
New, as a target. Meaning “Still a secret”.',3,2,'2027-01-01 12:04:22.830641');
INSERT INTO "django_admin_log" VALUES(129,NULL,'An import',2,'1 day scheduled, 1 new word added.',3,2,'2027-01-01 12:04:22.844263');
INSERT INTO "django_admin_log" VALUES(130,'115981','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:04:26.627747');
INSERT INTO "django_admin_log" VALUES(131,'182918610242984','A link',1,'Made the link.
LEMON.',4,1,'2027-01-01 12:04:27.750100');
INSERT INTO "django_admin_log" VALUES(132,'115983','A word',1,'Allowed as a guess.',3,1,'2027-01-04 12:00:01.897898');
INSERT INTO "django_admin_log" VALUES(133,NULL,'Year 3',2,'Changed the settings: tries.
Was tries “8”.',9,2,'2027-01-04 12:00:07.372927');
INSERT INTO "django_admin_log" VALUES(134,NULL,'diario',2,'Changed the settings: accent colour.
Was accent colour “”.',9,1,'2027-01-04 12:00:10.897667');
INSERT INTO "django_admin_log" VALUES(135,NULL,'diario',2,'Changed the logo.',9,1,'2027-01-04 12:00:10.904621');
INSERT INTO "django_admin_log" VALUES(136,NULL,'Wordle',2,'Changed the settings: accent colour.
Was accent colour “”.',9,1,'2027-01-04 12:00:11.336945');
INSERT INTO "django_admin_log" VALUES(137,NULL,'Wordle',2,'Changed the logo.',9,1,'2027-01-04 12:00:11.338977');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'game','refusedguess');
INSERT INTO "django_content_type" VALUES(2,'game','sitestate');
INSERT INTO "django_content_type" VALUES(3,'game','word');
INSERT INTO "django_content_type" VALUES(4,'game','puzzle');
INSERT INTO "django_content_type" VALUES(5,'game','target');
INSERT INTO "django_content_type" VALUES(6,'game','tally');
INSERT INTO "django_content_type" VALUES(7,'game','countedgame');
INSERT INTO "django_content_type" VALUES(8,'game','dayoff');
INSERT INTO "django_content_type" VALUES(9,'game','edition');
INSERT INTO "django_content_type" VALUES(10,'game','editionedit');
INSERT INTO "django_content_type" VALUES(11,'game','wordset');
INSERT INTO "django_content_type" VALUES(12,'game','logo');
INSERT INTO "django_content_type" VALUES(13,'game','starttally');
INSERT INTO "django_content_type" VALUES(14,'game','chat');
INSERT INTO "django_content_type" VALUES(15,'game','joining');
INSERT INTO "django_content_type" VALUES(16,'game','member');
INSERT INTO "django_content_type" VALUES(17,'game','game');
INSERT INTO "django_content_type" VALUES(18,'game','standing');
INSERT INTO "django_content_type" VALUES(19,'game','announcement');
INSERT INTO "django_content_type" VALUES(20,'admin','logentry');
INSERT INTO "django_content_type" VALUES(21,'auth','permission');
INSERT INTO "django_content_type" VALUES(22,'auth','group');
INSERT INTO "django_content_type" VALUES(23,'auth','user');
INSERT INTO "django_content_type" VALUES(24,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(25,'sessions','session');
INSERT INTO "django_content_type" VALUES(26,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(27,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(28,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(29,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-01 12:00:00.891561');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-01 12:00:00.916991');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2027-01-01 12:00:00.927358');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2027-01-01 12:00:00.950824');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2027-01-01 12:00:00.963437');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2027-01-01 12:00:00.993463');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2027-01-01 12:00:01.009907');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2027-01-01 12:00:01.037264');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2027-01-01 12:00:01.051410');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2027-01-01 12:00:01.072680');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2027-01-01 12:00:01.073675');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2027-01-01 12:00:01.086841');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2027-01-01 12:00:01.106157');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2027-01-01 12:00:01.124943');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2027-01-01 12:00:01.138867');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2027-01-01 12:00:01.157238');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2027-01-01 12:00:01.173542');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2027-01-01 12:00:01.188929');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2027-01-01 12:00:01.264908');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2027-01-01 12:00:01.289733');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2027-01-01 12:00:01.318317');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2027-01-01 12:00:01.327855');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2027-01-01 12:00:01.335612');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2027-01-01 12:00:01.371811');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2027-01-01 12:00:01.377556');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2027-01-01 12:00:01.386648');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2027-01-01 12:00:01.391642');
INSERT INTO "django_migrations" VALUES(28,'game','0001_initial','2027-01-01 12:00:01.431340');
INSERT INTO "django_migrations" VALUES(29,'game','0002_revision_triggers','2027-01-01 12:00:01.456037');
INSERT INTO "django_migrations" VALUES(30,'game','0003_counted_game','2027-01-01 12:00:01.457782');
INSERT INTO "django_migrations" VALUES(31,'game','0004_editions','2027-01-01 12:00:02.200912');
INSERT INTO "django_migrations" VALUES(32,'game','0005_publishing','2027-01-01 12:00:02.376187');
INSERT INTO "django_migrations" VALUES(33,'game','0006_members','2027-01-01 12:00:02.818387');
INSERT INTO "django_migrations" VALUES(34,'game','0007_former_rules','2027-01-01 12:00:02.903683');
INSERT INTO "django_migrations" VALUES(35,'sessions','0001_initial','2027-01-01 12:00:02.907254');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('tydhtpn260m3ucw7s0m59yzuznzjhtcd','.eJxVjMsOwiAQAP-FsyE8BFyP3vsNDcsuUjWQlPZk_HdD0oNeZybzFnPctzLvndd5IXEVWpx-Gcb05DoEPWK9N5la3dYF5UjkYbucGvHrdrR_gxJ7GVutFTqwzmVDyRMx-qAMurMFdQEiG3NIwTIFBgCDGtAEzuhZu8xJfL7ZsjhD:1xim4z:IU3ApAOWke_ewAjyX6iirH6OB9xKz65oluR9wPYBxl8','2027-01-18 12:00:11.504973');
INSERT INTO "django_session" VALUES('a0d7b38bf1bc298b006630aede96a569c3ba55ce','.eJwVykEKgzAQQNGrDLMWIxZb2lMUujQiqZlqpJORJFa09O7V1YfP-6LMqRMmvGGtURnLzitS1pngRPWGST2D8VZpzKDeSduOUXzLFKPp6bhFBmWVgcaH-ZDN4f42K4UIkQhcglcQBi8LiM8PrlFj0xxNqx3S5Mtzwae5Wy6x4Oq6bvPmt3FInd0d_v79nzWT:1xim4z:5aZsFqdVQTlTaxnUlD0jYD70dfcelaQPvbTsO-ze5aY','2027-01-04 13:00:10.871575');
INSERT INTO "django_session" VALUES('76967634cd6e0443a4d77b7d874b60e2e7b55c54','.eJwVissKgzAQAH9l2bMYsdjSfkWhRyOSJlsfdDdikoqW_nv1NDAzX_QpWs-EN6w1KuN4ENUZJvWcjTilMYN6L207Bi8tUwimo8MWGZRVBhof5kMuh_vbrDQHCEQwRHjNnkH8Al7yY9eosWkOxtX1cZLyXPAp2eUSCq6u65Y22cY-Wrd_-PsDBBsyWA:1xim4z:Dbe-dkQpLYzwH7IYKwrQbL2Tgt1z2AnHT3yKMD-MOtA','2027-01-04 13:00:11.311761');
CREATE TABLE "game_announcement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "date" date NOT NULL, "claimed" datetime NOT NULL, "posted" datetime NULL, "edition_id" bigint NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_announcement_a_day" UNIQUE ("edition_id", "date"));
CREATE TABLE "game_chat" ("edition_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, "address" text NOT NULL, "failure" text NOT NULL, "failed" datetime NULL);
CREATE TABLE "game_countedgame" ("key" bigint NOT NULL PRIMARY KEY, "value" smallint unsigned NOT NULL CHECK ("value" >= 0), "at" datetime NOT NULL);
INSERT INTO "game_countedgame" VALUES(6174293772322734553,0,'2027-01-04 12:00:00.175823');
INSERT INTO "game_countedgame" VALUES(3049160967130541894,3,'2027-01-04 12:00:00.194319');
INSERT INTO "game_countedgame" VALUES(-5272779554086954678,0,'2027-01-04 12:00:02.231352');
INSERT INTO "game_countedgame" VALUES(-9015354302360889038,0,'2027-01-04 12:00:02.382771');
INSERT INTO "game_countedgame" VALUES(6845051407084813065,0,'2027-01-04 12:00:02.552122');
INSERT INTO "game_countedgame" VALUES(3278167547434133589,0,'2027-01-04 12:00:02.691442');
INSERT INTO "game_countedgame" VALUES(7393274497513483894,0,'2027-01-04 12:00:02.787001');
INSERT INTO "game_countedgame" VALUES(5965014854755862580,0,'2027-01-04 12:00:02.883450');
INSERT INTO "game_countedgame" VALUES(1079865147173726731,2,'2027-01-04 12:00:02.305284');
INSERT INTO "game_countedgame" VALUES(549648759015422079,1,'2027-01-04 12:00:02.552376');
INSERT INTO "game_countedgame" VALUES(3994654381834708358,1,'2027-01-04 12:00:02.791476');
INSERT INTO "game_countedgame" VALUES(4875208471614913178,1,'2027-01-04 12:00:02.883702');
CREATE TABLE "game_dayoff" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "date" date NOT NULL, "edition_id" bigint DEFAULT 1 NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_day_off" UNIQUE ("edition_id", "date"));
INSERT INTO "game_dayoff" VALUES(1,'2027-01-08',2);
CREATE TABLE "game_edition" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(40) NOT NULL UNIQUE, "name" varchar(60) NOT NULL, "language" varchar(8) NOT NULL, "keyboard" varchar(80) NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "guesses" varchar(10) NOT NULL, "pool" varchar(10) NOT NULL, "days" varchar(27) NOT NULL, "closed" bool NOT NULL, "accent" varchar(7) NOT NULL, "embed_from" text NOT NULL, "home_address" varchar(500) NOT NULL, "logo_digest" varchar(16) NOT NULL, "page_address" varchar(500) NOT NULL, "contact" varchar(100) NOT NULL, "hide_table" bool NOT NULL, "members_only" bool NOT NULL, "opens_at" datetime NULL, "void_day" date NULL, "former_tries" text NOT NULL CHECK ((JSON_VALID("former_tries") OR "former_tries" IS NULL)), "took_any_letters" bool NOT NULL, CONSTRAINT "edition_tries" CHECK ("tries" BETWEEN 3 AND 12));
INSERT INTO "game_edition" VALUES(1,'main','','en','',6,'dictionary','standard','mon,tue,wed,thu,fri,sat,sun',0,'#1d4e89','','','e241890768200c94','','',0,0,NULL,NULL,'{}',0);
INSERT INTO "game_edition" VALUES(2,'year-3','Year 3','en','',5,'dictionary','children','mon,tue,wed,thu,fri,sat,sun',0,'','','','','','',0,0,NULL,NULL,'{"2027-01-01": 6, "2027-01-04": 8}',0);
INSERT INTO "game_edition" VALUES(3,'club','club','en','',6,'dictionary','own','mon,tue,wed,thu,fri,sat,sun',0,'','','','','','',0,0,NULL,NULL,'{}',0);
INSERT INTO "game_edition" VALUES(4,'office','office','en','',6,'dictionary','standard','mon,tue,wed,thu,fri,sat,sun',0,'','','','','','',0,1,NULL,NULL,'{}',0);
INSERT INTO "game_edition" VALUES(5,'diario','diario','es','',6,'dictionary','standard','mon,tue,wed,thu,fri,sat,sun',0,'#1d4e89','https://example.org','','2e17fe1e4149a87c','','',0,0,NULL,NULL,'{}',0);
INSERT INTO "game_edition" VALUES(6,'greek','greek','en','ερτυθιοπ ασδφγηξκλ ζχψωβνμ',6,'dictionary','standard','mon,tue,wed,thu,fri,sat,sun',0,'','','','','','',0,0,NULL,NULL,'{}',0);
CREATE TABLE "game_edition_curators" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "edition_id" bigint NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "game_editionedit" ("entry_id" integer NOT NULL PRIMARY KEY REFERENCES "django_admin_log" ("id") DEFERRABLE INITIALLY DEFERRED, "edition_id" bigint NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_editionedit" VALUES(1,2);
INSERT INTO "game_editionedit" VALUES(2,3);
INSERT INTO "game_editionedit" VALUES(3,4);
INSERT INTO "game_editionedit" VALUES(4,5);
INSERT INTO "game_editionedit" VALUES(5,6);
INSERT INTO "game_editionedit" VALUES(51,2);
INSERT INTO "game_editionedit" VALUES(52,2);
INSERT INTO "game_editionedit" VALUES(53,2);
INSERT INTO "game_editionedit" VALUES(54,2);
INSERT INTO "game_editionedit" VALUES(55,2);
INSERT INTO "game_editionedit" VALUES(56,2);
INSERT INTO "game_editionedit" VALUES(57,2);
INSERT INTO "game_editionedit" VALUES(58,2);
INSERT INTO "game_editionedit" VALUES(59,2);
INSERT INTO "game_editionedit" VALUES(60,2);
INSERT INTO "game_editionedit" VALUES(61,2);
INSERT INTO "game_editionedit" VALUES(62,2);
INSERT INTO "game_editionedit" VALUES(63,2);
INSERT INTO "game_editionedit" VALUES(64,2);
INSERT INTO "game_editionedit" VALUES(65,2);
INSERT INTO "game_editionedit" VALUES(66,2);
INSERT INTO "game_editionedit" VALUES(67,2);
INSERT INTO "game_editionedit" VALUES(68,2);
INSERT INTO "game_editionedit" VALUES(69,2);
INSERT INTO "game_editionedit" VALUES(70,2);
INSERT INTO "game_editionedit" VALUES(71,2);
INSERT INTO "game_editionedit" VALUES(72,2);
INSERT INTO "game_editionedit" VALUES(73,2);
INSERT INTO "game_editionedit" VALUES(74,2);
INSERT INTO "game_editionedit" VALUES(75,2);
INSERT INTO "game_editionedit" VALUES(76,2);
INSERT INTO "game_editionedit" VALUES(77,2);
INSERT INTO "game_editionedit" VALUES(78,2);
INSERT INTO "game_editionedit" VALUES(79,2);
INSERT INTO "game_editionedit" VALUES(80,2);
INSERT INTO "game_editionedit" VALUES(81,2);
INSERT INTO "game_editionedit" VALUES(82,2);
INSERT INTO "game_editionedit" VALUES(83,2);
INSERT INTO "game_editionedit" VALUES(84,2);
INSERT INTO "game_editionedit" VALUES(85,2);
INSERT INTO "game_editionedit" VALUES(86,2);
INSERT INTO "game_editionedit" VALUES(87,2);
INSERT INTO "game_editionedit" VALUES(88,2);
INSERT INTO "game_editionedit" VALUES(89,2);
INSERT INTO "game_editionedit" VALUES(90,2);
INSERT INTO "game_editionedit" VALUES(91,2);
INSERT INTO "game_editionedit" VALUES(92,2);
INSERT INTO "game_editionedit" VALUES(93,2);
INSERT INTO "game_editionedit" VALUES(94,2);
INSERT INTO "game_editionedit" VALUES(95,2);
INSERT INTO "game_editionedit" VALUES(96,2);
INSERT INTO "game_editionedit" VALUES(97,2);
INSERT INTO "game_editionedit" VALUES(98,2);
INSERT INTO "game_editionedit" VALUES(99,2);
INSERT INTO "game_editionedit" VALUES(100,2);
INSERT INTO "game_editionedit" VALUES(101,2);
INSERT INTO "game_editionedit" VALUES(102,3);
INSERT INTO "game_editionedit" VALUES(103,3);
INSERT INTO "game_editionedit" VALUES(104,3);
INSERT INTO "game_editionedit" VALUES(105,3);
INSERT INTO "game_editionedit" VALUES(106,3);
INSERT INTO "game_editionedit" VALUES(107,5);
INSERT INTO "game_editionedit" VALUES(108,5);
INSERT INTO "game_editionedit" VALUES(109,5);
INSERT INTO "game_editionedit" VALUES(110,5);
INSERT INTO "game_editionedit" VALUES(111,5);
INSERT INTO "game_editionedit" VALUES(112,5);
INSERT INTO "game_editionedit" VALUES(113,5);
INSERT INTO "game_editionedit" VALUES(114,5);
INSERT INTO "game_editionedit" VALUES(115,5);
INSERT INTO "game_editionedit" VALUES(116,6);
INSERT INTO "game_editionedit" VALUES(117,6);
INSERT INTO "game_editionedit" VALUES(118,6);
INSERT INTO "game_editionedit" VALUES(119,6);
INSERT INTO "game_editionedit" VALUES(120,6);
INSERT INTO "game_editionedit" VALUES(121,4);
INSERT INTO "game_editionedit" VALUES(122,4);
INSERT INTO "game_editionedit" VALUES(123,4);
INSERT INTO "game_editionedit" VALUES(124,4);
INSERT INTO "game_editionedit" VALUES(125,4);
INSERT INTO "game_editionedit" VALUES(126,4);
INSERT INTO "game_editionedit" VALUES(127,4);
INSERT INTO "game_editionedit" VALUES(128,4);
INSERT INTO "game_editionedit" VALUES(129,4);
INSERT INTO "game_editionedit" VALUES(130,4);
INSERT INTO "game_editionedit" VALUES(131,4);
INSERT INTO "game_editionedit" VALUES(133,2);
INSERT INTO "game_editionedit" VALUES(134,5);
INSERT INTO "game_editionedit" VALUES(135,5);
CREATE TABLE "game_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "guesses" text NOT NULL CHECK ((JSON_VALID("guesses") OR "guesses" IS NULL)), "hints" text NOT NULL CHECK ((JSON_VALID("hints") OR "hints" IS NULL)), "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "hints_taken" smallint unsigned NOT NULL CHECK ("hints_taken" >= 0), "won" bool NULL, "points" smallint unsigned NOT NULL CHECK ("points" >= 0), "began" datetime NOT NULL, "finished" datetime NULL, "puzzle_id" bigint NOT NULL REFERENCES "game_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "member_id" bigint NOT NULL REFERENCES "game_member" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_attempt" UNIQUE ("member_id", "puzzle_id"));
INSERT INTO "game_game" VALUES(1,'["crane", "maple"]','[]',2,0,1,5,'2027-01-01 12:04:16.903237','2027-01-01 12:04:16.973045',61,1);
INSERT INTO "game_game" VALUES(2,'["maple"]','[]',1,0,1,6,'2027-01-01 12:04:17.049647','2027-01-01 12:04:17.049848',61,2);
INSERT INTO "game_game" VALUES(3,'["melon", "lemon"]','[]',2,0,1,0,'2027-01-01 12:04:27.875782','2027-01-01 12:04:27.925507',67,1);
INSERT INTO "game_game" VALUES(4,'["slate", "crane"]','[]',2,0,1,5,'2027-01-04 12:00:02.221950','2027-01-04 12:00:02.303558',62,1);
INSERT INTO "game_game" VALUES(5,'["slate"]','[]',1,0,NULL,0,'2027-01-04 12:00:02.372156',NULL,62,2);
CREATE TABLE "game_joining" ("edition_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, "code" varchar(40) NOT NULL);
CREATE TABLE "game_logo" ("edition_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, "content" BLOB NOT NULL);
INSERT INTO "game_logo" VALUES(5,X'89504E470D0A1A0A0000000D4948445200000040000000400802000000250BE6890000006049444154789CEDCF410D002010C0B003E54847048F866455B0AD99333FDB3AE055035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A035A03DA0560DC01006EE69E550000000049454E44AE426082');
INSERT INTO "game_logo" VALUES(1,X'89504E470D0A1A0A0000000D4948445200000040000000400802000000250BE6890000006049444154789CEDCF410D002010C03040F94947048F866455B0ED35B37E7674C0AB06B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B406B40B81440180ADDB22E70000000049454E44AE426082');
CREATE TABLE "game_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "likeness" varchar(64) NOT NULL, "token" varchar(40) NOT NULL UNIQUE, "approved" bool NOT NULL, "joined" datetime NOT NULL, "edition_id" bigint NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_member_a_name" UNIQUE ("edition_id", "likeness"));
INSERT INTO "game_member" VALUES(1,'Zoë','4cabdb66b968b79c1e356c81df2cb88e2e8770c91a092aaec3e7cc4a7aaf75d7','dQyb1yhTRkZzvrBzbgGluMLe',1,'2027-01-01 12:04:15.251271',4);
INSERT INTO "game_member" VALUES(2,'=Second','8ea45ce51c2fdd30a14b7742ecef3845c9bf35b1eaa169322542c5f2bcd010e3','mcqbkrfIJ9ueR17ymvXx0kJP',1,'2027-01-01 12:04:15.251584',4);
INSERT INTO "game_member" VALUES(3,'Third','b1e99324505bd32da0e1f85dcf5e19a09db0481e8a15f62c41eb320304a8e927','ZjUL9CPALXTgvkXlkEJCf7qV',1,'2027-01-01 12:04:15.251779',4);
CREATE TABLE "game_puzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "public_id" bigint NOT NULL UNIQUE, "date" date NULL, "shared" bool NOT NULL, "clue" text NOT NULL, "note" text NOT NULL, "answer_id" bigint NOT NULL REFERENCES "game_word" ("id") DEFERRABLE INITIALLY DEFERRED, "automatic" bool DEFAULT 0 NOT NULL, "expires" datetime NULL, "max_tries" smallint unsigned NULL CHECK ("max_tries" >= 0), "spelling" varchar(45) DEFAULT '' NOT NULL, "edition_id" bigint DEFAULT 1 NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, "word_set_id" bigint NULL REFERENCES "game_wordset" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "shared_puzzle_has_no_date" CHECK ((NOT "shared" OR "date" IS NULL)), CONSTRAINT "one_daily_a_day" UNIQUE ("edition_id", "date"));
INSERT INTO "game_puzzle" VALUES(1,435173127162767,'2027-01-01',0,'','',9081,1,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(2,610260350517574,'2027-01-02',0,'A bird','It wades',7996,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(3,690984570244345,'2027-01-04',0,'=Our mascot','',115919,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(4,205954193391349,'2027-01-05',0,'','',10671,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(5,841909881647134,'2027-01-06',0,'','Smile',34147,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(7,526899015722251,NULL,0,'Stripes','',17189,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(8,621324288059457,NULL,1,'','',17189,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(9,260386735289668,NULL,0,'Made up','It is',115922,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(11,268467228921328,NULL,1,'','',7996,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(12,867831269895134,NULL,1,'','',26403,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(13,409000081329574,NULL,1,'','',5596,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(14,308527764403224,NULL,1,'','',6229,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(15,923757626972597,NULL,1,'','',6485,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(16,164543576543104,'2027-01-11',0,'','',5298,0,NULL,NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(17,349378751972551,'2027-01-12',0,'','',5298,0,NULL,NULL,'we''re',1,NULL);
INSERT INTO "game_puzzle" VALUES(18,787195079204416,'2027-01-13',0,'','',115923,0,NULL,NULL,'ice age',1,NULL);
INSERT INTO "game_puzzle" VALUES(19,736332316611394,'2027-01-14',0,'','',115924,0,NULL,NULL,'Siobhán',1,NULL);
INSERT INTO "game_puzzle" VALUES(20,747748032720303,NULL,0,'Do not','',115929,0,NULL,NULL,'don''t',1,1);
INSERT INTO "game_puzzle" VALUES(21,947732132872461,NULL,0,'','',115928,0,NULL,NULL,'',1,1);
INSERT INTO "game_puzzle" VALUES(22,246694909891174,NULL,0,'A name','',7996,0,NULL,NULL,'Crane',1,1);
INSERT INTO "game_puzzle" VALUES(23,460572958491142,'2027-01-02',0,'A bird','It wades',115930,0,NULL,8,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(24,789846939051549,'2027-01-04',0,'=Our mascot','',115942,0,NULL,8,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(25,194456884672154,'2027-01-05',0,'','',115945,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(26,783718718272536,'2027-01-06',0,'','Smile',115946,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(28,606296382107563,NULL,0,'Stripes','',115947,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(29,786846387624921,NULL,1,'','',115947,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(30,471472339784934,NULL,0,'Made up','It is',115948,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(32,610333384413622,NULL,1,'','',115930,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(33,172998042871796,NULL,1,'','',115950,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(34,717879725988881,NULL,1,'','',115933,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(35,956284992639815,NULL,1,'','',115951,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(36,592366049572401,NULL,1,'','',115952,0,NULL,6,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(37,750533047954413,'2027-01-11',0,'','',115955,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(38,449924719262202,'2027-01-12',0,'','',115955,0,NULL,NULL,'we''re',2,NULL);
INSERT INTO "game_puzzle" VALUES(39,680749621533401,'2027-01-13',0,'','',115953,0,NULL,NULL,'ice age',2,NULL);
INSERT INTO "game_puzzle" VALUES(40,923422740682737,'2027-01-14',0,'','',115954,0,NULL,NULL,'Siobhán',2,NULL);
INSERT INTO "game_puzzle" VALUES(41,834319295058546,NULL,0,'Do not','',115959,0,NULL,6,'don''t',2,2);
INSERT INTO "game_puzzle" VALUES(42,607763258377416,NULL,0,'','',115958,0,NULL,6,'',2,2);
INSERT INTO "game_puzzle" VALUES(43,901632215791681,NULL,0,'A name','',115930,0,NULL,6,'Crane',2,2);
INSERT INTO "game_puzzle" VALUES(44,453039478493053,NULL,1,'','',115930,0,NULL,8,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(45,643532690777077,NULL,1,'','',115960,0,NULL,8,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(46,632075432055132,NULL,1,'','',115961,0,NULL,8,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(47,539124304608686,NULL,1,'','',115964,0,NULL,NULL,'',3,NULL);
INSERT INTO "game_puzzle" VALUES(48,313213035233262,NULL,1,'','',115966,0,NULL,NULL,'',3,NULL);
INSERT INTO "game_puzzle" VALUES(49,854100030937907,'2027-01-04',0,'','',115968,0,NULL,NULL,'',5,NULL);
INSERT INTO "game_puzzle" VALUES(50,545126217340592,'2027-01-05',0,'','',115968,0,NULL,NULL,'papá',5,NULL);
INSERT INTO "game_puzzle" VALUES(51,797688022246217,'2027-01-06',0,'','',115967,0,NULL,NULL,'árbol',5,NULL);
INSERT INTO "game_puzzle" VALUES(52,564673808098135,'2027-01-07',0,'','',115969,0,NULL,NULL,'ñandú',5,NULL);
INSERT INTO "game_puzzle" VALUES(53,302892586632131,NULL,1,'','',115968,0,NULL,NULL,'papá',5,NULL);
INSERT INTO "game_puzzle" VALUES(54,988945391658253,NULL,1,'','',115971,0,NULL,NULL,'',5,NULL);
INSERT INTO "game_puzzle" VALUES(55,335608969951945,NULL,1,'','',115972,0,NULL,NULL,'',5,NULL);
INSERT INTO "game_puzzle" VALUES(56,978071507658000,NULL,1,'','',115973,0,NULL,NULL,'',5,NULL);
INSERT INTO "game_puzzle" VALUES(57,735432163226453,'2027-01-04',0,'','',115974,0,NULL,NULL,'γάτα',6,NULL);
INSERT INTO "game_puzzle" VALUES(58,748196603356494,'2027-01-05',0,'','',115975,0,NULL,NULL,'θάλασσα',6,NULL);
INSERT INTO "game_puzzle" VALUES(59,489432995412149,NULL,1,'','',115974,0,NULL,NULL,'γάτα',6,NULL);
INSERT INTO "game_puzzle" VALUES(60,639830193627432,NULL,1,'','',115975,0,NULL,NULL,'θάλασσα',6,NULL);
INSERT INTO "game_puzzle" VALUES(61,927415122317145,'2027-01-01',0,'','',115977,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(62,353272805529583,'2027-01-04',0,'','',115976,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(63,741080327591536,NULL,1,'','',115976,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(64,330341627011368,NULL,1,'','',115978,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(65,236417692945208,NULL,1,'','',115979,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(66,531592823374176,'2027-01-12',0,'','',115980,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(67,182918610242984,NULL,0,'','',115982,0,NULL,NULL,'',4,NULL);
INSERT INTO "game_puzzle" VALUES(68,369746470435932,'2027-01-04',0,'','',115965,1,NULL,NULL,'',3,NULL);
INSERT INTO "game_puzzle" VALUES(69,605682553393696,NULL,1,'','',115930,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(70,292024818428519,NULL,1,'','',115955,0,NULL,NULL,'we''re',2,NULL);
INSERT INTO "game_puzzle" VALUES(71,293296408132025,NULL,1,'','',115955,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(72,185771361754461,NULL,1,'','',115984,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(73,812094128023524,NULL,1,'','',115985,0,NULL,NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(74,209985317938436,NULL,0,'','Smile',34147,0,'2027-01-04 12:30:11.545830',NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(75,496958241794000,NULL,0,'','',12825,0,'2027-01-04 12:30:11.730795',NULL,'',1,NULL);
INSERT INTO "game_puzzle" VALUES(76,242829656500332,NULL,0,'Do not','',115929,0,'2027-01-04 12:30:11.807962',NULL,'don''t',1,3);
INSERT INTO "game_puzzle" VALUES(77,229923062377283,NULL,0,'','',115928,0,'2027-01-04 12:30:11.807962',NULL,'',1,3);
INSERT INTO "game_puzzle" VALUES(78,848181803978515,NULL,0,'A name','',7996,0,'2027-01-04 12:30:11.807962',NULL,'Crane',1,3);
INSERT INTO "game_puzzle" VALUES(79,716195030327497,NULL,0,'','Smile',115946,0,'2027-01-04 12:30:11.913798',NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(80,123934045739937,NULL,0,'','',115986,0,'2027-01-04 12:30:12.080854',NULL,'',2,NULL);
INSERT INTO "game_puzzle" VALUES(81,553896963328562,NULL,0,'Do not','',115959,0,'2027-01-04 12:30:12.153716',6,'don''t',2,4);
INSERT INTO "game_puzzle" VALUES(82,603184832298608,NULL,0,'','',115958,0,'2027-01-04 12:30:12.153716',6,'',2,4);
INSERT INTO "game_puzzle" VALUES(83,800551046852551,NULL,0,'A name','',115930,0,'2027-01-04 12:30:12.153716',6,'Crane',2,4);
CREATE TABLE "game_refusedguess" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" varchar(15) NOT NULL, "count" bigint unsigned NOT NULL CHECK ("count" >= 0), "edition_id" bigint DEFAULT 1 NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_refusal" UNIQUE ("edition_id", "text"));
INSERT INTO "game_refusedguess" VALUES(2,'qwert',1,1);
CREATE TABLE "game_sitestate" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "revision" bigint DEFAULT 0 NOT NULL, "first_date" date NULL, "fixtures_digest" varchar(64) DEFAULT '' NOT NULL, "begun_day" date NULL, "played" bool DEFAULT 0 NOT NULL, "settled_before" date NULL);
INSERT INTO "game_sitestate" VALUES(1,2192437619167556749,'2027-01-01','e50f8135d8196793f64f3b490a306b3e6c9286a19ea081c4da52212d1f423bc0','2027-01-04',1,'2027-01-04');
INSERT INTO "game_sitestate" VALUES(2,2759551967294673318,'2027-01-02','','2027-01-04',1,'2027-01-04');
INSERT INTO "game_sitestate" VALUES(3,-8148536739226926292,'2027-01-04','','2027-01-04',1,'2027-01-01');
INSERT INTO "game_sitestate" VALUES(4,5423292340234401459,'2027-01-01','','2027-01-04',1,'2027-01-01');
INSERT INTO "game_sitestate" VALUES(5,4879719962150992679,'2027-01-04','','2027-01-04',1,'2027-01-04');
INSERT INTO "game_sitestate" VALUES(6,-3988338971910065586,'2027-01-04','','2027-01-04',1,'2027-01-01');
CREATE TABLE "game_standing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "month" date NOT NULL, "points" smallint unsigned NOT NULL CHECK ("points" >= 0), "played" smallint unsigned NOT NULL CHECK ("played" >= 0), "won" smallint unsigned NOT NULL CHECK ("won" >= 0), "member_id" bigint NOT NULL REFERENCES "game_member" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_standing_a_month" UNIQUE ("member_id", "month"));
INSERT INTO "game_standing" VALUES(1,'2027-01-01',10,2,2,1);
INSERT INTO "game_standing" VALUES(2,'2027-01-01',6,1,1,2);
CREATE TABLE "game_starttally" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "last_played" smallint unsigned NOT NULL CHECK ("last_played" >= 0), "count" bigint unsigned NOT NULL CHECK ("count" >= 0), "puzzle_id" bigint NOT NULL REFERENCES "game_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_start_tally" UNIQUE ("puzzle_id", "last_played"));
INSERT INTO "game_starttally" VALUES(1,0,2,61);
INSERT INTO "game_starttally" VALUES(3,0,1,2);
INSERT INTO "game_starttally" VALUES(4,0,1,3);
INSERT INTO "game_starttally" VALUES(5,0,2,62);
INSERT INTO "game_starttally" VALUES(7,0,1,24);
INSERT INTO "game_starttally" VALUES(8,0,1,68);
INSERT INTO "game_starttally" VALUES(9,0,1,49);
INSERT INTO "game_starttally" VALUES(10,0,1,57);
CREATE TABLE "game_tally" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "count" bigint unsigned NOT NULL CHECK ("count" >= 0), "puzzle_id" bigint NOT NULL REFERENCES "game_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_tally_a_bar" UNIQUE ("puzzle_id", "tries"));
INSERT INTO "game_tally" VALUES(1,2,1,61);
INSERT INTO "game_tally" VALUES(2,1,1,61);
INSERT INTO "game_tally" VALUES(3,2,1,67);
INSERT INTO "game_tally" VALUES(4,2,1,2);
INSERT INTO "game_tally" VALUES(5,3,1,3);
INSERT INTO "game_tally" VALUES(6,2,1,62);
INSERT INTO "game_tally" VALUES(7,1,1,24);
INSERT INTO "game_tally" VALUES(8,1,1,49);
INSERT INTO "game_tally" VALUES(9,1,1,57);
CREATE TABLE "game_word" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" varchar(15) NOT NULL, "role" varchar(7) NOT NULL, "difficulty" real NULL, "definition" text NOT NULL, "familiarity" smallint unsigned NOT NULL CHECK ("familiarity" >= 0), "chosen" bool DEFAULT 0 NOT NULL, "display" varchar(45) DEFAULT '' NOT NULL, "homographs" text NULL CHECK ((JSON_VALID("homographs") OR "homographs" IS NULL)), "length" smallint unsigned GENERATED ALWAYS AS (LENGTH("text")) STORED, "edition_id" bigint DEFAULT 1 NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "word_role" CHECK ("role" IN ('target', 'guess', 'blocked')), CONSTRAINT "one_word_a_text" UNIQUE ("edition_id", "text"));
INSERT INTO "game_word" VALUES(633,'cafe','target',5.2,'noun: a small restaurant where drinks and snacks are sold',20,0,'Café',NULL,1);
INSERT INTO "game_word" VALUES(5298,'were','target',4.8,'Past of are',10,1,'','{"were": {"meaning": "", "target": true}, "we''re": {"meaning": "We are", "target": true}}',1);
INSERT INTO "game_word" VALUES(5596,'aahed','guess',5.2,'=Said aah',80,0,'',NULL,1);
INSERT INTO "game_word" VALUES(5597,'aalii','guess',4.9,'',70,0,'',NULL,1);
INSERT INTO "game_word" VALUES(5598,'aargh','target',4.5,'',80,1,'',NULL,1);
INSERT INTO "game_word" VALUES(5601,'abaci','target',4.1,'',35,1,'',NULL,1);
INSERT INTO "game_word" VALUES(6074,'apple','target',6.5,'noun: a round, crisp fruit with red, green or yellow skin',10,0,'',NULL,1);
INSERT INTO "game_word" VALUES(6229,'atoll','target',4.1,'noun: an island consisting of a circular coral reef surrounding a lagoon',50,0,'',NULL,1);
INSERT INTO "game_word" VALUES(6485,'batch','target',4.6,'noun: a group of things made or handled together',20,0,'',NULL,1);
INSERT INTO "game_word" VALUES(7996,'crane','target',3.9,'Our school’s bird.
It wades, “slowly”.',35,0,'',NULL,1);
INSERT INTO "game_word" VALUES(9081,'equip','target',4.3,'verb: supply with what is needed',20,0,'',NULL,1);
INSERT INTO "game_word" VALUES(9997,'ghost','blocked',3.8,'noun: the spirit of a dead person, said to appear to the living',20,0,'',NULL,1);
INSERT INTO "game_word" VALUES(10671,'heron','target',3.9,'noun: grey or white wading bird with long neck and long legs and long bill',35,0,'',NULL,1);
INSERT INTO "game_word" VALUES(11664,'kraut','guess',NULL,'',95,0,'',NULL,1);
INSERT INTO "game_word" VALUES(12411,'maple','target',4.2,'noun: a tree with lobed leaves, whose sap makes syrup',35,1,'',NULL,1);
INSERT INTO "game_word" VALUES(12825,'moray','target',4.2,'noun: a sharp-toothed eel of warm seas',50,0,'',NULL,1);
INSERT INTO "game_word" VALUES(13559,'otter','target',4.3,'',35,0,'',NULL,1);
INSERT INTO "game_word" VALUES(15673,'shell','target',4.1,'noun: the hard outer covering of an egg, nut or animal',10,1,'','{"shell": {"meaning": "", "target": true}, "she''ll": {"meaning": "She will", "target": true}}',1);
INSERT INTO "game_word" VALUES(15703,'shirt','guess',3.7,'noun: a garment worn on the upper half of the body',20,0,'',NULL,1);
INSERT INTO "game_word" VALUES(16154,'soare','blocked',4.4,'',80,0,'',NULL,1);
INSERT INTO "game_word" VALUES(17189,'tiger','blocked',4.0,'noun: a large wild cat with orange fur and black stripes',20,0,'',NULL,1);
INSERT INTO "game_word" VALUES(26403,'garden','target',3.7,'noun: a plot of ground where plants are cultivated',10,0,'',NULL,1);
INSERT INTO "game_word" VALUES(34147,'quokka','target',4.4,'',80,1,'',NULL,1);
INSERT INTO "game_word" VALUES(115919,'zorua','target',4.4,'Our mascot, né Zorro',50,1,'',NULL,1);
INSERT INTO "game_word" VALUES(115920,'blorp','blocked',4.2,'',50,0,'',NULL,1);
INSERT INTO "game_word" VALUES(115922,'wugzy','guess',5.2,'',50,0,'',NULL,1);
INSERT INTO "game_word" VALUES(115923,'iceage','target',4.0,'A cold time',50,1,'ice age',NULL,1);
INSERT INTO "game_word" VALUES(115924,'siobhan','target',3.8,'',50,1,'Siobhán',NULL,1);
INSERT INTO "game_word" VALUES(115928,'cat','target',NULL,'',50,1,'',NULL,1);
INSERT INTO "game_word" VALUES(115929,'dont','target',4.4,'',50,1,'don''t',NULL,1);
INSERT INTO "game_word" VALUES(115930,'crane','target',3.9,'Our school’s bird.
It wades, “slowly”.',35,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115931,'apple','target',6.5,'noun: a round, crisp fruit with red, green or yellow skin',10,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115932,'otter','target',4.3,'',35,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115933,'aahed','guess',5.2,'=Said aah',80,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115934,'shirt','guess',3.7,'noun: a garment worn on the upper half of the body',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115935,'abaci','target',4.1,'',35,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115936,'kraut','guess',NULL,'',95,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115937,'ghost','blocked',3.8,'noun: the spirit of a dead person, said to appear to the living',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115938,'soare','blocked',4.4,'',80,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115939,'aargh','target',4.5,'',80,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115940,'aalii','guess',4.9,'',70,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115941,'maple','target',4.2,'noun: a tree with lobed leaves, whose sap makes syrup',35,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115942,'zorua','target',4.4,'Our mascot, né Zorro',50,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115943,'blorp','blocked',4.2,'',50,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115945,'heron','target',3.9,'noun: grey or white wading bird with long neck and long legs and long bill',35,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115946,'quokka','target',4.4,'',80,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115947,'tiger','blocked',4.0,'noun: a large wild cat with orange fur and black stripes',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115948,'wugzy','guess',5.2,'',50,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115949,'lemon','target',3.9,'noun: yellow oval fruit with juicy acidic flesh',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115950,'garden','target',3.7,'noun: a plot of ground where plants are cultivated',10,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115951,'drift','target',4.1,'verb: be carried slowly by air or water; noun: a bank of snow',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115952,'serve','target',4.1,'verb: give food to, work for, or put a ball into play',10,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115953,'iceage','target',4.0,'A cold time',50,1,'ice age',NULL,2);
INSERT INTO "game_word" VALUES(115954,'siobhan','target',3.8,'',50,1,'Siobhán',NULL,2);
INSERT INTO "game_word" VALUES(115955,'were','target',4.8,'Past of are',10,1,'','{"were": {"meaning": "", "target": true}, "we''re": {"meaning": "We are", "target": true}}',2);
INSERT INTO "game_word" VALUES(115956,'cafe','target',5.2,'noun: a small restaurant where drinks and snacks are sold',20,1,'Café',NULL,2);
INSERT INTO "game_word" VALUES(115957,'shell','target',4.1,'noun: the hard outer covering of an egg, nut or animal',10,1,'','{"shell": {"meaning": "", "target": true}, "she''ll": {"meaning": "She will", "target": true}}',2);
INSERT INTO "game_word" VALUES(115958,'cat','target',NULL,'',50,1,'',NULL,2);
INSERT INTO "game_word" VALUES(115959,'dont','target',4.4,'',50,1,'don''t',NULL,2);
INSERT INTO "game_word" VALUES(115960,'fever','target',4.9,'noun: a rise in the temperature of the body',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115961,'still','target',4.0,'adjective: not moving; adverb: even now',10,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115962,'abbey','target',4.5,'A church.',35,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115963,'abaci','target',4.1,'',35,1,'',NULL,3);
INSERT INTO "game_word" VALUES(115964,'crane','target',3.9,'noun: a tall wading bird, or a machine for lifting; verb: stretch the neck to see better',35,1,'',NULL,3);
INSERT INTO "game_word" VALUES(115965,'zorua','target',4.4,'',50,1,'',NULL,3);
INSERT INTO "game_word" VALUES(115966,'apple','target',4.4,'noun: a round, crisp fruit with red, green or yellow skin',10,0,'',NULL,3);
INSERT INTO "game_word" VALUES(115967,'arbol','target',NULL,'Nuestro árbol',10,1,'árbol',NULL,5);
INSERT INTO "game_word" VALUES(115968,'papa','target',NULL,'Patata',50,1,'','{"papa": {"meaning": "", "target": true}, "pap\u00e1": {"meaning": "Padre", "target": true}}',5);
INSERT INTO "game_word" VALUES(115969,'ñandu','target',NULL,'ave corredora sudamericana parecida al avestruz',50,1,'ñandú',NULL,5);
INSERT INTO "game_word" VALUES(115970,'perro','blocked',NULL,'animal doméstico que ladra',10,0,'',NULL,5);
INSERT INTO "game_word" VALUES(115971,'señor','target',NULL,'forma respetuosa de llamar a un hombre',10,0,'',NULL,5);
INSERT INTO "game_word" VALUES(115972,'dicho','target',NULL,'frase popular que encierra un consejo',10,0,'',NULL,5);
INSERT INTO "game_word" VALUES(115973,'arder','target',NULL,'estar en llamas',35,0,'',NULL,5);
INSERT INTO "game_word" VALUES(115974,'γατα','target',NULL,'',50,1,'γάτα',NULL,6);
INSERT INTO "game_word" VALUES(115975,'θαλασσα','target',NULL,'',50,1,'θάλασσα',NULL,6);
INSERT INTO "game_word" VALUES(115976,'crane','target',3.9,'noun: a tall wading bird, or a machine for lifting; verb: stretch the neck to see better',35,1,'',NULL,4);
INSERT INTO "game_word" VALUES(115977,'maple','target',4.2,'noun: a tree with lobed leaves, whose sap makes syrup',35,1,'',NULL,4);
INSERT INTO "game_word" VALUES(115978,'field','target',4.0,'noun: a piece of land cleared of trees and usually enclosed',10,0,'',NULL,4);
INSERT INTO "game_word" VALUES(115979,'spicy','target',4.2,'adjective: hot or strongly flavored',35,0,'',NULL,4);
INSERT INTO "game_word" VALUES(115980,'zorua','target',4.4,'Still a secret',50,1,'',NULL,4);
INSERT INTO "game_word" VALUES(115981,'ghost','blocked',3.8,'noun: the spirit of a dead person, said to appear to the living',20,0,'',NULL,4);
INSERT INTO "game_word" VALUES(115982,'lemon','target',3.9,'noun: yellow oval fruit with juicy acidic flesh',20,0,'',NULL,4);
INSERT INTO "game_word" VALUES(115983,'yeeet','guess',4.7,'',50,0,'',NULL,1);
INSERT INTO "game_word" VALUES(115984,'froze','target',5.1,'verb: turned to ice',20,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115985,'whirl','target',4.2,'verb: turn in a twisting or spinning motion',35,0,'',NULL,2);
INSERT INTO "game_word" VALUES(115986,'order','target',4.1,'noun: an arrangement or a command; verb: ask to be supplied with',10,0,'',NULL,2);
CREATE TABLE "game_wordset" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "public_id" bigint NOT NULL UNIQUE, "title" varchar(80) NOT NULL, "expires" datetime NULL, "edition_id" bigint DEFAULT 1 NOT NULL REFERENCES "game_edition" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_wordset" VALUES(1,668271462605718,'Week 3',NULL,1);
INSERT INTO "game_wordset" VALUES(2,570506157757442,'Week 3',NULL,2);
INSERT INTO "game_wordset" VALUES(3,942110893454183,'Week 3','2027-01-04 12:30:11.807962',1);
INSERT INTO "game_wordset" VALUES(4,235078298154980,'Week 3','2027-01-04 12:30:12.153716',2);
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "game_tally_puzzle_id_3eb10007" ON "game_tally" ("puzzle_id");
CREATE INDEX "game_countedgame_at_6489e3d6" ON "game_countedgame" ("at");
CREATE UNIQUE INDEX "game_edition_curators_edition_id_user_id_7d88a63c_uniq" ON "game_edition_curators" ("edition_id", "user_id");
CREATE INDEX "game_edition_curators_edition_id_d12f9431" ON "game_edition_curators" ("edition_id");
CREATE INDEX "game_edition_curators_user_id_f4c68b7d" ON "game_edition_curators" ("user_id");
CREATE INDEX "game_word_edition_d068b8_idx" ON "game_word" ("edition_id", "length", "role");
CREATE INDEX "game_editionedit_edition_id_54cef9a3" ON "game_editionedit" ("edition_id");
CREATE INDEX "game_puzzle_answer_id_81518125" ON "game_puzzle" ("answer_id");
CREATE INDEX "game_puzzle_word_set_id_3348b8de" ON "game_puzzle" ("word_set_id");
CREATE UNIQUE INDEX "one_shared_puzzle_a_spelling" ON "game_puzzle" ("answer_id", "spelling") WHERE ("max_tries" IS NULL AND "shared");
CREATE INDEX "game_wordse_edition_18d871_idx" ON "game_wordset" ("edition_id");
CREATE INDEX "game_game_puzzle_id_5797217f" ON "game_game" ("puzzle_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE TRIGGER game_word_insert AFTER INSERT ON game_word BEGIN INSERT INTO game_sitestate (id, revision) VALUES (NEW.edition_id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_word_update AFTER UPDATE ON game_word BEGIN INSERT INTO game_sitestate (id, revision) VALUES (NEW.edition_id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_word_delete AFTER DELETE ON game_word BEGIN INSERT INTO game_sitestate (id, revision) VALUES (OLD.edition_id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_puzzle_update AFTER UPDATE ON game_puzzle BEGIN INSERT INTO game_sitestate (id, revision) VALUES (NEW.edition_id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_puzzle_delete AFTER DELETE ON game_puzzle BEGIN INSERT INTO game_sitestate (id, revision) VALUES (OLD.edition_id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_edition_update AFTER UPDATE ON game_edition BEGIN INSERT INTO game_sitestate (id, revision) VALUES (NEW.id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_edition_delete AFTER DELETE ON game_edition BEGIN INSERT INTO game_sitestate (id, revision) VALUES (OLD.id, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',35);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',137);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',29);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',116);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user',2);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('game_sitestate',6);
INSERT INTO "sqlite_sequence" VALUES('game_refusedguess',2);
INSERT INTO "sqlite_sequence" VALUES('game_word',115986);
INSERT INTO "sqlite_sequence" VALUES('game_wordset',4);
INSERT INTO "sqlite_sequence" VALUES('game_puzzle',83);
INSERT INTO "sqlite_sequence" VALUES('game_dayoff',1);
INSERT INTO "sqlite_sequence" VALUES('game_member',3);
INSERT INTO "sqlite_sequence" VALUES('game_game',5);
INSERT INTO "sqlite_sequence" VALUES('game_standing',2);
INSERT INTO "sqlite_sequence" VALUES('game_edition',6);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',14);
INSERT INTO "sqlite_sequence" VALUES('game_starttally',10);
INSERT INTO "sqlite_sequence" VALUES('game_tally',9);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Curators');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,3);
INSERT INTO "auth_group_permissions" VALUES(2,1,4);
INSERT INTO "auth_group_permissions" VALUES(3,1,9);
INSERT INTO "auth_group_permissions" VALUES(4,1,10);
INSERT INTO "auth_group_permissions" VALUES(5,1,12);
INSERT INTO "auth_group_permissions" VALUES(6,1,13);
INSERT INTO "auth_group_permissions" VALUES(7,1,14);
INSERT INTO "auth_group_permissions" VALUES(8,1,15);
INSERT INTO "auth_group_permissions" VALUES(9,1,16);
INSERT INTO "auth_group_permissions" VALUES(10,1,17);
INSERT INTO "auth_group_permissions" VALUES(11,1,18);
INSERT INTO "auth_group_permissions" VALUES(12,1,20);
INSERT INTO "auth_group_permissions" VALUES(13,1,24);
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
INSERT INTO "auth_permission" VALUES(25,7,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(26,7,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(27,7,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(28,7,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(29,8,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(30,8,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(31,8,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(32,8,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(33,9,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(34,9,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(35,9,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(36,9,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(37,10,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(38,10,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(39,10,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(40,10,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(41,11,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(42,11,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(43,11,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(44,11,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(45,12,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(46,12,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(47,12,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(48,12,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(49,13,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(50,13,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(51,13,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(52,13,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(53,14,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(54,14,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(55,14,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(56,14,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(57,15,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(58,15,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(59,15,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(60,15,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(61,16,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(62,16,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(63,16,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(64,16,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$3W4ztY6cGmVlrgEO17KUYs$mvP26CcHQv/lwf16TWlhvGlIBkTr8uXzcXbtpW6S+TY=','2027-01-01 12:00:33.498722',1,'owner','','',1,1,'2027-01-01 12:00:30.984408','');
INSERT INTO "auth_user" VALUES(2,'!BkaqC70kF6IDJ6bWdeBMM2HYJZRNgNVEHTiZ8baw',NULL,0,'command line','','',0,0,'2027-01-01 12:00:51.296078','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'7879','A word',2,'Changed the definition.
The definition was “noun: a tall wading bird, or a machine for lifting; verb: stretch the neck to see better”.',3,1,'2027-01-01 12:00:33.985526');
INSERT INTO "django_admin_log" VALUES(2,'6020','A word',2,'Changed the difficulty.
The difficulty was “4.4”.',3,1,'2027-01-01 12:00:34.717619');
INSERT INTO "django_admin_log" VALUES(3,'13188','A word',2,'Changed the definition.
The definition was “noun: a playful swimming mammal with sleek fur and webbed feet”.',3,1,'2027-01-01 12:00:36.149696');
INSERT INTO "django_admin_log" VALUES(4,'5551','A word',2,'Changed the definition.
It had no definition.',3,1,'2027-01-01 12:00:37.224282');
INSERT INTO "django_admin_log" VALUES(5,'15252','A word',2,'Kept as a guess only.
Was a target.',3,1,'2027-01-01 12:00:38.030081');
INSERT INTO "django_admin_log" VALUES(6,'5556','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:00:38.710170');
INSERT INTO "django_admin_log" VALUES(7,'11381','A word',2,'Kept as a guess only.
Was blocked.',3,1,'2027-01-01 12:00:39.314742');
INSERT INTO "django_admin_log" VALUES(8,'9792','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:00:39.854726');
INSERT INTO "django_admin_log" VALUES(9,'15686','A word',2,'Blocked.
Was a guess only.',3,1,'2027-01-01 12:00:40.730456');
INSERT INTO "django_admin_log" VALUES(10,'5553','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:00:41.593813');
INSERT INTO "django_admin_log" VALUES(11,'5552','A word',2,'Blocked.
Was a guess only.',3,1,'2027-01-01 12:00:42.658462');
INSERT INTO "django_admin_log" VALUES(12,'5552','A word',2,'Kept as a guess only.
Was blocked.',3,1,'2027-01-01 12:00:43.192451');
INSERT INTO "django_admin_log" VALUES(13,'12095','A word',2,'Kept as a guess only.
Was a target.',3,1,'2027-01-01 12:00:43.715367');
INSERT INTO "django_admin_log" VALUES(14,'12095','A word',2,'Made a target.
Was a guess only.',3,1,'2027-01-01 12:00:44.236683');
INSERT INTO "django_admin_log" VALUES(15,'114912','A word',1,'Added as “Target”.',3,1,'2027-01-01 12:00:44.550892');
INSERT INTO "django_admin_log" VALUES(16,'114913','A word',1,'Added as “Blocked”.',3,1,'2027-01-01 12:00:47.063533');
INSERT INTO "django_admin_log" VALUES(17,'2027-01-02','Saturday 2 January 2027',2,'Set by an import.
Now CRANE, clue “A bird”, note “It wades”.',4,2,'2027-01-01 12:00:51.577237');
INSERT INTO "django_admin_log" VALUES(18,'2027-01-04','Monday 4 January 2027',2,'Set by an import.
Now ZORUA, clue “=Our mascot”.',4,2,'2027-01-01 12:00:51.577237');
INSERT INTO "django_admin_log" VALUES(19,'2027-01-05','Tuesday 5 January 2027',2,'Set by an import.
Now HERON.',4,2,'2027-01-01 12:00:51.577237');
INSERT INTO "django_admin_log" VALUES(20,'2027-01-06','Wednesday 6 January 2027',2,'Set by an import.
Now QUOKKA, note “Smile”.',4,2,'2027-01-01 12:00:51.577237');
INSERT INTO "django_admin_log" VALUES(21,'2027-01-07','Thursday 7 January 2027',2,'Set by an import.
Now TIGER.',4,2,'2027-01-01 12:00:51.577237');
INSERT INTO "django_admin_log" VALUES(22,'33438','A word',2,'Changed by an import.
Was a guess only, becomes a target.',3,2,'2027-01-01 12:00:51.585682');
INSERT INTO "django_admin_log" VALUES(23,NULL,'An import',2,'0 added, 5 changed, 0 unchanged, 0 skipped, 0 refused; 5 days set.',3,2,'2027-01-01 12:00:51.586442');
INSERT INTO "django_admin_log" VALUES(24,'292773154499034','A link',1,'Made the link.
TIGER, clue “Stripes”.',4,1,'2027-01-01 12:00:53.466625');
INSERT INTO "django_admin_log" VALUES(25,'2027-01-07','Thursday 7 January 2027',3,'Cleared, because its word was blocked.
Was TIGER.',4,1,'2027-01-01 12:00:54.079455');
INSERT INTO "django_admin_log" VALUES(26,'16685','A word',2,'Blocked.
Was a target.',3,1,'2027-01-01 12:00:54.081469');
INSERT INTO "django_admin_log" VALUES(27,'114915','A word',1,'Added for a link.',3,1,'2027-01-01 12:00:55.928353');
INSERT INTO "django_admin_log" VALUES(28,'126047405753992','A link',1,'Made the link.
WUGZY, clue “Made up”, note “It is”.',4,1,'2027-01-01 12:00:55.929003');
INSERT INTO "django_admin_log" VALUES(29,'452028268409036','A link',1,'Made the link.
LEMON.',4,1,'2027-01-01 12:00:56.117367');
INSERT INTO "django_admin_log" VALUES(30,'452028268409036','A link',3,'Deleted the link.
LEMON.',4,1,'2027-01-01 12:00:56.214740');
INSERT INTO "django_admin_log" VALUES(31,'114916','A word',1,'Added by an import.
New, as a target. Definition “A virus”.',3,2,'2027-01-01 12:00:59.373953');
INSERT INTO "django_admin_log" VALUES(32,NULL,'An import',2,'1 added, 0 changed, 0 unchanged, 0 skipped, 0 refused.',3,2,'2027-01-01 12:00:59.374759');
INSERT INTO "django_admin_log" VALUES(33,'114917','A word',1,'Added by an import.
New, as a guess only.',3,2,'2027-01-01 12:01:03.471651');
INSERT INTO "django_admin_log" VALUES(34,'114918','A word',1,'Added by an import.
New, as a guess only. Difficulty 4.2.',3,2,'2027-01-01 12:01:03.471651');
INSERT INTO "django_admin_log" VALUES(35,NULL,'An import',2,'2 added, 0 changed, 0 unchanged, 0 skipped, 0 refused.',3,2,'2027-01-01 12:01:03.472635');
INSERT INTO "django_admin_log" VALUES(36,'114919','A word',1,'Added by an import.
New, as a guess only.',3,2,'2027-01-01 12:01:06.966782');
INSERT INTO "django_admin_log" VALUES(37,NULL,'An import',2,'1 added, 0 changed, 0 unchanged, 1 skipped, 0 refused.',3,2,'2027-01-01 12:01:06.972225');
INSERT INTO "django_admin_log" VALUES(38,'114920','A word',1,'Allowed as a guess.',3,1,'2027-01-04 12:00:01.444895');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'game','refusedguess');
INSERT INTO "django_content_type" VALUES(2,'game','sitestate');
INSERT INTO "django_content_type" VALUES(3,'game','word');
INSERT INTO "django_content_type" VALUES(4,'game','puzzle');
INSERT INTO "django_content_type" VALUES(5,'game','target');
INSERT INTO "django_content_type" VALUES(6,'game','tally');
INSERT INTO "django_content_type" VALUES(7,'admin','logentry');
INSERT INTO "django_content_type" VALUES(8,'auth','permission');
INSERT INTO "django_content_type" VALUES(9,'auth','group');
INSERT INTO "django_content_type" VALUES(10,'auth','user');
INSERT INTO "django_content_type" VALUES(11,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(12,'sessions','session');
INSERT INTO "django_content_type" VALUES(13,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(14,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(15,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(16,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-01 12:00:03.437689');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-01 12:00:03.473590');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2027-01-01 12:00:03.492189');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2027-01-01 12:00:03.514014');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2027-01-01 12:00:03.540438');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2027-01-01 12:00:03.565991');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2027-01-01 12:00:03.597973');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2027-01-01 12:00:03.617792');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2027-01-01 12:00:03.635359');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2027-01-01 12:00:03.656070');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2027-01-01 12:00:03.656915');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2027-01-01 12:00:03.674890');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2027-01-01 12:00:03.698293');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2027-01-01 12:00:03.718568');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2027-01-01 12:00:03.744117');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2027-01-01 12:00:03.752368');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2027-01-01 12:00:03.773899');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2027-01-01 12:00:03.785548');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2027-01-01 12:00:03.869642');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2027-01-01 12:00:03.907398');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2027-01-01 12:00:03.928994');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2027-01-01 12:00:03.938108');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2027-01-01 12:00:03.954715');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2027-01-01 12:00:03.976132');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2027-01-01 12:00:03.978389');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2027-01-01 12:00:03.995846');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2027-01-01 12:00:04.007380');
INSERT INTO "django_migrations" VALUES(28,'game','0001_initial','2027-01-01 12:00:04.056855');
INSERT INTO "django_migrations" VALUES(29,'game','0002_revision_triggers','2027-01-01 12:00:04.095847');
INSERT INTO "django_migrations" VALUES(30,'sessions','0001_initial','2027-01-01 12:00:04.097952');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('mxxypx7wgszmdqo00xj7xsvoshgyomxn','.eJxVjDsOwjAQBe_iGlnrbzAlfc5g7dprHECOFCcV4u4QKQW0b2beS0Tc1hq3zkucsrgIJU6_G2F6cNtBvmO7zTLNbV0mkrsiD9rlOGd-Xg_376Bir99aZ7AMbGAA68DbgmyNzgSknDeOCgXtAod0DuSBhqJ0QqXYeAZIJoj3B8p0N1Y:1xim9Y:w7nyjnzshrspOKHDG9Ra8wuX3Rj78vU6Lm2Tcu3a3m0','2027-01-18 12:00:01.501490');
CREATE TABLE "game_puzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "public_id" bigint NOT NULL UNIQUE, "date" date NULL UNIQUE, "shared" bool NOT NULL, "clue" text NOT NULL, "note" text NOT NULL, "answer_id" bigint NOT NULL REFERENCES "game_word" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "shared_puzzle_has_no_date" CHECK ((NOT "shared" OR "date" IS NULL)));
INSERT INTO "game_puzzle" VALUES(1,330389437424271,'2027-01-01',0,'','',16739);
INSERT INTO "game_puzzle" VALUES(2,948155305993789,'2027-01-02',0,'A bird','It wades',7879);
INSERT INTO "game_puzzle" VALUES(3,595304493202651,'2027-01-04',0,'=Our mascot','',114912);
INSERT INTO "game_puzzle" VALUES(4,838170397690965,'2027-01-05',0,'','',10440);
INSERT INTO "game_puzzle" VALUES(5,336225407041785,'2027-01-06',0,'','Smile',33438);
INSERT INTO "game_puzzle" VALUES(7,292773154499034,NULL,0,'Stripes','',16685);
INSERT INTO "game_puzzle" VALUES(8,620479119999784,NULL,1,'','',16685);
INSERT INTO "game_puzzle" VALUES(9,126047405753992,NULL,0,'Made up','It is',114915);
INSERT INTO "game_puzzle" VALUES(11,886791589574508,NULL,1,'','',7879);
INSERT INTO "game_puzzle" VALUES(12,357600921124905,NULL,1,'','',25752);
INSERT INTO "game_puzzle" VALUES(13,332411613424652,NULL,1,'','',5551);
INSERT INTO "game_puzzle" VALUES(14,164823410731961,NULL,1,'','',8754);
INSERT INTO "game_puzzle" VALUES(15,390036451616046,NULL,1,'','',14476);
CREATE TABLE "game_refusedguess" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" varchar(8) NOT NULL UNIQUE, "count" bigint unsigned NOT NULL CHECK ("count" >= 0));
INSERT INTO "game_refusedguess" VALUES(2,'qwert',1);
CREATE TABLE "game_sitestate" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "revision" bigint DEFAULT 0 NOT NULL, "first_date" date NULL, "fixtures_digest" varchar(64) DEFAULT '' NOT NULL, CONSTRAINT "one_site_state" CHECK ("id" = 1));
INSERT INTO "game_sitestate" VALUES(1,5023309932730190992,'2027-01-01','42214b3aa46dec622610efbe5d380c0fdb48edcfacf8785224f2ccb0ec48e310');
CREATE TABLE "game_tally" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "count" bigint unsigned NOT NULL CHECK ("count" >= 0), "puzzle_id" bigint NOT NULL REFERENCES "game_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_tally_a_bar" UNIQUE ("puzzle_id", "tries"));
INSERT INTO "game_tally" VALUES(1,2,1,2);
INSERT INTO "game_tally" VALUES(2,3,1,3);
CREATE TABLE "game_word" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" varchar(8) NOT NULL UNIQUE, "role" varchar(7) NOT NULL, "difficulty" real NULL, "definition" text NOT NULL, "familiarity" smallint unsigned NOT NULL CHECK ("familiarity" >= 0), "length" smallint unsigned GENERATED ALWAYS AS (LENGTH("text")) STORED, CONSTRAINT "word_role" CHECK ("role" IN ('target', 'guess', 'blocked')));
INSERT INTO "game_word" VALUES(5551,'aahed','guess',5.2,'=Said aah',80);
INSERT INTO "game_word" VALUES(5552,'aalii','guess',4.9,'',70);
INSERT INTO "game_word" VALUES(5553,'aargh','target',4.5,'',80);
INSERT INTO "game_word" VALUES(5556,'abaci','target',4.1,'',35);
INSERT INTO "game_word" VALUES(6020,'apple','target',6.5,'noun: a round, crisp fruit with red, green or yellow skin',10);
INSERT INTO "game_word" VALUES(7879,'crane','target',3.9,'Our school’s bird.
It wades, “slowly”.',35);
INSERT INTO "game_word" VALUES(8754,'eaten','target',4.1,'verb: chewed and swallowed',10);
INSERT INTO "game_word" VALUES(9792,'ghost','blocked',3.8,'noun: the spirit of a dead person, said to appear to the living',20);
INSERT INTO "game_word" VALUES(10440,'heron','target',3.9,'noun: grey or white wading bird with long neck and long legs and long bill',35);
INSERT INTO "game_word" VALUES(11381,'kraut','guess',NULL,'',95);
INSERT INTO "game_word" VALUES(12095,'maple','target',4.2,'noun: a tree with lobed leaves, whose sap makes syrup',35);
INSERT INTO "game_word" VALUES(13188,'otter','target',4.3,'',35);
INSERT INTO "game_word" VALUES(14476,'retry','target',4.3,'verb: attempt again',35);
INSERT INTO "game_word" VALUES(15252,'shirt','guess',3.7,'noun: a garment worn on the upper half of the body',20);
INSERT INTO "game_word" VALUES(15686,'soare','blocked',4.4,'',80);
INSERT INTO "game_word" VALUES(16685,'tiger','blocked',4.0,'noun: a large wild cat with orange fur and black stripes',20);
INSERT INTO "game_word" VALUES(16739,'tizzy','target',4.9,'noun: an excited state of agitation',40);
INSERT INTO "game_word" VALUES(25752,'garden','target',3.7,'noun: a plot of ground where plants are cultivated',10);
INSERT INTO "game_word" VALUES(33438,'quokka','target',4.4,'',80);
INSERT INTO "game_word" VALUES(114912,'zorua','target',4.4,'Our mascot, né Zorro',50);
INSERT INTO "game_word" VALUES(114913,'blorp','blocked',4.2,'',50);
INSERT INTO "game_word" VALUES(114915,'wugzy','guess',5.2,'',50);
INSERT INTO "game_word" VALUES(114916,'covid','target',4.1,'A virus',50);
INSERT INTO "game_word" VALUES(114917,'finna','guess',NULL,'',50);
INSERT INTO "game_word" VALUES(114918,'sakura','guess',4.2,'',50);
INSERT INTO "game_word" VALUES(114919,'blackie','guess',NULL,'',50);
INSERT INTO "game_word" VALUES(114920,'yeeet','guess',4.7,'',50);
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
CREATE INDEX "game_word_length_a9edcb_idx" ON "game_word" ("length", "role");
CREATE INDEX "game_tally_puzzle_id_3eb10007" ON "game_tally" ("puzzle_id");
CREATE UNIQUE INDEX "one_shared_puzzle_a_word" ON "game_puzzle" ("answer_id") WHERE "shared";
CREATE INDEX "game_puzzle_answer_id_81518125" ON "game_puzzle" ("answer_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE TRIGGER game_word_insert AFTER INSERT ON game_word BEGIN INSERT INTO game_sitestate (id, revision) VALUES (1, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_word_update AFTER UPDATE ON game_word BEGIN INSERT INTO game_sitestate (id, revision) VALUES (1, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_word_delete AFTER DELETE ON game_word BEGIN INSERT INTO game_sitestate (id, revision) VALUES (1, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_puzzle_update AFTER UPDATE ON game_puzzle BEGIN INSERT INTO game_sitestate (id, revision) VALUES (1, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
CREATE TRIGGER game_puzzle_delete AFTER DELETE ON game_puzzle BEGIN INSERT INTO game_sitestate (id, revision) VALUES (1, random()) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE game_sitestate.revision <> excluded.revision; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',30);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',38);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',16);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',64);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user',2);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('game_puzzle',15);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',13);
INSERT INTO "sqlite_sequence" VALUES('game_sitestate',1);
INSERT INTO "sqlite_sequence" VALUES('game_word',114920);
INSERT INTO "sqlite_sequence" VALUES('game_tally',2);
INSERT INTO "sqlite_sequence" VALUES('game_refusedguess',2);
COMMIT;

PRAGMA user_version=1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE IF NOT EXISTS "log" (
   "id" INTEGER PRIMARY KEY,
   "entry" INTEGER,
   "time" TEXT,
   "author" TEXT,
   "verb" TEXT,
   "reason" TEXT,
   "target" INTEGER,
   "source" TEXT,
   "event" INTEGER,
   "status" TEXT,
   "place" TEXT,
   "type" TEXT,
   "body" TEXT,
   "format" INTEGER,
   "hash" TEXT
);
INSERT INTO log VALUES(1,0,'2027-01-04T13:51:03+00:00','gm','init',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"metabolism.weight_gain_ticks":4,"metabolism.weight_burn_ticks":1,"metabolism.gap":"whole","metabolism.stuffed":"at_least","metabolism.famished":"per_event","metabolism.hours_per_tick":2.0,"metabolism.track_boxes":10,"metabolism.roll_burn":"usual","slots.atonement_restores":true,"resistances.penalties":"sum","resistances.daily_hunger":false}',1,'dd1df533da7709d4f597186aa5b1596e6ba55defa94a97d248a998a188e83221');
INSERT INTO log VALUES(2,1,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,1,'live','000000001','session_started','{"type":"session_started","secret":false,"answers":{},"title":"First","date":"2027-01-09"}',1,'2cfbb70d94d7874cafd804908071b53581ec6201d7b5023ac74f8b743520c721');
INSERT INTO log VALUES(3,2,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,2,'live','000000002','joined','{"type":"joined","secret":false,"answers":{},"who":"Kaia","npc":false,"ironsworn":{"edge":3,"heart":1,"iron":2,"shadow":1,"wits":2},"metabolism":{"weight":4}}',1,'93c9cd8947edc5525e3c0e11b6f2d20716a22685b20db89a364c1120030548c6');
INSERT INTO log VALUES(4,3,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,3,'live','000000003','joined','{"type":"joined","secret":false,"answers":{},"who":"Bram","npc":false,"slots":{"might":8,"agility":10,"discipline":4,"savvy":6,"grit":4,"flesh":6}}',1,'30ea6a9f9fa01e4b1406712740e91f46da5dd8533469348c42824404ad6e0a14');
INSERT INTO log VALUES(5,4,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,4,'live','000000004','joined','{"type":"joined","secret":false,"answers":{},"who":"Murphy","npc":false,"resistances":{"health":2,"nutrition":2,"stamina":3,"immunity":4}}',1,'4194e9c65406c12467911be65895316a5638cb8e00e33788843c731a122e23f3');
INSERT INTO log VALUES(6,5,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,5,'live','000000005','joined','{"type":"joined","secret":false,"answers":{},"who":"Zoë","npc":true,"slots":{"might":10,"agility":10,"discipline":10,"savvy":10}}',1,'8e5a9c598d1f4c7d4097eec0f09af4a1447d78195cbe46e30545673f39177df1');
INSERT INTO log VALUES(7,6,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,6,'live','000000006','ruled','{"type":"ruled","secret":false,"answers":{},"setting":"resistances.daily_hunger","value":true}',1,'f38ae976f59b05828affee3ece846ae8bc67e967b1284d08e880f68509606aee');
INSERT INTO log VALUES(8,7,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,7,'live','000000007','track_adopted','{"type":"track_adopted","secret":false,"answers":{},"definition":{"name":"Dread","holder":"character","min":0,"max":6,"levels":[{"name":"Haunted","at":3,"means":"Sleeps badly"}],"on":[{"event":"stressed","when":{},"change":{"count":0,"sides":6,"plus":1},"per":"amount","every":1.0},{"event":"atoned","when":{},"change":{"count":0,"sides":6,"plus":0},"every":1.0},{"event":"slept","when":{"good":false},"change":{"count":1,"sides":4,"plus":0},"every":1.0}]}}',1,'a8223718fbcbe8c66169030e0b06e07c33837f860e794a9f1ed1bcb4ee9490e3');
INSERT INTO log VALUES(9,8,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,8,'live','000000008','panic_table_set','{"type":"panic_table_set","secret":false,"answers":{},"dice":{"count":1,"sides":6,"plus":0},"results":[{"low":1,"high":3,"text":"Runs"},{"low":4,"high":6,"text":"Freezes"}]}',1,'8797c22efc09c915114726ffc16b04e552a6fa569b4ce8bd3dfb2f8b44809080');
INSERT INTO log VALUES(10,9,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,9,'live','000000009','progress_started','{"type":"progress_started","secret":false,"answers":{},"name":"Harrow","rank":"dangerous","kind":"journey","ticks":0}',1,'7d8e47ec891d73f62a9eeeb4ba42c0e01536d8349c9e7c7c620bfea44de4c295');
INSERT INTO log VALUES(11,10,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,10,'live','000000010','clock_started','{"type":"clock_started","secret":false,"answers":{},"name":"Dusk","segments":4}',1,'de1ebd1fccbdd6e97df7d0ce9dbc55eb8ae5530afd80c08ca0ea8135331773bc');
INSERT INTO log VALUES(12,11,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,11,'live','000000011','ate','{"type":"ate","secret":false,"answers":{},"who":"party","meals":1,"civilization":false,"dry":false}',1,'20cd41d10b22dd48615e32919f25c02c2581da4d6fdd6dcd3c68bdaf39634bc2');
INSERT INTO log VALUES(13,12,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,12,'live','000000012','drank','{"type":"drank","secret":false,"answers":{},"who":"Murphy"}',1,'ac0646e42dbba2120cf1deb794ec56582274dac9ae1dce80a5ce61c4a5ed0c92');
INSERT INTO log VALUES(14,13,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,13,'live','000000013','exerted','{"type":"exerted","secret":false,"answers":{},"who":"Kaia","ticks":2}',1,'fa08e5f27ee551af3f961568fd8e8ca0a05c908eed1714c196eb9c111400b92b');
INSERT INTO log VALUES(15,14,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,14,'live','000000014','time_passed','{"type":"time_passed","secret":false,"answers":{},"who":"party","hours":5.0}',1,'49fd2bf501e533a95f42f893f12385b34776f9e438724aba32ec900aafb23211');
INSERT INTO log VALUES(16,15,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,15,'live','000000015','damaged','{"type":"damaged","note":"a thrown knife","secret":false,"answers":{},"who":"Murphy","amount":5}',1,'217b68ca54c6a0b2af15d313885d6c9899b1e3f545ec29033016f3fbb6ca082b');
INSERT INTO log VALUES(17,16,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,16,'live','000000016','healed','{"type":"healed","secret":false,"answers":{},"who":"Murphy","amount":1}',1,'5e37f70528e863471aa0e2bc192599d44bb354d88ab76ba06373d9910bddf0db');
INSERT INTO log VALUES(18,17,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,17,'live','000000017','damaged','{"type":"damaged","secret":false,"answers":{},"who":"Kaia","amount":2}',1,'cf75a4911f90ef338114a45a47ab31c94d11be16928bea5766bd1b28a0c204db');
INSERT INTO log VALUES(19,18,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,18,'live','000000018','endured','{"type":"endured","secret":false,"answers":{"Kaia":{"action_die":[1],"challenge_dice":[9,9],"outcome":["miss"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"what":"harm"}',1,'11533396db89860a270d079036e1daae86bab0e8ac7476f900d12e7d6fb40bc0');
INSERT INTO log VALUES(20,19,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,19,'live','000000019','rolled','{"type":"rolled","secret":false,"answers":{"Kaia":{"action_die":[6],"challenge_dice":[3,4],"outcome":["strong_hit"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"stat":"iron","move":"Face Danger","combat":false}',1,'5b8faeccd6861c7a83f49262d08c9f74775a5ab8003cda4e4b26c4da4a239786');
INSERT INTO log VALUES(21,20,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,20,'live','000000020','journeyed','{"type":"journeyed","secret":false,"answers":{"Kaia":{"action_die":[4],"challenge_dice":[3,9],"outcome":["weak_hit"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"allies":"party"}',1,'185508fb15bd29c9b3b91ca621104daa8a58d14c6c476cdcf7b0525e7141cc64');
INSERT INTO log VALUES(22,21,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,21,'live','000000021','made_camp','{"type":"made_camp","secret":false,"answers":{"Kaia":{"action_die":[3],"challenge_dice":[2,9],"outcome":["weak_hit"],"camp":["focus"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"allies":"party"}',1,'39c27fc598677da894b85aeee60253aab6cce89db163f458b50a8bad2184f8d8');
INSERT INTO log VALUES(23,22,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,22,'live','000000022','resupplied','{"type":"resupplied","secret":false,"answers":{"Kaia":{"action_die":[6],"challenge_dice":[1,1],"outcome":["strong_hit"]}},"who":"Kaia","adds":0,"burn":false,"physical":false}',1,'84a692c4168a7e4acf6362abad41a25f778356abbde2f638fea754f35c69d884');
INSERT INTO log VALUES(24,23,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,23,'live','000000023','adjusted','{"type":"adjusted","secret":false,"answers":{},"who":"Kaia","track":"ironsworn.momentum","by":3}',1,'277e32e2ff911e10751203bbb0ee4363f732516a6ee98acaeee3268b647bc09b');
INSERT INTO log VALUES(25,24,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,24,'live','000000024','momentum_burned','{"type":"momentum_burned","secret":false,"answers":{},"who":"Kaia"}',1,'2b87874e103d5902c3a5116c443b3582e424c55a8792ba070fd9c5d0592c2ddc');
INSERT INTO log VALUES(26,25,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,25,'live','000000025','debilitated','{"type":"debilitated","secret":false,"answers":{},"who":"Kaia","debility":"cursed"}',1,'05fe08d4b6f76994172d4195045d0045ad6f107dc67fd7e6a5fc0f80db9463ab');
INSERT INTO log VALUES(27,26,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,26,'live','000000026','debilitated','{"type":"debilitated","secret":false,"answers":{},"who":"Kaia","debility":"shaken"}',1,'2235bd09fc26615a801913632f204d0a76fdebb3657f4ea8fabd46eecdd67398');
INSERT INTO log VALUES(28,27,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,27,'live','000000027','recovered','{"type":"recovered","secret":false,"answers":{},"who":"Kaia","debility":"shaken"}',1,'3d205c4a5b7d7c40fa14724352e4d536bb165c7c47b5f894e5267848bd46d5f4');
INSERT INTO log VALUES(29,28,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,28,'live','000000028','progress_marked','{"type":"progress_marked","secret":false,"answers":{},"name":"Harrow","steps":1}',1,'9fcf3d400d6fa98c71ced16806b1d80d6d3ee56695ed4d0a5118a74e150be848');
INSERT INTO log VALUES(30,29,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,29,'live','000000029','progress_rolled','{"type":"progress_rolled","secret":false,"answers":{"party":{"challenge_dice":[2,7],"outcome":["weak_hit"]}},"name":"Harrow"}',1,'1b87b8bbf2b020a53b888f72cb669fea4d598bc836351904793e60ca99934a3c');
INSERT INTO log VALUES(31,30,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,30,'live','000000030','progress_marked','{"type":"progress_marked","secret":false,"answers":{},"name":"Dusk","steps":2}',1,'0949f66580f8f931a7faf3ed25a8fb3b96001e36e060bcb6ed3ee034591ff67f');
INSERT INTO log VALUES(32,31,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,31,'live','000000031','progress_started','{"type":"progress_started","secret":false,"answers":{},"name":"Vow","rank":"epic","kind":"vow","ticks":0}',1,'c0e46e08a5cdb8a98e873fe563bd0c0b9d5b2424d6181905e5ff4f94868d766a');
INSERT INTO log VALUES(33,32,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,32,'live','000000032','progress_ended','{"type":"progress_ended","secret":false,"answers":{},"name":"Vow"}',1,'38b84d41ec57127919531a8555baa75e86195ac1ffb10d309000dab58fc928d5');
INSERT INTO log VALUES(34,33,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,33,'live','000000033','picked_up','{"type":"picked_up","secret":false,"answers":{},"who":"Bram","item":"rope","count":2,"slots":2,"small":false}',1,'524a0c4c0de3017e8d73061b922f89c4d4d65ceb1797fb20c53de75359119c5c');
INSERT INTO log VALUES(35,34,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,34,'live','000000034','picked_up','{"type":"picked_up","secret":false,"answers":{},"who":"Bram","item":"candle","count":4,"slots":1,"small":true}',1,'6cf3c6c4348f8d702b09706ecca4a2a87d894dbcb02bb77683ca90be5df1ed10');
INSERT INTO log VALUES(36,35,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,35,'live','000000035','gave','{"type":"gave","secret":false,"answers":{},"who":"Bram","item":"rope","count":1,"to":"Zoë"}',1,'f75543456c51c2674ef3353971c2ce4cf8e035e6e85359ca61241f42fb35cacc');
INSERT INTO log VALUES(37,36,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,36,'live','000000036','dropped','{"type":"dropped","secret":false,"answers":{},"who":"Bram","item":"candle","count":1}',1,'e9114dcb4980ad16930e074845beb6ae32f08bdf1351db547c53a67ba1c4ce60');
INSERT INTO log VALUES(38,37,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,37,'live','000000037','fatigued','{"type":"fatigued","secret":false,"answers":{},"who":"Bram","amount":7,"source":"exposure"}',1,'859ff40abc089d0c6eafef0d9369a4484f7ecbaf96396b27e18de4209c44d457');
INSERT INTO log VALUES(39,38,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,38,'live','000000038','learned','{"type":"learned","secret":false,"answers":{},"who":"Bram","name":"Lore","kind":"skill","ranks":3}',1,'d3d66d0af4414d48d41191ee4c9eab6b5aa0dd5a4513fa37ae441eb027d9f86d');
INSERT INTO log VALUES(40,39,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,39,'live','000000039','forgot','{"type":"forgot","secret":false,"answers":{},"who":"Bram","name":"Lore","ranks":1}',1,'85282c215b284dad232c48371295b9f4edec7cea4e261d3ee0e5e11339c2ef3d');
INSERT INTO log VALUES(41,40,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,40,'live','000000040','stressed','{"type":"stressed","secret":false,"answers":{"Bram":{"overwrite":["Lore"]}},"who":"Bram","amount":3}',1,'d33bac921b2e2d1a631e17f51debd48264c8a9a3b181ac14ddc2e6a5a9c8b0cb');
INSERT INTO log VALUES(42,41,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,41,'live','000000041','tested','{"type":"tested","secret":false,"answers":{"Bram":{"d20":[15],"boon_dice":[2],"outcome":["success"]}},"who":"Bram","stat":"might","boons":0,"banes":0}',1,'23e25686e5b72365fa66b0e79463193a9bfb7ed9fc33cc6fd1d7a1e7a9d3201e');
INSERT INTO log VALUES(43,42,'2027-01-04T13:51:03+00:00','gm','record',NULL,NULL,NULL,42,'live','000000042','saved','{"type":"saved","secret":false,"answers":{"Bram":{"d20":[1],"outcome":["failure"],"overwrite":["panic"],"panic_die":[2]}},"who":"Bram","stat":"savvy","boons":0,"banes":0}',1,'0f929049f4404aff80613c7a7568d71d67d6a212ab10e3b7210b56cb3389fc47');
INSERT INTO log VALUES(44,43,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,43,'live','000000043','calmed','{"type":"calmed","secret":false,"answers":{},"who":"Bram"}',1,'eb06fa7ae8b39e4ccc22e127b510c7b23037b19514e51b5cc797f0e038d73edc');
INSERT INTO log VALUES(45,44,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,44,'live','000000044','stressed','{"type":"stressed","secret":false,"answers":{},"who":"Bram","amount":1}',1,'5da718031620307a0108b3225d8ac6dc68d67e2be7e8f97fbfb4fd4916628cd1');
INSERT INTO log VALUES(46,45,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,45,'live','000000045','camaraderie_gained','{"type":"camaraderie_gained","secret":false,"answers":{},"who":"party"}',1,'7b3196b8b12aeca4038a6ea0f9649b0dcd6ace89ff3c9b3201eb62bd1301ac96');
INSERT INTO log VALUES(47,46,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,46,'live','000000046','befriended','{"type":"befriended","secret":false,"answers":{},"who":"Bram","npc":"Aldo"}',1,'23cf894b5bf2f4c429f0a488ce4611c575f64a5ea07bca1f0e0fde47d3ed1201');
INSERT INTO log VALUES(48,47,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,47,'live','000000047','befriended','{"type":"befriended","secret":false,"answers":{},"who":"Bram","npc":"Bea"}',1,'ceb630adb7d1153a0612ab12dc5dd5c7573d952124179757fb98f3a4ca7e6067');
INSERT INTO log VALUES(49,48,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,48,'live','000000048','stigmatized','{"type":"stigmatized","secret":false,"answers":{"Bram":{"shun":["Aldo"]}},"who":"Bram","amount":1}',1,'47200936a332aecc17cead429343ce954a0d912f1bbbf006781bdf940e0effe3');
INSERT INTO log VALUES(50,49,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,49,'live','000000049','atoned','{"type":"atoned","secret":false,"answers":{},"who":"Bram"}',1,'ae2af2b77356a53d6d055f7bf8ddebe8488ff01bce3bff824e3480e6c8711377');
INSERT INTO log VALUES(51,50,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,50,'live','000000050','parted','{"type":"parted","secret":false,"answers":{},"who":"Bram","npc":"Bea"}',1,'6609b0e787d8ebbc61ffe34a84ab5cd20b9be7b8397ed851d76a1710cbac4020');
INSERT INTO log VALUES(52,51,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,51,'live','000000051','skipped_town','{"type":"skipped_town","secret":false,"answers":{},"who":"Bram","keep":["Aldo"]}',1,'68548053f5f03274acd4f7dc8fb4d71b7b7895c8d462d67d178513cdcbe03255');
INSERT INTO log VALUES(53,52,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,52,'live','000000052','skill_rolled','{"type":"skill_rolled","secret":false,"answers":{"Murphy":{"skill_die":[4],"outcome":["success"]}},"who":"Murphy","skill":"scavenging","adds":2,"difficulty":5}',1,'690af05b544611a210618196935ba9174267b1ab12c8b8feb23c2ad309d88ba4');
INSERT INTO log VALUES(54,53,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,53,'live','000000053','exposed','{"type":"exposed","secret":false,"answers":{"Murphy":{"skill_die":[1],"outcome":["failure"]}},"who":"Murphy","difficulty":6}',1,'8ab73716bef84b1a1b5e4653d5c20b2926af190ac4d93cbb4e44fbccd0226d22');
INSERT INTO log VALUES(55,54,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,54,'live','000000054','rested','{"type":"rested","secret":false,"answers":{},"who":"Murphy","days":1}',1,'2032843b21b14940e031e2ffbb44363fcb1604e09c1baa4c67452000d4f29ae7');
INSERT INTO log VALUES(56,55,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,55,'live','000000055','slept','{"type":"slept","secret":false,"answers":{"Bram":{"fatigue_die":[3],"grit_die":[2]}},"who":"party","hours":8.0,"good":true,"armor":false}',1,'d26409c2a1358cfd296b26df7a97bbfbd0a508af7bf553ccd0ceb7dee72a86d0');
INSERT INTO log VALUES(57,56,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,56,'live','000000056','day_ended','{"type":"day_ended","secret":false,"answers":{"Murphy":{"mixi_die":[6]}},"provisioned":false}',1,'8e9a59a10bedcca9a04d6550f7958c1a3a2c989362094cf10ed3709e2b9af1a9');
INSERT INTO log VALUES(58,57,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,57,'live','000000057','session_started','{"type":"session_started","secret":false,"answers":{},"title":"Second"}',1,'10731abae131a6c29028b3ce1a4247880402196f185b597998045dc5a28735dc');
INSERT INTO log VALUES(59,58,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,58,'live','000000058','sheet_changed','{"type":"sheet_changed","secret":false,"answers":{},"who":"Murphy","ruleset":"resistances","scores":{"stamina":4}}',1,'10fa41b80c42dc71b0201c535e33269b2d532715abbd16cffc860461f10e1dd5');
INSERT INTO log VALUES(60,59,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,59,'live','000000059','renamed','{"type":"renamed","secret":false,"answers":{},"who":"Murphy","to":"Captain Murphy"}',1,'f32d1b64615979cf714fb0cfaaea5f4313ce6a74c3b12d6bedf932664c06dc23');
INSERT INTO log VALUES(61,60,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,60,'live','000000060','left','{"type":"left","secret":false,"answers":{},"who":"Zoë"}',1,'f48ee3476b0d6d932921127ab536e47b78ee1b9284cee6a1d3af9ce60188581a');
INSERT INTO log VALUES(62,61,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,61,'live','000000061','returned','{"type":"returned","secret":false,"answers":{},"who":"Zoë"}',1,'19fb53c7791795e4ed7ec201ccd7839039139063db017419edc7badeac0d2dc8');
INSERT INTO log VALUES(63,62,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,62,'live','000000062','died','{"type":"died","secret":false,"answers":{},"who":"Zoë","cause":"a fall"}',1,'4e5027c0ce03da3a2799a156f5790a59051511892a9a58ee83b8ec993485aba2');
INSERT INTO log VALUES(64,63,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,63,'live','000000063','revived','{"type":"revived","secret":false,"answers":{},"who":"Zoë"}',1,'e3fd7fc6741bded75680c98543c68fedead56c82cd8e564668c23a5b7d75e199');
INSERT INTO log VALUES(65,64,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,64,'live','000000064','damaged','{"type":"damaged","secret":false,"answers":{},"who":"Kaia","amount":1}',1,'738c7632f18e36da2f2ca4b2923376b5155fbdaa9382a549fd38d8ecce5e6a65');
INSERT INTO log VALUES(66,65,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,65,'live','000000065','dismissed','{"type":"dismissed","secret":false,"answers":{},"who":"Kaia"}',1,'5b38167fbe257f13c70524990ccabce1e18d0006f436e0c2c4493f96200cfba9');
INSERT INTO log VALUES(67,66,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,66,'live','000000066','track_adopted','{"type":"track_adopted","secret":false,"answers":{},"definition":{"name":"Torchlight","holder":"party","min":0,"max":6,"start":6,"levels":[{"name":"Dark","at":0,"means":"Nobody can see; running out of light is a source of Stress"},{"name":"Guttering","at":1,"means":"You see a few paces"},{"name":"Bright","at":3}],"on":[{"event":"time_passed","when":{},"change":{"count":0,"sides":6,"plus":-1},"per":"hours","every":1.0,"because":"an hour of burning"},{"event":"dropped","when":{"item":"torch"},"to":6,"every":1.0,"because":"a fresh torch was lit"}]}}',1,'86cc61e374cb8417ca7223b61de2546db7e5775606a0758e7fb656b4cc8d6ab2');
INSERT INTO log VALUES(68,67,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,67,'live','000000067','track_retired','{"type":"track_retired","secret":false,"answers":{},"name":"Torchlight"}',1,'c5c9d76f9013c35138070a7a0f8117b722ed08b71d153c2d156e06562a0e448d');
INSERT INTO log VALUES(69,68,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,68,'live','000000068','noted','{"type":"noted","note":"Zoë is a spy","secret":true,"answers":{}}',1,'385f8798af951932aa3b162ead8f676b7c6912301976539843beda004bf246e2');
INSERT INTO log VALUES(70,69,'2027-01-04T13:51:04+00:00','gm','amend','misread the die',NULL,NULL,15,'live','000000015','damaged','{"type":"damaged","note":"a thrown knife","secret":false,"answers":{},"who":"Murphy","amount":4}',1,'869e486e9e07ca51765c60eb875b58a52a259cec3df5fe41daa62cac86a5280e');
INSERT INTO log VALUES(71,70,'2027-01-04T13:51:04+00:00','gm','amend',NULL,NULL,NULL,12,'live','000000013.5','drank','{"type":"drank","secret":false,"answers":{},"who":"Murphy"}',1,'8603ce78ea6cf308e19eec8f9b5ac132d79bb2ea048504a5d6fa1f791f846a8d');
INSERT INTO log VALUES(72,71,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,69,'live','000000014.5','damaged','{"type":"damaged","secret":false,"answers":{},"who":"Bram","amount":1}',1,'79a2381ffbfc134268bc27d14af31744062f3ba0a5c9c329c722e8bf822de02e');
INSERT INTO log VALUES(73,72,'2027-01-04T13:51:04+00:00','gm','void',NULL,NULL,NULL,13,'voided','000000013','exerted','{"type":"exerted","secret":false,"answers":{},"who":"Kaia","ticks":2}',1,'6ccd35d06cb0c09a3a702f92f347982a6c0410a8c1f1a22ae0cb71944876b563');
INSERT INTO log VALUES(74,73,'2027-01-04T13:51:04+00:00','gm','reinstate',NULL,NULL,NULL,13,'live','000000013','exerted','{"type":"exerted","secret":false,"answers":{},"who":"Kaia","ticks":2}',1,'5ce130c662063561c28aa0f8991c94639b7c4c540c874123cee4f68af0203442');
INSERT INTO log VALUES(75,74,'2027-01-04T13:51:04+00:00','gm','void',NULL,NULL,NULL,36,'voided','000000036','dropped','{"type":"dropped","secret":false,"answers":{},"who":"Bram","item":"candle","count":1}',1,'908d7c547cc2873db4f1eb5fef641f54d4d1242e6c2d9b7393e5c69066d84129');
INSERT INTO log VALUES(76,75,'2027-01-04T13:51:04+00:00','gm','amend',NULL,NULL,NULL,30,'live','000000030','progress_marked','{"type":"progress_marked","secret":true,"answers":{},"name":"Dusk","steps":2}',1,'d3b0d4b17359abf1229d798fd8ecd4bcd07f28d594d918d99b0ff37d0c87cae4');
INSERT INTO log VALUES(77,76,'2027-01-04T13:51:04+00:00','gm','amend',NULL,NULL,NULL,30,'live','000000030','progress_marked','{"type":"progress_marked","secret":false,"answers":{},"name":"Dusk","steps":2}',1,'c487521174d9926f337982bfb9109802c58e064178d7f616c25cde3cbf82b820');
INSERT INTO log VALUES(78,77,'2027-01-04T13:51:04+00:00','gm','undo',NULL,76,NULL,30,'live','000000030','progress_marked','{"type":"progress_marked","secret":true,"answers":{},"name":"Dusk","steps":2}',1,'684838706631db6e39abd4bd39e8cf753bd3ab54aa16c8ea49fb0271d6b5ce16');
INSERT INTO log VALUES(79,78,'2027-01-04T13:51:04+00:00','gm','redo',NULL,77,NULL,30,'live','000000030','progress_marked','{"type":"progress_marked","secret":false,"answers":{},"name":"Dusk","steps":2}',1,'3c0b2b7f78c305a6a3d8882f7476c22c10c5bd6d4d12f283dacef1e5e29fece5');
INSERT INTO log VALUES(80,79,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,70,'live','000000070','noted','{"type":"noted","note":"rewound","secret":false,"answers":{}}',1,'06eb3ed6307eff480a9d4d21012c4a993283fce202bef66dc21cdce8e02721f3');
INSERT INTO log VALUES(81,80,'2027-01-04T13:51:04+00:00','gm','rewind',NULL,NULL,NULL,70,'voided','000000070','noted','{"type":"noted","note":"rewound","secret":false,"answers":{}}',1,'447ca7fbb22345f449b721d1c38a1395bd3204523f703ca393898fe71cf411e4');
INSERT INTO log VALUES(82,81,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,71,'live','000000071','noted','{"type":"noted","note":"restored away","secret":false,"answers":{}}',1,'12ed09384102a83a47b9bdbb580efc4505cd45822f641f04222a64ee92fa427a');
INSERT INTO log VALUES(83,82,'2027-01-04T13:51:04+00:00','gm','restore',NULL,80,NULL,71,'undone','000000071','noted','{"type":"noted","note":"restored away","secret":false,"answers":{}}',1,'503b121a90415a8384d6905b9113207d2cc07ed91d1e614a61b7dca4a4ec9877');
INSERT INTO log VALUES(84,83,'2027-01-04T13:51:04+00:00','gm','import','supper.csv',NULL,'8387514f032e3508047ca050a1378ecb03ace6c5e15baf203f87d71392f588a6',72,'live','000000072','ate','{"type":"ate","secret":false,"answers":{},"who":"Kaia","meals":1,"civilization":false,"dry":false}',1,'42ab23b9ba6f33c5a2e1db64f785d510c1186c6fc04880d60391ea8111fc481a');
INSERT INTO log VALUES(85,84,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,73,'live','000000073','stressed','{"type":"stressed","secret":false,"answers":{},"who":"Bram","amount":3}',1,'8a36f17a65f85ab7303949e0851fa9b5be40f7b0badb992fa03802aaecd58538');
INSERT INTO log VALUES(86,85,'2027-01-04T13:51:04+00:00','gm','settle',NULL,NULL,NULL,73,'live','000000073','stressed','{"type":"stressed","secret":false,"answers":{"Bram":{"overwrite":["Lore"]}},"who":"Bram","amount":3}',1,'a68e0cdd882d89847bd20305c27bbd13404f79292a23974772f11c46067d4258');
INSERT INTO log VALUES(87,86,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,74,'live','000000074','dropped','{"type":"dropped","secret":false,"answers":{},"who":"Bram","item":"lamp","count":1}',1,'5d2fa3148bf88146d70f66d9503c8b046fdddfe2f1f54849a05295aed49b0dbd');
INSERT INTO log VALUES(88,87,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,75,'live','000000075','exerted','{"type":"exerted","secret":false,"answers":{},"who":"Kaia","ticks":30}',1,'9044be06fc95fe92b03499776c0535a2630faad1ab19a504844e513762a4f643');
INSERT INTO log VALUES(89,88,'2027-01-04T13:51:04+00:00','gm','record',NULL,NULL,NULL,76,'live','000000076','noted','{"type":"noted","note":"undone","secret":false,"answers":{}}',1,'44c88889c1630084239011e41f87df9bc1dd2d9e90b1bfc32abc1298c0ba2637');
INSERT INTO log VALUES(90,89,'2027-01-04T13:51:04+00:00','gm','undo',NULL,88,NULL,76,'undone','000000076','noted','{"type":"noted","note":"undone","secret":false,"answers":{}}',1,'50b665c4566b103ea9ea469b450b2d432cb0b7644292a3fd5c653d0923ce2347');
CREATE TABLE IF NOT EXISTS "characters" (
   "key" TEXT PRIMARY KEY,
   "name" TEXT,
   "alive" INTEGER,
   "npc" INTEGER,
   "left" INTEGER,
   "rulesets" TEXT,
   "conditions" TEXT
);
INSERT INTO characters VALUES('Kaia','Kaia',1,0,0,'ironsworn, metabolism, house','Cursed; Famished');
INSERT INTO characters VALUES('Bram','Bram',1,0,0,'slots, house','Haunted');
INSERT INTO characters VALUES('Murphy','Captain Murphy',1,0,0,'resistances, house','Infectious; Contagious');
INSERT INTO characters VALUES('Zoë','Zoë',1,1,0,'slots, house','NPC');
CREATE TABLE IF NOT EXISTS "sessions" (
   "number" INTEGER PRIMARY KEY,
   "name" TEXT,
   "title" TEXT,
   "date" TEXT,
   "first_day" INTEGER,
   "last_day" INTEGER,
   "first_position" INTEGER,
   "last_position" INTEGER
);
INSERT INTO sessions VALUES(1,'Session 1: First','First','2027-01-09',1,1,1,56);
INSERT INTO sessions VALUES(2,'Session 2: Second','Second',NULL,2,2,57,72);
CREATE TABLE IF NOT EXISTS "events" (
   "id" INTEGER PRIMARY KEY,
   "position" INTEGER,
   "day" INTEGER,
   "session" INTEGER REFERENCES "sessions"("number"),
   "type" TEXT,
   "who" TEXT,
   "text" TEXT,
   "note" TEXT,
   "detail" TEXT,
   "body" TEXT,
   "secret" INTEGER,
   "place" TEXT
);
INSERT INTO events VALUES(1,1,1,1,'session_started',NULL,'A session began: First',NULL,'First','{"type":"session_started","secret":false,"answers":{},"title":"First","date":"2027-01-09"}',0,'000000001');
INSERT INTO events VALUES(2,2,1,1,'joined','Kaia','Kaia joined the party',NULL,NULL,'{"type":"joined","secret":false,"answers":{},"who":"Kaia","npc":false,"ironsworn":{"edge":3,"heart":1,"iron":2,"shadow":1,"wits":2},"metabolism":{"weight":4}}',0,'000000002');
INSERT INTO events VALUES(3,3,1,1,'joined','Bram','Bram joined the party',NULL,NULL,'{"type":"joined","secret":false,"answers":{},"who":"Bram","npc":false,"slots":{"might":8,"agility":10,"discipline":4,"savvy":6,"grit":4,"flesh":6}}',0,'000000003');
INSERT INTO events VALUES(4,4,1,1,'joined','Murphy','Murphy joined the party',NULL,NULL,'{"type":"joined","secret":false,"answers":{},"who":"Murphy","npc":false,"resistances":{"health":2,"nutrition":2,"stamina":3,"immunity":4}}',0,'000000004');
INSERT INTO events VALUES(5,5,1,1,'joined','Zoë','Zoë entered the story',NULL,NULL,'{"type":"joined","secret":false,"answers":{},"who":"Zoë","npc":true,"slots":{"might":10,"agility":10,"discipline":10,"savvy":10}}',0,'000000005');
INSERT INTO events VALUES(6,6,1,1,'ruled',NULL,'The GM ruled that resistances.daily_hunger is true',NULL,NULL,'{"type":"ruled","secret":false,"answers":{},"setting":"resistances.daily_hunger","value":true}',0,'000000006');
INSERT INTO events VALUES(7,7,1,1,'track_adopted',NULL,'The table took up the house track Dread',NULL,NULL,'{"type":"track_adopted","secret":false,"answers":{},"definition":{"name":"Dread","holder":"character","min":0,"max":6,"levels":[{"name":"Haunted","at":3,"means":"Sleeps badly"}],"on":[{"event":"stressed","when":{},"change":{"count":0,"sides":6,"plus":1},"per":"amount","every":1.0},{"event":"atoned","when":{},"change":{"count":0,"sides":6,"plus":0},"every":1.0},{"event":"slept","when":{"good":false},"change":{"count":1,"sides":4,"plus":0},"every":1.0}]}}',0,'000000007');
INSERT INTO events VALUES(8,8,1,1,'panic_table_set',NULL,'The table took up a Panic table of 2 results',NULL,NULL,'{"type":"panic_table_set","secret":false,"answers":{},"dice":{"count":1,"sides":6,"plus":0},"results":[{"low":1,"high":3,"text":"Runs"},{"low":4,"high":6,"text":"Freezes"}]}',0,'000000008');
INSERT INTO events VALUES(9,9,1,1,'progress_started',NULL,'A new journey, dangerous: Harrow',NULL,'Harrow','{"type":"progress_started","secret":false,"answers":{},"name":"Harrow","rank":"dangerous","kind":"journey","ticks":0}',0,'000000009');
INSERT INTO events VALUES(10,10,1,1,'clock_started',NULL,'A clock of 4 segments started: Dusk',NULL,'Dusk','{"type":"clock_started","secret":false,"answers":{},"name":"Dusk","segments":4}',0,'000000010');
INSERT INTO events VALUES(11,11,1,1,'ate','The party','The party ate',NULL,NULL,'{"type":"ate","secret":false,"answers":{},"who":"party","meals":1,"civilization":false,"dry":false}',0,'000000011');
INSERT INTO events VALUES(12,13,1,1,'drank','Murphy','Murphy drank',NULL,NULL,'{"type":"drank","secret":false,"answers":{},"who":"Murphy"}',0,'000000013.5');
INSERT INTO events VALUES(13,12,1,1,'exerted','Kaia','Kaia made an effort of 2 ticks',NULL,NULL,'{"type":"exerted","secret":false,"answers":{},"who":"Kaia","ticks":2}',0,'000000013');
INSERT INTO events VALUES(14,14,1,1,'time_passed','The party','The party spent 5 hours',NULL,NULL,'{"type":"time_passed","secret":false,"answers":{},"who":"party","hours":5.0}',0,'000000014');
INSERT INTO events VALUES(15,16,1,1,'damaged','Murphy','Murphy took 4 damage','a thrown knife',NULL,'{"type":"damaged","note":"a thrown knife","secret":false,"answers":{},"who":"Murphy","amount":4}',0,'000000015');
INSERT INTO events VALUES(16,17,1,1,'healed','Murphy','Murphy healed 1',NULL,NULL,'{"type":"healed","secret":false,"answers":{},"who":"Murphy","amount":1}',0,'000000016');
INSERT INTO events VALUES(17,18,1,1,'damaged','Kaia','Kaia took 2 damage',NULL,NULL,'{"type":"damaged","secret":false,"answers":{},"who":"Kaia","amount":2}',0,'000000017');
INSERT INTO events VALUES(18,19,1,1,'endured','Kaia','Kaia endured harm',NULL,NULL,'{"type":"endured","secret":false,"answers":{"Kaia":{"action_die":[1],"challenge_dice":[9,9],"outcome":["miss"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"what":"harm"}',0,'000000018');
INSERT INTO events VALUES(19,20,1,1,'rolled','Kaia','Kaia rolled Iron for Face Danger',NULL,'Face Danger','{"type":"rolled","secret":false,"answers":{"Kaia":{"action_die":[6],"challenge_dice":[3,4],"outcome":["strong_hit"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"stat":"iron","move":"Face Danger","combat":false}',0,'000000019');
INSERT INTO events VALUES(20,21,1,1,'journeyed','Kaia','Kaia led the journey',NULL,NULL,'{"type":"journeyed","secret":false,"answers":{"Kaia":{"action_die":[4],"challenge_dice":[3,9],"outcome":["weak_hit"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"allies":"party"}',0,'000000020');
INSERT INTO events VALUES(21,22,1,1,'made_camp','Kaia','Kaia made camp',NULL,NULL,'{"type":"made_camp","secret":false,"answers":{"Kaia":{"action_die":[3],"challenge_dice":[2,9],"outcome":["weak_hit"],"camp":["focus"]}},"who":"Kaia","adds":0,"burn":false,"physical":false,"allies":"party"}',0,'000000021');
INSERT INTO events VALUES(22,23,1,1,'resupplied','Kaia','Kaia looked for supplies',NULL,NULL,'{"type":"resupplied","secret":false,"answers":{"Kaia":{"action_die":[6],"challenge_dice":[1,1],"outcome":["strong_hit"]}},"who":"Kaia","adds":0,"burn":false,"physical":false}',0,'000000022');
INSERT INTO events VALUES(23,24,1,1,'adjusted','Kaia','Kaia had momentum moved by +3',NULL,NULL,'{"type":"adjusted","secret":false,"answers":{},"who":"Kaia","track":"ironsworn.momentum","by":3}',0,'000000023');
INSERT INTO events VALUES(24,25,1,1,'momentum_burned','Kaia','Kaia burned momentum',NULL,NULL,'{"type":"momentum_burned","secret":false,"answers":{},"who":"Kaia"}',0,'000000024');
INSERT INTO events VALUES(25,26,1,1,'debilitated','Kaia','Kaia became cursed',NULL,NULL,'{"type":"debilitated","secret":false,"answers":{},"who":"Kaia","debility":"cursed"}',0,'000000025');
INSERT INTO events VALUES(26,27,1,1,'debilitated','Kaia','Kaia became shaken',NULL,NULL,'{"type":"debilitated","secret":false,"answers":{},"who":"Kaia","debility":"shaken"}',0,'000000026');
INSERT INTO events VALUES(27,28,1,1,'recovered','Kaia','Kaia stopped being shaken',NULL,NULL,'{"type":"recovered","secret":false,"answers":{},"who":"Kaia","debility":"shaken"}',0,'000000027');
INSERT INTO events VALUES(28,29,1,1,'progress_marked',NULL,'Progress was marked on Harrow',NULL,'Harrow','{"type":"progress_marked","secret":false,"answers":{},"name":"Harrow","steps":1}',0,'000000028');
INSERT INTO events VALUES(29,30,1,1,'progress_rolled',NULL,'Progress was rolled on Harrow',NULL,'Harrow','{"type":"progress_rolled","secret":false,"answers":{"party":{"challenge_dice":[2,7],"outcome":["weak_hit"]}},"name":"Harrow"}',0,'000000029');
INSERT INTO events VALUES(30,31,1,1,'progress_marked',NULL,'Progress was marked 2 times on Dusk',NULL,'Dusk','{"type":"progress_marked","secret":false,"answers":{},"name":"Dusk","steps":2}',0,'000000030');
INSERT INTO events VALUES(31,32,1,1,'progress_started',NULL,'A new vow, epic: Vow',NULL,'Vow','{"type":"progress_started","secret":false,"answers":{},"name":"Vow","rank":"epic","kind":"vow","ticks":0}',0,'000000031');
INSERT INTO events VALUES(32,33,1,1,'progress_ended',NULL,'Vow came to an end',NULL,'Vow','{"type":"progress_ended","secret":false,"answers":{},"name":"Vow"}',0,'000000032');
INSERT INTO events VALUES(33,34,1,1,'picked_up','Bram','Bram picked up rope ×2',NULL,'rope','{"type":"picked_up","secret":false,"answers":{},"who":"Bram","item":"rope","count":2,"slots":2,"small":false}',0,'000000033');
INSERT INTO events VALUES(34,35,1,1,'picked_up','Bram','Bram picked up candle ×4',NULL,'candle','{"type":"picked_up","secret":false,"answers":{},"who":"Bram","item":"candle","count":4,"slots":1,"small":true}',0,'000000034');
INSERT INTO events VALUES(35,36,1,1,'gave','Bram','Bram gave rope to Zoë',NULL,'rope','{"type":"gave","secret":false,"answers":{},"who":"Bram","item":"rope","count":1,"to":"Zoë"}',0,'000000035');
INSERT INTO events VALUES(37,37,1,1,'fatigued','Bram','Bram gained 7 Fatigue (exposure)',NULL,'exposure','{"type":"fatigued","secret":false,"answers":{},"who":"Bram","amount":7,"source":"exposure"}',0,'000000037');
INSERT INTO events VALUES(38,38,1,1,'learned','Bram','Bram learned 3 Ranks of the skill Lore',NULL,'Lore','{"type":"learned","secret":false,"answers":{},"who":"Bram","name":"Lore","kind":"skill","ranks":3}',0,'000000038');
INSERT INTO events VALUES(39,39,1,1,'forgot','Bram','Bram forgot 1 Rank of Lore',NULL,'Lore','{"type":"forgot","secret":false,"answers":{},"who":"Bram","name":"Lore","ranks":1}',0,'000000039');
INSERT INTO events VALUES(40,40,1,1,'stressed','Bram','Bram gained 3 Stress',NULL,NULL,'{"type":"stressed","secret":false,"answers":{"Bram":{"overwrite":["Lore"]}},"who":"Bram","amount":3}',0,'000000040');
INSERT INTO events VALUES(41,41,1,1,'tested','Bram','Bram rolled a Test of Might',NULL,NULL,'{"type":"tested","secret":false,"answers":{"Bram":{"d20":[15],"boon_dice":[2],"outcome":["success"]}},"who":"Bram","stat":"might","boons":0,"banes":0}',0,'000000041');
INSERT INTO events VALUES(42,42,1,1,'saved','Bram','Bram rolled a Save of Savvy',NULL,NULL,'{"type":"saved","secret":false,"answers":{"Bram":{"d20":[1],"outcome":["failure"],"overwrite":["panic"],"panic_die":[2]}},"who":"Bram","stat":"savvy","boons":0,"banes":0}',0,'000000042');
INSERT INTO events VALUES(43,43,1,1,'calmed','Bram','Bram calmed down',NULL,NULL,'{"type":"calmed","secret":false,"answers":{},"who":"Bram"}',0,'000000043');
INSERT INTO events VALUES(44,44,1,1,'stressed','Bram','Bram gained 1 Stress',NULL,NULL,'{"type":"stressed","secret":false,"answers":{},"who":"Bram","amount":1}',0,'000000044');
INSERT INTO events VALUES(45,45,1,1,'camaraderie_gained','The party','The party gained Camaraderie',NULL,NULL,'{"type":"camaraderie_gained","secret":false,"answers":{},"who":"party"}',0,'000000045');
INSERT INTO events VALUES(46,46,1,1,'befriended','Bram','Bram befriended Aldo',NULL,'Aldo','{"type":"befriended","secret":false,"answers":{},"who":"Bram","npc":"Aldo"}',0,'000000046');
INSERT INTO events VALUES(47,47,1,1,'befriended','Bram','Bram befriended Bea',NULL,'Bea','{"type":"befriended","secret":false,"answers":{},"who":"Bram","npc":"Bea"}',0,'000000047');
INSERT INTO events VALUES(48,48,1,1,'stigmatized','Bram','Bram gained 1 Stigma',NULL,NULL,'{"type":"stigmatized","secret":false,"answers":{"Bram":{"shun":["Aldo"]}},"who":"Bram","amount":1}',0,'000000048');
INSERT INTO events VALUES(49,49,1,1,'atoned','Bram','Bram atoned in public',NULL,NULL,'{"type":"atoned","secret":false,"answers":{},"who":"Bram"}',0,'000000049');
INSERT INTO events VALUES(50,50,1,1,'parted','Bram','Bram parted with Bea',NULL,'Bea','{"type":"parted","secret":false,"answers":{},"who":"Bram","npc":"Bea"}',0,'000000050');
INSERT INTO events VALUES(51,51,1,1,'skipped_town','Bram','Bram skipped town with Aldo',NULL,NULL,'{"type":"skipped_town","secret":false,"answers":{},"who":"Bram","keep":["Aldo"]}',0,'000000051');
INSERT INTO events VALUES(52,52,1,1,'skill_rolled','Murphy','Murphy rolled scavenging',NULL,'scavenging','{"type":"skill_rolled","secret":false,"answers":{"Murphy":{"skill_die":[4],"outcome":["success"]}},"who":"Murphy","skill":"scavenging","adds":2,"difficulty":5}',0,'000000052');
INSERT INTO events VALUES(53,53,1,1,'exposed','Murphy','Murphy came into contact with Mixi',NULL,NULL,'{"type":"exposed","secret":false,"answers":{"Murphy":{"skill_die":[1],"outcome":["failure"]}},"who":"Murphy","difficulty":6}',0,'000000053');
INSERT INTO events VALUES(54,54,1,1,'rested','Murphy','Murphy rested for 1 day',NULL,NULL,'{"type":"rested","secret":false,"answers":{},"who":"Murphy","days":1}',0,'000000054');
INSERT INTO events VALUES(55,55,1,1,'slept','The party','The party slept 8 hours, and well',NULL,NULL,'{"type":"slept","secret":false,"answers":{"Bram":{"fatigue_die":[3],"grit_die":[2]}},"who":"party","hours":8.0,"good":true,"armor":false}',0,'000000055');
INSERT INTO events VALUES(56,56,1,1,'day_ended',NULL,'The day ended',NULL,NULL,'{"type":"day_ended","secret":false,"answers":{"Murphy":{"mixi_die":[6]}},"provisioned":false}',0,'000000056');
INSERT INTO events VALUES(57,57,2,2,'session_started',NULL,'A session began: Second',NULL,'Second','{"type":"session_started","secret":false,"answers":{},"title":"Second"}',0,'000000057');
INSERT INTO events VALUES(58,58,2,2,'sheet_changed','Murphy','Murphy got a new resistances sheet',NULL,NULL,'{"type":"sheet_changed","secret":false,"answers":{},"who":"Murphy","ruleset":"resistances","scores":{"stamina":4}}',0,'000000058');
INSERT INTO events VALUES(59,59,2,2,'renamed','Captain Murphy','Murphy became known as Captain Murphy',NULL,NULL,'{"type":"renamed","secret":false,"answers":{},"who":"Murphy","to":"Captain Murphy"}',0,'000000059');
INSERT INTO events VALUES(60,60,2,2,'left','Zoë','Zoë left the party',NULL,NULL,'{"type":"left","secret":false,"answers":{},"who":"Zoë"}',0,'000000060');
INSERT INTO events VALUES(61,61,2,2,'returned','Zoë','Zoë returned to the party',NULL,NULL,'{"type":"returned","secret":false,"answers":{},"who":"Zoë"}',0,'000000061');
INSERT INTO events VALUES(62,62,2,2,'died','Zoë','Zoë died of a fall',NULL,'a fall','{"type":"died","secret":false,"answers":{},"who":"Zoë","cause":"a fall"}',0,'000000062');
INSERT INTO events VALUES(63,63,2,2,'revived','Zoë','Zoë came back to life',NULL,NULL,'{"type":"revived","secret":false,"answers":{},"who":"Zoë"}',0,'000000063');
INSERT INTO events VALUES(64,64,2,2,'damaged','Kaia','Kaia took 1 damage',NULL,NULL,'{"type":"damaged","secret":false,"answers":{},"who":"Kaia","amount":1}',0,'000000064');
INSERT INTO events VALUES(65,65,2,2,'dismissed','Kaia','Kaia dealt with all that was due',NULL,NULL,'{"type":"dismissed","secret":false,"answers":{},"who":"Kaia"}',0,'000000065');
INSERT INTO events VALUES(66,66,2,2,'track_adopted',NULL,'The table took up the house track Torchlight',NULL,NULL,'{"type":"track_adopted","secret":false,"answers":{},"definition":{"name":"Torchlight","holder":"party","min":0,"max":6,"start":6,"levels":[{"name":"Dark","at":0,"means":"Nobody can see; running out of light is a source of Stress"},{"name":"Guttering","at":1,"means":"You see a few paces"},{"name":"Bright","at":3}],"on":[{"event":"time_passed","when":{},"change":{"count":0,"sides":6,"plus":-1},"per":"hours","every":1.0,"because":"an hour of burning"},{"event":"dropped","when":{"item":"torch"},"to":6,"every":1.0,"because":"a fresh torch was lit"}]}}',0,'000000066');
INSERT INTO events VALUES(67,67,2,2,'track_retired',NULL,'The table retired the house track Torchlight',NULL,NULL,'{"type":"track_retired","secret":false,"answers":{},"name":"Torchlight"}',0,'000000067');
INSERT INTO events VALUES(68,68,2,2,'noted',NULL,'A note','Zoë is a spy',NULL,'{"type":"noted","note":"Zoë is a spy","secret":true,"answers":{}}',1,'000000068');
INSERT INTO events VALUES(69,15,1,1,'damaged','Bram','Bram took 1 damage',NULL,NULL,'{"type":"damaged","secret":false,"answers":{},"who":"Bram","amount":1}',0,'000000014.5');
INSERT INTO events VALUES(72,69,2,2,'ate','Kaia','Kaia ate',NULL,NULL,'{"type":"ate","secret":false,"answers":{},"who":"Kaia","meals":1,"civilization":false,"dry":false}',0,'000000072');
INSERT INTO events VALUES(73,70,2,2,'stressed','Bram','Bram gained 3 Stress',NULL,NULL,'{"type":"stressed","secret":false,"answers":{"Bram":{"overwrite":["Lore"]}},"who":"Bram","amount":3}',0,'000000073');
INSERT INTO events VALUES(74,71,2,2,'dropped','Bram','Bram dropped lamp',NULL,'lamp','{"type":"dropped","secret":false,"answers":{},"who":"Bram","item":"lamp","count":1}',0,'000000074');
INSERT INTO events VALUES(75,72,2,2,'exerted','Kaia','Kaia made an effort of 30 ticks',NULL,NULL,'{"type":"exerted","secret":false,"answers":{},"who":"Kaia","ticks":30}',0,'000000075');
CREATE TABLE IF NOT EXISTS "changes" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER REFERENCES "events"("id"),
   "position" INTEGER,
   "character" TEXT REFERENCES "characters"("key"),
   "track" TEXT,
   "label" TEXT,
   "kind" TEXT,
   "before" INTEGER,
   "after" INTEGER,
   "shown" TEXT,
   "rule" TEXT
);
INSERT INTO changes VALUES(1,2,2,'Kaia','name','Name','value',NULL,'Kaia','Kaia','from the sheet');
INSERT INTO changes VALUES(2,2,2,'Kaia','alive','Alive','level',NULL,'true','yes','from the sheet');
INSERT INTO changes VALUES(3,2,2,'Kaia','left','Left the party','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(4,2,2,'Kaia','npc','NPC','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(5,2,2,'Kaia','ironsworn.edge','Edge','score',NULL,3,'3','from the sheet');
INSERT INTO changes VALUES(6,2,2,'Kaia','ironsworn.heart','Heart','score',NULL,1,'1','from the sheet');
INSERT INTO changes VALUES(7,2,2,'Kaia','ironsworn.iron','Iron','score',NULL,2,'2','from the sheet');
INSERT INTO changes VALUES(8,2,2,'Kaia','ironsworn.shadow','Shadow','score',NULL,1,'1','from the sheet');
INSERT INTO changes VALUES(9,2,2,'Kaia','ironsworn.wits','Wits','score',NULL,2,'2','from the sheet');
INSERT INTO changes VALUES(10,2,2,'Kaia','ironsworn.health','Health','value',NULL,5,'5','from the sheet');
INSERT INTO changes VALUES(11,2,2,'Kaia','ironsworn.spirit','Spirit','value',NULL,5,'5','from the sheet');
INSERT INTO changes VALUES(12,2,2,'Kaia','ironsworn.momentum','Momentum','value',NULL,2,'+2','from the sheet');
INSERT INTO changes VALUES(13,2,2,'Kaia','ironsworn.debilities','Debilities','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(14,2,2,'Kaia','metabolism.fullness','Fullness','value',NULL,16,'4','from the sheet');
INSERT INTO changes VALUES(15,2,2,'Kaia','metabolism.weight','Weight','value',NULL,16,'4','from the sheet');
INSERT INTO changes VALUES(16,2,2,'Kaia','metabolism.state','Hunger','level',NULL,'sated','Sated','from the sheet');
INSERT INTO changes VALUES(17,2,2,'Kaia','metabolism.fitness','Fitness','level',NULL,'unhindered','Unhindered','from the sheet');
INSERT INTO changes VALUES(18,2,2,'Kaia','metabolism.penalty','Penalty','penalty',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(19,2,2,NULL,'ironsworn.supply','Supply','value',NULL,5,'5','from the sheet');
INSERT INTO changes VALUES(20,3,3,'Bram','name','Name','value',NULL,'Bram','Bram','from the sheet');
INSERT INTO changes VALUES(21,3,3,'Bram','alive','Alive','level',NULL,'true','yes','from the sheet');
INSERT INTO changes VALUES(22,3,3,'Bram','left','Left the party','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(23,3,3,'Bram','npc','NPC','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(24,3,3,'Bram','slots.might','Might','score',NULL,8,'8','from the sheet');
INSERT INTO changes VALUES(25,3,3,'Bram','slots.agility','Agility','score',NULL,10,'10','from the sheet');
INSERT INTO changes VALUES(26,3,3,'Bram','slots.discipline','Discipline','score',NULL,4,'4','from the sheet');
INSERT INTO changes VALUES(27,3,3,'Bram','slots.savvy','Savvy','score',NULL,6,'6','from the sheet');
INSERT INTO changes VALUES(28,3,3,'Bram','slots.fatigue','Fatigue','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(29,3,3,'Bram','slots.items','Items','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(30,3,3,'Bram','slots.stress','Stress','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(31,3,3,'Bram','slots.learned','Ranks','value',NULL,'{}','none','from the sheet');
INSERT INTO changes VALUES(32,3,3,'Bram','slots.overwritten','Overwritten','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(33,3,3,'Bram','slots.panicked','Panicked','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(34,3,3,'Bram','slots.stigma','Stigma','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(35,3,3,'Bram','slots.relationships','Relationships','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(36,3,3,'Bram','slots.shunned_by','Shunned by','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(37,3,3,'Bram','slots.most_grit','Most Grit','score',NULL,4,'4','from the sheet');
INSERT INTO changes VALUES(38,3,3,'Bram','slots.grit','Grit','value',NULL,4,'4','from the sheet');
INSERT INTO changes VALUES(39,3,3,'Bram','slots.most_flesh','Most Flesh','score',NULL,6,'6','from the sheet');
INSERT INTO changes VALUES(40,3,3,'Bram','slots.flesh','Flesh','value',NULL,6,'6','from the sheet');
INSERT INTO changes VALUES(41,3,3,'Bram','slots.load','Load','derived',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(42,3,3,'Bram','slots.encumbrance','Encumbrance','level',NULL,'unencumbered','Unencumbered','from the sheet');
INSERT INTO changes VALUES(43,3,3,'Bram','slots.banes','Banes','penalty',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(44,3,3,'Bram','slots.speed','Speed','derived',NULL,'full','full','from the sheet');
INSERT INTO changes VALUES(45,3,3,'Bram','slots.ranks','Usable Ranks','derived',NULL,'{}','none','from the sheet');
INSERT INTO changes VALUES(46,4,4,'Murphy','name','Name','value',NULL,'Murphy','Murphy','from the sheet');
INSERT INTO changes VALUES(47,4,4,'Murphy','alive','Alive','level',NULL,'true','yes','from the sheet');
INSERT INTO changes VALUES(48,4,4,'Murphy','left','Left the party','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(49,4,4,'Murphy','npc','NPC','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(50,4,4,'Murphy','resistances.stamina_score','Stamina score','score',NULL,3,'3','from the sheet');
INSERT INTO changes VALUES(51,4,4,'Murphy','resistances.stamina','Stamina','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(52,4,4,'Murphy','resistances.nutrition_score','Nutrition score','score',NULL,2,'2','from the sheet');
INSERT INTO changes VALUES(53,4,4,'Murphy','resistances.nutrition','Nutrition','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(54,4,4,'Murphy','resistances.health_score','Health score','score',NULL,2,'2','from the sheet');
INSERT INTO changes VALUES(55,4,4,'Murphy','resistances.health','Health','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(56,4,4,'Murphy','resistances.immunity','Immunity','score',NULL,4,'4','from the sheet');
INSERT INTO changes VALUES(57,4,4,'Murphy','resistances.stamina_level','Stamina level','level',NULL,'intact','Intact','from the sheet');
INSERT INTO changes VALUES(58,4,4,'Murphy','resistances.nutrition_level','Nutrition level','level',NULL,'fed','Fed','from the sheet');
INSERT INTO changes VALUES(59,4,4,'Murphy','resistances.health_level','Health level','level',NULL,'healthy','Healthy','from the sheet');
INSERT INTO changes VALUES(60,4,4,'Murphy','resistances.contagious','Contagious','derived',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(61,4,4,'Murphy','resistances.penalty','Penalty','penalty',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(62,5,5,'Zoë','name','Name','value',NULL,'Zoë','Zoë','from the sheet');
INSERT INTO changes VALUES(63,5,5,'Zoë','alive','Alive','level',NULL,'true','yes','from the sheet');
INSERT INTO changes VALUES(64,5,5,'Zoë','left','Left the party','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(65,5,5,'Zoë','npc','NPC','value',NULL,'true','yes','from the sheet');
INSERT INTO changes VALUES(66,5,5,'Zoë','slots.might','Might','score',NULL,10,'10','from the sheet');
INSERT INTO changes VALUES(67,5,5,'Zoë','slots.agility','Agility','score',NULL,10,'10','from the sheet');
INSERT INTO changes VALUES(68,5,5,'Zoë','slots.discipline','Discipline','score',NULL,10,'10','from the sheet');
INSERT INTO changes VALUES(69,5,5,'Zoë','slots.savvy','Savvy','score',NULL,10,'10','from the sheet');
INSERT INTO changes VALUES(70,5,5,'Zoë','slots.fatigue','Fatigue','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(71,5,5,'Zoë','slots.items','Items','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(72,5,5,'Zoë','slots.stress','Stress','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(73,5,5,'Zoë','slots.learned','Ranks','value',NULL,'{}','none','from the sheet');
INSERT INTO changes VALUES(74,5,5,'Zoë','slots.overwritten','Overwritten','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(75,5,5,'Zoë','slots.panicked','Panicked','value',NULL,'false','no','from the sheet');
INSERT INTO changes VALUES(76,5,5,'Zoë','slots.stigma','Stigma','value',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(77,5,5,'Zoë','slots.relationships','Relationships','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(78,5,5,'Zoë','slots.shunned_by','Shunned by','value',NULL,'[]','none','from the sheet');
INSERT INTO changes VALUES(79,5,5,'Zoë','slots.load','Load','derived',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(80,5,5,'Zoë','slots.encumbrance','Encumbrance','level',NULL,'unencumbered','Unencumbered','from the sheet');
INSERT INTO changes VALUES(81,5,5,'Zoë','slots.banes','Banes','penalty',NULL,0,'0','from the sheet');
INSERT INTO changes VALUES(82,5,5,'Zoë','slots.speed','Speed','derived',NULL,'full','full','from the sheet');
INSERT INTO changes VALUES(83,5,5,'Zoë','slots.ranks','Usable Ranks','derived',NULL,'{}','none','from the sheet');
INSERT INTO changes VALUES(84,6,6,NULL,'resistances.daily_hunger','resistances.daily_hunger','setting','false','true','no → yes','the GM ruled');
INSERT INTO changes VALUES(85,7,7,'Kaia','house.dread','Dread','value',NULL,0,'0','adopted');
INSERT INTO changes VALUES(86,7,7,'Bram','house.dread','Dread','value',NULL,0,'0','adopted');
INSERT INTO changes VALUES(87,7,7,'Murphy','house.dread','Dread','value',NULL,0,'0','adopted');
INSERT INTO changes VALUES(88,7,7,'Zoë','house.dread','Dread','value',NULL,0,'0','adopted');
INSERT INTO changes VALUES(89,9,9,NULL,'progress.Harrow','Harrow','value',NULL,0,'0 ticks','started');
INSERT INTO changes VALUES(90,10,10,NULL,'progress.Dusk','Dusk','value',NULL,0,'0','started');
INSERT INTO changes VALUES(91,11,11,'Kaia','metabolism.fullness','Fullness','value',16,20,'4 → 5','a box for each meal');
INSERT INTO changes VALUES(92,11,11,'Kaia','metabolism.state','Hunger','level','sated',NULL,'Sated → Ordinary','neither famished, sated nor stuffed');
INSERT INTO changes VALUES(93,11,11,NULL,'ironsworn.supply','Supply','value',5,4,'5 → 4','food from the packs');
INSERT INTO changes VALUES(94,13,12,'Kaia','metabolism.fullness','Fullness','value',20,18,'5 → 4½','effort');
INSERT INTO changes VALUES(95,13,12,'Kaia','metabolism.state','Hunger','level',NULL,'sated','Ordinary → Sated','fullness equals weight');
INSERT INTO changes VALUES(96,14,14,'Kaia','metabolism.fullness','Fullness','value',18,16,'4½ → 4','time passed');
INSERT INTO changes VALUES(97,69,15,'Bram','slots.grit','Grit','value',4,3,'4 → 3','damage');
INSERT INTO changes VALUES(98,15,16,'Murphy','resistances.stamina','Stamina','value',0,4,'0 → 4','damage');
INSERT INTO changes VALUES(99,15,16,'Murphy','resistances.stamina_level','Stamina level','level','intact','hurt','Intact → Hurt','-1 to all rolls');
INSERT INTO changes VALUES(100,15,16,'Murphy','resistances.penalty','Penalty','penalty',0,-1,'0 → -1','Hurt -1');
INSERT INTO changes VALUES(101,16,17,'Murphy','resistances.stamina','Stamina','value',4,3,'4 → 3','healed');
INSERT INTO changes VALUES(102,17,18,'Kaia','ironsworn.health','Health','value',5,3,'5 → 3','harm');
INSERT INTO changes VALUES(103,17,18,'Kaia','dues','Due','value',NULL,'{"Endure Harm":1}','+Endure Harm','harm');
INSERT INTO changes VALUES(104,18,19,'Kaia','dues','Due','value','{"Endure Harm":1}',NULL,'-Endure Harm','rolled');
INSERT INTO changes VALUES(105,18,19,'Kaia','ironsworn.momentum','Momentum','value',2,1,'+2 → +1','a miss on Endure Harm');
INSERT INTO changes VALUES(106,19,20,'Kaia','metabolism.fullness','Fullness','value',16,15,'4 → 3¾','the effort of a roll on Iron');
INSERT INTO changes VALUES(107,19,20,'Kaia','metabolism.state','Hunger','level','sated',NULL,'Sated → Ordinary','neither famished, sated nor stuffed');
INSERT INTO changes VALUES(108,20,21,NULL,'progress.Harrow','Harrow','value',0,8,'0 ticks → 8 ticks','1 mark on a track that is dangerous');
INSERT INTO changes VALUES(109,20,21,NULL,'ironsworn.supply','Supply','value',4,3,'4 → 3','a weak hit on the journey');
INSERT INTO changes VALUES(110,21,22,'Kaia','ironsworn.momentum','Momentum','value',1,2,'+1 → +2','focused in camp');
INSERT INTO changes VALUES(111,22,23,NULL,'ironsworn.supply','Supply','value',3,5,'3 → 5','resupplied');
INSERT INTO changes VALUES(112,23,24,'Kaia','ironsworn.momentum','Momentum','value',2,5,'+2 → +5','adjusted by hand');
INSERT INTO changes VALUES(113,24,25,'Kaia','ironsworn.momentum','Momentum','value',5,2,'+5 → +2','burned, and reset');
INSERT INTO changes VALUES(114,25,26,'Kaia','ironsworn.debilities','Debilities','value','[]','["cursed"]','+cursed','marked');
INSERT INTO changes VALUES(115,26,27,'Kaia','ironsworn.debilities','Debilities','value','["cursed"]','["cursed","shaken"]','+shaken','marked');
INSERT INTO changes VALUES(116,27,28,'Kaia','ironsworn.debilities','Debilities','value','["cursed","shaken"]','["cursed"]','-shaken','cleared');
INSERT INTO changes VALUES(117,28,29,NULL,'progress.Harrow','Harrow','value',8,16,'8 ticks → 16 ticks','1 mark on a track that is dangerous');
INSERT INTO changes VALUES(118,30,31,NULL,'progress.Dusk','Dusk','value',0,2,'0 → 2','2 marks');
INSERT INTO changes VALUES(119,31,32,NULL,'progress.Vow','Vow','value',NULL,0,'0 ticks','started');
INSERT INTO changes VALUES(120,32,33,NULL,'progress.Vow','Vow','value',0,NULL,'0 ticks → none','ended');
INSERT INTO changes VALUES(121,33,34,'Bram','slots.items','Items','value','[]','[["rope",2,2]]','+rope ×2','picked up');
INSERT INTO changes VALUES(122,33,34,'Bram','slots.load','Load','derived',0,4,'0 → 4','items and Fatigue, in 8 slots');
INSERT INTO changes VALUES(123,34,35,'Bram','slots.items','Items','value','[["rope",2,2]]','[["rope",2,2],["candle",-1,4]]','+candle ×4','picked up');
INSERT INTO changes VALUES(124,34,35,'Bram','slots.load','Load','derived',4,6,'4 → 6','items and Fatigue, in 8 slots');
INSERT INTO changes VALUES(125,35,36,'Bram','slots.items','Items','value','[["rope",2,2],["candle",-1,4]]','[["rope",2,1],["candle",-1,4]]','-rope','given to Zoë');
INSERT INTO changes VALUES(126,35,36,'Bram','slots.load','Load','derived',6,4,'6 → 4','items and Fatigue, in 8 slots');
INSERT INTO changes VALUES(127,35,36,'Zoë','slots.items','Items','value','[]','[["rope",2,1]]','+rope','from Bram');
INSERT INTO changes VALUES(128,35,36,'Zoë','slots.load','Load','derived',0,2,'0 → 2','items and Fatigue, in 10 slots');
INSERT INTO changes VALUES(129,37,37,'Bram','slots.fatigue','Fatigue','value',0,7,'0 → 7','a slot for each Fatigue');
INSERT INTO changes VALUES(130,37,37,'Bram','slots.load','Load','derived',4,11,'4 → 11','items and Fatigue, in 8 slots');
INSERT INTO changes VALUES(131,37,37,'Bram','slots.encumbrance','Encumbrance','level','unencumbered','lightly','Unencumbered → Lightly encumbered','1 to 5 slots over, for a Bane');
INSERT INTO changes VALUES(132,37,37,'Bram','slots.banes','Banes','penalty',0,1,'0 → 1','Lightly encumbered');
INSERT INTO changes VALUES(133,38,38,'Bram','slots.learned','Ranks','value','{}','{"Lore":3}','+Lore ×3','a mental slot for each');
INSERT INTO changes VALUES(134,38,38,'Bram','slots.ranks','Usable Ranks','derived','{}','{"Lore":3}','none → Lore 3','Ranks under Stress cannot be used');
INSERT INTO changes VALUES(135,39,39,'Bram','slots.learned','Ranks','value','{"Lore":3}','{"Lore":2}','-Lore','forgotten');
INSERT INTO changes VALUES(136,39,39,'Bram','slots.ranks','Usable Ranks','derived','{"Lore":3}','{"Lore":2}','Lore 3 → Lore 2','Ranks under Stress cannot be used');
INSERT INTO changes VALUES(137,40,40,'Bram','slots.stress','Stress','value',0,3,'0 → 3','a mental slot for each Stress');
INSERT INTO changes VALUES(138,40,40,'Bram','slots.overwritten','Overwritten','value','[]','["Lore"]','+Lore','no mental slot was empty');
INSERT INTO changes VALUES(139,40,40,'Bram','house.dread','Dread','value',0,3,'0 → 3','the house rule for stressed');
INSERT INTO changes VALUES(140,40,40,'Bram','slots.ranks','Usable Ranks','derived','{"Lore":2}','{"Lore":1}','Lore 2 → Lore 1','Ranks under Stress cannot be used');
INSERT INTO changes VALUES(141,40,40,'Bram','house.dread.level','Dread level','level',NULL,'Haunted','none → Haunted','Sleeps badly');
INSERT INTO changes VALUES(142,42,42,'Bram','slots.overwritten','Overwritten','value','["Lore"]','[]','-Lore','Panic clears all Stress');
INSERT INTO changes VALUES(143,42,42,'Bram','slots.stress','Stress','value',3,0,'3 → 0','Panic clears all Stress');
INSERT INTO changes VALUES(144,42,42,'Bram','slots.panicked','Panicked','value','false','true','no → yes','until calmed, or the day ends');
INSERT INTO changes VALUES(145,42,42,'Bram','slots.ranks','Usable Ranks','derived','{"Lore":1}','{"Lore":2}','Lore 1 → Lore 2','Ranks under Stress cannot be used');
INSERT INTO changes VALUES(146,43,43,'Bram','slots.panicked','Panicked','value','true','false','yes → no','calmed');
INSERT INTO changes VALUES(147,44,44,'Bram','slots.stress','Stress','value',0,1,'0 → 1','a mental slot for each Stress');
INSERT INTO changes VALUES(148,44,44,'Bram','house.dread','Dread','value',3,4,'3 → 4','the house rule for stressed');
INSERT INTO changes VALUES(149,45,45,'Bram','slots.stress','Stress','value',1,0,'1 → 0','Camaraderie clears all Stress');
INSERT INTO changes VALUES(150,46,46,'Bram','slots.relationships','Relationships','value','[]','["Aldo"]','+Aldo','a social slot');
INSERT INTO changes VALUES(151,47,47,'Bram','slots.relationships','Relationships','value','["Aldo"]','["Aldo","Bea"]','+Bea','a social slot');
INSERT INTO changes VALUES(152,48,48,'Bram','slots.relationships','Relationships','value','["Aldo","Bea"]','["Bea"]','-Aldo','overwritten by Stigma');
INSERT INTO changes VALUES(153,48,48,'Bram','slots.shunned_by','Shunned by','value','[]','["Aldo"]','+Aldo','no social slot was empty');
INSERT INTO changes VALUES(154,48,48,'Bram','slots.stigma','Stigma','value',0,1,'0 → 1','a social slot for each Stigma');
INSERT INTO changes VALUES(155,49,49,'Bram','slots.stigma','Stigma','value',1,0,'1 → 0','atoning clears all Stigma');
INSERT INTO changes VALUES(156,49,49,'Bram','slots.relationships','Relationships','value','["Bea"]','["Bea","Aldo"]','+Aldo','won back');
INSERT INTO changes VALUES(157,49,49,'Bram','slots.shunned_by','Shunned by','value','["Aldo"]','[]','-Aldo','won back');
INSERT INTO changes VALUES(158,50,50,'Bram','slots.relationships','Relationships','value','["Bea","Aldo"]','["Aldo"]','-Bea','parted');
INSERT INTO changes VALUES(159,53,53,'Murphy','resistances.health','Health','value',0,1,'0 → 1','caught Mixi');
INSERT INTO changes VALUES(160,54,54,'Murphy','resistances.stamina','Stamina','value',3,2,'3 → 2','a box for each day of rest');
INSERT INTO changes VALUES(161,54,54,'Murphy','resistances.stamina_level','Stamina level','level','hurt','intact','Hurt → Intact','no penalty');
INSERT INTO changes VALUES(162,54,54,'Murphy','resistances.penalty','Penalty','penalty',-1,0,'-1 → 0','no row is full');
INSERT INTO changes VALUES(163,55,55,'Bram','slots.fatigue','Fatigue','value',7,4,'7 → 4','a good night''s sleep, rolled 3');
INSERT INTO changes VALUES(164,55,55,'Bram','slots.load','Load','derived',11,8,'11 → 8','items and Fatigue, in 8 slots');
INSERT INTO changes VALUES(165,55,55,'Bram','slots.encumbrance','Encumbrance','level','lightly','unencumbered','Lightly encumbered → Unencumbered','the load fits the slots');
INSERT INTO changes VALUES(166,55,55,'Bram','slots.banes','Banes','penalty',1,0,'1 → 0','Unencumbered');
INSERT INTO changes VALUES(167,56,56,'Murphy','resistances.health','Health','value',1,2,'1 → 2','the Mixi spread');
INSERT INTO changes VALUES(168,56,56,'Murphy','resistances.health_level','Health level','level','healthy','infectious','Healthy → Infectious','-1 to all rolls');
INSERT INTO changes VALUES(169,56,56,'Murphy','resistances.contagious','Contagious','derived','false','true','no → yes','Mixi spreads from Infectious on');
INSERT INTO changes VALUES(170,56,56,'Murphy','resistances.penalty','Penalty','penalty',0,-1,'0 → -1','Infectious -1');
INSERT INTO changes VALUES(171,58,58,'Murphy','resistances.stamina_score','Stamina score','score',3,4,'3 → 4','the sheet changed');
INSERT INTO changes VALUES(172,59,59,'Murphy','name','Name','value','Murphy','Captain Murphy','Murphy → Captain Murphy','renamed');
INSERT INTO changes VALUES(173,60,60,'Zoë','left','Left the party','value','false','true','no → yes','left');
INSERT INTO changes VALUES(174,61,61,'Zoë','left','Left the party','value','true','false','yes → no','returned');
INSERT INTO changes VALUES(175,62,62,'Zoë','alive','Alive','level','true','false','yes → no','died of a fall');
INSERT INTO changes VALUES(176,63,63,'Zoë','alive','Alive','level','false','true','no → yes','revived');
INSERT INTO changes VALUES(177,64,64,'Kaia','ironsworn.health','Health','value',3,2,'3 → 2','harm');
INSERT INTO changes VALUES(178,64,64,'Kaia','dues','Due','value',NULL,'{"Endure Harm":1}','+Endure Harm','harm');
INSERT INTO changes VALUES(179,65,65,'Kaia','dues','Due','value','{"Endure Harm":1}',NULL,'-Endure Harm','dismissed');
INSERT INTO changes VALUES(180,66,66,NULL,'house.torchlight','Torchlight','value',NULL,6,'6','adopted');
INSERT INTO changes VALUES(181,66,66,NULL,'house.torchlight.level','Torchlight level','level',NULL,'Bright','Bright','from the sheet');
INSERT INTO changes VALUES(182,67,67,NULL,'house.torchlight','Torchlight','value',6,NULL,'6 → none','retired');
INSERT INTO changes VALUES(183,72,69,'Kaia','metabolism.fullness','Fullness','value',15,19,'3¾ → 4¾','a box for each meal');
INSERT INTO changes VALUES(184,72,69,'Kaia','metabolism.state','Hunger','level',NULL,'sated','Ordinary → Sated','fullness equals weight');
INSERT INTO changes VALUES(185,72,69,NULL,'ironsworn.supply','Supply','value',5,4,'5 → 4','food from the packs');
INSERT INTO changes VALUES(186,73,70,'Bram','slots.stress','Stress','value',0,3,'0 → 3','a mental slot for each Stress');
INSERT INTO changes VALUES(187,73,70,'Bram','slots.overwritten','Overwritten','value','[]','["Lore"]','+Lore','no mental slot was empty');
INSERT INTO changes VALUES(188,73,70,'Bram','house.dread','Dread','value',4,6,'4 → 6','the house rule for stressed');
INSERT INTO changes VALUES(189,73,70,'Bram','slots.ranks','Usable Ranks','derived','{"Lore":2}','{"Lore":1}','Lore 2 → Lore 1','Ranks under Stress cannot be used');
INSERT INTO changes VALUES(190,75,72,'Kaia','metabolism.fullness','Fullness','value',19,0,'4¾ → 0','effort');
INSERT INTO changes VALUES(191,75,72,'Kaia','metabolism.state','Hunger','level','sated','famished','Sated → Famished','fullness is empty, for -1 to physical actions');
INSERT INTO changes VALUES(192,75,72,'Kaia','metabolism.penalty','Penalty','penalty',0,-1,'0 → -1','Famished -1');
CREATE TABLE IF NOT EXISTS "remarks" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER REFERENCES "events"("id"),
   "position" INTEGER,
   "character" TEXT REFERENCES "characters"("key"),
   "kind" TEXT,
   "text" TEXT
);
INSERT INTO remarks VALUES(1,18,19,'Kaia','roll','1 (d6) + 3 (Health) = 4, against 9 and 9, a match: miss');
INSERT INTO remarks VALUES(2,19,20,'Kaia','roll','6 (d6) + 2 (Iron) = 8, against 3 and 4: strong hit');
INSERT INTO remarks VALUES(3,20,21,'Kaia','roll','4 (d6) + 2 (Wits) = 6, against 3 and 9: weak hit');
INSERT INTO remarks VALUES(4,21,22,'Kaia','roll','3 (d6) + 3 (Supply) = 6, against 2 and 9: weak hit');
INSERT INTO remarks VALUES(5,22,23,'Kaia','roll','6 (d6) + 2 (Wits) = 8, against 1 and 1, a match: strong hit');
INSERT INTO remarks VALUES(6,29,30,NULL,'roll','progress 4, against 2 and 7: weak hit');
INSERT INTO remarks VALUES(7,41,41,'Bram','roll','15 (d20) + 8 (Might) - 2 (1 Bane: 2) = 21 (Lightly encumbered: 1 Bane), against 20: success');
INSERT INTO remarks VALUES(8,42,42,'Bram','roll','1 (d20) + 3 (half Savvy) = 4, against 20: failure');
INSERT INTO remarks VALUES(9,42,42,'Bram','panic','Bram panicked, rather than lose a Rank. Rolled 2: Runs');
INSERT INTO remarks VALUES(10,48,48,'Bram','shunning','Aldo now shuns Bram.');
INSERT INTO remarks VALUES(11,52,52,'Murphy','roll','4 (d6) + 2 (scavenging) - 1 (Hurt) = 5, against 5: success');
INSERT INTO remarks VALUES(12,53,53,'Murphy','roll','1 (d6) + 4 (Immunity) - 1 (Hurt) = 4, against 6: failure');
INSERT INTO remarks VALUES(13,56,56,'Murphy','roll','Mixi: 6 (d6) + 1 (boxes crossed) = 7, above Immunity 4');
INSERT INTO remarks VALUES(14,62,62,'Zoë','death','Zoë died of a fall.');
INSERT INTO remarks VALUES(15,63,63,'Zoë','revival','Zoë lives again.');
CREATE TABLE IF NOT EXISTS "appearances" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER REFERENCES "events"("id"),
   "position" INTEGER,
   "character" TEXT REFERENCES "characters"("key")
);
INSERT INTO appearances VALUES(1,2,2,'Kaia');
INSERT INTO appearances VALUES(2,3,3,'Bram');
INSERT INTO appearances VALUES(3,4,4,'Murphy');
INSERT INTO appearances VALUES(4,5,5,'Zoë');
INSERT INTO appearances VALUES(5,7,7,'Bram');
INSERT INTO appearances VALUES(6,7,7,'Kaia');
INSERT INTO appearances VALUES(7,7,7,'Murphy');
INSERT INTO appearances VALUES(8,7,7,'Zoë');
INSERT INTO appearances VALUES(9,11,11,'Bram');
INSERT INTO appearances VALUES(10,11,11,'Kaia');
INSERT INTO appearances VALUES(11,11,11,'Murphy');
INSERT INTO appearances VALUES(12,13,12,'Kaia');
INSERT INTO appearances VALUES(13,12,13,'Murphy');
INSERT INTO appearances VALUES(14,14,14,'Bram');
INSERT INTO appearances VALUES(15,14,14,'Kaia');
INSERT INTO appearances VALUES(16,14,14,'Murphy');
INSERT INTO appearances VALUES(17,69,15,'Bram');
INSERT INTO appearances VALUES(18,15,16,'Murphy');
INSERT INTO appearances VALUES(19,16,17,'Murphy');
INSERT INTO appearances VALUES(20,17,18,'Kaia');
INSERT INTO appearances VALUES(21,18,19,'Kaia');
INSERT INTO appearances VALUES(22,19,20,'Kaia');
INSERT INTO appearances VALUES(23,20,21,'Kaia');
INSERT INTO appearances VALUES(24,21,22,'Kaia');
INSERT INTO appearances VALUES(25,22,23,'Kaia');
INSERT INTO appearances VALUES(26,23,24,'Kaia');
INSERT INTO appearances VALUES(27,24,25,'Kaia');
INSERT INTO appearances VALUES(28,25,26,'Kaia');
INSERT INTO appearances VALUES(29,26,27,'Kaia');
INSERT INTO appearances VALUES(30,27,28,'Kaia');
INSERT INTO appearances VALUES(31,33,34,'Bram');
INSERT INTO appearances VALUES(32,34,35,'Bram');
INSERT INTO appearances VALUES(33,35,36,'Bram');
INSERT INTO appearances VALUES(34,35,36,'Zoë');
INSERT INTO appearances VALUES(35,37,37,'Bram');
INSERT INTO appearances VALUES(36,38,38,'Bram');
INSERT INTO appearances VALUES(37,39,39,'Bram');
INSERT INTO appearances VALUES(38,40,40,'Bram');
INSERT INTO appearances VALUES(39,41,41,'Bram');
INSERT INTO appearances VALUES(40,42,42,'Bram');
INSERT INTO appearances VALUES(41,43,43,'Bram');
INSERT INTO appearances VALUES(42,44,44,'Bram');
INSERT INTO appearances VALUES(43,45,45,'Bram');
INSERT INTO appearances VALUES(44,46,46,'Bram');
INSERT INTO appearances VALUES(45,47,47,'Bram');
INSERT INTO appearances VALUES(46,48,48,'Bram');
INSERT INTO appearances VALUES(47,49,49,'Bram');
INSERT INTO appearances VALUES(48,50,50,'Bram');
INSERT INTO appearances VALUES(49,51,51,'Bram');
INSERT INTO appearances VALUES(50,52,52,'Murphy');
INSERT INTO appearances VALUES(51,53,53,'Murphy');
INSERT INTO appearances VALUES(52,54,54,'Murphy');
INSERT INTO appearances VALUES(53,55,55,'Bram');
INSERT INTO appearances VALUES(54,55,55,'Kaia');
INSERT INTO appearances VALUES(55,55,55,'Murphy');
INSERT INTO appearances VALUES(56,56,56,'Murphy');
INSERT INTO appearances VALUES(57,58,58,'Murphy');
INSERT INTO appearances VALUES(58,59,59,'Murphy');
INSERT INTO appearances VALUES(59,60,60,'Zoë');
INSERT INTO appearances VALUES(60,61,61,'Zoë');
INSERT INTO appearances VALUES(61,62,62,'Zoë');
INSERT INTO appearances VALUES(62,63,63,'Zoë');
INSERT INTO appearances VALUES(63,64,64,'Kaia');
INSERT INTO appearances VALUES(64,65,65,'Kaia');
INSERT INTO appearances VALUES(65,72,69,'Kaia');
INSERT INTO appearances VALUES(66,73,70,'Bram');
INSERT INTO appearances VALUES(67,75,72,'Kaia');
CREATE TABLE IF NOT EXISTS "tracks" (
   "id" INTEGER PRIMARY KEY,
   "character" TEXT REFERENCES "characters"("key"),
   "track" TEXT,
   "label" TEXT,
   "kind" TEXT,
   "value" INTEGER,
   "shown" TEXT,
   "margin" INTEGER
);
INSERT INTO tracks VALUES(1,NULL,'ironsworn.supply','Supply','value',4,'4',NULL);
INSERT INTO tracks VALUES(2,NULL,'progress.Harrow','Harrow','value',16,'16 ticks',NULL);
INSERT INTO tracks VALUES(3,NULL,'progress.Dusk','Dusk','value',2,'2',NULL);
INSERT INTO tracks VALUES(4,NULL,'metabolism.weight_gain_ticks','metabolism.weight_gain_ticks','setting',4,'4',NULL);
INSERT INTO tracks VALUES(5,NULL,'metabolism.weight_burn_ticks','metabolism.weight_burn_ticks','setting',1,'1',NULL);
INSERT INTO tracks VALUES(6,NULL,'metabolism.gap','metabolism.gap','setting','whole','whole',NULL);
INSERT INTO tracks VALUES(7,NULL,'metabolism.stuffed','metabolism.stuffed','setting','at_least','at_least',NULL);
INSERT INTO tracks VALUES(8,NULL,'metabolism.famished','metabolism.famished','setting','per_event','per_event',NULL);
INSERT INTO tracks VALUES(9,NULL,'metabolism.hours_per_tick','metabolism.hours_per_tick','setting',2,'2',NULL);
INSERT INTO tracks VALUES(10,NULL,'metabolism.track_boxes','metabolism.track_boxes','setting',10,'10',NULL);
INSERT INTO tracks VALUES(11,NULL,'metabolism.roll_burn','metabolism.roll_burn','setting','usual','usual',NULL);
INSERT INTO tracks VALUES(12,NULL,'slots.atonement_restores','slots.atonement_restores','setting','true','yes',NULL);
INSERT INTO tracks VALUES(13,NULL,'resistances.penalties','resistances.penalties','setting','sum','sum',NULL);
INSERT INTO tracks VALUES(14,NULL,'resistances.daily_hunger','resistances.daily_hunger','setting','true','yes',NULL);
INSERT INTO tracks VALUES(1000001,'Kaia','name','Name','value','Kaia','Kaia',NULL);
INSERT INTO tracks VALUES(1000002,'Kaia','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(1000003,'Kaia','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(1000004,'Kaia','npc','NPC','value','false','no',NULL);
INSERT INTO tracks VALUES(1000005,'Kaia','ironsworn.edge','Edge','score',3,'3',NULL);
INSERT INTO tracks VALUES(1000006,'Kaia','ironsworn.heart','Heart','score',1,'1',NULL);
INSERT INTO tracks VALUES(1000007,'Kaia','ironsworn.iron','Iron','score',2,'2',NULL);
INSERT INTO tracks VALUES(1000008,'Kaia','ironsworn.shadow','Shadow','score',1,'1',NULL);
INSERT INTO tracks VALUES(1000009,'Kaia','ironsworn.wits','Wits','score',2,'2',NULL);
INSERT INTO tracks VALUES(1000010,'Kaia','ironsworn.health','Health','value',2,'2',2);
INSERT INTO tracks VALUES(1000011,'Kaia','ironsworn.spirit','Spirit','value',5,'5',NULL);
INSERT INTO tracks VALUES(1000012,'Kaia','ironsworn.momentum','Momentum','value',2,'+2',NULL);
INSERT INTO tracks VALUES(1000013,'Kaia','ironsworn.debilities','Debilities','value','["cursed"]','cursed',NULL);
INSERT INTO tracks VALUES(1000014,'Kaia','metabolism.fullness','Fullness','value',0,'0',NULL);
INSERT INTO tracks VALUES(1000015,'Kaia','metabolism.weight','Weight','value',16,'4',NULL);
INSERT INTO tracks VALUES(1000016,'Kaia','metabolism.state','Hunger','level','famished','Famished',NULL);
INSERT INTO tracks VALUES(1000017,'Kaia','metabolism.fitness','Fitness','level','unhindered','Unhindered',NULL);
INSERT INTO tracks VALUES(1000018,'Kaia','metabolism.penalty','Penalty','penalty',-1,'-1',NULL);
INSERT INTO tracks VALUES(1000019,'Kaia','house.dread','Dread','value',0,'0',NULL);
INSERT INTO tracks VALUES(1000020,'Kaia','house.dread.level','Dread level','level',NULL,'none',NULL);
INSERT INTO tracks VALUES(2000001,'Bram','name','Name','value','Bram','Bram',NULL);
INSERT INTO tracks VALUES(2000002,'Bram','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(2000003,'Bram','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(2000004,'Bram','npc','NPC','value','false','no',NULL);
INSERT INTO tracks VALUES(2000005,'Bram','slots.might','Might','score',8,'8',NULL);
INSERT INTO tracks VALUES(2000006,'Bram','slots.agility','Agility','score',10,'10',NULL);
INSERT INTO tracks VALUES(2000007,'Bram','slots.discipline','Discipline','score',4,'4',NULL);
INSERT INTO tracks VALUES(2000008,'Bram','slots.savvy','Savvy','score',6,'6',NULL);
INSERT INTO tracks VALUES(2000009,'Bram','slots.fatigue','Fatigue','value',4,'4',NULL);
INSERT INTO tracks VALUES(2000010,'Bram','slots.items','Items','value','[["rope",2,1],["candle",-1,4]]','rope, candle ×4',NULL);
INSERT INTO tracks VALUES(2000011,'Bram','slots.load','Load','derived',8,'8',NULL);
INSERT INTO tracks VALUES(2000012,'Bram','slots.encumbrance','Encumbrance','level','unencumbered','Unencumbered',NULL);
INSERT INTO tracks VALUES(2000013,'Bram','slots.banes','Banes','penalty',0,'0',NULL);
INSERT INTO tracks VALUES(2000014,'Bram','slots.speed','Speed','derived','full','full',NULL);
INSERT INTO tracks VALUES(2000015,'Bram','slots.stress','Stress','value',3,'3',NULL);
INSERT INTO tracks VALUES(2000016,'Bram','slots.learned','Ranks','value','{"Lore":2}','Lore 2',NULL);
INSERT INTO tracks VALUES(2000017,'Bram','slots.overwritten','Overwritten','value','["Lore"]','Lore',NULL);
INSERT INTO tracks VALUES(2000018,'Bram','slots.ranks','Usable Ranks','derived','{"Lore":1}','Lore 1',NULL);
INSERT INTO tracks VALUES(2000019,'Bram','slots.panicked','Panicked','value','false','no',NULL);
INSERT INTO tracks VALUES(2000020,'Bram','slots.stigma','Stigma','value',0,'0',NULL);
INSERT INTO tracks VALUES(2000021,'Bram','slots.relationships','Relationships','value','["Aldo"]','Aldo',NULL);
INSERT INTO tracks VALUES(2000022,'Bram','slots.shunned_by','Shunned by','value','[]','none',NULL);
INSERT INTO tracks VALUES(2000023,'Bram','slots.most_grit','Most Grit','score',4,'4',NULL);
INSERT INTO tracks VALUES(2000024,'Bram','slots.grit','Grit','value',3,'3',NULL);
INSERT INTO tracks VALUES(2000025,'Bram','slots.most_flesh','Most Flesh','score',6,'6',NULL);
INSERT INTO tracks VALUES(2000026,'Bram','slots.flesh','Flesh','value',6,'6',6);
INSERT INTO tracks VALUES(2000027,'Bram','house.dread','Dread','value',6,'6',NULL);
INSERT INTO tracks VALUES(2000028,'Bram','house.dread.level','Dread level','level','Haunted','Haunted',NULL);
INSERT INTO tracks VALUES(3000001,'Murphy','name','Name','value','Captain Murphy','Captain Murphy',NULL);
INSERT INTO tracks VALUES(3000002,'Murphy','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(3000003,'Murphy','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(3000004,'Murphy','npc','NPC','value','false','no',NULL);
INSERT INTO tracks VALUES(3000005,'Murphy','resistances.stamina_score','Stamina score','score',4,'4',NULL);
INSERT INTO tracks VALUES(3000006,'Murphy','resistances.stamina','Stamina','value',2,'2',14);
INSERT INTO tracks VALUES(3000007,'Murphy','resistances.stamina_level','Stamina level','level','intact','Intact',NULL);
INSERT INTO tracks VALUES(3000008,'Murphy','resistances.nutrition_score','Nutrition score','score',2,'2',NULL);
INSERT INTO tracks VALUES(3000009,'Murphy','resistances.nutrition','Nutrition','value',0,'0',8);
INSERT INTO tracks VALUES(3000010,'Murphy','resistances.nutrition_level','Nutrition level','level','fed','Fed',NULL);
INSERT INTO tracks VALUES(3000011,'Murphy','resistances.health_score','Health score','score',2,'2',NULL);
INSERT INTO tracks VALUES(3000012,'Murphy','resistances.health','Health','value',2,'2',6);
INSERT INTO tracks VALUES(3000013,'Murphy','resistances.health_level','Health level','level','infectious','Infectious',NULL);
INSERT INTO tracks VALUES(3000014,'Murphy','resistances.immunity','Immunity','score',4,'4',NULL);
INSERT INTO tracks VALUES(3000015,'Murphy','resistances.contagious','Contagious','derived','true','yes',NULL);
INSERT INTO tracks VALUES(3000016,'Murphy','resistances.penalty','Penalty','penalty',-1,'-1',NULL);
INSERT INTO tracks VALUES(3000017,'Murphy','house.dread','Dread','value',0,'0',NULL);
INSERT INTO tracks VALUES(3000018,'Murphy','house.dread.level','Dread level','level',NULL,'none',NULL);
INSERT INTO tracks VALUES(4000001,'Zoë','name','Name','value','Zoë','Zoë',NULL);
INSERT INTO tracks VALUES(4000002,'Zoë','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(4000003,'Zoë','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(4000004,'Zoë','npc','NPC','value','true','yes',NULL);
INSERT INTO tracks VALUES(4000005,'Zoë','slots.might','Might','score',10,'10',NULL);
INSERT INTO tracks VALUES(4000006,'Zoë','slots.agility','Agility','score',10,'10',NULL);
INSERT INTO tracks VALUES(4000007,'Zoë','slots.discipline','Discipline','score',10,'10',NULL);
INSERT INTO tracks VALUES(4000008,'Zoë','slots.savvy','Savvy','score',10,'10',NULL);
INSERT INTO tracks VALUES(4000009,'Zoë','slots.fatigue','Fatigue','value',0,'0',NULL);
INSERT INTO tracks VALUES(4000010,'Zoë','slots.items','Items','value','[["rope",2,1]]','rope',NULL);
INSERT INTO tracks VALUES(4000011,'Zoë','slots.load','Load','derived',2,'2',NULL);
INSERT INTO tracks VALUES(4000012,'Zoë','slots.encumbrance','Encumbrance','level','unencumbered','Unencumbered',NULL);
INSERT INTO tracks VALUES(4000013,'Zoë','slots.banes','Banes','penalty',0,'0',NULL);
INSERT INTO tracks VALUES(4000014,'Zoë','slots.speed','Speed','derived','full','full',NULL);
INSERT INTO tracks VALUES(4000015,'Zoë','slots.stress','Stress','value',0,'0',NULL);
INSERT INTO tracks VALUES(4000016,'Zoë','slots.learned','Ranks','value','{}','none',NULL);
INSERT INTO tracks VALUES(4000017,'Zoë','slots.overwritten','Overwritten','value','[]','none',NULL);
INSERT INTO tracks VALUES(4000018,'Zoë','slots.ranks','Usable Ranks','derived','{}','none',NULL);
INSERT INTO tracks VALUES(4000019,'Zoë','slots.panicked','Panicked','value','false','no',NULL);
INSERT INTO tracks VALUES(4000020,'Zoë','slots.stigma','Stigma','value',0,'0',NULL);
INSERT INTO tracks VALUES(4000021,'Zoë','slots.relationships','Relationships','value','[]','none',NULL);
INSERT INTO tracks VALUES(4000022,'Zoë','slots.shunned_by','Shunned by','value','[]','none',NULL);
INSERT INTO tracks VALUES(4000023,'Zoë','house.dread','Dread','value',0,'0',NULL);
INSERT INTO tracks VALUES(4000024,'Zoë','house.dread.level','Dread level','level',NULL,'none',NULL);
CREATE TABLE IF NOT EXISTS "problems" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER REFERENCES "events"("id"),
   "position" INTEGER,
   "character" TEXT,
   "kind" TEXT,
   "message" TEXT
);
INSERT INTO problems VALUES(1,74,71,'Bram','conflict','Bram has no "lamp", and carries rope, candle ×4.');
INSERT INTO problems VALUES(2,75,72,'Kaia','owed','Kaia needs a choice of what to endure, being famished (harm or stress).');
CREATE TABLE IF NOT EXISTS "snapshots" (
   "position" INTEGER PRIMARY KEY,
   "state" TEXT,
   "known" TEXT
);
INSERT INTO snapshots VALUES(0,'{"position":0,"party":{"day":1,"session":0,"metabolism.weight_gain_ticks":4,"metabolism.weight_burn_ticks":1,"metabolism.gap":"whole","metabolism.stuffed":"at_least","metabolism.famished":"per_event","metabolism.hours_per_tick":2.0,"metabolism.track_boxes":10,"metabolism.roll_burn":"usual","slots.atonement_restores":true,"resistances.penalties":"sum","resistances.daily_hunger":false},"characters":{}}',NULL);
INSERT INTO snapshots VALUES(50,'{"position":50,"party":{"day":1,"session":1,"metabolism.weight_gain_ticks":4,"metabolism.weight_burn_ticks":1,"metabolism.gap":"whole","metabolism.stuffed":"at_least","metabolism.famished":"per_event","metabolism.hours_per_tick":2.0,"metabolism.track_boxes":10,"metabolism.roll_burn":"usual","slots.atonement_restores":true,"resistances.penalties":"sum","resistances.daily_hunger":true,"ironsworn.supply":5,"house.":{"dread":"{\"name\":\"Dread\",\"holder\":\"character\",\"min\":0,\"max\":6,\"start\":null,\"levels\":[{\"name\":\"Haunted\",\"at\":3,\"means\":\"Sleeps badly\"}],\"on\":[{\"event\":\"stressed\",\"when\":{},\"change\":{\"count\":0,\"sides\":6,\"plus\":1},\"to\":null,\"per\":\"amount\",\"every\":1.0,\"because\":null},{\"event\":\"atoned\",\"when\":{},\"change\":{\"count\":0,\"sides\":6,\"plus\":0},\"to\":null,\"per\":null,\"every\":1.0,\"because\":null},{\"event\":\"slept\",\"when\":{\"good\":false},\"change\":{\"count\":1,\"sides\":4,\"plus\":0},\"to\":null,\"per\":null,\"every\":1.0,\"because\":null}]}"},"slots.panic_table":"{\"type\":\"panic_table_set\",\"secret\":false,\"answers\":{},\"dice\":{\"count\":1,\"sides\":6,\"plus\":0},\"results\":[{\"low\":1,\"high\":3,\"text\":\"Runs\"},{\"low\":4,\"high\":6,\"text\":\"Freezes\"}]}","progress.":{"Harrow":["journey","dangerous"],"Dusk":["clock","4"]},"progress.Harrow":16,"progress.Dusk":2},"characters":{"Kaia":{"name":"Kaia","alive":true,"left":false,"npc":false,"rulesets":["campaign","ironsworn","metabolism","house"],"ironsworn.edge":3,"ironsworn.heart":1,"ironsworn.iron":2,"ironsworn.shadow":1,"ironsworn.wits":2,"ironsworn.health":3,"ironsworn.spirit":5,"ironsworn.momentum":2,"ironsworn.debilities":["cursed"],"metabolism.fullness":15,"metabolism.weight":16,"metabolism.spare_hours":1.0,"house.dread":0},"Bram":{"name":"Bram","alive":true,"left":false,"npc":false,"rulesets":["campaign","slots","house"],"slots.might":8,"slots.agility":10,"slots.discipline":4,"slots.savvy":6,"slots.fatigue":7,"slots.items":[["rope",2,1],["candle",-1,4]],"slots.stress":0,"slots.learned":{"Lore":2},"slots.overwritten":[],"slots.panicked":false,"slots.stigma":0,"slots.relationships":["Aldo"],"slots.shunned_by":[],"slots.most_grit":4,"slots.grit":3,"slots.most_flesh":6,"slots.flesh":6,"house.dread":4,"house.dread.spare":{"0":0.0,"1":0.0}},"Murphy":{"name":"Murphy","alive":true,"left":false,"npc":false,"rulesets":["campaign","resistances","house"],"resistances.stamina_score":3,"resistances.stamina":3,"resistances.nutrition_score":2,"resistances.nutrition":0,"resistances.health_score":2,"resistances.health":0,"resistances.immunity":4,"resistances.eaten":true,"resistances.drunk":true,"house.dread":0},"Zoë":{"name":"Zoë","alive":true,"left":false,"npc":true,"rulesets":["campaign","slots","house"],"slots.might":10,"slots.agility":10,"slots.discipline":10,"slots.savvy":10,"slots.fatigue":0,"slots.items":[["rope",2,1]],"slots.stress":0,"slots.learned":{},"slots.overwritten":[],"slots.panicked":false,"slots.stigma":0,"slots.relationships":[],"slots.shunned_by":[],"house.dread":0}}}',NULL);
CREATE TABLE IF NOT EXISTS "present" (
   "id" INTEGER PRIMARY KEY,
   "rules" TEXT,
   "state" TEXT,
   "known" TEXT,
   "log_hash" TEXT
);
INSERT INTO present VALUES(1,'24f24ac3ee3a15a2','{"position":72,"party":{"day":2,"session":2,"metabolism.weight_gain_ticks":4,"metabolism.weight_burn_ticks":1,"metabolism.gap":"whole","metabolism.stuffed":"at_least","metabolism.famished":"per_event","metabolism.hours_per_tick":2.0,"metabolism.track_boxes":10,"metabolism.roll_burn":"usual","slots.atonement_restores":true,"resistances.penalties":"sum","resistances.daily_hunger":true,"ironsworn.supply":4,"house.":{"dread":"{\"name\":\"Dread\",\"holder\":\"character\",\"min\":0,\"max\":6,\"start\":null,\"levels\":[{\"name\":\"Haunted\",\"at\":3,\"means\":\"Sleeps badly\"}],\"on\":[{\"event\":\"stressed\",\"when\":{},\"change\":{\"count\":0,\"sides\":6,\"plus\":1},\"to\":null,\"per\":\"amount\",\"every\":1.0,\"because\":null},{\"event\":\"atoned\",\"when\":{},\"change\":{\"count\":0,\"sides\":6,\"plus\":0},\"to\":null,\"per\":null,\"every\":1.0,\"because\":null},{\"event\":\"slept\",\"when\":{\"good\":false},\"change\":{\"count\":1,\"sides\":4,\"plus\":0},\"to\":null,\"per\":null,\"every\":1.0,\"because\":null}]}"},"slots.panic_table":"{\"type\":\"panic_table_set\",\"secret\":false,\"answers\":{},\"dice\":{\"count\":1,\"sides\":6,\"plus\":0},\"results\":[{\"low\":1,\"high\":3,\"text\":\"Runs\"},{\"low\":4,\"high\":6,\"text\":\"Freezes\"}]}","progress.":{"Harrow":["journey","dangerous"],"Dusk":["clock","4"]},"progress.Harrow":16,"progress.Dusk":2},"characters":{"Kaia":{"name":"Kaia","alive":true,"left":false,"npc":false,"rulesets":["campaign","ironsworn","metabolism","house"],"ironsworn.edge":3,"ironsworn.heart":1,"ironsworn.iron":2,"ironsworn.shadow":1,"ironsworn.wits":2,"ironsworn.health":2,"ironsworn.spirit":5,"ironsworn.momentum":2,"ironsworn.debilities":["cursed"],"metabolism.fullness":0,"metabolism.weight":16,"metabolism.spare_hours":1.0,"house.dread":0,"slept_on":1,"provisional":true},"Bram":{"name":"Bram","alive":true,"left":false,"npc":false,"rulesets":["campaign","slots","house"],"slots.might":8,"slots.agility":10,"slots.discipline":4,"slots.savvy":6,"slots.fatigue":4,"slots.items":[["rope",2,1],["candle",-1,4]],"slots.stress":3,"slots.learned":{"Lore":2},"slots.overwritten":["Lore"],"slots.panicked":false,"slots.stigma":0,"slots.relationships":["Aldo"],"slots.shunned_by":[],"slots.most_grit":4,"slots.grit":3,"slots.most_flesh":6,"slots.flesh":6,"house.dread":6,"house.dread.spare":{"0":0.0,"1":0.0},"slept_on":1},"Murphy":{"name":"Captain Murphy","alive":true,"left":false,"npc":false,"rulesets":["campaign","resistances","house"],"resistances.stamina_score":4,"resistances.stamina":2,"resistances.nutrition_score":2,"resistances.nutrition":0,"resistances.health_score":2,"resistances.health":2,"resistances.immunity":4,"resistances.eaten":false,"resistances.drunk":false,"house.dread":0,"slept_on":1,"former_names":["Murphy"]},"Zoë":{"name":"Zoë","alive":true,"left":false,"npc":true,"rulesets":["campaign","slots","house"],"slots.might":10,"slots.agility":10,"slots.discipline":10,"slots.savvy":10,"slots.fatigue":0,"slots.items":[["rope",2,1]],"slots.stress":0,"slots.learned":{},"slots.overwritten":[],"slots.panicked":false,"slots.stigma":0,"slots.relationships":[],"slots.shunned_by":[],"house.dread":0}}}','{"position":70,"party":{"day":2,"session":2,"metabolism.weight_gain_ticks":4,"metabolism.weight_burn_ticks":1,"metabolism.gap":"whole","metabolism.stuffed":"at_least","metabolism.famished":"per_event","metabolism.hours_per_tick":2.0,"metabolism.track_boxes":10,"metabolism.roll_burn":"usual","slots.atonement_restores":true,"resistances.penalties":"sum","resistances.daily_hunger":true,"ironsworn.supply":4,"house.":{"dread":"{\"name\":\"Dread\",\"holder\":\"character\",\"min\":0,\"max\":6,\"start\":null,\"levels\":[{\"name\":\"Haunted\",\"at\":3,\"means\":\"Sleeps badly\"}],\"on\":[{\"event\":\"stressed\",\"when\":{},\"change\":{\"count\":0,\"sides\":6,\"plus\":1},\"to\":null,\"per\":\"amount\",\"every\":1.0,\"because\":null},{\"event\":\"atoned\",\"when\":{},\"change\":{\"count\":0,\"sides\":6,\"plus\":0},\"to\":null,\"per\":null,\"every\":1.0,\"because\":null},{\"event\":\"slept\",\"when\":{\"good\":false},\"change\":{\"count\":1,\"sides\":4,\"plus\":0},\"to\":null,\"per\":null,\"every\":1.0,\"because\":null}]}"},"slots.panic_table":"{\"type\":\"panic_table_set\",\"secret\":false,\"answers\":{},\"dice\":{\"count\":1,\"sides\":6,\"plus\":0},\"results\":[{\"low\":1,\"high\":3,\"text\":\"Runs\"},{\"low\":4,\"high\":6,\"text\":\"Freezes\"}]}","progress.":{"Harrow":["journey","dangerous"],"Dusk":["clock","4"]},"progress.Harrow":16,"progress.Dusk":2},"characters":{"Kaia":{"name":"Kaia","alive":true,"left":false,"npc":false,"rulesets":["campaign","ironsworn","metabolism","house"],"ironsworn.edge":3,"ironsworn.heart":1,"ironsworn.iron":2,"ironsworn.shadow":1,"ironsworn.wits":2,"ironsworn.health":2,"ironsworn.spirit":5,"ironsworn.momentum":2,"ironsworn.debilities":["cursed"],"metabolism.fullness":0,"metabolism.weight":16,"metabolism.spare_hours":1.0,"house.dread":0,"slept_on":1},"Bram":{"name":"Bram","alive":true,"left":false,"npc":false,"rulesets":["campaign","slots","house"],"slots.might":8,"slots.agility":10,"slots.discipline":4,"slots.savvy":6,"slots.fatigue":4,"slots.items":[["rope",2,1],["candle",-1,4]],"slots.stress":3,"slots.learned":{"Lore":2},"slots.overwritten":["Lore"],"slots.panicked":false,"slots.stigma":0,"slots.relationships":["Aldo"],"slots.shunned_by":[],"slots.most_grit":4,"slots.grit":3,"slots.most_flesh":6,"slots.flesh":6,"house.dread":6,"house.dread.spare":{"0":0.0,"1":0.0},"slept_on":1},"Murphy":{"name":"Captain Murphy","alive":true,"left":false,"npc":false,"rulesets":["campaign","resistances","house"],"resistances.stamina_score":4,"resistances.stamina":2,"resistances.nutrition_score":2,"resistances.nutrition":0,"resistances.health_score":2,"resistances.health":2,"resistances.immunity":4,"resistances.eaten":false,"resistances.drunk":false,"house.dread":0,"slept_on":1,"former_names":["Murphy"]},"Zoë":{"name":"Zoë","alive":true,"left":false,"npc":true,"rulesets":["campaign","slots","house"],"slots.might":10,"slots.agility":10,"slots.discipline":10,"slots.savvy":10,"slots.fatigue":0,"slots.items":[["rope",2,1]],"slots.stress":0,"slots.learned":{},"slots.overwritten":[],"slots.panicked":false,"slots.stigma":0,"slots.relationships":[],"slots.shunned_by":[],"house.dread":0}}}','50b665c4566b103ea9ea469b450b2d432cb0b7644292a3fd5c653d0923ce2347');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','events_fts','events_fts',0,'CREATE VIRTUAL TABLE "events_fts" USING FTS5 (
    "note", "detail",
    tokenize=''porter unicode61 remove_diacritics 2'',
    content="events"
)');
CREATE TABLE IF NOT EXISTS 'events_fts_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO events_fts_data VALUES(1,X'180718');
INSERT INTO events_fts_data VALUES(10,X'0000000002063300061101010101010201010301010401010501010000');
INSERT INTO events_fts_data VALUES(137438953473,X'000000180530617761694702030106726573746f724702020409');
INSERT INTO events_fts_data VALUES(274877906945,X'0000001605306177616947010106726573746f7247010408');
INSERT INTO events_fts_data VALUES(412316860417,X'0000000f05306c616d704a0601010204');
INSERT INTO events_fts_data VALUES(549755813889,X'0000000e0630756e646f6e4c020204');
INSERT INTO events_fts_data VALUES(687194767361,X'0000000d0630756e646f6e4c0104');
INSERT INTO events_fts_data VALUES(2336462209025,X'0000010b0230610f02022f0601010206020402036c646f2e0601010201036265612f060101020306010102010563616e646c2206010102010664616e6765721306010103020375736b0a06010102140601010201076578706f7375722506010102010466616365130601010203026c6c3e0601010302046972737401060101020106686172726f770906010102130601010201060101020102697344020301056b6e6966650f020401046c6f7265260601010201060101020104726f706521060101020206010102010773636176656e673406010102020565636f6e6439060101020202707944020501067468726f776e0f02030103766f771f06010102010601010201037a6f65440202040e0a0f0c0d0f0e0b090b17070a10100e0c070b0f');
CREATE TABLE IF NOT EXISTS 'events_fts_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO events_fts_idx VALUES(1,X'',2);
INSERT INTO events_fts_idx VALUES(2,X'',2);
INSERT INTO events_fts_idx VALUES(3,X'',2);
INSERT INTO events_fts_idx VALUES(4,X'',2);
INSERT INTO events_fts_idx VALUES(5,X'',2);
INSERT INTO events_fts_idx VALUES(17,X'',2);
CREATE TABLE IF NOT EXISTS 'events_fts_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO events_fts_docsize VALUES(1,X'0001');
INSERT INTO events_fts_docsize VALUES(9,X'0001');
INSERT INTO events_fts_docsize VALUES(10,X'0001');
INSERT INTO events_fts_docsize VALUES(15,X'0300');
INSERT INTO events_fts_docsize VALUES(19,X'0002');
INSERT INTO events_fts_docsize VALUES(28,X'0001');
INSERT INTO events_fts_docsize VALUES(29,X'0001');
INSERT INTO events_fts_docsize VALUES(30,X'0001');
INSERT INTO events_fts_docsize VALUES(31,X'0001');
INSERT INTO events_fts_docsize VALUES(32,X'0001');
INSERT INTO events_fts_docsize VALUES(33,X'0001');
INSERT INTO events_fts_docsize VALUES(34,X'0001');
INSERT INTO events_fts_docsize VALUES(35,X'0001');
INSERT INTO events_fts_docsize VALUES(37,X'0001');
INSERT INTO events_fts_docsize VALUES(38,X'0001');
INSERT INTO events_fts_docsize VALUES(39,X'0001');
INSERT INTO events_fts_docsize VALUES(46,X'0001');
INSERT INTO events_fts_docsize VALUES(47,X'0001');
INSERT INTO events_fts_docsize VALUES(50,X'0001');
INSERT INTO events_fts_docsize VALUES(52,X'0001');
INSERT INTO events_fts_docsize VALUES(57,X'0001');
INSERT INTO events_fts_docsize VALUES(62,X'0002');
INSERT INTO events_fts_docsize VALUES(68,X'0400');
INSERT INTO events_fts_docsize VALUES(74,X'0001');
CREATE TABLE IF NOT EXISTS 'events_fts_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO events_fts_config VALUES('version',4);
CREATE INDEX "idx_log_entry"
    ON "log" ("entry");
CREATE INDEX "idx_log_event"
    ON "log" ("event");
CREATE INDEX "idx_log_place"
    ON "log" ("place");
CREATE INDEX idx_log_source on log (source) where source is not null;
CREATE TRIGGER log_no_update before update on log begin select raise(abort, 'the log is append-only'); end;
CREATE TRIGGER log_no_delete before delete on log begin select raise(abort, 'the log is append-only'); end;
CREATE TRIGGER log_in_order before insert on log when new.id is not coalesce((select max(id) from log), 0) + 1 begin select raise(abort, 'the log is append-only'); end;
CREATE INDEX "idx_events_position"
    ON "events" ("position");
CREATE INDEX "idx_events_place"
    ON "events" ("place");
CREATE INDEX "idx_events_day_position"
    ON "events" ("day", "position");
CREATE INDEX "idx_events_session_position"
    ON "events" ("session", "position");
CREATE INDEX "idx_events_type_position"
    ON "events" ("type", "position");
CREATE INDEX "idx_changes_position"
    ON "changes" ("position");
CREATE INDEX "idx_changes_character_track_position"
    ON "changes" ("character", "track", "position");
CREATE INDEX "idx_remarks_position"
    ON "remarks" ("position");
CREATE INDEX "idx_remarks_kind"
    ON "remarks" ("kind");
CREATE INDEX "idx_appearances_character_position"
    ON "appearances" ("character", "position");
CREATE INDEX "idx_problems_position"
    ON "problems" ("position");
CREATE INDEX idx_events_secret on events (position) where secret;
PRAGMA writable_schema=OFF;
COMMIT;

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
INSERT INTO log VALUES(1,0,'2027-01-05T20:05:04+00:00','gm','init',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"dawn":"06:00","round_seconds":6,"rations":"none","metabolism.weight_gain_ticks":4,"metabolism.weight_burn_ticks":1,"metabolism.gap":"whole","metabolism.stuffed":"at_least","metabolism.famished":"per_event","metabolism.hours_per_tick":2.0,"metabolism.track_boxes":10,"metabolism.roll_burn":"usual","slots.atonement_restores":true,"resistances.penalties":"sum","resistances.daily_hunger":false}',2,'8a2a890915204cda418da117394b1b4f74125000956b1c488fa0aab720559dc0');
INSERT INTO log VALUES(2,1,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,1,'live','000000001','game_adopted','{"type":"game_adopted","secret":false,"answers":{},"definition":{"name":"Delve","coins":{"gp":10,"sp":1},"scores":{"armor":{"default":0,"max":3}},"tracks":{"hp":{"label":"HP","max":"sheet","default":6,"levels":[{"name":"Hurt","at":0},{"at":"hp_max // 2 + 1"}]},"nerve":{"max":3,"changed":"if nerve == 3 and before < 3: condition(\"Shaken\", hours=1)"}},"values":{"burden":"carried + nerve"},"conditions":{"Shaken":"Acts last"},"tables":{"omen":{"dice":"d4","results":{"1-3":"Silence","4":"Drums"}}},"verbs":{"damage":{"fields":{"piercing":false},"do":"hp -= amount if piercing else max(0, amount - armor)"},"heal":{"do":"hp += amount"},"turn":{"do":"if has(\"Burning\"): hp -= 1"},"brave":{"about":"Face something.","told":"{who} faced {what}","fields":{"what":"the dark","against":4},"do":"if not outcome(roll(\"d6\") >= against):\n    nerve += 2\n"}},"party":{"scores":{"pace":2},"tracks":{"depth":{}},"verbs":{"descend":{"about":"Go down.","told":"The party went down","do":"depth += 1\nif look_up(\"omen\") == \"Drums\":\n    due(\"An encounter\")\n"}}}}}',2,'8fc7894ef9e6258cab1674939ad5562923207ebc6a4e3290d2b7eb21e849a489');
INSERT INTO log VALUES(3,2,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,2,'live','000000002','calendar_set','{"type":"calendar_set","secret":false,"answers":{},"name":"Gregorian","months":[{"name":"January","days":31},{"name":"February","days":28},{"name":"March","days":31},{"name":"April","days":30},{"name":"May","days":31},{"name":"June","days":30},{"name":"July","days":31},{"name":"August","days":31},{"name":"September","days":30},{"name":"October","days":31},{"name":"November","days":30},{"name":"December","days":31}],"weekdays":["Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","Sunday"],"leap":{"month":"February","every":4,"except_every":100,"but_every":400},"first_day":"1348-02-28"}',2,'151662313977540eaf59a183bc1c9c38b19118d66ec8f8a2a8c71fd48c7fc9b9');
INSERT INTO log VALUES(4,3,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,3,'live','000000003','session_started','{"type":"session_started","secret":false,"answers":{},"title":"The Pit"}',2,'a14834ec4fcc5b5c8f14fcf357519d284754322c8330c950b98fb0569d01b3e0');
INSERT INTO log VALUES(5,4,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,4,'live','000000004','joined','{"type":"joined","secret":false,"answers":{},"who":"Ada","npc":false,"games":{"delve":{"hp":8,"armor":1}}}',2,'3c15efa62d880a51ce6a07cd8701e7f7fb70ee3e7935919d2635c42a78b51925');
INSERT INTO log VALUES(6,5,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,5,'live','000000005','joined','{"type":"joined","secret":false,"answers":{},"who":"Bo","npc":false,"games":{"delve":{"hp":6}}}',2,'1d6a9bb0fcb51e98d4f5c404300b20cc35b3d22645cbf983ec15827fb6290d93');
INSERT INTO log VALUES(7,6,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,6,'live','000000006','joined','{"type":"joined","secret":false,"answers":{},"who":"Cy","npc":false,"slots":{"might":8,"agility":10,"discipline":10,"savvy":10}}',2,'93f900f7fb18a944bdcd4baa714b8b13dc85326777d6ded7d654bd34ad08f857');
INSERT INTO log VALUES(8,7,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,7,'live','000000007','traits_set','{"type":"traits_set","secret":false,"answers":{},"who":"Ada","traits":{"class":"scout","climb":2}}',2,'7026c9f326ab8f6d1f9d5d6f43b21ec7cbc2aaf2bd9bca910cea97f42760ed9b');
INSERT INTO log VALUES(9,8,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,8,'live','000000008','counter_set','{"type":"counter_set","secret":false,"answers":{},"who":"Bo","name":"Prayers","most":3,"resets":"day","remove":false}',2,'6c7835d8b1c3dcdd236de6a4e6267240e53f8778c0166190dc7a410d6761ae08');
INSERT INTO log VALUES(10,9,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,9,'live','000000009','adjusted','{"type":"adjusted","secret":false,"answers":{},"who":"Bo","track":"counter.prayers","by":-2}',2,'83ab92a349845f0e03fbb1f384343218ae92cc115784044036f3517180e25e6c');
INSERT INTO log VALUES(11,10,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,10,'live','000000010','earned','{"type":"earned","secret":false,"answers":{},"who":"Ada","amount":"5gp"}',2,'b25c40d3d63cb53b775033bd5d40e8b8b5b16a491e652904b2d7915a6c33b97f');
INSERT INTO log VALUES(12,11,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,11,'live','000000011','split','{"type":"split","secret":false,"answers":{},"amount":"2gp"}',2,'fcd8dfd0149ae8d7b6d42482ad91965ba115946350a383ef8f21c5de0341f1ca');
INSERT INTO log VALUES(13,12,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,12,'live','000000012','bought','{"type":"bought","secret":false,"answers":{},"who":"Ada","item":"rope","count":2,"slots":1,"small":false,"price":"1gp 5sp"}',2,'f290f2d8141a61d4e23f78c85970a13b65e6fdf37f72c04ef9d3290b532ddb98');
INSERT INTO log VALUES(14,13,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,13,'live','000000013','sold','{"type":"sold","secret":false,"answers":{},"who":"Ada","item":"rope","count":1,"price":"4sp"}',2,'a9d6363a9b29d46ca27ab41a3446e849b57f31502f087252a5823b52208583f6');
INSERT INTO log VALUES(15,14,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,14,'live','000000014','paid','{"type":"paid","secret":false,"answers":{},"who":"Ada","amount":"1gp","to":"Bo"}',2,'1a3785d3379fe6af26ab107103f627eea432e3fad55c305c5558a391189375c8');
INSERT INTO log VALUES(16,15,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,15,'live','000000015','picked_up','{"type":"picked_up","secret":false,"answers":{},"who":"the stash","item":"ration","count":4,"slots":1,"small":false}',2,'7db473fcf2a0948575d6fb328d6ff62ca6bb5affa3c0d14ebd732c518d93471f');
INSERT INTO log VALUES(17,16,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,16,'live','000000016','picked_up','{"type":"picked_up","secret":false,"answers":{},"who":"Cy","item":"pole","count":1,"slots":2,"small":false}',2,'8fdd31afeb9f6afd2880322ab8d084385e838bb0afeacc4c7c4a700faea2296c');
INSERT INTO log VALUES(18,17,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,17,'live','000000017','gave','{"type":"gave","secret":false,"answers":{},"who":"Cy","item":"pole","count":1,"to":"Bo"}',2,'566e83f51e338d9a4ac43a03b9cc5652780a40b3e03dc67c87d2cccb9d36b479');
INSERT INTO log VALUES(19,18,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,18,'live','000000018','ruled','{"type":"ruled","secret":false,"answers":{},"setting":"rations","value":"ration"}',2,'f93180c5224369ff5c28db3dc55ac25d9f04525fc81f14729248b326d4c093c1');
INSERT INTO log VALUES(20,19,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,19,'live','000000019','table_added','{"type":"table_added","secret":false,"answers":{},"dice":{"count":1,"sides":6,"plus":0},"results":[{"low":1,"high":3,"text":"Dry"},{"low":4,"high":6,"text":"Rain"}],"name":"weather"}',2,'93badf1279c6b5d2505fbbaba1c591fbfe6370d9d250e5cd9e3e98067555df2b');
INSERT INTO log VALUES(21,20,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,20,'live','000000020','drawn','{"type":"drawn","secret":false,"answers":{"party":{"d6":[5]}},"table":"weather"}',2,'f989e23b4097263b5b2e43a6fd1e3fd68cd87a4625f7d8a633d3a1d0a8d103fe');
INSERT INTO log VALUES(22,21,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,21,'live','000000021','dice_rolled','{"type":"dice_rolled","secret":false,"answers":{"Ada":{"d20":[10],"outcome":["success"]}},"who":"Ada","formula":"d20+climb","against":12}',2,'00251a94b5bbcf82834a545e8cafb576e01aa4b7970a694e5c5ec4f4c3bc708c');
INSERT INTO log VALUES(23,22,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,22,'live','000000022','acted','{"type":"acted","secret":false,"answers":{"party":{"d4":[4]}},"given":{},"action":"descend"}',2,'948cdb46a094135fb5689ede99aafcfa37302296b4bf7f4d87047d6885975b9b');
INSERT INTO log VALUES(24,23,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,23,'live','000000023','acted','{"type":"acted","secret":false,"answers":{"Bo":{"d6":[2],"outcome":["failure"]}},"given":{"what":"the dark","against":4},"who":"Bo","action":"brave"}',2,'e64c88b0d0b1186c94dd285122f51f2c75c9203aefe7cc866d33c2b65e4dea1b');
INSERT INTO log VALUES(25,24,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,24,'live','000000024','acted','{"type":"acted","secret":false,"answers":{"Bo":{"d6":[5],"outcome":["failure"]}},"given":{"what":"the pit","against":6},"who":"Bo","action":"brave"}',2,'630b8095ee2c7661de94a81cb1c3161b61e770f2c8039af6d1502db120a38811');
INSERT INTO log VALUES(26,25,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,25,'live','000000025','afflicted','{"type":"afflicted","secret":false,"answers":{},"who":"Ada","name":"Blessed","until":"sleep"}',2,'89de31eebe44a0c7e8d9d3c051552618a1f9b385bf966cfa17f6b9730dfd9b4c');
INSERT INTO log VALUES(27,26,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,26,'live','000000026','afflicted','{"type":"afflicted","secret":false,"answers":{},"who":"Cy","name":"Lost"}',2,'3aff249b209e5801e34c432ccbdf667b9275e66e75ceb04b56bce8be61a651d0');
INSERT INTO log VALUES(28,27,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,27,'live','000000027','cleared','{"type":"cleared","secret":false,"answers":{},"who":"Cy","name":"Lost"}',2,'0c34ed3d92973497879975edac3321e95baf72e83a08ca50a7909b7975bf1e0e');
INSERT INTO log VALUES(29,28,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,28,'live','000000028','reminded','{"type":"reminded","secret":true,"answers":{},"text":"The rope frays","delay":"2h"}',2,'b150da2798669ab605b8ee5695069c370e049c75fc6f63558cc168693ddf4f71');
INSERT INTO log VALUES(30,29,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,29,'live','000000029','foe_joined','{"type":"foe_joined","secret":false,"answers":{},"who":"Rat 1","npc":true,"games":{"delve":{"hp":3}},"group":"Rat"}',2,NULL);
INSERT INTO log VALUES(31,29,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,30,'live','000000030','foe_joined','{"type":"foe_joined","secret":false,"answers":{},"who":"Rat 2","npc":true,"games":{"delve":{"hp":3}},"group":"Rat"}',2,'9199f15bdf648d02921c2839765ea2fc118801f7c627e87fb987166876d5d80b');
INSERT INTO log VALUES(32,30,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,31,'live','000000031','foe_joined','{"type":"foe_joined","secret":true,"answers":{},"who":"Ogre","npc":true,"games":{"delve":{"hp":20,"armor":2}},"group":"Ogre"}',2,'0f46a2a3fd84ffad15b0d6bf7e97484a33d602043dfc4e9d66b3956408edc49a');
INSERT INTO log VALUES(33,31,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,32,'live','000000032','fight_began','{"type":"fight_began","secret":false,"answers":{"Rat 1":{"initiative":[10]},"Rat 2":{"initiative":[10]},"Ada":{"initiative":[15]},"Bo":{"initiative":[5]},"Cy":{"initiative":[1]}},"who":["Rat 1","Rat 2","Ada","Bo","Cy"]}',2,'4469f2dc963470a4146cc1082f1dfe655c97a1baca5cec61d46a0cf124d061f3');
INSERT INTO log VALUES(34,32,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,33,'live','000000033','afflicted','{"type":"afflicted","secret":false,"answers":{},"who":"Bo","name":"Burning","duration":"2 rounds"}',2,'02ef21edfcc2ff6d3899315a53f8ceb684592fb8aa93eded20427f4970ce4fdc');
INSERT INTO log VALUES(35,33,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,34,'live','000000034','damaged','{"type":"damaged","secret":false,"answers":{},"who":"Rat 1","amount":3}',2,NULL);
INSERT INTO log VALUES(36,33,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,35,'live','000000035','fell','{"type":"fell","secret":false,"answers":{},"who":"Rat 1","by_the_rules":true}',2,'727487aa7a49f61954bcd018d0912f93bad0e2663ebc13a7f536e6abfec73cec');
INSERT INTO log VALUES(37,34,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,36,'live','000000036','turn_passed','{"type":"turn_passed","secret":false,"answers":{},"passing":[]}',2,'650d4a7613f7a6b403f6e05f968d30e0fd3e0082224c4479f411c7c4401e2661');
INSERT INTO log VALUES(38,35,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,37,'live','000000037','damaged','{"type":"damaged","secret":false,"answers":{},"who":"Ada","amount":3}',2,'64c0d120b47279aa0fc0201829b0a6d242a69582fe92429ff0287f2b9b3414e6');
INSERT INTO log VALUES(39,36,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,38,'live','000000038','turn_passed','{"type":"turn_passed","secret":false,"answers":{},"passing":[]}',2,'5224c00ade52d2697dca1632f33a4b0fb1107475c608e80e6ff719a280bfe008');
INSERT INTO log VALUES(40,37,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,39,'live','000000039','healed','{"type":"healed","secret":false,"answers":{},"who":"Rat 1","amount":1}',2,NULL);
INSERT INTO log VALUES(41,37,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,40,'live','000000040','rose','{"type":"rose","secret":false,"answers":{},"who":"Rat 1","by_the_rules":true}',2,'a6158fe5e22db3afa524a6309f2bb1a77c137b7ad063a5faeadb88dbe1cb6ea3');
INSERT INTO log VALUES(42,38,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,41,'live','000000041','fell','{"type":"fell","secret":false,"answers":{},"who":"Rat 2","by_the_rules":false}',2,'36de77fb00d2e5dbf0a02ff10ca7fa453ddc50a6e80d12592181f39e7925e9f6');
INSERT INTO log VALUES(43,39,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,42,'live','000000042','turn_passed','{"type":"turn_passed","secret":false,"answers":{},"passing":[]}',2,'c61c64d4aebb7b1729158bdbd43c860db2d3132f1b10320af58a3b8f6b86fba7');
INSERT INTO log VALUES(44,40,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,43,'live','000000043','turn_passed','{"type":"turn_passed","secret":false,"answers":{},"passing":[]}',2,'c5e074cbe83f7d60288a358ffa9f0a684616261f2f601030e96ec6514e9385ed');
INSERT INTO log VALUES(45,41,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,44,'live','000000044','damaged','{"type":"damaged","secret":false,"answers":{},"given":{"piercing":true},"who":"Ada","amount":2}',2,'124d090c2a160a66088426501f90e03952e05ae625f9a1697844cd5511d4fcc4');
INSERT INTO log VALUES(46,42,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,45,'live','000000045','fight_ended','{"type":"fight_ended","secret":false,"answers":{},"keep":["Rat 2"],"waiting":["Ogre"]}',2,'e10dc73709a4842f074a7e10c7b5056e19d704e2660abc3d85f45d60159be8e1');
INSERT INTO log VALUES(47,43,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,46,'live','000000046','time_passed','{"type":"time_passed","secret":false,"answers":{},"who":"party","hours":3.0}',2,'4c8936450e858979ec4997f5c0f14d134434b3d3dca062046d3efa3f8d1343f2');
INSERT INTO log VALUES(48,44,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,47,'live','000000047','ate','{"type":"ate","secret":false,"answers":{},"who":"party","meals":1,"civilization":false,"dry":false}',2,NULL);
INSERT INTO log VALUES(49,44,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,48,'live','000000048','slept','{"type":"slept","secret":false,"answers":{},"who":"party","hours":8.0,"good":false,"armor":false}',2,NULL);
INSERT INTO log VALUES(50,44,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,49,'live','000000049','day_ended','{"type":"day_ended","secret":false,"answers":{},"provisioned":false}',2,'c42b6127797ee3e16abd88a2547dfecab0a179d76e69a2776e69dffb69548b6d');
INSERT INTO log VALUES(51,45,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,50,'live','000000050','foe_joined','{"type":"foe_joined","secret":false,"answers":{},"who":"Rat 1 (2)","called":"Rat 1","npc":true,"games":{"delve":{"hp":4}},"group":"Rat"}',2,'ba334f915241e7eacf8e434790ecafb10ea3341368c589f3de699eadf60953f0');
INSERT INTO log VALUES(52,46,'2027-01-05T20:05:04+00:00','gm','amend',NULL,NULL,NULL,31,'live','000000050.01','foe_joined','{"type":"foe_joined","secret":false,"answers":{},"who":"Ogre","npc":true,"games":{"delve":{"hp":20,"armor":2}},"group":"Ogre"}',2,NULL);
INSERT INTO log VALUES(53,46,'2027-01-05T20:05:04+00:00','gm','amend',NULL,NULL,NULL,NULL,NULL,NULL,'told','{"type":"told","events":[[31,31]]}',2,'ee158f4215fda8f4be0aa85ceac140cd4b7051129c5b2aaee52d08c007cb4c8b');
INSERT INTO log VALUES(54,47,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,51,'live','000000051','fight_began','{"type":"fight_began","secret":false,"answers":{"Ada":{"initiative":[3]},"Bo":{"initiative":[2]},"Cy":{"initiative":[1]},"Ogre":{"initiative":[12]},"Rat 1 (2)":{"initiative":[9]}},"who":["Ada","Bo","Cy","Ogre","Rat 1 (2)"]}',2,'cca99082565e32fe4c3928bed6e70bd9f9c5e4d643c7a357da17a3d921f63e84');
INSERT INTO log VALUES(55,48,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,52,'live','000000052','damaged','{"type":"damaged","secret":false,"answers":{},"who":"Ogre","amount":7}',2,'e6305f7e189b6a48e67314d03f5148fd64a1aa8d3d5d856990dcbcd1c0af2c42');
INSERT INTO log VALUES(56,49,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,53,'live','000000053','turn_passed','{"type":"turn_passed","secret":false,"answers":{},"passing":[]}',2,'f8c27ac145a28c7f210f4e334b8e5034c312a516c283bb2965b31a101e2d518e');
INSERT INTO log VALUES(57,50,'2027-01-05T20:05:04+00:00','gm','amend',NULL,NULL,NULL,1,'live','000000001','game_adopted','{"type":"game_adopted","secret":false,"answers":{},"definition":{"name":"Delve","coins":{"gp":10,"sp":1},"scores":{"armor":{"default":0,"max":3}},"tracks":{"hp":{"label":"HP","max":"sheet","default":6,"levels":[{"name":"Hurt","at":0},{"at":"hp_max // 2 + 1"}]},"nerve":{"max":3,"changed":"if nerve == 3 and before < 3: condition(\"Shaken\", hours=1)"}},"values":{"burden":"carried + nerve"},"conditions":{"Shaken":"Acts last"},"tables":{"omen":{"dice":"d4","results":{"1-3":"Silence","4":"Drums"}}},"verbs":{"damage":{"fields":{"piercing":false},"do":"hp -= amount if piercing else max(0, amount - armor)"},"heal":{"do":"hp += amount"},"turn":{"do":"if has(\"Burning\"): hp -= 1"},"brave":{"about":"Face something.","told":"{who} faced {what}","fields":{"what":"the dark","against":4},"do":"if not outcome(roll(\"d6\") >= against):\n    nerve += 2\n"}},"party":{"scores":{"pace":2},"tracks":{"depth":{}},"verbs":{"descend":{"about":"Go down.","told":"The party went down","do":"depth += pace\nif look_up(\"omen\") == \"Drums\":\n    due(\"An encounter\")\n"}}}}}',2,'f1c64c838f4f8e21ae506cf4ff91c0b905a3414bce7e552faee66f4a1fcc5498');
INSERT INTO log VALUES(58,51,'2027-01-05T20:05:04+00:00','gm','amend','miscounted',NULL,NULL,10,'live','000000010','earned','{"type":"earned","secret":false,"answers":{},"who":"Ada","amount":"6gp"}',2,'90af28c337b5920c61c082f8689255f9c18ed07956fe6efb76894291040bf247');
INSERT INTO log VALUES(59,52,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,54,'live','000000054','noted','{"type":"noted","note":"a spy is among them","secret":true,"answers":{}}',2,'62059a07e62999128d13a2dc19ceaf4046c0646dd0a56a3ddf75b2a4cba0a088');
INSERT INTO log VALUES(60,53,'2027-01-05T20:05:04+00:00','gm','record',NULL,NULL,NULL,55,'live','000000055','afflicted','{"type":"afflicted","secret":false,"answers":{},"who":"Ada","name":"Poisoned","duration":"1 day"}',2,'a05ee69934ebe8319bd54c553831a6afe9d6bf594206eba1a65549a3f74c5d96');
INSERT INTO log VALUES(61,54,'2027-01-05T20:05:04+00:00','gm','undo',NULL,53,NULL,55,'undone','000000055','afflicted','{"type":"afflicted","secret":false,"answers":{},"who":"Ada","name":"Poisoned","duration":"1 day"}',2,'67c161f40e0ee54162d15f0f9b9dd53131f20ca0c7182f5a52590097ed07a22d');
CREATE TABLE IF NOT EXISTS "characters" (
   "key" TEXT PRIMARY KEY,
   "name" TEXT,
   "alive" INTEGER,
   "npc" INTEGER,
   "left" INTEGER,
   "rulesets" TEXT,
   "conditions" TEXT
);
INSERT INTO characters VALUES('Ada','Ada',1,0,0,'delve','Hurt');
INSERT INTO characters VALUES('Bo','Bo',1,0,0,'delve','');
INSERT INTO characters VALUES('Cy','Cy',1,0,0,'slots','');
INSERT INTO characters VALUES('Rat 2','Rat 2',1,1,0,'delve','NPC');
INSERT INTO characters VALUES('Rat 1 (2)','Rat 1',1,1,0,'delve','NPC; Foe');
INSERT INTO characters VALUES('Ogre','Ogre',1,1,0,'delve','NPC; Foe');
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
INSERT INTO sessions VALUES(0,'Before the first session',NULL,NULL,1,1,1,2);
INSERT INTO sessions VALUES(1,'Session 1: The Pit','The Pit',NULL,1,2,3,54);
CREATE TABLE IF NOT EXISTS "remarks" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER,
   "position" INTEGER,
   "character" TEXT REFERENCES "characters"("key"),
   "kind" TEXT,
   "text" TEXT,
   "outcome" TEXT
);
INSERT INTO remarks VALUES(20000000,20,20,NULL,'roll','5: Rain','Rain');
INSERT INTO remarks VALUES(21000000,21,21,'Ada','roll','1d20 (10) + 2 (climb) = 12, against 12: success','success');
INSERT INTO remarks VALUES(22000000,22,22,NULL,'roll','Omen 4: Drums','Drums');
INSERT INTO remarks VALUES(23000000,23,23,'Bo','roll','1d6 (2); 2 against 4: failure','failure');
INSERT INTO remarks VALUES(24000000,24,24,'Bo','roll','1d6 (5); 5 against 6: failure','failure');
INSERT INTO remarks VALUES(31000000,32,31,NULL,'said','The order: Ada (15), Rat 1 (10), Rat 2 (10), Bo (5), Cy (1).',NULL);
INSERT INTO remarks VALUES(31000001,32,31,'Ada','said','Round 1: it is Ada''s turn.',NULL);
INSERT INTO remarks VALUES(31000002,32,31,'Ada','said','Ada is Blessed (until they sleep).',NULL);
INSERT INTO remarks VALUES(35000000,36,35,'Rat 2','said','Round 1: it is Rat 2''s turn.',NULL);
INSERT INTO remarks VALUES(37000000,38,37,'Bo','said','Round 1: it is Bo''s turn.',NULL);
INSERT INTO remarks VALUES(37000001,38,37,'Bo','said','Bo is Shaken (1 hour left) and Burning (2 rounds left).',NULL);
INSERT INTO remarks VALUES(41000000,42,41,'Cy','said','Round 1: it is Cy''s turn.',NULL);
INSERT INTO remarks VALUES(42000000,43,42,'Ada','said','Round 2: it is Ada''s turn.',NULL);
INSERT INTO remarks VALUES(42000001,43,42,'Ada','said','Ada is Blessed (until they sleep).',NULL);
INSERT INTO remarks VALUES(44000000,45,44,NULL,'fight','Ada, Bo and Cy fought Rat ×2 for 2 rounds. Rat 2 fell.',NULL);
INSERT INTO remarks VALUES(45000000,46,45,'Bo','condition','Bo is no longer Shaken.',NULL);
INSERT INTO remarks VALUES(45000001,46,45,'Bo','condition','Bo is no longer Burning.',NULL);
INSERT INTO remarks VALUES(45000002,46,45,NULL,'reminder','Now due: The rope frays',NULL);
INSERT INTO remarks VALUES(47000000,48,47,'Ada','condition','Ada is no longer Blessed.',NULL);
INSERT INTO remarks VALUES(51000000,51,51,NULL,'said','The order: Ogre (12), Rat 1 (9), Ada (3), Bo (2), Cy (1).',NULL);
INSERT INTO remarks VALUES(51000001,51,51,'Ogre','said','Round 1: it is Ogre''s turn.',NULL);
INSERT INTO remarks VALUES(53000000,53,53,'Rat 1 (2)','said','Round 1: it is Rat 1''s turn.',NULL);
CREATE TABLE IF NOT EXISTS "tallies" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER,
   "position" INTEGER,
   "character" TEXT REFERENCES "characters"("key"),
   "track" TEXT,
   "points" INTEGER,
   "cause" TEXT
);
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
INSERT INTO tracks VALUES(1,NULL,'dawn','dawn','setting','06:00','06:00',NULL);
INSERT INTO tracks VALUES(2,NULL,'round_seconds','round_seconds','setting',6,'6',NULL);
INSERT INTO tracks VALUES(3,NULL,'dues','Due','value','{"An encounter":1,"The rope frays":1}','An encounter, The rope frays',NULL);
INSERT INTO tracks VALUES(4,NULL,'items','Stash','value','[["ration",1,1]]','ration',NULL);
INSERT INTO tracks VALUES(5,NULL,'rations','rations','setting','ration','ration',NULL);
INSERT INTO tracks VALUES(6,NULL,'money','Stash money','value',2,'2sp',NULL);
INSERT INTO tracks VALUES(7,NULL,'metabolism.weight_gain_ticks','metabolism.weight_gain_ticks','setting',4,'4',NULL);
INSERT INTO tracks VALUES(8,NULL,'metabolism.weight_burn_ticks','metabolism.weight_burn_ticks','setting',1,'1',NULL);
INSERT INTO tracks VALUES(9,NULL,'metabolism.gap','metabolism.gap','setting','whole','whole',NULL);
INSERT INTO tracks VALUES(10,NULL,'metabolism.stuffed','metabolism.stuffed','setting','at_least','at_least',NULL);
INSERT INTO tracks VALUES(11,NULL,'metabolism.famished','metabolism.famished','setting','per_event','per_event',NULL);
INSERT INTO tracks VALUES(12,NULL,'metabolism.hours_per_tick','metabolism.hours_per_tick','setting',2,'2',NULL);
INSERT INTO tracks VALUES(13,NULL,'metabolism.track_boxes','metabolism.track_boxes','setting',10,'10',NULL);
INSERT INTO tracks VALUES(14,NULL,'metabolism.roll_burn','metabolism.roll_burn','setting','usual','usual',NULL);
INSERT INTO tracks VALUES(15,NULL,'slots.atonement_restores','slots.atonement_restores','setting','true','yes',NULL);
INSERT INTO tracks VALUES(16,NULL,'resistances.penalties','resistances.penalties','setting','sum','sum',NULL);
INSERT INTO tracks VALUES(17,NULL,'resistances.daily_hunger','resistances.daily_hunger','setting','false','no',NULL);
INSERT INTO tracks VALUES(18,NULL,'delve.pace','delve.pace','setting',2,'2',NULL);
INSERT INTO tracks VALUES(19,NULL,'delve.depth','Depth','value',2,'2',NULL);
INSERT INTO tracks VALUES(1000001,'Ada','conditions','Conditions','value','[]','none',NULL);
INSERT INTO tracks VALUES(1000002,'Ada','name','Name','value','Ada','Ada',NULL);
INSERT INTO tracks VALUES(1000003,'Ada','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(1000004,'Ada','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(1000005,'Ada','npc','NPC','value','false','no',NULL);
INSERT INTO tracks VALUES(1000006,'Ada','items','Items','value','[["rope",1,1]]','rope',NULL);
INSERT INTO tracks VALUES(1000007,'Ada','traits','Traits','value','{"class":"scout","climb":2}','class: scout, climb: 2',NULL);
INSERT INTO tracks VALUES(1000008,'Ada','money','Money','value',45,'4gp 5sp',NULL);
INSERT INTO tracks VALUES(1000009,'Ada','delve.armor','Armor','score',1,'1',NULL);
INSERT INTO tracks VALUES(1000010,'Ada','delve.hp_max','Max HP','score',8,'8',NULL);
INSERT INTO tracks VALUES(1000011,'Ada','delve.hp','HP','value',4,'4',4);
INSERT INTO tracks VALUES(1000012,'Ada','delve.hp.level','HP level','level','Hurt','Hurt',NULL);
INSERT INTO tracks VALUES(1000013,'Ada','delve.nerve','Nerve','value',0,'0',NULL);
INSERT INTO tracks VALUES(1000014,'Ada','delve.burden','Burden','derived',1,'1',NULL);
INSERT INTO tracks VALUES(2000001,'Bo','conditions','Conditions','value','[]','none',NULL);
INSERT INTO tracks VALUES(2000002,'Bo','name','Name','value','Bo','Bo',NULL);
INSERT INTO tracks VALUES(2000003,'Bo','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(2000004,'Bo','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(2000005,'Bo','npc','NPC','value','false','no',NULL);
INSERT INTO tracks VALUES(2000006,'Bo','items','Items','value','[["pole",2,1]]','pole',NULL);
INSERT INTO tracks VALUES(2000007,'Bo','traits','Traits','value','{}','none',NULL);
INSERT INTO tracks VALUES(2000008,'Bo','counter.prayers','Prayers','value',3,'3',NULL);
INSERT INTO tracks VALUES(2000009,'Bo','money','Money','value',16,'1gp 6sp',NULL);
INSERT INTO tracks VALUES(2000010,'Bo','delve.armor','Armor','score',0,'0',NULL);
INSERT INTO tracks VALUES(2000011,'Bo','delve.hp_max','Max HP','score',6,'6',NULL);
INSERT INTO tracks VALUES(2000012,'Bo','delve.hp','HP','value',5,'5',5);
INSERT INTO tracks VALUES(2000013,'Bo','delve.hp.level','HP level','level',NULL,'none',NULL);
INSERT INTO tracks VALUES(2000014,'Bo','delve.nerve','Nerve','value',3,'3',NULL);
INSERT INTO tracks VALUES(2000015,'Bo','delve.burden','Burden','derived',5,'5',NULL);
INSERT INTO tracks VALUES(3000001,'Cy','conditions','Conditions','value','[]','none',NULL);
INSERT INTO tracks VALUES(3000002,'Cy','name','Name','value','Cy','Cy',NULL);
INSERT INTO tracks VALUES(3000003,'Cy','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(3000004,'Cy','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(3000005,'Cy','npc','NPC','value','false','no',NULL);
INSERT INTO tracks VALUES(3000006,'Cy','items','Items','value','[]','none',NULL);
INSERT INTO tracks VALUES(3000007,'Cy','traits','Traits','value','{}','none',NULL);
INSERT INTO tracks VALUES(3000008,'Cy','money','Money','value',6,'6sp',NULL);
INSERT INTO tracks VALUES(3000009,'Cy','slots.might','Might','score',8,'8',NULL);
INSERT INTO tracks VALUES(3000010,'Cy','slots.agility','Agility','score',10,'10',NULL);
INSERT INTO tracks VALUES(3000011,'Cy','slots.discipline','Discipline','score',10,'10',NULL);
INSERT INTO tracks VALUES(3000012,'Cy','slots.savvy','Savvy','score',10,'10',NULL);
INSERT INTO tracks VALUES(3000013,'Cy','slots.fatigue','Fatigue','value',0,'0',NULL);
INSERT INTO tracks VALUES(3000014,'Cy','slots.items','Items','alias','[]','none',NULL);
INSERT INTO tracks VALUES(3000015,'Cy','slots.load','Load','derived',0,'0',NULL);
INSERT INTO tracks VALUES(3000016,'Cy','slots.encumbrance','Encumbrance','level','unencumbered','Unencumbered',NULL);
INSERT INTO tracks VALUES(3000017,'Cy','slots.banes','Banes','penalty',0,'0',NULL);
INSERT INTO tracks VALUES(3000018,'Cy','slots.speed','Speed','derived','full','full',NULL);
INSERT INTO tracks VALUES(3000019,'Cy','slots.stress','Stress','value',0,'0',NULL);
INSERT INTO tracks VALUES(3000020,'Cy','slots.learned','Ranks','value','{}','none',NULL);
INSERT INTO tracks VALUES(3000021,'Cy','slots.overwritten','Overwritten','value','[]','none',NULL);
INSERT INTO tracks VALUES(3000022,'Cy','slots.ranks','Usable Ranks','derived','{}','none',NULL);
INSERT INTO tracks VALUES(3000023,'Cy','slots.panicked','Panicked','value','false','no',NULL);
INSERT INTO tracks VALUES(3000024,'Cy','slots.stigma','Stigma','value',0,'0',NULL);
INSERT INTO tracks VALUES(3000025,'Cy','slots.relationships','Relationships','value','[]','none',NULL);
INSERT INTO tracks VALUES(3000026,'Cy','slots.shunned_by','Shunned by','value','[]','none',NULL);
INSERT INTO tracks VALUES(4000001,'Rat 2','conditions','Conditions','value','[]','none',NULL);
INSERT INTO tracks VALUES(4000002,'Rat 2','name','Name','value','Rat 2','Rat 2',NULL);
INSERT INTO tracks VALUES(4000003,'Rat 2','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(4000004,'Rat 2','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(4000005,'Rat 2','npc','NPC','value','true','yes',NULL);
INSERT INTO tracks VALUES(4000006,'Rat 2','items','Items','value','[]','none',NULL);
INSERT INTO tracks VALUES(4000007,'Rat 2','traits','Traits','value','{}','none',NULL);
INSERT INTO tracks VALUES(4000008,'Rat 2','money','Money','value',0,'0gp',NULL);
INSERT INTO tracks VALUES(4000009,'Rat 2','delve.armor','Armor','score',0,'0',NULL);
INSERT INTO tracks VALUES(4000010,'Rat 2','delve.hp_max','Max HP','score',3,'3',NULL);
INSERT INTO tracks VALUES(4000011,'Rat 2','delve.hp','HP','value',3,'3',3);
INSERT INTO tracks VALUES(4000012,'Rat 2','delve.hp.level','HP level','level',NULL,'none',NULL);
INSERT INTO tracks VALUES(4000013,'Rat 2','delve.nerve','Nerve','value',0,'0',NULL);
INSERT INTO tracks VALUES(4000014,'Rat 2','delve.burden','Burden','derived',0,'0',NULL);
INSERT INTO tracks VALUES(5000001,'Rat 1 (2)','conditions','Conditions','value','[]','none',NULL);
INSERT INTO tracks VALUES(5000002,'Rat 1 (2)','name','Name','value','Rat 1','Rat 1',NULL);
INSERT INTO tracks VALUES(5000003,'Rat 1 (2)','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(5000004,'Rat 1 (2)','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(5000005,'Rat 1 (2)','npc','NPC','value','true','yes',NULL);
INSERT INTO tracks VALUES(5000006,'Rat 1 (2)','foe','Foe','value','true','yes',NULL);
INSERT INTO tracks VALUES(5000007,'Rat 1 (2)','items','Items','value','[]','none',NULL);
INSERT INTO tracks VALUES(5000008,'Rat 1 (2)','traits','Traits','value','{}','none',NULL);
INSERT INTO tracks VALUES(5000009,'Rat 1 (2)','money','Money','value',0,'0gp',NULL);
INSERT INTO tracks VALUES(5000010,'Rat 1 (2)','delve.armor','Armor','score',0,'0',NULL);
INSERT INTO tracks VALUES(5000011,'Rat 1 (2)','delve.hp_max','Max HP','score',4,'4',NULL);
INSERT INTO tracks VALUES(5000012,'Rat 1 (2)','delve.hp','HP','value',4,'4',4);
INSERT INTO tracks VALUES(5000013,'Rat 1 (2)','delve.hp.level','HP level','level',NULL,'none',NULL);
INSERT INTO tracks VALUES(5000014,'Rat 1 (2)','delve.nerve','Nerve','value',0,'0',NULL);
INSERT INTO tracks VALUES(5000015,'Rat 1 (2)','delve.burden','Burden','derived',0,'0',NULL);
INSERT INTO tracks VALUES(6000001,'Ogre','conditions','Conditions','value','[]','none',NULL);
INSERT INTO tracks VALUES(6000002,'Ogre','name','Name','value','Ogre','Ogre',NULL);
INSERT INTO tracks VALUES(6000003,'Ogre','alive','Alive','level','true','yes',NULL);
INSERT INTO tracks VALUES(6000004,'Ogre','left','Left the party','value','false','no',NULL);
INSERT INTO tracks VALUES(6000005,'Ogre','npc','NPC','value','true','yes',NULL);
INSERT INTO tracks VALUES(6000006,'Ogre','foe','Foe','value','true','yes',NULL);
INSERT INTO tracks VALUES(6000007,'Ogre','items','Items','value','[]','none',NULL);
INSERT INTO tracks VALUES(6000008,'Ogre','traits','Traits','value','{}','none',NULL);
INSERT INTO tracks VALUES(6000009,'Ogre','money','Money','value',0,'0gp',NULL);
INSERT INTO tracks VALUES(6000010,'Ogre','delve.armor','Armor','score',2,'2',NULL);
INSERT INTO tracks VALUES(6000011,'Ogre','delve.hp_max','Max HP','score',20,'20',NULL);
INSERT INTO tracks VALUES(6000012,'Ogre','delve.hp','HP','value',15,'15',15);
INSERT INTO tracks VALUES(6000013,'Ogre','delve.hp.level','HP level','level',NULL,'none',NULL);
INSERT INTO tracks VALUES(6000014,'Ogre','delve.nerve','Nerve','value',0,'0',NULL);
INSERT INTO tracks VALUES(6000015,'Ogre','delve.burden','Burden','derived',0,'0',NULL);
CREATE TABLE IF NOT EXISTS "problems" (
   "id" INTEGER PRIMARY KEY,
   "event" INTEGER,
   "position" INTEGER,
   "character" TEXT,
   "kind" TEXT,
   "message" TEXT
);
CREATE TABLE IF NOT EXISTS "numbers" (
   "number" INTEGER PRIMARY KEY,
   "event" INTEGER
);
INSERT INTO numbers VALUES(1,1);
INSERT INTO numbers VALUES(2,2);
INSERT INTO numbers VALUES(3,3);
INSERT INTO numbers VALUES(4,4);
INSERT INTO numbers VALUES(5,5);
INSERT INTO numbers VALUES(6,6);
INSERT INTO numbers VALUES(7,7);
INSERT INTO numbers VALUES(8,8);
INSERT INTO numbers VALUES(9,9);
INSERT INTO numbers VALUES(10,10);
INSERT INTO numbers VALUES(11,11);
INSERT INTO numbers VALUES(12,12);
INSERT INTO numbers VALUES(13,13);
INSERT INTO numbers VALUES(14,14);
INSERT INTO numbers VALUES(15,15);
INSERT INTO numbers VALUES(16,16);
INSERT INTO numbers VALUES(17,17);
INSERT INTO numbers VALUES(18,18);
INSERT INTO numbers VALUES(19,19);
INSERT INTO numbers VALUES(20,20);
INSERT INTO numbers VALUES(21,21);
INSERT INTO numbers VALUES(22,22);
INSERT INTO numbers VALUES(23,23);
INSERT INTO numbers VALUES(24,24);
INSERT INTO numbers VALUES(25,25);
INSERT INTO numbers VALUES(26,26);
INSERT INTO numbers VALUES(27,27);
INSERT INTO numbers VALUES(28,29);
INSERT INTO numbers VALUES(29,30);
INSERT INTO numbers VALUES(30,32);
INSERT INTO numbers VALUES(31,33);
INSERT INTO numbers VALUES(32,34);
INSERT INTO numbers VALUES(33,35);
INSERT INTO numbers VALUES(34,36);
INSERT INTO numbers VALUES(35,37);
INSERT INTO numbers VALUES(36,38);
INSERT INTO numbers VALUES(37,39);
INSERT INTO numbers VALUES(38,40);
INSERT INTO numbers VALUES(39,41);
INSERT INTO numbers VALUES(40,42);
INSERT INTO numbers VALUES(41,43);
INSERT INTO numbers VALUES(42,44);
INSERT INTO numbers VALUES(43,45);
INSERT INTO numbers VALUES(44,46);
INSERT INTO numbers VALUES(45,47);
INSERT INTO numbers VALUES(46,48);
INSERT INTO numbers VALUES(47,49);
INSERT INTO numbers VALUES(48,50);
INSERT INTO numbers VALUES(49,31);
INSERT INTO numbers VALUES(50,51);
INSERT INTO numbers VALUES(51,52);
INSERT INTO numbers VALUES(52,53);
INSERT INTO numbers VALUES(53,55);
CREATE TABLE IF NOT EXISTS "moments" (
   "position" INTEGER PRIMARY KEY,
   "id" INTEGER,
   "text" INTEGER,
   "day" INTEGER,
   "session" INTEGER REFERENCES "sessions"("number"),
   "type" TEXT,
   "who" INTEGER,
   "detail" INTEGER,
   "involved" INTEGER,
   "date" INTEGER,
   "fight" INTEGER,
   "secret" INTEGER,
   "place" TEXT
);
INSERT INTO moments VALUES(1,1,1,1,0,'game_adopted',NULL,2,3,NULL,NULL,0,NULL);
INSERT INTO moments VALUES(2,2,13,1,0,'calendar_set',NULL,NULL,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(3,3,15,1,1,'session_started',NULL,16,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(4,4,17,1,1,'joined',18,NULL,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(5,5,53,1,1,'joined',54,NULL,55,14,NULL,0,NULL);
INSERT INTO moments VALUES(6,6,57,1,1,'joined',58,NULL,59,14,NULL,0,NULL);
INSERT INTO moments VALUES(7,7,98,1,1,'traits_set',18,NULL,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(8,8,101,1,1,'counter_set',54,102,55,14,NULL,0,NULL);
INSERT INTO moments VALUES(9,9,106,1,1,'adjusted',54,NULL,55,14,NULL,0,NULL);
INSERT INTO moments VALUES(10,10,264,1,1,'earned',18,NULL,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(11,11,114,1,1,'split',NULL,NULL,115,14,NULL,0,NULL);
INSERT INTO moments VALUES(12,12,122,1,1,'bought',18,123,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(13,13,130,1,1,'sold',18,123,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(14,14,136,1,1,'paid',18,NULL,137,14,NULL,0,NULL);
INSERT INTO moments VALUES(15,15,142,1,1,'picked_up',143,144,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(16,16,148,1,1,'picked_up',58,149,59,14,NULL,0,NULL);
INSERT INTO moments VALUES(17,17,152,1,1,'gave',58,149,153,14,NULL,0,NULL);
INSERT INTO moments VALUES(18,18,158,1,1,'ruled',NULL,NULL,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(19,19,162,1,1,'table_added',NULL,163,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(20,20,164,1,1,'drawn',NULL,163,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(21,21,165,1,1,'dice_rolled',18,166,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(22,22,167,1,1,'acted',NULL,168,3,14,NULL,0,NULL);
INSERT INTO moments VALUES(23,23,173,1,1,'acted',54,174,55,14,NULL,0,NULL);
INSERT INTO moments VALUES(24,24,176,1,1,'acted',54,174,55,14,NULL,0,NULL);
INSERT INTO moments VALUES(25,25,181,1,1,'afflicted',18,182,19,14,NULL,0,NULL);
INSERT INTO moments VALUES(26,26,185,1,1,'afflicted',58,186,59,14,NULL,0,NULL);
INSERT INTO moments VALUES(27,27,189,1,1,'cleared',58,186,59,14,NULL,0,NULL);
INSERT INTO moments VALUES(28,28,192,1,1,'reminded',NULL,193,3,14,NULL,1,NULL);
INSERT INTO moments VALUES(29,29,198,1,1,'foe_joined',199,NULL,200,14,NULL,0,NULL);
INSERT INTO moments VALUES(30,30,203,1,1,'foe_joined',204,NULL,205,14,NULL,0,NULL);
INSERT INTO moments VALUES(31,32,210,1,1,'fight_began',211,NULL,3,14,32,0,NULL);
INSERT INTO moments VALUES(32,33,212,1,1,'afflicted',54,213,55,14,32,0,NULL);
INSERT INTO moments VALUES(33,34,216,1,1,'damaged',199,NULL,200,14,32,0,NULL);
INSERT INTO moments VALUES(34,35,223,1,1,'fell',199,NULL,200,14,32,0,NULL);
INSERT INTO moments VALUES(35,36,227,1,1,'turn_passed',NULL,NULL,3,14,32,0,NULL);
INSERT INTO moments VALUES(36,37,228,1,1,'damaged',18,NULL,19,14,32,0,NULL);
INSERT INTO moments VALUES(37,38,227,1,1,'turn_passed',NULL,NULL,55,14,32,0,NULL);
INSERT INTO moments VALUES(38,39,232,1,1,'healed',199,NULL,200,14,32,0,NULL);
INSERT INTO moments VALUES(39,40,234,1,1,'rose',199,NULL,200,14,32,0,NULL);
INSERT INTO moments VALUES(40,41,236,1,1,'fell',204,NULL,205,14,32,0,NULL);
INSERT INTO moments VALUES(41,42,227,1,1,'turn_passed',NULL,NULL,3,14,32,0,NULL);
INSERT INTO moments VALUES(42,43,227,1,1,'turn_passed',NULL,NULL,3,14,32,0,NULL);
INSERT INTO moments VALUES(43,44,237,1,1,'damaged',18,NULL,19,14,32,0,NULL);
INSERT INTO moments VALUES(44,45,240,1,1,'fight_ended',NULL,NULL,205,14,32,0,NULL);
INSERT INTO moments VALUES(45,46,242,1,1,'time_passed',243,NULL,115,14,NULL,0,NULL);
INSERT INTO moments VALUES(46,47,248,1,1,'ate',243,NULL,115,14,NULL,0,NULL);
INSERT INTO moments VALUES(47,48,251,1,1,'slept',243,NULL,115,14,NULL,0,NULL);
INSERT INTO moments VALUES(48,49,254,1,1,'day_ended',NULL,NULL,55,14,NULL,0,NULL);
INSERT INTO moments VALUES(49,50,198,2,1,'foe_joined',199,NULL,257,259,NULL,0,NULL);
INSERT INTO moments VALUES(50,31,206,2,1,'foe_joined',207,NULL,208,259,NULL,0,'000000050.01');
INSERT INTO moments VALUES(51,51,210,2,1,'fight_began',261,NULL,3,259,51,0,NULL);
INSERT INTO moments VALUES(52,52,262,2,1,'damaged',207,NULL,208,259,51,0,NULL);
INSERT INTO moments VALUES(53,53,227,2,1,'turn_passed',NULL,NULL,3,259,51,0,NULL);
INSERT INTO moments VALUES(54,54,270,2,1,'noted',NULL,NULL,3,259,51,1,NULL);
CREATE TABLE IF NOT EXISTS "changed" (
   "id" INTEGER PRIMARY KEY,
   "holder" INTEGER,
   "track" INTEGER,
   "label" INTEGER,
   "kind" INTEGER,
   "before" INTEGER,
   "after" INTEGER,
   "shown" INTEGER,
   "rule" INTEGER
);
INSERT INTO changed VALUES(1000000,4,5,5,6,NULL,2,7,8);
INSERT INTO changed VALUES(1000001,4,9,10,11,NULL,0,12,8);
INSERT INTO changed VALUES(4000000,18,20,21,11,NULL,'Ada',18,22);
INSERT INTO changed VALUES(4000001,18,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(4000002,18,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(4000003,18,30,31,11,NULL,'false',29,22);
INSERT INTO changed VALUES(4000004,18,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(4000005,18,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(4000006,18,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(4000007,18,39,40,41,NULL,8,42,22);
INSERT INTO changed VALUES(4000008,18,43,44,41,NULL,1,45,22);
INSERT INTO changed VALUES(4000009,18,46,47,11,NULL,8,42,22);
INSERT INTO changed VALUES(4000010,18,48,49,11,NULL,0,12,22);
INSERT INTO changed VALUES(4000011,18,50,51,52,NULL,0,12,22);
INSERT INTO changed VALUES(5000000,54,20,21,11,NULL,'Bo',54,22);
INSERT INTO changed VALUES(5000001,54,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(5000002,54,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(5000003,54,30,31,11,NULL,'false',29,22);
INSERT INTO changed VALUES(5000004,54,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(5000005,54,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(5000006,54,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(5000007,54,39,40,41,NULL,6,56,22);
INSERT INTO changed VALUES(5000008,54,43,44,41,NULL,0,12,22);
INSERT INTO changed VALUES(5000009,54,46,47,11,NULL,6,56,22);
INSERT INTO changed VALUES(5000010,54,48,49,11,NULL,0,12,22);
INSERT INTO changed VALUES(5000011,54,50,51,52,NULL,0,12,22);
INSERT INTO changed VALUES(6000000,58,20,21,11,NULL,'Cy',58,22);
INSERT INTO changed VALUES(6000001,58,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(6000002,58,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(6000003,58,30,31,11,NULL,'false',29,22);
INSERT INTO changed VALUES(6000004,58,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(6000005,58,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(6000006,58,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(6000007,58,60,61,41,NULL,8,42,22);
INSERT INTO changed VALUES(6000008,58,62,63,41,NULL,10,64,22);
INSERT INTO changed VALUES(6000009,58,65,66,41,NULL,10,64,22);
INSERT INTO changed VALUES(6000010,58,67,68,41,NULL,10,64,22);
INSERT INTO changed VALUES(6000011,58,69,70,11,NULL,0,12,22);
INSERT INTO changed VALUES(6000012,58,71,72,11,NULL,0,12,22);
INSERT INTO changed VALUES(6000013,58,73,74,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(6000014,58,75,76,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(6000015,58,77,78,11,NULL,'false',29,22);
INSERT INTO changed VALUES(6000016,58,79,80,11,NULL,0,12,22);
INSERT INTO changed VALUES(6000017,58,81,82,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(6000018,58,83,84,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(6000019,58,85,86,52,NULL,0,12,22);
INSERT INTO changed VALUES(6000020,58,87,88,25,NULL,'unencumbered',89,22);
INSERT INTO changed VALUES(6000021,58,90,91,92,NULL,0,12,22);
INSERT INTO changed VALUES(6000022,58,93,94,52,NULL,'full',95,22);
INSERT INTO changed VALUES(6000023,58,96,97,52,NULL,'{}',34,22);
INSERT INTO changed VALUES(7000000,18,37,38,11,'{}','{"class":"scout","climb":2}',99,100);
INSERT INTO changed VALUES(8000000,54,103,102,11,NULL,3,104,105);
INSERT INTO changed VALUES(9000000,54,103,102,11,3,1,107,108);
INSERT INTO changed VALUES(10000000,18,110,111,11,0,60,265,113);
INSERT INTO changed VALUES(11000000,18,110,111,11,60,66,266,117);
INSERT INTO changed VALUES(11000001,54,110,111,11,0,6,118,117);
INSERT INTO changed VALUES(11000002,58,110,111,11,0,6,118,117);
INSERT INTO changed VALUES(11000003,4,110,119,11,0,2,120,121);
INSERT INTO changed VALUES(12000000,18,110,111,11,66,51,267,125);
INSERT INTO changed VALUES(12000001,18,35,36,11,'[]','[["rope",1,2]]',126,127);
INSERT INTO changed VALUES(12000002,18,50,51,52,0,2,128,129);
INSERT INTO changed VALUES(13000000,18,35,36,11,'[["rope",1,2]]','[["rope",1,1]]',131,132);
INSERT INTO changed VALUES(13000001,18,110,111,11,51,55,268,134);
INSERT INTO changed VALUES(13000002,18,50,51,52,2,1,135,129);
INSERT INTO changed VALUES(14000000,18,110,111,11,55,45,269,139);
INSERT INTO changed VALUES(14000001,54,110,111,11,6,16,140,141);
INSERT INTO changed VALUES(15000000,4,35,145,11,'[]','[["ration",1,4]]',146,147);
INSERT INTO changed VALUES(16000000,58,35,36,11,'[]','[["pole",2,1]]',150,147);
INSERT INTO changed VALUES(16000001,58,85,86,52,0,2,128,151);
INSERT INTO changed VALUES(17000000,58,35,36,11,'[["pole",2,1]]','[]',154,155);
INSERT INTO changed VALUES(17000001,58,85,86,52,2,0,156,151);
INSERT INTO changed VALUES(17000002,54,35,36,11,'[]','[["pole",2,1]]',150,157);
INSERT INTO changed VALUES(17000003,54,50,51,52,0,2,128,129);
INSERT INTO changed VALUES(18000000,4,159,159,6,'none','ration',160,161);
INSERT INTO changed VALUES(22000000,4,9,10,11,0,2,128,168);
INSERT INTO changed VALUES(22000001,4,170,171,11,NULL,'{"An encounter":1}',172,168);
INSERT INTO changed VALUES(23000000,54,48,49,11,0,2,128,174);
INSERT INTO changed VALUES(23000001,54,50,51,52,2,4,175,129);
INSERT INTO changed VALUES(24000000,54,48,49,11,2,3,177,174);
INSERT INTO changed VALUES(24000001,54,32,33,11,'[]','["Shaken"]',178,179);
INSERT INTO changed VALUES(24000002,54,50,51,52,4,5,180,129);
INSERT INTO changed VALUES(25000000,18,32,33,11,'[]','["Blessed"]',183,184);
INSERT INTO changed VALUES(26000000,58,32,33,11,'[]','["Lost"]',187,188);
INSERT INTO changed VALUES(27000000,58,32,33,11,'["Lost"]','[]',190,191);
INSERT INTO changed VALUES(28000000,4,194,195,11,NULL,'[["The rope frays",28800,null]]',196,197);
INSERT INTO changed VALUES(29000000,199,20,21,11,NULL,'Rat 1',199,22);
INSERT INTO changed VALUES(29000001,199,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(29000002,199,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(29000003,199,30,31,11,NULL,'true',26,22);
INSERT INTO changed VALUES(29000004,199,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(29000005,199,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(29000006,199,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(29000007,199,39,40,41,NULL,3,104,22);
INSERT INTO changed VALUES(29000008,199,43,44,41,NULL,0,12,22);
INSERT INTO changed VALUES(29000009,199,46,47,11,NULL,3,104,22);
INSERT INTO changed VALUES(29000010,199,48,49,11,NULL,0,12,22);
INSERT INTO changed VALUES(29000011,199,201,202,11,NULL,'true',26,22);
INSERT INTO changed VALUES(29000012,199,50,51,52,NULL,0,12,22);
INSERT INTO changed VALUES(30000000,204,20,21,11,NULL,'Rat 2',204,22);
INSERT INTO changed VALUES(30000001,204,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(30000002,204,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(30000003,204,30,31,11,NULL,'true',26,22);
INSERT INTO changed VALUES(30000004,204,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(30000005,204,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(30000006,204,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(30000007,204,39,40,41,NULL,3,104,22);
INSERT INTO changed VALUES(30000008,204,43,44,41,NULL,0,12,22);
INSERT INTO changed VALUES(30000009,204,46,47,11,NULL,3,104,22);
INSERT INTO changed VALUES(30000010,204,48,49,11,NULL,0,12,22);
INSERT INTO changed VALUES(30000011,204,201,202,11,NULL,'true',26,22);
INSERT INTO changed VALUES(30000012,204,50,51,52,NULL,0,12,22);
INSERT INTO changed VALUES(32000000,54,32,33,11,'["Shaken"]','["Shaken","Burning"]',214,215);
INSERT INTO changed VALUES(33000000,199,46,47,11,3,0,217,218);
INSERT INTO changed VALUES(33000001,199,219,220,25,NULL,'Hurt',221,222);
INSERT INTO changed VALUES(34000000,199,224,225,11,NULL,'true',26,226);
INSERT INTO changed VALUES(36000000,18,46,47,11,8,6,229,218);
INSERT INTO changed VALUES(37000000,54,46,47,11,6,5,230,231);
INSERT INTO changed VALUES(38000000,199,46,47,11,0,1,169,233);
INSERT INTO changed VALUES(39000000,199,224,225,11,'true',NULL,235,226);
INSERT INTO changed VALUES(40000000,204,224,225,11,NULL,'true',26,226);
INSERT INTO changed VALUES(43000000,18,46,47,11,6,4,238,218);
INSERT INTO changed VALUES(43000001,18,219,220,25,NULL,'Hurt',221,239);
INSERT INTO changed VALUES(44000000,204,201,202,11,'true',NULL,235,241);
INSERT INTO changed VALUES(44000001,204,224,225,11,'true',NULL,235,241);
INSERT INTO changed VALUES(45000000,54,32,33,11,'["Shaken","Burning"]','[]',244,245);
INSERT INTO changed VALUES(45000001,4,170,171,11,'{"An encounter":1}','{"An encounter":1,"The rope frays":1}',196,246);
INSERT INTO changed VALUES(45000002,4,194,195,11,'[["The rope frays",28800,null]]',NULL,247,246);
INSERT INTO changed VALUES(46000000,4,35,145,11,'[["ration",1,4]]','[["ration",1,1]]',249,250);
INSERT INTO changed VALUES(47000000,18,32,33,11,'["Blessed"]','[]',252,253);
INSERT INTO changed VALUES(48000000,54,103,102,11,1,3,255,256);
INSERT INTO changed VALUES(49000000,258,20,21,11,NULL,'Rat 1',199,22);
INSERT INTO changed VALUES(49000001,258,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(49000002,258,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(49000003,258,30,31,11,NULL,'true',26,22);
INSERT INTO changed VALUES(49000004,258,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(49000005,258,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(49000006,258,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(49000007,258,39,40,41,NULL,4,260,22);
INSERT INTO changed VALUES(49000008,258,43,44,41,NULL,0,12,22);
INSERT INTO changed VALUES(49000009,258,46,47,11,NULL,4,260,22);
INSERT INTO changed VALUES(49000010,258,48,49,11,NULL,0,12,22);
INSERT INTO changed VALUES(49000011,258,201,202,11,NULL,'true',26,22);
INSERT INTO changed VALUES(49000012,258,50,51,52,NULL,0,12,22);
INSERT INTO changed VALUES(50000000,207,20,21,11,NULL,'Ogre',207,22);
INSERT INTO changed VALUES(50000001,207,23,24,25,NULL,'true',26,22);
INSERT INTO changed VALUES(50000002,207,27,28,11,NULL,'false',29,22);
INSERT INTO changed VALUES(50000003,207,30,31,11,NULL,'true',26,22);
INSERT INTO changed VALUES(50000004,207,32,33,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(50000005,207,35,36,11,NULL,'[]',34,22);
INSERT INTO changed VALUES(50000006,207,37,38,11,NULL,'{}',34,22);
INSERT INTO changed VALUES(50000007,207,39,40,41,NULL,20,209,22);
INSERT INTO changed VALUES(50000008,207,43,44,41,NULL,2,7,22);
INSERT INTO changed VALUES(50000009,207,46,47,11,NULL,20,209,22);
INSERT INTO changed VALUES(50000010,207,48,49,11,NULL,0,12,22);
INSERT INTO changed VALUES(50000011,207,201,202,11,NULL,'true',26,22);
INSERT INTO changed VALUES(50000012,207,50,51,52,NULL,0,12,22);
INSERT INTO changed VALUES(52000000,207,46,47,11,20,15,263,218);
CREATE TABLE IF NOT EXISTS "members" (
   "id" INTEGER PRIMARY KEY,
   "holder" INTEGER
);
INSERT INTO members VALUES(19000000,18);
INSERT INTO members VALUES(55000000,54);
INSERT INTO members VALUES(59000000,58);
INSERT INTO members VALUES(115000000,18);
INSERT INTO members VALUES(115000001,54);
INSERT INTO members VALUES(115000002,58);
INSERT INTO members VALUES(137000000,18);
INSERT INTO members VALUES(137000001,54);
INSERT INTO members VALUES(153000000,54);
INSERT INTO members VALUES(153000001,58);
INSERT INTO members VALUES(200000000,199);
INSERT INTO members VALUES(205000000,204);
INSERT INTO members VALUES(208000000,207);
INSERT INTO members VALUES(257000000,258);
CREATE TABLE IF NOT EXISTS "phrases" (
   "id" INTEGER PRIMARY KEY,
   "text" TEXT,
   "since" INTEGER
);
INSERT INTO phrases VALUES(1,'The table took up the rules of Delve',1);
INSERT INTO phrases VALUES(2,'Delve',1);
INSERT INTO phrases VALUES(3,'',1);
INSERT INTO phrases VALUES(4,'party',1);
INSERT INTO phrases VALUES(5,'delve.pace',1);
INSERT INTO phrases VALUES(6,'setting',1);
INSERT INTO phrases VALUES(7,'2',1);
INSERT INTO phrases VALUES(8,'adopted',1);
INSERT INTO phrases VALUES(9,'delve.depth',1);
INSERT INTO phrases VALUES(10,'Depth',1);
INSERT INTO phrases VALUES(11,'value',1);
INSERT INTO phrases VALUES(12,'0',1);
INSERT INTO phrases VALUES(13,'Day 1 was Wednesday 28 February 1348',2);
INSERT INTO phrases VALUES(14,'1348-02-28',2);
INSERT INTO phrases VALUES(15,'A session began: The Pit',3);
INSERT INTO phrases VALUES(16,'The Pit',3);
INSERT INTO phrases VALUES(17,'Ada joined the party',4);
INSERT INTO phrases VALUES(18,'Ada',4);
INSERT INTO phrases VALUES(19,replace('\nAda','\n',char(10)),4);
INSERT INTO phrases VALUES(20,'name',4);
INSERT INTO phrases VALUES(21,'Name',4);
INSERT INTO phrases VALUES(22,'from the sheet',4);
INSERT INTO phrases VALUES(23,'alive',4);
INSERT INTO phrases VALUES(24,'Alive',4);
INSERT INTO phrases VALUES(25,'level',4);
INSERT INTO phrases VALUES(26,'yes',4);
INSERT INTO phrases VALUES(27,'left',4);
INSERT INTO phrases VALUES(28,'Left the party',4);
INSERT INTO phrases VALUES(29,'no',4);
INSERT INTO phrases VALUES(30,'npc',4);
INSERT INTO phrases VALUES(31,'NPC',4);
INSERT INTO phrases VALUES(32,'conditions',4);
INSERT INTO phrases VALUES(33,'Conditions',4);
INSERT INTO phrases VALUES(34,'none',4);
INSERT INTO phrases VALUES(35,'items',4);
INSERT INTO phrases VALUES(36,'Items',4);
INSERT INTO phrases VALUES(37,'traits',4);
INSERT INTO phrases VALUES(38,'Traits',4);
INSERT INTO phrases VALUES(39,'delve.hp_max',4);
INSERT INTO phrases VALUES(40,'Max HP',4);
INSERT INTO phrases VALUES(41,'score',4);
INSERT INTO phrases VALUES(42,'8',4);
INSERT INTO phrases VALUES(43,'delve.armor',4);
INSERT INTO phrases VALUES(44,'Armor',4);
INSERT INTO phrases VALUES(45,'1',4);
INSERT INTO phrases VALUES(46,'delve.hp',4);
INSERT INTO phrases VALUES(47,'HP',4);
INSERT INTO phrases VALUES(48,'delve.nerve',4);
INSERT INTO phrases VALUES(49,'Nerve',4);
INSERT INTO phrases VALUES(50,'delve.burden',4);
INSERT INTO phrases VALUES(51,'Burden',4);
INSERT INTO phrases VALUES(52,'derived',4);
INSERT INTO phrases VALUES(53,'Bo joined the party',5);
INSERT INTO phrases VALUES(54,'Bo',5);
INSERT INTO phrases VALUES(55,replace('\nBo','\n',char(10)),5);
INSERT INTO phrases VALUES(56,'6',5);
INSERT INTO phrases VALUES(57,'Cy joined the party',6);
INSERT INTO phrases VALUES(58,'Cy',6);
INSERT INTO phrases VALUES(59,replace('\nCy','\n',char(10)),6);
INSERT INTO phrases VALUES(60,'slots.might',6);
INSERT INTO phrases VALUES(61,'Might',6);
INSERT INTO phrases VALUES(62,'slots.agility',6);
INSERT INTO phrases VALUES(63,'Agility',6);
INSERT INTO phrases VALUES(64,'10',6);
INSERT INTO phrases VALUES(65,'slots.discipline',6);
INSERT INTO phrases VALUES(66,'Discipline',6);
INSERT INTO phrases VALUES(67,'slots.savvy',6);
INSERT INTO phrases VALUES(68,'Savvy',6);
INSERT INTO phrases VALUES(69,'slots.fatigue',6);
INSERT INTO phrases VALUES(70,'Fatigue',6);
INSERT INTO phrases VALUES(71,'slots.stress',6);
INSERT INTO phrases VALUES(72,'Stress',6);
INSERT INTO phrases VALUES(73,'slots.learned',6);
INSERT INTO phrases VALUES(74,'Ranks',6);
INSERT INTO phrases VALUES(75,'slots.overwritten',6);
INSERT INTO phrases VALUES(76,'Overwritten',6);
INSERT INTO phrases VALUES(77,'slots.panicked',6);
INSERT INTO phrases VALUES(78,'Panicked',6);
INSERT INTO phrases VALUES(79,'slots.stigma',6);
INSERT INTO phrases VALUES(80,'Stigma',6);
INSERT INTO phrases VALUES(81,'slots.relationships',6);
INSERT INTO phrases VALUES(82,'Relationships',6);
INSERT INTO phrases VALUES(83,'slots.shunned_by',6);
INSERT INTO phrases VALUES(84,'Shunned by',6);
INSERT INTO phrases VALUES(85,'slots.load',6);
INSERT INTO phrases VALUES(86,'Load',6);
INSERT INTO phrases VALUES(87,'slots.encumbrance',6);
INSERT INTO phrases VALUES(88,'Encumbrance',6);
INSERT INTO phrases VALUES(89,'Unencumbered',6);
INSERT INTO phrases VALUES(90,'slots.banes',6);
INSERT INTO phrases VALUES(91,'Banes',6);
INSERT INTO phrases VALUES(92,'penalty',6);
INSERT INTO phrases VALUES(93,'slots.speed',6);
INSERT INTO phrases VALUES(94,'Speed',6);
INSERT INTO phrases VALUES(95,'full',6);
INSERT INTO phrases VALUES(96,'slots.ranks',6);
INSERT INTO phrases VALUES(97,'Usable Ranks',6);
INSERT INTO phrases VALUES(98,'Ada''s class is scout and climb is 2',7);
INSERT INTO phrases VALUES(99,'+class: scout, +climb: 2',7);
INSERT INTO phrases VALUES(100,'written down',7);
INSERT INTO phrases VALUES(101,'Bo began counting Prayers',8);
INSERT INTO phrases VALUES(102,'Prayers',8);
INSERT INTO phrases VALUES(103,'counter.prayers',8);
INSERT INTO phrases VALUES(104,'3',8);
INSERT INTO phrases VALUES(105,'a counter',8);
INSERT INTO phrases VALUES(106,'Bo''s prayers went down by 2',9);
INSERT INTO phrases VALUES(107,'3 → 1',9);
INSERT INTO phrases VALUES(108,'adjusted by hand',9);
INSERT INTO phrases VALUES(109,'Ada earned 5gp',10);
INSERT INTO phrases VALUES(110,'money',10);
INSERT INTO phrases VALUES(111,'Money',10);
INSERT INTO phrases VALUES(112,'0gp → 5gp',10);
INSERT INTO phrases VALUES(113,'earned',10);
INSERT INTO phrases VALUES(114,'The party split 2gp',11);
INSERT INTO phrases VALUES(115,replace('\nAda\nBo\nCy','\n',char(10)),11);
INSERT INTO phrases VALUES(116,'5gp → 5gp 6sp',11);
INSERT INTO phrases VALUES(117,'a share, of 3',11);
INSERT INTO phrases VALUES(118,'0gp → 6sp',11);
INSERT INTO phrases VALUES(119,'Stash money',11);
INSERT INTO phrases VALUES(120,'0gp → 2sp',11);
INSERT INTO phrases VALUES(121,'what would not divide',11);
INSERT INTO phrases VALUES(122,'Ada bought rope ×2 for 1gp 5sp',12);
INSERT INTO phrases VALUES(123,'rope',12);
INSERT INTO phrases VALUES(124,'5gp 6sp → 4gp 1sp',12);
INSERT INTO phrases VALUES(125,'for rope ×2',12);
INSERT INTO phrases VALUES(126,'+rope ×2',12);
INSERT INTO phrases VALUES(127,'bought',12);
INSERT INTO phrases VALUES(128,'0 → 2',12);
INSERT INTO phrases VALUES(129,'from Items and Nerve',12);
INSERT INTO phrases VALUES(130,'Ada sold rope for 4sp',13);
INSERT INTO phrases VALUES(131,'-rope',13);
INSERT INTO phrases VALUES(132,'sold',13);
INSERT INTO phrases VALUES(133,'4gp 1sp → 4gp 5sp',13);
INSERT INTO phrases VALUES(134,'for rope',13);
INSERT INTO phrases VALUES(135,'2 → 1',13);
INSERT INTO phrases VALUES(136,'Ada paid 1gp to Bo',14);
INSERT INTO phrases VALUES(137,replace('\nAda\nBo','\n',char(10)),14);
INSERT INTO phrases VALUES(138,'4gp 5sp → 3gp 5sp',14);
INSERT INTO phrases VALUES(139,'to Bo',14);
INSERT INTO phrases VALUES(140,'6sp → 1gp 6sp',14);
INSERT INTO phrases VALUES(141,'from Ada',14);
INSERT INTO phrases VALUES(142,'The stash gained ration ×4',15);
INSERT INTO phrases VALUES(143,'The stash',15);
INSERT INTO phrases VALUES(144,'ration',15);
INSERT INTO phrases VALUES(145,'Stash',15);
INSERT INTO phrases VALUES(146,'+ration ×4',15);
INSERT INTO phrases VALUES(147,'picked up',15);
INSERT INTO phrases VALUES(148,'Cy picked up pole',16);
INSERT INTO phrases VALUES(149,'pole',16);
INSERT INTO phrases VALUES(150,'+pole',16);
INSERT INTO phrases VALUES(151,'items and Fatigue, in 8 slots',16);
INSERT INTO phrases VALUES(152,'Cy gave pole to Bo',17);
INSERT INTO phrases VALUES(153,replace('\nBo\nCy','\n',char(10)),17);
INSERT INTO phrases VALUES(154,'-pole',17);
INSERT INTO phrases VALUES(155,'given to Bo',17);
INSERT INTO phrases VALUES(156,'2 → 0',17);
INSERT INTO phrases VALUES(157,'from Cy',17);
INSERT INTO phrases VALUES(158,'The GM set rations to ration',18);
INSERT INTO phrases VALUES(159,'rations',18);
INSERT INTO phrases VALUES(160,'none → ration',18);
INSERT INTO phrases VALUES(161,'the GM ruled',18);
INSERT INTO phrases VALUES(162,'A table of 2 results was added: weather',19);
INSERT INTO phrases VALUES(163,'weather',19);
INSERT INTO phrases VALUES(164,'The GM rolled on the weather table',20);
INSERT INTO phrases VALUES(165,'Ada rolled d20+climb',21);
INSERT INTO phrases VALUES(166,'d20+climb',21);
INSERT INTO phrases VALUES(167,'The party went down',22);
INSERT INTO phrases VALUES(168,'descend',22);
INSERT INTO phrases VALUES(169,'0 → 1',22);
INSERT INTO phrases VALUES(170,'dues',22);
INSERT INTO phrases VALUES(171,'Due',22);
INSERT INTO phrases VALUES(172,'+An encounter',22);
INSERT INTO phrases VALUES(173,'Bo faced the dark',23);
INSERT INTO phrases VALUES(174,'brave',23);
INSERT INTO phrases VALUES(175,'2 → 4',23);
INSERT INTO phrases VALUES(176,'Bo faced the pit',24);
INSERT INTO phrases VALUES(177,'2 → 3',24);
INSERT INTO phrases VALUES(178,'+Shaken',24);
INSERT INTO phrases VALUES(179,'Nerve changed',24);
INSERT INTO phrases VALUES(180,'4 → 5',24);
INSERT INTO phrases VALUES(181,'Ada became Blessed until they sleep',25);
INSERT INTO phrases VALUES(182,'Blessed',25);
INSERT INTO phrases VALUES(183,'+Blessed',25);
INSERT INTO phrases VALUES(184,'until they sleep',25);
INSERT INTO phrases VALUES(185,'Cy became Lost',26);
INSERT INTO phrases VALUES(186,'Lost',26);
INSERT INTO phrases VALUES(187,'+Lost',26);
INSERT INTO phrases VALUES(188,'until it is cleared',26);
INSERT INTO phrases VALUES(189,'Cy stopped being Lost',27);
INSERT INTO phrases VALUES(190,'-Lost',27);
INSERT INTO phrases VALUES(191,'cleared',27);
INSERT INTO phrases VALUES(192,'A reminder, in 2 hours: The rope frays',28);
INSERT INTO phrases VALUES(193,'The rope frays',28);
INSERT INTO phrases VALUES(194,'reminders',28);
INSERT INTO phrases VALUES(195,'Reminders',28);
INSERT INTO phrases VALUES(196,'+The rope frays',28);
INSERT INTO phrases VALUES(197,'a reminder',28);
INSERT INTO phrases VALUES(198,'Rat 1 appeared',29);
INSERT INTO phrases VALUES(199,'Rat 1',29);
INSERT INTO phrases VALUES(200,replace('\nRat 1','\n',char(10)),29);
INSERT INTO phrases VALUES(201,'foe',29);
INSERT INTO phrases VALUES(202,'Foe',29);
INSERT INTO phrases VALUES(203,'Rat 2 appeared',30);
INSERT INTO phrases VALUES(204,'Rat 2',30);
INSERT INTO phrases VALUES(205,replace('\nRat 2','\n',char(10)),30);
INSERT INTO phrases VALUES(206,'Ogre appeared',31);
INSERT INTO phrases VALUES(207,'Ogre',31);
INSERT INTO phrases VALUES(208,replace('\nOgre','\n',char(10)),31);
INSERT INTO phrases VALUES(209,'20',31);
INSERT INTO phrases VALUES(210,'Initiative was taken',32);
INSERT INTO phrases VALUES(211,'Rat 1, Rat 2, Ada, Bo, Cy',32);
INSERT INTO phrases VALUES(212,'Bo became Burning for 2 rounds',33);
INSERT INTO phrases VALUES(213,'Burning',33);
INSERT INTO phrases VALUES(214,'+Burning',33);
INSERT INTO phrases VALUES(215,'for 2 rounds',33);
INSERT INTO phrases VALUES(216,'Rat 1 took 3 damage',34);
INSERT INTO phrases VALUES(217,'3 → 0',34);
INSERT INTO phrases VALUES(218,'damage',34);
INSERT INTO phrases VALUES(219,'delve.hp.level',34);
INSERT INTO phrases VALUES(220,'HP level',34);
INSERT INTO phrases VALUES(221,'none → Hurt',34);
INSERT INTO phrases VALUES(222,'from 0 to 1',34);
INSERT INTO phrases VALUES(223,'Rat 1 went down',35);
INSERT INTO phrases VALUES(224,'down',35);
INSERT INTO phrases VALUES(225,'Down',35);
INSERT INTO phrases VALUES(226,'as played',35);
INSERT INTO phrases VALUES(227,'The turn passed',36);
INSERT INTO phrases VALUES(228,'Ada took 3 damage',37);
INSERT INTO phrases VALUES(229,'8 → 6',37);
INSERT INTO phrases VALUES(230,'6 → 5',38);
INSERT INTO phrases VALUES(231,'turn',38);
INSERT INTO phrases VALUES(232,'Rat 1 healed 1 damage',39);
INSERT INTO phrases VALUES(233,'heal',39);
INSERT INTO phrases VALUES(234,'Rat 1 got up again',40);
INSERT INTO phrases VALUES(235,'yes → none',40);
INSERT INTO phrases VALUES(236,'Rat 2 went down',41);
INSERT INTO phrases VALUES(237,'Ada took 2 damage',44);
INSERT INTO phrases VALUES(238,'6 → 4',44);
INSERT INTO phrases VALUES(239,'from 0 to 4',44);
INSERT INTO phrases VALUES(240,'The fight ended',45);
INSERT INTO phrases VALUES(241,'kept as an NPC',45);
INSERT INTO phrases VALUES(242,'3 hours passed',46);
INSERT INTO phrases VALUES(243,'The party',46);
INSERT INTO phrases VALUES(244,'-Shaken, -Burning',46);
INSERT INTO phrases VALUES(245,'its time ran out',46);
INSERT INTO phrases VALUES(246,'its time has come',46);
INSERT INTO phrases VALUES(247,'-The rope frays',46);
INSERT INTO phrases VALUES(248,'The party ate',47);
INSERT INTO phrases VALUES(249,'-ration ×3',47);
INSERT INTO phrases VALUES(250,'eaten by Ada; eaten by Bo; eaten by Cy',47);
INSERT INTO phrases VALUES(251,'The party slept for 8 hours',48);
INSERT INTO phrases VALUES(252,'-Blessed',48);
INSERT INTO phrases VALUES(253,'it lasted until they sleep',48);
INSERT INTO phrases VALUES(254,'The day ended',49);
INSERT INTO phrases VALUES(255,'1 → 3',49);
INSERT INTO phrases VALUES(256,'it resets each day',49);
INSERT INTO phrases VALUES(257,replace('\nRat 1 (2)','\n',char(10)),50);
INSERT INTO phrases VALUES(258,'Rat 1 (2)',50);
INSERT INTO phrases VALUES(259,'1348-02-29',50);
INSERT INTO phrases VALUES(260,'4',50);
INSERT INTO phrases VALUES(261,'Ada, Bo, Cy, Ogre, Rat 1',51);
INSERT INTO phrases VALUES(262,'Ogre took 7 damage',52);
INSERT INTO phrases VALUES(263,'20 → 15',52);
INSERT INTO phrases VALUES(264,'Ada earned 6gp',10);
INSERT INTO phrases VALUES(265,'0gp → 6gp',10);
INSERT INTO phrases VALUES(266,'6gp → 6gp 6sp',11);
INSERT INTO phrases VALUES(267,'6gp 6sp → 5gp 1sp',12);
INSERT INTO phrases VALUES(268,'5gp 1sp → 5gp 5sp',13);
INSERT INTO phrases VALUES(269,'5gp 5sp → 4gp 5sp',14);
INSERT INTO phrases VALUES(270,'A note',54);
INSERT INTO phrases VALUES(271,'Ada became Poisoned for 1 day',55);
INSERT INTO phrases VALUES(272,'Poisoned',55);
INSERT INTO phrases VALUES(273,'+Poisoned',55);
INSERT INTO phrases VALUES(274,'for 1 day',55);
CREATE TABLE IF NOT EXISTS "bodies" (
   "event" INTEGER PRIMARY KEY,
   "body" TEXT
);
CREATE TABLE IF NOT EXISTS "snapshots" (
   "position" INTEGER PRIMARY KEY,
   "whole" INTEGER,
   "state" BLOB
);
INSERT INTO snapshots VALUES(0,1,X'78015d91dd8a84300c85df25d722ceb2cc455f45a464346a99fe4893ae2b32efbe516661dd9bd226e7e47ca46ddbc2825936e8aafd7d333b0cb84630d0dc4dd340a5cf0dccad022714184cdb551048f091bce3508f181ccf34a861a16ce98ba2a8e98f62c2459beb9c3c5d1b732a99ede112d73fc17cd4cdc59893f7f651f20153b8a0bfda59ca389ec128d613f2bf5cc9d83fed237d9352dfaea35772d32ce7f033fc505cb2df82095dfc157caa2045d265e8ac8ce252541b44ad295826762c187be27a40e7373b9738510633a267ba0a168ae8c51d60c0251cf654e26099fa1407addeb5523c31893e5ae8312ce8a6a8ff044ccc1a7d52b04fc2358a2204ddbb5508497a80915ce8f5eaaa3616efabfdd5753f88adaee7');
INSERT INTO snapshots VALUES(33,0,X'7801ed5a6d6fdb3610fe2b023fb598e3f9250d02631d90aee88602db8aa5c03e5886414bb4458496048a8a9b05feef7bee48ca2f4d9320d8300c703fb4d4f178bc77de9d3b9d4e452dadbb133d71954bfcfdaec25f3fd1f71fd225c3f0ef48cc7af70173722f645ed54ee5fd955cab4600902b73abc444dca7a2042c15932415ef09988a1e9659a5cb86a04058d5b4180e08def8f596d75965554492765dd97020574bd91a475f7c682dbfd07abce563cecaec261e2b981e2e3172a10c61a5e2974f9e87700c97164a811addb947fa82be8dba5586894d0f44f9a5b5e184f47ce06a20f88f5414f51cd493efbf4f46c977c93015db19f3562a4b1a60b123d7744d56c872a572cf9f5e268c97bc7d9b8c1359e6c9422da18ae487643c49b2aaccb5d355f92a4d53715dc81b55d2aa9714556b9bb7c3d7b88d2fbb95a6edf4b7686d0e44564026add52a0767811f46ef0847dd05da7ce42a734d6264036119d9c985e968576b4f190ac875168c9d9f7b8dc284b055a4393c1b7b1eaeb55125e192f84065ffb0ed1a88dbc0beb28b782c976bb98a8a5b6a65f2b8536b65335dae88c2529a46317b79e529167572f63691ebaa2d5d02bd46ec044655092cf00a0e14b6cf12f631521ff15428c9fe4242eda87d17a9453db49695ba87856b0ad9b075de61977883795e4f12cf0c3903d15f58d9b9825c542dbb512a3ec84c250d34ea0a9cec7bfdb8ca04dfb8df14d5168266301fd6d26d3dc6814e08eee577854a72696f3c925c49441d6f9d1fa8893cae720998c870f32b5b19c3fce717cc7af223a4f6675f4fd2b44cf0c77b28d43102806c463271e6a09ba18e663f7a6b304cf011a31d4468ae6a57f09907ccae9a4c952c3a28ee69e9e72ac9ab4df9957a3e435e6622d928589c70bce8d1847c5b02b699a3b484e4a6aa6ee66dcd02b32793b528f648f6f7ec925844b9f35631e65599c07fc9af94652505356cb730afc824bc1b8af719d0ddd5243dc23c80e70de71b28496596961376dd1e642c9b8db2e4dcf75b7c86dc998a9fad5a55564b122715ebaa740521ed25a5547c94652bed1d63e4f28ef6c7c36d0f9aebc87c500b7b8c33ba3cc4f955da0c06c135df2072555b6d0e1006c7141e65e2635b52dcefe81f1dffd89a47cf5fb5ab96bc788fc29198d7f029b55ec032fb4847d7fc9eb9ea18e588ce6fd5ed9364deabec6b9ce17606ee364add041d4e53f12b12b7f4827d465e8eeb3f555eeebe3e17c8e171eb83d571792d1d1278387edd7a4a748751929e3818999d024be4907d2be301239f989c03597dc9a09979040d07030017ed0e723e809252b1d4b67173be0ee486e3f3cbb3c1e86c748938c7fbcf6f7b9f23494c46f19b02ca7f42382a01f623444ca059905d150e4e8933cbca23f99a6242b5455759f82fe06b1811a4509258492f9ee80d7be7b3598f4455777c5985570d5186db50ac4c866f6295324139c105cb08502c51c54cb0893a8639f1f440bba32cac5aeb12c4fc8594486c55ab64691149a237babc84b2cad618badf22ee7350ea21809b8638e3b5fecb0b555786540109fc3349fc6d9444323e4e08bc3f97794e6f3f14ff543e08cf2baccda907661dd2299df35b7c81756d5a0a7c36e3eee9a53c61aa4dc02f60072cc74077ea0ba51f4a7470120e638f47ee12f0886c87f7079e102092eb755925c846de4132e3d183627df5481ff3b2a55804af6fb0cd8642c568341588ceb60ae932d63473644d769e77a82e1a051d4f49e7bda9688c52358a4efe1ccc40a83b441613f1c02cfa233fe66c17efaf452d269771d3d7677b007ecea0b688c0df7d4b5519a80f7a63d0dd7347780639e3909cc1a8259cda27f0e899e7f035524fa787b2ce3a1cdb4238e598ed4cae6ba95770ed503283209e474dbbf72243c58505bda52dc54766f47a419eb5f51efda41a7d090709466f46f0df69a73f9cf7b509ed0d2f8623daf3361b7daddc40667708b8e1edebd708108e1a44438031ef1d7c2a3e0594de1852ca3b411778a30423756a27235dc4cd68a40e108c4454a893e83f6e248ec2dee8db461a8270301237392fb2119982b2cab74c415686b6a2ef60f990bfec38e14eeb199c34a6828f801c2ffa72a58d46d7c6c9ce8372dd64ba36ba8417520af4d02532e9aa05a883e005b125851a2a8e80b4f6891ae1e20fe119b41bab9d53886c12c7836b59eaec868e06eff760ab0ca7eba6d07510df6f34f2f6f680c5a6684b5c3d5f00ba23db80c335b279c761e390c94009802e3648efe1f17842f5dff634d08bb981da35ca88fb9ef5443ac01316f3d713d6c53dc1cf3cc7f8a474e073dfb3b30104be55e89aa06e3a19e4c7fbf662f93b7163a47580e7a4c397ca3f4222fb27e4c71b343d0d2bc21ce434acf083109e239c861534bfa8a9cdf5b30daaec00a2620cc51e75e7b11f3e0d2b4ec38a389540a109cf380d2b0e2626a761c5ff7c582137d48d0e2e2683013559683fa857f775df7f3ac35068fe2ba39b757f29d71abf41a0b013b5b2349e29a9dbc30c3862ac241a2381d92f060b071b3cf39fd32987521cad611fc5e6de411ae5ce31fb271db44d2bcde1f1c6b5cb255f2cdd1c8d4073742f4f6ae78bea0b0d36a889d823bd51d4253071be9c301e42a0c171443807c2bf32bb6974e3247e4f68fab9d4e66e8ec662452387d098a07fe8106a554ae33449249a760d85ecc639bcc27496660bd8475bf660794e1dd0e3831fdff0480761f1e3889b830147bf66c5aaff34183a0d86f8e7d567b4fa9caba8d5ef9adfd36088dbf5d360e8813122679ed36008ff53e1a9c1c84b0718f47f209e1a60ec472b26352f1adcbc94bfe70c581ee36f3b9bfd0d5a840128');
CREATE TABLE IF NOT EXISTS "present" (
   "id" INTEGER PRIMARY KEY,
   "rules" TEXT,
   "state" TEXT,
   "known" TEXT,
   "log_hash" TEXT,
   "numbered" INTEGER
);
INSERT INTO present VALUES(1,'741a0935402a98a4','{"party":{"adopted.games":{"delve":"{\"name\": \"Delve\", \"coins\": {\"gp\": 10, \"sp\": 1}, \"scores\": {\"armor\": {\"default\": 0, \"max\": 3}}, \"tracks\": {\"hp\": {\"label\": \"HP\", \"max\": \"sheet\", \"default\": 6, \"levels\": [{\"name\": \"Hurt\", \"at\": 0}, {\"at\": \"hp_max // 2 + 1\"}]}, \"nerve\": {\"max\": 3, \"changed\": \"if nerve == 3 and before < 3: condition(\\\"Shaken\\\", hours=1)\"}}, \"values\": {\"burden\": \"carried + nerve\"}, \"conditions\": {\"Shaken\": \"Acts last\"}, \"tables\": {\"omen\": {\"dice\": \"d4\", \"results\": {\"1-3\": \"Silence\", \"4\": \"Drums\"}}}, \"verbs\": {\"damage\": {\"fields\": {\"piercing\": false}, \"do\": \"hp -= amount if piercing else max(0, amount - armor)\"}, \"heal\": {\"do\": \"hp += amount\"}, \"turn\": {\"do\": \"if has(\\\"Burning\\\"): hp -= 1\"}, \"brave\": {\"about\": \"Face something.\", \"told\": \"{who} faced {what}\", \"fields\": {\"what\": \"the dark\", \"against\": 4}, \"do\": \"if not outcome(roll(\\\"d6\\\") >= against):\\n    nerve += 2\\n\"}}, \"party\": {\"scores\": {\"pace\": 2}, \"tracks\": {\"depth\": {}}, \"verbs\": {\"descend\": {\"about\": \"Go down.\", \"told\": \"The party went down\", \"do\": \"depth += pace\\nif look_up(\\\"omen\\\") == \\\"Drums\\\":\\n    due(\\\"An encounter\\\")\\n\"}}}}"},"calendar":"{\"type\":\"calendar_set\",\"secret\":false,\"answers\":{},\"name\":\"Gregorian\",\"months\":[{\"name\":\"January\",\"days\":31},{\"name\":\"February\",\"days\":28},{\"name\":\"March\",\"days\":31},{\"name\":\"April\",\"days\":30},{\"name\":\"May\",\"days\":31},{\"name\":\"June\",\"days\":30},{\"name\":\"July\",\"days\":31},{\"name\":\"August\",\"days\":31},{\"name\":\"September\",\"days\":30},{\"name\":\"October\",\"days\":31},{\"name\":\"November\",\"days\":30},{\"name\":\"December\",\"days\":31}],\"weekdays\":[\"Monday\",\"Tuesday\",\"Wednesday\",\"Thursday\",\"Friday\",\"Saturday\",\"Sunday\"],\"leap\":{\"month\":\"February\",\"every\":4,\"except_every\":100,\"but_every\":400},\"first_day\":\"1348-02-28\"}","dawn":"06:00","day":2,"delve.depth":2,"delve.pace":2,"dues":{"An encounter":1,"The rope frays":1},"fight":51,"foes":{"Rat 1 (2)":"Rat","Ogre":"Ogre"},"items":[["ration",1,1]],"metabolism.famished":"per_event","metabolism.gap":"whole","metabolism.hours_per_tick":2.0,"metabolism.roll_burn":"usual","metabolism.stuffed":"at_least","metabolism.track_boxes":10,"metabolism.weight_burn_ticks":1,"metabolism.weight_gain_ticks":4,"money":2,"order":{"Ogre":12,"Rat 1 (2)":9,"Ada":3,"Bo":2,"Cy":1},"rations":"ration","resistances.daily_hunger":false,"resistances.penalties":"sum","round":1,"round_seconds":6,"rulesets":["campaign"],"session":1,"sizes":{"pole":2},"slots.atonement_restores":true,"tables":{"weather":"{\"type\":\"table_added\",\"secret\":false,\"answers\":{},\"dice\":{\"count\":1,\"sides\":6,\"plus\":0},\"results\":[{\"low\":1,\"high\":3,\"text\":\"Dry\"},{\"low\":4,\"high\":6,\"text\":\"Rain\"}],\"name\":\"weather\"}"},"turn":"Rat 1 (2)","turn_number":9},"Ada":{"alive":true,"conditions":[],"delve.armor":1,"delve.hp":4,"delve.hp_max":8,"delve.nerve":0,"delve.nerve.range":[0,3],"items":[["rope",1,1]],"left":false,"money":45,"name":"Ada","npc":false,"rulesets":["campaign","delve"],"slept_on":1,"traits":{"class":"scout","climb":2}},"Bo":{"alive":true,"conditions":[],"counter.prayers":3,"counters":{"prayers":["Prayers",3,"day"]},"delve.armor":0,"delve.hp":5,"delve.hp_max":6,"delve.nerve":3,"delve.nerve.range":[0,3],"items":[["pole",2,1]],"left":false,"money":16,"name":"Bo","npc":false,"rulesets":["campaign","delve"],"slept_on":1,"traits":{}},"Cy":{"alive":true,"conditions":[],"items":[],"left":false,"money":6,"name":"Cy","npc":false,"rulesets":["campaign","slots"],"slept_on":1,"slots.agility":10,"slots.discipline":10,"slots.fatigue":0,"slots.learned":{},"slots.might":8,"slots.overwritten":[],"slots.panicked":false,"slots.relationships":[],"slots.savvy":10,"slots.shunned_by":[],"slots.stigma":0,"slots.stress":0,"traits":{}},"Rat 2":{"alive":true,"conditions":[],"delve.armor":0,"delve.hp":3,"delve.hp_max":3,"delve.nerve":0,"delve.nerve.range":[0,3],"items":[],"left":false,"money":0,"name":"Rat 2","npc":true,"rulesets":["campaign","delve"],"traits":{},"veiled":true},"Rat 1 (2)":{"alive":true,"conditions":[],"delve.armor":0,"delve.hp":4,"delve.hp_max":4,"delve.nerve":0,"delve.nerve.range":[0,3],"foe":true,"items":[],"left":false,"money":0,"name":"Rat 1","npc":true,"rulesets":["campaign","delve"],"traits":{},"veiled":true},"Ogre":{"alive":true,"conditions":[],"delve.armor":2,"delve.hp":15,"delve.hp_max":20,"delve.nerve":0,"delve.nerve.range":[0,3],"foe":true,"items":[],"left":false,"money":0,"name":"Ogre","npc":true,"rulesets":["campaign","delve"],"traits":{},"veiled":true}}','{"party":{"adopted.games":{"delve":"{\"name\": \"Delve\", \"coins\": {\"gp\": 10, \"sp\": 1}, \"scores\": {\"armor\": {\"default\": 0, \"max\": 3}}, \"tracks\": {\"hp\": {\"label\": \"HP\", \"max\": \"sheet\", \"default\": 6, \"levels\": [{\"name\": \"Hurt\", \"at\": 0}, {\"at\": \"hp_max // 2 + 1\"}]}, \"nerve\": {\"max\": 3, \"changed\": \"if nerve == 3 and before < 3: condition(\\\"Shaken\\\", hours=1)\"}}, \"values\": {\"burden\": \"carried + nerve\"}, \"conditions\": {\"Shaken\": \"Acts last\"}, \"tables\": {\"omen\": {\"dice\": \"d4\", \"results\": {\"1-3\": \"Silence\", \"4\": \"Drums\"}}}, \"verbs\": {\"damage\": {\"fields\": {\"piercing\": false}, \"do\": \"hp -= amount if piercing else max(0, amount - armor)\"}, \"heal\": {\"do\": \"hp += amount\"}, \"turn\": {\"do\": \"if has(\\\"Burning\\\"): hp -= 1\"}, \"brave\": {\"about\": \"Face something.\", \"told\": \"{who} faced {what}\", \"fields\": {\"what\": \"the dark\", \"against\": 4}, \"do\": \"if not outcome(roll(\\\"d6\\\") >= against):\\n    nerve += 2\\n\"}}, \"party\": {\"scores\": {\"pace\": 2}, \"tracks\": {\"depth\": {}}, \"verbs\": {\"descend\": {\"about\": \"Go down.\", \"told\": \"The party went down\", \"do\": \"depth += pace\\nif look_up(\\\"omen\\\") == \\\"Drums\\\":\\n    due(\\\"An encounter\\\")\\n\"}}}}"},"calendar":"{\"type\":\"calendar_set\",\"secret\":false,\"answers\":{},\"name\":\"Gregorian\",\"months\":[{\"name\":\"January\",\"days\":31},{\"name\":\"February\",\"days\":28},{\"name\":\"March\",\"days\":31},{\"name\":\"April\",\"days\":30},{\"name\":\"May\",\"days\":31},{\"name\":\"June\",\"days\":30},{\"name\":\"July\",\"days\":31},{\"name\":\"August\",\"days\":31},{\"name\":\"September\",\"days\":30},{\"name\":\"October\",\"days\":31},{\"name\":\"November\",\"days\":30},{\"name\":\"December\",\"days\":31}],\"weekdays\":[\"Monday\",\"Tuesday\",\"Wednesday\",\"Thursday\",\"Friday\",\"Saturday\",\"Sunday\"],\"leap\":{\"month\":\"February\",\"every\":4,\"except_every\":100,\"but_every\":400},\"first_day\":\"1348-02-28\"}","dawn":"06:00","day":2,"delve.depth":2,"delve.pace":2,"dues":{"An encounter":1},"fight":51,"foes":{"Rat 1 (2)":"Rat","Ogre":"Ogre"},"items":[["ration",1,1]],"metabolism.famished":"per_event","metabolism.gap":"whole","metabolism.hours_per_tick":2.0,"metabolism.roll_burn":"usual","metabolism.stuffed":"at_least","metabolism.track_boxes":10,"metabolism.weight_burn_ticks":1,"metabolism.weight_gain_ticks":4,"money":2,"order":{"Ogre":12,"Rat 1 (2)":9,"Ada":3,"Bo":2,"Cy":1},"rations":"ration","resistances.daily_hunger":false,"resistances.penalties":"sum","round":1,"round_seconds":6,"rulesets":["campaign"],"session":1,"sizes":{"pole":2},"slots.atonement_restores":true,"tables":{"weather":"{\"type\":\"table_added\",\"secret\":false,\"answers\":{},\"dice\":{\"count\":1,\"sides\":6,\"plus\":0},\"results\":[{\"low\":1,\"high\":3,\"text\":\"Dry\"},{\"low\":4,\"high\":6,\"text\":\"Rain\"}],\"name\":\"weather\"}"},"turn":"Rat 1 (2)","turn_number":9},"Ada":{"alive":true,"conditions":[],"delve.armor":1,"delve.hp":4,"delve.hp_max":8,"delve.nerve":0,"delve.nerve.range":[0,3],"items":[["rope",1,1]],"left":false,"money":45,"name":"Ada","npc":false,"rulesets":["campaign","delve"],"slept_on":1,"traits":{"class":"scout","climb":2}},"Bo":{"alive":true,"conditions":[],"counter.prayers":3,"counters":{"prayers":["Prayers",3,"day"]},"delve.armor":0,"delve.hp":5,"delve.hp_max":6,"delve.nerve":3,"delve.nerve.range":[0,3],"items":[["pole",2,1]],"left":false,"money":16,"name":"Bo","npc":false,"rulesets":["campaign","delve"],"slept_on":1,"traits":{}},"Cy":{"alive":true,"conditions":[],"items":[],"left":false,"money":6,"name":"Cy","npc":false,"rulesets":["campaign","slots"],"slept_on":1,"slots.agility":10,"slots.discipline":10,"slots.fatigue":0,"slots.learned":{},"slots.might":8,"slots.overwritten":[],"slots.panicked":false,"slots.relationships":[],"slots.savvy":10,"slots.shunned_by":[],"slots.stigma":0,"slots.stress":0,"traits":{}},"Rat 2":{"alive":true,"conditions":[],"items":[],"left":false,"money":0,"name":"Rat 2","npc":true,"rulesets":["campaign"],"traits":{},"veiled":true},"Rat 1 (2)":{"alive":true,"conditions":[],"foe":true,"items":[],"left":false,"money":0,"name":"Rat 1","npc":true,"rulesets":["campaign"],"traits":{},"veiled":true},"Ogre":{"alive":true,"conditions":[],"foe":true,"items":[],"left":false,"money":0,"name":"Ogre","npc":true,"rulesets":["campaign"],"traits":{},"veiled":true}}','67c161f40e0ee54162d15f0f9b9dd53131f20ca0c7182f5a52590097ed07a22d',53);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','events_fts','events_fts',0,'CREATE VIRTUAL TABLE events_fts using fts5(text, content = events, content_rowid = id, columnsize = 0, tokenize = ''unicode61 remove_diacritics 2'')');
CREATE TABLE IF NOT EXISTS 'events_fts_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO events_fts_data VALUES(1,X'36861a');
INSERT INTO events_fts_data VALUES(10,X'00000000020c39000c1101010101010201010301010401010501010601010701010801010901010a01010b01010000');
INSERT INTO events_fts_data VALUES(137438953473,X'000004ee02303022040b0905020a05021001013120060b0a05020603070e0104030601020802040b0b0108030405050104030702020707020701020302013020040c0502013520020901013220020e010406090304060802021903040306020207010204010806120405010133220405070302040902020102090202080101342c04090b0101352002110602080101362502090102070602080101382502080b020601036164612008080e07050504020606060507050104020601021002020c0104090a02046761696e28020602016e2d020c0301642602170702120207707065617265641f020313020402017323020a05020c01020a04020b020274652f02040106626563616d6521020302066c657373656420021e0b020f05040b0c02016f200210010402090506050b05070211010607170701020f020205020675726e696e67210604060505021808040a1d0201792f060b05050104636f6d652e021703086e646974696f6e7321020a0d020802020a0201792002120a040507030213020212010664616d6167652204060803040507020206050405070301793104030b02036f776e230405050502090104050504020e020275652e04101901046561636831020b030374656e2f060a050502046e6465642d0204040204010466656c6c2d021c0204696768742d020302026f652d0207030172210405090c02170302050304756768742d02140204726179732e06130a1103026f6d2202110a020f0103676f7428020401036861732e0216020365616c27020c0502656427020402036f75722602150501732e040305020207020170220409060302070102060102090504070602037572742202100a020e010a696e69746961746976652002020201732004180704020a02040d070402090104090703041d0702021202017420021704020902020c04020801020805020c0102090301732e040b0b01046b6570742d020a01066c617374656430020d020365667426041607030376656c22020e0a020c02056f6e6765722e041f0702021401056d65616c732f020501026e6f2e041e0702021303026e6522020f06020b04020d0102090301772e0226020270632d020d01046f6772651f0202020472646572200207020275742e020e010570617274792002050d020f01020f0104030501020303047373656424020402020404020401020403020402056c6179656423020b05020d01020b0206726179657273310206010372616e2e020d03017420040a0502040207010402060104050803040207010402070104020604060512070502020403696f6e2f02080208656d696e646572732e021803047365747331020a02036f70652e06120a110303756e6420021504020702020a0402060102060601732104070905021a07021901017320021a04020d02020f04020b01020b020568616b656e2602130804091902046c6565702002210b02120504080a040270743002040204746173682f0207010574616b656e200204020268652002060402020202020402020102020202020106110a110102020102020102020401792002200b021105020f0203696d652e040c0b02016f2202130a021103026f6b220204030203070203020375726e20021b0404030d02060308090404030b0104030b0105756e74696c20021f0b021005020e020170280205010677616b696e672e02050301732002030203656e74230204060204010379657323020905020a010209040208040d2b0706211307090c09220906090f0f070b121d140809131017071308090a0c0909070d090b0a08080807080a140b0f1c1807090b090b0e0a0b1006070909071715100b0827080d090a140d120e1007090a240c09090d1910060b060b');
INSERT INTO events_fts_data VALUES(274877906945,X'000000ab02303133060b090502013233020901013233021001013333020e01013933020c010361646133020d0102626f33020f01026379330211010a696e697469617469766533020202017333021702017433021601046f6772653306080d0702047264657233020701057061727479330205010372617433020a02046f756e64330214010173330219010574616b656e33020402026865330206020375726e33021a01037761733302030408060606060807070f06060b090a0809060a0708');
INSERT INTO events_fts_data VALUES(412316860417,X'0000003e0330313534020901023230340208010137340204010664616d616765340405070102687034020701046f677265340402060104746f6f6b340203040707060c070a');
INSERT INTO events_fts_data VALUES(549755813889,X'0000005302303135060605060101323502070102697335020b02017435020a010670617373656435020401037261743504050902046f756e6435020801017335020e0103746865350202020375726e3504030e04080607060b09090608');
INSERT INTO events_fts_data VALUES(687194767361,X'000000b402303001011501010131160101013201010101341601010761646f70746564010102016e1601010564656c7665010103037074680101150103057363656e64160102036f776e1601020472756d7316010202756516010109656e636f756e746572160101026f66010102036d656e16010104706163650101030372747901011501010572756c6573010101057461626c650101020268650101150102036f6f6b0101010275700101010477656e74160104070505050b050909090708060d060708090909080706');
INSERT INTO events_fts_data VALUES(824633720833,X'000000d002303001021115020901013201020e15020a01013416020f010761646f7074656401020f02016e16020c010564656c76650106090304030370746801021015020803057363656e6416020602036f776e160205020472756d731602100202756516020b0109656e636f756e74657216020d01026f6601020802036d656e16020e01047061636501020d030372747901020b15040306010572756c657301020701057461626c65010203020268650104020615020202036f6f6b01020401027570010205010477656e74160204040909060c060c0b0a0809070e0708090c0a0a0b0807');
INSERT INTO events_fts_data VALUES(962072674305,X'000001610230300c01020267700a0101010101310d01020267700c010201020273700c0101010101320c010101020267700b01020273700b010101330b01020267700e0101033467700c0101010101020273700d0101033567700a0101010101020273700c010101010101033673700b01010102010101610b01020264610a01010101010101010102026e640c0101010102626f0b0103010304756768740c010205757264656e0c010101010263790b0101066469766964650b0101066561726e65640a010103666f720c0101010203726f6d0c010101010101056974656d730c01010101056d6f6e65790a01010101010101010101056e657276650c01010102026f740b0101026f660b010104706169640e0103037274790b010104726f70650c010101010573686172650b0102036f6c640d010204706c69740b010204746173680b0101037468650b0102016f0e010104776861740b0102046f756c640b0104050805080807060605060b060b0a0b050e0808080b060a0a090b0b110b060608070a09070808070508');
INSERT INTO events_fts_data VALUES(1099511627777,X'000001ca0230300c0218020267700a0207010410080101310d0215020267700c02070204040f020273700c020f01020e0101320c08050f0506010214020267700b0205020273700b02170101330b020e01033467700e020b020273700d020601033567700c020e01040d04010209020273700c020801021001040a0401033667700a0404060104080301020c020273700b040a0901020d020410040101610b020b020264610a0402050102060104020a01040208010602070f02026e640c021c0102180102626f0b020f0306060a030304756768740c0403150205757264656e0c0217010213010263790b021201066469766964650b021b01066561726e65640a0403080103666f720c04060c0104050e0203726f6d0c021a01021601021301056974656d730c04130a0104091001056d6f6e65790a02060104071001020b01020c01020801056e657276650c021d01021902026f740b021a01026f660b020d0104706169640e020303037274790b0403120104726f70650c0804070a0501080405050a010573686172650b020c02036f6c640d04030a0204706c69740b02040204746173680b021401037468650b020202016f0e04050a0104776861740b021802046f756c640b021904060b060b0a0c07070608070f0e100f06180a0c0a0d070b0c0d0e0f170d07070909120a090909080709');
INSERT INTO events_fts_data VALUES(1236950581249,X'000000350230613604020402046d6f6e673602070102697336020601046e6f7465360203010373707936020501047468656d360208040709070908');
INSERT INTO events_fts_data VALUES(1374389534721,X'0000004f023031370406090103616461370402090106626563616d65370203010a636f6e646974696f6e7337020a0103646179370407090103666f72370405090108706f69736f6e656437060406050407090b0f0909');
INSERT INTO events_fts_data VALUES(1511828488193,X'000000420230313701010361646137010106626563616d653701010a636f6e646974696f6e733701010364617937010103666f7237010108706f69736f6e656437010405070a0e0707');
INSERT INTO events_fts_data VALUES(2336462209025,X'000006c40230300102110b021804020d0104100e050209010209020267700a02070104100801013102020307020c04021509020a07020302013015020a02013215040d0402033334380202080203643230150209030136170212010216020267700c02070204040f020273700c020f01020e01013201020e06040a080202080308050f050601021403020e01040f1002020502020b02080a040903010209040205020203020138020206020267700b0205020273700b021701013308020801020b02020e0d020a020267700e020b0101340f04060707020f01040d0b010210020267700c020e01040d04010209020273700d020601013514020b0406110803020267700a0404060104080301020c020273700c020801021001040a0401013618021a020273700b040a0901020d0204100401013810021301021501016103020205020903020b08020209040212020264610402020304020b030402050102060104020a01040208010602070f0704020804040209030364656413020803066a757374656409020d03056f7074656401020f02066761696e737415020e02021501021902016e16020c03016407020705021c010218030210010412100602100102140207707065617265641d02040102040106626563616d65190203010203030367616e0302040502030303696e671b020402066c6573736564190604060502016f050202030402070104020902020f0306060a03030606090c06040207010402070304756768740c0403150204726176651702060102060205757264656e0c021701021304021b06020b01020f0201790904070901076368616e67656418020e02046c6173730704040b030565617265641a020c01020a0303696d62070408090e0605040702096f6e646974696f6e7318020b01020a0102070102080305756e74657208020a0603696e670802040201790602020502120504020701060208140904020601040207010364323015040404020361726b1702050301790202020204656c76650106090304030370746801021015020803057363656e64160206020569766964650b021b02036f776e0702120202060d0205020472756d731602100202756516020b01066561726e65640a04030802086e636f756e74657216020d010566616365641702030102030305696c75726517021701021b0305746967756510021101021302076562727561727902020702026f720c04060c0104050e0204726179731c0609050703026f6d0c021a0102160102130304190706020e01021201066761696e65640f02040302766511020302046976656e11020b02016d1204030c020203010468616e6409020f02046f7572731c02060102696e1002120102140b02040201730704050613020b0201741a020a0303656d730c04130a01040910030408090106090a1006020f01021301066a6f696e656404020301020301020301046c6f616410020c01020e030273741a06040305010605030501056d6f6e65790a02060104071001020b01020c01020801056e657276650c021d0102190402210604080b010608070a02036f6e6512020a0301740b021a01026f660102080a020d08020402036d656e16020e02016e14020501047061636501020d030269640e0203030372747901020b0302050102050102050504031204020803020802020a0204030606020d020569636b65640f020c010403090301740304060415020502036f6c6510060503050108040505100206726179657273080405030104040801047261696e14020c0301741d02020102020403696f6e0f0605040503040706070173120405060207656d696e6465721c0403120901731c020e030573756c747313020602056f6c6c6564140204010203030270650c0804070a0501080405050a0f060805070204756c656412020e0501730102070101730702030202030204636f75740704060a0206657373696f6e030203030174120204020568616b656e18020c040272650b020c02046c6565701904070903036f747310021401021602036f6c640d04030a0204706c69740b02040204746173680b02140404030803056f707065641b0203020675636365737315021001057461626c650102031202030102080202686501040206020405040102040102040102040502020402020304020c0204020602020201020401020404060705070401791904060902016f0e04050a0304050901020603026f6b0102040205726169747307020c0105756e74696c190405090102090201700102050e020d010404090103776173020204110207020665617468657213040903010407040307646e657364617902020503026e740902050d020402036861740b021802046f756c640b0219020672697474656e07021104160b1206070808090b0a320607070f07110e070b0f0e060f091327080b0a1106190f0e0b080d230a0c16070c0a0d0e170a081a0908060b0b0a0a0e09070c0d0d0d0d0c0c0b170b07090a09090d0a061c110c0e171908060d08060907250e0a101009090e070d060a0d150906090a0b060a070a0b09090d0a0b1031070e070a0e0d0b100c0a0809');
CREATE TABLE IF NOT EXISTS 'events_fts_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO events_fts_idx VALUES(1,X'',2);
INSERT INTO events_fts_idx VALUES(2,X'',2);
INSERT INTO events_fts_idx VALUES(3,X'',2);
INSERT INTO events_fts_idx VALUES(4,X'',2);
INSERT INTO events_fts_idx VALUES(5,X'',2);
INSERT INTO events_fts_idx VALUES(6,X'',2);
INSERT INTO events_fts_idx VALUES(7,X'',2);
INSERT INTO events_fts_idx VALUES(8,X'',2);
INSERT INTO events_fts_idx VALUES(9,X'',2);
INSERT INTO events_fts_idx VALUES(10,X'',2);
INSERT INTO events_fts_idx VALUES(11,X'',2);
INSERT INTO events_fts_idx VALUES(17,X'',2);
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
CREATE INDEX "idx_remarks_position"
    ON "remarks" ("position");
CREATE INDEX "idx_tallies_position"
    ON "tallies" ("position");
CREATE INDEX "idx_problems_position"
    ON "problems" ("position");
CREATE INDEX "idx_moments_id"
    ON "moments" ("id");
CREATE INDEX "idx_moments_type"
    ON "moments" ("type");
CREATE INDEX "idx_moments_involved"
    ON "moments" ("involved");
CREATE INDEX "idx_changed_holder_track"
    ON "changed" ("holder", "track");
CREATE INDEX "idx_members_holder"
    ON "members" ("holder");
CREATE UNIQUE INDEX "idx_phrases_text"
    ON "phrases" ("text");
CREATE INDEX idx_changed_position on changed (cast(id / 1000000 as integer));
CREATE UNIQUE INDEX "idx_numbers_event"
    ON "numbers" ("event");
CREATE INDEX idx_moments_secret on moments (position) where secret;
CREATE VIEW "events" AS select
m.id as id,
m.position as position,
m.day as day,
m.session as session,
m.type as type,
(select text from phrases where id = m.who) as who,
(select text from phrases where id = m.text) as text,
json_extract(coalesce((select body from bodies where event = m.id), (select case when format = 1 and type in ('picked_up', 'dropped', 'gave') then substr(body, 1, length(body) - 1) || ',"only_for":"slots"}' else body end from log where event = m.id order by log.id desc limit 1)), '$.note') as note,
(select text from phrases where id = m.detail) as detail,
coalesce((select body from bodies where event = m.id), (select case when format = 1 and type in ('picked_up', 'dropped', 'gave') then substr(body, 1, length(body) - 1) || ',"only_for":"slots"}' else body end from log where event = m.id order by log.id desc limit 1)) as body,
(select text from phrases where id = m.date) as date,
m.fight as fight,
m.secret as secret,
coalesce(m.place, printf('%09d', m.id)) as place
from moments m;
CREATE VIEW "changes" AS select
c.id as id,
(select id from moments where position = c.id / 1000000) as event,
cast(id / 1000000 as integer) as position,
(select text from phrases where id = c.holder and text != 'party') as character,
(select text from phrases where id = c.track) as track,
(select text from phrases where id = c.label) as label,
(select text from phrases where id = c.kind) as kind,
(select group_concat(text, '') from json_each(cast(c.before as text)) piece cross join phrases on phrases.id = piece.value where typeof(c.before) = 'blob' group by null union all select c.before) as before,
(select group_concat(text, '') from json_each(cast(c.after as text)) piece cross join phrases on phrases.id = piece.value where typeof(c.after) = 'blob' group by null union all select c.after) as after,
(select text from phrases where id = c.shown) as shown,
(select text from phrases where id = c.rule) as rule
from changed c;
CREATE VIEW "appearances" AS select
cast(m.position * 1000000 + one.id % 1000000 as integer) as id,
m.id as event,
m.position as position,
name.text as character
from members one join moments m on m.involved = one.id / 1000000 and one.id between m.involved * 1000000 and (m.involved + 1) * 1000000 - 1 join phrases name on name.id = one.holder;
PRAGMA writable_schema=OFF;
COMMIT;
PRAGMA user_version=2;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	browser VARCHAR, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('2CRNH3',1,'{"kind":"created","game":"jellyfish","options":{"players":2,"first":0,"variant":"standard","goal":[3,8]},"deck":{"red-blue":20,"tip red-yellow":1,"tip red-blue":1,"tip yellow-green":1,"tip green-blue":1},"seats":[{"kind":"person","avatar":"frog","arm":3,"name":"Žofie","device":0,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":{"player":"a3829c339ba8f025","reads":true,"help":"hints"}},{"kind":"bot","avatar":"owl","arm":1,"name":"","device":null,"standing_answer":null,"away_answer":null,"level":"easy","failed_bot":null,"profile":null}],"hints":true,"rounds":null,"prize":""}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',2,'{"kind":"admitted","device":0,"token":"626a95e39ffe4639e2ad9296b5785315bdd21039a2ed711ed86e90993fdfc9f5","browser":"28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025","as_host":true,"offer":null,"language":"en"}','28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025');
INSERT INTO "entries" VALUES('2CRNH3',3,'{"kind":"dealt","chance":["red-blue","red-blue","red-blue","red-blue"]}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',4,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',5,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',6,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',7,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',8,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',9,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',10,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',11,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',12,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',13,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',14,'{"kind":"dealt","chance":["red-blue","red-blue","red-blue","red-blue"]}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',15,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',16,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',17,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',18,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',19,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',20,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',21,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',22,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',23,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',24,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',25,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',26,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',27,'{"kind":"dealt","chance":["red-blue","red-blue","red-blue","red-blue"]}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',28,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',29,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',30,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',31,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',32,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',33,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',34,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',35,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',36,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('2CRNH3',37,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',1,'{"kind":"created","game":"jellyfish","options":{"players":2,"first":0,"variant":"standard","goal":[3,8]},"deck":null,"seats":[{"kind":"person","avatar":"owl","arm":3,"name":"Eva","device":0,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":{"player":"394eb3bd3c8b2e25","reads":false,"help":"sparkle"}},{"kind":"bot","avatar":"fox","arm":1,"name":"","device":null,"standing_answer":null,"away_answer":null,"level":"easy","failed_bot":null,"profile":null}],"hints":true,"rounds":null,"prize":""}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',2,'{"kind":"admitted","device":0,"token":"793e85ed27d8caf46eac2358cfdd86c25dda4f5d74def5e32ae9e47b28ffd339","browser":"28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025","as_host":true,"offer":null,"language":"en"}','28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025');
INSERT INTO "entries" VALUES('3WKRW9',3,'{"kind":"dealt","chance":["red-green+school","green-blue","yellow-blue","red-blue"]}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',4,'{"kind":"moved","move":"place red-green+school","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',5,'{"kind":"moved","move":"school 0","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',6,'{"kind":"moved","move":"discard red-blue","chance":["yellow-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',7,'{"kind":"moved","move":"pass yellow-blue","chance":["red-blue+shark"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',8,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',9,'{"kind":"moved","move":"pass green-blue","chance":["red-yellow"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',10,'{"kind":"moved","move":"place red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',11,'{"kind":"moved","move":"pass yellow-blue","chance":["green-blue+rare"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',12,'{"kind":"moved","move":"place green-blue+rare","chance":["yellow-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',13,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',14,'{"kind":"moved","move":"pass red-blue+shark","chance":["red-green"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',15,'{"kind":"moved","move":"place red-green","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',16,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',17,'{"kind":"dealt","chance":["yellow-blue+school","yellow-green","yellow-green+school","red-yellow"]}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',18,'{"kind":"moved","move":"place yellow-green+school","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',19,'{"kind":"moved","move":"school 1","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',20,'{"kind":"moved","move":"discard red-yellow","chance":["red-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',21,'{"kind":"moved","move":"pass red-blue","chance":["yellow-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',22,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',23,'{"kind":"moved","move":"pass yellow-green","chance":["red-green"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',24,'{"kind":"moved","move":"place yellow-blue+school","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',25,'{"kind":"moved","move":"school 1","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',26,'{"kind":"moved","move":"discard red-green","chance":["green-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',27,'{"kind":"moved","move":"pass green-blue","chance":["yellow-green"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',28,'{"kind":"moved","move":"place yellow-green","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',29,'{"kind":"moved","move":"pass yellow-blue","chance":["green-blue+rare"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',30,'{"kind":"moved","move":"place green-blue+rare","chance":["red-green"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',31,'{"kind":"moved","move":"place yellow-green","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',32,'{"kind":"moved","move":"pass yellow-blue","chance":["yellow-green"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',33,'{"kind":"moved","move":"place yellow-green","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',34,'{"kind":"moved","move":"pass yellow-blue","chance":["red-green"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',35,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',36,'{"kind":"moved","move":"pass red-green","chance":["yellow-green+shark"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',37,'{"kind":"moved","move":"place red-green","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',38,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',39,'{"kind":"dealt","chance":["yellow-blue","red-blue+school","yellow-green","green-blue"]}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',40,'{"kind":"moved","move":"place yellow-green","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',41,'{"kind":"moved","move":"pass yellow-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',42,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',43,'{"kind":"moved","move":"pass yellow-blue","chance":["green-blue"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',44,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',45,'{"kind":"moved","move":"pass green-blue","chance":["green-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',46,'{"kind":"moved","move":"place green-blue","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',47,'{"kind":"moved","move":"pass red-blue+school","chance":["red-green+school"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',48,'{"kind":"moved","move":"place red-green+school","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',49,'{"kind":"moved","move":"school 0","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',50,'{"kind":"moved","move":"discard red-blue+school","chance":["yellow-green"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',51,'{"kind":"moved","move":"pass yellow-green","chance":["yellow-green+shark"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',52,'{"kind":"moved","move":"place yellow-green","chance":[],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',53,'{"kind":"moved","move":"pass yellow-green+shark","chance":["red-green+rare"],"by_server":true}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',54,'{"kind":"moved","move":"place red-green+rare","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',55,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('3WKRW9',56,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',1,'{"kind":"created","game":"jellyfish","options":{"players":2,"first":0,"variant":"standard","goal":3},"deck":null,"seats":[{"kind":"person","avatar":"fox","arm":3,"name":"Jan","device":0,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":{"player":"759c5a2a78b064d9","reads":true,"help":"hints"}},{"kind":"open","avatar":"owl","arm":1,"name":"","device":null,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":null}],"hints":true,"rounds":null,"prize":""}',NULL);
INSERT INTO "entries" VALUES('RK24R8',2,'{"kind":"admitted","device":0,"token":"7be3636ba8b933b187e180dd9a6575992f24b137df9a0583d81be57dc3ee392f","browser":"642baa4197d03f45fbb2ad2d63f65b4cc48ecbb45066a9dc6a1d895630e26732","as_host":true,"offer":null,"language":"en"}','642baa4197d03f45fbb2ad2d63f65b4cc48ecbb45066a9dc6a1d895630e26732');
INSERT INTO "entries" VALUES('RK24R8',3,'{"kind":"admitted","device":2,"token":"229e0fe4d481a5c09a3b6ced93126811e0b9c1a7bdd7080f606b87997c5edaa2","browser":"9a50e1a1043f25730846b46ec555055f3d87431d3601f8b6c910897262712ab2","as_host":false,"offer":null,"language":"en"}','9a50e1a1043f25730846b46ec555055f3d87431d3601f8b6c910897262712ab2');
INSERT INTO "entries" VALUES('RK24R8',4,'{"kind":"seated","seats":{"1":{"kind":"person","avatar":"owl","arm":1,"name":"","device":2,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":null}}}',NULL);
INSERT INTO "entries" VALUES('RK24R8',5,'{"kind":"dealt","chance":["red-yellow+school","red-green+school","green-blue+school","red-blue"]}',NULL);
INSERT INTO "entries" VALUES('RK24R8',6,'{"kind":"moved","move":"place red-yellow+school","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',7,'{"kind":"moved","move":"school 0","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',8,'{"kind":"moved","move":"discard red-blue","chance":["yellow-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',9,'{"kind":"moved","move":"pass yellow-blue","chance":["yellow-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',10,'{"kind":"moved","move":"place red-green+school","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',11,'{"kind":"moved","move":"school 0","chance":["green-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',12,'{"kind":"moved","move":"pass yellow-blue","chance":["green-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',13,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',14,'{"kind":"moved","move":"pass green-blue","chance":["yellow-green+shark"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',15,'{"kind":"moved","move":"place yellow-green+shark","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',16,'{"kind":"moved","move":"shark 0","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',17,'{"kind":"moved","move":"pass yellow-blue","chance":["red-yellow"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',18,'{"kind":"moved","move":"place red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',19,'{"kind":"moved","move":"pass yellow-blue","chance":["green-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',20,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',21,'{"kind":"moved","move":"pass green-blue","chance":["yellow-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',22,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',23,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',24,'{"kind":"dealt","chance":["red-yellow","red-yellow","green-blue","yellow-blue"]}',NULL);
INSERT INTO "entries" VALUES('RK24R8',25,'{"kind":"moved","move":"place red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',26,'{"kind":"moved","move":"pass yellow-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',27,'{"kind":"moved","move":"place red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',28,'{"kind":"moved","move":"pass red-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',29,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',30,'{"kind":"moved","move":"pass red-blue","chance":["green-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',31,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',32,'{"kind":"moved","move":"pass yellow-blue","chance":["green-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',33,'{"kind":"moved","move":"place yellow-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',34,'{"kind":"moved","move":"pass green-blue","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',35,'{"kind":"moved","move":"place red-blue","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',36,'{"kind":"moved","move":"finish red-yellow","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',37,'{"kind":"linked","seat":1,"key":"44ef57da07035c6da75f9ae648c045e999f1713e38db2f478f9cfc06e3b08874","by_host":false}',NULL);
INSERT INTO "entries" VALUES('RK24R8',38,'{"kind":"admitted","device":37,"token":"c8e70e95647c80c3015b5ddf04d567486038455ab8b9286a99a5ec6a63c19d18","browser":"b6d86bae390eb35d0062c4c56459efedcda44c09a97a24f8f71c608f9e06e827","as_host":false,"offer":"44ef57da07035c6da75f9ae648c045e999f1713e38db2f478f9cfc06e3b08874","language":"en"}','b6d86bae390eb35d0062c4c56459efedcda44c09a97a24f8f71c608f9e06e827');
INSERT INTO "entries" VALUES('RK24R8',39,'{"kind":"seated","seats":{"1":{"kind":"person","avatar":"owl","arm":1,"name":"","device":37,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":null}}}',NULL);
INSERT INTO "entries" VALUES('RK24R8',40,'{"kind":"admitted","device":39,"token":"6f47f6650718a563b8ef69758df4cd8f9f0ccd6872b9b1cf40f2e6770567246a","browser":"9a50e1a1043f25730846b46ec555055f3d87431d3601f8b6c910897262712ab2","as_host":false,"offer":"44ef57da07035c6da75f9ae648c045e999f1713e38db2f478f9cfc06e3b08874","language":"en"}','9a50e1a1043f25730846b46ec555055f3d87431d3601f8b6c910897262712ab2');
INSERT INTO "entries" VALUES('RK24R8',41,'{"kind":"seated","seats":{"1":{"kind":"person","avatar":"owl","arm":1,"name":"","device":39,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":null}}}',NULL);
INSERT INTO "entries" VALUES('RMRGW8',1,'{"kind":"created","game":"rainbow","options":{"players":2,"first":0,"rain":"easy","open_discard":true,"rainbows":7,"goal":4},"deck":null,"seats":[{"kind":"person","avatar":"owl","arm":3,"name":"Eva","device":0,"standing_answer":null,"away_answer":null,"level":null,"failed_bot":null,"profile":{"player":"394eb3bd3c8b2e25","reads":false,"help":"sparkle"}},{"kind":"bot","avatar":"fox","arm":1,"name":"","device":null,"standing_answer":null,"away_answer":null,"level":"easy","failed_bot":null,"profile":null}],"hints":true,"rounds":null,"prize":""}',NULL);
INSERT INTO "entries" VALUES('RMRGW8',2,'{"kind":"admitted","device":0,"token":"0c3f0693c3417a0db368e703dd009fcb425380ac4dc9d4f74cb9e8b0e942bd55","browser":"28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025","as_host":true,"offer":null,"language":"en"}','28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025');
INSERT INTO "entries" VALUES('RMRGW8',3,'{"kind":"dealt","chance":["square-3","octagon-7","sun","heptagon-3","hexagon-1","hexagon-4","sun","octagon-5","pentagon-2","octagon-3","triangle-5","square-1","sun","rain","pentagon-5"]}',NULL);
CREATE TABLE family_items (
	owner VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	item TEXT NOT NULL, 
	PRIMARY KEY (owner, "key")
);
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','picture/1798598184-24c826bd47b910fd','{"played":1798598184,"record":{"format":1,"game":"jellyfish","options":{"players":2,"first":0,"variant":"standard","goal":[3,8]},"chance":["red-green+school","green-blue","yellow-blue","red-blue","yellow-blue","red-blue+shark","red-yellow","green-blue+rare","yellow-blue","red-green"],"moves":["place red-green+school","school 0","discard red-blue","pass yellow-blue","place yellow-blue","pass green-blue","place red-yellow","pass yellow-blue","place green-blue+rare","place yellow-blue","pass red-blue+shark","place red-green","finish red-yellow"]},"seats":[{"avatar":"owl","arm":3,"name":"Eva","level":null,"player":"394eb3bd3c8b2e25","mine":true},{"avatar":"fox","arm":1,"name":"","level":"easy","player":null,"mine":false}],"winners":[0]}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','table/3WKRW9','{"version":38,"games":2,"played":1798598185,"is_put_away":false}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','setup/jellyfish','{"seats":[{"kind":"here","name":"Žofie","avatar":"frog","arm":null,"level":"easy","player":"a3829c339ba8f025","reads":true,"help":"hints","goal":3},{"kind":"bot","name":"","avatar":null,"arm":null,"level":"easy","player":null,"reads":true,"help":"hints","goal":8}],"last_seat":0,"first":0,"options":{},"goal":4,"open_hands":false,"hints":true,"rounds":1,"prize":"","deck":{"red-blue":20},"deck_id":null,"deck_name":"","deck_options":{},"paper":"a4","ink_saving":false}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','deck/aaaaaaaaaaaaaaaa','{"id":"aaaaaaaaaaaaaaaa","game":"jellyfish","name":"Naše krabice","cards":{"red-blue":20,"tip red-yellow":1,"tip red-blue":1,"tip yellow-green":1,"tip green-blue":1},"options":{},"changed":1798598186}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','setup/rainbow','{"seats":[{"kind":"here","name":"Eva","avatar":"owl","arm":null,"level":"easy","player":"394eb3bd3c8b2e25","reads":false,"help":"sparkle","goal":null},{"kind":"bot","name":"","avatar":null,"arm":null,"level":"easy","player":null,"reads":true,"help":"hints","goal":null}],"last_seat":0,"first":0,"options":{},"goal":4,"open_hands":false,"hints":true,"rounds":1,"prize":"","deck":null,"deck_id":null,"deck_name":"","deck_options":{},"paper":"a4","ink_saving":false}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','setup/last','rainbow');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','picture/1798598183-5a0761857d1af37e','{"played":1798598183,"record":{"format":1,"game":"jellyfish","options":{"players":2,"first":0,"variant":"standard","goal":[3,8]},"deck":{"red-blue":20,"tip red-yellow":1,"tip red-blue":1,"tip yellow-green":1,"tip green-blue":1},"chance":["red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue"],"moves":["place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","finish red-yellow"]},"seats":[{"avatar":"frog","arm":3,"name":"Žofie","level":null,"player":"a3829c339ba8f025","mine":true},{"avatar":"owl","arm":1,"name":"","level":"easy","player":null,"mine":false}],"winners":[0]}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','picture/1798598184-14051d0ac68f3d94','{"played":1798598184,"record":{"format":1,"game":"jellyfish","options":{"players":2,"first":1,"variant":"standard","goal":[3,8]},"deck":{"red-blue":20,"tip red-yellow":1,"tip red-blue":1,"tip yellow-green":1,"tip green-blue":1},"chance":["red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue"],"moves":["place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","finish red-yellow"]},"seats":[{"avatar":"frog","arm":3,"name":"Žofie","level":null,"player":"a3829c339ba8f025","mine":true},{"avatar":"owl","arm":1,"name":"","level":"easy","player":null,"mine":false}],"winners":[0]}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','picture/1798598185-5a0761857d1af37e','{"played":1798598185,"record":{"format":1,"game":"jellyfish","options":{"players":2,"first":0,"variant":"standard","goal":[3,8]},"deck":{"red-blue":20,"tip red-yellow":1,"tip red-blue":1,"tip yellow-green":1,"tip green-blue":1},"chance":["red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue","red-blue"],"moves":["place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","pass red-blue","place red-blue","finish red-yellow"]},"seats":[{"avatar":"frog","arm":3,"name":"Žofie","level":null,"player":"a3829c339ba8f025","mine":true},{"avatar":"owl","arm":1,"name":"","level":"easy","player":null,"mine":false}],"winners":[0]}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','player/a3829c339ba8f025','{"id":"a3829c339ba8f025","avatar":"frog","name":"Žofie","reads":true,"help":"hints","goals":{"jellyfish":3},"beaten":{"jellyfish":["easy"]},"streaks":{"jellyfish":{"level":"easy","games":3}},"changed":1798598185}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','player/394eb3bd3c8b2e25','{"id":"394eb3bd3c8b2e25","avatar":"owl","name":"Eva","reads":false,"help":"sparkle","goals":{"jellyfish":3},"beaten":{"jellyfish":["easy"]},"streaks":{"jellyfish":{"level":"easy","games":2}},"changed":1798598184}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','table/2CRNH3','{"version":37,"games":3,"played":1798598185,"is_put_away":false}');
INSERT INTO "family_items" VALUES('28b241d2268700f6dbd1320103a2d9de9f029650c5928759af13f5c8ceead025','table/RMRGW8','{"version":3,"games":0,"played":0,"is_put_away":true}');
INSERT INTO "family_items" VALUES('642baa4197d03f45fbb2ad2d63f65b4cc48ecbb45066a9dc6a1d895630e26732','player/759c5a2a78b064d9','{"id":"759c5a2a78b064d9","avatar":"fox","name":"Jan","reads":true,"help":"hints","goals":{},"beaten":{},"streaks":{},"changed":1798598186}');
INSERT INTO "family_items" VALUES('642baa4197d03f45fbb2ad2d63f65b4cc48ecbb45066a9dc6a1d895630e26732','setup/jellyfish','{"seats":[{"kind":"here","name":"Jan","avatar":"fox","arm":null,"level":"easy","player":"759c5a2a78b064d9","reads":true,"help":"hints","goal":null},{"kind":"open","name":"","avatar":null,"arm":null,"level":"easy","player":null,"reads":true,"help":"hints","goal":null}],"last_seat":0,"first":0,"options":{},"goal":3,"open_hands":false,"hints":true,"rounds":1,"prize":"","deck":null,"deck_id":null,"deck_name":"","deck_options":{},"paper":"a4","ink_saving":false}');
INSERT INTO "family_items" VALUES('642baa4197d03f45fbb2ad2d63f65b4cc48ecbb45066a9dc6a1d895630e26732','setup/last','jellyfish');
INSERT INTO "family_items" VALUES('9a50e1a1043f25730846b46ec555055f3d87431d3601f8b6c910897262712ab2','table/RK24R8','{"version":41,"games":2,"played":0,"is_put_away":false}');
INSERT INTO "family_items" VALUES('b6d86bae390eb35d0062c4c56459efedcda44c09a97a24f8f71c608f9e06e827','table/RK24R8','{"version":41,"games":2,"played":0,"is_put_away":false}');
CREATE TABLE tables (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	changed DOUBLE NOT NULL, 
	unfinished BOOLEAN NOT NULL, 
	servers_move BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('3WKRW9',56,1.79859818691246128082e+09,0,0);
INSERT INTO "tables" VALUES('2CRNH3',37,1.79859818619554805759e+09,0,0);
INSERT INTO "tables" VALUES('RMRGW8',3,1.79859818636305403708e+09,1,0);
INSERT INTO "tables" VALUES('RK24R8',41,1.79859818827433037757e+09,0,0);
CREATE INDEX tables_servers_move ON tables (code) WHERE servers_move = 1;
CREATE INDEX entries_browser ON entries (browser) WHERE browser IS NOT NULL;
COMMIT;

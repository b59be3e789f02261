BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "entries" VALUES('4QNMVQ',1,'{"kind":"created","game":"jellyfish","options":{"players":2,"first":0,"variant":"standard"},"deck":null,"seats":[{"kind":"person","avatar":"fox","arm":3,"name":"","device":0,"standing_answer":null,"level":null,"failed_bot":null},{"kind":"bot","avatar":"owl","arm":1,"name":"","device":null,"standing_answer":null,"level":"easy","failed_bot":null}],"hints":true,"rounds":null,"prize":""}',NULL);
INSERT INTO "entries" VALUES('4QNMVQ',2,'{"kind":"admitted","device":0,"token":"27e57c06d144361efd59b40d5b5202d0621c49c482ddc49877bcafe6d79d9000","browser":"facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59","as_host":true,"offer":null}','facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59');
INSERT INTO "entries" VALUES('4QNMVQ',3,'{"kind":"dealt","chance":["red-green","yellow-green+shark","yellow-blue","yellow-green+rare"]}',NULL);
INSERT INTO "entries" VALUES('4QNMVQ',4,'{"kind":"moved","move":"place red-green","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('DTF8J9',1,'{"kind":"created","game":"jellyfish","options":{"players":2,"first":0,"variant":"standard"},"deck":null,"seats":[{"kind":"person","avatar":"fox","arm":3,"name":"","device":0,"standing_answer":null,"level":null,"failed_bot":null},{"kind":"open","avatar":"owl","arm":1,"name":"","device":null,"standing_answer":null,"level":null,"failed_bot":null}],"hints":true,"rounds":null,"prize":""}',NULL);
INSERT INTO "entries" VALUES('DTF8J9',2,'{"kind":"admitted","device":0,"token":"2c75f312a61b3e727ed9404e0e7def0bf9a9449198fee93edc236e9a6f8260d4","browser":"facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59","as_host":true,"offer":null}','facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59');
INSERT INTO "entries" VALUES('DTF8J9',3,'{"kind":"admitted","device":2,"token":"d19fd83ee33a445bd68c1865ab77051b7b0509800ae62a170c25008aca0d1f6f","browser":"facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59","as_host":false,"offer":null}','facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59');
INSERT INTO "entries" VALUES('DTF8J9',4,'{"kind":"seated","seats":{"1":{"kind":"person","avatar":"owl","arm":1,"name":"","device":2,"standing_answer":null,"level":null,"failed_bot":null}}}',NULL);
INSERT INTO "entries" VALUES('DTF8J9',5,'{"kind":"dealt","chance":["red-blue","green-blue","red-green","red-yellow+rare"]}',NULL);
INSERT INTO "entries" VALUES('DTF8J9',6,'{"kind":"moved","move":"place red-yellow+rare","chance":["red-blue"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('DTF8J9',7,'{"kind":"ended"}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',1,'{"kind":"created","game":"rainbow","options":{"players":3,"first":0,"rain":"easy","open_discard":true,"rainbows":7},"deck":{"circle-1":3,"circle-2":3,"circle-3":3,"circle-4":3,"circle-5":3,"circle-6":3,"circle-7":3,"triangle-1":1,"square-1":1,"pentagon-1":1,"sun":1},"seats":[{"kind":"person","avatar":"fox","arm":3,"name":"","device":0,"standing_answer":null,"level":null,"failed_bot":null},{"kind":"person","avatar":"owl","arm":0,"name":"","device":0,"standing_answer":null,"level":null,"failed_bot":null},{"kind":"open","avatar":"frog","arm":1,"name":"","device":null,"standing_answer":null,"level":null,"failed_bot":null}],"hints":true,"rounds":3,"prize":"Zmrzlina"}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',2,'{"kind":"admitted","device":0,"token":"17159d15098e9b7fe4204b0727385b0ad5641d8780e93db4b7ebe76cf71bd5cf","browser":"3c2ae584de9a89e3985439febef4d5f9139a2d28ec119e874c4433e57023ad8f","as_host":true,"offer":null}','3c2ae584de9a89e3985439febef4d5f9139a2d28ec119e874c4433e57023ad8f');
INSERT INTO "entries" VALUES('GHCDT9',3,'{"kind":"admitted","device":2,"token":"872a6d550514acd8944db249ac9a212af372acd2fef996e54ea0cd6bc4bf22a7","browser":"3c2ae584de9a89e3985439febef4d5f9139a2d28ec119e874c4433e57023ad8f","as_host":false,"offer":null}','3c2ae584de9a89e3985439febef4d5f9139a2d28ec119e874c4433e57023ad8f');
INSERT INTO "entries" VALUES('GHCDT9',4,'{"kind":"seated","seats":{"2":{"kind":"person","avatar":"cat","arm":1,"name":"Žofie","device":2,"standing_answer":null,"level":null,"failed_bot":null}}}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',5,'{"kind":"dealt","chance":["circle-3","circle-2","circle-5","circle-2","circle-5","circle-3","circle-5","circle-1","circle-4","circle-7","pentagon-1","circle-4","sun","circle-3","circle-1","circle-1","circle-6","triangle-1","circle-7","circle-7","square-1","circle-4"]}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',6,'{"kind":"open-hands","device":0,"on":true}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',7,'{"kind":"seated","seats":{"0":{"kind":"person","avatar":"fox","arm":3,"name":"","device":0,"standing_answer":"","level":null,"failed_bot":null}}}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',8,'{"kind":"hints","on":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',9,'{"kind":"moved","move":"draw","chance":["circle-2"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',10,'{"kind":"moved","move":"discard circle-2","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',11,'{"kind":"moved","move":"draw","chance":["circle-6"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',12,'{"kind":"moved","move":"discard circle-6","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',13,'{"kind":"moved","move":"draw","chance":["circle-6"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',14,'{"kind":"moved","move":"discard circle-4","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',15,'{"kind":"moved","move":"draw","chance":["circle-2"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',16,'{"kind":"moved","move":"discard circle-2","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',17,'{"kind":"moved","move":"draw","chance":["circle-6"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',18,'{"kind":"moved","move":"discard circle-6","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',19,'{"kind":"moved","move":"draw","chance":["circle-4"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',20,'{"kind":"moved","move":"discard circle-4","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',21,'{"kind":"moved","move":"draw","chance":["circle-2"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',22,'{"kind":"moved","move":"discard circle-2","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',23,'{"kind":"moved","move":"draw","chance":["circle-4"],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',24,'{"kind":"moved","move":"discard pentagon-1","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',25,'{"kind":"moved","move":"claim","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',26,'{"kind":"dealt","chance":["pentagon-1","circle-6","circle-5","triangle-1","circle-5","circle-2","circle-7","circle-1","circle-4","circle-3","circle-3","circle-1","circle-4","circle-7","circle-5","circle-4","circle-1","circle-2","circle-3","sun","circle-6","circle-6"]}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',27,'{"kind":"open-hands","device":0,"on":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',28,'{"kind":"curtain","device":0,"lifted":1}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',29,'{"kind":"moved","move":"take","chance":[],"by_server":false}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',30,'{"kind":"undone"}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',31,'{"kind":"offered","device":2,"key":"ae84aed6a66e3a113b69a8234d06878614966d0c68b26a9b2c4d913901b405e5","seats":[2],"with_host":false,"until":1798168324.1075675}',NULL);
INSERT INTO "entries" VALUES('GHCDT9',32,'{"kind":"admitted","device":31,"token":"7ef2ed16a8d18eddc05285de644a8ad4edfb5a3e7fb6373bf9f7db0deaaf7857","browser":"facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59","as_host":false,"offer":"ae84aed6a66e3a113b69a8234d06878614966d0c68b26a9b2c4d913901b405e5"}','facb09f6eb3d96a244058db18e33e412b929b6c513f441df2d644327b748ab59');
INSERT INTO "entries" VALUES('GHCDT9',33,'{"kind":"seated","seats":{"2":{"kind":"person","avatar":"cat","arm":1,"name":"Žofie","device":31,"standing_answer":null,"level":null,"failed_bot":null}}}',NULL);
CREATE TABLE tables (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	changed DOUBLE NOT NULL, 
	unfinished BOOLEAN NOT NULL, 
	servers_move BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('GHCDT9',33,1.79816802412346673015e+09,1,0);
INSERT INTO "tables" VALUES('DTF8J9',7,1.79816805505943369861e+09,0,0);
INSERT INTO "tables" VALUES('4QNMVQ',4,1.79816805514060544966e+09,1,0);
CREATE INDEX tables_servers_move ON tables (code) WHERE servers_move = 1;
CREATE INDEX entries_browser ON entries (browser) WHERE browser IS NOT NULL;
COMMIT;

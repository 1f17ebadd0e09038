-- A store as version 1 wrote it. Never edit it: every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE best_times (
        level TEXT PRIMARY KEY, ms INTEGER NOT NULL, options TEXT NOT NULL, date TEXT NOT NULL);
INSERT INTO "best_times" VALUES('expert',123456,'marks rocks','2026-12-25');
CREATE TABLE entrants (
        match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        champion INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (match, number)) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,0,1,0);
INSERT INTO "entrants" VALUES(1,1,2,0);
INSERT INTO "entrants" VALUES(1,2,3,0);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, match INTEGER REFERENCES matches,
        header TEXT NOT NULL, clock INTEGER NOT NULL DEFAULT 0, ending TEXT,
        owner INTEGER NOT NULL);
INSERT INTO "games" VALUES(1,NULL,'{"record": 1, "game": "sweeper", "yard": ["U.*.."], "about": {"seed": 662798, "chosen": true, "yard": "file", "date": "2026-12-25T04:04:19", "level": "file", "options": ["marks", "rocks", "uxb", "gopher"]}}',1000,'all-clear',0);
INSERT INTO "games" VALUES(2,1,'{"record": 1, "game": "minefield", "yard": [".*.."], "players": [{"name": "ANN", "limit": 490, "helmets": 3, "dog": true, "seat": "joystick"}, {"name": "BOB", "limit": 290, "seat": "keyboard"}], "about": {"seed": 941627, "chosen": true, "yard": "file", "date": "2026-12-25T04:04:19", "entrants": [0, 1]}}',0,'all-clear',0);
INSERT INTO "games" VALUES(3,1,'{"record": 1, "game": "minefield", "yard": [".*.."], "players": [{"name": "CY", "limit": 300, "seat": "joystick"}, {"name": "ANN", "limit": 490, "helmets": 3, "dog": true, "seat": "keyboard"}], "about": {"seed": 663937, "chosen": true, "yard": "file", "date": "2026-12-25T04:04:19", "entrants": [2, 0]}}',2700,NULL,0);
CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT, plan TEXT NOT NULL,
        resumable INTEGER NOT NULL, owner INTEGER NOT NULL);
INSERT INTO "matches" VALUES(1,'{"players": [{"name": "ANN", "limit": 490, "helmets": 3, "dog": true, "computer": null, "seat": null}, {"name": "BOB", "limit": 290, "helmets": 0, "dog": false, "computer": null, "seat": null}, {"name": "CY", "limit": 300, "helmets": 0, "dog": false, "computer": null, "seat": null}], "house": {"yard": "safe start", "sweep": false}, "round_robin": true, "put_off": [], "withdrawn": [], "joystick": 0, "play_off": false, "advised": []}',1,0);
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
        line TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'{"t": 0, "do": "dig", "x": 1, "y": 0}');
INSERT INTO "moves" VALUES(1,2,'{"t": 1000, "do": "dig", "x": 4, "y": 0}');
INSERT INTO "moves" VALUES(2,1,'{"t": 200, "do": "dig", "x": 0, "y": 0}');
INSERT INTO "moves" VALUES(2,2,'{"t": 400, "do": "dig", "x": 2, "y": 0}');
INSERT INTO "moves" VALUES(2,3,'{"t": 600, "do": "dig", "x": 3, "y": 0}');
INSERT INTO "moves" VALUES(3,1,'{"t": 200, "do": "dig", "x": 0, "y": 0}');
CREATE TABLE players (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, time_limit INTEGER NOT NULL,
        helmets INTEGER NOT NULL, dog INTEGER NOT NULL, computer TEXT);
INSERT INTO "players" VALUES(1,'ANN',490,3,1,NULL);
INSERT INTO "players" VALUES(2,'BOB',290,0,0,NULL);
INSERT INTO "players" VALUES(3,'CY',300,0,0,NULL);
CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, place INTEGER NOT NULL,
        entrant INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES players,
        opponent INTEGER REFERENCES players, won INTEGER, habits TEXT,
        PRIMARY KEY (game, place)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(2,0,0,1,2,1,'{"duel": true, "won": true, "dog": true, "plain_turns": 1, "plain_ms": 200, "plain_gambles": 0, "plain_risk": 0.0, "number_turns": 0, "number_ms": 0, "number_gambles": 0, "number_risk": 0.0, "puzzle_turns": 0, "puzzle_ms": 0, "puzzle_gambles": 0, "puzzle_risk": 0.0, "guess_turns": 1, "guess_ms": 200, "guess_gambles": 1, "guess_risk": 1.0}');
INSERT INTO "seats" VALUES(2,1,1,2,1,0,'{"duel": true, "won": false, "dog": false, "plain_turns": 0, "plain_ms": 0, "plain_gambles": 0, "plain_risk": 0.0, "number_turns": 0, "number_ms": 0, "number_gambles": 0, "number_risk": 0.0, "puzzle_turns": 1, "puzzle_ms": 200, "puzzle_gambles": 0, "puzzle_risk": 0.0, "guess_turns": 0, "guess_ms": 0, "guess_gambles": 0, "guess_risk": 0.0}');
INSERT INTO "seats" VALUES(3,0,2,3,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,0,1,3,NULL,NULL);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('options','{"crt": true, "palette": "pepto", "own_font": false, "chip": "8580", "volume": 8, "reduced_motion": false, "swap_ports": false, "two_key_crsr": false, "one_button": false, "bindings": {"keyboard up": "UP", "keyboard down": "DOWN", "keyboard left": "LEFT", "keyboard right": "RIGHT", "keyboard fire": "RETURN", "keyboard flag": "BACKSPACE", "joystick up": "W", "joystick down": "S", "joystick left": "A", "joystick right": "D", "joystick fire": "SPACE", "joystick flag": "E", "pad fire": "A", "pad flag": "B", "pad back": "START"}}');
INSERT INTO "settings" VALUES('sweeper introduced','true');
INSERT INTO "settings" VALUES('sweeper options','{"marks": true, "rocks": false, "uxb": true, "gopher": true, "fair": false}');
INSERT INTO "settings" VALUES('players','3');
CREATE TABLE tallies (
        player INTEGER NOT NULL, opponent INTEGER NOT NULL, won INTEGER NOT NULL,
        games INTEGER NOT NULL, PRIMARY KEY (player, opponent, won)) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,2,1,1);
INSERT INTO "tallies" VALUES(2,1,0,1);
CREATE INDEX resumable_matches ON matches (id) WHERE resumable;
CREATE INDEX champions ON entrants (player) WHERE champion;
CREATE INDEX games_of_match ON games (match);
CREATE INDEX unfinished_games ON games (id) WHERE ending IS NULL;
CREATE INDEX seats_of_player ON seats (player, game, won, opponent);
CREATE TRIGGER tally_changed AFTER UPDATE OF player, opponent, won ON seats BEGIN
        UPDATE tallies SET games = games - 1
            WHERE (player, opponent, won) = (old.player, old.opponent, old.won);
        INSERT INTO tallies SELECT new.player, new.opponent, new.won, 1
            WHERE new.won IS NOT NULL AND new.opponent != new.player
            ON CONFLICT (player, opponent, won) DO UPDATE SET games = games + 1;
    END;
CREATE TRIGGER tally_removed AFTER DELETE ON seats BEGIN
        UPDATE tallies SET games = games - 1
            WHERE (player, opponent, won) = (old.player, old.opponent, old.won);
    END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
INSERT INTO "sqlite_sequence" VALUES('matches',1);
COMMIT;
PRAGMA user_version = 1;

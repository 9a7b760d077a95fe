#pragma once

#include <array>

namespace parlour::saves {

/// Entry n takes a database from version n to version n + 1. Once released, an entry never changes:
/// add another, and a fixture of the old version to tests/store. docs/saves.md describes the
/// result.
inline constexpr std::array migrations{R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY, revision INTEGER NOT NULL,
    kind TEXT NOT NULL, code TEXT NOT NULL, name TEXT NOT NULL, daily TEXT, started TEXT,
    moves TEXT NOT NULL, cursor INTEGER NOT NULL, assisted INTEGER NOT NULL,
    outcome TEXT NOT NULL, mode TEXT NOT NULL, made INTEGER NOT NULL, measure INTEGER NOT NULL,
    par INTEGER NOT NULL, stars INTEGER NOT NULL);
CREATE UNIQUE INDEX games_by_revision ON games (revision);
CREATE INDEX games_by_kind ON games (kind, revision);
CREATE INDEX games_by_mode ON games (kind, mode, revision);
CREATE INDEX daily_games ON games (revision) WHERE daily IS NOT NULL;
CREATE INDEX unfinished_games ON games (code, revision) WHERE outcome = 'playing';
CREATE INDEX level_games ON games (code, stars)
    WHERE kind = 'paint' AND (name GLOB 'Level *' OR name GLOB 'Classic *');

CREATE TABLE results (
    kind TEXT, mode TEXT, outcome TEXT, assisted INTEGER, measure INTEGER, par INTEGER, stars INTEGER,
    games INTEGER NOT NULL,
    PRIMARY KEY (kind, mode, outcome, assisted, measure, par, stars)) WITHOUT ROWID;
CREATE TRIGGER count_result AFTER INSERT ON games WHEN new.outcome != 'playing' BEGIN
    INSERT INTO results
    VALUES (new.kind, new.mode, new.outcome, new.assisted, new.measure, new.par, new.stars, 1)
    ON CONFLICT DO UPDATE SET games = games + 1;
END;
CREATE TRIGGER uncount_result AFTER DELETE ON games WHEN old.outcome != 'playing' BEGIN
    UPDATE results SET games = games - 1
    WHERE (kind, mode, outcome, assisted, measure, par, stars) =
          (old.kind, old.mode, old.outcome, old.assisted, old.measure, old.par, old.stars);
END;
)sql",
                                       R"sql(
CREATE TABLE pictures (id INTEGER PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL);
CREATE INDEX own_games ON games (code, stars) WHERE kind = 'paint' AND name GLOB 'My puzzle *';
)sql",
                                       R"sql(
ALTER TABLE games ADD COLUMN collection TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN item TEXT NOT NULL DEFAULT '';
UPDATE games SET collection = 'level',
    item = lower(replace(substr(name, instr(name, ' · ') + 3), ' ', '-'))
    WHERE kind = 'paint' AND name GLOB 'Level [1-9]* · *';
UPDATE games SET collection = 'classic', item = 'target' || (substr(name, 9) - 1)
    WHERE kind = 'paint' AND name GLOB 'Classic [1-5]';
UPDATE games SET collection = 'own', item = code WHERE kind = 'paint' AND name GLOB 'My puzzle *';
UPDATE games SET collection = 'file' WHERE kind = 'paint' AND name GLOB 'Picture · *';
UPDATE games SET collection = 'woven' WHERE kind = 'paint' AND name = 'A new weave';
DROP INDEX level_games;
DROP INDEX own_games;
CREATE INDEX collected_games ON games (collection, item, stars) WHERE item != '';

UPDATE games SET mode = lower(replace(mode, ' ', '-'));
UPDATE results SET mode = lower(replace(mode, ' ', '-'));

ALTER TABLE settings RENAME TO numbered_settings;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO settings SELECT name, value FROM numbered_settings
    WHERE name != 'rules_read' AND name NOT GLOB '*_mode';
WITH bits (game, bit) AS (
    VALUES ('paint', 1), ('colour', 2), ('ball', 4), ('change', 8), ('knapsack', 16))
INSERT INTO settings SELECT 'rules_read.' || game, '1' FROM numbered_settings, bits
    WHERE name = 'rules_read' AND value & bit;
WITH modes (game, number, mode) AS (
    VALUES ('paint', 1, 'free'), ('colour', 1, 'one-shot'), ('colour', 2, 'eye'),
           ('change', 1, 'fewest'), ('change', 2, 'every-way'), ('knapsack', 1, 'weights'))
INSERT INTO settings SELECT 'mode.' || game, mode FROM numbered_settings, modes
    WHERE name = game || '_mode' AND value = number;
DROP TABLE numbered_settings;
)sql",
                                       R"sql(
CREATE TABLE seen (code TEXT PRIMARY KEY) WITHOUT ROWID;
)sql"};

inline constexpr int schema_version = migrations.size();

}  // namespace parlour::saves

#pragma once

#include <SQLiteCpp/Database.h>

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
)sql",
                                       R"sql(
ALTER TABLE games RENAME TO unstamped_games;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL,
    kind TEXT NOT NULL, code TEXT NOT NULL, name TEXT NOT NULL,
    origin TEXT NOT NULL, place TEXT NOT NULL, student TEXT NOT NULL,
    started TEXT, opened INTEGER NOT NULL, entries TEXT NOT NULL, stamps TEXT NOT NULL,
    played INTEGER NOT NULL, stamped INTEGER NOT NULL,
    outcome TEXT NOT NULL, mode TEXT NOT NULL, made INTEGER NOT NULL, measure INTEGER NOT NULL,
    par INTEGER NOT NULL, stars INTEGER NOT NULL, assisted INTEGER NOT NULL);

-- A row's time is the latest date started so far, plus its revision, so the order stays as it was.
-- Its entries' own date is long past, so the answers that they show have expired for levels.
-- Restore used to give the branches of a game ids that differed only in their last 16 bits.
WITH counted AS (
    SELECT *, (length(moves) - length(replace(moves, ' ', ''))) + (moves != '') AS total,
        coalesce(max(strftime('%s', started) * 1000) OVER (ORDER BY revision), 0) + revision AS time
    FROM unstamped_games),
ended AS (
    SELECT *, max(0, min(cursor, total)) AS shown,
        iif(kind = 'paint' AND outcome = 'gave up', max(0, min(made, total)), total) AS at_end
    FROM counted),
owner AS (
    SELECT set_fingerprint(code.value, '') || '/*' AS shared_set,
        set_fingerprint(code.value, student.value) || '/*' AS own_set, student.value AS name
    FROM settings AS code, settings AS student
    WHERE code.name = 'set.named_for' AND student.name = 'set.student')
INSERT INTO games SELECT NULL, iif(id >> 32, id & ~65535, id), kind, code, name,
    CASE WHEN daily IS NOT NULL THEN iif(collection = 'challenge', 'challenge', 'day')
        WHEN collection GLOB '*-stage' THEN 'stage'
        WHEN collection IN ('own', 'file') THEN 'picture'
        WHEN collection IN ('level', 'classic', 'rated', 'retry', 'set') THEN collection
        ELSE iif(name IN ('', 'A new weave'), 'dealt', 'free') END,
    CASE WHEN daily IS NOT NULL THEN daily
        WHEN collection GLOB '*-stage' THEN replace(collection, '-stage', '/') || item
        WHEN collection = 'challenge' THEN '' ELSE item END,
    coalesce((SELECT owner.name FROM owner
        WHERE collection = 'set' AND (item GLOB shared_set OR item GLOB own_set)), ''),
    started, time,
    trim(iif(assisted, 'helped', '') || rtrim(' ' || moves)
        || replace(hex(zeroblob(total - at_end)), '00', ' undo')
        || iif(kind = 'paint' AND outcome = 'gave up', ' give-up', '')
        || iif(outcome = 'playing', '', ' end')
        || replace(hex(zeroblob(at_end - shown)), '00', ' undo')
        || replace(hex(zeroblob(shown - at_end)), '00', ' redo')),
    time || '@0', time, time, outcome, mode, made, measure, par, stars, assisted
FROM ended ORDER BY revision;
DROP TABLE unstamped_games;

CREATE INDEX games_by_game ON games (game);
CREATE INDEX games_by_code ON games (code, played);
CREATE INDEX games_by_kind ON games (kind, played);
CREATE INDEX games_by_mode ON games (kind, mode, played);
CREATE INDEX games_by_origin ON games (origin, place, stars, played);
CREATE INDEX games_by_stamp ON games (stamped);
CREATE INDEX unplayed_games ON games (kind) WHERE entries = '';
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

-- The game on each kind's screen was the last that was saved.
INSERT OR REPLACE INTO settings SELECT 'game.' || kind, game
    FROM (SELECT kind, game, max(played) FROM games GROUP BY kind);
DELETE FROM settings WHERE name = 'track_par';
)sql",
                                       R"sql(
UPDATE games SET origin = iif(origin = 'day', 'extra', 'day')
    WHERE kind = 'paint' AND origin IN ('day', 'challenge');
)sql"};

inline constexpr int schema_version = migrations.size();

/// Takes a database from one version to a later one. The caller holds a transaction.
void migrate(SQLite::Database& connection, int from, int to);

}  // namespace parlour::saves

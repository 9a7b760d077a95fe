#pragma once

#include <array>

namespace parlour::store {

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
)sql"};

inline constexpr int schema_version = migrations.size();

}  // namespace parlour::store

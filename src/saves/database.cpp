#include "saves/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include "saves/game_rows.hpp"

namespace parlour::saves {

void Database::atomically(const std::function<void()>& work) {
    if (sqlite3_get_autocommit(connection_->getHandle()) == 0) return work();
    SQLite::Transaction transaction{*connection_, SQLite::TransactionBehavior::IMMEDIATE};
    work();
    transaction.commit();
}

Merged Database::save(const GameRecord& game) {
    Merged merged = Merged::Known;
    atomically([&] {
        const std::vector<GameRecord> stored = games({.code = game.code, .id = game.header.id});
        std::vector<GameRecord> branches = stored;
        merged = merge(branches, game);
        if (branches == stored) return;

        if (!stored.empty()) {
            SQLite::Statement remove{*connection_,
                                     "DELETE FROM games WHERE game = ? AND +code = ?"};
            SQLite::bind(remove, game.header.id, game.code);
            remove.exec();
        }
        if (game.entries.empty() && !game.from<origin::Day>()) {
            SQLite::Statement remove{
                *connection_,
                "DELETE FROM games INDEXED BY unplayed_games WHERE kind = ? AND "
                "entries = '' AND origin NOT IN ('day', 'extra')"};
            remove.bind(1, game.kind);
            remove.exec();
        }
        for (const GameRecord& branch : branches) {
            SQLite::Statement insert{*connection_, insert_game_sql()};
            bind_game(insert, branch);
            insert.exec();
        }
    });
    return merged;
}

void Database::save(const SettingValues& settings) {
    atomically([&] {
        for (const auto& [name, value] : settings) {
            SQLite::Statement change{
                *connection_, value.empty() ? "DELETE FROM settings WHERE name = ?"
                                            : "INSERT OR REPLACE INTO settings VALUES (?, ?)"};
            value.empty() ? change.bind(1, name) : SQLite::bind(change, name, value);
            change.exec();
        }
    });
}

void Database::save(const SeenKey& key) {
    SQLite::Statement insert{*connection_, "INSERT OR IGNORE INTO seen VALUES (?)"};
    insert.bind(1, key.code);
    insert.exec();
}

bool Database::was_seen(const std::string& code) {
    SQLite::Statement query{*connection_, "SELECT 1 FROM seen WHERE code = ?"};
    query.bind(1, code);
    return query.executeStep();
}

std::vector<std::string> Database::seen_codes() {
    std::vector<std::string> codes;
    SQLite::Statement query{*connection_, "SELECT code FROM seen"};
    while (query.executeStep()) codes.push_back(query.getColumn(0).getString());
    return codes;
}

void Database::erase(const EraseGames& games) {
    std::string places;
    for (std::size_t index = 0; index < games.kept_kinds.size(); ++index)
        places += index == 0 ? "?" : ", ?";
    atomically([&] {
        SQLite::Statement remove{*connection_,
                                 fmt::format("DELETE FROM games WHERE kind NOT IN ({})", places)};
        for (int index = 0; index < std::ssize(games.kept_kinds); ++index)
            remove.bind(index + 1, games.kept_kinds[index]);
        connection_->exec("DELETE FROM results; DELETE FROM seen");
        remove.exec();
    });
}

void Database::for_each(const Filter& filter, const std::function<void(GameRecord)>& visit) {
    std::string where = "1";
    if (filter.kind) where += " AND kind = :kind";
    if (filter.mode) where += " AND mode = :mode";
    // An id picks out far fewer rows than a code, and the plus keeps SQLite off the code's index.
    if (filter.code) where += filter.id ? " AND +code = :code" : " AND code = :code";
    if (filter.id) where += " AND game = :id";
    if (filter.won) where += " AND outcome = 'won'";
    if (filter.with_entries) where += " AND entries != ''";
    SQLite::Statement query{
        *connection_,
        fmt::format("SELECT {} FROM games WHERE {} ORDER BY played DESC, game DESC, code DESC, "
                    "entries DESC LIMIT {} OFFSET {}",
                    game_columns, where, filter.most, filter.skip)};
    if (filter.kind) query.bind(":kind", *filter.kind);
    if (filter.mode) query.bind(":mode", *filter.mode);
    if (filter.code) query.bind(":code", *filter.code);
    if (filter.id) query.bind(":id", *filter.id);
    while (query.executeStep()) visit(read_game(query));
}

std::vector<GameRecord> Database::games_that_count() {
    // Beside max(), SQLite gives the id of the row that has the maximum.
    SQLite::Statement query{*connection_, fmt::format(R"sql(
        SELECT {} FROM games WHERE id IN (
            SELECT id FROM games WHERE origin IN ('day', 'extra', 'rated', 'set')
            UNION ALL SELECT id FROM (
                SELECT id, max(stars) FROM games
                WHERE origin IN ('level', 'classic', 'stage', 'picture') GROUP BY origin, place)
            UNION ALL SELECT id FROM (
                SELECT id, max(played) FROM games WHERE origin = 'stage' GROUP BY place))
        )sql",
                                                      game_columns)};
    std::vector<GameRecord> found;
    while (query.executeStep()) found.push_back(read_game(query));
    return found;
}

Time Database::latest_stamp() {
    SQLite::Statement query{
        *connection_,
        fmt::format("SELECT {} FROM games ORDER BY stamped DESC LIMIT 1", game_columns)};
    return query.executeStep() ? read_game(query).latest_stamp() : Time{};
}

std::vector<GameRecord> Database::games(const Filter& filter) {
    std::vector<GameRecord> found;
    for_each(filter, [&](GameRecord game) { found.push_back(std::move(game)); });
    return found;
}

SettingValues Database::settings() {
    SettingValues values;
    SQLite::Statement query{*connection_, "SELECT name, value FROM settings"};
    while (query.executeStep())
        values[query.getColumn(0).getString()] = query.getColumn(1).getString();
    return values;
}

std::vector<ResultCount> Database::result_counts() {
    std::vector<ResultCount> counts;
    SQLite::Statement query{*connection_,
                            "SELECT kind, games, outcome, mode, measure, par, stars, assisted FROM "
                            "results WHERE games > 0"};
    while (query.executeStep())
        counts.push_back(
            {query.getColumn(0).getString(), read_result(query, 2), query.getColumn(1).getInt64()});
    return counts;
}

void Database::save(const MyPuzzle& puzzle) {
    SQLite::Statement insert{*connection_, "INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)"};
    SQLite::bind(insert, puzzle.id, puzzle.name, puzzle.code);
    insert.exec();
}

void Database::erase_puzzle(std::int64_t id) {
    SQLite::Statement remove{*connection_, "DELETE FROM pictures WHERE id = ?"};
    remove.bind(1, id);
    remove.exec();
}

std::vector<MyPuzzle> Database::my_puzzles() {
    std::vector<MyPuzzle> puzzles;
    SQLite::Statement query{*connection_, "SELECT id, name, code FROM pictures"};
    while (query.executeStep()) {
        puzzles.push_back({query.getColumn("id").getInt64(), query.getColumn("name").getString(),
                           query.getColumn("code").getString()});
    }
    return puzzles;
}

}  // namespace parlour::saves

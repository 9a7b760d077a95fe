#include "saves/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>

#include "base/random.hpp"
#include "engine/practice.hpp"

namespace parlour::saves {
namespace {

/// This stands for nullopt in the `par` column, which is part of a key and so cannot be null.
constexpr int no_par = -1;

GameResult result_in(const SQLite::Statement& row) {
    GameResult result{.measure = row.getColumn("measure"),
                      .stars = std::clamp<int>(row.getColumn("stars"), 0, Stars::most),
                      .mode = row.getColumn("mode").getString()};
    const std::string outcome = row.getColumn("outcome");
    if (outcome != outcome_names[0])
        result.outcome = outcome == outcome_names[1] ? Outcome::Won : Outcome::GaveUp;
    if (const int par = row.getColumn("par"); par != no_par) result.par = par;
    return result;
}

std::optional<Date> date_in(const SQLite::Statement& row, const char* column) {
    if (row.getColumn(column).isNull()) return std::nullopt;
    const Result<Date> date = parse_date(row.getColumn(column).getText());
    return date ? std::optional{*date} : std::nullopt;
}

}  // namespace

void Database::save(const GameRecord& game) {
    SQLite::Transaction transaction{*connection_, SQLite::TransactionBehavior::IMMEDIATE};
    const Row known =
        known_rows_.contains(game.header.id) ? known_rows_.at(game.header.id) : Row{game.header.id};
    // Revisions only rise, so they also order the games, whatever the clock does.
    Row row{known.id,
            connection_->execAndGet("SELECT coalesce(max(revision), 0) + 1 FROM games").getInt64()};

    SQLite::Statement remove{*connection_, "DELETE FROM games WHERE id = ? AND revision = ?"};
    SQLite::bind(remove, known.id, known.revision);
    remove.exec();
    SQLite::Statement taken{*connection_, "SELECT 1 FROM games WHERE id = ?"};
    taken.bind(1, known.id);
    if (taken.executeStep()) row.id = new_id(Random::unpredictable().next());

    taken.reset();

    SQLite::Statement insert{*connection_,
                             "INSERT INTO games VALUES (?, ?, ?, ?, ?, nullif(?, ''), nullif(?, "
                             "''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"};
    const auto text_of = [](std::optional<Date> date) { return date ? to_string(*date) : ""; };
    const GameResult& result = game.result;
    SQLite::bind(insert, row.id, row.revision, game.kind, game.code, game.header.name,
                 text_of(game.header.daily), text_of(game.header.started), game.moves, game.cursor,
                 game.assisted ? 1 : 0, outcome_names.at(static_cast<std::size_t>(result.outcome)),
                 result.mode, result.moves, result.measure, result.par.value_or(no_par),
                 result.stars, game.header.source.collection, game.header.source.item);
    insert.exec();
    transaction.commit();
    known_rows_[game.header.id] = row;
}

void Database::drop_unplayed(std::int64_t id) {
    SQLite::Statement remove{*connection_,
                             "DELETE FROM games WHERE id = ? AND moves = '' AND daily IS NULL"};
    remove.bind(1, known_rows_.contains(id) ? known_rows_.at(id).id : id);
    remove.exec();
}

void Database::save(const SettingValues& settings) {
    SQLite::Transaction transaction{*connection_, SQLite::TransactionBehavior::IMMEDIATE};
    for (const auto& [name, value] : settings) {
        SQLite::Statement insert{*connection_, "INSERT OR REPLACE INTO settings VALUES (?, ?)"};
        SQLite::bind(insert, name, value);
        insert.exec();
    }
    transaction.commit();
}

void Database::save(const SeenAnswer& answer) {
    SQLite::Statement insert{*connection_, "INSERT OR IGNORE INTO seen VALUES (?)"};
    insert.bind(1, answer.code);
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

void Database::erase_games() {
    SQLite::Transaction transaction{*connection_, SQLite::TransactionBehavior::IMMEDIATE};
    connection_->exec("DELETE FROM results; DELETE FROM games; DELETE FROM seen");
    transaction.commit();
}

void Database::for_each(const Filter& filter, const std::function<void(const GameRecord&)>& visit) {
    std::string where = filter.dailies ? "daily IS NOT NULL" : "1";
    if (filter.half_played_items)
        where +=
            " AND outcome = 'playing' AND revision IN (SELECT max(revision) FROM games WHERE item "
            "!= '' AND moves != '' GROUP BY collection, item)";
    // Testing the item lets SQLite use the partial index `collected_games`.
    if (filter.rated)
        where += fmt::format(" AND collection = '{}' AND item != ''", rated_collection);
    if (filter.won) where += " AND outcome = 'won'";
    for (std::size_t index = 0; index < filter.codes.size(); ++index)
        where += fmt::format("{}:code{}{}", index == 0 ? " AND code IN (" : ", ", index,
                             index + 1 == filter.codes.size() ? ")" : "");
    if (filter.kind) where += " AND kind = :kind";
    if (filter.mode) where += " AND mode = :mode";
    if (filter.unfinished_code) where += " AND code = :code AND outcome = 'playing'";
    SQLite::Statement query{
        *connection_,
        fmt::format("SELECT * FROM games WHERE {} ORDER BY revision DESC LIMIT {} OFFSET {}", where,
                    filter.most, filter.skip)};
    for (std::size_t index = 0; index < filter.codes.size(); ++index)
        query.bind(fmt::format(":code{}", index), filter.codes[index]);
    if (filter.kind) query.bind(":kind", *filter.kind);
    if (filter.mode) query.bind(":mode", *filter.mode);
    if (filter.unfinished_code) query.bind(":code", *filter.unfinished_code);

    while (query.executeStep()) {
        GameRecord game{
            {query.getColumn("name").getString(),
             {query.getColumn("collection").getString(), query.getColumn("item").getString()},
             date_in(query, "daily"),
             date_in(query, "started"),
             query.getColumn("id").getInt64()},
            query.getColumn("kind").getString(),
            query.getColumn("code").getString(),
            query.getColumn("moves").getString(),
            query.getColumn("cursor"),
            query.getColumn("assisted").getInt() != 0,
            result_in(query)};
        game.result.moves = query.getColumn("made");
        // Keep the revision that was read first, because this window plays on from that one.
        known_rows_.try_emplace(game.header.id,
                                Row{game.header.id, query.getColumn("revision").getInt64()});
        visit(game);
    }
}

std::vector<GameRecord> Database::games(const Filter& filter) {
    std::vector<GameRecord> found;
    for_each(filter, [&](const GameRecord& game) { found.push_back(game); });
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
    SQLite::Statement query{*connection_, "SELECT * FROM results WHERE games > 0"};
    while (query.executeStep()) {
        counts.push_back({query.getColumn("kind").getString(), result_in(query),
                          query.getColumn("assisted").getInt() != 0,
                          query.getColumn("games").getInt64()});
    }
    return counts;
}

std::map<PuzzleSource, int> Database::best_stars() {
    std::map<PuzzleSource, int> stars;
    SQLite::Statement query{*connection_,
                            "SELECT collection, item, max(stars) FROM games WHERE item != '' GROUP "
                            "BY collection, item"};
    while (query.executeStep())
        stars[{query.getColumn(0).getString(), query.getColumn(1).getString()}] =
            query.getColumn(2);
    return stars;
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

#include "saves/game_rows.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>
#include <charconv>

#include "saves/database.hpp"

namespace parlour::saves {
namespace {

using Series = origin::Level::Series;

/// This stands for nullopt in the `par` column, which is part of a key and so cannot be null.
constexpr int no_par = -1;

struct OriginColumns {
    std::string origin;
    std::string place;
    std::string student;
};

/// These are in the order of `Series`.
constexpr std::array<std::string_view, 3> series_names{"level", "classic", "stage"};

struct OriginWriter {
    OriginColumns operator()(const origin::Free& free) const {
        return {free.dealt ? "dealt" : "free"};
    }
    OriginColumns operator()(const origin::Level& level) const {
        return {std::string{series_names.at(static_cast<std::size_t>(level.series))}, level.key};
    }
    OriginColumns operator()(const origin::Day& day) const {
        return {day.extra ? "extra" : "day", to_string(day.date)};
    }
    OriginColumns operator()(const origin::Rated& rated) const {
        return {"rated", std::to_string(rated.difficulty)};
    }
    OriginColumns operator()(const origin::Retry& /*retry*/) const { return {"retry"}; }
    OriginColumns operator()(const origin::Set& set) const {
        return {"set", fmt::format("{}/{}", set.fingerprint, set.place), set.student};
    }
    OriginColumns operator()(const origin::Picture& picture) const {
        return {"picture", picture.code};
    }
};

/// Takes a number off the front of the text, and gives zero if there is none. The number is kept
/// within a range that no sum overflows, since a backup can hold anything.
std::int64_t take_number(std::string_view& text, std::int64_t most) {
    std::int64_t number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr -
                       text.data());
    return std::clamp(number, -most, most);
}

Origin read_origin(std::string_view name, std::string_view place, std::string_view student) {
    constexpr int largest_number = 6000;
    if (name == "day" || name == "extra") {
        if (const Result<Date> date = parse_date(place)) return origin::Day{*date, name == "extra"};
    }
    if (name == "rated") return origin::Rated{static_cast<int>(take_number(place, largest_number))};
    if (name == "retry") return origin::Retry{};
    if (name == "picture") return origin::Picture{std::string{place}};
    if (const std::size_t slash = place.find('/'); name == "set" && slash != place.npos) {
        std::string_view number = place.substr(slash + 1);
        return origin::Set{std::string{place.substr(0, slash)},
                           static_cast<int>(take_number(number, largest_number)),
                           std::string{student}};
    }
    const auto series = std::ranges::find(series_names, name) - series_names.begin();
    if (series < std::ssize(series_names))
        return origin::Level{static_cast<Series>(series), std::string{place}};
    return origin::Free{name == "dealt"};
}

/// This many milliseconds after 1970 is in the year 9999.
constexpr std::int64_t last_millisecond = 253'400'000'000'000;

Time time_at(std::int64_t milliseconds) {
    return Time{Time::duration{std::clamp<std::int64_t>(milliseconds, 0, last_millisecond)}};
}

std::int64_t milliseconds_of(Time time) { return time.time_since_epoch().count(); }

/// Writes each stamp as the milliseconds since the one before, with "@" and the day if that
/// changed.
std::string format_stamps(std::span<const Entry> entries) {
    std::string text;
    Stamp last;
    for (const Entry& entry : entries) {
        if (!text.empty()) text += ' ';
        text += std::to_string((entry.stamp.time - last.time).count());
        if (entry.stamp.date != last.date)
            text += fmt::format("@{}", entry.stamp.date.time_since_epoch().count());
        last = entry.stamp;
    }
    return text;
}

/// Entries beyond the last stamp in the text share that stamp.
void read_stamps(std::string_view text, std::span<Entry> entries) {
    constexpr std::int64_t last_day = last_millisecond / 86'400'000;
    Stamp last;
    for (Entry& entry : entries) {
        last.time = time_at(milliseconds_of(last.time) + take_number(text, last_millisecond));
        if (text.starts_with('@')) {
            text.remove_prefix(1);
            last.date = Date{std::chrono::days{take_number(text, last_day)}};
        }
        if (text.starts_with(' ')) text.remove_prefix(1);
        entry.stamp = last;
    }
}

}  // namespace

GameResult read_result(const SQLite::Statement& row, int first) {
    const auto next = [&] { return row.getColumn(first++); };
    GameResult result;
    if (const std::string outcome = next(); outcome != outcome_names[0])
        result.outcome = outcome == outcome_names[1] ? Outcome::Won : Outcome::GaveUp;
    result.mode = next().getString();
    result.measure = next();
    if (const int par = next(); par != no_par) result.par = par;
    result.stars = std::clamp<int>(next(), 0, Stars::most);
    result.assisted = next().getInt() != 0;
    return result;
}

GameRecord read_game(const SQLite::Statement& row) {
    int column = 0;
    const auto next = [&] { return row.getColumn(column++); };
    // The text stays valid until the statement moves to another row.
    const auto next_text = [&] { return std::string_view{next().getText()}; };
    GameRecord game;
    game.header.id = next().getInt64();
    game.kind = next_text();
    game.code = next_text();
    game.header.name = next().getString();
    const std::array origin{next_text(), next_text(), next_text()};
    game.header.origin = read_origin(origin[0], origin[1], origin[2]);
    if (const Result<Date> started = parse_date(next_text())) game.header.started = *started;
    game.header.opened = time_at(next().getInt64());
    game.entries = parse_entries(next_text());
    read_stamps(next_text(), game.entries);
    const int moves = next();
    game.result = read_result(row, column);
    game.result.moves = moves;
    return game;
}

std::string insert_game_sql() {
    return fmt::format(
        "INSERT INTO games ({}, played, stamped) VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, "
        "?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game_columns);
}

void bind_game(SQLite::Statement& insert, const GameRecord& game) {
    const GameHeader& header = game.header;
    const GameResult& result = game.result;
    const auto [origin, place, student] = std::visit(OriginWriter{}, header.origin);
    SQLite::bind(insert, header.id, game.kind, game.code, header.name, origin, place, student,
                 header.started ? to_string(*header.started) : "", milliseconds_of(header.opened),
                 format_entries(game.entries), format_stamps(game.entries), result.moves,
                 outcome_names.at(static_cast<std::size_t>(result.outcome)), result.mode,
                 result.measure, result.par.value_or(no_par), result.stars, result.assisted ? 1 : 0,
                 milliseconds_of(game.last_played()), milliseconds_of(game.latest_stamp()));
}

}  // namespace parlour::saves

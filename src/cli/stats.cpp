#include <ostream>

#include <sstream>
#include "base/csv.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/common_commands.hpp"
#include "cli/stored_games.hpp"
#include "engine/results.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "saves/summary.hpp"

namespace parlour::cli {
namespace {

struct StatsArguments {
    bool json = false;
    bool csv = false;
    std::optional<std::string> output;
};

Json::Object fields_of(const GameRecord& game, const GameList& games) {
    const Kind* kind = games.find_kind(game.kind);
    const auto date = [](std::optional<Date> day) { return day ? Json(to_string(*day)) : Json(); };
    const auto* daily = game.from<origin::Day>();
    const GameResult& result = game.result;
    return {{"game", kind ? games.game_of(game.kind)->key : ""},
            {"kind", game.kind},
            {"mode", kind ? kind->mode_name(result.mode) : ""},
            {"name", game.header.name},
            {"code", game.code},
            {"started", date(game.header.started)},
            {"daily", daily ? date(daily->date) : Json()},
            {"outcome", saves::outcome_names.at(static_cast<std::size_t>(result.outcome))},
            {"moves", result.moves},
            {"score", result.measure},
            {"par", result.par},
            {"stars", result.stars},
            {"assisted", result.assisted}};
}

/// Skips the kinds that cannot be won, and any that this version does not know.
void for_each_game(saves::Database& database, const GameList& games,
                   const std::function<void(const GameRecord&)>& visit) {
    database.for_each({}, [&](const GameRecord& game) {
        const Kind* kind = games.find_kind(game.kind);
        if (kind && kind->scoring != Scoring::None) visit(game);
    });
}

void print_json(saves::Database& database, const GameList& games, std::ostream& out) {
    std::array<std::string, 2> lists;
    for_each_game(database, games, [&](const GameRecord& game) {
        std::string& list = lists.at(game.finished() ? 1 : 0);
        list += (list.empty() ? "\n" : ",\n") + to_compact_string(fields_of(game, games));
    });
    const std::vector<GameRecord> counted = database.games_that_count();
    const Results results{counted, games};
    Json::Object ratings;
    for (const GameModule& game : games) {
        if (game.practice)
            ratings.emplace_back(game.key, results.ratings().of(game.practice->kind).rating);
    }
    Json::Object days;
    for (const Date date : results.days().played())
        days.emplace_back(to_string(date), results.days().total(date).stars);
    // The lists have a game on each line, which the writer of JSON cannot do.
    out << fmt::format(
               R"({{"in_progress": [{}], "finished": [{}], "streak": {}, "ratings": {}, "days": {}}})",
               lists[0], lists[1], results.days().streak(os::today()), to_string(Json{ratings}),
               to_string(Json{days}))
        << '\n';
}

std::string csv_cell(const Json& field) {
    if (const auto* text = std::get_if<std::string>(&field.value)) return csv_text(*text);
    return std::holds_alternative<std::monostate>(field.value) ? "" : to_string(field);
}

void print_csv(saves::Database& database, const GameList& games, std::ostream& out) {
    const auto print_row = [&](const Json::Object& entry, bool names) {
        std::string line;
        for (const auto& [name, field] : entry) line += (names ? name : csv_cell(field)) + ',';
        line.back() = '\n';
        out << line;
    };
    print_row(fields_of({}, games), true);
    for_each_game(database, games, [&](const GameRecord& game) {
        if (!game.entries.empty()) print_row(fields_of(game, games), false);
    });
}

void print_table(saves::Database& database, const GameList& games, std::ostream& out) {
    const std::vector<saves::ResultCount> counts = database.result_counts();
    if (counts.empty()) {
        out << "No finished games yet.\n";
        return;
    }
    constexpr std::string_view row = "{:<32} {:>7} {:>7} {:>7} {:>9}  {}\n";
    out << fmt::format(row, "Game", "Played", "Won", "On par", "Assisted", "Average");
    for (const GameModule& game : games) {
        for (const Kind& kind : game.kinds) {
            for (const auto& [mode, summary] : saves::summarise(counts, kind)) {
                out << fmt::format(
                    row, fmt::format("{}, {}", game.title, kind.mode_name(mode)), summary.played,
                    summary.won, summary.has_par ? std::to_string(summary.on_par) : "-",
                    summary.assisted, fmt::format("{} {}", summary.average(), kind.units));
            }
        }
    }
    const std::vector<GameRecord> counted = database.games_that_count();
    const Days dailies{counted, games};
    out << fmt::format("\nDaily streak: {} (best {})\n", dailies.streak(os::today()),
                       dailies.best_streak());
}

void show_stats(const StatsArguments& arguments, const Context& context) {
    const Console console = context.console;
    const std::filesystem::path file = saves_file(context);
    const std::string name = lower_case(arguments.output.value_or(""));
    const bool to_file = arguments.output.value_or("-") != "-";
    const bool json = arguments.json || (!arguments.csv && name.ends_with(".json"));
    const bool csv = arguments.csv || (!json && name.ends_with(".csv"));
    std::ostringstream text;
    if (csv) text << byte_order_mark;
    read_saves(context, [&](saves::Database& database) {
        (json  ? print_json
         : csv ? print_csv
               : print_table)(database, context.games, to_file ? text : console.out);
    });
    if (!to_file) return;
    if (std::error_code ignored; std::filesystem::equivalent(file, *arguments.output, ignored))
        throw InputError{"The output would replace the saves themselves. Give it another name."};
    if (const auto written = os::write_file(*arguments.output, text.str()); !written)
        throw std::runtime_error(written.error().message);
}

}  // namespace

Command stats_command() {
    const auto given = std::make_shared<StatsArguments>();
    return {
        .name = "stats",
        .summary = "Print your results",
        .options = {{"--json", "", "List every game as JSON", &given->json},
                    {.name = "--csv",
                     .help = "List every game as CSV",
                     .target = &given->csv,
                     .excludes = {"--json"}},
                    {"-o,--output", "FILE",
                     "Write to a file; a CSV file is marked as UTF-8 for Excel", &given->output}},
        .footer =
            "Examples:\n"
            "  parlour stats\n"
            "  parlour stats --csv --data-dir class-3b -o results.csv",
        .run = run_with(given, show_stats)};
}

}  // namespace parlour::cli

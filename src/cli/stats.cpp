#include <nlohmann/json.hpp>
#include <ostream>

#include "cli/commands.hpp"
#include "games/daily.hpp"
#include "platform/environment.hpp"
#include "store/summary.hpp"

namespace parlour::cli {
namespace {

using Json = nlohmann::ordered_json;

Json entry_of(const SavedGame& game) {
    const auto date = [](std::optional<Date> day) { return day ? Json(to_string(*day)) : Json(); };
    const Standing& standing = game.standing;
    return {{"game", info_of(info_of(game.kind).game).command},
            {"kind", info_of(game.kind).key},
            {"mode", standing.mode},
            {"name", game.origin.name},
            {"code", game.code},
            {"started", date(game.origin.started)},
            {"daily", date(game.origin.daily)},
            {"outcome", store::outcome_names.at(static_cast<std::size_t>(standing.outcome))},
            {"moves", standing.moves},
            {"score", standing.measure},
            {"par", standing.par ? Json(*standing.par) : Json()},
            {"stars", standing.stars},
            {"assisted", game.assisted}};
}

/// File names need not be valid UTF-8.
std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The Studio and Change Maker's list are saved too, but are not games to win.
void for_each_game(store::Database& database, const std::function<void(const SavedGame&)>& visit) {
    database.for_each({}, [&](const SavedGame& game) {
        if (!info_of(game.kind).measure.empty()) visit(game);
    });
}

void print_json(store::Database& database, std::ostream& out) {
    std::array<std::string, 2> lists;
    for_each_game(database, [&](const SavedGame& game) {
        std::string& list = lists.at(game.finished() ? 1 : 0);
        list += (list.empty() ? "\n" : ",\n") + dump(entry_of(game));
    });
    out << R"({"in_progress": [)" << lists[0] << R"(], "finished": [)" << lists[1] << "]}\n";
}

std::string csv_cell(const Json& value) {
    if (!value.is_string()) return value.is_null() ? "" : dump(value);
    std::string text = value;
    // A spreadsheet would run these as a formula. An apostrophe keeps them text.
    if (text.find_first_of("=+-@\t\r") <= text.find_first_not_of(' ') &&
        text.find_first_not_of(' ') != std::string::npos)
        text.insert(0, "'");
    if (text.find_first_of(",;\"\r\n\t") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

void print_csv(store::Database& database, std::ostream& out) {
    const auto print_row = [&](const Json& entry, bool names) {
        std::string line;
        for (const auto& field : entry.items())
            line += (names ? field.key() : csv_cell(field.value())) + ',';
        line.back() = '\n';
        out << line;
    };
    print_row(entry_of({}), true);
    for_each_game(database, [&](const SavedGame& game) {
        if (!game.moves.empty()) print_row(entry_of(game), false);
    });
}

void print_table(store::Database& database, std::ostream& out) {
    const std::vector<store::Summary> summaries = store::summarise(database.result_counts());
    if (summaries.empty()) {
        out << "No finished games yet.\n";
        return;
    }
    constexpr std::string_view row = "{:<32} {:>7} {:>7} {:>7} {:>9}  {}\n";
    out << fmt::format(row, "Game", "Played", "Won", "On par", "Assisted", "Average");
    for (const store::Summary& summary : summaries) {
        const KindInfo& kind = info_of(summary.kind);
        out << fmt::format(row, fmt::format("{}, {}", info_of(kind.game).title, summary.mode),
                           summary.played, summary.won,
                           summary.has_par ? std::to_string(summary.on_par) : "-", summary.assisted,
                           fmt::format("{} {}", summary.average(), kind.measure));
    }
    Diary diary;
    database.for_each({.dailies = true}, [&](const SavedGame& game) { diary.note(game); });
    out << fmt::format("\nDaily streak: {} (best {})\n", diary.streak(platform::today()),
                       diary.best_streak());
}

}  // namespace

void show_stats(const StatsArguments& arguments, Console console) {
    const std::filesystem::path file =
        data_directory(arguments.data_dir) / store::Database::file_name;
    try {
        if (!std::filesystem::exists(file))
            console.err << fmt::format("parlour: nothing has been saved in {}.\n",
                                       file.parent_path().string());
        store::Database database = store::Database::copy_of(file);
        (arguments.json  ? print_json
         : arguments.csv ? print_csv
                         : print_table)(database, console.out);
    } catch (const std::exception& failure) {
        throw std::runtime_error(fmt::format(
            "Cannot read {}: {}.{}", file.string(), failure.what(),
            store::is_damage(failure) ? " It is damaged; opening the window will set it aside."
                                      : ""));
    }
}

}  // namespace parlour::cli

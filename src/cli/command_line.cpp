// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <ostream>

#include "base/text.hpp"

namespace parlour::cli {
namespace {

constexpr int bad_input_status = 2;

/// Adds a command, and gives the arguments that its options will fill before it runs.
template <class Arguments>
Arguments& bind(CLI::App& command, void (*function)(const Arguments&, Console), Console console) {
    const auto arguments = std::make_shared<Arguments>();
    command.callback([=] { function(*arguments, console); });
    return *arguments;
}

constexpr const char* data_dir_help = "Where games are saved (default $XDG_DATA_HOME/parlour)";

void add_puzzle_options(CLI::App& command, PuzzleArguments& arguments) {
    command.add_option("--seed", arguments.seed, "The same text gives the same puzzle everywhere");
    command.add_option("--par", arguments.par, "For paint: a picture with this par, from 3 to 20")
        ->type_name("N");
    command.add_option("--boxes", arguments.boxes, "For ball: from 2 to 1,000 (default 10)")
        ->type_name("N");
    command.add_flag("--sly", arguments.sly, "For ball: the ball keeps to the larger side");
}

void add_new(CLI::App& app, Console console) {
    CLI::App& command = *app.add_subcommand("new", "Print a puzzle's code");
    NewArguments& arguments = bind(command, new_puzzle, console);
    command
        .add_option("game", arguments.game,
                    "paint (Quick Colour), colour, ball, change or knapsack")
        ->type_name("GAME")
        ->required();
    add_puzzle_options(command, arguments.puzzle);
    const auto take_date = [&arguments](const CLI::results_t& dates) {
        arguments.daily = true;
        arguments.date = dates.empty() ? "" : dates.front();
        return true;
    };
    command.add_option("--daily", take_date, "That date's puzzle, or today's")
        ->type_name("[YYYY-MM-DD]")
        ->expected(0, 1)
        ->excludes("--seed", "--par", "--boxes", "--sly");
    command.footer(
        "Examples:\n  parlour new paint --seed class-3b --par 9\n  parlour new colour --daily "
        "2026-12-25");
}

StatsArguments& add_stats(CLI::App& app, Console console) {
    CLI::App& command = *app.add_subcommand("stats", "Print your results");
    StatsArguments& arguments = bind(command, show_stats, console);
    auto* json = command.add_flag("--json", arguments.json, "List every game as JSON");
    command.add_flag("--csv", arguments.csv, "List every game as CSV")->excludes(json);
    command.footer(
        "Examples:\n  parlour stats\n  parlour stats --csv --data-dir class-3b > results.csv");
    return arguments;
}

PlayArguments& add_play(CLI::App& app, Console console) {
    CLI::App& command =
        *app.add_subcommand("play", "Open the window on a game, a code or a picture");
    PlayArguments& arguments = bind(command, play, console);
    command
        .add_option("what", arguments.what,
                    "paint, colour, ball, change, knapsack, a code or a picture")
        ->type_name("GAME|CODE|PICTURE");
    add_puzzle_options(command, arguments.puzzle);
    command.add_option("--window", arguments.window, "The window's size")
        ->type_name("WIDTHxHEIGHT");
    command.add_flag("--text", arguments.text, "For ball: play in the terminal");
    command.footer(
        "Examples:\n"
        "  parlour play colour --seed class-3b\n"
        "  parlour play tartan.png --window 1920x1080\n"
        "  parlour play ball --text --boxes 100");
    return arguments;
}

void add_change(CLI::App& app, Console console) {
    CLI::App& command =
        *app.add_subcommand("change", "List every way to make change for an amount");
    ChangeArguments& arguments = bind(command, make_change, console);
    command.add_option("amount", arguments.amount, "In cents, such as 125, or as '$1.25'")
        ->type_name("AMOUNT")
        ->required();
    command.add_option("--coins", arguments.coins, "In any order (default 25,10,5,1)")
        ->type_name("LIST");
    auto* skip =
        command.add_option("--skip", arguments.skip, "Leave out the first N ways")->type_name("N");
    auto* limit =
        command.add_option("--limit", arguments.limit, "List at most M ways")->type_name("M");
    auto* count = command.add_flag("--count", arguments.count, "Print only the number of ways");
    command.add_flag("--fewest", arguments.fewest, "Print one way with the fewest coins")
        ->excludes(count, skip, limit);
    count->excludes(skip, limit);
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n"
        "  parlour change 16 --coins 10,5,1\n"
        "  parlour change 1000000 --count\n"
        "  parlour change 500 --skip 1000 --limit 10");
}

void add_knapsack(CLI::App& app, Console console) {
    CLI::App& command = *app.add_subcommand("knapsack", "Choose the most valuable balls that fit");
    KnapsackArguments& arguments = bind(command, pack_knapsack, console);
    auto* file =
        command.add_option("file", arguments.file, "Value and weight columns; - is standard input")
            ->type_name("FILE");
    command
        .add_option("--capacity", arguments.capacity,
                    "The weight, or number of balls, that the sack holds")
        ->type_name("K");
    command.add_option("--values", arguments.values, "Each ball's value")
        ->type_name("LIST")
        ->excludes(file);
    command.add_option("--weights", arguments.weights, "Each ball's weight (default 1)")
        ->type_name("LIST")
        ->excludes(file);
    command
        .add_option("--first-line", arguments.first_line,
                    "Whether the file starts with \"n capacity\" or with a ball")
        ->check(CLI::IsMember({"size", "ball"}))
        ->needs(file);
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n"
        "  parlour knapsack --capacity 3 --values 3,5,1,3,2\n"
        "  parlour knapsack --capacity 10 --values 9,7,7 --weights 6,5,5\n"
        "  parlour knapsack luggage.csv --capacity 23");
}

void add_compare(CLI::App& app, Console console) {
    CLI::App& command =
        *app.add_subcommand("compare", "Print the CIEDE2000 distance of two colours");
    CompareArguments& arguments = bind(command, compare_colours, console);
    command.add_option("first", arguments.first, "A hex code, r,g,b, rgb(r, g, b) or a CSS name")
        ->type_name("COLOUR")
        ->required();
    command.add_option("second", arguments.second, "Another")->type_name("COLOUR")->required();
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n  parlour compare teal 0,130,130\n  parlour compare '#ff6347' 'rgb(255, 99, "
        "80)' --json");
}

void add_solve(CLI::App& app, Console console) {
    CLI::App& command =
        *app.add_subcommand("solve", "Find the fewest moves for a Quick Colour picture");
    SolveArguments& arguments = bind(command, solve_picture, console);
    command
        .add_option("picture", arguments.picture,
                    "An image, a text grid or a code; - is standard input")
        ->type_name("PICTURE")
        ->required();
    command.add_option("--from", arguments.from, "Start from this board, not from white")
        ->type_name("PICTURE");
    command
        .add_option("--seconds", arguments.seconds,
                    "Settle for the best known after this long (default 10), or on Ctrl+C")
        ->type_name("S");
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n  parlour solve tartan.png\n  parlour solve tartan.png --from half-done.txt "
        "--json");
}

void add_import(CLI::App& app, Console console) {
    CLI::App& command =
        *app.add_subcommand("import", "Read a Quick Colour picture, and print or save it");
    ImportArguments& arguments = bind(command, import_picture, console);
    command
        .add_option("picture", arguments.picture,
                    "An image, a text grid or a code; - is standard input")
        ->type_name("PICTURE")
        ->required();
    command
        .add_option("--grid", arguments.grid,
                    "Fit it to this grid (default 8x12 for a large picture)")
        ->type_name("COLUMNSxROWS");
    command.add_flag("--crop", arguments.crop, "Fill the grid, cutting off the picture's edges");
    command.add_option("-o,--output", arguments.output, "Write a .txt or .png file")
        ->type_name("FILE");
    command.footer(
        "Examples:\n  parlour import tartan.png\n  parlour import tartan.txt -o tartan.png");
}

/// The shell splits `--coins 25, 10, 5` into three words; this puts the list back together. A list
/// that is complete in one word, as in `--coins 25,10 35`, takes no more.
std::vector<std::string> join_spaced_lists(const std::vector<std::string>& words) {
    std::vector<std::string> joined;
    for (auto word = words.begin(); word != words.end();) {
        const bool takes_list =
            !joined.empty() && (joined.back() == "--coins" || joined.back() == "--values" ||
                                joined.back() == "--weights");
        std::string list = *word++;
        const bool spaced = takes_list && (split_list(list).size() == 1 || list.ends_with(','));
        while (spaced && word != words.end() && !word->starts_with("--") && *word != "-h" &&
               !list.ends_with(']')) {
            list += ' ' + *word++;
        }
        joined.push_back(list);
    }
    return joined;
}

void parse_and_run(const std::vector<std::string>& arguments, Console console) {
    CLI::App app{"Parlour: five small games about finding the best answer.", "parlour"};
    app.set_version_flag("--version", "parlour " PARLOUR_VERSION);
    app.require_subcommand(0, 1);
    // Every command takes --data-dir, before or after its name.
    app.fallthrough();
    PlayArguments& play_arguments = add_play(app, console);
    add_new(app, console);
    add_change(app, console);
    add_knapsack(app, console);
    add_solve(app, console);
    add_compare(app, console);
    add_import(app, console);
    StatsArguments& stats_arguments = add_stats(app, console);
    app.add_option_function<std::string>(
           "--data-dir",
           [&](const std::string& folder) {
               play_arguments.data_dir = stats_arguments.data_dir = folder;
           },
           data_dir_help)
        ->type_name("FOLDER");
    app.footer(
        "With no command, parlour opens the window.\n\n"
        "Examples:\n"
        "  parlour play paint\n"
        "  parlour change 16 --coins 10,5,1\n"
        "  parlour knapsack --help");

    std::vector<std::string> last_first = join_spaced_lists(arguments);
    std::ranges::reverse(last_first);
    try {
        app.parse(last_first);
    } catch (const CLI::Success& request) {
        app.exit(request, console.out, console.err);
        return;
    } catch (const CLI::ParseError& error) {
        const auto commands = app.get_subcommands();
        throw InputError{fmt::format("{}. See 'parlour {}--help' for examples.", error.what(),
                                     commands.empty() ? "" : commands[0]->get_name() + ' ')};
    }
    if (app.get_subcommands().empty()) play(play_arguments, console);
}

}  // namespace

int run(const std::vector<std::string>& arguments, Console console) {
    try {
        parse_and_run(arguments, console);
        if (!console.out.flush())
            throw std::runtime_error("Cannot write the output. Is the disk full?");
        return 0;
    } catch (const InputError& error) {
        console.err << "parlour: " << printable(error.what()) << '\n';
        return bad_input_status;
    } catch (const std::exception& error) {
        console.err << "parlour: " << printable(error.what()) << '\n';
        return 1;
    }
}

}  // namespace parlour::cli

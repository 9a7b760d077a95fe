#include "cli/command_line.hpp"

#include <algorithm>
#include <memory>
#include <ostream>

#include "base/text.hpp"
#include "cli/bind.hpp"
#include "cli/common_commands.hpp"
#include "platform/desktop/interrupt.hpp"

namespace parlour::cli {
namespace {

constexpr int bad_input_status = 2;

constexpr const char* data_dir_help = "Where games are saved (default $XDG_DATA_HOME/parlour)";

/// Gives the flags that it added.
std::vector<CLI::Option*> add_puzzle_options(CLI::App& command, PuzzleArguments& arguments,
                                             const GameList& games) {
    std::vector<CLI::Option*> added{command.add_option(
        "--seed", arguments.seed, "The same text gives the same puzzle everywhere")};
    for (const GameModule& game : games) {
        for (const DealFlag& option : game.flags) {
            added.push_back(add_flag_to(arguments.options, command, option,
                                        fmt::format("For {}: {}", game.key, option.help)));
        }
    }
    return added;
}

void add_file_options(CLI::App& command, DealOptions& given, const GameList& games) {
    for (const GameModule& game : games) {
        for (const DealFlag& option :
             game.commands ? game.commands->file_flags : std::span<const DealFlag>{})
            add_flag_to(given, command, option, std::string{option.help});
    }
}

/// "paint, colour, ball". With `explained`, a title follows each key that it does not hold.
std::string game_keys(const GameList& games, bool explained) {
    std::string keys;
    for (const GameModule& game : games) {
        keys += fmt::format("{}{}",
                            keys.empty()                                     ? ""
                            : explained && &game == &games[games.size() - 1] ? " or "
                                                                             : ", ",
                            game.key);
        if (explained && lower_case(game.title).find(game.key) == std::string::npos)
            keys += fmt::format(" ({})", game.title);
    }
    return keys;
}

void add_new(CLI::App& app, const Context& context) {
    CLI::App& command = *app.add_subcommand("new", "Print a puzzle's code");
    NewArguments& arguments = bind(command, new_puzzle, context);
    command.add_option("game", arguments.game, game_keys(context.games, true))
        ->type_name("GAME")
        ->required();
    const std::vector<CLI::Option*> dealing =
        add_puzzle_options(command, arguments.puzzle, context.games);
    const auto add_dated = [&](const char* flag, const char* help, bool challenge) {
        const auto take_date = [&arguments, challenge](const CLI::results_t& dates) {
            arguments.daily = true;
            arguments.challenge = challenge;
            arguments.date = dates.empty() ? "" : dates.front();
            return true;
        };
        CLI::Option* dated =
            command.add_option(flag, take_date, help)->type_name("[YYYY-MM-DD]")->expected(0, 1);
        for (CLI::Option* option : dealing) dated->excludes(option);
        return dated;
    };
    CLI::Option* daily = add_dated("--daily", "That date's puzzle, or today's", false);
    add_dated("--challenge", "That date's challenge, or today's", true)->excludes(daily);
    command.footer(
        "Examples:\n  parlour new paint --seed class-3b --par 9\n  parlour new colour --daily "
        "2026-12-25");
}

void add_stats(CLI::App& app, const Context& context) {
    CLI::App& command = *app.add_subcommand("stats", "Print your results");
    StatsArguments& arguments = bind(command, show_stats, context);
    auto* json = command.add_flag("--json", arguments.json, "List every game as JSON");
    command.add_flag("--csv", arguments.csv, "List every game as CSV")->excludes(json);
    command
        .add_option("-o,--output", arguments.output,
                    "Write to a file; a CSV file is marked as UTF-8 for Excel")
        ->type_name("FILE");
    command.footer(
        "Examples:\n  parlour stats\n  parlour stats --csv --data-dir class-3b -o results.csv");
}

void add_play(CLI::App& app, const Context& context) {
    CLI::App& command =
        *app.add_subcommand("play", "Open the window on a game, a code, a set or a file");
    PlayArguments& arguments = bind(command, play, context);
    command
        .add_option("what", arguments.what,
                    game_keys(context.games, false) + ", a code, a picture or a knapsack file")
        ->type_name("GAME|CODE|PICTURE");
    add_puzzle_options(command, arguments.puzzle, context.games);
    add_file_options(command, arguments.file_options, context.games);
    command.add_option("--window", arguments.window, "The window's size")
        ->type_name("WIDTHxHEIGHT");
    command.add_flag("--text", arguments.text, "For ball: play in the terminal");
    command.add_flag(std::string{handout_flag}, arguments.handout,
                     "In the terminal: one game, in the handout's own words");
    command.add_option("--name", arguments.name, "For a set: the student's name")
        ->type_name("TEXT");
    command.footer(
        "Examples:\n"
        "  parlour play colour --seed class-3b\n"
        "  parlour play tartan.png --window 1920x1080\n"
        "  parlour play sprite.png --palette own\n"
        "  parlour play ball --text --boxes 100");
}

void add_classroom(CLI::App& app, const Context& context) {
    const auto add_set = [](CLI::App& command, std::string& code) {
        command.add_option("set", code, "The set's code, or a link with it")
            ->type_name("SET")
            ->required();
    };
    const auto add_output = [](CLI::App& command, std::optional<std::string>& file) {
        command.add_option("-o,--output", file, "Write to a file, not to standard output")
            ->type_name("FILE");
    };

    CLI::App& set = *app.add_subcommand("set", "Print the code of a set of puzzles, for a class");
    SetArguments& making = bind(set, make_set, context);
    set.add_option("puzzles", making.puzzles, "Codes, pictures or knapsack files")
        ->type_name("CODE")
        ->required();
    set.add_option("--title", making.title, "What students see it called")->type_name("TEXT");
    CLI::Option* each =
        set.add_flag("--each", making.each,
                     "A different puzzle for each name; levels and drawn pictures never vary");
    set.add_option("--same", making.same, "Where they vary: keep puzzle N the same for everyone")
        ->type_name("N")
        ->allow_extra_args(false)
        ->needs(each);
    add_file_options(set, making.file_options, context.games);
    set.footer(
        "Example:\n  parlour set --title 'Week 3' --each $(parlour new change) $(parlour new "
        "knapsack)");

    CLI::App& hand =
        *app.add_subcommand("hand-in", "Print your tries at a set, to give to a teacher");
    HandInArguments& handing = bind(hand, hand_in, context);
    add_set(hand, handing.set);
    hand.add_option("--name", handing.name, "Your name")->type_name("TEXT")->required();
    add_output(hand, handing.output);
    hand.footer("Example:\n  parlour hand-in \"$set\" --name 'Your Name' -o hand-in.txt");

    CLI::App& marker =
        *app.add_subcommand("mark", "Replay a class's hand-ins, and print their marks as CSV");
    MarkArguments& marking = bind(marker, mark, context);
    add_set(marker, marking.set);
    marker.add_option("files", marking.files, "Hand-ins, or folders of them; - is standard input")
        ->type_name("FILE")
        ->required();
    add_output(marker, marking.output);
    marker
        .add_option("--report", marking.report, "Also write a page on where the class went wrong")
        ->type_name("FILE.html");
    marker.footer(
        "Example:\n  parlour mark \"$set\" hand-ins/*.txt -o marks.csv --report class.html");

    CLI::App& sheet = *app.add_subcommand("sheet", "Print a worksheet, as a page of HTML");
    SheetArguments& printing = bind(sheet, print_sheet, context);
    sheet.add_option("puzzles", printing.puzzles, "A set, or the codes of puzzles")
        ->type_name("SET|CODE")
        ->required();
    sheet.add_flag("--answers", printing.answers, "Add an answer key with the working");
    sheet.add_option("--title", printing.title, "Its heading")->type_name("TEXT");
    sheet.add_option("--name", printing.names, "A student's own sheet; repeat it for more")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    add_output(sheet, printing.output);
    add_file_options(sheet, printing.file_options, context.games);
    sheet.footer("Example:\n  parlour sheet \"$set\" --answers -o week-3.html");

    CLI::App& check =
        *app.add_subcommand("check", "Say what is wrong with the output of a student's program");
    check.require_subcommand(1);
    for (const GameModule& game : context.games) {
        if (game.commands && game.commands->add_check) game.commands->add_check(check, context);
    }
    check.footer(
        "The status is 0 if it is right, and 1 if it is wrong.\n\nExample:\n  java ChangeMaker | "
        "parlour check change 16 --coins 10,5,1 -");
}

/// The shell splits `--coins 25, 10, 5` into three words; this puts the list back together. A list
/// that is complete in one word, as in `--coins 25,10 35`, takes no more.
std::vector<std::string> join_spaced_lists(const std::vector<std::string>& words,
                                           const CLI::App& app) {
    const auto is_list_flag = [&](const std::string& word) {
        return word.starts_with("--") &&
               std::ranges::any_of(app.get_subcommands({}), [&](const CLI::App* command) {
                   const CLI::Option* option = command->get_option_no_throw(word);
                   return option && option->get_type_name() == "LIST";
               });
    };
    // A check's last word is its file.
    const bool checking = std::ranges::count(words, "check") > 0;
    std::vector<std::string> joined;
    for (auto word = words.begin(); word != words.end();) {
        const bool takes_list = !joined.empty() && is_list_flag(joined.back());
        std::string list = *word++;
        const bool spaced = takes_list && (split_list(list).size() == 1 || list.ends_with(','));
        while (spaced && word != words.end() && !word->starts_with("--") && *word != "-h" &&
               !list.ends_with(']') && !(checking && word + 1 == words.end())) {
            list += ' ' + *word++;
        }
        joined.push_back(list);
    }
    return joined;
}

void parse_and_run(const std::vector<std::string>& arguments, Console console,
                   const GameList& games) {
    CLI::App app{"Parlour: five small games about finding the best answer.", "parlour"};
    app.set_version_flag("--version", "parlour " PARLOUR_VERSION);
    app.require_subcommand(0, 1);
    // Every command takes --data-dir, before or after its name.
    app.fallthrough();
    Context context{console, games};
    add_play(app, context);
    add_new(app, context);
    for (const GameModule& game : games) {
        if (game.commands && game.commands->add_commands) game.commands->add_commands(app, context);
    }
    add_stats(app, context);
    add_classroom(app, context);
    app.add_option_function<std::string>(
           "--data-dir", [&](const std::string& folder) { context.data_dir = folder; },
           data_dir_help)
        ->type_name("FOLDER");
    app.footer(
        "With no command, parlour opens the window.\n\n"
        "Examples:\n"
        "  parlour play paint\n"
        "  parlour change 16 --coins 10,5,1\n"
        "  parlour knapsack --help");

    std::vector<std::string> last_first = join_spaced_lists(arguments, app);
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
    if (app.get_subcommands().empty()) play({}, context);
}

}  // namespace

int run(const std::vector<std::string>& arguments, Console console, const GameList& games) {
    platform::survive_file_size_limits();
    try {
        parse_and_run(arguments, console, games);
        if (!console.out.flush())
            throw std::runtime_error("Cannot write the output. Is the disk full?");
        return 0;
    } catch (const AlreadyReported&) {
        return 1;
    } catch (const InputError& error) {
        console.err << "parlour: " << printable(error.what()) << '\n';
        return bad_input_status;
    } catch (const std::bad_alloc&) {
        console.err << "parlour: There is not enough memory.\n";
        return 1;
    } catch (const std::exception& error) {
        console.err << "parlour: " << printable(error.what()) << '\n';
        return 1;
    }
}

}  // namespace parlour::cli

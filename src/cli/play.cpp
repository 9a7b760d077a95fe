#include <fmt/ranges.h>

#include "base/numbers.hpp"
#include "base/spreadsheet.hpp"
#include "classroom/puzzle_set.hpp"
#include "cli/common_commands.hpp"
#include "cli/input_file.hpp"
#include "engine/shared_game.hpp"
#include "platform/host.hpp"

namespace parlour::cli {
namespace {

struct PlayArguments {
    std::vector<std::string> what;  ///< A code with spaces in it arrives in pieces.
    PuzzleArguments puzzle;
    DealOptions file_options;
    std::optional<std::string> window;
    bool text = false;
    bool handout = false;
    std::optional<std::string> name;  ///< This is the student's name, for a set.
};

platform::PixelSize parse_window_size(std::string_view typed) {
    const auto [width, height] =
        require(parse_size(typed, "--window", "1280x800",
                           {platform::smallest_window.width, platform::largest_window_side},
                           {platform::smallest_window.height, platform::largest_window_side}));
    return {width, height};
}

/// Returns nullopt unless some game recognises the file as an example, or one of the options
/// belongs to a game that reads examples.
std::optional<GameRecord> read_example(const std::string& file, DealOptions options,
                                       const Context& context) {
    constexpr std::uintmax_t largest_example = 16'000'000;
    std::error_code error;
    // Standard input can be read only once, so for it the options must identify the game.
    const Result<std::string> text = std::filesystem::file_size(file, error) <= largest_example
                                         ? os::read_file(file).and_then(decode_text)
                                         : fail(Error{});
    for (const GameModule& game : context.games) {
        const bool named = std::ranges::any_of(
            game.flags, [&](const DealFlag& one) { return options.contains(one.flag); });
        if (!game.read_example || !(named || (text && game.is_example(*text)))) continue;
        Example example = require_from_file(
            file, game.read_example(text ? *text : load(file, context.console, decode_spreadsheet),
                                    options));
        for (const std::string& note : example.notes) print_note(file, note, context.console);
        options.merge(example.options);
        Result<GameRecord> dealt = game.deal(Random{0}, options);
        if (!dealt)
            throw InputError{fmt::format("{}: {} See 'parlour play --help'.", name_of_input(file),
                                         dealt.error().message)};
        dealt->header.name = printable(std::filesystem::path{name_of_input(file)}.stem().string());
        return *dealt;
    }
    return std::nullopt;
}

void open_set(const std::string& code, const std::optional<std::string>& name, Launch& launch,
              const Context& context) {
    launch.set = code_of(require(classroom::read_set(code, context.games))).value();
    if (!name) return;
    require(classroom::tidy_name(*name));
    launch.student = *name;
}

void play_as_text(const GameModule* game, const PuzzleArguments& puzzle, const Context& context) {
    const auto has_text = [](const GameModule& one) {
        return one.commands && one.commands->play_in_terminal;
    };
    if (game && has_text(*game))
        return game->commands->play_in_terminal(puzzle.options, Random::from_seed(puzzle.seed),
                                                context.console);
    const auto other = std::ranges::find_if(context.games, has_text);
    throw InputError{
        other == context.games.end()
            ? "No game is played with --text."
            : fmt::format("--text is for {}: parlour play {} --text.", other->title, other->key)};
}

void play(const PlayArguments& arguments, const Context& context) {
    WindowRequest window{.data_directory = context.data_directory()};
    const std::string what = fmt::format("{}", fmt::join(arguments.what, " "));
    const GameModule* game = context.games.find(address_of_link(what));
    Launch& launch = window.launch;
    if (game) launch.address = game->key;
    const GameModule* owner = game;
    if (!game && classroom::is_set_code(what)) {
        open_set(what, arguments.name, launch, context);
    } else if (arguments.name) {
        throw InputError{"--name is for a set, as in: parlour play SET --name 'Your Name'."};
    } else if (is_shared_game(what) && arguments.file_options.empty()) {
        launch.address = code_of(require(read_shared_game(what, context.games)));
    } else if (!game && !arguments.what.empty()) {
        DealOptions options = arguments.file_options;
        options.insert(arguments.puzzle.options.begin(), arguments.puzzle.options.end());
        launch.puzzle = read_puzzle(what, options, context);
        // An example's file may need some of its game's options.
        const GameModule* its_game = context.games.game_of(launch.puzzle->kind);
        if (its_game->read_example && !arguments.puzzle.seed) owner = its_game;
    }
    if (!launch.puzzle && !arguments.file_options.empty())
        throw InputError{
            fmt::format("{} needs a picture, as in: parlour play sprite.png --palette own.",
                        arguments.file_options.begin()->first)};
    if (arguments.window) window.size = parse_window_size(*arguments.window);

    check_options(arguments.puzzle, owner, context.games);
    if (arguments.handout && !arguments.text)
        throw InputError{"--handout needs --text: parlour play ball --text --handout."};
    if (PuzzleArguments puzzle = arguments.puzzle; arguments.text) {
        if (arguments.handout) puzzle.options.emplace(handout_flag, "");
        return play_as_text(game, puzzle, context);
    }
    if (game && (arguments.puzzle.seed || !arguments.puzzle.options.empty()))
        launch.puzzle = deal(*game, arguments.puzzle);
    context.open_window(window);
}

}  // namespace

GameRecord read_puzzle(const std::string& what, const DealOptions& options,
                       const Context& context) {
    const std::optional<GameRecord> coded = read_code(what, context.games);
    if (coded && options.empty()) return *coded;
    std::error_code ignored;
    if (!coded && what != "-" && what.find_first_of("./") == std::string::npos &&
        !std::filesystem::exists(what, ignored))
        throw not_a_game(context.games, what, ", a code or a file");
    if (const std::optional<GameRecord> example =
            coded ? std::nullopt : read_example(what, options, context))
        return *example;
    for (const GameModule& game : context.games) {
        if (game.commands && game.commands->read_puzzle_file)
            return game.commands->read_puzzle_file(what, options, context);
    }
    throw not_a_game(context.games, what, " or a code");
}

Command play_command(const GameList& games) {
    const auto given = std::make_shared<PlayArguments>();
    std::string what;
    for (const GameModule& game : games) what += fmt::format("{}, ", game.key);
    Command command{.name = "play",
                    .summary = "Open the window on a game, a code, a set or a file",
                    .options = {{"what", "GAME|CODE|PICTURE",
                                 what + "a code, a picture or a knapsack file", &given->what}},
                    .footer =
                        "Examples:\n"
                        "  parlour play colour --seed class-3b\n"
                        "  parlour play tartan.png --window 1920x1080\n"
                        "  parlour play sprite.png --palette own\n"
                        "  parlour play ball --text --boxes 100",
                    .run = run_with(given, play)};
    add_puzzle_options(command, given->puzzle, games);
    add_file_options(command, given->file_options, games);
    command.options.insert(
        command.options.end(),
        {{"--window", "WIDTHxHEIGHT", "The window's size", &given->window},
         {"--text", "", "For ball: play in the terminal", &given->text},
         {std::string{handout_flag}, "", "In the terminal: one game, in the handout's own words",
          &given->handout},
         {"--name", "TEXT", "For a set: the student's name", &given->name}});
    return command;
}

}  // namespace parlour::cli

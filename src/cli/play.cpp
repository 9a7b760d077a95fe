#include <fmt/ranges.h>

#include "base/numbers.hpp"
#include "cli/common_commands.hpp"
#include "platform/desktop/main_loop.hpp"
#include "platform/desktop/window.hpp"

namespace parlour::cli {
namespace {

platform::PixelSize parse_window_size(std::string_view typed) {
    const auto [width, height] =
        require(parse_size(typed, "--window", "1280x800",
                           {platform::smallest_window.width, platform::largest_window_side},
                           {platform::smallest_window.height, platform::largest_window_side}));
    return {width, height};
}

SavedGame read_puzzle(const std::string& what, const DealOptions& options, const Context& context) {
    const std::optional<SavedGame> coded = read_code(what, context.games);
    if (coded && options.empty()) return *coded;
    std::error_code ignored;
    const bool file_like = coded || what == "-" || what.find_first_of("./") != std::string::npos ||
                           std::filesystem::exists(what, ignored);
    for (const GameModule& game : context.games) {
        if (file_like && game.commands && game.commands->read_puzzle_file)
            return game.commands->read_puzzle_file(what, options, context);
    }
    throw not_a_game(context.games, what, ", a code or a file");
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

}  // namespace

void play(const PlayArguments& arguments, const Context& context) {
    platform::DesktopOptions desktop{context.data_directory()};
    const std::string what = fmt::format("{}", fmt::join(arguments.what, " "));
    const GameModule* game = context.games.find(address_in(what));
    ui::Launch launch{game ? std::string{game->key} : ""};
    if (!game && !arguments.what.empty())
        launch.puzzle = read_puzzle(what, arguments.file_options, context);
    if (!launch.puzzle && !arguments.file_options.empty())
        throw InputError{
            fmt::format("{} needs a picture, as in: parlour play sprite.png --palette own.",
                        arguments.file_options.begin()->first)};
    if (arguments.window) desktop.window = parse_window_size(*arguments.window);

    check_options(arguments.puzzle, game, context.games);
    if (arguments.text) return play_as_text(game, arguments.puzzle, context);
    if (game && (arguments.puzzle.seed || !arguments.puzzle.options.empty()))
        launch.puzzle = deal(*game, arguments.puzzle);
    platform::run_window(context.games, launch, desktop);
}

}  // namespace parlour::cli

#include "cli/puzzle_options.hpp"

#include "base/text.hpp"
#include "games/code.hpp"
#include "games/paint/rules/generator/generator.hpp"
#include "platform/environment.hpp"

namespace parlour::cli {

std::filesystem::path data_directory(const std::optional<std::string>& given) {
    if (given && given->empty()) throw InputError{"--data-dir needs a folder."};
    return given ? std::filesystem::path{*given} : platform::default_data_directory();
}

GameId require_game(const std::string& name, std::string_view nor_what) {
    if (const std::optional<GameId> game = find_game(name)) return *game;
    std::vector<std::string> names;
    names.reserve(catalogue.size());
    for (const GameInfo& game : catalogue) names.emplace_back(game.command);
    throw InputError{fmt::format("{} is not a game{}. The games are {}.", quote(name), nor_what,
                                 list_in_words(names))};
}

DealOptions read_deal_options(const PuzzleArguments& arguments, std::optional<GameId> game) {
    if (arguments.seed && !game)
        throw InputError{"--seed needs a game, as in: parlour play colour --seed class-3b."};
    if ((arguments.boxes || arguments.sly) && game != GameId::Ball)
        throw InputError{"--boxes and --sly are for the game ball."};
    if (arguments.par && game != GameId::Paint)
        throw InputError{"--par is for the game paint, which is Quick Colour."};
    DealOptions options{.sly = arguments.sly};
    if (arguments.boxes) options.boxes = require(ball::parse_box_count(*arguments.boxes));
    if (arguments.par)
        options.par =
            static_cast<int>(require(parse_whole(*arguments.par, "--par", paint::par_range)));
    return options;
}

std::optional<AnyPuzzle> read_code(const std::string& text) {
    std::error_code ignored;
    if (std::filesystem::exists(text, ignored)) return std::nullopt;
    const Result<AnyPuzzle> puzzle = decode(text);
    const bool code_like =
        trim(text).find('-') == 1 && text.find_first_of("./") == std::string::npos;
    if (puzzle || code_like) return require(puzzle);
    return std::nullopt;
}

}  // namespace parlour::cli

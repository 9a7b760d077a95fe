#include "cli/puzzle_options.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engine/code_digits.hpp"
#include "os/environment.hpp"

namespace parlour::cli {

std::filesystem::path Context::data_directory() const {
    if (data_dir && data_dir->empty()) throw InputError{"--data-dir needs a folder."};
    return data_dir ? std::filesystem::path{*data_dir} : os::default_data_directory();
}

InputError not_a_game(const GameList& games, const std::string& name, std::string_view nor_what) {
    std::vector<std::string> names;
    for (const GameModule& game : games) names.emplace_back(game.key);
    return InputError{fmt::format("{} is not a game{}. The games are {}.", quote(name), nor_what,
                                  list_in_words(names))};
}

void check_options(const PuzzleArguments& arguments, const GameModule* game,
                   const GameList& games) {
    if (arguments.seed && !game)
        throw InputError{"--seed needs a game, as in: parlour play colour --seed class-3b."};
    for (const GameModule& other : games) {
        if (&other == game) continue;
        for (const DealFlag& option : other.flags) {
            if (arguments.options.contains(option.flag))
                throw InputError{fmt::format("{} is for the game {}.", option.flag, other.key)};
        }
    }
}

GameRecord deal(const GameModule& game, const PuzzleArguments& arguments) {
    return require(arguments.seed ? seeded_puzzle(game, *arguments.seed, arguments.options)
                                  : game.deal(Random::unpredictable(), arguments.options));
}

std::optional<GameRecord> read_code(const std::string& text, const GameList& games) {
    std::error_code ignored;
    if (std::filesystem::exists(text, ignored)) return std::nullopt;
    // A file that is missing may have been named after a code.
    constexpr Range extension_length{2, 5};
    if (text.find_first_of(" \n#%:") == std::string::npos &&
        extension_length.contains(std::ssize(std::filesystem::path{text}.extension().string())))
        return std::nullopt;
    const Result<GameRecord> puzzle = games.read_code(text);
    const std::string_view address = address_of_link(text);
    const bool code_like =
        address.find('-') == 1 && address.find_first_of("./") == std::string::npos;
    if (puzzle || code_like || mentions_code(text)) return require(puzzle);
    return std::nullopt;
}

Option option_for(const DealFlag& flag, DealOptions& given, std::string help) {
    const std::string name{flag.flag};
    return {name, std::string{flag.value}, std::move(help),
            [&given, name](const std::string& value) { given[name] = value; }};
}

void add_puzzle_options(Command& command, PuzzleArguments& arguments, const GameList& games) {
    command.options.push_back(
        {"--seed", "TEXT", "The same text gives the same puzzle everywhere", &arguments.seed});
    for (const GameModule& game : games) {
        for (const DealFlag& flag : game.flags)
            command.options.push_back(option_for(flag, arguments.options,
                                                 fmt::format("For {}: {}", game.key, flag.help)));
    }
}

void add_file_options(Command& command, DealOptions& given, const GameList& games) {
    for (const GameModule& game : games) {
        if (!game.commands) continue;
        for (const DealFlag& flag : game.commands->file_flags)
            command.options.push_back(option_for(flag, given, std::string{flag.help}));
    }
}

}  // namespace parlour::cli

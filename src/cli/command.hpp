#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <stdexcept>

#include "engine/game_list.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name.
class App;
}

/// What a command is written against.
namespace parlour::cli {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// What every command is run with.
struct Context {
    Console console;
    const GameList& games;
    std::optional<std::string> data_dir;  ///< As given with --data-dir.

    /// That folder, or the usual one.
    std::filesystem::path data_directory() const;
};

/// Bad arguments or input: exit status 2. Any other exception gives status 1.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
T require(Result<T> result) {
    if (!result) throw InputError{result.error().message};
    return std::move(*result);
}

/// An option of `new` or `play`, which reaches the game as typed.
struct DealFlag {
    std::string_view flag;
    std::string_view value;  ///< Its name in the help. Empty for a switch.
    std::string_view help;
};

/// The part of a `GameModule` that is on the command line. Each member is optional.
struct GameCommands {
    void (*add_commands)(CLI::App& app, const Context& context) = nullptr;
    std::span<const DealFlag> deal_flags;
    std::string_view misplaced_flags;  ///< The error when they are given for another game.
    /// For `play --text`.
    void (*play_in_terminal)(const DealOptions& options, Random random, Console console) = nullptr;
    /// For `play FILE`.
    SavedGame (*read_puzzle_file)(const std::string& path, const DealOptions& options,
                                  const Context& context) = nullptr;
    std::span<const DealFlag> file_flags;  ///< These reach it as typed.
};

}  // namespace parlour::cli

#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <stdexcept>

#include <ostream>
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

/// Exit status 1, where the output has already said why.
struct AlreadyReported : std::exception {};

/// Prints what a check has found. It throws if that is a fault.
inline void give_verdict(const Result<std::string>& verdict, Console console) {
    console.out << (verdict ? "Right. " + *verdict : "Wrong. " + verdict.error().message) << '\n';
    if (!verdict) throw AlreadyReported{};
}

inline constexpr std::string_view handout_flag = "--handout";

/// The part of a `GameModule` that is on the command line. Each member is optional.
struct GameCommands {
    void (*add_commands)(CLI::App& app, const Context& context) = nullptr;
    /// Adds to `parlour check`.
    void (*add_check)(CLI::App& check, const Context& context) = nullptr;
    std::string_view misplaced_flags;  ///< The error when its flags are given for another game.
    /// For `play --text`. The options may have `handout_flag`.
    void (*play_in_terminal)(const DealOptions& options, Random random, Console console) = nullptr;
    /// For `play FILE`.
    SavedGame (*read_puzzle_file)(const std::string& path, const DealOptions& options,
                                  const Context& context) = nullptr;
    std::span<const DealFlag> file_flags;  ///< These reach it as typed.
};

}  // namespace parlour::cli

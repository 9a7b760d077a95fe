#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <variant>

#include "engine/game_list.hpp"
#include "engine/launch.hpp"
#include "platform/input.hpp"

/// A command describes itself with these plain structs. Only command_line.cpp hands them to CLI11,
/// which takes seconds to compile.
namespace parlour::cli {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

struct WindowRequest {
    Launch launch;
    std::filesystem::path data_directory;
    std::optional<platform::PixelSize> size;  ///< If this is nullopt, the window has its last size.
};

/// Opens the window, and returns when it is closed. The desktop's host supplies this function,
/// because the host stands above the command line.
using OpenWindow = std::function<void(const WindowRequest&)>;

/// Every command is run with this context.
struct Context {
    Console console;
    const GameList& games;
    OpenWindow open_window;
    std::optional<std::string> data_dir;  ///< This is the value of --data-dir, if that was given.
    /// These are the words after `--` in `parlour check`, which run a student's program.
    std::optional<std::vector<std::string>> program;

    /// Returns the folder of the saves: the one that --data-dir names, or else the default.
    std::filesystem::path data_directory() const;
};

/// Throwing this ends the program with status 2, which means bad arguments or input. Any other
/// exception means status 1.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Returns the value, or throws the error as an `InputError`.
template <class T>
T require(Result<T> result) {
    if (!result) throw InputError{result.error().message};
    return std::move(*result);
}

/// Throwing this ends the program with a status whose reason the output has already given.
struct AlreadyReported : std::exception {
    explicit AlreadyReported(int exit_status = 1) : status(exit_status) {}

    int status;
};

inline void print_answer(const WrittenAnswer& answer, bool as_json, Console console) {
    console.out << (as_json ? to_string(answer.json) + '\n' : answer.text);
}

/// Describes one option of a command, or one positional argument.
struct Option {
    using Callback = std::function<void(const std::string& value)>;

    /// A flag looks like "--coins" or "-o,--output". A name with no dash is positional.
    std::string name;
    /// The help calls the value this. It is empty for a switch, and in brackets if the value may be
    /// left out.
    std::string value_name;
    std::string help;
    /// The value goes here. A flag that fills a vector takes one value each time that it is given.
    std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*,
                 std::vector<std::size_t>*, Callback>
        target;
    bool required = false;
    /// These name earlier options of the same command.
    std::vector<std::string> excludes;
    std::vector<std::string> needs;
    std::vector<std::string> choices;  ///< If there are any, the value must be one of them.
};

inline Option required(Option option) {
    option.required = true;
    return option;
}

/// Returns an option that stores its value, as typed, in `given` under its flag.
Option option_for(const DealFlag& flag, DealOptions& given, std::string help);

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::string footer;  ///< It ends the command's help, and has the examples.
    std::function<void(const Context&)> run;
    std::vector<Command> subcommands;  ///< If there are any, one of them must be given.
};

/// Makes a `Command::run`, which keeps alive the struct that the command's options point into.
template <class Arguments>
auto run_with(const std::shared_ptr<Arguments>& given,
              void (*run)(const Arguments&, const Context&)) {
    return [given, run](const Context& context) { run(*given, context); };
}

struct Suite;

inline constexpr std::string_view handout_flag = "--handout";

/// A `GameModule` adds to the command line through these members, each of which is optional.
struct GameCommands {
    std::vector<Command> (*commands)() = nullptr;
    /// A game that has a checker must have this too.
    Suite (*suite)() = nullptr;
    /// `play --text` calls this. The options may include `handout_flag`.
    void (*play_in_terminal)(const DealOptions& options, Random random, Console console) = nullptr;
    /// `play FILE` calls this, with any of `file_flags` that were given.
    GameRecord (*read_puzzle_file)(const std::string& path, const DealOptions& options,
                                   const Context& context) = nullptr;
    std::span<const DealFlag> file_flags;
};

}  // namespace parlour::cli

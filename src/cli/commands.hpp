#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/result.hpp"

/// Each command takes its arguments as typed, and is defined in the file of its name.
namespace parlour::cli {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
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

/// The folder given with --data-dir, or the usual one.
std::filesystem::path data_directory(const std::optional<std::string>& given);

/// The options that choose a puzzle.
struct PuzzleArguments {
    std::optional<std::string> seed;
    std::optional<std::string> par;
    std::optional<std::string> boxes;
    bool sly = false;
};

struct NewArguments {
    std::string game;
    PuzzleArguments puzzle;
    bool daily = false;
    std::string date;  ///< Empty for today.
};
void new_puzzle(const NewArguments& arguments, Console console);

struct StatsArguments {
    std::optional<std::string> data_dir;
    bool json = false;
    bool csv = false;
};
void show_stats(const StatsArguments& arguments, Console console);

struct PlayArguments {
    std::vector<std::string> what;  ///< A code with spaces in it arrives in pieces.
    PuzzleArguments puzzle;
    std::optional<std::string> window;
    std::optional<std::string> data_dir;
    bool text = false;
};
void play(const PlayArguments& arguments, Console console);

struct ChangeArguments {
    std::string amount;
    std::string coins = "25,10,5,1";
    std::optional<std::string> skip;
    std::optional<std::string> limit;
    bool count = false;
    bool fewest = false;
    bool json = false;
};
void make_change(const ChangeArguments& arguments, Console console);

struct KnapsackArguments {
    std::optional<std::string> file;
    std::optional<std::string> capacity;
    std::optional<std::string> values;
    std::string weights;
    std::optional<std::string> first_line;
    bool json = false;
};
void pack_knapsack(const KnapsackArguments& arguments, Console console);

struct CompareArguments {
    std::string first;
    std::string second;
    bool json = false;
};
void compare_colours(const CompareArguments& arguments, Console console);

struct SolveArguments {
    std::string picture;
    std::optional<std::string> from;
    std::string seconds = "10";
    bool json = false;
};
void solve_picture(const SolveArguments& arguments, Console console);

struct ImportArguments {
    std::string picture;
    std::optional<std::string> output;
    std::optional<std::string> grid;
    bool crop = false;
};
void import_picture(const ImportArguments& arguments, Console console);

}  // namespace parlour::cli

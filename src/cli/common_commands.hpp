#pragma once

#include "cli/puzzle_options.hpp"

/// The commands that belong to no one game. Each takes its arguments as typed, and is defined in
/// the file of its name.
namespace parlour::cli {

struct NewArguments {
    std::string game;
    PuzzleArguments puzzle;
    bool daily = false;
    bool challenge = false;
    std::string date;  ///< Empty for today.
};
void new_puzzle(const NewArguments& arguments, const Context& context);

struct StatsArguments {
    bool json = false;
    bool csv = false;
    std::optional<std::string> output;
};
void show_stats(const StatsArguments& arguments, const Context& context);

struct PlayArguments {
    std::vector<std::string> what;  ///< A code with spaces in it arrives in pieces.
    PuzzleArguments puzzle;
    DealOptions file_options;
    std::optional<std::string> window;
    bool text = false;
};
void play(const PlayArguments& arguments, const Context& context);

}  // namespace parlour::cli

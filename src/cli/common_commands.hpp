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
    bool handout = false;
    std::optional<std::string> name;  ///< For a set.
};
void play(const PlayArguments& arguments, const Context& context);
/// The puzzle of a code or a file. The options are any that were given for reading it.
SavedGame read_puzzle(const std::string& what, const DealOptions& options, const Context& context);

// These four are in classroom.cpp.

struct SetArguments {
    std::vector<std::string> puzzles;
    DealOptions file_options;
    std::string title;
    bool each = false;
    std::vector<std::size_t> same;
};
void make_set(const SetArguments& arguments, const Context& context);

struct HandInArguments {
    std::string set;
    std::string name;
    std::optional<std::string> output;
};
void hand_in(const HandInArguments& arguments, const Context& context);

struct MarkArguments {
    std::string set;
    std::vector<std::string> files;
    std::optional<std::string> output;
    std::optional<std::string> report;
};
void mark(const MarkArguments& arguments, const Context& context);

struct SheetArguments {
    std::vector<std::string> puzzles;
    DealOptions file_options;
    std::optional<std::string> title;
    std::vector<std::string> names;
    bool answers = false;
    std::optional<std::string> output;
};
void print_sheet(const SheetArguments& arguments, const Context& context);

}  // namespace parlour::cli

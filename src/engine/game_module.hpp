#pragma once

#include <map>

#include "base/job.hpp"
#include "base/random.hpp"
#include "engine/exercise.hpp"
#include "engine/kind.hpp"
#include "engine/level.hpp"
#include "engine/practice.hpp"

namespace parlour {

struct Checker;
namespace ui {
struct GameViews;
}
namespace cli {
struct GameCommands;
}

/// This is false in the browser's build, which leaves out the commands.
inline constexpr bool has_command_line = PARLOUR_COMMAND_LINE != 0;

/// Maps each flag that was given for dealing a puzzle to its value, as typed.
using DealOptions = std::map<std::string, std::string, std::less<>>;

/// Describes one option for dealing. It becomes a flag of `new` and `play`, and a field in the
/// window.
struct DealFlag {
    /// An option either shapes a random puzzle, or spells out the user's own example, or does both.
    enum class Use { WithSeed, ForExample, Both };

    std::string_view flag;
    std::string_view value;  ///< The help calls the value this. It is empty for a switch.
    std::string_view help;
    std::string_view label;
    std::string_view example;
    Use use = Use::ForExample;
};

/// Holds a puzzle that was read from a user's file, as options, with notes on how it was read.
struct Example {
    DealOptions options;
    std::vector<std::string> notes;

    void serialize(auto& archive) { archive(options, notes); }
};

/// Returns an empty string if the flag was not given.
inline std::string_view option_value(const DealOptions& options, std::string_view flag) {
    const auto given = options.find(flag);
    return given == options.end() ? std::string_view{} : given->second;
}

/// The rest of Parlour knows a game only through its module.
struct GameModule {
    std::string_view key;  ///< The key names the game in commands and in the store.
    std::string_view other_spelling;
    std::string_view title;
    std::string_view short_title;
    std::string_view tagline;

    std::vector<Kind> kinds;
    /// Deals a puzzle, and may be slow. A seed must yield the same puzzle on every platform and in
    /// every version.
    Result<GameRecord> (*deal)(Random random, const DealOptions& options) = nullptr;
    std::span<const DealFlag> flags;
    /// Returns the options that make `deal` produce puzzles of this code's size and kind.
    DealOptions (*options_like)(std::string_view code) = nullptr;
    /// Only a game that reads examples from text files sets `is_example` and `read_example`.
    bool (*is_example)(std::string_view text) = nullptr;
    Result<Example> (*read_example)(std::string_view text, const DealOptions& given) = nullptr;
    /// Accepts any code of this game. Returns null for a puzzle with no answer, such as a blank
    /// board.
    std::unique_ptr<Exercise> (*exercise)(std::string_view code) = nullptr;
    /// Deals a date's puzzle, from random numbers that depend only on the game and the date. If
    /// this is null, `deal` serves.
    GameRecord (*deal_daily)(Date date, Random random) = nullptr;
    std::vector<Level> levels;
    std::optional<Practice> practice;
    std::vector<JobType> jobs;

    const Checker* checker = nullptr;  ///< This is null unless a handout asks for a program.
    const ui::GameViews* views = nullptr;
    const cli::GameCommands* commands = nullptr;  ///< This is null if there are no commands.

    /// Returns the index of the level that a puzzle came from, or nullopt.
    std::optional<int> level_of(const Origin& origin) const {
        const auto* wanted = std::get_if<origin::Level>(&origin);
        const auto found =
            wanted ? std::ranges::find(levels, *wanted, &Level::origin) : levels.end();
        if (found == levels.end()) return std::nullopt;
        return static_cast<int>(found - levels.begin());
    }
    /// Returns text such as "Level 4 · Poppy".
    std::string level_name(int index) const {
        return fmt::format("Level {} · {}", index + 1, levels.at(index).name);
    }
};

}  // namespace parlour

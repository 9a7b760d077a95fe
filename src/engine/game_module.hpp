#pragma once

#include <map>

#include "base/job.hpp"
#include "base/random.hpp"
#include "engine/exercise.hpp"
#include "engine/kind.hpp"
#include "engine/ladder.hpp"
#include "engine/practice.hpp"

namespace parlour {

namespace ui {
struct GameViews;
}
namespace cli {
struct GameCommands;
}

/// A browser has none, and its build leaves out the commands.
inline constexpr bool has_command_line = PARLOUR_COMMAND_LINE != 0;

/// The options that were given for dealing a puzzle, as typed, by flag.
using DealOptions = std::map<std::string, std::string, std::less<>>;

/// One of those options: a flag of `new` and `play`, and a field in the window.
struct DealFlag {
    /// Whether it shapes a puzzle that is left to chance, or gives the puzzle itself.
    enum class Use { WithSeed, ForExample, Both };

    std::string_view flag;
    std::string_view value;  ///< Its name in the help. Empty for a switch.
    std::string_view help;
    std::string_view label;
    std::string_view example;
    Use use = Use::ForExample;
};

/// What a file says of a puzzle, and what was inferred in reading it.
struct Example {
    DealOptions options;
    std::vector<std::string> notes;

    void serialize(auto& archive) { archive(options, notes); }
};

/// Empty if it was not given.
inline std::string_view option_value(const DealOptions& options, std::string_view flag) {
    const auto given = options.find(flag);
    return given == options.end() ? std::string_view{} : given->second;
}

/// All that the rest of Parlour knows of one game.
struct GameModule {
    std::string_view key;  ///< Its name in commands and in the store.
    std::string_view other_spelling;
    std::string_view title;
    std::string_view short_title;
    std::string_view pitch;

    std::vector<Kind> kinds;
    /// The puzzle that a seed gives, everywhere and in every version. It may be slow.
    Result<SavedGame> (*deal)(Random random, const DealOptions& options) = nullptr;
    std::span<const DealFlag> flags;
    /// Those with which a seed gives a puzzle like this one.
    DealOptions (*options_like)(std::string_view code) = nullptr;
    /// For a game that reads its examples from text files.
    bool (*is_example)(std::string_view text) = nullptr;
    Result<Example> (*read_example)(std::string_view text, const DealOptions& given) = nullptr;
    /// For any code of this game. None for one that has no answer, such as a blank board.
    std::unique_ptr<Exercise> (*exercise)(std::string_view code) = nullptr;
    DealOptions daily_options;
    /// For the one game that has the centrepiece of the daily set. As `deal`, it never changes.
    SavedGame (*deal_challenge)(Date date) = nullptr;
    Ladder ladder;
    std::optional<Practice> practice;
    std::vector<JobType> jobs;

    const ui::GameViews* views = nullptr;
    const cli::GameCommands* commands = nullptr;  ///< None if it has none.

    std::string ladder_collection() const { return std::string{key} + "-stage"; }
    PuzzleSource source_of(const Stage& stage) const {
        return {ladder_collection(), std::string{stage.key}};
    }
    /// The place on the ladder of a puzzle from there.
    std::optional<int> stage_of(const PuzzleSource& source) const {
        const auto found = std::ranges::find(ladder, source.item, &Stage::key);
        if (found == ladder.end() || source.collection != ladder_collection()) return std::nullopt;
        return static_cast<int>(found - ladder.begin());
    }
};

}  // namespace parlour

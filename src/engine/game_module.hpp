#pragma once

#include <map>

#include "base/job.hpp"
#include "base/random.hpp"
#include "engine/kind.hpp"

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
    DealOptions daily_options;
    std::vector<JobType> jobs;

    const ui::GameViews* views = nullptr;
    const cli::GameCommands* commands = nullptr;  ///< None if it has none.
};

}  // namespace parlour

#include "games/colour/module.hpp"

#include "games/colour/command/commands.hpp"
#include "games/colour/rules/eye.hpp"
#include "games/colour/rules/jobs.hpp"
#include "games/colour/rules/ladder.hpp"
#include "games/colour/view/screens.hpp"

namespace parlour::colour {
namespace {

Result<SavedGame> deal(Random random, const DealOptions& /*options*/) {
    return unplayed<Rules>(random_puzzle(random, Level::Relaxed));
}

constexpr cli::GameCommands commands{.add_commands = cli::add_colour_commands};
/// Not every game has a blind guess.
constexpr int remembered = 2 * recent_guesses;

}  // namespace

GameModule game_module() {
    return {
        .key = "colour",
        .other_spelling = "color",
        .title = "Guess the Colour",
        .short_title = "Guess Colour",
        .pitch = "Mix red, green and blue to match.",
        .kinds = {played_by<Rules>({guess_kind,
                                    Scoring::AgainstPar,
                                    "guess",
                                    "guesses",
                                    {{live_mode, "Live"}, {classic_mode, "Classic"}},
                                    remembered}),
                  played_by<OneShot>({one_shot_kind,
                                      Scoring::Points,
                                      "point",
                                      "points",
                                      {{in_sight_mode, "One shot"}, {memory_mode, "From memory"}},
                                      remembered})},
        .deal = deal,
        .ladder = ladder(),
        .jobs = {job_type<SolvePuzzle<Rules>>(), job_type<ChartSearch>()},
        .views = &ui::colour_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::colour

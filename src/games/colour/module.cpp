#include "base/colour_names.hpp"
#include "base/job_bytes.hpp"
#include "base/text.hpp"
#include "engine/game_module.hpp"
#include "games/colour/command/commands.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/colour/solver/eye.hpp"
#include "games/colour/teaching/teaching.hpp"
#include "games/colour/view/jobs.hpp"
#include "games/colour/view/screens.hpp"

namespace parlour::colour {
namespace {

constexpr std::array flags{
    DealFlag{"--secret", "COLOUR", "your own secret colour", "Secret", "teal, or #008080"},
    DealFlag{"--shots", "COLOURS", "five hex codes or names, for a round of One shot", "Or five",
             "gold teal #803020 pink navy"}};

Result<GameRecord> round_of(std::string_view typed) {
    const std::vector<std::string_view> colours = split_list(typed);
    if (colours.size() != OneShot::colours)
        return fail("A round has {} colours, not {}. Give each as a hex code or a name.",
                    OneShot::colours, colours.size());
    OneShot::Puzzle round;
    for (std::size_t index = 0; index < colours.size(); ++index) {
        const Result<Rgb> secret = parse_colour(colours[index]);
        if (!secret) return fail(secret.error());
        round.secrets.at(index) = *secret;
    }
    return unplayed<OneShot>(round);
}

Result<GameRecord> deal(Random random, const DealOptions& options) {
    const auto& [secret, shots] = flags;
    if (options.empty()) return unplayed<Rules>(random_puzzle(random, Closeness::Relaxed));
    if (options.size() > 1) return fail("Give one secret, or five for One shot, and not both.");
    const Result<GameRecord> game =
        options.contains(shots.flag)
            ? round_of(option_value(options, shots.flag))
            : parse_colour(option_value(options, secret.flag)).map([](Rgb colour) {
                  return unplayed<Rules>({colour});
              });
    return game.map(helped);
}

GameRecord deal_daily(Date date, Random random) {
    return unplayed<OneShot>(daily_round(date, random));
}

constexpr cli::GameCommands commands{.commands = cli::colour_commands};

}  // namespace

GameModule game_module() {
    return {
        .key = "colour",
        .other_spelling = "color",
        .title = "Guess the Colour",
        .short_title = "Guess Colour",
        .tagline = "Mix red, green and blue to match.",
        .kinds = {kind_with_rules<Rules>({.key = guess_kind,
                                          .name = "Game",
                                          .make_view = ui::make_guess_view,
                                          .scoring = Scoring::AgainstPar,
                                          .unit = "guess",
                                          .units = "guesses",
                                          .modes = {{live_mode, "Live"}, {classic_mode, "Classic"}},
                                          .remembered = games_searched_for_blind_guesses,
                                          .shown_par = par_against}),
                  kind_with_rules<OneShot>(
                      {one_shot_kind,
                       "One shot",
                       ui::make_one_shot_view,
                       Scoring::Points,
                       "point",
                       "points",
                       {{in_sight_mode, "One shot"}, {memory_mode, "From memory"}},
                       games_searched_for_blind_guesses})},
        .deal = deal,
        .flags = flags,
        .exercise = exercise,
        .deal_daily = deal_daily,
        .levels = levels(),
        .practice = practice(),
        .jobs = {job_type<SolvePuzzle<Rules>>(), job_type<ChartSearch>()},
        .views = &ui::colour_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::colour

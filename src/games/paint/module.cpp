#include <fmt/ranges.h>
#include "base/job_bytes.hpp"
#include "base/text.hpp"
#include "engine/game_module.hpp"
#include "games/paint/command/commands.hpp"
#include "games/paint/files/picture.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "games/paint/rules/generator/generator.hpp"
#include "games/paint/solver/analysis.hpp"
#include "games/paint/teaching/teaching.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/screens.hpp"

namespace parlour::paint {
namespace {

constexpr std::string_view par_flag = "--par";

constexpr std::string_view rows_flag = "--rows";

Result<GameRecord> deal(Random random, const DealOptions& options) {
    if (options.contains(rows_flag)) {
        const std::string grid =
            fmt::format("{}", fmt::join(split_list(option_value(options, rows_flag)), "\n"));
        return picture::read_board(grid).map(
            [](const Board& board) { return picture::game_of_file({"Your example", board}); });
    }
    const int default_par = random_default_par(random);
    const auto given = options.find(par_flag);
    const Result<std::int64_t> par =
        given == options.end() ? default_par : parse_whole(given->second, par_flag, par_range);
    if (!par) return fail(par.error());
    return unplayed<Rules>(puzzle_of(generate(random, static_cast<int>(*par)).value()));
}

GameRecord deal_daily(Date date, Random /*random*/) {
    const Challenge challenge = challenge_for(date);
    GameRecord game = unplayed<Rules>(puzzle_of(challenge.picture));
    game.result.par = challenge.perfect_game.size();
    return game;
}

GameRecord read_file(const std::string& path, const DealOptions& options,
                     const cli::Context& context) {
    return game_of_file(load_picture(path, cli::read_picture_flags(options), context));
}

constexpr std::array flags{
    DealFlag{par_flag, "N", "a picture with this par, from 3 to 20", "Par", "8",
             DealFlag::Use::WithSeed},
    DealFlag{rows_flag, "ROWS", "your own picture, as rows of the letters RBGYOPW", "Rows",
             "RRR WRW WRR"}};
constexpr cli::GameCommands commands{.commands = cli::paint_commands,
                                     .read_puzzle_file = read_file,
                                     .file_flags = cli::picture_flags};

}  // namespace

GameModule game_module() {
    return {
        .key = "paint",
        .title = "Quick Colour",
        .short_title = "Quick Colour",
        .tagline = "Copy a picture in as few moves as you can.",
        .kinds = {kind_with_rules<Rules>({.key = match_kind,
                                          .name = "Match",
                                          .make_view = ui::make_match_view,
                                          .scoring = Scoring::AgainstPar,
                                          .unit = "move",
                                          .units = "moves",
                                          .modes = {{pictures_mode, "Pictures"}},
                                          .remembered = games_searched_for_mistakes,
                                          .hides_par = true}),
                  kind_with_rules<Drawing>({studio_kind,
                                            "Studio",
                                            ui::make_studio,
                                            Scoring::None,
                                            "move",
                                            "moves",
                                            {{"", "Drawings"}}})},
        .deal = deal,
        .flags = flags,
        .exercise = exercise,
        .deal_daily = deal_daily,
        .levels = picture::levels(),
        .practice = practice(),
        .jobs = {job_type<SolveBoard>(), job_type<FindNearest>(), job_type<Weave>(),
                 job_type<WeaveChallenge>(), job_type<ParByRows>(), job_type<DealClassic>(),
                 job_type<ReadPicture>(), job_type<FitPicture>()},
        .views = &ui::paint_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::paint

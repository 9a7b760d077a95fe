#include "view/lesson.hpp"

#include "view/path.hpp"

namespace parlour::ui {
namespace {

/// This setting holds where the lesson leads while it is under way, and `lesson_ended` afterwards.
std::string lesson_key(const GameModule& game) { return fmt::format("lesson.{}", game.key); }
constexpr std::string_view lesson_ended = "ended";

int first_unwon(const Services& services, const GameModule& game) {
    const auto is_won = [&](const Level& level) {
        return services.log.results().stars(level.origin) > 0;
    };
    return static_cast<int>(std::ranges::find_if_not(game.levels, is_won) - game.levels.begin());
}

}  // namespace

int lesson_length(const GameModule& game) {
    return static_cast<int>(std::ranges::find(game.levels, false, &Level::guided) -
                            game.levels.begin());
}

bool needs_lesson(const Services& services, const GameModule& game) {
    const auto won_without_it = [&](const GameRecord& played) {
        if (played.result.outcome != Outcome::Won || services.games.game_of(played.kind) != &game)
            return false;
        const std::optional<int> level = game.level_of(played.header.origin);
        return !level || *level >= lesson_length(game);
    };
    return services.settings.text(lesson_key(game)) != lesson_ended &&
           first_unwon(services, game) < lesson_length(game) &&
           std::ranges::none_of(services.log.records(), won_without_it);
}

void start_lesson(const Services& services, const GameModule& game, std::string_view then) {
    services.settings.set_text(lesson_key(game), then);
    play_level(services, game, first_unwon(services, game));
}

bool is_in_lesson(const Services& services, const GameModule& game, int level) {
    const std::string_view then = services.settings.text(lesson_key(game));
    return level < lesson_length(game) && !then.empty() && then != lesson_ended;
}

std::optional<Action> way_out_of_lesson(const Services& services, const GameModule& game,
                                        int level) {
    if (level + 1 != lesson_length(game) || !is_in_lesson(services, game, level))
        return std::nullopt;
    const bool to_daily = services.settings.text(lesson_key(game)) == daily_address(game);
    return Action{"next", to_daily ? "Play Today's Puzzle" : "Back to Your Puzzle",
                  [services, &game] { end_lesson(services, game); }};
}

void end_lesson(const Services& services, const GameModule& game) {
    services.request(OpenAddress{std::string{services.settings.text(lesson_key(game))}});
    services.settings.set_text(lesson_key(game), lesson_ended);
}

}  // namespace parlour::ui

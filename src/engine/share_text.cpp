#include "engine/share_text.hpp"

namespace parlour {
namespace {

std::string streak_ending(int streak) {
    return streak > 1 ? fmt::format(" · streak {}", streak) : "";
}

std::string_view help_ending(const GameResult& result) {
    return result.assisted ? ", with help" : "";
}

std::string_view try_ending(const SharedGame& shared) {
    return shared.is_later_try ? ", on a later try" : "";
}

/// A long game's squares are cut short, so that its line stays short.
ShareLine line_of(std::string before, const Recap& recap, std::size_t most,
                  std::string_view after) {
    ShareLine line{std::move(before), squares_of(recap), std::string{after}};
    if (line.squares.size() <= most) return line;
    line.squares.resize(most);
    line.after = trim("… " + line.after);
    return line;
}

}  // namespace

RecapGames::Reply RecapGames::run(const GameList& games, const std::stop_token& stop) const {
    Reply recaps(records.size());
    std::ranges::transform(records, recaps.begin(), [&](const GameRecord& record) {
        return games.find_kind(record.kind)->recap(record, stop);
    });
    return recaps;
}

std::string to_string(const ShareLine& line) {
    constexpr std::array signs{"🟩", "🟨", "⬜"};
    std::string squares;
    for (const Square square : line.squares) squares += signs.at(static_cast<std::size_t>(square));
    return std::string{trim(
        fmt::format("{}{}{} {}", line.before, squares.empty() ? "" : " ", squares, line.after))};
}

std::vector<Square> squares_of(std::span<const RecappedMove> moves) {
    std::vector<Square> squares;
    for (const RecappedMove& move : moves) {
        if (move.square) squares.push_back(*move.square);
    }
    return squares;
}

std::string score_in_words(const GameResult& result, const Kind& kind) {
    if (result.outcome != Outcome::Won) return "gave up";
    if (kind.scoring != Scoring::AgainstPar || !result.par)
        return kind.in_words(result.measure).append(help_ending(result));
    return fmt::format("{}, par {}{}", kind.figure(result.measure),
                       kind.figure(kind.shown_par ? kind.shown_par(*result.par) : *result.par),
                       help_ending(result));
}

std::string deed_in_words(const SharedGame& shared, const Kind& kind) {
    const GameResult& result = shared.game.result;
    if (result.outcome != Outcome::Won) return "gave up";
    const std::string_view verb = kind.scoring == Scoring::Points ? "scored" : "took";
    return fmt::format("{} {}{}{}", kind.in_dollars ? "paid" : verb,
                       kind.scoring == Scoring::FirstCheck ? kind.in_words(result.measure)
                                                           : kind.figure(result.measure),
                       help_ending(result), try_ending(shared));
}

std::strong_ordering compare_results(const SharedGame& one, const SharedGame& other,
                                     const Kind& kind) {
    const auto rank = [&](const SharedGame& shared) {
        const GameResult& result = shared.game.result;
        if (result.outcome != Outcome::Won) return std::tuple{1, 0, false, false};
        return std::tuple{0, kind.scoring == Scoring::Points ? -result.measure : result.measure,
                          result.assisted, shared.is_later_try};
    };
    return rank(one) <=> rank(other);
}

std::vector<GameRecord> finished_on(Date date, const Days& days, const GameList& games) {
    std::vector<GameRecord> finished;
    for (const GameModule& module : games) {
        if (const GameRecord* game = days.find(date, module); game && game->finished())
            finished.push_back(*game);
    }
    return finished;
}

std::vector<ShareLine> game_lines(const SharedGame& shared, const Recap& recap, int streak,
                                  const GameList& games) {
    constexpr std::size_t most_squares = 30;
    const GameRecord& game = shared.game;
    const GameModule& module = *games.game_of(game.kind);
    std::string which = shared.day ? " · " + in_brief(*shared.day) : "";
    if (const std::optional<int> level = module.level_of(game.header.origin))
        which = " · " + module.level_name(*level);
    return {
        {fmt::format("Parlour · {}{}{}", module.title, which, streak_ending(streak))},
        line_of(
            "", recap, most_squares,
            score_in_words(game.result, *games.find_kind(game.kind)).append(try_ending(shared)))};
}

std::vector<ShareLine> day_lines(std::span<const GameRecord> played, std::span<const Recap> recaps,
                                 const DayTotal& total, int streak, const GameList& games) {
    constexpr std::size_t most_squares = 16;
    std::vector<ShareLine> lines{
        {fmt::format("Parlour · {} · {}{}", in_brief(played.front().from<origin::Day>()->date),
                     total.stars_in_words(), streak_ending(streak))}};
    lines.reserve(played.size() + 1);
    for (std::size_t index = 0; index < played.size(); ++index) {
        const GameResult& result = played[index].result;
        const std::string_view remark = result.assisted ? "with help" : "";
        lines.push_back(line_of(std::string{games.game_of(played[index].kind)->short_title},
                                recaps[index], most_squares,
                                result.outcome == Outcome::Won ? remark : "gave up"));
    }
    return lines;
}

}  // namespace parlour

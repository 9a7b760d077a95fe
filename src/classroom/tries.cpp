#include "classroom/tries.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "engine/student.hpp"

namespace parlour::classroom {
namespace {

/// Returns the games that have entries, of the puzzles that this name is given, whoever played
/// them.
std::vector<const GameRecord*> games_at(const PuzzleSet& set, std::string_view name,
                                        std::span<const GameRecord> games) {
    const std::string fingerprint = fingerprint_of(set, name);
    std::vector<const GameRecord*> found;
    for (const GameRecord& game : games) {
        const auto* place = game.from<origin::Set>();
        if (place && place->fingerprint == fingerprint && !game.entries.empty() &&
            Range{1, std::ssize(set.items)}.contains(place->place))
            found.push_back(&game);
    }
    std::ranges::sort(
        found, [](const auto* one, const auto* other) { return played_before(*one, *other); });
    return found;
}

}  // namespace

Result<std::string> name_for(const PuzzleSet& set, std::string_view typed,
                             std::span<const GameRecord> games) {
    Result<std::string> usual = tidy_name(typed);
    if (!usual || !set.per_student) return usual;
    std::vector<std::string> spellings{*usual, tidy_line(typed, "").value()};
    for (const GameRecord& game : games) {
        const auto* place = game.from<origin::Set>();
        if (place && place->student != spellings.back() && same_student(place->student, *usual))
            spellings.push_back(place->student);
    }
    const auto played = std::ranges::find_if(
        spellings, [&](const std::string& name) { return !games_at(set, name, games).empty(); });
    return played == spellings.end() ? *usual : *played;
}

std::vector<std::vector<const GameRecord*>> tries_of(std::string_view student, const PuzzleSet& set,
                                                     std::span<const GameRecord> games) {
    std::vector<std::vector<const GameRecord*>> tries(set.items.size());
    for (const GameRecord* game : games_at(set, student, games)) {
        const origin::Set& place = *game->from<origin::Set>();
        if (same_student(place.student, student)) tries[place.place - 1].push_back(game);
    }
    return tries;
}

std::vector<GameRecord> unclaimed_tries(std::string_view student, const PuzzleSet& set,
                                        std::span<const GameRecord> games) {
    std::vector<GameRecord> claimed;
    for (const GameRecord* game : games_at(set, student, games)) {
        if (game->from<origin::Set>()->student.empty())
            std::get<origin::Set>(claimed.emplace_back(*game).header.origin).student = student;
    }
    return claimed;
}

std::optional<GameResult> best_result(std::span<const GameResult> results, const Kind& kind) {
    std::optional<GameResult> best;
    bool answer_seen = false;
    for (GameResult result : results) {
        result.assisted |= answer_seen;
        if (result.stars > 0)
            result.stars = Stars{static_cast<Grade>(result.stars), result.assisted}.count();
        answer_seen |= kind.shows_answer(result);
        if (!best || result.stars > best->stars ||
            (result.outcome != Outcome::Playing && best->outcome == Outcome::Playing))
            best = result;
    }
    return best;
}

}  // namespace parlour::classroom

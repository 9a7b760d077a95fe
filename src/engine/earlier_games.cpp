#include "engine/earlier_games.hpp"

#include <algorithm>

#include "engine/results.hpp"
#include "engine/student.hpp"

namespace parlour {
namespace {

bool same_origin(const GameRecord& one, const GameRecord& other) {
    const auto* mine = one.from<origin::Set>();
    const auto* theirs = other.from<origin::Set>();
    if (!mine || !theirs) return one.header.origin == other.header.origin;
    return mine->fingerprint == theirs->fingerprint && mine->place == theirs->place &&
           same_student(mine->student, theirs->student);
}

bool is_fixed_level(const GameRecord& game) { return game.from<origin::Level>() && !game.dealt(); }

/// Returns whether the player named the puzzle, and so could mean any game of it.
bool is_named(const GameRecord& game) {
    return (game.from<origin::Free>() && !game.dealt()) || game.from<origin::Picture>();
}

/// Returns whether `other` is the last game of its kind that was played, apart from `game`.
bool was_just_played(const GameRecord& other, const GameRecord& game, const Past& past) {
    std::vector<const GameRecord*> latest = latest_games(past.games, game.kind, 2);
    std::erase_if(latest, [&](const GameRecord* one) { return one->same_game_as(game); });
    return !latest.empty() && latest.back() == &other;
}

/// Returns the last moment at which a game showed its answer, or nullopt if it never did.
std::optional<Stamp> answer_shown(const GameRecord& game, const Kind& kind) {
    std::optional<Stamp> shown;
    for (const Entry& entry : game.entries) {
        if (entry.act == Act::Answer || (entry.act == Act::End && kind.shows_answer(game.result)))
            shown = entry.stamp;
    }
    return shown;
}

/// Returns whether an answer that `other` showed at that moment is known to the player of `game`.
bool carries_over(const GameRecord& other, Stamp shown, const GameRecord& game, const Kind& kind,
                  const Past& past) {
    if (game.from<origin::Set>()) return same_origin(game, other);
    // An answer that is seen after the deal was looked up, and is no coincidence.
    if (game.dealt()) return !kind.codes_recur && shown.time > game.header.opened;
    if (game.from<origin::Level>()) return shown.date >= past.today;
    if (!kind.codes_recur) return true;
    if (game.from<origin::Day>())
        return same_origin(game, other) || (is_named(other) && shown.date == past.today);
    return was_just_played(other, game, past);
}

}  // namespace

bool belongs_to_another(const GameRecord& game, std::string_view student) {
    const auto* set = game.from<origin::Set>();
    return set && !set->student.empty() && !same_student(set->student, student);
}

const GameRecord* game_to_resume(const GameRecord& fresh, const Kind& kind, const Past& past) {
    const auto is_meant = [&](const GameRecord& other) {
        if (same_origin(fresh, other)) return true;
        return is_named(fresh) && !belongs_to_another(other, past.student) &&
               (!kind.codes_recur || was_just_played(other, fresh, past));
    };
    const GameRecord* latest = nullptr;
    for (const GameRecord& other : past.games) {
        if (other.code == fresh.code && !other.entries.empty() && is_meant(other) &&
            (!latest || played_before(*latest, other)))
            latest = &other;
    }
    return latest && !latest->finished() ? latest : nullptr;
}

bool answer_seen(const GameRecord& game, const Kind& kind, const Past& past) {
    const bool fixed_level = is_fixed_level(game);
    if (const std::optional<Stamp> shown = answer_shown(game, kind);
        shown && (!fixed_level || !game.finished() || shown->date >= past.today))
        return true;
    if (past.key_seen && !kind.codes_recur && !game.dealt() && !fixed_level &&
        !game.from<origin::Set>())
        return true;
    return std::ranges::any_of(past.games, [&](const GameRecord& other) {
        const auto shown = other.code == game.code ? answer_shown(other, kind) : std::nullopt;
        return shown && carries_over(other, *shown, game, kind, past);
    });
}

bool help_has_expired(const GameRecord& game, Date today) {
    const auto still_helps = [&](const Entry& entry) {
        if (entry.act == Act::Answer || entry.act == Act::Helped) return entry.stamp.date >= today;
        return is_help(entry.act);
    };
    return is_fixed_level(game) && game.result.assisted &&
           std::ranges::none_of(game.entries, still_helps);
}

}  // namespace parlour

// This file puts the solver's moves into words, for hints and reviews.

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/rules/peel.hpp"
#include "games/paint/solver/analysis.hpp"

namespace parlour::paint {
namespace {

/// Returns a sentence if the best finish paints one of the move's lines later, over a line that
/// crosses it.
std::optional<std::string> came_too_soon(const Move& played, std::span<const Move> better,
                                         const Palette& palette) {
    for (const Selection& line : Selection{played.where.row, played.where.column}.parts()) {
        const auto later = std::ranges::find_if(better, [&](const Move& move) {
            return move.paint == played.paint && line.without(move.where).empty();
        });
        const auto under = std::find_if(better.begin(), later, [&](const Move& move) {
            return move.paint != played.paint && (line.row ? move.where.column : move.where.row);
        });
        if (later == better.end() || under == later) continue;
        const Selection crossing = line.row ? Selection{.column = under->where.column}
                                            : Selection{.row = under->where.row};
        return fmt::format("{} came too soon, since {} {} goes under it.",
                           capitalised(describe(line)), name_of(under->paint, palette),
                           describe(crossing));
    }
    return std::nullopt;
}

std::string_view when_it_comes(bool is_last) { return is_last ? "last" : "just before"; }

/// Returns a sentence if the move paints only a cell, in a line that an earlier move paints.
std::optional<std::string> breaks_a_line(const Move& move, std::span<const Move> earlier,
                                         bool is_last, const Palette& palette) {
    if (move.where.row || move.where.column) return std::nullopt;
    const Cell cell = move.where.cell.value();
    const auto latest_first = std::views::reverse(earlier);
    const auto under = std::ranges::find_if(latest_first, [&](const Move& other) {
        return other.where.row == cell.row || other.where.column == cell.column;
    });
    if (under == latest_first.end()) return std::nullopt;
    const Selection line = under->where.row == cell.row ? Selection{.row = cell.row}
                                                        : Selection{.column = cell.column};
    return fmt::format("The {} {} lies on top of {} {}, so it can come {}.",
                       name_of(move.paint, palette), describe(move.where),
                       name_of(under->paint, palette), describe(line), when_it_comes(is_last));
}

}  // namespace

std::string why_it_can_be_peeled(const Move& move, bool is_last, const Palette& palette) {
    const std::string name = name_of(move.paint, palette);
    const Selection lines{move.where.row, move.where.column};
    const Selection cell{.cell = move.where.cell};
    const std::string_view when = when_it_comes(is_last);
    if (lines.empty())
        return fmt::format("The {} {} is painted alone, so it can come {}.", name, describe(cell),
                           when);
    const bool pair = lines.row && lines.column;
    const std::string why =
        is_last
            ? fmt::format("{} {} all {}", capitalised(describe(lines)), pair ? "are" : "is", name)
            : fmt::format("What is left of {} is all {}", describe(lines), name);
    return fmt::format("{}, so {} can come {}{}.", why, pair ? "they" : "it", when,
                       cell.empty() ? "" : ", with " + describe(cell));
}

std::string hint_text(std::span<const Move> solution, const Palette& palette, int peeled) {
    const auto index = std::ssize(solution) - 1 - peeled;
    if (index > 0)
        return breaks_a_line(solution[index], solution.first(index), peeled == 0, palette)
            .value_or(why_it_can_be_peeled(solution[index], peeled == 0, palette));
    return fmt::format("Now paint {} {}. {}", describe(solution.front().where),
                       name_of(solution.front().paint, palette),
                       peeled == 0
                           ? "That finishes the picture."
                           : capitalised(count_of(peeled, "more move")) + " will finish it.");
}

std::string why_ground_was_lost(const Move& played, const Board& position,
                                std::span<const Move> better) {
    const Board target = painted(position, better);
    const Board after = painted(position, played);
    const std::string name = name_of(played.paint, target.palette());
    if (after == position) return "It changed nothing.";
    if (std::ranges::none_of(covered_by({&played, 1}, target.size()),
                             [&](Cell cell) { return target[cell] == played.paint; }))
        return fmt::format("None of that is {} in the picture.", name);
    if (better.front().paint == played.paint && played.where.without(better.front().where).empty())
        return fmt::format("It left out {}, which the same move could paint.",
                           describe(better.front().where.without(played.where)));
    if (const auto reason = came_too_soon(played, better, target.palette())) return *reason;

    const auto spoilt = std::ranges::count_if(
        differences(after, target), [&](Cell cell) { return position[cell] == target[cell]; });
    if (spoilt > 0)
        return fmt::format("It spoilt {} right.",
                           count_of(spoilt, "cell that was", "cells that were"));
    return "It saved no later move, since what it left wrong takes just as many.";
}

}  // namespace parlour::paint

#include "games/paint/view/peel_plan.hpp"

#include "base/random.hpp"
#include "engine/replay.hpp"
#include "engine/student.hpp"
#include "games/paint/rules/peel.hpp"

namespace parlour::ui {
namespace {

/// A plan gives the answer away, so each student has their own.
std::string plan_key(const GameRecord& game) {
    const auto* set = game.from<origin::Set>();
    return fmt::format(
        "plan.{:x}", Random::from_text(game.code + (set ? student_key(set->student) : "")).next());
}

}  // namespace

PeelPlan::PeelPlan(Settings& settings, const GameRecord& game, const paint::Board& target)
    : settings_(settings), key_(plan_key(game)) {
    for (const Entry& entry : parse_entries(settings.text(key_))) {
        const paint::Move move =
            paint::Rules::parse_move(parse_notation(entry.move).value_or(MoveNotation{}));
        if (!paint::Rules::apply(puzzle_of(target), target, move) ||
            paint_to_peel(move.where, moves_, target) != move.paint)
            break;
        moves_.push_back(move);
    }
}

void PeelPlan::set(std::vector<paint::Move> moves) {
    moves_ = std::move(moves);
    save();
}

void PeelPlan::keep_first(std::size_t count) {
    moves_.resize(count);
    save();
}

void PeelPlan::save() {
    std::vector<Entry> entries(moves_.size());
    std::ranges::transform(moves_, entries.begin(), entry_of<paint::Rules>);
    settings_.set_text(key_, format_entries(entries));
}

}  // namespace parlour::ui

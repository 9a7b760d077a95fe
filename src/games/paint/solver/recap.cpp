#include "engine/session.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {
namespace {

/// This is the length of the best game that starts with the player's first `kept` moves. It is
/// nullopt if the solver cannot prove it.
struct Prospect {
    int kept = 0;
    std::optional<int> length;
};

Prospect prospect_after(int kept, const Session<Rules>& game, const SolverControl& control) {
    const Solution rest = solve(game.states()[kept], *game.puzzle().target, control);
    return {kept, rest.proven() ? std::optional{kept + rest.length()} : std::nullopt};
}

/// Prospects never improve. So if two are equal, every move between them was sound, and only the
/// positions near a mistake need solving.
void judge_between(const Prospect& first, const Prospect& last, const Session<Rules>& game,
                   const SolverControl& control, Recap& recap) {
    if (!first.length || !last.length) return;
    if (first.length == last.length || last.kept == first.kept + 1) {
        for (int index = first.kept; index < last.kept; ++index)
            recap[index].square = sound_if(first.length == last.length);
        return;
    }
    const Prospect middle = prospect_after((first.kept + last.kept) / 2, game, control);
    judge_between(first, middle, game, control, recap);
    judge_between(middle, last, game, control, recap);
}

}  // namespace

Recap Rules::recap(const Session<Rules>& game, const std::stop_token& stop) {
    Recap recap;
    recap.reserve(game.moves().size());
    for (const Move& move : game.moves())
        recap.push_back({describe(move, game.state().palette()), Square::Unjudged});
    if (!provable(game.puzzle().size)) return recap;

    const SolverControl control{.should_stop = [&stop] { return stop.stop_requested(); },
                                .parallel = false,
                                .effort = Effort::Fair};
    judge_between(prospect_after(0, game, control),
                  prospect_after(game.move_count(), game, control), game, control, recap);
    return recap;
}

}  // namespace parlour::paint

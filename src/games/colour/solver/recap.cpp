#include "base/perception.hpp"
#include "base/text.hpp"
#include "engine/session.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

/// A guess is sound if it is the closest so far.
Recap Rules::recap(const Session<Rules>& game, const std::stop_token& /*stop*/) {
    Recap recap;
    double closest = INFINITY;
    for (const Move& move : game.moves()) {
        if (const auto* guess = std::get_if<Guess>(&move)) {
            const double miss = delta_e(guess->colour, game.puzzle().secret);
            recap.push_back({fmt::format("a guess {:.1f} off", miss),
                             sound_if(miss < closest || wins(game.puzzle(), guess->colour))});
            closest = std::min(closest, miss);
        } else {
            recap.push_back({std::holds_alternative<AskForHint>(move) ? "a hint" : "gave up"});
        }
    }
    return recap;
}

/// A guess is sound if five like it would make par.
Recap OneShot::recap(const Session<OneShot>& round, const std::stop_token& /*stop*/) {
    Recap recap(round.moves().size());
    for (std::size_t index = 0; index < recap.size(); ++index) {
        const int scored = points(round.moves()[index], round.puzzle().secrets.at(index));
        recap[index] = {count_of(scored, "point"), sound_if(scored * colours >= par)};
    }
    return recap;
}

}  // namespace parlour::colour

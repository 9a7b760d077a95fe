#include "games/saved_game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/code.hpp"

namespace parlour {

Origin Origin::fresh(std::string name) {
    return {static_cast<std::int64_t>(Random::unpredictable().next() >> 1), std::move(name)};
}

SavedGame SavedGame::unplayed(const AnyPuzzle& puzzle, Origin origin) {
    return {std::move(origin), kind_of(puzzle), encode(puzzle)};
}

std::string describe_measure(const SavedGame& game) {
    const std::string_view many = info_of(game.kind).measure;
    return count_of(game.standing.measure,
                    many.substr(0, many.size() - (many == "guesses" ? 2 : 1)), many);
}

std::string mode_of(Kind kind, bool second) {
    const auto* first = std::ranges::find(result_modes, kind, &ResultMode::kind);
    return first == result_modes.end() ? "" : std::string{first[second ? 1 : 0].name};
}

}  // namespace parlour

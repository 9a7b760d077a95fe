#include "games/paint/solver/par_memo.hpp"

#include "base/random.hpp"
#include "engine/notebook.hpp"
#include "engine/replay.hpp"

namespace parlour::paint {

std::string par_memo_name(const Board& target) {
    return fmt::format("{}par.{:x}", memo_prefix, Random::from_text(code_of(target)).next());
}

std::string to_par_memo(const Solution& solution) {
    std::vector<Entry> moves(solution.moves.size());
    std::ranges::transform(solution.moves, moves.begin(), entry_of<Rules>);
    return fmt::format("{} {}", solution.lower_bound, format_entries(moves));
}

std::optional<Solution> read_par_memo(std::string_view memo, const Board& target) {
    const std::size_t space = memo.find(' ');
    if (space == std::string_view::npos) return std::nullopt;
    const auto game =
        replay(parse_entries(memo.substr(space + 1)), Session<Rules>{puzzle_of(target)});
    if (!game || game->playing()) return std::nullopt;
    const auto bound = parse_whole(memo.substr(0, space), "", {0, game->move_count()});
    if (!bound) return std::nullopt;
    return Solution{{game->moves().begin(), game->moves().end()}, static_cast<int>(*bound)};
}

}  // namespace parlour::paint

#include "games/paint/view/packs.hpp"

#include "games/paint/view/board_view.hpp"

namespace parlour::ui {

const picture::Level* Packs::find(const PuzzleSource& source) const {
    const auto found = std::ranges::find(
        levels_, source, [](const picture::Level& level) { return level.header.source; });
    return found == levels_.end() ? nullptr : &*found;
}

const picture::Level* Packs::after(const PuzzleSource& source) const {
    // The classics come last, so a level always has something after it.
    const picture::Level* level = find(source);
    return level && level->in_a_pack() && level[1].in_a_pack() ? level + 1 : nullptr;
}

const picture::Level& Packs::another_classic(const PuzzleSource& source, Random random) const {
    std::vector<const picture::Level*> classics;
    for (const picture::Level& level : levels_) {
        if (level.header.source.collection == picture::classic_collection &&
            level.header.source != source)
            classics.push_back(&level);
    }
    return *random.pick(classics);
}

std::span<const picture::Level> Packs::completed_pack(const PuzzleSource& source) const {
    const picture::Level* level = find(source);
    if (!level || !level->in_a_pack()) return {};
    const std::span pack{
        std::ranges::find(levels_, level->pack, &picture::Level::pack),
        static_cast<std::size_t>(std::ranges::count(levels_, level->pack, &picture::Level::pack))};
    const bool won = std::ranges::all_of(
        pack, [&](const picture::Level& one) { return log_.stars(one.header.source) > 0; });
    return won ? pack : std::span<const picture::Level>{};
}

void Packs::add_ending(ResultCard& card, std::span<const picture::Level> pack,
                       const std::vector<paint::Board>& boards) const {
    int stars = 0;
    for (const picture::Level& level : pack) stars += log_.stars(level.header.source);
    card.title = "Pack complete!";
    card.detail += fmt::format(" You have painted all of {}, with {} of its {} stars.",
                               pack.front().pack, stars, Stars::most * pack.size());
    if (boards.empty()) return;
    card.draw_more = [pictures = std::span{boards}.subspan(pack.data() - levels_.data(),
                                                           pack.size())](Ui& ui) {
        constexpr int across = 5;
        const auto count = static_cast<int>(pictures.size());
        const int rows = (count + across - 1) / across;
        const Packing wall = Packing::in_columns(
            ui.reserve(to_float(rows) * (ui.compact() ? 7 : 5.5F) * unit), count, across, INFINITY);
        for (int index = 0; index < count; ++index)
            draw_thumbnail(ui, wall.centred_cell(index).inset(2), pictures[index]);
    };
}

}  // namespace parlour::ui

#include "games/paint/view/packs.hpp"

#include "games/paint/view/board_view.hpp"

namespace parlour::ui {

const picture::Level* Packs::find(const Origin& origin) const {
    const auto found = std::ranges::find(
        levels_, origin, [](const picture::Level& level) { return level.header.origin; });
    return found == levels_.end() ? nullptr : &*found;
}

const picture::Level* Packs::after(const Origin& origin) const {
    // The classics come last, so a level always has something after it.
    const picture::Level* level = find(origin);
    return level && level->in_a_pack() && level[1].in_a_pack() ? level + 1 : nullptr;
}

const picture::Level& Packs::another_classic(const Origin& origin, Random random) const {
    std::vector<const picture::Level*> classics;
    for (const picture::Level& level : levels_) {
        if (!level.in_a_pack() && level.header.origin != origin) classics.push_back(&level);
    }
    return *random.pick(classics);
}

std::span<const picture::Level> Packs::completed_pack(const Origin& origin) const {
    const picture::Level* level = find(origin);
    if (!level || !level->in_a_pack()) return {};
    const std::span pack{
        std::ranges::find(levels_, level->pack, &picture::Level::pack),
        static_cast<std::size_t>(std::ranges::count(levels_, level->pack, &picture::Level::pack))};
    const bool won = std::ranges::all_of(pack, [&](const picture::Level& one) {
        return log_.results().stars(one.header.origin) > 0;
    });
    return won ? pack : std::span<const picture::Level>{};
}

void Packs::add_ending(ResultCard& card, std::span<const picture::Level> pack,
                       const std::vector<paint::Board>& boards) const {
    int stars = 0;
    for (const picture::Level& level : pack) stars += log_.results().stars(level.header.origin);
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

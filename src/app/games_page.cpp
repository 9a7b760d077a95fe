#include "app/games_page.hpp"

#include "view/game_views.hpp"
#include "view/path.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

class GamesPage final : public Page {
public:
    using Page::Page;

    std::string title() const override { return "Games"; }
    std::string address() const override { return "games"; }

    void draw(Ui& ui) override {
        const Grid grid{ui, "games", narrowest_row, 2};
        for (const GameModule& game : services().games) {
            grid.next();
            draw_game(ui, game);
        }
    }

private:
    /// Says what the game's tile opens.
    std::string next_in(const GameModule& game) const {
        if (game_in_progress(services(), game)) return "Continue";
        if (const std::optional<int> next = services().log.results().next_level(game))
            return fmt::format("Play level {}", *next + 1);
        return game.practice ? "Play a rated puzzle" : "Play";
    }

    void draw_game(Ui& ui, const GameModule& game) const {
        const IdScope scope{game.key};
        const TextStyle small{ui.theme.muted, TextSize::Small};
        constexpr float emblem = 7 * unit;
        constexpr float levels_width = 8.5F * unit;
        const Interaction card =
            tile(ui, "play", fmt::format("Play {}", game.title),
                 {-levels_width - unit / 2, 12.5F * unit}, {ui.theme.panel, 1.5F * corner});
        if (card.clicked) play_on(services(), game);
        Rect inside = card.rect.inset(unit);
        game.views->draw_emblem(ui.paint,
                                inside.cut_left(std::min(emblem, inside.width / 4), unit).square());
        ui.paint.text(inside.cut_top(3 * unit), game.title,
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        ui.paint.text(inside.cut_bottom(2.5F * unit), next_in(game),
                      {ui.theme.accent, TextSize::Small, Weight::Bold});
        ui.paint.text(inside, game.tagline, small);

        ImGui::SameLine(0, ui.paint.pixels(unit / 2));
        const Interaction levels = tile(ui, "levels", fmt::format("Levels of {}", game.title),
                                        {0, card.rect.height}, {ui.theme.panel, 1.5F * corner});
        if (levels.clicked) services().request(ShowLevels{&game});
        ui.paint.text(levels.rect.part(0, 0.25F, 1, 0.25F), "Levels",
                      {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});
        ui.paint.text(levels.rect.part(0, 0.5F, 1, 0.25F),
                      fmt::format("{} ★", services().log.results().stars_on_levels(game)),
                      {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre});
    }
};

}  // namespace

std::unique_ptr<Page> make_games_page(const Services& services) {
    return std::make_unique<GamesPage>(services);
}

}  // namespace parlour::ui

#include "app/ladder_page.hpp"

#include <imgui.h>

#include "view/next_step.hpp"
#include "view/practice_cards.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {
namespace {

class LadderPage final : public Activity {
public:
    LadderPage(const Services& services, const GameModule& game)
        : Activity(services), game_(game) {}

    std::string subtitle() const override { return "Stages"; }
    std::vector<Score> scores() const override {
        return {{"Stars", fmt::format("{} / {}", services().log.results().stars_on_ladder(game_),
                                      Stars::most * count())}};
    }
    std::vector<Action> actions() override { return {back_action()}; }

    Help help() const override {
        return {
            {"Click a stage to play it. None is locked.", "Each adds one idea to those before it.",
             "Every try is a new puzzle, and your best stars are kept."},
            {{"Esc", "Go back"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const ScrollArea page{ui, "stages", ui.at(area.inset(-unit, 0)), unit};
        const std::vector columns(ui.room().width > 80 * unit ? 2 : 1, 0.0F);
        {
            const Columns grid{ui, "ladder", columns};
            for (int index = 0; index < count(); ++index) {
                ImGui::TableNextColumn();
                draw_stage(ui, index);
            }
        }
        if (!game_.practice) return;
        heading(ui, "Endless practice");
        const Columns grid{ui, "practice", columns};
        draw_practice_cards(ui, services(), game_);
    }

    void draw_side(Ui& ui) override {
        heading(ui, "One idea a stage");
        muted_text(ui,
                   "Every try is a new puzzle, and your best stars are kept. No stage is locked.");
    }

private:
    int count() const { return static_cast<int>(game_.ladder.size()); }
    int stars_on(int index) const {
        return services().log.results().stars(game_.origin_of(game_.ladder[index]));
    }

    /// Returns the index of the first stage that has not been won, or `count()` if all have.
    int next() const {
        int index = 0;
        while (index < count() && stars_on(index) > 0) ++index;
        return index;
    }

    void draw_stage(Ui& ui, int index) const {
        const Stage& stage = game_.ladder[index];
        constexpr float badge = 4 * unit;
        constexpr float gap = 1.25F * unit;
        const TextStyle small{ui.theme.muted, TextSize::Small};
        const float words =
            ui.paint.paragraph_height(stage.idea, ui.room().width - badge - 3 * gap, small);
        const Interaction card = tile(
            ui, {"stage", index}, fmt::format("Play {}", stage.name),
            {0, std::max(words + 5.5F * unit, ui.compact() ? 0 : 10 * unit)}, {ui.theme.panel});
        if (card.clicked) play_stage(services(), game_, index);
        if (index == next()) ui.paint.outline(card.rect, ui.theme.accent, corner, 2);

        Rect inside = card.rect.inset(gap, unit);
        const Rect disc = inside.cut_left(badge, gap).square();
        const bool won = stars_on(index) > 0;
        ui.paint.disc(disc.centre(), badge / 2, won ? ui.theme.accent : ui.theme.control);
        ui.paint.scaled_text(disc.centred(badge, line_height(TextSize::Body)),
                             std::to_string(index + 1), won ? ui.theme.on_accent : ui.theme.text);
        Rect top = inside.cut_top(3 * unit);
        const Rect stars = top.cut_right(6.75F * unit);
        art::draw_stars(ui.paint, stars, stars_on(index), ui.theme);
        ui.paint.add_to_scene(Role::Area, stars, fmt::format("Stars on {}", stage.name),
                              {std::to_string(stars_on(index))});
        ui.paint.text(top, stage.name, {ui.theme.text, TextSize::Body, Weight::Bold});
        ui.paint.paragraph(inside, stage.idea, small);
    }

    Message status() const override {
        if (next() < count())
            return {
                fmt::format("Click a stage to play it. Next up: {}.", game_.ladder[next()].name)};
        return {"You have climbed the whole ladder. Each stage has more puzzles, for more stars.",
                Tone::Good};
    }

    const GameModule& game_;
};

}  // namespace

std::unique_ptr<Activity> make_ladder_page(const Services& services, const GameModule& game) {
    return std::make_unique<LadderPage>(services, game);
}

}  // namespace parlour::ui

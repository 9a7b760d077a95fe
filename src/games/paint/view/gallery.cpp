#include <imgui.h>

#include "engine/replay.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/screens.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {
namespace {

class Gallery final : public Activity {
public:
    explicit Gallery(const Services& services) : Activity(services) { read_more(); }

    std::string subtitle() const override { return "Gallery"; }
    std::vector<Score> scores() const override {
        return {counted(std::ssize(exhibits_), "Picture")};
    }
    std::vector<Action> actions() override { return {back_action()}; }

    Help help() const override {
        return {{"Every picture that you finish hangs here.",
                 "Each has the most stars that you have won on it.", "Click one to play it again."},
                {{"Esc", "Go back"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        const ScrollArea wall{ui, "wall", ui.at(area.inset(-unit, 0)), unit};
        {
            const int columns =
                std::max(1, static_cast<int>(ui.room().width / ((ui.compact() ? 18 : 21) * unit)));
            const Columns grid{ui, "pictures", std::vector(columns, 0.0F)};
            for (int index = 0; index < std::ssize(exhibits_); ++index) {
                ImGui::TableNextColumn();
                draw_exhibit(ui, index);
            }
        }
        if (more_ && button(ui, "more", "Earlier Pictures")) read_more();
    }

    void draw_side(Ui& ui) override {
        heading(ui, "Your gallery");
        muted_text(
            ui,
            "Every picture that you finish hangs here, the latest first, with the most stars "
            "that you have won on it.");
    }

private:
    struct Exhibit {
        GameRecord game;
        paint::Board picture;
    };

    void read_more() {
        static constexpr int games_at_once = 120;
        more_ = false;
        reading_ = services().log.look_up({.kind = std::string{paint::match_kind},
                                           .won = true,
                                           .skip = games_read_,
                                           .most = games_at_once},
                                          [this](const std::vector<GameRecord>& games) {
                                              games_read_ += std::ssize(games);
                                              more_ = games.size() == games_at_once;
                                              for (const GameRecord& game : games)
                                                  add_exhibit(game);
                                          });
    }

    void add_exhibit(const GameRecord& game) {
        const auto known = std::ranges::find(
            exhibits_, game.code, [](const Exhibit& exhibit) { return exhibit.game.code; });
        if (known != exhibits_.end()) {
            // The first game of a picture has its real name, and a retry does not.
            known->game.header = game.header;
            known->game.result.stars = std::max(known->game.result.stars, game.result.stars);
        } else if (const auto puzzle = decode<paint::Rules>(game.code); puzzle && puzzle->target) {
            exhibits_.push_back({game, *puzzle->target});
        }
    }

    void draw_exhibit(Ui& ui, int index) const {
        const auto& [game, picture] = exhibits_[index];
        const std::string name = game.header.name.empty() ? "A picture" : game.header.name;
        const Interaction card =
            tile(ui, {"picture", index}, "Picture: " + name, {0, 27 * unit}, {ui.theme.panel});
        if (card.clicked) services().play_again(game);
        if (!ui.paint.can_see(card.rect)) return;
        Rect inside = card.rect.inset(unit);
        const Rect stars = inside.cut_bottom(2.25F * unit);
        art::draw_stars(ui.paint, stars, game.result.stars, ui.theme);
        ui.paint.add_to_scene(Role::Area, stars, "Stars on " + name,
                              {std::to_string(game.result.stars)});
        ui.paint.text(inside.cut_bottom(2.75F * unit), name,
                      {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});
        draw_framed(ui, inside.inset(1.25F * unit), picture);
    }

    Message status() const override {
        if (!exhibits_.empty())
            return {"The pictures that you have finished. Click one to play it again."};
        return {reading_.running() ? "Hanging your pictures…"
                                   : "Finish a picture, and it will hang here."};
    }

    std::vector<Exhibit> exhibits_;
    std::int64_t games_read_ = 0;
    bool more_ = false;
    platform::Job reading_;
};

}  // namespace

std::unique_ptr<Activity> make_gallery(const Services& services) {
    return std::make_unique<Gallery>(services);
}

}  // namespace parlour::ui

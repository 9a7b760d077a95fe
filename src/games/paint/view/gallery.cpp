#include <imgui.h>

#include "engine/replay.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/screens.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

class Gallery final : public Page {
public:
    explicit Gallery(const Services& services) : Page(services) { read_more(); }

    std::string title() const override { return "Gallery"; }
    std::vector<Score> scores() const override {
        return {counted(std::ssize(exhibits_), "Picture")};
    }

    void draw(Ui& ui) override {
        muted_text(ui, "These are the pictures that you have finished. Pick one to play it again.");
        {
            const Grid grid{ui, "pictures", 18 * unit, 6};
            for (int index = 0; index < std::ssize(exhibits_); ++index) {
                grid.next();
                draw_exhibit(ui, index);
            }
        }
        if (more_ && button(ui, "more", "Earlier Pictures")) read_more();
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
        const Exhibit& exhibit = exhibits_[index];
        const std::string name =
            exhibit.game.header.name.empty() ? "A picture" : exhibit.game.header.name;
        if (picture_tile(ui, {"picture", index},
                         {"Picture: " + name, name, "",
                          [&](Rect room) { draw_thumbnail(ui, room, exhibit.picture); },
                          exhibit.game.result.stars}))
            services().play_again(exhibit.game);
    }

    std::vector<Exhibit> exhibits_;
    std::int64_t games_read_ = 0;
    bool more_ = false;
    platform::Job reading_;
};

}  // namespace

std::unique_ptr<Page> make_gallery(const Services& services) {
    return std::make_unique<Gallery>(services);
}

}  // namespace parlour::ui

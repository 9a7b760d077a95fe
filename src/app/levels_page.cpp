#include "app/levels_page.hpp"

#include "view/game_views.hpp"
#include "view/path.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

class LevelsPage final : public Page {
public:
    LevelsPage(const Services& services, const GameModule& game) : Page(services), game_(game) {
        if (game.views->draw_puzzle)
            listing_ = services.jobs.start(
                ListLevels{std::string{game.key}},
                [this](std::vector<std::string> codes) { codes_ = std::move(codes); });
    }

    std::string title() const override { return std::string{game_.title}; }
    std::string address() const override { return fmt::format("{}/levels", game_.key); }

    std::vector<Score> scores() const override {
        return {{"Stars", fmt::format("{} / {}", results().stars_on_levels(game_),
                                      Stars::most * game_.levels.size())}};
    }

    void prepare() override {
        if (std::exchange(revision_, services().log.revision()) == services().log.revision())
            return;
        links_ = {{"free", "Free Play",
                   [this] { services().request(FreePlay{game_.kinds.front().key}); }}};
        if (mistake_count(services(), game_) > 0)
            links_.push_back({"retry", "Mistakes", [this] { retry_mistake(services(), game_); }});
        if (const auto collection =
                game_.views->collection ? game_.views->collection(services()) : std::nullopt)
            links_.push_back(*collection);
    }

    void draw_pinned(Ui& ui) override {
        const Grid grid{ui, "links", 0, 3};
        for (const Action& link : links_) {
            if (grid.button(link.id, link.label)) link.run();
        }
    }

    void draw(Ui& ui) override {
        const std::optional<int> next = results().next_level(game_);
        for (int index = 0; index < std::ssize(game_.levels);) {
            const std::string& pack = game_.levels[index].pack;
            const IdScope scope{{"pack", index}};
            if (!pack.empty()) heading(ui, pack);
            const Grid grid{ui, "levels", has_pictures() ? 17 * unit : narrowest_row,
                            has_pictures() ? 7 : 2};
            for (; index < std::ssize(game_.levels) && game_.levels[index].pack == pack; ++index) {
                grid.next();
                draw_level(ui, index, index == next);
            }
        }
        if (game_.practice) draw_rated(ui, !next);
        ++frames_drawn_;
    }

private:
    const Results& results() const { return services().log.results(); }
    bool has_pictures() const { return game_.views->draw_puzzle != nullptr; }

    /// Call this after the control that comes next on the path. A window knows how far it can
    /// scroll only from its second frame on.
    void show_at_first() const {
        if (frames_drawn_ == 1) ImGui::SetScrollHereY(0.5F);
    }

    void draw_level(Ui& ui, int index, bool is_next) const {
        const Level& level = game_.levels[index];
        Listing listing{.name = "Play " + level.name,
                        .title = fmt::format("{}. {}", index + 1, level.name),
                        .line = level.par ? fmt::format("Par {}", *level.par) : level.idea,
                        .stars = results().stars(level.origin),
                        .stars_for = level.name,
                        .highlighted = is_next};
        if (!codes_.empty())
            listing.draw_picture = [&](Rect room) {
                game_.views->draw_puzzle(ui, room, codes_[index]);
            };
        if ((has_pictures() ? picture_tile : list_row)(ui, {"level", index}, listing))
            play_level(services(), game_, index);
        if (is_next) show_at_first();
    }

    void draw_rated(Ui& ui, bool is_next) const {
        heading(ui, "And then");
        const int rating = results().ratings().of(game_.practice->kind).rating;
        if (list_row(
                ui, "rated",
                {.name = "Rated puzzles",
                 .title = "Rated puzzles",
                 .line = fmt::format(
                     "They never run out, and get harder as you win. Your rating is {}.", rating),
                 .verb = "Play",
                 .highlighted = is_next}))
            play_rated(services(), game_);
        if (is_next) show_at_first();
    }

    const GameModule& game_;
    std::vector<std::string> codes_;  ///< This is empty until the levels' pictures have been read.
    platform::Job listing_;
    std::vector<Action> links_;
    int revision_ = 0;
    int frames_drawn_ = 0;
};

}  // namespace

std::unique_ptr<Page> make_levels_page(const Services& services, const GameModule& game) {
    return std::make_unique<LevelsPage>(services, game);
}

}  // namespace parlour::ui

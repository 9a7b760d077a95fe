#include "view/comparison.hpp"

#include "engine/share_text.hpp"
#include "view/review.hpp"
#include "view/sharing.hpp"

namespace parlour::ui {
namespace {

class Comparison final : public Review {
public:
    Comparison(const Services& services, const GameRecord& own, SharedGame theirs,
               PositionPainter draw_position)
        : Review(services),
          own_(as_shared(services, own)),
          theirs_(std::move(theirs)),
          draw_position_(std::move(draw_position)) {
        const std::vector<Entry> mine = standing_moves(own.entries);
        const std::vector<Entry> other = standing_moves(theirs_.game.entries);
        const auto [end_of_mine, end_of_other] = std::ranges::mismatch(mine, other);
        if (end_of_mine != mine.end() || end_of_other != other.end())
            parted_at_ = static_cast<int>(end_of_mine - mine.begin()) + 1;
        recapping_ =
            services.jobs.start(RecapGames{{own, theirs_.game}}, [this](std::vector<Recap> recaps) {
                recaps_ = std::move(recaps);
                play_from_start();
            });
    }

    std::string subtitle() const override { return "Side by side"; }

    std::vector<Action> actions() override {
        std::vector<Action> all = Review::actions();
        all.push_back(send_back_action(services(), own_.game));
        all.back().look = Look::Main;
        return all;
    }

    Help help() const override {
        Help words = Review::help();
        words.rules.back() =
            "A marker flags the move where you parted. A yellow square with a dot is a move that "
            "lost ground.";
        return words;
    }

private:
    const Recap& recap_of(Side side) const { return recaps_.at(static_cast<std::size_t>(side)); }

    int last_step() const override {
        return static_cast<int>(
            std::max(recap_of(Side::Own).size(), recap_of(Side::Friends).size()));
    }
    bool is_mistake(int number) const override { return number == parted_at_; }

    void draw_step(Ui& ui, Rect area) override {
        draw_game(ui, area.column(0, 2, ui.spacing()), Side::Own, "You", own_);
        draw_game(ui, area.column(1, 2, ui.spacing()), Side::Friends, name_of_sender(theirs_),
                  theirs_);
    }

    void draw_game(Ui& ui, Rect area, Side side, const std::string& who,
                   const SharedGame& shared) const {
        ui.paint.fill(area, ui.theme.panel, 1.5F * corner);
        if (step() == parted_at_) ui.paint.outline(area, ui.theme.star, 1.5F * corner, 2);
        area = area.inset(unit);
        const TextStyle small{ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre};
        ui.paint.text(area.cut_top(2.5F * unit), who,
                      {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre});
        ui.paint.text(area.cut_top(2 * unit, unit / 2),
                      deed_in_words(shared, *services().games.find_kind(shared.game.kind)), small);

        const std::span<const RecappedMove> made =
            std::span{recap_of(side)}.first(std::min<std::size_t>(step(), recap_of(side).size()));
        draw_squares(ui, area.cut_bottom(2 * unit, unit / 2), squares_of(made));
        // A low screen keeps its room for the position.
        if (area.height > 24 * unit)
            ui.paint.text(area.cut_bottom(7 * unit, unit / 2), move_at(side, step()), small);
        draw_position_(ui, area, side, static_cast<int>(made.size()));
    }

    std::string move_at(Side side, int number) const {
        if (number == 0) return "";
        return number <= std::ssize(recap_of(side)) ? recap_of(side)[number - 1].words : "finished";
    }

    Message status() const override {
        if (recapping_.running()) return {"Looking at both games…"};
        if (step() == last_step() && step() != parted_at_)
            return {fmt::format("{} {}", verdict_against(own_, theirs_, services().games),
                                parted_at_ ? fmt::format("You parted at move {}.", *parted_at_)
                                           : "You made the very same moves.")};
        if (step() == 0) return {"Press play to watch both games."};
        if (!parted_at_ || step() < parted_at_)
            return {fmt::format("Move {} was the same in both games.", step())};
        if (step() > parted_at_)
            return {fmt::format("Move {}. You parted at move {}.", step(), *parted_at_)};
        return {fmt::format("You parted here, at move {}. You: {}. {}: {}.", step(),
                            move_at(Side::Own, step()), name_of_sender(theirs_),
                            move_at(Side::Friends, step()))};
    }

    SharedGame own_;
    SharedGame theirs_;
    PositionPainter draw_position_;
    std::optional<int> parted_at_;
    std::vector<Recap> recaps_ = std::vector<Recap>(2);
    platform::Job recapping_;
};

}  // namespace

std::unique_ptr<Activity> make_comparison(const Services& services, const GameRecord& own,
                                          const SharedGame& theirs, PositionPainter draw_position) {
    return std::make_unique<Comparison>(services, own, theirs, std::move(draw_position));
}

}  // namespace parlour::ui

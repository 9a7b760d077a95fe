#pragma once

#include "saves/summary.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

/// Shows the results of one game and mode at a time, with a list of its past games.
class ProgressPage final : public Page {
public:
    using Page::Page;

    std::string title() const override { return "Progress"; }
    std::string address() const override { return "progress"; }
    void prepare() override;
    void draw(Ui& ui) override;

private:
    struct Mode {
        const Kind* kind = nullptr;
        ResultMode mode;
    };

    const GameModule& game() const { return services().games[game_]; }
    std::vector<Mode> modes() const;
    saves::Summary summary_of(const Mode& mode) const;
    void take_report(saves::Report report);
    void open(const GameRecord& past) const;
    void draw_choices(Ui& ui);
    void draw_games(Ui& ui);

    int game_ = 0;
    int mode_ = 0;
    bool mode_chosen_ = false;
    std::int64_t games_skipped_ = 0;
    /// The report was asked for at this revision of the log. It is 0 if the choices have changed.
    int revision_ = 0;
    saves::Report report_;
    platform::Job reporting_;
};

}  // namespace parlour::ui

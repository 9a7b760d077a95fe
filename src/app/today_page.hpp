#pragma once

#include "app/navigation.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// The home page: a date's puzzles, the calendar, the streak and a result to share.
class TodayPage {
public:
    struct Pick {
        const GameModule* game = nullptr;
        Date date;
    };

    std::optional<Pick> draw(Ui& ui, Rect area, FrameSizes sizes, const GameList& games,
                             const Services& services);

    /// The same as a list of cards, for a compact layout.
    std::optional<Pick> draw_list(Ui& ui, Rect area, const GameList& games,
                                  const Services& services, Navigation& wanted);

private:
    void draw_streak(Ui& ui, const GameList& games, const Services& services);
    void draw_calendar(Ui& ui, const DailyLog& dailies, Date today, int game_count);
    void draw_result(Ui& ui, const std::vector<std::string>& lines, platform::Host& host);

    /// None follows the clock, so the page turns over at midnight.
    std::optional<Date> chosen_;
    int months_back_ = 0;
    std::string copied_;
};

}  // namespace parlour::ui

#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/navigation.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// The home page shows the game to continue, a date's puzzles, the calendar, the streak and a
/// result to share. In a compact layout it is one list, which is also the navigation.
class TodayPage {
public:
    explicit TodayPage(const Services& services) : services_(services) {}

    void draw(Ui& ui, Rect area, FrameSizes sizes, NavigationRequest& wanted);
    /// Goes back to today, and to this month.
    void reset();

private:
    Date day() const { return chosen_day_.value_or(services_.host.today()); }
    /// Returns the day's challenge as the player left it, or else a new game of it. Returns null
    /// while the puzzle is being dealt.
    const GameRecord* challenge(DailyPlace place);

    void draw_title(Ui& ui);
    void draw_set(Ui& ui);
    void draw_streak(Ui& ui);
    void draw_calendar(Ui& ui, Date today);
    void draw_total(Ui& ui);
    void draw_result(Ui& ui);

    Services services_;
    /// While this is nullopt the page follows the clock, and so changes at midnight.
    std::optional<Date> chosen_day_;
    int months_back_ = 0;
    std::string copied_text_;
    std::optional<Date> challenge_day_;
    std::optional<GameRecord> challenge_;
    platform::Job dealing_;
};

}  // namespace parlour::ui

#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/navigation.hpp"
#include "view/services.hpp"

namespace parlour::ui {

/// The home page: the game to continue, a date's puzzles, the calendar, the streak and a result to
/// share. In a compact layout it is one list, which is also the navigation.
class TodayPage {
public:
    explicit TodayPage(const Services& services) : services_(services) {}

    void draw(Ui& ui, Rect area, FrameSizes sizes, NavigationRequest& wanted);
    /// Goes back to today, and to this month.
    void reset();

private:
    Date day() const { return chosen_day_.value_or(services_.host.today()); }
    /// The game of it that was begun, or else a new one, once that is made.
    const SavedGame* challenge(DailyEntry entry);

    void draw_title(Ui& ui);
    void draw_set(Ui& ui);
    void draw_streak(Ui& ui);
    void draw_calendar(Ui& ui, Date today);
    void draw_total(Ui& ui);
    void draw_result(Ui& ui);

    Services services_;
    /// None follows the clock, so the page turns over at midnight.
    std::optional<Date> chosen_day_;
    int months_back_ = 0;
    std::string copied_text_;
    std::optional<Date> challenge_day_;
    std::optional<SavedGame> challenge_;
    platform::Job dealing_;
};

}  // namespace parlour::ui

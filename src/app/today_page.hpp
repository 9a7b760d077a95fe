#pragma once

#include "app/calendar.hpp"
#include "app/storage_advice.hpp"
#include "view/screen.hpp"

namespace parlour::ui {

/// Shows a day's puzzles, the streak, a result to share, and past days.
class TodayPage final : public Page {
public:
    using Page::Page;

    /// Goes back to today, and to this month.
    void show_today();
    void show_day(Date date) { chosen_day_ = date; }

    std::string title() const override { return chosen_day_ ? "A past day" : "Today"; }
    std::string address() const override { return chosen_day_ ? to_string(*chosen_day_) : "today"; }
    std::vector<Score> scores() const override;
    /// Choosing a day in the calendar scrolls back to the top.
    int scroll_key() const override { return day_changes_; }
    void prepare() override;
    void draw(Ui& ui) override;

private:
    Date day() const { return chosen_day_.value_or(services().host.today()); }
    const Days& days() const { return services().log.results().days(); }

    void draw_picture(Ui& ui, const GameModule& game) const;
    void draw_row(Ui& ui, const GameModule& game) const;
    void draw_extra(Ui& ui, const GameRecord& extra) const;
    void draw_result(Ui& ui) const;
    void draw_past_days(Ui& ui);

    /// While this is nullopt the page follows the clock, and so changes at midnight.
    std::optional<Date> chosen_day_;
    Date day_shown_;
    int day_changes_ = 0;
    Calendar calendar_;
    StorageAdvice storage_advice_;

    /// This is a new game of that day's picture, or nullopt while it is being dealt.
    std::optional<GameRecord> picture_;
    std::optional<Date> picture_day_;
    platform::Job dealing_;
};

}  // namespace parlour::ui

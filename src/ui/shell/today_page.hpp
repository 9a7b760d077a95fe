#pragma once

#include "ui/shell/tables.hpp"

namespace parlour::ui {

/// The home page: a date's five puzzles, the calendar, the streak and a result to share.
class TodayPage {
public:
    struct Pick {
        GameId game;
        Date date;
    };

    std::optional<Pick> draw(Ui& ui, Rect area, std::span<const GameEntry> games,
                             const Diary& diary, Date today, bool roomy);

private:
    void draw_calendar(Ui& ui, Rect& column, const Diary& diary, Date today);
    void draw_result(Ui& ui, Rect& column, const std::vector<std::string>& lines);

    /// None follows the clock, so the page turns over at midnight.
    std::optional<Date> chosen_;
    int months_back_ = 0;
    std::string copied_;
};

}  // namespace parlour::ui

#include "app/class_desk.hpp"

#include <algorithm>

namespace parlour::ui {

void ClassDesk::print(const classroom::MakeSheet& sheet, const std::string& title) {
    if (!sheet.answers) return make_page(sheet, title, {});
    const Result<classroom::PuzzleSet> set = classroom::read_set(sheet.code, services_.games);
    const std::vector items = set ? set->items : std::vector{classroom::SetItem{sheet.code}};
    const auto go_ahead = [this, sheet, title, items] {
        make_page(sheet, title, [this, items] {
            for (const classroom::SetItem& item : items) services_.log.see_key(item.code);
        });
    };
    const auto costs_something = [&](const GameRecord& game) {
        // A teacher makes a set from puzzles that are on screen, with no thought of playing them.
        const bool only_shown = set && game.entries.empty() && game.from<origin::Free>();
        return !only_shown && !services_.log.answer_seen(game);
    };
    if (std::ranges::none_of(items, [&](const classroom::SetItem& item) {
            return std::ranges::any_of(services_.log.games_spoiled_by_key(item.code),
                                       costs_something);
        }))
        return go_ahead();
    services_.confirm({"Print the answer?",
                       "The page has the answer to a puzzle that you are playing. You cannot earn "
                       "three stars on it after that, and a rated puzzle is lost.",
                       "Print with Key", "Play On"},
                      go_ahead);
}

void ClassDesk::make_page(classroom::MakeSheet sheet, std::string_view title,
                          std::function<void()> on_saved) {
    show_status({"Making the page…"});
    std::string name =
        classroom::file_name_for(title, sheet.answers ? "answers.html" : "sheet.html");
    sheet.memos = memos();
    printing_ =
        services_.jobs.start(sheet, [this, name = std::move(name), on_saved = std::move(on_saved)](
                                        classroom::MakeSheet::Reply reply) {
            if (follow(reply))
                printer_.save("Save the page to print", name, std::move(*reply.result), on_saved);
        });
}

}  // namespace parlour::ui

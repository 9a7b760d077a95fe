#include "classroom/sheet.hpp"

#include "base/html.hpp"

namespace parlour::classroom {

std::string sheet_of(const PuzzleSet& set, std::vector<std::string> names, bool answers,
                     const GameList& games, Notebook& notebook) {
    // A longer code is no use on paper.
    constexpr std::size_t longest_printed_code = 100;
    if (names.empty()) names.emplace_back();
    const Exercises exercises{set, games, &notebook};
    const std::string title = html::escaped(set.shown_title());
    std::string sheets;
    std::string keys;
    for (const std::string& name : names) {
        const std::string name_line = fmt::format(
            "<p>Name: {}</p>\n", name.empty() ? std::string(40, '_') : html::escaped(name));
        sheets += fmt::format("<article><h1>{}</h1>\n{}", title, name_line);
        keys +=
            fmt::format("<article><h1>Answers: {}</h1>\n{}", title, name.empty() ? "" : name_line);
        // Any page may come loose from the first.
        const std::string owner =
            name.empty() ? "" : fmt::format("<p class=\"small\">For {}</p>", html::escaped(name));
        int number = 0;
        for (const std::shared_ptr<Exercise>& exercise : exercises.of(name)) {
            const std::string heading = fmt::format("<section><h2>{}. {}</h2>\n{}", ++number,
                                                    html::escaped(exercise->task()), owner);
            // The key comes first, since a worksheet can use what it has worked out.
            if (answers) keys += heading + exercise->answer_key() + "</section>\n";
            const std::string code = exercise->fresh_game().code;
            sheets +=
                heading + exercise->worksheet() +
                (code.size() > longest_printed_code
                     ? ""
                     : fmt::format("<p class=\"small\">To play it in Parlour: {}</p>", code)) +
                "</section>\n";
        }
        sheets += "</article>\n";
        keys += "</article>\n";
    }
    return html::page(set.shown_title(), answers ? sheets + keys : sheets);
}

}  // namespace parlour::classroom

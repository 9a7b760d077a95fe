#include "classroom/report.hpp"

#include <map>

#include "base/csv.hpp"
#include "base/html.hpp"
#include "base/text.hpp"

namespace parlour::classroom {
namespace {

constexpr std::string_view first_columns = "name,solved,stars";
constexpr std::string_view end_of_title = ": how the class did";

std::string_view result_word(const PuzzleMark& mark) {
    constexpr std::array words{"unfinished", "won", "gave up"};
    return mark.best ? words.at(static_cast<std::size_t>(mark.best->outcome)) : "not tried";
}

std::string star_chart(const PuzzleSummary& summary, std::size_t students) {
    constexpr std::array names{"not solved", "1 star", "2 stars", "3 stars"};
    constexpr double longest = 120;
    std::string shapes;
    for (int stars = 0; stars < std::ssize(names); ++stars) {
        const double y = 2.5 + 5 * (Stars::most - stars);
        const double length = longest * summary.by_stars.at(stars) /
                              static_cast<double>(std::max<std::size_t>(students, 1));
        shapes += html::label(10, y, 3.4, names.at(stars)) +
                  html::box(22 + length / 2, y, length, 3.6, stars == 0 ? "#fff" : "#888") +
                  html::label(26 + length, y, 3.4, std::to_string(summary.by_stars.at(stars)));
    }
    return html::drawing(longest + 32, 20, shapes);
}

std::string student_table(const ClassMarks& marks) {
    // More columns than this would not fit the page.
    constexpr std::size_t across = 12;
    std::string markup;
    for (std::size_t first = 0; first < marks.tasks.size(); first += across) {
        const std::size_t end = std::min(first + across, marks.tasks.size());
        std::vector<html::Row> rows{{"Name", "All stars"}};
        for (std::size_t index = first; index < end; ++index)
            rows[0].push_back(std::to_string(index + 1));
        for (const StudentMarks& student : marks.students) {
            rows.push_back({"<span style=\"overflow-wrap:anywhere\">" +
                                html::escaped(student.shown_name()) + "</span>",
                            std::to_string(student.stars())});
            for (const PuzzleMark& mark : std::span{student.puzzles}.subspan(first, end - first))
                rows.back().push_back(result_in_brief(mark));
        }
        markup += html::table(rows);
    }
    return markup;
}

std::string titled_list(std::string_view title, const std::vector<std::string>& items) {
    if (items.empty()) return "";
    std::string markup = fmt::format("<h2>{}</h2>\n<ul>", title);
    for (const std::string& item : items)
        markup += fmt::format("<li>{}</li>\n", html::escaped(item));
    return markup + "</ul>\n";
}

}  // namespace

std::string result_in_brief(const PuzzleMark& mark) {
    if (mark.won()) return fmt::format("{}{}", mark.stars(), mark.assisted() ? "a" : "");
    return !mark.best ? "–" : mark.best->outcome == Outcome::GaveUp ? "×" : "…";
}

bool is_marks_or_report(std::string_view text) {
    return text.starts_with(fmt::format("{},1 result,", first_columns)) ||
           text.find(fmt::format("{}</title>", end_of_title)) != std::string_view::npos;
}

std::string marks_as_csv(const ClassMarks& marks) {
    std::string csv{first_columns};
    for (std::size_t number = 1; number <= marks.tasks.size(); ++number)
        csv +=
            fmt::format(",{0} result,{0} stars,{0} score,{0} par,{0} assisted,{0} tries", number);
    const bool has_notes = std::ranges::any_of(marks.students, &StudentMarks::has_namesake);
    csv += has_notes ? ",note\n" : "\n";
    for (const StudentMarks& student : marks.students) {
        csv += fmt::format("{},{},{}", csv_text(student.name), student.solved(), student.stars());
        for (const PuzzleMark& mark : student.puzzles) {
            csv += fmt::format(",{},{},{},{},{},{}", result_word(mark), mark.stars(),
                               mark.won() ? std::to_string(mark.best->measure) : "",
                               mark.best && mark.best->par ? std::to_string(*mark.best->par) : "",
                               mark.assisted(), mark.attempts);
        }
        if (has_notes) csv += ',';
        if (student.has_namesake)
            csv += csv_text("Same name as another row. From " + printable(student.source));
        csv += '\n';
    }
    return csv;
}

std::vector<PuzzleSummary> summarise(const ClassMarks& marks) {
    std::vector<PuzzleSummary> summaries;
    for (std::size_t index = 0; index < marks.tasks.size(); ++index) {
        const bool varies = marks.set.per_student && marks.set.items[index].varies;
        PuzzleSummary summary{(varies ? "Each had a puzzle like this: " : "") + marks.tasks[index]};
        std::map<std::string, std::vector<std::string>> students_by_mistake;
        for (const StudentMarks& student : marks.students) {
            const PuzzleMark& mark = student.puzzles[index];
            ++summary.by_stars.at(mark.stars());
            for (const std::string& mistake : mark.diagnoses)
                students_by_mistake[mistake].push_back(student.shown_name());
            if (!mark.won())
                students_by_mistake[!mark.best                              ? "Did not try it."
                                    : mark.best->outcome == Outcome::GaveUp ? "Gave up."
                                                                            : "Did not finish."]
                    .push_back(student.shown_name());
        }
        summary.diagnoses = {students_by_mistake.begin(), students_by_mistake.end()};
        std::ranges::sort(summary.diagnoses, {}, [](const auto& mistake) {
            return std::pair{-std::ssize(mistake.second), mistake.first};
        });
        summaries.push_back(std::move(summary));
    }
    return summaries;
}

std::string marks_as_page(const ClassMarks& marks) {
    const std::string title = marks.set.shown_title().append(end_of_title);
    std::string body = fmt::format("<h1>{}</h1>\n<p>{} marked.</p>\n", html::escaped(title),
                                   count_of(std::ssize(marks.students), "hand-in"));
    body += titled_list("Not marked", marks.problems) + titled_list("Under one name", marks.notes);
    int number = 0;
    for (const PuzzleSummary& summary : summarise(marks)) {
        body +=
            fmt::format("<section><h2>{}. {}</h2>\n{}<ul>", ++number, html::escaped(summary.task),
                        star_chart(summary, marks.students.size()));
        if (summary.diagnoses.empty()) body += "<li>Nobody went wrong.</li>";
        for (const auto& [mistake, names] : summary.diagnoses)
            body += fmt::format("<li><b>{}:</b> {} <span class=\"small\">{}</span></li>\n",
                                count_of(std::ssize(names), "student"), html::escaped(mistake),
                                html::escaped(list_in_words(names)));
        body += "</ul></section>\n";
    }
    body += "<h2>Stars, by student and puzzle</h2>\n" + student_table(marks) +
            fmt::format(
                "<p class=\"small\">{} Every move was replayed through the rules, but nothing can "
                "show that an answer was not looked up.</p>\n",
                key_to_results);
    return html::page(title, body);
}

}  // namespace parlour::classroom

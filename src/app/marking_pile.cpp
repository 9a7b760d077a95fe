#include "app/marking_pile.hpp"

#include <imgui.h>

#include <set>

#include "base/text.hpp"
#include "widgets/text.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view pile_prefix = "pile.";

/// A stored submission is its source on one line, and then its text, or "!" and its error.
std::string to_setting(const classroom::Submission& submission) {
    return printable(submission.source) + '\n' +
           (submission.text ? ' ' + *submission.text : '!' + submission.text.error().message);
}

classroom::Submission from_setting(std::string_view stored) {
    const std::size_t end = std::min(stored.find('\n'), stored.size());
    classroom::Submission submission{std::string{stored.substr(0, end)},
                                     std::string{stored.substr(std::min(end + 2, stored.size()))}};
    if (stored.substr(end).starts_with("\n!")) submission.text = fail(Error{*submission.text});
    return submission;
}

bool is_whole(const classroom::Submission& submission) {
    return submission.text && std::ranges::all_of(classroom::read_hand_ins(*submission.text),
                                                  [](const auto& one) { return one.has_value(); });
}

}  // namespace

void MarkingPile::add_files(const std::vector<std::string>& files) {
    desk_.show_status({"Marking…"});
    std::erase_if(reading_, [](const platform::Job& job) { return !job.running(); });
    reading_.push_back(services_.jobs.start(
        classroom::ReadSubmissions{files},
        [this](const std::vector<classroom::Submission>& submissions) { add(submissions); }));
}

void MarkingPile::add_text(std::string_view text) {
    const std::size_t number = services_.settings.with_prefix(pile_prefix).size() + 1;
    add({{fmt::format("Paste {}", number), classroom::part_with_hand_ins(text)}});
}

void MarkingPile::add(const std::vector<classroom::Submission>& submissions) {
    std::set<std::string> sources;
    for (const classroom::Submission& submission : submissions) sources.insert(submission.source);
    SettingValues changes;
    std::set<std::string> known;
    for (const auto& [key, stored] : services_.settings.with_prefix(pile_prefix)) {
        // A file that could not be read gives way to a new one of its name. Any other stays, since
        // two students may give their files one name.
        const classroom::Submission old = from_setting(stored);
        if (sources.contains(old.source) && !is_whole(old)) {
            changes[key] = "";
        } else {
            known.insert(stored);
        }
    }
    // The keys sort in the order of arrival, and differ between windows.
    const auto now = services_.host.time().time_since_epoch().count();
    for (const classroom::Submission& submission : submissions) {
        if (known.insert(to_setting(submission)).second)
            changes[fmt::format("{}{:015}.{:06}", pile_prefix, now, known.size())] =
                to_setting(submission);
    }
    services_.settings.set_texts(changes);
    mark();
}

void MarkingPile::mark() {
    stale_ = false;
    classroom::MarkClass pile;
    for (const auto& [key, stored] : services_.settings.with_prefix(pile_prefix))
        pile.submissions.push_back(from_setting(stored));
    if (pile.submissions.empty()) {
        marking_.cancel();
        return marked_.reset();
    }
    desk_.show_status({"Marking…"});
    marking_ = services_.jobs.start(pile, [this](classroom::MarkingResult marked) {
        desk_.show_status({});
        marked_ = std::move(marked);
    });
}

void MarkingPile::clear() {
    SettingValues emptied = services_.settings.with_prefix(pile_prefix);
    for (auto& [key, stored] : emptied) stored.clear();
    services_.settings.set_texts(emptied);
    desk_.show_status({});
    mark();
}

void MarkingPile::draw(Ui& ui) {
    if (stale_) mark();
    if (!marked_) {
        wrapped_text(ui, "Drop the hand-ins here, all at once",
                     {ui.theme.text, TextSize::Body, Weight::Bold});
        muted_text(
            ui,
            "Every move is replayed through the rules, and no score is taken on trust. Nothing "
            "can show that an answer was not looked up.");
    }
    draw_add_controls(ui);
    if (marked_) draw_marks(ui, *marked_);
}

void MarkingPile::draw_add_controls(Ui& ui) {
    if (chooser_.has_dialog()) {
        if (button(ui, "choose", services_.host.in_browser() ? "Choose Files" : "Choose a File"))
            chooser_.show_dialog(
                {platform::FilePurpose::OpenSeveral, "Choose a hand-in"},
                {.chosen = [this](const std::string& file) { add_files({file}); }});
    } else if (const auto file =
                   chooser_.draw_path_field(ui, "Hand-in's path", "A hand-in's path", {"Add"})) {
        chooser_.path().text.clear();
        add_files({*file});
    }
    if (!ui.touch) muted_text(ui, "For one that came as text, copy it, and press Ctrl+V here.");
}

void MarkingPile::draw_marks(Ui& ui, const classroom::MarkingResult& marked) {
    const auto count = std::ssize(marked.students);
    wrapped_text(ui,
                 marked.title.empty()
                     ? "Nothing could be marked"
                     : fmt::format("{}: {} marked", marked.title, count_of(count, "hand-in")),
                 {ui.theme.text, TextSize::Body, Weight::Bold});
    {
        const Columns grid{ui, "saving", {0, 0, 0}};
        ImGui::TableNextColumn();
        if (button(ui, "csv", "Save CSV", {}, enabled_if(count > 0, Look::Main)))
            desk_.save("Save the marks", classroom::file_name_for(marked.title, "marks.csv"),
                       marked.csv);
        ImGui::TableNextColumn();
        if (button(ui, "page", "Save Report", {}, enabled_if(count > 0)))
            desk_.save("Save the report", classroom::file_name_for(marked.title, "report.html"),
                       marked.page);
        ImGui::TableNextColumn();
        if (button(ui, "clear", "Start Again"))
            services_.confirm(
                {"Empty the pile?",
                 "Files stay where they are, but any hand-ins that you pasted are gone.",
                 "Empty It", "Keep It"},
                [this] { clear(); });
    }
    if (!marked.problems.empty()) heading(ui, "Not marked");
    for (const std::string& problem : marked.problems)
        wrapped_text(ui, problem, {ui.theme.problem, TextSize::Small});

    int number = 0;
    for (const classroom::PuzzleSummary& puzzle : marked.puzzles) {
        ui.gap(unit);
        wrapped_text(ui, fmt::format("{}. {}", ++number, puzzle.task),
                     {ui.theme.text, TextSize::Small, Weight::Bold}, unit / 2);
        Rect bar = ui.reserve(1.25F * unit, unit / 2);
        const float each = bar.width / to_float(std::max<std::ptrdiff_t>(count, 1));
        for (int stars = Stars::most; stars >= 0; --stars)
            ui.paint.fill(bar.cut_left(each * to_float(puzzle.by_stars.at(stars))),
                          mix(ui.theme.control, ui.theme.star, to_float(stars) / Stars::most));
        wrapped_text(ui,
                     fmt::format("{} solved it, {} with three stars.",
                                 count - puzzle.by_stars.front(), puzzle.by_stars.back()),
                     {ui.theme.text, TextSize::Small}, unit / 2);
        for (const auto& [diagnosis, names] : puzzle.diagnoses)
            wrapped_text(ui,
                         fmt::format("{}: {}", count_of(std::ssize(names), "student"), diagnosis),
                         {ui.theme.muted, TextSize::Small}, unit / 2);
    }
    ui.gap(unit);
    if (count > 0)
        heading(ui, fmt::format("Stars, out of {}", Stars::most * marked.puzzles.size()));
    for (const auto& [name, stars] : marked.students) stat_row(ui, name, std::to_string(stars));
}

}  // namespace parlour::ui

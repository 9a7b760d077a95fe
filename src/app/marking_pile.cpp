#include "app/marking_pile.hpp"

#include <imgui.h>

#include <map>
#include <set>

#include "app/marks_table.hpp"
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

/// Returns whether a hand-in that could not be read has been sent again. The file's name is not
/// enough to go by, since two students may give their files the same one.
bool is_mended_by(const classroom::Submission& old, const classroom::Submission& sent) {
    if (old.source != sent.source || !old.has_hand_in() || !sent.has_hand_in()) return false;
    const std::vector<Result<classroom::HandIn>> found = classroom::read_hand_ins(*old.text);
    const std::string_view first_line = split_lines(*old.text).front();
    return found.size() == 1 && !found.front() && first_line == split_lines(*sent.text).front();
}

/// Shows the start of a long list until the rest is asked for, so that the marks stay in sight.
void draw_list(Ui& ui, std::string_view title, std::span<const std::string> lines, Ink ink,
               bool& shows_all) {
    if (lines.empty()) return;
    heading(ui, title);
    const std::size_t shown = shows_all || lines.size() <= 5 ? lines.size() : 3;
    for (const std::string& line : lines.first(shown))
        wrapped_text(ui, line, {ink, TextSize::Small});
    if (shown < lines.size())
        shows_all = button(ui, title, fmt::format("Show {} More", lines.size() - shown), small_row);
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
    add(classroom::submissions_in(fmt::format("Paste {}", number), std::string{text}));
}

void MarkingPile::add(const std::vector<classroom::Submission>& submissions) {
    if (submissions.empty())
        return desk_.show_status({"Parlour's own marks and reports are passed over."});
    std::multimap<std::string_view, const classroom::Submission*> by_source;
    for (const classroom::Submission& submission : submissions)
        by_source.emplace(submission.source, &submission);
    SettingValues changes;
    std::multiset<std::string> known;
    for (const auto& [key, stored] : services_.settings.with_prefix(pile_prefix)) {
        const classroom::Submission old = from_setting(stored);
        const auto [first, last] = by_source.equal_range(old.source);
        if (std::any_of(first, last,
                        [&](const auto& sent) { return is_mended_by(old, *sent.second); })) {
            changes[key] = "";
        } else {
            known.insert(stored);
        }
    }
    // The keys sort in the order of arrival, and differ between windows.
    const auto now = services_.host.time().time_since_epoch().count();
    std::size_t number = known.size() + changes.size();
    for (const classroom::Submission& submission : submissions) {
        // What is given a second time is not added again.
        std::string stored = to_setting(submission);
        if (const auto same = known.find(stored); same != known.end()) {
            known.erase(same);
        } else {
            changes[fmt::format("{}{:015}.{:06}", pile_prefix, now, ++number)] = std::move(stored);
        }
    }
    services_.settings.set_texts(changes);
    mark();
}

void MarkingPile::mark() {
    stale_ = false;
    classroom::MarkClass pile{.memos = desk_.memos()};
    // A student's damaged hand-in is listed before any stray files.
    std::vector<classroom::Submission> strays;
    for (const auto& [key, stored] : services_.settings.with_prefix(pile_prefix)) {
        classroom::Submission submission = from_setting(stored);
        (submission.has_hand_in() ? pile.submissions : strays).push_back(std::move(submission));
    }
    std::ranges::move(strays, std::back_inserter(pile.submissions));
    if (pile.submissions.empty()) {
        marking_.cancel();
        return marked_.reset();
    }
    desk_.show_status({"Marking…"});
    marking_ = services_.jobs.start(pile, [this](classroom::MarkClass::Reply reply) {
        if (desk_.follow(reply)) marked_ = std::move(reply.result);
    });
}

void MarkingPile::clear() {
    services_.settings.clear_prefix(pile_prefix);
    desk_.show_status({});
    mark();
}

void MarkingPile::draw(Ui& ui) {
    if (stale_) mark();
    if (!marked_) {
        wrapped_text(ui, "Drop the hand-ins here: files, a folder or a zip",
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
        const auto choose_from = [this](platform::FilePurpose purpose) {
            chooser_.show_dialog(
                {purpose, "Choose the hand-ins"},
                {.chosen = [this](const std::string& file) { add_files({file}); }});
        };
        if (button(ui, "choose", services_.host.in_browser() ? "Choose Files" : "Choose a File",
                   {(ui.room().width - unit) / 2}))
            choose_from(platform::FilePurpose::OpenSeveral);
        ImGui::SameLine();
        if (button(ui, "folder", "Choose a Folder")) choose_from(platform::FilePurpose::OpenFolder);
    } else if (const auto file = chooser_.draw_path_field(
                   ui, "Hand-in's path", "The path of a file, folder or zip", {"Add"})) {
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
    draw_list(ui, "Not marked", marked.problems, ui.theme.problem, shows_all_problems_);
    draw_list(ui, "Under one name", marked.notes, ui.theme.text, shows_all_notes_);
    if (count > 0) draw_marks_table(ui, marked);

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
}

}  // namespace parlour::ui

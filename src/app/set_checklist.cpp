#include "app/set_checklist.hpp"

#include <imgui.h>

#include "base/text.hpp"
#include "classroom/tries.hpp"
#include "view/game_views.hpp"
#include "widgets/flow.hpp"
#include "widgets/scopes.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view open_set_key = "set.code";
/// This setting holds the set for which the name was last confirmed, so that a shared computer asks
/// again.
constexpr std::string_view named_for_key = "set.named_for";

}  // namespace

void SetChecklist::open(std::string_view code, const std::string& name) {
    const Result<classroom::PuzzleSet> set = classroom::read_set(code, services_.games);
    desk_.show_status(set ? Message{} : Message{set.error().message, Tone::Problem});
    if (!set) return;
    typed_code_ = {};
    services_.settings.set_text(open_set_key, code_of(*set).value());
    load();
    if (!name.empty()) confirm_name(name);
}

void SetChecklist::change_student() {
    services_.settings.set_text(named_for_key, "");
    services_.log.set_student("");
    desk_.show_status({});
    typed_name_ = {};
    refresh();
}

void SetChecklist::load() {
    stale_ = false;
    const Settings& settings = services_.settings;
    const std::string name{settings.text(named_for_key) == settings.text(open_set_key)
                               ? settings.text(saves::student_setting)
                               : ""};
    if (code_ == settings.text(open_set_key) && name_ == name) return;

    code_ = settings.text(open_set_key);
    name_ = name;
    disowned_ = has_unclaimed_tries_ = false;
    puzzles_.clear();
    loading_.cancel();
    const Result<classroom::PuzzleSet> set = classroom::read_set(code_, services_.games);
    set_ = set ? std::optional{*set} : std::nullopt;
    typed_name_ = {.wants_keyboard = set_ && name_.empty() && !services_.host.display().touch};
    if (!set_ || name_.empty()) return;
    // Only one name is given these puzzles, so there is no need to ask whose the tries are.
    if (set_->per_student) claim_tries();
    loading_ = services_.jobs.start(classroom::DealSet{code_, name_},
                                    [this](std::vector<classroom::StudentPuzzle> puzzles) {
                                        puzzles_ = std::move(puzzles);
                                        read_tries();
                                    });
}

void SetChecklist::read_tries() {
    const saves::GameLog& log = services_.log;
    log_revision_ = log.revision();
    has_unclaimed_tries_ = !classroom::unclaimed_tries(name_, *set_, log.records()).empty();
    standings_.clear();
    for (const std::vector<const GameRecord*>& tries :
         classroom::tries_of(name_, *set_, log.records())) {
        std::vector<GameResult> results(tries.size());
        std::ranges::transform(tries, results.begin(), &GameRecord::result);
        const Kind& kind = *services_.games.find_kind(puzzles_[standings_.size()].game.kind);
        standings_.push_back(
            {classroom::best_result(results, kind), !tries.empty() && !tries.back()->finished()});
    }
}

void SetChecklist::confirm_name(std::string_view typed) {
    const Result<std::string> name = classroom::name_for(*set_, typed, services_.log.records());
    desk_.show_status(name ? Message{} : Message{name.error().message, Tone::Problem});
    if (!name) return;
    services_.log.set_student(*name);
    services_.settings.set_text(named_for_key, code_);
    refresh();
}

void SetChecklist::claim_tries() {
    for (GameRecord& game : classroom::unclaimed_tries(name_, *set_, services_.log.records()))
        services_.log.record(game);
}

void SetChecklist::draw(Ui& ui) {
    if (stale_) load();
    if (!puzzles_.empty() && log_revision_ != services_.log.revision()) read_tries();
    if (!set_) {
        wrapped_text(ui, "No set is open", {ui.theme.text, TextSize::Body, Weight::Bold});
        muted_text(
            ui,
            "A set is a list of puzzles from a teacher. Follow their link, or put its code here.");
        return draw_code_field(ui);
    }
    wrapped_text(ui, set_->shown_title(), {ui.theme.text, TextSize::Title, Weight::Bold});
    name_.empty() ? draw_name_field(ui) : draw_student(ui);
    if (puzzles_.empty() && loading_.running()) muted_text(ui, "Making your puzzles…");
    for (int index = 0; index < std::ssize(puzzles_); ++index) draw_puzzle(ui, index);
    if (!puzzles_.empty()) draw_hand_in_controls(ui);
    ui.gap(2 * unit);
    heading(ui, "Open another set");
    draw_code_field(ui);
}

void SetChecklist::draw_code_field(Ui& ui) {
    if (field_with_button(ui, "code", "Set's code", typed_code_, {"Open"}, {"A code or a link"}))
        open(std::string{typed_code_.text});
}

void SetChecklist::draw_name_field(Ui& ui) {
    heading(ui, "Who is playing?");
    muted_text(ui, set_->per_student ? "Everyone has puzzles of their own, which come from their "
                                       "name. Give yours as your teacher knows it."
                                     : "Give your name as your teacher knows it.");
    if (field_with_button(ui, "name", "Your name", typed_name_,
                          {.label = "Start", .look = Look::Main, .needs_text = false},
                          {.example = "Your name", .longest = classroom::longest_title_or_name}))
        confirm_name(typed_name_.text);
}

void SetChecklist::draw_student(Ui& ui) {
    row_label(ui, fmt::format("The puzzles of {}", name_), ui.room().width - 12 * unit,
              control_height);
    if (button(ui, "rename", "Not You?")) change_student();
    if (disowned_ || !has_unclaimed_tries_) return;
    muted_text(ui, "Somebody tried this set here earlier, and gave no name. Was that you?");
    if (button(ui, "claim", "That Was Me", {(ui.room().width - unit) / 2})) claim_tries();
    ImGui::SameLine();
    disowned_ = button(ui, "disown", "That Was Not Me");
}

void SetChecklist::draw_puzzle(Ui& ui, int index) {
    const auto& [puzzle, task] = puzzles_[index];
    const auto& [best, in_progress] = standings_[index];
    const int stars = best ? best->stars : 0;

    const GameModule& game = *services_.games.game_of(puzzle.kind);
    const std::string again = best ? "Try again" : "Play";
    if (list_row(ui, {"puzzle", index},
                 {fmt::format("Play puzzle {}", index + 1), std::string{game.title},
                  fmt::format("{}. {}", index + 1, task),
                  [&](Rect room) { game.views->draw_emblem(ui.paint, room); },
                  stars > 0 ? std::optional{stars} : std::nullopt,
                  fmt::format("puzzle {}", index + 1), in_progress ? "Continue" : again}))
        services_.play(puzzle);
}

void SetChecklist::draw_hand_in_controls(Ui& ui) {
    const auto solved = std::ranges::count_if(standings_, [](const Standing& standing) {
        return standing.best && standing.best->outcome == Outcome::Won;
    });
    ui.gap(unit);
    heading(ui, fmt::format("{} of {} solved", solved, puzzles_.size()));
    muted_text(
        ui,
        "A hand-in has your name and the moves of all your tries. Give your teacher the file, "
        "or paste the text into a message.");
    const auto hand_in = [this] {
        return to_text(classroom::make_hand_in(name_, *set_, services_.log.records()),
                       set_->shown_title());
    };
    if (button(ui, "hand-in", "Hand In", {(ui.room().width - unit) / 2}, Look::Main))
        desk_.save("Save your hand-in",
                   classroom::file_name_for(name_ + ' ' + set_->title, "hand-in.txt"), hand_in());
    ImGui::SameLine();
    if (button(ui, "copy", "Copy as Text"))
        desk_.copy(hand_in(), "Your hand-in is copied. Paste it into a message to your teacher.");
}

}  // namespace parlour::ui

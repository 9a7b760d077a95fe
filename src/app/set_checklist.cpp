#include "app/set_checklist.hpp"

#include <imgui.h>

#include "app/home_list.hpp"
#include "base/text.hpp"
#include "widgets/icons.hpp"
#include "widgets/scopes.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view open_set_key = "set.code";
constexpr std::string_view student_key = "set.student";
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
    if (!name.empty()) {
        services_.settings.set_text(student_key, name);
        services_.settings.set_text(named_for_key, code_of(*set).value());
    }
    refresh();
}

void SetChecklist::load() {
    const Settings& settings = services_.settings;
    const std::string name{settings.text(named_for_key) == settings.text(open_set_key)
                               ? settings.text(student_key)
                               : ""};
    const bool same = code_ == settings.text(open_set_key) && name_ == name && !puzzles_.empty();
    typed_name_.text = settings.text(student_key);
    if (same) return look_up_games();

    code_ = settings.text(open_set_key);
    name_ = name;
    puzzles_.clear();
    loading_.cancel();
    const Result<classroom::PuzzleSet> set = classroom::read_set(code_, services_.games);
    set_ = set ? std::optional{*set} : std::nullopt;
    typed_name_.wants_keyboard =
        set_ && set_->per_student && !has_name() && !services_.host.display().touch;
    if (!set_ || (set_->per_student && !has_name())) return;
    loading_ = services_.jobs.start(classroom::DealSet{code_, name_},
                                    [this](std::vector<classroom::StudentPuzzle> puzzles) {
                                        puzzles_ = std::move(puzzles);
                                        look_up_games();
                                    });
}

void SetChecklist::look_up_games() {
    saves::Filter filter;
    for (const classroom::StudentPuzzle& puzzle : puzzles_)
        filter.codes.push_back(puzzle.game.code);
    loading_ = services_.log.look_up(
        filter, [this](std::vector<GameRecord> games) { stored_games_ = std::move(games); });
}

void SetChecklist::confirm_name() {
    const Result<std::string> name = classroom::tidy_name(typed_name_.text);
    name ? open(code_, *name) : desk_.show_status({name.error().message, Tone::Problem});
}

std::string SetChecklist::hand_in() const {
    std::vector<GameRecord> games;
    games.reserve(puzzles_.size());
    for (const classroom::StudentPuzzle& puzzle : puzzles_) games.push_back(puzzle.game);
    return to_text(classroom::make_hand_in(classroom::tidy_name(typed_name_.text).value(), code_,
                                           games, stored_games_, services_.games),
                   set_->shown_title());
}

void SetChecklist::draw(Ui& ui) {
    if (std::exchange(stale_, false)) load();
    if (!set_) {
        wrapped_text(ui, "No set is open", {ui.theme.text, TextSize::Body, Weight::Bold});
        muted_text(
            ui,
            "A set is a list of puzzles from a teacher. Follow their link, or put its code here.");
        return draw_code_field(ui);
    }
    wrapped_text(ui, set_->shown_title(), {ui.theme.text, TextSize::Title, Weight::Bold});
    if (set_->per_student) draw_name(ui);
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

void SetChecklist::draw_name(Ui& ui) {
    if (has_name()) {
        Rect row = ui.room().cut_top(control_height);
        const Rect end = row.cut_right(12 * unit, unit);
        ui.paint.text(row, fmt::format("The puzzles of {}", name_), {ui.theme.muted});
        if (button(ui, "rename", "Not You?", ui.at(end))) {
            services_.settings.set_text(named_for_key, "");
            refresh();
        }
        ImGui::SetCursorPosX(ImGui::GetCursorStartPos().x);
        return;
    }
    muted_text(ui,
               "Everyone has puzzles of their own, which come from their name. Give yours as your "
               "teacher knows it.");
    if (field_with_button(ui, "name", "Your name", typed_name_,
                          {.label = "Start", .look = Look::Main, .needs_text = false},
                          {.example = "Your name", .longest = classroom::longest_title_or_name}))
        confirm_name();
}

void SetChecklist::draw_puzzle(Ui& ui, int index) {
    const auto& [puzzle, task] = puzzles_[index];
    const std::vector<GameRecord> attempts =
        classroom::attempts_at(puzzle, stored_games_, services_.games);
    int stars = 0;
    for (const GameRecord& game : attempts) stars = std::max(stars, game.result.stars);
    const bool in_progress = !attempts.empty() && !attempts.back().finished();

    const IdScope scope{{"puzzle", index}};
    const GameRow row = draw_game_row(ui, *services_.games.game_of(puzzle.kind),
                                      fmt::format("Play puzzle {}", index + 1),
                                      fmt::format("{}. {}", index + 1, task), 9 * unit);
    const Rect end = row.end.centred(row.end.width, 2.75F * unit);
    if (stars > 0) {
        art::draw_stars(ui.paint, end, stars, ui.theme);
        ui.paint.add_to_scene(Role::Area, end, fmt::format("Stars on puzzle {}", index + 1),
                              {std::to_string(stars)});
    } else {
        ui.paint.text(end,
                      in_progress        ? "Continue"
                      : attempts.empty() ? "Play"
                                         : "Try again",
                      {ui.theme.accent, TextSize::Body, Weight::Bold, Align::Centre});
    }
    if (!row.button.clicked) return;
    GameRecord game = in_progress ? attempts.back() : puzzle;
    if (!game.header.daily && game.header.source.collection != rated_collection)
        game.header = {
            puzzle.header.name, puzzle.header.source, {}, game.header.started, game.header.id};
    // Where codes recur, the store cannot tell whether the answer was seen, but the checklist can.
    game.assisted |= services_.games.find_kind(game.kind)->codes_recur &&
                     std::ranges::any_of(attempts, &GameRecord::finished);
    services_.request(OpenGame{game});
}

void SetChecklist::draw_hand_in_controls(Ui& ui) {
    const auto won = std::ranges::count_if(puzzles_, [&](const classroom::StudentPuzzle& puzzle) {
        return std::ranges::any_of(
            classroom::attempts_at(puzzle.game, stored_games_, services_.games),
            [](const GameRecord& game) { return game.result.outcome == Outcome::Won; });
    });
    ui.gap(unit);
    heading(ui, fmt::format("{} of {} solved", won, puzzles_.size()));
    muted_text(
        ui,
        "A hand-in has your name and the moves of all your tries. Give your teacher the file, "
        "or paste the text into a message.");
    if (!set_->per_student)
        text_field(ui, "name", "Your name", typed_name_, {},
                   {.example = "Your name", .longest = classroom::longest_title_or_name});
    const bool as_file = button(ui, "hand-in", "Hand In", {(ui.room().width - unit) / 2},
                                enabled_if(!loading_.running(), Look::Main));
    ImGui::SameLine();
    if (!button(ui, "copy", "Copy as Text", {}, enabled_if(!loading_.running())) && !as_file)
        return;

    const Result<std::string> name = classroom::tidy_name(typed_name_.text);
    if (!name) return desk_.show_status({name.error().message, Tone::Problem});
    services_.settings.set_text(student_key, *name);
    as_file
        ? desk_.save("Save your hand-in",
                     classroom::file_name_for(*name + ' ' + set_->title, "hand-in.txt"), hand_in())
        : desk_.copy(hand_in(), "Your hand-in is copied. Paste it into a message to your teacher.");
}

}  // namespace parlour::ui

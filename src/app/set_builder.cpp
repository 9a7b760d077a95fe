#include "app/set_builder.hpp"

#include <imgui.h>

#include "app/app_settings.hpp"
#include "app/deal_form.hpp"
#include "base/text.hpp"
#include "view/game_views.hpp"
#include "widgets/flow.hpp"
#include "widgets/scopes.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr std::string_view draft_key = "set.draft";

/// Returns false unless the record shows that Parlour made the puzzle. A code alone does not.
bool was_made_by_parlour(const GameRecord& puzzle) {
    const bool seeded = puzzle.from<origin::Free>() && puzzle.header.name.starts_with("Seed ");
    return seeded || puzzle.dealt() || puzzle.from<origin::Day>();
}

}  // namespace

void SetBuilder::load() {
    if (!std::exchange(stale_, false)) return;
    set_ = classroom::read_set(services_.settings.text(draft_key), services_.games)
               .value_or(classroom::PuzzleSet{set_.title, set_.per_student});
    title_.text = set_.title;
    save_draft();
}

void SetBuilder::save_draft() {
    code_ = code_of(set_).value_or("");
    services_.settings.set_text(draft_key, code_);
    tasks_.clear();
    for (const classroom::SetItem& item : set_.items)
        tasks_.emplace_back(services_.games.game_of(services_.games.read_code(item.code)->kind),
                            services_.games.exercise(item.code)->task());
}

void SetBuilder::add(const GameRecord& puzzle) {
    load();
    classroom::PuzzleSet longer = set_;
    longer.items.push_back({puzzle.code});
    if (const auto fits = classroom::check_can_be_set(puzzle, services_.games).and_then([&] {
            return code_of(longer);
        });
        !fits)
        return services_.request(Warn{fits.error().message});
    set_ = std::move(longer);
    save_draft();
    desk_.show_status(
        {fmt::format("Added to Class as puzzle {}{}: {}", set_.items.size(),
                     puzzle.header.name.empty() ? "" : fmt::format(" ({})", puzzle.header.name),
                     tasks_.back().second),
         Tone::Good});

    if (services_.games.exercise(puzzle.code)->may_be_drawn() && !was_made_by_parlour(puzzle))
        return;
    can_vary_jobs_.push_back(services_.jobs.start(
        classroom::CanVary{puzzle.code}, [this, code = puzzle.code](bool varies) {
            for (classroom::SetItem& item : set_.items) item.varies |= varies && item.code == code;
            save_draft();
        }));
}

void SetBuilder::clear() {
    set_ = {};
    title_ = {};
    desk_.show_status({});
    save_draft();
}

void SetBuilder::retitle() {
    classroom::PuzzleSet retitled = set_;
    retitled.title = classroom::tidy_line(title_.text, "").value_or(set_.title);
    if (!set_.items.empty() && !code_of(retitled))
        return desk_.show_status(
            {fmt::format("With that title the set's code is too long, so it is still called {}. "
                         "Shorten the title, or leave out a large picture.",
                         quote(set_.shown_title())),
             Tone::Problem});
    desk_.show_status({});
    set_ = std::move(retitled);
    save_draft();
}

void SetBuilder::draw(Ui& ui) {
    load();
    if (text_field(
            ui, "title", "Title", title_, {},
            {.example = "A title, such as Week 3", .longest = classroom::longest_title_or_name})
            .edited)
        retitle();
    if (set_.items.empty())
        muted_text(ui,
                   "A set is a list of puzzles from any games, with one code to give out. Add some "
                   "below, or with Share during any game.");
    for (int index = 0; index < std::ssize(set_.items); ++index) draw_item(ui, index);
    if (checkbox(ui, "each", "A different puzzle each", set_.per_student)) save_draft();
    if (set_.per_student)
        muted_text(
            ui,
            "Each student's name gives them puzzles of the same kind, size and par. A picture "
            "varies only if Parlour dealt it here.");
    ui.gap(unit);
    if (!code_.empty()) draw_share_controls(ui);
    draw_add_controls(ui);
    if (set_.items.empty()) return;
    ui.gap(2 * unit);
    if (button(ui, "clear", "Clear the Set"))
        services_.confirm(
            {"Clear the set?",
             "Its title and puzzles go. Any code or link that you gave out still works.",
             "Clear It", "Keep It"},
            [this] { clear(); });
}

void SetBuilder::draw_item(Ui& ui, int index) {
    // After a removal each row is a new control, so that a double tap cannot remove the next too.
    const IdScope list{{"items", static_cast<int>(set_.items.size())}};
    const IdScope scope{{"item", index}};
    const std::string words =
        fmt::format("{}. {}{}", index + 1, tasks_[index].second,
                    set_.per_student && !set_.items[index].varies ? " The same for everyone." : "");
    const Card card{ui, "card", {.face = ui.theme.panel, .padding = unit / 2}};
    const Columns row{ui, "row", {4 * unit, 0, control_height, control_height}, {unit, 0}};
    ImGui::TableNextColumn();
    tasks_[index].first->views->draw_emblem(ui.paint, ui.reserve(control_height, 0).square());
    ImGui::TableNextColumn();
    text_beside_controls(ui, words, {ui.theme.text, TextSize::Small});
    const auto pressed = [&](Id id, std::string_view name, std::string_view sign) {
        const Interaction state = tile(ui, id, fmt::format("{} puzzle {}", name, index + 1), {});
        ui.paint.scaled_text(state.rect.inset(1.25F * unit), sign, ui.theme.text);
        if (state.hovered) ui.tip(state.rect, name);
        return state.clicked;
    };
    ImGui::TableNextColumn();
    const bool raised = index > 0 && pressed("raise", "Move up", "↑");
    ImGui::TableNextColumn();
    const bool removed = pressed("remove", "Remove", "×");

    if (raised) std::swap(set_.items[index], set_.items[index - 1]);
    if (removed) set_.items.erase(set_.items.begin() + index);
    if (!raised && !removed) return;
    save_draft();
    desk_.show_status({});
}

void SetBuilder::draw_share_controls(Ui& ui) {
    heading(ui, "Give it out");
    if (set_.per_student)
        text_field(ui, "names", "Names for sheets", names_, {},
                   {.example = "To print: names, with ; between"});
    const auto print = [&](bool answers) {
        classroom::MakeSheet sheet{code_, {}, answers};
        for (std::size_t start = 0; set_.per_student && start < names_.text.size();) {
            const std::size_t end = std::min(names_.text.find(';', start), names_.text.size());
            if (const Result<std::string> name =
                    classroom::tidy_name(names_.text.substr(start, end - start)))
                sheet.names.push_back(*name);
            start = end + 1;
        }
        desk_.print(sheet, set_.title);
    };
    const Grid grid{ui, "giving", narrowest_button, ui.compact() ? 2 : 4};
    if (grid.button("copy", services_.host.in_browser() ? "Copy Link" : "Copy Code", Look::Main))
        desk_.copy(services_.host.link_to(code_),
                   "It is copied. Paste it wherever your class will see it.");
    if (grid.button("try", "Try It")) services_.request(OpenAddress{code_});
    if (grid.button("print", "Print")) print(false);
    if (grid.button("key", "Print with Key")) print(true);
}

void SetBuilder::draw_add_controls(Ui& ui) {
    heading(ui, "Add a puzzle");
    bool any = false;
    {
        const Grid grid{ui, "adding", narrowest_button, 2};
        for (const GameModule& game : services_.games) {
            const GameRecord* last =
                services_.log.current(services_.settings.text(last_kind_key(game.key)));
            if (!last || services_.games.find_kind(last->kind)->scoring == Scoring::None) continue;
            any = true;
            if (grid.button(game.key, fmt::format("Add {}", game.short_title)))
                add(GameRecord{*last});
        }
        if (grid.button("example", "Type Your Own"))
            services_.request(Show{make_example_dialog(services_, services_.games[0])});
    }
    if (any) muted_text(ui, "Each of those adds the puzzle that you last opened in that game.");
    if (!field_with_button(ui, "code", "Puzzle's code", typed_code_, {"Add"},
                           {"Or a puzzle's code"}))
        return;
    const Result<GameRecord> puzzle = services_.games.read_code(typed_code_.text);
    if (!puzzle) return desk_.show_status({puzzle.error().message, Tone::Problem});
    typed_code_ = {};
    add(*puzzle);
}

}  // namespace parlour::ui

#include "app/compact_frame.hpp"

namespace parlour::ui {
namespace {

constexpr float bar_gap = 0.75F * unit;
constexpr std::string_view more_label = "More";

float min_button_width(const Ui& ui, std::string_view label) {
    return std::max(control_height,
                    ui.paint.text_width(label, TextSize::Small, Weight::Bold) + 1.5F * unit);
}

/// Shows the result sheet or the options sheet. It closes when another activity comes to the front.
class FrameSheet final : public Dialog {
public:
    FrameSheet(const Services& services, const GameModule& game, const Panel& panel,
               NavigationRequest* options)
        : services_(services), game_(game), panel_(panel), options_request_(options) {
        if (!options) title_ = front_->result().value().title;
    }

    ModalFrame frame() const override {
        return {.title = title_, .dims = options_request_ != nullptr};
    }
    bool allows_copying_code() const override { return true; }
    bool draw(Ui& ui) override {
        if (&panel_.front() != front_ || !ui.compact()) return false;
        CompactFrame frame{ui, services_, game_, panel_};
        if (options_request_) return frame.draw_options(*options_request_);
        const std::optional<ResultCard> result = front_->result();
        return result && frame.draw_result(*result);
    }

private:
    Services services_;
    const GameModule& game_;
    const Panel& panel_;
    Activity* front_ = &panel_.front();
    NavigationRequest* options_request_;  ///< This is null for the result sheet.
    std::string title_ = "Options";
};

}  // namespace

void CompactFrame::draw(Rect area, bool unsaved, NavigationRequest& wanted) {
    const Pane pane{ui_, "game", area};
    const IdScope scope{panel_.modes()[panel_.current()].key};
    const bool upright = ui_.layout == Layout::Portrait;
    Rect board = area.inset(unit, unit / 2);
    Rect side = upright ? Rect{} : board.cut_right(compact_column_width(ui_), unit);
    Rect& column = upright ? board : side;
    const Rect heading = column.cut_top(control_height, unit / 2);
    const Rect bar = column.cut_bottom(control_height, unit).moved({0, -unit / 2});
    if (upright) board.cut_bottom(unit / 2);

    // Room for three lines keeps the board still as the message changes.
    Rect message = column;
    message.height = 7.25F * unit;
    Rect inset;
    if (const float shape = activity_.inset_aspect_ratio(); shape > 0 && upright) {
        message.height = std::clamp(area.height * 0.2F - 5 * unit, 9.5F * unit, 16 * unit);
        inset = message.cut_right(
            std::clamp(message.height * shape, control_height, message.height), unit / 2);
    }
    message.height = std::max(message.height, message_height(message.width));
    column.cut_top(message.height, unit / 2);
    if (activity_.inset_aspect_ratio() > 0 && !upright && side.height > control_height + unit)
        inset = side.inset(0, unit / 2);

    draw_board_area(board);
    if (inset.width > 0) activity_.draw_inset(ui_, inset);
    std::vector<Action> actions = split_actions(bar.width).on_bar;
    actions.push_back({"more", std::string{more_label}, [&] { wanted.popup = Popup::Options; }});
    draw_bar(bar, actions);
    draw_heading(heading, unsaved, wanted);
    draw_message(message);
    take_keys();
    run_chosen_action();
}

CompactFrame::Actions CompactFrame::split_actions(float width) const {
    std::vector<Action> all = activity_.actions();
    // The heading's arrow goes back, so the bar does that only if it has nothing else.
    if (all.size() == 1 && all.front().id.key == "back") {
        all.front().label = "Done";
    } else {
        std::erase_if(all, [](const Action& action) { return action.id.key == "back"; });
    }
    if (!game_.ladder.empty() && !panel_.has_overlay())
        all.push_back({.id = "stages",
                       .label = "Stages",
                       .run = [this] { services_.request(ShowStages{}); },
                       .only_compact = true});
    if (const std::optional<ResultCard> result = activity_.result()) {
        std::erase_if(all, [](const Action& action) { return action.look == Look::Disabled; });
        for (Action& action : all) action.priority = Action::Priority::Never;
        all.insert(all.begin(), result->actions.begin(), result->actions.end());
        if (!result->actions.empty()) all.front().look = Look::Main;
    } else if (Zoom& zoom = activity_.zoom(); zoom.offered) {
        all.insert(all.begin(),
                   {"zoom", zoom.on ? "Fit" : "Zoom", [&zoom] { zoom.on = !zoom.on; }});
    }

    // The main action has first claim on the room, and the rare ones last.
    std::vector<bool> fits(all.size());
    width -= min_button_width(ui_, more_label);
    const auto claim = [&](const auto& wanted) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            const float needed = min_button_width(ui_, all[index].label) + bar_gap;
            if (fits[index] || !wanted(all[index]) || needed > width) continue;
            fits[index] = true;
            width -= needed;
        }
    };
    const auto in_bar = [](const Action& action) {
        return action.priority != Action::Priority::Never;
    };
    claim([&](const Action& action) { return in_bar(action) && action.look == Look::Main; });
    claim([](const Action& action) { return action.priority == Action::Priority::Often; });
    claim(
        [&](const Action& action) { return in_bar(action) && std::ranges::count(fits, true) < 2; });
    Actions actions;
    for (std::size_t index = 0; index < all.size(); ++index)
        (fits[index] ? actions.on_bar : actions.in_options).push_back(std::move(all[index]));
    return actions;
}

void CompactFrame::draw_heading(Rect bar, bool unsaved, NavigationRequest& wanted) const {
    if (draw_top_bar(ui_, bar, panel_.has_overlay() || is_playing_set() ? "Back" : "Home", unsaved,
                     wanted)) {
        if (&activity_ == &panel_.base()) {
            wanted.go_to = is_playing_set() ? Page::Class : Page::Today;
        } else {
            activity_.close();
        }
    }
    draw_scores(bar, TextSize::Body, 1.25F * unit);
    const auto fits = [&](std::string_view words, Weight weight) {
        return ui_.paint.text_width(words, TextSize::Small, weight) <= bar.width;
    };
    const std::string subtitle = activity_.subtitle();
    const TextStyle style{ui_.theme.text, TextSize::Body, Weight::Bold};
    if (fits(game_.title, Weight::Bold) && fits(subtitle, Weight::Regular)) {
        ui_.paint.text(bar.cut_top(line_height(TextSize::Body) + 2), game_.title, style);
        ui_.set_heading();
        ui_.paint.text(bar, subtitle, {ui_.theme.muted, TextSize::Small});
        return;
    }
    // The board shows which game this is, so the subtitle has first claim on both lines.
    const bool whole = ui_.paint.paragraph_height(
                           subtitle, bar.width, {{}, TextSize::Small, Weight::Bold}) <= bar.height;
    // On a shared computer, it matters most whose try this is.
    const auto* set = activity_.record() ? activity_.record()->from<origin::Set>() : nullptr;
    const std::string_view brief = set && !set->student.empty() ? set->student : game_.short_title;
    ui_.paint.text(bar, whole && !subtitle.empty() ? subtitle : brief, style);
    ui_.set_heading();
}

void CompactFrame::draw_bar(Rect bar, const std::vector<Action>& actions) {
    ui_.scene.section = Section::Actions;
    float spare = bar.width + bar_gap;
    for (const Action& action : actions) spare -= min_button_width(ui_, action.label) + bar_gap;
    const IdScope scope{"actions"};
    for (const Action& action : actions) {
        const float width = min_button_width(ui_, action.label) + spare / to_float(actions.size());
        draw_action(action, ui_.at(bar.cut_left(width, bar_gap)));
    }
}

void CompactFrame::draw_grid(const std::vector<Action>& actions) {
    const Columns grid{ui_, "actions", {0, 0}};
    for (const Action& action : actions) {
        ImGui::TableNextColumn();
        draw_action(action, {});
    }
}

bool CompactFrame::draw_result(const ResultCard& result) {
    draw_stars_and_detail(result);
    std::vector<Action> actions = result.actions;
    if (!actions.empty()) actions.front().look = Look::Main;
    draw_grid(actions);
    if (result.draw_more) result.draw_more(ui_);
    return !run_chosen_action();
}

bool CompactFrame::draw_options(NavigationRequest& wanted) {
    const IdScope scope{game_.key};
    muted_text(ui_, fmt::format("{} · {}", game_.title, activity_.subtitle()));
    draw_modes();
    std::vector<Action> actions = split_actions(compact_column_width(ui_)).in_options;
    std::erase_if(actions, [](const Action& action) { return action.only_compact; });
    if (const std::optional<Action> previous = previous_game_action()) actions.push_back(*previous);
    actions.push_back({"rules", "Rules", [&] { wanted.popup = Popup::Help; }});
    actions.push_back({"codes", "Codes and Seeds", [&] { wanted.popup = Popup::Codes; }});
    if (game_.views->make_workbench)
        actions.push_back(
            {"workbench", "Workbench", [this] { services_.request(ToggleWorkbench{}); }});
    draw_grid(actions);
    ui_.gap(unit);
    activity_.draw_side(ui_);
    return !run_chosen_action();
}

std::unique_ptr<Dialog> make_result_sheet(const Services& services, const GameModule& game,
                                          const Panel& panel) {
    return std::make_unique<FrameSheet>(services, game, panel, nullptr);
}

std::unique_ptr<Dialog> make_options_sheet(const Services& services, const GameModule& game,
                                           const Panel& panel, NavigationRequest& wanted) {
    return std::make_unique<FrameSheet>(services, game, panel, &wanted);
}

}  // namespace parlour::ui

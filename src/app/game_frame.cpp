#include "app/game_frame.hpp"

#include "app/action_bar.hpp"
#include "app/result_card.hpp"
#include "app/top_bar.hpp"
#include "view/game_views.hpp"
#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

/// Gathers what an activity shows. An instance lasts for one frame of drawing.
class GameFrame {
public:
    GameFrame(Ui& ui, const Services& services, const GameModule& game, Activity& activity)
        : ui_(ui),
          services_(services),
          game_(game),
          activity_(activity),
          actions_(activity.actions()) {
        if (!view_) return;
        // The main buttons stay at the end of the bar, and so keep still when a link goes away.
        const std::vector<Action> links = view_->links();
        actions_.insert(std::ranges::find(actions_, Shown::First, &Action::shown), links.begin(),
                        links.end());
        result_ = view_->result();
    }

    void draw(Rect area) {
        if (ui_.compact()) {
            draw_for_phone(area);
        } else {
            std::vector<Action> spare = actions_;
            const Rect side = area.cut_right(ui_.window.width >= 1100 ? 35 * unit : 27 * unit);
            draw_beside_column(area, spare);
            draw_column(side, spare);
        }
        take_action_keys(ui_, actions_, chosen_);
        if (chosen_) chosen_();
    }

    /// Fills the sheet under More, and returns false when the sheet should close.
    bool draw_more() {
        const IdScope scope{game_.key};
        std::vector<Action> spare = phone_actions();
        take_for_bar(ui_, spare, phone_column_width());
        spare.insert(spare.end(), {{"rules", "How to Play", asking(ShowHelp{})},
                                   {"settings", "Settings", asking(GoTo{Place::Settings})}});
        if (view_) std::ranges::copy(tools(), std::back_inserter(spare));
        draw_side(spare);
        if (result_ && result_->draw_more) result_->draw_more(ui_);
        if (chosen_) chosen_();
        return !chosen_;
    }

private:
    std::function<void()> asking(const ShellRequest& request) const {
        return [services = services_, request] { services.request(request); };
    }

    std::vector<Action> tools() const {
        std::vector<Action> tools{{"codes", "Codes", asking(ShowCodes{})}};
        if (game_.views->make_workbench)
            tools.push_back({"workbench", "Workbench", asking(ToggleWorkbench{})});
        return tools;
    }

    float phone_column_width() const {
        const float inside = ui_.window.width - 2 * unit;
        return ui_.layout == Layout::Portrait ? inside
                                              : std::clamp(inside * 0.43F, 29 * unit, 42 * unit);
    }

    /// Once a game is over, its card's lesser actions take the bar.
    std::vector<Action> phone_actions() const {
        std::vector<Action> all = actions_;
        if (result_) {
            std::erase_if(all, [](const Action& action) { return action.look == Look::Disabled; });
            for (Action& action : all) action.shown = std::max(action.shown, Shown::Aside);
            all.insert(all.begin(), result_->actions.begin() + result_->leading,
                       result_->actions.end());
        } else if (Zoom& zoom = activity_.zoom(); zoom.offered) {
            all.insert(all.begin(),
                       {"zoom", zoom.on ? "Fit" : "Zoom", [&zoom] { zoom.on = !zoom.on; }});
        }
        return all;
    }

    void draw_for_phone(Rect area);

    void draw_beside_column(Rect area, std::vector<Action>& spare) {
        const Pane pane{ui_, "game", area};
        const IdScope scope{view_ ? view_->kind() : ""};
        area = area.inset(2 * unit);
        const Rect heading = area.cut_top(top_bar_height(ui_), unit);
        const Rect message =
            area.cut_top(std::max(6.5F * unit, message_height(area.width)), 2 * unit);
        const Rect bar = area.cut_bottom(control_height, 2 * unit);
        draw_board(area);
        draw_action_bar(ui_, bar, take_for_bar(ui_, spare, bar.width), chosen_);
        draw_heading(heading);
        draw_message(message);
    }

    void draw_column(Rect side, const std::vector<Action>& spare) {
        ui_.scene.section = Section::Side;
        const Pane pane{ui_, "side", side, ui_.theme.panel};
        const Rect foot = side.cut_bottom(control_height + 3 * unit);
        {
            // A new ID starts the scrolling from the top, where the card is.
            const IdScope scope{game_.key};
            const ScrollArea column{
                ui_, {"column", (view_ ? 0 : 2) + (result_ ? 1 : 0)}, ui_.at(side)};
            if (view_ && result_) draw_result_card(ui_, *view_, *result_, chosen_);
            draw_side(spare);
        }
        std::vector<Action> at_foot = tools();
        at_foot.back().shown = Shown::First;
        draw_action_bar(ui_, foot.inset(2 * unit, 1.5F * unit), at_foot, chosen_);
    }

    void draw_side(const std::vector<Action>& spare) {
        if (view_) view_->draw_modes(ui_);
        draw_action_grid(ui_, spare, chosen_);
        ui_.gap(unit);
        activity_.draw_side(ui_);
    }

    void draw_heading(Rect bar) const {
        // On a shared computer, it matters most whose try this is.
        const auto* set = view_ && view_->record() ? view_->record()->from<origin::Set>() : nullptr;
        draw_top_bar(
            ui_, bar, services_,
            {game_.title, activity_.subtitle(),
             set && !set->student.empty() ? set->student : game_.short_title, activity_.scores()});
    }

    void draw_board(Rect area) {
        ui_.scene.section = Section::Board;
        ui_.paint.add_to_scene(Role::Area, area, "Board's room");
        ui_.hide_from_mirror();
        ui_.zoom = &activity_.zoom();
        ui_.zoom->offered = false;
        activity_.draw_board(ui_, area);
        ui_.zoom = nullptr;
    }

    /// A message has an icon unless it is plain, so that colour is not the only signal.
    static float icon_room(const Message& message) {
        return message.tone == Tone::Plain ? 0 : 3.25F * unit;
    }
    TextStyle style_of(const Message& message, TextSize size) const {
        return {ink_of(message.tone, ui_.theme), size,
                message.tone == Tone::Good ? Weight::Bold : Weight::Regular};
    }

    float message_height(float width) const {
        const Message message = activity_.message();
        return ui_.paint.paragraph_height(message.text,
                                          width - 2 * ui_.margin() - icon_room(message),
                                          style_of(message, TextSize::Small)) +
               unit / 2;
    }

    /// Call this after the controls, since a message may point at one.
    void draw_message(Rect box) const {
        ui_.scene.section = Section::Message;
        const Message message = activity_.message();
        ui_.paint.fill(box, ui_.theme.panel, corner);
        Rect inside = box.inset(ui_.margin(), 0);
        TextStyle style = style_of(message, TextSize::Body);
        if (const Rect place = inside.cut_left(icon_room(message)); place.width > 0)
            art::draw_icon(ui_.paint, place.part(0, 0, 0.77F, 1).square(),
                           message.tone == Tone::Good ? art::Icon::Tick : art::Icon::Warning,
                           style.ink);
        const auto height = [&] {
            return ui_.paint.paragraph_height(message.text, inside.width, style);
        };
        if (height() > box.height - unit) style.size = TextSize::Small;
        ui_.paint.paragraph(inside.centred(inside.width, height()), message.text, style,
                            Role::Status);
        if (!message.points_at.empty()) point_at(ui_, message.points_at);
    }

    Ui& ui_;
    const Services& services_;
    const GameModule& game_;
    Activity& activity_;
    PlayView* view_ =
        dynamic_cast<PlayView*>(&activity_);  ///< This is null for a review or the like.
    std::vector<Action> actions_;
    std::optional<ResultCard> result_;
    ChosenAction chosen_;
};

class MoreSheet final : public Dialog {
public:
    MoreSheet(const Services& services, const GameModule& game, Activity& activity)
        : services_(services), game_(game), activity_(activity) {}

    ModalFrame frame() const override { return {"More"}; }
    bool allows_copying_code() const override { return true; }
    bool draw(Ui& ui) override {
        return ui.compact() && GameFrame{ui, services_, game_, activity_}.draw_more();
    }

private:
    Services services_;
    const GameModule& game_;
    Activity& activity_;  ///< This lies under the sheet on the stack, and so outlives it.
};

void GameFrame::draw_for_phone(Rect area) {
    const Pane pane{ui_, "game", area};
    const IdScope scope{view_ ? view_->kind() : ""};
    const bool upright = ui_.layout == Layout::Portrait;
    Rect board = area.inset(unit, unit / 2);
    Rect side = upright ? Rect{} : board.cut_right(phone_column_width(), unit);
    Rect& column = upright ? board : side;
    const Rect heading = column.cut_top(top_bar_height(ui_), unit / 2);
    column.cut_bottom(unit / 2);
    const Rect bar = column.cut_bottom(control_height, unit);

    Rect message;
    Rect inset;
    if (view_ && result_) {
        message = column.cut_bottom(
            upright ? result_height(ui_, *view_, *result_, column.width) : column.height, unit);
    } else {
        // Room for three lines keeps the board still as the message changes.
        message = {column.x, column.y, column.width, 7.25F * unit};
        const float shape = activity_.inset_aspect_ratio();
        if (shape > 0 && upright) {
            message.height = std::clamp(area.height * 0.2F - 3 * unit, 11.5F * unit, 16 * unit);
            inset = message.cut_right(
                std::clamp(message.height * shape, control_height, message.height), unit / 2);
        }
        message.height = std::max(message.height, message_height(message.width));
        column.cut_top(message.height, unit / 2);
        if (shape > 0 && !upright && side.height > control_height + unit)
            inset = side.inset(0, unit / 2);
    }

    draw_board(board);
    if (inset.width > 0) activity_.draw_inset(ui_, inset);
    if (view_ && result_) draw_phone_result(ui_, message, *view_, *result_, chosen_);
    std::vector<Action> spare = phone_actions();
    std::vector<Action> on_bar = take_for_bar(ui_, spare, bar.width);
    on_bar.push_back({"more", "More", [this] {
                          services_.request(
                              Show{std::make_shared<MoreSheet>(services_, game_, activity_)});
                      }});
    draw_action_bar(ui_, bar, on_bar, chosen_);
    draw_heading(heading);
    if (!result_) draw_message(message);
}

}  // namespace

void draw_game_frame(Ui& ui, Rect area, const Services& services, const GameModule& game,
                     Activity& activity) {
    if (auto* view = dynamic_cast<PlayView*>(&activity)) view->advance_finale(ui);
    GameFrame{ui, services, game, activity}.draw(area);
}

}  // namespace parlour::ui

#pragma once

#include "ui/kit/widgets.hpp"

namespace parlour::ui {

/// A titled card over a dimmed window, for as long as this object lives.
class DialogCard {
public:
    static constexpr float width = 76 * unit;

    DialogCard(Ui& ui, Rect window, std::string_view title, float height,
               std::string_view close_label = "Close", float inner_width = width)
        : ui_(ui),
          region_(ui, "Dialog", window, Region::Layer::Dialog),
          window_(window),
          card_(
              window.centred(std::min(inner_width + 6 * unit, window.width - 2 * unit),
                             std::min(height + control_height + 8 * unit, window.height - unit))) {
        // Blending is slow in software, so what the card will hide is left out.
        const Rect hidden = card_.inset(2 * corner);
        for (const Rect strip : {window.cut_top(hidden.y - window.y),
                                 window.cut_bottom(window.bottom() - hidden.bottom()),
                                 window.cut_left(hidden.x - window.x),
                                 window.cut_right(window.right() - hidden.right())})
            ui.paint.fill(strip, {black, 0.6F});
        ui.paint.fill(card_, ui.theme.panel, 2 * corner);
        rest = card_.inset(3 * unit);
        Rect top = rest.cut_top(control_height, 2 * unit);
        pressed_close_ = !close_label.empty() && button(ui, close_label, top.cut_right(11 * unit));
        ui.paint.text(top, title, {ui.theme.text, TextSize::Title, Weight::Bold});
    }

    /// Call it last, so that the dialog's own controls have had first claim on the pointer.
    bool closed() {
        const bool clicked_outside =
            ui_.touch("Backdrop", window_).clicked && !card_.contains(ui_.pointer());
        return pressed_close_ || clicked_outside || ui_.escaped_field || ui_.take(Key::Escape);
    }

    /// Cut the contents from the top of this.
    Rect rest;

private:
    Ui& ui_;
    Region region_;
    Rect window_;
    Rect card_;
    bool pressed_close_ = false;
};

/// Asked before something is lost.
struct Question {
    std::string_view title;
    std::string consequence;
    std::string_view yes;
    std::string_view no;
};

/// Gives the answer once there is one. Enter and Esc both say no.
inline std::optional<bool> ask(Ui& ui, Rect window, const Question& question) {
    DialogCard dialog{ui, window, question.title, 13 * unit, "", 64 * unit};
    prose(ui, dialog.rest, question.consequence, {ui.theme.text});
    Rect row = dialog.rest.cut_bottom(control_height);
    const bool no = button(ui, question.no, row.cut_right(14 * unit, unit), Look::Main);
    if (button(ui, question.yes, row.cut_right(20 * unit))) return true;
    return no || dialog.closed() || ui.take(Key::Enter) ? std::optional{false} : std::nullopt;
}

}  // namespace parlour::ui

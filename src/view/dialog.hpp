#pragma once

#include <memory>

#include "widgets/windows.hpp"

namespace parlour::ui {

/// The contents of a modal popup.
class Dialog {
public:
    virtual ~Dialog() = default;

    virtual ModalFrame frame() const = 0;
    /// Whether Ctrl+C should still copy the code of the game under it.
    virtual bool allows_copying_code() const { return false; }
    /// False when it is done.
    virtual bool draw(Ui& ui) = 0;
};

/// Asked before something is lost.
struct Confirmation {
    std::string_view title;
    std::string consequence;
    std::string_view yes;
    std::string_view no;

    ModalFrame frame() const { return {title, "", 64 * unit}; }
    /// Gives the answer once there is one. Enter and Esc both say no.
    std::optional<bool> draw(Ui& ui) const;
};

/// Goes on only after a yes.
std::unique_ptr<Dialog> make_confirmation_dialog(Confirmation confirmation,
                                                 std::function<void()> on_yes);

}  // namespace parlour::ui

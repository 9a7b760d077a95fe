#pragma once

#include <memory>

#include "view/layer.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {

/// A dialog draws the contents of a modal popup.
class Dialog : public Layer {
public:
    virtual ModalFrame frame() const = 0;
    /// Returns true if Ctrl+C should still copy the code of the game under the dialog.
    virtual bool allows_copying_code() const { return false; }
    /// Returns false when the dialog should close.
    virtual bool draw(Ui& ui) = 0;
};

/// A confirmation is a yes/no question that is asked before something is lost.
struct Confirmation {
    std::string_view title;
    std::string consequence;
    std::string_view yes;
    std::string_view no;

    ModalFrame frame() const { return {title, "", 64 * unit}; }
    /// Returns nullopt until the player answers. Enter and Esc both mean no.
    std::optional<bool> draw(Ui& ui) const;
};

std::unique_ptr<Dialog> make_confirmation_dialog(Confirmation confirmation,
                                                 std::function<void()> on_yes);

}  // namespace parlour::ui

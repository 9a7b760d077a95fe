#include "view/dialog.hpp"

#include "widgets/flow.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

class ConfirmationDialog final : public Dialog {
public:
    ConfirmationDialog(Confirmation confirmation, std::function<void()> on_yes)
        : confirmation_(std::move(confirmation)), on_yes_(std::move(on_yes)) {}

    ModalFrame frame() const override { return confirmation_.frame(); }
    bool draw(Ui& ui) override {
        const std::optional<bool> answer = confirmation_.draw(ui);
        if (answer == true) on_yes_();
        return !answer;
    }

private:
    Confirmation confirmation_;
    std::function<void()> on_yes_;
};

}  // namespace

std::optional<bool> Confirmation::draw(Ui& ui) const {
    wrapped_text(ui, consequence, {ui.theme.text}, 3 * unit);
    const Grid grid{ui, "answers", narrowest_button, 2};
    if (grid.button("yes", yes)) return true;
    const bool refused = grid.button("no", no, Look::Main);
    return refused || ui.take(Key::Enter) || ui.take(Key::Escape) ? std::optional{false}
                                                                  : std::nullopt;
}

std::unique_ptr<Dialog> make_confirmation_dialog(Confirmation confirmation,
                                                 std::function<void()> on_yes) {
    return std::make_unique<ConfirmationDialog>(std::move(confirmation), std::move(on_yes));
}

}  // namespace parlour::ui

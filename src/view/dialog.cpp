#include "view/dialog.hpp"

#include "widgets/controls.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

class QuestionDialog final : public Dialog {
public:
    QuestionDialog(Question question, std::function<void()> on_yes)
        : question_(std::move(question)), on_yes_(std::move(on_yes)) {}

    ModalFrame frame() const override { return question_.frame(); }
    bool draw(Ui& ui) override {
        const std::optional<bool> answer = question_.draw(ui);
        if (answer == true) on_yes_();
        return !answer;
    }

private:
    Question question_;
    std::function<void()> on_yes_;
};

}  // namespace

std::optional<bool> Question::draw(Ui& ui) const {
    prose(ui, consequence, {ui.theme.text}, 3 * unit);
    Rect row = ui.room().cut_top(control_height);
    const bool refused = button(ui, "no", no, ui.at(row.cut_right(14 * unit, unit)), Look::Main);
    if (button(ui, "yes", yes, ui.at(row.cut_right(20 * unit)))) return true;
    return refused || ui.take(Key::Enter) || ui.take(Key::Escape) ? std::optional{false}
                                                                  : std::nullopt;
}

std::unique_ptr<Dialog> make_question_dialog(Question question, std::function<void()> on_yes) {
    return std::make_unique<QuestionDialog>(std::move(question), std::move(on_yes));
}

}  // namespace parlour::ui

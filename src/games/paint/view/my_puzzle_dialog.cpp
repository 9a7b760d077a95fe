#include "base/text.hpp"
#include "games/paint/view/board_view.hpp"
#include "games/paint/view/dialogs.hpp"
#include "widgets/flow.hpp"
#include "widgets/text.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

class MyPuzzleDialog final : public Dialog {
public:
    MyPuzzleDialog(const Services& services, std::int64_t id, picture::Picture picture)
        : services_(services),

          id_(id),
          picture_(std::move(picture)),
          name_{picture_.name} {}

    ModalFrame frame() const override {
        return deleting_ ? confirmation().frame() : ModalFrame{"My puzzle"};
    }

    bool draw(Ui& ui) override {
        if (!deleting_) return draw_options(ui);
        const std::optional<bool> erase = confirmation().draw(ui);
        deleting_ = !erase;
        if (erase != true) return true;
        services_.my_puzzles.erase(id_);
        services_.request(Announce{fmt::format("Deleted {}.", quote(picture_.name))});
        return false;
    }

private:
    Confirmation confirmation() const {
        return {
            "Delete this puzzle?",
            fmt::format("{} will go from My puzzles. This cannot be undone.", quote(picture_.name)),
            "Delete It", "Keep It"};
    }

    bool draw_options(Ui& ui) {
        const Columns halves{ui,
                             "halves",
                             ui.compact() ? std::vector{0.0F} : std::vector{24 * unit, 0.0F},
                             {3 * unit, 0}};
        ImGui::TableNextColumn();
        draw_thumbnail(ui, ui.reserve((ui.compact() ? 14 : 24) * unit, 0), picture_.board);
        ImGui::TableNextColumn();
        if (draw_name(ui)) return false;

        const Grid buttons{ui, "buttons", narrowest_button, 2};
        if (buttons.button("edit", "Edit in Studio")) edit_in_studio(services_, picture_);
        const bool copied = buttons.button("copy", services_.share_label());
        if (copied) services_.share_code(code_of(picture_.board));
        if (buttons.button("export", "Export"))
            services_.request(Show{make_export_dialog(services_, picture_)});
        deleting_ = buttons.button("delete", "Delete");
        return !copied;
    }

    /// Returns true once the puzzle has been renamed.
    bool draw_name(Ui& ui) {
        heading(ui, "Name");
        const Submit submitted = field_with_button(
            ui, "name", "New name", name_,
            {.label = "Rename",
             .look = enabled_if(name_.text != picture_.name, Look::Main),
             .needs_text = false},
            {.wrong = !error_.empty(), .longest = saves::MyPuzzles::longest_name});
        if (submitted.edited) error_.clear();
        ui.paint.paragraph(ui.reserve((ui.compact() && !error_.empty() ? 7 : 3) * unit), error_,
                           {ui.theme.problem, TextSize::Small});
        if (!submitted) return false;
        const Result<void> renamed = services_.my_puzzles.rename(id_, name_.text);
        if (renamed) {
            services_.request(Announce{fmt::format("Renamed to {}.", quote(name_.text))});
        } else {
            error_ = renamed.error().message;
            name_.wants_keyboard = true;
        }
        return renamed.has_value();
    }

    Services services_;
    std::int64_t id_;
    picture::Picture picture_;
    TextField name_;
    std::string error_;
    bool deleting_ = false;
};

}  // namespace

std::unique_ptr<Dialog> make_my_puzzle_dialog(const Services& services, std::int64_t id,
                                              picture::Picture picture) {
    return std::make_unique<MyPuzzleDialog>(services, id, std::move(picture));
}

}  // namespace parlour::ui

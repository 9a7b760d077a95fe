#include "base/text.hpp"
#include "games/code.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/paint/board_view.hpp"
#include "ui/pictures/dialogs.hpp"

namespace parlour::ui {
namespace {

class OwnPuzzleDialog final : public PictureDialog {
public:
    OwnPuzzleDialog(const Services& services, std::int64_t id) : services_(services), id_(id) {
        if (const OwnPuzzle* puzzle = services.album.find(id)) typed_ = puzzle->name;
    }

    bool draw(Ui& ui, Rect window) override {
        const OwnPuzzle* found = services_.album.find(id_);
        if (!found) return false;
        const picture::Picture picture{found->name, found->board};
        return deleting_ ? draw_question(ui, window, picture) : draw_options(ui, window, picture);
    }

private:
    bool draw_question(Ui& ui, Rect window, const picture::Picture& picture) {
        const std::string consequence =
            fmt::format("{} will go from My puzzles. This cannot be undone.", quote(picture.name));
        const std::optional<bool> erase =
            ask(ui, window, {"Delete this puzzle?", consequence, "Delete It", "Keep It"});
        if (erase == true) {
            services_.album.erase(id_);
            services_.errand = Announce{fmt::format("Deleted {}.", quote(picture.name))};
        }
        if (erase) deleting_ = false;
        return true;
    }

    bool draw_options(Ui& ui, Rect window, const picture::Picture& picture) {
        DialogCard dialog{ui, window, "My puzzle", 24 * unit};
        Rect& column = dialog.rest;
        draw_thumbnail(ui, column.cut_left(24 * unit, 3 * unit), picture.board);
        heading(ui, column, "Name");
        Rect row = column.cut_top(control_height, unit / 2);
        const Rect go = row.cut_right(12 * unit, unit);
        const FieldEvent field =
            text_field(ui, "New name", row, typed_, {.wrong = !error_.empty()});
        if (field.edited) error_.clear();
        if (button(ui, "Rename", go, typed_ == picture.name ? Look::Disabled : Look::Main) ||
            field.entered) {
            if (const Result<void> renamed = services_.album.rename(id_, typed_); renamed) {
                services_.errand = Announce{fmt::format("Renamed to {}.", quote(typed_))};
            } else {
                error_ = renamed.error().message;
                ui.focus.move_to("New name", Focus::By::Keyboard);
            }
        }
        ui.paint.paragraph(column, error_, {ui.theme.problem, TextSize::Small});

        const Rect buttons = column.cut_bottom(2 * control_height + unit);
        const auto place = [&](int index) {
            return buttons.row(index / 2, 2, unit).column(index % 2, 2, unit);
        };
        if (button(ui, "Edit in Studio", place(0))) services_.errand = EditPicture{picture};
        if (button(ui, "Copy Code", place(1))) {
            platform::Gui::copy_text(code_of(picture.board));
            services_.errand =
                Announce{"The puzzle's code is copied. A friend pastes it into Parlour."};
        }
        if (button(ui, "Export", place(2))) services_.errand = ExportPicture{picture};
        if (button(ui, "Delete", place(3))) deleting_ = true;
        return !dialog.closed();
    }

    Services services_;
    std::int64_t id_;
    std::string typed_;
    std::string error_;
    bool deleting_ = false;
};

}  // namespace

std::unique_ptr<PictureDialog> make_own_puzzle_dialog(const Services& services, std::int64_t id) {
    return std::make_unique<OwnPuzzleDialog>(services, id);
}

}  // namespace parlour::ui

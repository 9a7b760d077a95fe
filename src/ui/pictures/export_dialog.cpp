#include "base/text.hpp"
#include "platform/files.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/pictures/dialogs.hpp"
#include "ui/pictures/file_chooser.hpp"

namespace parlour::ui {
namespace {

using picture::Export;
using platform::IfExists;

class ExportDialog final : public PictureDialog {
public:
    ExportDialog(const Services& services, std::filesystem::path& folder, picture::Picture picture)
        : services_(services),
          chooser_(services.background, folder),
          board_(std::move(picture.board)),
          typed_(std::move(picture.name)) {
        std::ranges::replace(typed_, '/', '-');
        use_format(Export::Png);
    }

    bool draw(Ui& ui, Rect window) override {
        if (const std::optional<Result<bool>> written =
                writing_ ? writing_->take() : std::nullopt) {
            writing_.reset();
            if (!*written) error_ = printable(written->error().message);
            asking_ = *written == false;
            if (*written == true)
                services_.errand =
                    Announce{fmt::format("Exported to {}.", printable(path_.string()))};
            ui.focus.clear();
            field_has_keys_ = false;
        }
        return asking_ ? draw_question(ui, window) : draw_chooser(ui, window);
    }

private:
    void use_format(Export format) {
        if (const auto named = picture::export_named(typed_))
            typed_.resize(typed_.size() - extension_of(*named).size());
        typed_ += extension_of(format);
        format_ = format;
    }

    void write(IfExists if_exists) {
        error_.clear();
        writing_ = services_.background.start<Result<bool>>(
            [path = path_, board = board_, format = format_, if_exists](const std::stop_token&,
                                                                        const auto& report) {
                report(platform::write_file(path, exported(board, format), if_exists));
            });
    }

    bool draw_question(Ui& ui, Rect window) {
        const std::string consequence = fmt::format(
            "There is already a file called {} in that folder. What it holds now would be lost.",
            quote(path_.filename().string()));
        const std::optional<bool> replace =
            ask(ui, window, {"Replace the file?", consequence, "Replace", "Keep It"});
        if (replace) asking_ = false;
        if (replace == true) write(IfExists::Replace);
        return true;
    }

    bool draw_chooser(Ui& ui, Rect window) {
        DialogCard dialog{ui, window, "Export the picture", 60 * unit, "Cancel"};
        Rect row = dialog.rest.cut_top(control_height, unit / 2);
        const Rect go = row.cut_right(13 * unit, unit);
        const Rect formats = row.cut_right(16 * unit, unit);
        const FieldEvent field =
            text_field(ui, "File name", row, typed_, {"A name for the file", !error_.empty()});
        if (!std::exchange(field_has_keys_, true))
            ui.focus.move_to("File name", Focus::By::Keyboard);
        if (field.edited) error_.clear();
        format_ = picture::export_named(trim(typed_)).value_or(format_);
        if (choose(ui, "Format", formats, {"PNG", "Text"}, format_)) use_format(format_);
        const bool named = !trim(typed_).empty();
        if ((button(ui, "Save File", go, named ? Look::Main : Look::Disabled) || field.entered) &&
            named && !writing_) {
            path_ = platform::typed_path(typed_, chooser_.folder());
            if (!picture::export_named(path_.string())) path_ += extension_of(format_);
            write(IfExists::Keep);
        }
        prose(ui, dialog.rest,
              error_.empty() ? "Either kind of file opens in Parlour as exactly this puzzle. It "
                               "goes in the folder below."
                             : error_,
              {error_.empty() ? ui.theme.muted : ui.theme.problem, TextSize::Small}, 2 * unit);
        if (const std::optional<std::string> picked = chooser_.draw(ui, dialog.rest))
            typed_ = *picked;
        return !dialog.closed();
    }

    Services services_;
    FileChooser chooser_;
    paint::Board board_;
    std::string typed_;
    bool field_has_keys_ = false;
    Export format_ = Export::Png;
    std::filesystem::path path_;
    std::optional<platform::Job<Result<bool>>> writing_;
    bool asking_ = false;
    std::string error_;
};

}  // namespace

std::unique_ptr<PictureDialog> make_export_dialog(const Services& services,
                                                  std::filesystem::path& folder,
                                                  picture::Picture picture) {
    return std::make_unique<ExportDialog>(services, folder, std::move(picture));
}

}  // namespace parlour::ui

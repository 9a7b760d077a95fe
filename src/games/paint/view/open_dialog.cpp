#include <filesystem>

#include "base/text.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/preview.hpp"
#include "view/file_chooser.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

class OpenDialog final : public Dialog {
public:
    OpenDialog(const Services& services, const std::optional<std::string>& file)
        : services_(services) {
        file ? read(*file) : ask();
    }

    ModalFrame frame() const override {
        if (reading_.running()) return {"Reading…", "Cancel"};
        if (refusal_) return {"That cannot be opened"};
        return preview_ ? ModalFrame{"Make it a puzzle", "Cancel", 112 * unit}
                        : ModalFrame{"Open a picture", "Cancel"};
    }

    bool draw(Ui& ui) override {
        if (reading_.running() || refusal_) {
            draw_file_status(ui);
        } else if (!preview_) {
            draw_path_field(ui);
        } else if (preview_->draw(ui)) {
            ask();
        }
        return !cancelled_;
    }

private:
    void ask() {
        preview_.reset();
        refusal_.reset();
        chooser_.path().wants_keyboard = true;
        chooser_.show_dialog(
            {platform::FilePurpose::Open, "Open a picture", services_.picture_folder},
            {.chosen = [this](const std::string& file) { read(file); },
             .cancelled = [this] { cancelled_ = true; }});
    }

    void read(const std::string& file) {
        chooser_.close_dialog();
        file_ = file;
        reading_ =
            services_.jobs.start(paint::ReadPicture{file}, [this](Result<picture::Readings> read) {
                if (!read) {
                    refusal_ = read.error();
                    return;
                }
                services_.picture_folder = file_.parent_path();
                preview_.emplace(services_, printable(file_.stem().string()), std::move(*read));
            });
    }

    void draw_file_status(Ui& ui) {
        ui.paint.text(ui.reserve(3 * unit),
                      printable((file_.has_filename() ? file_.filename() : file_).string()),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        if (!refusal_) return;
        wrapped_text(ui, refusal_->message, {ui.theme.problem}, 3 * unit);
        if (button(ui, "another", "Choose Another", {}, Look::Main) || ui.take(Key::Enter)) ask();
    }

    void draw_path_field(Ui& ui) {
        if (services_.host.in_browser()) {
            wrapped_text(
                ui,
                ui.touch ? "Choose a photo, a drawing or a text grid."
                         : "Choose a picture or a text grid, drop one on this page, or paste one.",
                {ui.theme.text}, 2 * unit);
            if (button(ui, "choose", "Choose a File", {}, Look::Main)) ask();
            return;
        }
        wrapped_text(
            ui,
            chooser_.dialog_is_open()
                ? "Choose a file in the other window, drop one on this window, or type its path."
                : "Drop a file on this window, or type its path.",
            {ui.theme.text});
        muted_text(ui, "It may be a PNG, JPEG, BMP, GIF, WebP or a text grid.");
        if (const auto file =
                chooser_.draw_path_field(ui, "Path", "~/Pictures/cat.png", {"Open", Look::Main}))
            read(*file);
    }

    Services services_;
    FileChooser chooser_{services_};
    bool cancelled_ = false;
    std::filesystem::path file_;
    platform::Job reading_;
    std::optional<Error> refusal_;
    std::optional<Preview> preview_;
};

}  // namespace

std::unique_ptr<Dialog> make_open_dialog(const Services& services,
                                         const std::optional<std::string>& file) {
    return std::make_unique<OpenDialog>(services, file);
}

}  // namespace parlour::ui

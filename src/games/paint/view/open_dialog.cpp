#include <filesystem>

#include "base/text.hpp"
#include "games/paint/view/jobs.hpp"
#include "games/paint/view/preview.hpp"
#include "platform/host_jobs.hpp"
#include "widgets/text.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

class OpenDialog final : public Dialog {
public:
    OpenDialog(const Services& services, PaintMailbox& mailbox,
               const std::optional<std::string>& file)
        : services_(services), mailbox_(mailbox) {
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
            draw_news(ui);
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
        path_.wants_keyboard = true;
        if (!services_.host.can_choose_files()) return;
        choosing_ = services_.jobs.start(
            platform::ChooseFile{
                platform::FilePurpose::Open, "Open a picture",
                mailbox_.folder.empty() ? services_.host.file_named("") : mailbox_.folder},
            [this](const platform::ChooseFile::Reply& chosen) {
                if (!chosen) chooser_failure_ = chosen.error().message;
                if (chosen && *chosen) read(**chosen);
                cancelled_ = chosen && !*chosen;
            });
    }

    void read(const std::string& file) {
        choosing_.cancel();
        file_ = file;
        reading_ =
            services_.jobs.start(paint::ReadPicture{file}, [this](Result<picture::Readings> read) {
                if (!read) {
                    refusal_ = read.error();
                    return;
                }
                mailbox_.folder = file_.parent_path();
                preview_.emplace(services_, mailbox_, printable(file_.stem().string()),
                                 std::move(*read));
            });
    }

    void draw_news(Ui& ui) {
        ui.paint.text(ui.reserve(3 * unit),
                      printable((file_.has_filename() ? file_.filename() : file_).string()),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        if (!refusal_) return;
        prose(ui, refusal_->message, {ui.theme.problem}, 3 * unit);
        const Rect place = ui.room().cut_top(control_height).cut_right(20 * unit);
        if (button(ui, "another", "Choose Another", ui.at(place), Look::Main) ||
            ui.take(Key::Enter))
            ask();
    }

    void draw_path_field(Ui& ui) {
        if (services_.host.in_browser()) {
            prose(ui,
                  ui.touch
                      ? "Choose a photo, a drawing or a text grid."
                      : "Choose a picture or a text grid, drop one on this page, or paste one.",
                  {ui.theme.text}, 2 * unit);
            if (button(ui, "choose", "Choose a File", {}, Look::Main)) ask();
            return;
        }
        prose(ui,
              choosing_.running()
                  ? "Choose a file in the other window, drop one on this window, or type its path."
                  : "Drop a file on this window, or type its path.",
              {ui.theme.text});
        remark(ui, "It may be a PNG, JPEG, BMP, GIF, WebP or a text grid.");
        const bool entered =
            text_field(ui, "path", "Path", path_, beside_button, {"~/Pictures/cat.png"}).entered;
        const bool has_path = !trim(path_.text).empty();
        ImGui::SameLine();
        if ((button(ui, "open", "Open", {}, enabled_if(has_path, Look::Main)) || entered) &&
            has_path)
            read(services_.host.file_named(path_.text));
        complaint(ui, chooser_failure_);
    }

    Services services_;
    PaintMailbox& mailbox_;
    TextField path_;
    platform::Job choosing_;
    std::string chooser_failure_;
    bool cancelled_ = false;
    std::filesystem::path file_;
    platform::Job reading_;
    std::optional<Error> refusal_;
    std::optional<Preview> preview_;
};

}  // namespace

std::unique_ptr<Dialog> make_open_dialog(const Services& services, PaintMailbox& mailbox,
                                         const std::optional<std::string>& file) {
    return std::make_unique<OpenDialog>(services, mailbox, file);
}

}  // namespace parlour::ui

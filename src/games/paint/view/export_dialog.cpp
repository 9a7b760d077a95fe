#include <filesystem>

#include "base/text.hpp"
#include "games/paint/view/dialogs.hpp"
#include "view/file_chooser.hpp"
#include "widgets/controls.hpp"
#include "widgets/text.hpp"
#include "widgets/text_field.hpp"

namespace parlour::ui {
namespace {

using picture::Export;
using platform::IfExists;

class ExportDialog final : public Dialog {
public:
    ExportDialog(const Services& services, picture::Picture picture)
        : services_(services),

          board_(std::move(picture.board)),
          name_{std::move(picture.name), !services.host.display().touch} {
        std::ranges::replace(name_.text, '/', '-');
        use_format();
    }

    ModalFrame frame() const override {
        return confirmation_ ? confirmation_->frame() : ModalFrame{"Export the picture", "Cancel"};
    }

    bool draw(Ui& ui) override {
        if (!confirmation_) {
            draw_form(ui);
        } else if (const std::optional<bool> replace = confirmation_->draw(ui)) {
            confirmation_.reset();
            name_.wants_keyboard = true;
            if (*replace) write(IfExists::Replace);
        }
        return !written_;
    }

private:
    bool downloads() const { return services_.host.in_browser(); }
    bool has_dialog() const { return chooser_.has_dialog() && !downloads(); }

    void use_format() {
        if (const auto named = picture::export_named(name_.text))
            name_.text.resize(name_.text.size() - extension_of(*named).size());
        name_.text += extension_of(format_);
    }

    std::string with_extension(std::string file) const {
        return picture::export_named(file) ? file : file.append(extension_of(format_));
    }

    void draw_form(Ui& ui) {
        muted_text(ui, "Either kind of file opens in Parlour as exactly this puzzle.");
        const FieldEvent field =
            text_field(ui, "name", "File name", name_, {ui.compact() ? 0 : -31 * unit},
                       {"A name for the file", !error_.empty()});
        if (field.edited) error_.clear();
        format_ = picture::export_named(trim(name_.text)).value_or(format_);
        if (!ui.compact()) ImGui::SameLine();
        if (choose(ui, "format", "Format", {"PNG", "Text"}, format_, {16 * unit})) use_format();
        ImGui::SameLine();
        const std::string name{trim(name_.text)};
        const bool ready = !name.empty() && !job_.running() && !chooser_.dialog_is_open();
        const std::string typed_file = services_.host.resolve_path(with_extension(name));
        if ((button(ui, "save",
                    has_dialog()  ? "Save As…"
                    : downloads() ? "Download"
                                  : "Save File",
                    {}, enabled_if(ready, Look::Main)) ||
             field.entered) &&
            ready) {
            file_ = typed_file;
            has_dialog() ? choose_file() : write(IfExists::Keep);
        }
        error_text(ui, error_);
        if (!has_dialog() && !downloads() && !name.empty() && error_.empty())
            muted_text(ui, fmt::format("It goes to {}. Type a path for another folder.",
                                       printable(typed_file)));
    }

    void choose_file() {
        const bool bare_name =
            name_.text.find('/') == std::string::npos && !services_.picture_folder.empty();
        const std::string start =
            bare_name ? std::filesystem::path{services_.picture_folder} / file_.filename() : file_;
        const auto write_chosen = [this](const std::string& chosen) {
            file_ = with_extension(chosen);
            // The system's dialog has confirmed replacing only the exact file that it returned.
            write(file_ == chosen ? IfExists::Replace : IfExists::Keep);
        };
        chooser_.show_dialog(
            {platform::FilePurpose::Save, "Export the picture", start},
            {.chosen = write_chosen, .no_dialog = [this] { error_ = chooser_.dialog_error(); }});
    }

    void write(IfExists if_exists) {
        error_.clear();
        const std::string bytes =
            exported(board_, picture::export_named(file_.string()).value_or(format_));
        job_ = services_.jobs.start(
            platform::WriteFile{file_, bytes, if_exists}, [this](const Result<bool>& written) {
                if (!written) {
                    error_ = printable(written.error().message);
                    name_.wants_keyboard = true;
                } else if (*written) {
                    written_ = true;
                    services_.picture_folder = file_.parent_path();
                    services_.request(Announce{
                        downloads() ? offered_as_download(file_.string())
                                    : fmt::format("Exported to {}.", printable(file_.string()))});
                } else {
                    confirmation_ = confirmation_to_replace(file_);
                }
            });
    }

    Services services_;
    paint::Board board_;
    TextField name_;
    FileChooser chooser_{services_};
    Export format_ = Export::Png;
    std::filesystem::path file_;
    platform::Job job_;
    std::optional<Confirmation> confirmation_;
    std::string error_;
    bool written_ = false;
};

}  // namespace

std::unique_ptr<Dialog> make_export_dialog(const Services& services, picture::Picture picture) {
    return std::make_unique<ExportDialog>(services, std::move(picture));
}

}  // namespace parlour::ui

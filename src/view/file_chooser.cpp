#include "view/file_chooser.hpp"

#include "base/text.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

void FileChooser::show_dialog(platform::ChooseFile request, const Callbacks& callbacks) {
    if (!has_dialog()) {
        if (callbacks.no_dialog) callbacks.no_dialog();
        return;
    }
    if (request.start.empty()) request.start = host_.resolve_path("");
    dialog_ = jobs_.start(request, [this, callbacks](const platform::ChooseFile::Reply& file) {
        if (file && *file) return callbacks.chosen(**file);
        if (!file) dialog_error_ = file.error().message;
        if (const auto& callback = file ? callbacks.cancelled : callbacks.no_dialog) callback();
    });
}

std::optional<std::string> FileChooser::draw_path_field(Ui& ui, std::string_view name,
                                                        std::string_view example,
                                                        const FieldButton& submit) {
    const Submit submitted = field_with_button(ui, "path", name, path_, submit, {example});
    error_text(ui, dialog_error_);
    return submitted ? std::optional{host_.resolve_path(path_.text)} : std::nullopt;
}

Confirmation confirmation_to_replace(const std::string& file) {
    return {"Replace that file?",
            fmt::format("{} is there already. What it holds now would be lost.", printable(file)),
            "Replace", "Keep It"};
}

std::string offered_as_download(const std::string& file) {
    return fmt::format("{} was offered as a download. Check that it was saved.", printable(file));
}

}  // namespace parlour::ui

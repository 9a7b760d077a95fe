#include "app/file_saver.hpp"

#include "base/text.hpp"

namespace parlour::ui {

void FileSaver::save(const std::string& title, std::string_view name, std::string bytes,
                     std::function<void()> on_saved) {
    using platform::IfExists;
    on_saved_ = std::move(on_saved);
    const std::string default_file = services_.host.resolve_path(name);
    const auto write_unasked = [this, default_file, bytes] {
        write(default_file, bytes, IfExists::Keep);
    };
    if (services_.host.in_browser()) return write_unasked();
    // The system's dialog has already asked whether to replace an existing file.
    chooser_.show_dialog(
        {platform::FilePurpose::Save, title, default_file},
        {.chosen = [this, bytes = std::move(bytes)](
                       const std::string& file) { write(file, bytes, IfExists::Replace); },
         .no_dialog = write_unasked});
}

void FileSaver::write(const std::string& file, const std::string& bytes,
                      platform::IfExists if_exists) {
    const auto finish = [this, file, bytes](const Result<bool>& written) {
        if (!written) return on_status_({printable(written.error().message), Tone::Problem});
        if (*written && on_saved_) on_saved_();
        if (services_.host.in_browser()) return on_status_({offered_as_download(file), Tone::Good});
        if (*written)
            return on_status_(
                {fmt::format("{} {}.", success_prefix_, printable(file)), Tone::Good});
        services_.confirm(confirmation_to_replace(file),
                          [this, file, bytes] { write(file, bytes, platform::IfExists::Replace); });
    };
    job_ = services_.jobs.start(platform::WriteFile{file, bytes, if_exists}, finish);
}

}  // namespace parlour::ui

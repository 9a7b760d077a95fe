#include "app/file_saver.hpp"

#include "base/text.hpp"

namespace parlour::ui {

void FileSaver::save(const std::string& title, std::string_view name, std::string bytes) {
    using platform::ChooseFile;
    using platform::IfExists;
    const std::string file = services_.host.file_named(name);
    if (services_.host.in_browser() || !services_.host.can_choose_files() || chooser_failed_)
        return write(file, bytes, IfExists::Keep);
    job_ = services_.jobs.start(
        ChooseFile{platform::FilePurpose::Save, title, file},
        [this, file, bytes = std::move(bytes)](const ChooseFile::Reply& chosen) {
            chooser_failed_ = !chosen;
            if (!chosen) write(file, bytes, IfExists::Keep);
            if (chosen && *chosen) write(**chosen, bytes, IfExists::Replace);
        });
}

void FileSaver::write(const std::string& file, const std::string& bytes,
                      platform::IfExists if_exists) {
    const auto finish = [this, file, bytes](const Result<bool>& written) {
        if (!written) return on_news_({printable(written.error().message), Tone::Problem});
        if (*written) return on_news_({fmt::format("{} {}.", done_, printable(file)), Tone::Good});
        services_.ask_first(
            {"Replace that file?",
             fmt::format("{} is there already. What it holds now would be lost.", printable(file)),
             "Replace", "Keep It"},
            [this, file, bytes] { write(file, bytes, platform::IfExists::Replace); });
    };
    job_ = services_.jobs.start(platform::WriteFile{file, bytes, if_exists}, finish);
}

}  // namespace parlour::ui

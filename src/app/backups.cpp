#include "app/backups.hpp"

#include "base/text.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {

void Backups::draw(Ui& ui) {
    if (button(ui, "back-up", "Back Up", {(ui.room().width - unit) / 2})) back_up();
    ImGui::SameLine();
    if (button(ui, "restore", "Restore")) choose_backup();
    if (asks_for_path_) {
        if (const auto file =
                chooser_.draw_path_field(ui, "Backup's path", "~/parlour-backup.db", {"Open"}))
            restore(*file);
    }
    if (status_.text.empty()) return scrolled_to_status_.clear();
    wrapped_text(ui, status_.text, {ink_of(status_.tone, ui.theme), TextSize::Small}, 0,
                 Role::Status);
    // On a phone the status is below the foot of the screen, so a new status is scrolled into view.
    if (std::exchange(scrolled_to_status_, status_.text) != status_.text)
        ImGui::SetScrollHereY(0.5F);
}

void Backups::report(const Error& error) { status_ = {printable(error.message), Tone::Problem}; }

void Backups::back_up() {
    const auto save = [this](Result<std::string> bytes) {
        if (!bytes) return report(bytes.error());
        saver_.save("Back up your progress",
                    fmt::format("parlour-backup-{}.db", to_string(services_.host.today())),
                    std::move(*bytes));
    };
    status_ = {};
    backup_job_ = services_.jobs.start(saves::BackUp{}, save, platform::Lane::Saves);
}

void Backups::choose_backup() {
    status_ = {};
    chooser_.show_dialog({platform::FilePurpose::Open, "Restore a backup"},
                         {.chosen = [this](const std::string& file) { restore(file); },
                          .no_dialog =
                              [this] {
                                  asks_for_path_ = true;
                                  chooser_.path() = {.wants_keyboard = true};
                              }});
}

void Backups::restore(const std::string& file) {
    status_ = {"Restoring…"};
    const auto finish = [this](Result<saves::Restored> restored) {
        if (!restored) return report(restored.error());
        asks_for_path_ = false;
        // A browser can fail to store what the database has already taken in.
        const std::optional<std::string>& unsaved = restored->progress.save_error;
        status_ = unsaved ? Message{"The backup is not stored, so its games are here only until "
                                    "you close this page. " + *unsaved, Tone::Problem}
                          : Message{restored->in_words(), Tone::Good};
        on_restored_(std::move(restored->progress));
    };
    restore_job_ = services_.jobs.start(saves::Restore{file}, finish, platform::Lane::Saves);
}

}  // namespace parlour::ui

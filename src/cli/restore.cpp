#include "cli/common_commands.hpp"
#include "cli/input_file.hpp"
#include "cli/stored_games.hpp"
#include "saves/backup.hpp"

namespace parlour::cli {
namespace {

struct RestoreArguments {
    std::string file;
};

void restore_backup(const RestoreArguments& arguments, const Context& context) {
    const saves::Backup backup = load(arguments.file, context.console, saves::read_backup);
    saves::Store store{context.data_directory(), journal_for(context.data_directory())};
    const Result<saves::Restored> restored = saves::restore(store, context.games, backup);
    if (!restored) throw std::runtime_error(restored.error().message);
    if (restored->progress.news)
        context.console.err << "parlour: " << *restored->progress.news << '\n';
    context.console.out << restored->in_words() << '\n';
}

}  // namespace

Command restore_command() {
    const auto given = std::make_shared<RestoreArguments>();
    return {.name = "restore",
            .summary = "Merge a backup into your saves",
            .options = {required(
                {"file", "FILE", "A backup, or another device's parlour.db", &given->file})},
            .footer =
                "Example:\n"
                "  parlour restore parlour-backup-2026-12-25.db",
            .run = run_with(given, restore_backup)};
}

}  // namespace parlour::cli

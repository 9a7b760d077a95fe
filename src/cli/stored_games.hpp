#pragma once

#include <filesystem>
#include <functional>

#include "cli/command.hpp"
#include "os/environment.hpp"
#include "saves/database.hpp"

namespace parlour::cli {

inline std::filesystem::path saves_file(const Context& context) {
    return context.data_directory() / saves::Database::file_name;
}

inline saves::Journal journal_for(const std::filesystem::path& folder) {
    return os::is_on_a_network(folder) ? saves::Journal::Rollback : saves::Journal::WriteAhead;
}

/// Runs `work` on a copy of the saves in memory, and leaves their folder untouched.
inline void read_saves(const Context& context, const std::function<void(saves::Database&)>& work) {
    const std::filesystem::path file = saves_file(context);
    try {
        if (!std::filesystem::exists(file))
            context.console.err << fmt::format("parlour: nothing has been saved in {}.\n",
                                               file.parent_path().string());
        saves::Database database = saves::Database::copy_of(file);
        work(database);
    } catch (const std::exception& failure) {
        throw std::runtime_error(
            fmt::format("Cannot read {}: {}.{}", file.string(), failure.what(),
                        saves::is_damage(failure)
                            ? " It is damaged; opening the window will rescue what it can."
                            : ""));
    }
}

}  // namespace parlour::cli

#pragma once

#include <optional>
#include <vector>

#include "base/job.hpp"

/// The jobs that each host does in its own way.
namespace parlour::platform {

enum class FilePurpose {
    Open,
    OpenSeveral,  ///< A host that can choose more than one gives them all as a `FileDrop` instead.
    Save,
};

/// Shows the system's own file dialog, which asks before a file is replaced.
struct ChooseFile {
    static constexpr std::string_view key = "host.choose-file";
    using Reply = Result<std::optional<std::string>>;  ///< None if the player cancelled.

    FilePurpose purpose = FilePurpose::Open;
    std::string title;
    std::string start;  ///< A folder to open from, or a file to save as.

    void serialize(auto& archive) { archive(purpose, title, start); }
};

enum class IfExists { Replace, Keep };

struct WriteFile {
    static constexpr std::string_view key = "host.write-file";
    using Reply = Result<bool>;  ///< False if a file of that name was kept.

    std::string file;
    std::string bytes;
    IfExists if_exists = IfExists::Keep;

    void serialize(auto& archive) { archive(file, bytes, if_exists); }
};

struct SystemFont {
    std::string path;
    int index = 0;  ///< Within a file of several fonts.
    std::string bytes;

    void serialize(auto& archive) { archive(path, index, bytes); }
};

/// Installed fonts that have these characters between them, as far as any do.
struct FindFonts {
    static constexpr std::string_view key = "host.find-fonts";
    using Reply = std::vector<SystemFont>;

    std::u32string characters;
    std::vector<std::string> known;  ///< The paths of fonts whose bytes need not be sent.

    void serialize(auto& archive) { archive(characters, known); }
};

}  // namespace parlour::platform

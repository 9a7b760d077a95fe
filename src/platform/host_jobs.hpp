#pragma once

#include <optional>
#include <vector>

#include "base/job.hpp"

/// Each host runs these jobs in its own way.
namespace parlour::platform {

enum class FilePurpose {
    Open,
    /// A host whose dialog can choose several files sends them as a `FileDrop`, not in the reply.
    OpenSeveral,
    OpenFolder,
    Save,
};

/// Shows the system's own file dialog, which asks before a file is replaced.
struct ChooseFile {
    static constexpr std::string_view key = "host.choose-file";
    /// The reply is nullopt if the player cancelled.
    using Reply = Result<std::optional<std::string>>;

    FilePurpose purpose = FilePurpose::Open;
    std::string title;
    std::string start;  ///< This is the folder to open from, or the file to save as.

    void serialize(auto& archive) { archive(purpose, title, start); }
};

enum class IfExists { Replace, Keep };

/// Writes a file on the desktop, or offers it as a download in a browser.
struct WriteFile {
    static constexpr std::string_view key = "host.write-file";
    using Reply = Result<bool>;  ///< The reply is false if an existing file was kept.

    std::string file;
    std::string bytes;
    IfExists if_exists = IfExists::Keep;

    void serialize(auto& archive) { archive(file, bytes, if_exists); }
};

struct SystemFont {
    std::string path;
    int index = 0;  ///< The index picks a font from a file that has several.
    std::string bytes;

    void serialize(auto& archive) { archive(path, index, bytes); }
};

/// Finds installed fonts that between them cover as many of the characters as possible.
struct FindFonts {
    static constexpr std::string_view key = "host.find-fonts";
    using Reply = std::vector<SystemFont>;

    std::u32string characters;
    /// The caller already has the fonts at these paths, so their bytes are left out of the reply.
    std::vector<std::string> known;

    void serialize(auto& archive) { archive(characters, known); }
};

}  // namespace parlour::platform

#pragma once

#include <set>

#include "platform/host_jobs.hpp"
#include "platform/jobs.hpp"

namespace parlour::ui {

/// Tracks which characters the fonts are built with. The interface's own are always included.
/// Others, such as those in a file's name, are recorded as they are drawn, and fonts for them are
/// fetched in the background.
class Alphabet {
public:
    struct Fallback {
        std::string path;
        int index = 0;
        std::shared_ptr<const std::string> bytes;
    };

    /// Records that the text's characters are needed.
    void request(std::string_view text);
    /// Starts a job to find fonts, if any requested character is new. Call this after a frame.
    void fetch(platform::Jobs& jobs);
    /// Returns true once after each fetch ends, when the fonts should be built again.
    bool take_fetched() { return std::exchange(fetched_, false); }

    /// Returns Dear ImGui's glyph ranges: pairs of a first and a last character, and then a zero.
    std::vector<unsigned short> ranges(bool with_extras) const;
    /// Returns the system fonts that supply the characters that Inter lacks.
    const std::vector<Fallback>& fallbacks() const { return fallbacks_; }

private:
    void set_fallbacks(std::vector<platform::SystemFont> fonts);

    std::set<char32_t> requested_;
    std::set<char32_t> extras_;
    std::vector<Fallback> fallbacks_;
    platform::Job fetching_;
    bool fetched_ = false;
};

}  // namespace parlour::ui

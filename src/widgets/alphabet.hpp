#pragma once

#include <set>

#include "platform/host_jobs.hpp"
#include "platform/jobs.hpp"

namespace parlour::ui {

/// The characters that the fonts are built with. The interface's own are always there. Others, such
/// as those of a file's name, are noted as they are drawn and fetched in the background.
class Alphabet {
public:
    struct Fallback {
        std::string path;
        int index = 0;
        std::shared_ptr<const std::string> bytes;
    };

    /// Every character of the text is wanted.
    void request(std::string_view text);
    /// Call after a frame.
    void fetch(platform::Jobs& jobs);
    /// True if characters have come, and the fonts should be built again.
    bool take_fetched() { return std::exchange(fetched_, false); }

    /// First and last characters in pairs, and then a zero.
    std::vector<unsigned short> ranges(bool with_extras) const;
    /// For the characters that Inter lacks.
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

#pragma once

#include <set>

#include "platform/background.hpp"
#include "platform/system_fonts.hpp"

namespace parlour::ui {

/// The characters that the fonts are built with. The interface's own are always there. Others, such
/// as those of a file's name, are noted as they are drawn and fetched in the background.
class Alphabet {
public:
    /// Every character of the text is wanted.
    void note(std::string_view text);
    /// Call after a frame.
    void fetch(platform::Background& background);
    /// True if characters have come, and the fonts should be built again.
    bool take_fetched();

    /// First and last characters in pairs, and then a zero.
    std::vector<unsigned short> ranges(bool with_extras) const;
    /// For the characters that Inter lacks.
    const std::vector<platform::SystemFont>& fallbacks() const { return fallbacks_; }

private:
    std::set<char32_t> noted_;
    std::set<char32_t> extras_;
    std::vector<platform::SystemFont> fallbacks_;
    std::optional<platform::Job<std::vector<platform::SystemFont>>> fetching_;
};

}  // namespace parlour::ui

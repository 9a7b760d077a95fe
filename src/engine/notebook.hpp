#pragma once

#include <functional>
#include <string>

#include "base/settings.hpp"

namespace parlour {

/// The name of every memo starts with this. The window keeps memos among its settings.
inline constexpr std::string_view memo_prefix = "memo.";

/// A notebook keeps answers that take seconds to work out, so that each is worked out only once.
struct Notebook {
    /// A memo is one line of text. Whoever reads one checks it, since it comes from a file.
    SettingValues memos;
    /// This is told what is about to take a while. It is also the moment to store the memos so far.
    std::function<void(const std::string& news)> before_long_work = [](const std::string&) {};
};

}  // namespace parlour

#pragma once

#include <span>

#include "engine/kind.hpp"
#include "saves/database.hpp"

namespace parlour::saves {

/// A summary totals the finished games of one kind and mode.
struct Summary {
    std::int64_t played = 0;
    std::int64_t won = 0;
    /// The remaining fields count only wins.
    std::int64_t assisted = 0;
    std::int64_t on_par = 0;  ///< This includes wins under par.
    std::int64_t total_measure = 0;

    struct Bar {
        std::int64_t unassisted = 0;
        std::int64_t assisted = 0;
    };
    /// The key is the measure minus par, or the measure itself where there is no par.
    std::map<int, Bar> histogram;
    bool has_par = false;

    /// Returns the wins' mean measure to one decimal place, or a dash if there are no wins.
    std::string average() const;
};

/// Returns a summary for each of the kind's modes that has been played, by the mode's key.
std::map<std::string, Summary, std::less<>> summarise(std::span<const ResultCount> counts,
                                                      const Kind& kind);

}  // namespace parlour::saves

#pragma once

#include <span>

#include "engine/kind.hpp"
#include "saves/database.hpp"

namespace parlour::saves {

/// The finished games of one kind and mode.
struct Summary {
    std::int64_t played = 0;
    std::int64_t won = 0;
    /// The rest are about the wins.
    std::int64_t assisted = 0;
    std::int64_t on_par = 0;  ///< Or under it.
    std::int64_t total_measure = 0;

    struct Bar {
        std::int64_t alone = 0;
        std::int64_t assisted = 0;
    };
    /// By strokes over par, or by the measure itself where there is no par.
    std::map<int, Bar> histogram;
    bool has_par = false;

    /// To one decimal place, or a dash with no wins.
    std::string average() const;
};

/// A summary for each mode of the kind that has been played, by its key.
std::map<std::string, Summary, std::less<>> summarise(std::span<const ResultCount> counts,
                                                      const Kind& kind);

}  // namespace parlour::saves

#include "saves/summary.hpp"

namespace parlour::saves {

std::string Summary::average() const {
    return won == 0 ? "-"
                    : fmt::format("{:.1f}",
                                  static_cast<double>(total_measure) / static_cast<double>(won));
}

std::map<std::string, Summary, std::less<>> summarise(std::span<const ResultCount> counts,
                                                      const Kind& kind) {
    std::map<std::string, Summary, std::less<>> summaries;
    for (const auto& [key, result, games] : counts) {
        if (key != kind.key) continue;
        Summary& summary = summaries[result.mode];
        summary.played += games;
        if (result.outcome != Outcome::Won) continue;
        summary.won += games;
        summary.assisted += result.assisted ? games : 0;
        summary.total_measure += games * result.measure;
        // A picture can be finished, and the window closed, before its par is known.
        if (!result.par && kind.scoring != Scoring::Points) continue;
        summary.has_par = result.par.has_value();
        summary.on_par += result.measure <= result.par ? games : 0;
        Summary::Bar& bar = summary.histogram[result.measure - result.par.value_or(0)];
        (result.assisted ? bar.assisted : bar.unassisted) += games;
    }
    return summaries;
}

}  // namespace parlour::saves

#include "store/summary.hpp"

namespace parlour::store {

std::string Summary::average() const {
    return won == 0 ? "-"
                    : fmt::format("{:.1f}",
                                  static_cast<double>(total_measure) / static_cast<double>(won));
}

std::vector<Summary> summarise(std::span<const ResultCount> counts) {
    std::map<std::pair<Kind, std::string>, Summary> groups;
    for (const auto& [kind, standing, assisted, games] : counts) {
        Summary& summary =
            groups.try_emplace({kind, standing.mode}, Summary{kind, standing.mode}).first->second;
        summary.played += games;
        if (standing.outcome != Outcome::Won) continue;
        summary.won += games;
        summary.assisted += assisted ? games : 0;
        summary.total_measure += games * standing.measure;
        // A picture can be finished, and the window closed, before its par is known.
        if (!standing.par && kind != Kind::OneShot) continue;
        summary.has_par = standing.par.has_value();
        summary.on_par += standing.measure <= standing.par ? games : 0;
        Summary::Bar& bar = summary.histogram[standing.measure - standing.par.value_or(0)];
        (assisted ? bar.assisted : bar.alone) += games;
    }
    std::vector<Summary> summaries;
    summaries.reserve(groups.size());
    for (auto& group : groups) summaries.push_back(std::move(group.second));
    return summaries;
}

}  // namespace parlour::store

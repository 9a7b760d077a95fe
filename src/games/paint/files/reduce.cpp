// This is Ward's clustering in CIELAB: the two groups of colours whose merging adds the least error
// become one, until few enough are left.

#include "games/paint/files/reduce.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/perception.hpp"
#include "games/paint/files/grid_lines.hpp"

namespace parlour::picture {
namespace {

using paint::Pigment;

struct Swatch {
    Rgb colour;
    Lab lab;
    double weight = 0;
};

struct Cluster {
    Lab centre;
    double weight = 0;
    std::vector<Swatch> members;
};

/// A white ground is a paint whatever the cells hold, so it outweighs them all.
constexpr double ground_weight = 1e9;

double squared_gap(Lab one, Lab two) {
    const Lab gap{one.lightness - two.lightness, one.a - two.a, one.b - two.b};
    return gap.lightness * gap.lightness + gap.a * gap.a + gap.b * gap.b;
}

double merging_cost(const Cluster& one, const Cluster& two) {
    return one.weight * two.weight / (one.weight + two.weight) *
           squared_gap(one.centre, two.centre);
}

void absorb(Cluster& kept, const Cluster& other) {
    const double share = other.weight / (kept.weight + other.weight);
    kept.centre = {std::lerp(kept.centre.lightness, other.centre.lightness, share),
                   std::lerp(kept.centre.a, other.centre.a, share),
                   std::lerp(kept.centre.b, other.centre.b, share)};
    kept.weight += other.weight;
    kept.members.insert(kept.members.end(), other.members.begin(), other.members.end());
}

/// Makes a cluster for each colour. The weight is the square root of the colour's count, so that a
/// sprite's two eyes are not given up for one more shade of its body.
std::vector<Cluster> clusters_of(const std::vector<Pigment>& cells) {
    std::map<Rgb, double> counts;
    for (const Pigment cell : cells) {
        if (cell) ++counts[*cell];
    }
    if (std::ranges::count(cells, Pigment{}) == 0) counts[white] = ground_weight * ground_weight;
    std::vector<Cluster> clusters;
    for (const auto& [colour, count] : counts) {
        const Swatch swatch{colour, to_lab(colour), std::sqrt(count)};
        clusters.push_back({swatch.lab, swatch.weight, {swatch}});
    }
    return clusters;
}

void merge_down_to(std::size_t wanted, std::vector<Cluster>& clusters) {
    struct Partner {
        double cost = 0;
        std::size_t index = 0;
    };
    constexpr double never = std::numeric_limits<double>::infinity();
    const auto gone = [](const Cluster& cluster) { return cluster.members.empty(); };
    const auto partner_of = [&](std::size_t one) {
        Partner best{never, one};
        for (std::size_t two = 0; two < clusters.size() && !gone(clusters[one]); ++two) {
            if (two == one || gone(clusters[two])) continue;
            if (const double cost = merging_cost(clusters[one], clusters[two]); cost < best.cost)
                best = {cost, two};
        }
        return best;
    };
    std::vector<Partner> partners(clusters.size());
    for (std::size_t one = 0; one < clusters.size(); ++one) partners[one] = partner_of(one);
    for (std::size_t left = clusters.size(); left > wanted; --left) {
        const auto kept = static_cast<std::size_t>(
            std::ranges::min_element(partners, {}, &Partner::cost) - partners.begin());
        const std::size_t taken = partners[kept].index;
        absorb(clusters[kept], std::exchange(clusters[taken], {}));
        // A merged cluster is never cheaper to join than both of its parts were.
        for (std::size_t one = 0; one < clusters.size(); ++one) {
            if (one == taken || partners[one].index == kept || partners[one].index == taken)
                partners[one] = partner_of(one);
        }
    }
    std::erase_if(clusters, gone);
}

/// Returns the member that is nearest to all the others, with the whole cluster's weight.
Swatch most_typical(const Cluster& cluster) {
    Swatch typical;
    double least = std::numeric_limits<double>::infinity();
    for (const Swatch& one : cluster.members) {
        double total = 0;
        for (const Swatch& other : cluster.members)
            total += other.weight * std::sqrt(squared_gap(one.lab, other.lab));
        if (total >= least) continue;
        least = total;
        typical = {one.colour, one.lab, cluster.weight};
    }
    return typical;
}

}  // namespace

bool too_close(Rgb one, Rgb two) {
    // CIEDE2000 sees hues in near-black that no screen shows.
    return delta_e(one, two) < 6 || distance(one, two) < 24;
}

int paints_needed(const std::vector<Pigment>& cells) {
    std::set<Pigment> used{cells.begin(), cells.end()};
    if (!used.contains(std::nullopt)) used.insert(white);
    return static_cast<int>(used.size());
}

std::vector<Pigment> reduced(std::vector<Pigment> cells, int paints) {
    std::vector<Cluster> clusters = clusters_of(cells);
    merge_down_to(paints - (std::ranges::count(cells, Pigment{}) > 0 ? 1 : 0), clusters);

    std::vector<Swatch> offered(clusters.size());
    std::ranges::transform(clusters, offered.begin(), most_typical);
    std::ranges::sort(offered, {},
                      [](const Swatch& one) { return std::pair{-one.weight, one.colour}; });
    std::vector<Swatch> chosen;
    for (const Swatch& one : offered) {
        if (std::ranges::none_of(
                chosen, [&](const Swatch& other) { return too_close(one.colour, other.colour); }))
            chosen.push_back(one);
    }
    for (Pigment& cell : cells) {
        if (!cell) continue;
        const auto gap = [lab = to_lab(*cell)](const Swatch& one) {
            return squared_gap(lab, one.lab);
        };
        cell = std::ranges::min(chosen, {}, gap).colour;
    }
    return cells;
}

}  // namespace parlour::picture

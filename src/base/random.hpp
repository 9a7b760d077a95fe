#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace parlour {

/// This generator is SplitMix64. Unlike the standard distributions, it produces the same numbers on
/// every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Hashes a typed seed. Letter case and surrounding spaces do not matter.
    static Random from_text(std::string_view seed);
    static Random unpredictable();
    static Random from_seed(const std::optional<std::string>& seed) {
        return seed ? from_text(*seed) : unpredictable();
    }

    std::uint64_t next();

    /// Returns a uniform choice from `low` to `high`, both included.
    int between(int low, int high);

    template <class Items>
    auto pick(const Items& items) {
        return items[between(0, static_cast<int>(std::size(items)) - 1)];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[between(0, last)]);
        }
    }
    void serialize(auto& archive) { archive(state_); }

private:
    std::uint64_t state_;
};

}  // namespace parlour

#include "base/random.hpp"

#include <random>

#include "base/text.hpp"

namespace parlour {

Random Random::from_text(std::string_view seed) {
    std::uint64_t hash = 0xCBF29CE484222325;  // The hash is FNV-1a.
    for (const char byte : lower_case(trim(seed))) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return Random{hash};
}

Random Random::unpredictable() {
    std::random_device device;
    return Random{std::uint64_t{device()} << 32 | device()};
}

std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t value = state_;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

int Random::between(int low, int high) {
    // The remainder's bias is under 2^-32 for any range of ints.
    const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % choices));
}

}  // namespace parlour

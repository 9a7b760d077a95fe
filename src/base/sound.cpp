#include "base/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace parlour {
namespace {

struct StruckTone {
    double hertz = 0;
    double seconds = 0;
    double loudness = 0;
    double start = 0;
};

/// Adds the sound of a struck bar: a tone and a trace of its octave. The sound swells and dies
/// smoothly, so it cannot click.
void strike(std::vector<float>& samples, StruckTone tone) {
    constexpr double swell_seconds = 0.004;
    const auto first = static_cast<std::size_t>(tone.start * sample_rate);
    const auto count = static_cast<std::size_t>(tone.seconds * sample_rate);
    samples.resize(std::max(samples.size(), first + count));
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sample_rate;
        const double phase = 2 * std::numbers::pi * tone.hertz * time;
        const double envelope =
            std::min(1.0, time / swell_seconds) * std::pow(1 - time / tone.seconds, 3);
        samples[first + index] += static_cast<float>(tone.loudness * envelope *
                                                     (std::sin(phase) + 0.2 * std::sin(2 * phase)));
    }
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    std::vector<float> samples;
    if (sound == Sound::Move) strike(samples, {440, 0.06, 0.08});
    if (sound == Sound::Refusal) strike(samples, {196, 0.12, 0.1});
    constexpr std::array major_chord{523.25, 659.26, 783.99};
    for (int star = 0; star <= static_cast<int>(sound) - static_cast<int>(Sound::OneStar); ++star)
        strike(samples, {major_chord.at(star), 0.45, 0.11, star * star_seconds});
    return samples;
}

}  // namespace parlour

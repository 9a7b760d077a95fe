#include "hosts/desktop/speaker.hpp"

// ALSA 1.2.8 declares `snd_lib_error_set_local` outside its own extern "C" block.
extern "C" {
#include <alsa/asoundlib.h>
}

#include <cstdarg>
#include <memory>

#include "base/sound.hpp"

namespace parlour::desktop {
namespace {

void play_to_the_end(const std::vector<float>& samples) {
    // ALSA would describe a missing device on standard error.
    snd_lib_error_set_local([](const char*, int, const char*, int, const char*, va_list) {});
    snd_pcm_t* opened = nullptr;
    // Without SND_PCM_NONBLOCK, this would wait for a device that another program holds.
    if (snd_pcm_open(&opened, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) return;
    const std::unique_ptr<snd_pcm_t, decltype(&snd_pcm_close)> device{opened, snd_pcm_close};
    constexpr unsigned latency_microseconds = 50'000;
    if (snd_pcm_nonblock(opened, 0) < 0 ||
        snd_pcm_set_params(opened, SND_PCM_FORMAT_FLOAT, SND_PCM_ACCESS_RW_INTERLEAVED, 1,
                           sample_rate, 1, latency_microseconds) < 0)
        return;
    snd_pcm_writei(opened, samples.data(), samples.size());
    snd_pcm_drain(opened);
}

}  // namespace

void Speaker::play(std::vector<float> samples) {
    if (waiting_ >= 2) return;
    ++waiting_;
    queue_.post([this, samples = std::move(samples)] {
        play_to_the_end(samples);
        --waiting_;
    });
}

}  // namespace parlour::desktop

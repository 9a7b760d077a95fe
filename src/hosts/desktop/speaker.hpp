#pragma once

#include <atomic>
#include <vector>

#include "hosts/desktop/task_queue.hpp"

namespace parlour::desktop {

/// Plays through ALSA's default device, which leads to PipeWire or PulseAudio where there is one.
/// With no device it does nothing, and reports no error.
class Speaker {
public:
    /// Never blocks. The sound is dropped if two are already playing or queued, since it would be
    /// late.
    void play(std::vector<float> samples);

private:
    std::atomic<int> waiting_ = 0;
    TaskQueue queue_;
};

}  // namespace parlour::desktop

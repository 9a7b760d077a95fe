#pragma once

#include <atomic>
#include <vector>

#include "hosts/desktop/task_queue.hpp"

namespace parlour::desktop {

/// Plays through ALSA's default device, which leads to PipeWire or PulseAudio where there is one.
/// With no device it does nothing, and says nothing.
class Speaker {
public:
    /// Never waits. A sound that would come late is dropped.
    void play(std::vector<float> samples);

private:
    std::atomic<int> waiting_ = 0;
    TaskQueue queue_;
};

}  // namespace parlour::desktop

#pragma once

namespace parlour::platform {

/// While this lives, Ctrl+C asks for a stop instead of ending the program. Create it before any
/// thread that it should cover.
class InterruptWatch {
public:
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    bool interrupted() const;
};

}  // namespace parlour::platform

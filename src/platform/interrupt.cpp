// The signal is held pending and polled, which needs no handler and so no global.

#include "platform/interrupt.hpp"

#include <csignal>

namespace parlour::platform {
namespace {

sigset_t just_interrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    return signals;
}

}  // namespace

InterruptWatch::InterruptWatch() {
    const sigset_t signals = just_interrupt();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

InterruptWatch::~InterruptWatch() {
    const sigset_t signals = just_interrupt();
    int taken = 0;
    if (interrupted()) sigwait(&signals, &taken);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

bool InterruptWatch::interrupted() const {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, SIGINT) == 1;
}

}  // namespace parlour::platform

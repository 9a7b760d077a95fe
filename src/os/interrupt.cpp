// The signals are held pending and polled, which needs no handler and so no global.

#include "os/interrupt.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace parlour::os {
namespace {

sigset_t stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

}  // namespace

InterruptWatch::InterruptWatch() {
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

InterruptWatch::~InterruptWatch() {
    const sigset_t signals = stop_signals();
    int taken = 0;
    while (interrupted()) sigwait(&signals, &taken);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

bool InterruptWatch::interrupted() const {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, SIGINT) == 1 || sigismember(&pending, SIGTERM) == 1;
}

std::jthread InterruptWatch::when_interrupted(std::function<void()> wake) const {
    return std::jthread{[wake = std::move(wake)](const std::stop_token& stop) {
        const sigset_t signals = stop_signals();
        std::array watched{pollfd{signalfd(-1, &signals, SFD_CLOEXEC), POLLIN, 0},
                           pollfd{eventfd(0, EFD_CLOEXEC), POLLIN, 0}};
        if (const int ended = watched[1].fd; ended >= 0) {
            const std::stop_callback on_stop{stop, [ended] { eventfd_write(ended, 1); }};
            while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) continue;
        }
        if (watched[0].revents != 0) wake();
        for (const pollfd& one : watched) close(one.fd);
    }};
}

void survive_file_size_limits() { std::signal(SIGXFSZ, SIG_IGN); }

void survive_broken_pipes() { std::signal(SIGPIPE, SIG_IGN); }

}  // namespace parlour::os

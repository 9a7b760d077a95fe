// Starting and resting, measured from outside the process, in the same way for Parlour and the
// baseline.

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <thread>

#include "bench/bench.hpp"
#include "os/stopwatch.hpp"
#include "support/process.hpp"

// Last, because its macros take common words.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace parlour::bench {
namespace {

namespace fs = std::filesystem;

/// The display is black until a frame covers it.
void wait_until_lit(Display* display, bool lit) {
    for (const os::Stopwatch waited; waited.seconds() < 30;) {
        XImage* pixel =
            XGetImage(display, DefaultRootWindow(display), 1270, 790, 1, 1, AllPlanes, ZPixmap);
        const bool black = (XGetPixel(pixel, 0, 0) & 0xFFFFFF) == 0;
        XDestroyImage(pixel);
        if (black != lit) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    throw std::runtime_error(
        "No window came or went. Use ./run bench window, which makes an empty display.");
}

double resident_megabytes(pid_t id) {
    std::ifstream status{fmt::format("/proc/{}/status", id)};
    for (std::string word; status >> word && word != "VmRSS:";) continue;
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

double processor_seconds(pid_t id) {
    double total = 0;
    for (const fs::path& thread : fs::directory_iterator{fmt::format("/proc/{}/task", id)}) {
        double nanoseconds = 0;
        std::ifstream{thread / "schedstat"} >> nanoseconds;
        total += nanoseconds / 1e9;
    }
    return total;
}

struct Starts {
    std::vector<std::string> command;
    std::vector<double> milliseconds;
    std::vector<double> megabytes;
};

}  // namespace

void window_start(const fs::path& scratch) {
    const std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
    if (!display) throw std::runtime_error("There is no display. Use ./run bench window.");
    const std::vector<std::string> parlour{PARLOUR_BINARY, "play",       "--window",
                                           "1280x800",     "--data-dir", scratch};
    std::array programs{Starts{parlour}, Starts{{PARLOUR_BARE_BINARY}}};
    constexpr int rounds = 21;
    for (int round = 0; round < rounds; ++round) {
        for (Starts& program : programs) {
            wait_until_lit(display.get(), false);
            const os::Stopwatch stopwatch;
            const testing::Process process{program.command, {}, scratch / "log"};
            wait_until_lit(display.get(), true);
            program.milliseconds.push_back(1000 * stopwatch.seconds());
            std::this_thread::sleep_for(std::chrono::milliseconds{500});
            program.megabytes.push_back(resident_megabytes(process.id()));
        }
    }
    const auto& [ours, bare] = programs;
    fmt::print("| median of {} starts | Parlour | bare window | against it |\n|---|---|---|---|\n",
               rounds);
    fmt::print("| first frame, ms | {:.0f} | {:.0f} | {:.2f} times |\n", median(ours.milliseconds),
               median(bare.milliseconds), median(ours.milliseconds) / median(bare.milliseconds));
    fmt::print("| resident memory, MB | {:.0f} | {:.0f} | {:+.0f} |\n", median(ours.megabytes),
               median(bare.megabytes), median(ours.megabytes) - median(bare.megabytes));

    constexpr int rest = 10;
    const testing::Process process{parlour, {}, scratch / "log"};
    std::this_thread::sleep_for(std::chrono::seconds{2});
    const double before = processor_seconds(process.id());
    std::this_thread::sleep_for(std::chrono::seconds{rest});
    fmt::print("\nAt rest for {} s, Parlour used {:.3f}% of a core.\n\n", rest,
               100 * (processor_seconds(process.id()) - before) / rest);
}

}  // namespace parlour::bench

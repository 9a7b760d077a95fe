#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <span>

#include "base/text.hpp"
#include "bench/bench.hpp"
#include "os/files.hpp"

namespace parlour::bench {

std::string read(const std::filesystem::path& path) {
    const Result<std::string> bytes = os::read_file(path);
    if (!bytes) throw std::runtime_error(path.string() + ": " + bytes.error().message);
    return *bytes;
}

std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path) {
    return split_table(read(path));
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
}

long peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

namespace {

bool window(const Options& /*options*/) {
    const std::filesystem::path scratch =
        std::filesystem::temp_directory_path() / fmt::format("parlour-bench-{}", getpid());
    std::filesystem::create_directory(scratch);
    window_start(scratch);
    std::filesystem::remove_all(scratch);
    window_frames();
    return true;
}

}  // namespace
}  // namespace parlour::bench

int main(int argc, char** argv) try {
    using namespace parlour::bench;
    const std::map<std::string_view, bool (*)(const Options&)> benchmarks{
        {"paint", paint_solver},  {"positions", paint_positions}, {"sprites", paint_sprites},
        {"change", change_maker}, {"knapsack", knapsack_solver},  {"saves", saves},
        {"ratings", ratings},     {"dailies", dailies},           {"marking", marking},
        {"window", window}};
    if (argc < 2 || !benchmarks.contains(argv[1])) {
        std::cerr << "Usage: parlour_bench NAME [--no-baseline] [DATA-FOLDER]\nNames:";
        for (const auto& benchmark : benchmarks) std::cerr << ' ' << benchmark.first;
        std::cerr << '\n';
        return 2;
    }
    Options options{std::filesystem::path{PARLOUR_SOURCE_DIR}.parent_path() / "shared" / "data"};
    for (const std::string_view argument : std::span{argv + 2, argv + argc}) {
        if (argument == "--no-baseline") {
            options.baseline = false;
        } else {
            options.data = argument;
        }
    }
    return benchmarks.at(argv[1])(options) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

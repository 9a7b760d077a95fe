#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Each benchmark prints a Markdown table, and is false if any answer was wrong.
namespace parlour::bench {

struct Options {
    std::filesystem::path data;  ///< The folder of reference data.
    bool baseline = true;
};

bool paint_solver(const Options& options);
bool paint_positions(const Options& options);
bool paint_sprites(const Options& options);
bool change_maker(const Options& options);
bool knapsack_solver(const Options& options);
bool ratings(const Options& options);
bool dailies(const Options& options);
bool marking(const Options& options);
bool saves(const Options& options);
/// Together these are the window benchmark. Each is given an empty folder.
void window_start(const std::filesystem::path& scratch);
void window_frames();

double median(std::vector<double> values);
std::string read(const std::filesystem::path& path);
/// The rows of a tab-separated file, without its header.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path);
/// The most memory that this process has held so far.
long peak_megabytes();

}  // namespace parlour::bench

#pragma once

#include "cli/command.hpp"
#include "games/paint/rules/files/picture.hpp"

namespace parlour::cli {

void add_paint_commands(CLI::App& app, const Context& context);

inline constexpr std::array palette_flags{
    DealFlag{"--palette", "own|classic",
             "Keep a picture's own colours, or use the classic seven (default)"},
    DealFlag{"--colours", "N",
             "Use its own colours, but at most this many, from 2 to 16 with the ground"}};

/// How a picture is to be read.
struct Reading {
    /// None for the classic paints, or for those that a code has.
    std::optional<picture::Colours> colours;
    picture::FitOptions fit;
};
Reading read_palette_flags(const DealOptions& given);

struct SolveArguments {
    std::string picture;
    DealOptions palette;
    std::optional<std::string> from;
    std::string seconds = "10";
    bool json = false;
};
void solve_picture(const SolveArguments& arguments, const Context& context);

struct ImportArguments {
    std::string picture;
    DealOptions palette;
    std::optional<std::string> output;
    std::optional<std::string> grid;
    bool crop = false;
};
void import_picture(const ImportArguments& arguments, const Context& context);

/// A picture from a file, or from a Quick Colour code.
picture::Picture load_picture(const std::string& path, const Reading& reading,
                              const Context& context);

}  // namespace parlour::cli

#pragma once

#include "cli/command.hpp"
#include "games/paint/rules/files/picture.hpp"

namespace parlour::cli {

void add_paint_commands(CLI::App& app, const Context& context);

struct SolveArguments {
    std::string picture;
    std::optional<std::string> from;
    std::string seconds = "10";
    bool json = false;
};
void solve_picture(const SolveArguments& arguments, const Context& context);

struct ImportArguments {
    std::string picture;
    std::optional<std::string> output;
    std::optional<std::string> grid;
    bool crop = false;
};
void import_picture(const ImportArguments& arguments, const Context& context);

/// A picture from a file, or from a Quick Colour code.
picture::Picture load_picture(const std::string& path, const Context& context,
                              const picture::FitOptions& options = {});

}  // namespace parlour::cli

#pragma once

#include "cli/command.hpp"
#include "games/paint/files/picture.hpp"

namespace parlour::cli {

Command solve_command();
Command import_command();
inline std::vector<Command> paint_commands() { return {solve_command(), import_command()}; }

inline constexpr std::array picture_flags{
    DealFlag{"--grid", "COLUMNSxROWS", "Read a picture as this grid, whatever it seems to have"},
    DealFlag{"--palette", "own|classic",
             "Keep a picture's own colours, or use the classic seven (default: those it is in)"},
    DealFlag{"--colours", "N",
             "Use its own colours, but at most this many, from 2 to 16 with the ground"}};

/// These options say how to read a picture.
struct PictureOptions {
    /// Nullopt means the palette that suits a file, or the one that a code has.
    std::optional<picture::Colours> colours;
    picture::FitOptions fit;
};
void add_picture_options(Command& command, DealOptions& given);
PictureOptions read_picture_flags(const DealOptions& given);

/// Loads a picture from a file or a Quick Colour code. `path` may be either.
picture::Picture load_picture(const std::string& path, const PictureOptions& options,
                              const Context& context);

}  // namespace parlour::cli

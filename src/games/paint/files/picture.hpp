#pragma once

#include <string>
#include <string_view>

#include "games/paint/files/fit.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

struct Picture {
    std::string name;
    paint::Board board;
};

/// Refuses a file whose first bytes show that it cannot be read, so that the rest need not be
/// loaded.
Result<void> check_start(std::string_view start);

/// Reads an image or a text grid. The format is recognised from the content.
Result<Source> read_source(std::string_view bytes, Colours colours = Colours::Classic);
Result<paint::Board> read_board(std::string_view bytes, const FitOptions& options = {});

/// Reads it in the palette that suits it: the classic one if it is already in those paints, and
/// otherwise its own.
Result<Source> read_as_it_suits(std::string_view bytes);

/// This holds one file read in its own colours and in the classic paints, for a player to choose.
struct Readings {
    Source own;
    Source classic;
    /// This is the palette that `read_as_it_suits` chooses.
    Colours default_colours = Colours::Own;

    const Source& in(Colours colours) const { return colours == Colours::Own ? own : classic; }
    void serialize(auto& archive) { archive(own, classic, default_colours); }
};
Result<Readings> read_both_ways(std::string_view bytes);

enum class Export { Png, Text };
constexpr std::string_view extension_of(Export format) {
    return format == Export::Png ? ".png" : ".txt";
}
/// Returns the format that the file's extension names, or nullopt.
std::optional<Export> export_named(std::string_view file_name);
/// Returns the bytes of a file that reads back as the same picture.
std::string exported(const paint::Board& board, Export format);

}  // namespace parlour::picture

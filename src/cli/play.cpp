#include <fmt/format.h>

#include <filesystem>

#include "base/text.hpp"
#include "cli/ball_text.hpp"
#include "cli/input_file.hpp"
#include "cli/puzzle_options.hpp"
#include "platform/window.hpp"
#include "ui/history.hpp"
#include "ui/main_loop.hpp"

namespace parlour::cli {
namespace {

platform::PixelSize parse_window_size(std::string_view typed) {
    constexpr int largest = 8192;
    const auto [width, height] = require(parse_size(typed, "--window", "1280x800",
                                                    {platform::smallest_window.width, largest},
                                                    {platform::smallest_window.height, largest}));
    return {width, height};
}

void choose_game(const std::string& what, ui::Launch& launch, Console console) {
    launch.game = find_game(what);
    if (launch.game) return;
    std::error_code ignored;
    launch.puzzle = read_code(what);
    launch.name = "From a code";
    if (launch.puzzle) return;
    if (what != "-" && what.find_first_of("./") == std::string::npos &&
        !std::filesystem::exists(what, ignored))
        require_game(what, ", a code or a file");
    const picture::Picture picture = load_picture(what, console);
    launch.puzzle = paint::Puzzle{picture.board.size(), picture.board};
    launch.name = std::string{ui::picture_prefix} + picture.name;
}

}  // namespace

void play(const PlayArguments& arguments, Console console) {
    ui::Launch launch{.data_directory = data_directory(arguments.data_dir)};
    std::error_code no_such_folder;
    launch.folder = std::filesystem::current_path(no_such_folder);
    if (!arguments.what.empty())
        choose_game(fmt::format("{}", fmt::join(arguments.what, " ")), launch, console);
    if (arguments.window) launch.window = parse_window_size(*arguments.window);
    const PuzzleArguments& asked = arguments.puzzle;
    const DealOptions options = read_deal_options(asked, launch.game);

    if (arguments.text) {
        if (launch.game != GameId::Ball)
            throw InputError{"--text is for Where Is the Ball?: parlour play ball --text."};
        return play_ball_in_text(options.boxes, options.sly, Random::from_seed(asked.seed),
                                 console);
    }
    if (asked.seed || asked.par || asked.boxes || asked.sly) {
        launch.puzzle = deal(*launch.game, Random::from_seed(asked.seed), options);
        launch.name = asked.seed                     ? "Seed " + *asked.seed
                      : launch.game == GameId::Paint ? "A new weave"
                                                     : "";
    }
    ui::run_window(launch);
}

}  // namespace parlour::cli

#include <filesystem>

#include "base/text.hpp"
#include "cli/ball_text.hpp"
#include "cli/input_file.hpp"
#include "games/paint/generator/generator.hpp"
#include "platform/window.hpp"
#include "ui/main_loop.hpp"

namespace parlour::cli {
namespace {

platform::PixelSize parse_window_size(std::string_view typed) {
    constexpr int largest = 8192;
    const std::string text = lower_case(typed);
    const std::size_t cross = text.find('x');
    if (cross == std::string::npos) {
        throw InputError{
            fmt::format("--window takes a size such as 1280x800, not {}.", quote(typed))};
    }
    const auto side = [](std::string_view digits, std::string_view what, int smallest) {
        return static_cast<int>(require(parse_whole(digits, what, {smallest, largest})));
    };
    return {side(text.substr(0, cross), "The window's width", platform::smallest_window.width),
            side(text.substr(cross + 1), "The window's height", platform::smallest_window.height)};
}

void choose_game(const std::string& what, ui::Launch& launch, Console console) {
    launch.game = find_game(what);
    if (launch.game) return;
    std::error_code ignored;
    if (what != "-" && what.find_first_of("./") == std::string::npos &&
        !std::filesystem::exists(what, ignored)) {
        std::vector<std::string> names;
        names.reserve(catalogue.size());
        for (const GameInfo& game : catalogue) names.emplace_back(game.command);
        throw InputError{fmt::format("{} is neither a game nor a file. The games are {}.",
                                     quote(what), list_in_words(names))};
    }
    launch.game = GameId::Paint;
    launch.picture = load_picture(what, console);
}

}  // namespace

void play(const PlayArguments& arguments, Console console) {
    ui::Launch launch{.seed = arguments.seed, .sly = arguments.sly};
    if (arguments.what) choose_game(*arguments.what, launch, console);
    if ((arguments.text || arguments.boxes || arguments.sly) && launch.game != GameId::Ball) {
        throw InputError{
            "--text, --boxes and --sly are for Where Is the Ball?: parlour play ball --text."};
    }
    if (arguments.seed && !launch.game) {
        throw InputError{"--seed needs a game, as in: parlour play colour --seed class-3b."};
    }
    if (arguments.boxes) launch.boxes = require(ball::parse_box_count(*arguments.boxes));
    if (arguments.par) {
        if (launch.game != GameId::Paint || launch.picture)
            throw InputError{"--par is for a new picture: parlour play paint --par 9."};
        launch.par =
            static_cast<int>(require(parse_whole(*arguments.par, "--par", paint::par_range)));
    }
    if (arguments.window) launch.window = parse_window_size(*arguments.window);

    if (arguments.text) {
        play_ball_in_text(launch.boxes, launch.sly, launch.random_for(GameId::Ball), console);
    } else {
        ui::run_window(launch);
    }
}

}  // namespace parlour::cli

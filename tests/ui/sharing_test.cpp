#include "engine/daily.hpp"
#include "engine/shared_game.hpp"
#include "games/ball/solver/analysis.hpp"
#include "support/boards.hpp"
#include "support/layout.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Opens every box in turn, which is the dearest way to find a sly ball.
void open_every_box(Player& player) {
    for (int box = 1; !player.offers("Review"); ++box) player.click(fmt::format("Box {}", box));
}

TEST_CASE("a daily is sent, played against, compared and sent back") {
    const Scratch sender;
    const Scratch receiver;
    std::optional<Player> player;
    const auto pick_up = [&](const Scratch& phone, const std::string& address) {
        const std::string clipboard = player ? player->host().copied : "";
        player.emplace(Start{.address = address, .data_directory = phone.path()});
        if (address.empty()) player->paste(clipboard);
    };

    pick_up(sender, "ball/daily");
    const ball::Puzzle shelf = decode<ball::Rules>(player->code()).value();
    const int par = ball::Costs{shelf.prices}.par();
    player->find_the_ball();
    CHECK_HAS(player->words(), "Your streak is 1 day.");
    player->click("Share");
    player->type("Your name", "%n ##Ana");
    player->click("Copy");
    CHECK(player->host().copied.starts_with("Parlour · Where Is the Ball? · 25 Dec\n🟩"));
    CHECK_HAS(player->host().copied, fmt::format("🟩 ${0}, par ${0}\nV-", par));

    pick_up(receiver, "");
    CHECK_HAS(player->words(), fmt::format("%n ##Ana paid ${0}. Par is ${0}.", par));
    player->click("Box 1");
    CHECK_FALSE(player->offers("Compare"));
    pick_up(receiver, "ball");
    player->click("Back");
    CHECK_HAS(player->words(), "Past days");
    pick_up(receiver, "ball/daily");
    open_every_box(*player);
    CHECK_HAS(player->words(), fmt::format("%n ##Ana paid ${}, and wins.", par));
    CHECK_HAS(player->words(), "Your streak is 1 day.");
    player->click({"Compare", "Timeline"});
    player->press({Key::Home, Key::Right});
    CHECK_HAS(player->words(),
              fmt::format("You parted here, at move 1. You: box 1, for ${}.", shelf.prices[0]));
    player->click({"Send Back", "Copy"});

    pick_up(sender, "");
    CHECK_HAS(player->words(), "so you win.");
    player->click({"Go to Progress", "Game: Ball"});
    CHECK_HAS(player->words(), "Played = 1\n");
}

TEST_CASE("every kind of game is played against a friend's, and fits a phone side by side") {
    const GameList games{all_games()};
    const auto game_of = [&](std::string_view key, const DealOptions& options,
                             std::string_view entries) {
        GameRecord game = games.find(key)->deal(Random{1}, options).value();
        game.entries = parse_entries(entries);
        return game;
    };
    const std::vector<std::string_view> give_up{"More", "Give Up", "Yes, Give Up"};
    const std::vector<std::string_view> guess{"Red slider", "Guess", "Next Colour"};
    std::vector<std::string_view> round;
    for (int colour = 0; colour < 5; ++colour)
        round.insert(round.end(), guess.begin(), guess.end());
    round.pop_back();
    const std::vector<std::tuple<GameRecord, std::string_view, std::vector<std::string_view>>>
        cases{{game_of("paint", {{"--rows", "RR WW"}}, "R0,0,1,1 R1,0,0,0"),
               "took 2. Par is 1.",
               {"Row 1", "Paint red"}},
              {game_of("colour", {{"--secret", "red"}}, "G0,0,9 H G255,0,0"), "took 2. Par is",
               give_up},
              {game_of("colour", {{"--shots", "red red red red red"}},
                       "G255,0,0 G255,0,0 G255,0,0 G255,0,0 G0,255,0"),
               "scored 400. Par is 425.", round},
              {game_of("ball", {{"--ball", "3"}}, "G5 hint G3"),
               "took 2, with help. Par is 4.",
               {"Box 5", "Box 2", "Box 3"}},
              {game_of("change", {{"--amount", "6"}, {"--coins", "4,3,1"}},
                       "A1 A3 A3 C S0,0,0 A2 A2 C"),
               "took 2 checks. Par is 1 check.", give_up},
              {game_of("change", {{"--amount", "6"}, {"--coins", "3,2"}, {"--find-all", ""}},
                       "K1 K1 X"),
               "gave up.", give_up},
              {game_of("knapsack",
                       {{"--values", "9 7 7"}, {"--weights", "6 5 5"}, {"--capacity", "10"}},
                       "M1 M1 M2 M3 C"),
               "took 1 check.", give_up}};
    for (const auto& [game, claim, clicks] : cases) {
        CAPTURE(game.kind);
        Player player{{.address = code_of(SharedGame{game})}, {360, 640}};
        CHECK_HAS(player.words(), fmt::format("Your friend {}", claim));
        for (const std::string_view name : clicks) player.click(name);
        player.click("Compare");
        CHECK_HAS(player.words(), "You parted at move");
        for (const platform::PixelSize size :
             {platform::PixelSize{640, 360}, {1280, 800}, {360, 640}}) {
            player.resize(size);
            check_layout(player.scene(), size);
        }
        player.click({"Send Back", "Copy"});
        CHECK(read_shared_game(player.host().copied, games).value().is_reply);
    }
}

TEST_CASE("a link whose moves do not finish is refused, and one for a later day is no daily") {
    Player player{{}};
    GameRecord game = unplayed<ball::Rules>({10, 7});
    game.entries = parse_entries("G5");
    player.paste(code_of(SharedGame{game}));
    CHECK_HAS(player.words(), "do not finish its puzzle");

    for (const auto& [ahead, name] :
         {std::pair{1, "Daily, 26 Dec"}, {2, "From a friend"}, {-9, "Daily, 16 Dec"}}) {
        const Date date = player.host().date + std::chrono::days{ahead};
        const auto shelf =
            decode<ball::Rules>(daily_puzzle(*player.games().find("ball"), date).code);
        player.paste(code_of(SharedGame{record_of(perfect_game(shelf.value())), "", date}));
        CHECK_HAS(player.words(), name);
    }
}

TEST_CASE("a friend's perfect game is an answer seen, and a picture that was given up compares") {
    GameRecord theirs = unplayed<paint::Rules>(puzzle_of(board_of("RR\nWW")));
    theirs.entries = parse_entries("R1,0,0,0");
    Player player{{.address = code_of(SharedGame{theirs})}};
    SUBCASE("won") {
        player.click({"Row 1, column 1", "Paint red", "Row 1", "Paint red", "Compare", "Done",
                      "Try for Par", "Row 1", "Paint red"});
        CHECK_HAS(player.words(), "With help");
    }
    SUBCASE("given up") {
        player.click({"Give Up", "Yes, Give Up", "Back", "Compare"});
        CHECK_HAS(player.words(), "Your friend: red on row 1.");
    }
}

TEST_CASE("a second try says so and loses a tie, and a player's own link is no challenge") {
    std::string link;
    {
        Player player{on_board(board_of("RR\nWW"))};
        player.click({"Row 1, column 1", "Paint red", "Row 1", "Paint red", "Try for Par", "Row 1",
                      "Paint red", "Share", "Copy", "Close"});
        link = player.host().copied;
        CHECK_HAS(link, "1, par 1, on a later try");
        player.paste(link);
        CHECK(player.offers("Share"));
        CHECK_FALSE(player.offers("Compare"));
    }
    Player player{{}};
    player.paste(link);
    player.click({"Row 1", "Paint red"});
    CHECK_HAS(player.words(), "Your friend took 1, on a later try, so you win.");
}

TEST_CASE("a damaged link says so, and a past day has an address") {
    Player player{
        {.address = code_of(SharedGame{record_of(ball::perfect_game({10, 7}))}).substr(0, 12)}};
    CHECK_HAS(player.words(), "That link is cut short or damaged.");
    player.click("#2026-12-21");
    CHECK_HAS(player.words(), "Monday 21 December 2026");
    CHECK(player.send_hastily({}).address.page == "2026-12-21");
}

TEST_CASE("a tap that skips a win's finale presses nothing on its card") {
    Player player{on_board(board_of("RR\nWW")), {390, 760}};
    player.click({"Row 1", "Paint red"});
    const ui::Point review = find_control(player.scene(), "Review").value().centre();
    player.click({"More", "Undo"});
    player.click("Row 1");
    std::vector<platform::Event> taps;
    for (const ui::Point place :
         {find_control(player.scene(), "Paint red").value().centre(), review})
        taps.insert(taps.end(), {platform::PointerMove{place.x, place.y},
                                 platform::PointerButton{true}, platform::PointerButton{false}});
    player.send(taps);
    CHECK_FALSE(player.offers("Timeline"));
    CHECK_HAS(player.words(), "Stars = ");
}

TEST_CASE("a colour that has been shown is not shown again after a restart") {
    const Scratch folder;
    const Start start{.address = "colour/daily", .data_directory = folder.path()};
    Player{start}.click("Show Colour");
    const Player player{start};
    CHECK(player.offers("Guess"));
    CHECK_FALSE(player.offers("Show Colour"));
}

TEST_CASE("priced boxes have a hint, a review that names the better box, and a Workbench") {
    Player player{on_puzzle<ball::Rules>(ball::priced_puzzle({3, 9, 1, 4, 4, 7, 2, 8}))};
    player.click("Workbench");
    CHECK_HAS(player.words(), "Hidden while you play it");
    player.press({Key::F2});
    player.click({"Box 4", "Box 1", "Hint"});
    CHECK_HAS(player.words(), "Hint: Open box");
    open_every_box(player);
    player.click("Review");
    CHECK_HAS(player.words(),
              "Box 4 cost $4, and left boxes 5 to 8, at $13. Box 3 would have saved $3.");
}

}  // namespace
}  // namespace parlour::testing

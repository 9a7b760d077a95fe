// These tests play the ways in which help, giving up and unfinished work could be lost.

#include "base/text.hpp"
#include "classroom/hand_in.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/saved_games.hpp"
#include "support/tab.hpp"

namespace parlour::testing {
namespace {

/// A window that can be closed and opened again on the same saves.
struct Visits {
    Scratch folder;
    std::optional<Player> player{std::in_place, Start{.data_directory = folder.path()},
                                 platform::PixelSize{1600, 4000}};
    std::uint64_t visits = 1;

    void reload() {
        player.emplace(Start{.data_directory = folder.path(), .seed = ++visits},
                       platform::PixelSize{1600, 4000});
    }
    void click(std::initializer_list<std::string_view> names) { player->click(names); }
    std::string words() const { return player->words(); }
    void follow_link(const std::string& code) { player->send({platform::OpenAddress{code}}); }
    void paint_stripes() { click({"Row 1", "Paint red", "Row 3", "Paint blue"}); }

    void join(const std::string& set, std::string_view name) {
        follow_link(set);
        if (player->offers("Not You?")) click({"Not You?"});
        player->type("Your name", name);
        click({"Start"});
    }
    std::string marks(const std::string& set, const std::string& name) const {
        return run_parlour(
                   {"mark", set, "-"},
                   run_parlour({"hand-in", set, "--name", name, "--data-dir", folder.path()}).out)
            .out;
    }
    /// Taps twice, with a finger's drift, and no time between.
    void double_tap(std::string_view name) {
        const ui::Point at = find_control(player->scene(), name).value().centre();
        std::vector<platform::Event> events;
        for (const float drift : {0.0F, 8.0F})
            events.insert(events.end(),
                          {platform::PointerMove{at.x + drift, at.y}, platform::PointerButton{true},
                           platform::PointerButton{false}, platform::PointerLeave{}});
        player->send_hastily(events);
    }
};

std::string set_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "set");
    return std::string{trim(run_parlour(arguments).out)};
}

std::string six_cents() { return encode<change::Rules>({6, change::CoinSet{{4, 3, 1}}}); }

TEST_CASE_FIXTURE(Visits, "a rated puzzle that is lost before any move stays lost") {
    using Clicks = std::vector<std::string_view>;
    Clicks open_list{"#knapsack/levels"};
    Clicks loss;
    SUBCASE("by a hint") { loss = {"Hint", "Go Ahead"}; }

    SUBCASE("by its key") { loss = {"Codes", "Print", "Print with Key"}; }
    SUBCASE("by giving up a picture") {
        open_list = {"#paint/levels"};
        loss = {"Give Up", "Yes, Give Up", "Back"};
    }
    for (const Clicks& clicks :
         {open_list, {"Rated puzzles"}, loss, open_list, {"Rated puzzles"}}) {
        for (const std::string_view name : clicks) click({name});
    }
    reload();
    for (const std::string_view name : open_list) click({name});
    CHECK_HAS(words(), "Your rating is 9");
}

TEST_CASE_FIXTURE(Visits, "help before the first move is still there when the puzzle is reopened") {
    const std::string ball = encode<ball::Rules>({10, 7});
    const std::string set = set_of({six_cents(), ball});
    join(set, "Student One");
    click({"Play puzzle 1", "Hint", "See the Set", "Play puzzle 2", "Hint", "Free Play"});
    reload();
    click({"#class", "Play puzzle 1", "Pay 3¢", "Pay 3¢", "Check", "Back to the Set",
           "Play puzzle 2", "Box 7"});
    CHECK_HAS(marks(set, "Student One"), "Student One,2,4,won,2,1,1,true,1,won,2,1,4,true,1\n");

    const std::string linked = encode<ball::Rules>({10, 2});
    follow_link(linked);
    click({"Step Through", "Show Me", "Back", "New Game", "Box 5"});
    follow_link(linked);
    click({"Box 2"});
    CHECK_HAS(words(), "With help");
}

TEST_CASE_FIXTURE(Visits, "printing a key asks first, and counts as seeing the answer") {
    click({"Play today's Where Is the Ball?", "Codes", "Print", "Play On"});
    CHECK_FALSE(player->host().files.contains("puzzle-answers.html"));
    SUBCASE("from Codes and seeds") { click({"Codes", "Print", "Print with Key"}); }
    SUBCASE("from a set of one's own") {
        click({"Codes", "Add to Set", "#class", "Print with Key", "Print with Key", "#ball/daily"});
    }
    player->find_the_ball();
    CHECK_HAS(words(), "With help");
}

TEST_CASE_FIXTURE(Visits, "a key that was never saved costs nothing") {
    player->host().files["puzzle-answers.html"] = "an earlier key";
    click({"Play today's Where Is the Ball?", "Codes", "Print", "Print with Key", "Keep It"});
    player->find_the_ball();
    CHECK_HAS(words(), "Stars = 3");
    CHECK_FALSE(has(words(), "With help"));
}

TEST_CASE_FIXTURE(Visits, "a student cannot look at a classmate's try") {
    const std::string set = set_of({encode<ball::Rules>({10, 7})});
    join(set, "First");
    click({"Play puzzle 1", "Box 7", "Back to the Set", "Not You?"});
    player->type("Your name", "Second");
    click({"Start", "Go to Progress", "Game: Ball", "Past game 1"});
    CHECK_HAS(words(), "That try is First's.");
    CHECK(player->offers("Past game 1"));
}

TEST_CASE_FIXTURE(Visits, "a picture that was given up is marked so, with or without a move") {
    const std::string picture = code_of(board_of("RB\nGY"));
    const std::string set = set_of({picture, picture});
    join(set, "A");
    click({"Play puzzle 1", "Give Up", "Yes, Give Up", "#class", "Play puzzle 2", "Row 1",
           "Paint red", "Give Up", "Yes, Give Up"});
    CHECK_HAS(marks(set, "A"), "A,0,0,gave up,0,,,false,1,gave up,0,,,false,1\n");
}

TEST_CASE_FIXTURE(Visits,
                  "a hint asks first and outlasts a reload, and a level's answer lasts one day") {
    player->app().settings().set(ui::assistance_known_setting, false);
    click({"#paint", "Row 1", "Paint red"});
    player->press({Key::H});
    click({"Not Yet"});
    CHECK_FALSE(has(words(), "Hint 1"));
    player->press({Key::H});
    click({"Go Ahead"});
    reload();
    click({"#paint", "Row 3", "Paint blue"});
    CHECK_HAS(words(), "Stars = 2\n");

    click({"Levels", "Play Stripes"});
    paint_stripes();
    CHECK_HAS(words(), "Stars = 2\n");
    click({"Levels", "Play Stripes"});
    CHECK_HAS(words(), "You have seen this puzzle's answer");
    SUBCASE("left before a move") {}
    SUBCASE("left half played") { click({"Row 2", "Paint blue", "Restart"}); }
    player->host().date += std::chrono::days{1};
    paint_stripes();
    CHECK_HAS(words(), "Stars = 3\n");
}

TEST_CASE_FIXTURE(Visits, "a result stands through undo, and playing on is another game") {
    click({"#paint"});
    paint_stripes();
    click({"Undo", "Row 2", "Paint blue"});
    const std::vector<GameRecord> games =
        saves::Database::copy_of(folder.path() / "parlour.db").games({});
    REQUIRE(games.size() == 2);
    CHECK(entries_of(games[0]) == "R1,0,0,0 helped B2,0,0,0");
    CHECK(entries_of(games[1]) == "R1,0,0,0 B3,0,0,0 end undo");
    CHECK(games[1].result.stars == 3);
}

TEST_CASE_FIXTURE(Visits,
                  "an older window takes in what another has played, and says if they part") {
    saves::Store store{folder.path()};
    Tab other{store, 9};
    other.host.now = 1000;
    other.open(daily_puzzle(*other.games.find("ball"), other.host.date));
    other.add<ball::Rules>(ball::priced_kind, "G1");
    click({"Play today's Where Is the Ball?"});
    CHECK_HAS(words(), "Go higher than 1.");

    other.add<ball::Rules>(ball::priced_kind, "G2");
    player->send({platform::CameToFront{}});
    CHECK_HAS(words(), "Go higher than 2.");
    CHECK_FALSE(has(words(), saves::split_news));

    click({"Box 3"});
    other.add<ball::Rules>(ball::priced_kind, "G4");
    player->send({platform::CameToFront{}});
    CHECK_HAS(words(), saves::split_news);
}

TEST_CASE_FIXTURE(Visits, "a window that finds its game split shows the result that counts") {
    click({"Play today's Where Is the Ball?"});
    const ball::Prices prices = decode<ball::Rules>(player->code()).value().prices;
    saves::Store store{folder.path()};
    Tab other{store, 9};
    other.open(daily_puzzle(*other.games.find("ball"), other.host.date));
    int paid = 0;
    for (int box = 1; const int price : prices) {
        other.add<ball::Rules>(ball::priced_kind, fmt::format("G{}", box++));
        paid += price;
    }
    player->host().now += 1000;
    player->find_the_ball();
    CHECK_HAS(words(), saves::split_news);
    CHECK_HAS(words(), fmt::format("You paid ${},", paid));
}

TEST_CASE_FIXTURE(Visits,
                  "on a shared computer each student has their own tries and seen answers") {
    const std::string picture = code_of(board_of("RR\nWW"));
    std::string set;
    SUBCASE("with the same puzzles") { set = set_of({picture, picture}); }
    SUBCASE("with a different puzzle each") { set = set_of({"--each", picture, picture}); }
    join(set, "Zo\u00EB O'Neil");
    click({"Play puzzle 1", "Row 1", "Paint red"});
    CHECK_HAS(words(), "Zo\u00EB O'Neil · A set of puzzles · 1 of 2");
    click({"Back to the Set"});
    CHECK_HAS(words(), "1 of 2 solved");
    click({"Play puzzle 2", "Hint", "Not You?"});
    CHECK_FALSE(player->offers("Play puzzle 1"));
    player->type("Your name", "Student Two");
    click({"#paint/last"});
    CHECK_FALSE((has(words(), "O'Neil") || player->offers("Previous Game")));
    click({"#class", "Start"});
    CHECK_HAS(words(), "The puzzles of Student Two");
    CHECK_HAS(words(), "0 of 2 solved");
    for (const char* place : {"Play puzzle 1", "Play puzzle 2"})
        click({place, "Row 1", "Paint red", "Back to the Set"});

    CHECK_HAS(marks(set, "Student Two"), "Student Two,2,6,won,3,1,1,false,1,won,3,1,1,false,1\n");
    CHECK_HAS(marks(set, "zoe\u0308o\u2019neil"), ",1,3,won,3,1,1,false,1,unfinished,0,,,true,1\n");
    join(set, "ZOE\u0308 O\u2019NEIL");
    CHECK_HAS(words(), "1 of 2 solved");
}

TEST_CASE_FIXTURE(Visits, "New in the Studio keeps the drawing in My puzzles") {
    click({"#paint/free", "Mode: Studio", "Row 1"});
    const std::string drawing = player->code();
    click({"New"});
    CHECK_HAS(words(), "Your last drawing is now \"My drawing\", in My puzzles.");
    click({"Row 2", "Go to Progress", "Erase Progress…", "Erase Everything"});
    reload();
    click({"#paint/last"});
    CHECK_HAS(words(), "Move = 1\n");
    click({"See My Puzzles", "Play My drawing"});
    CHECK(player->code() == drawing);
    click({"Go to Progress", "Results of: Studio", "Past game 2"});
    CHECK_HAS(words(), "Studio · free colouring");
    CHECK(player->code() == drawing);
}

TEST_CASE_FIXTURE(Visits,
                  "a title that would make a set too long is refused, and the puzzles stay") {
    Random random{3};
    classroom::PuzzleSet set;
    for (int side = 32; side > 1; --side) {
        do {
            set.items.push_back({code_of(random_board(random, {side, side}))});
        } while (code_of(set));
        set.items.pop_back();
    }
    player->app().settings().set_text("set.draft", code_of(set).value());
    click({"#class", "Class: Make a set"});
    player->type("Title", std::string(60, 'a'));
    CHECK_HAS(words(), "With that title the set's code is too long");
    reload();
    click({"#class", "Class: Make a set"});
    CHECK(player->offers(fmt::format("Remove puzzle {}", set.items.size())));
}

TEST_CASE_FIXTURE(Visits, "the pile, a Peel plan and a half-played retry all survive a reload") {
    const std::string set = set_of({six_cents()});
    for (const char* name : {"A", "B"})
        player->drop("hand-in.txt",
                     to_text(classroom::HandIn{name, set, {{parse_entries("X")}}}, ""));
    click({"#paint/levels", "Play Poppy", "Peel", "Row 1"});
    follow_link(six_cents());
    click({"Give Up", "Yes, Give Up", "Levels", "Mistakes", "Pay 3¢", "Free Play"});
    reload();
    click({"#class", "Class: Mark"});
    CHECK_HAS(words(), "2 hand-ins marked");
    click({"Start Again", "Empty It"});
    CHECK_HAS(words(), "Drop the hand-ins here");
    click({"#paint/last", "Peel"});
    CHECK_HAS(words(), "Plan = 1\n");
    click({"#change/levels", "Mistakes"});
    CHECK_HAS(words(), "3¢ to go");
}

TEST_CASE_FIXTURE(Visits, "an unchanged answer is not charged again") {
    follow_link(six_cents());
    click({"Pay 4¢", "Pay 1¢", "Pay 1¢", "Check", "Check"});
    CHECK_HAS(words(), "Check = 1\n");
    follow_link(encode<change::Rules>({6, change::CoinSet{{4, 3, 1}}, change::Goal::EveryWay}));
    click({"Pay 3¢", "Pay 3¢", "Check", "Clear", "Check"});
    CHECK_HAS(words(), "Check = 1\n");
    follow_link(encode<knapsack::Rules>(knapsack::handout_puzzle()));
    click({"Ball 1", "Check", "Check", "Ball 2", "Check"});
    CHECK_HAS(words(), "Checks = 2\n");
    follow_link(encode<colour::Rules>({Rgb{200, 10, 10}}));
    click({"Guess", "Guess", "Hint", "Hint", "Guess"});
    CHECK_HAS(words(), "Guess = 1\n");
    CHECK_HAS(words(), "Hint = 1\n");
}

TEST_CASE_FIXTURE(Visits, "a second tap does not press the button that replaced the first") {
    Random random{1};
    follow_link(encode<colour::OneShot>(colour::random_round(random, false)));
    double_tap("Guess");
    double_tap("Next Colour");
    CHECK(player->offers("Guess"));
    CHECK_HAS(words(), "Colour = 2 / 5");
    click({"Guess"});
    player->press({Key::Enter, Key::Enter});
    CHECK(player->offers("Guess"));
    CHECK_HAS(words(), "Colour = 3 / 5");
    follow_link(encode<colour::OneShot>(colour::random_round(random, true)));
    double_tap("Show Colour");
    CHECK_HAS(words(), "Remember this colour.");
    // A button that stays can be pressed twice as quickly as the player likes.
    follow_link(six_cents());
    double_tap("Pay 3¢");
    CHECK_HAS(words(), "Paid in 2 coins");
}

}  // namespace
}  // namespace parlour::testing

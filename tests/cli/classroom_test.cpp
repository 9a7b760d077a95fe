#include <set>

#include "base/text.hpp"
#include "classroom/marking.hpp"
#include "classroom/tries.hpp"
#include "engine/student.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/solver/analysis.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/list.hpp"
#include "games/paint/files/levels.hpp"
#include "games/paint/rules/drawing.hpp"
#include "games/paint/solver/solver.hpp"
#include "saves/database.hpp"
#include "support/saved_games.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

std::string line_from(const std::vector<std::string>& arguments) {
    const Ran ran = run_parlour(arguments);
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    return std::string{trim(ran.out)};
}

/// Pay 6 with 4, 3 and 1, and the handout's knapsack.
struct SmallClass {
    Scratch folder;
    std::string coins = line_from({"new", "change", "--amount", "6", "--coins", "4,3,1"});
    std::string balls = line_from({"new", "knapsack", "--capacity", "3", "--values", "3,5,1,3,2"});
    std::string set = line_from({"set", "--title", "Week <3>", coins, balls});

    /// Returns a hand-in with these tries at the coins, and none at the balls.
    std::string work_of(const std::string& name, const std::vector<std::string>& tries) const {
        classroom::HandIn work{name, set, {{}, {}}};
        for (const std::string& entries : tries) work.attempts[0].push_back(parse_entries(entries));
        return to_text(work, "Week <3>");
    }
};

TEST_CASE_FIXTURE(SmallClass,
                  "a hand-in has the stored moves, and marking trusts no stored score") {
    {
        saves::Database database =
            saves::Database::open(folder.path() / saves::Database::file_name);
        const GameResult boast{Outcome::Won, 1, 1, 1, 3};
        const auto save = [&](std::int64_t id, int place, const std::string& code,
                              const char* entries) {
            const origin::Set origin{set_fingerprint(set, ""), place, "=zoë, k"};
            database.save(stamped(
                {{.origin = origin, .id = id}, "", code, parse_entries(entries), boast}, 100 * id));
        };
        save(1, 1, coins, "A1 A3 A3 C S0,0,0 A2 A2 C end");
        save(2, 2, balls, "X end");
        save(3, 2, balls, "M1 M2 M4 C end");
    }
    const std::string file = (folder.path() / "work.txt").string();
    REQUIRE(run_parlour(
                {"hand-in", set, "--name", " =Zoë,  K ", "-o", file, "--data-dir", folder.path()})
                .status == 0);
    const std::string report = (folder.path() / "class.html").string();
    const Ran marked = run_parlour({"mark", set, file, "--report", report});
    CHECK((marked.status == 0 && marked.err.empty()));
    CHECK(marked.out.starts_with(
        "name,solved,stars,1 result,1 stars,1 score,1 par,1 assisted,1 tries,2 result"));
    // The second try at the sack came after its answer was seen.
    CHECK(marked.out.ends_with("\n\"'=Zoë, K\",2,4,won,2,2,1,false,1,won,2,1,1,true,2\n"));
    CHECK_HAS(contents(report), "Always took the largest coin that fits.");
    CHECK_HAS(contents(report), "Week &#60;3&#62;");
    CHECK_HAS(run_parlour({"mark", set, file, "-o", file}).err, "would replace");
}

TEST_CASE_FIXTURE(SmallClass,
                  "each hand-in that cannot be marked is named, and the rest are marked") {
    const std::string good = work_of("Student A", {"A2 A2 C"});
    std::string damaged = work_of("Student B", {"A2 A2 C"});
    char& digit = damaged[damaged.find("H-") + 9];
    digit = digit == '7' ? '8' : '7';
    const std::string other_set = line_from({"set", "--title", "Week 4", coins, balls});
    const Ran marked =
        run_parlour({"mark", set, folder.add("early.txt", work_of("studenta", {"A2"})),
                     folder.add("good.txt", good), folder.add("damaged.txt", damaged),
                     folder.add("cut.txt", work_of("Student C", {}).substr(0, 90)),
                     folder.add("illegal.txt", work_of("Student D", {"A2", "A1 A1"})),
                     folder.add("foreign.txt",
                                to_text(classroom::HandIn{"Student E", other_set, {{}, {}}}, "")),
                     folder.add("essay.txt", "My essay"), "absent.txt"});
    CHECK(marked.status == 1);
    CHECK(marked.out.ends_with("tries\nStudent A,1,3,won,3,1,1,false,1,not tried,0,,,false,0\n"));
    for (const char* line :
         {"early.txt: The hand-in of \"studenta\" is repeated",
          "damaged.txt: The hand-in of \"Student B\" is damaged",
          "cut.txt: The hand-in of \"Student C\" is cut short",
          "illegal.txt: The hand-in of \"Student D\" has an illegal move, in try 2 at puzzle 1",
          R"(foreign.txt: The hand-in of "Student E" is for another set, "Week 4")",
          "essay.txt: It has no Parlour hand-in", "absent.txt: "})
        CHECK_HAS(marked.err, line);
}

TEST_CASE_FIXTURE(SmallClass,
                  "hand-ins read through mail, and one that is cut anywhere is never marked") {
    const std::string work = work_of("[[A]]", {"A2 A2 C"});
    std::string mailed = "Here it is!\r\n";
    const std::string both = work + work_of("B", {});
    for (const std::string_view line : split_lines(both)) mailed += fmt::format("> {}\r\n", line);
    const Ran marked = run_parlour({"mark", set, "-"}, mailed);
    CHECK((marked.status == 0 && std::ranges::count(marked.out, '\n') == 3));
    for (std::size_t length = 0; length + 1 < work.size(); ++length)
        CHECK_FALSE(classroom::read_hand_ins(work.substr(0, length)).at(0));
}

TEST_CASE_FIXTURE(SmallClass, "marking takes help and giving up from the entries") {
    const auto marks_of = [&](const std::vector<std::string>& tries) {
        const Ran marked = run_parlour({"mark", set, "-"}, work_of("A", tries));
        return marked.out + marked.err;
    };
    CHECK_HAS(marks_of({"A1 undo A2 A2 C"}), "A,1,3,won,3,");
    for (const std::string help : {"hint", "answer", "helped", "judging"})
        CHECK_HAS(marks_of({"A2 " + help + " A2 C"}), "A,1,2,won,2,1,1,true,");
    for (const char* forged : {"end hint A2 A2 C", "give-up A2 A2 C", "undo"})
        CHECK_HAS(marks_of({forged}), "has an illegal move");
}

TEST_CASE("one name is one student however it is typed, and 0.2.0's spellings are still marked") {
    const GameList games{all_games()};
    const std::string code =
        line_from({"set", "--each", line_from({"new", "ball", "--boxes", "1000", "--seed", "a"})});
    const classroom::PuzzleSet set = classroom::read_set(code, games).value();
    const std::string plain = "Zo\u00EB O'Neil";
    const std::string other = "zoe\u0308  o\u2019neil";
    CHECK(classroom::tidy_name(plain) == plain);
    CHECK(classroom::fingerprint_of(set, classroom::tidy_name(other).value()) ==
          classroom::fingerprint_of(set, plain));
    CHECK_FALSE(same_student(plain, "Zoe O'Neil"));

    // 0.2.0 dealt another puzzle for the second spelling.
    const std::string old_name = classroom::tidy_line(other, "").value();
    const classroom::Exercises exercises{set, games};
    GameRecord old_try = exercises.games_of(old_name).at(0);
    REQUIRE(old_try.code != exercises.games_of(plain).at(0).code);
    old_try.entries =
        parse_entries(fmt::format("G{}", decode<ball::Rules>(old_try.code).value().ball));
    const std::vector stored{old_try};
    const std::string name = classroom::name_for(set, plain, stored).value();
    const Ran marked =
        run_parlour({"mark", code, "-"}, to_text(make_hand_in(name, set, stored), "") +
                                             to_text(make_hand_in(plain, set, {}), ""));
    CHECK_HAS(marked.out, old_name + ",1,");
    CHECK_HAS(marked.err, "is repeated");
}

TEST_CASE("each name has puzzles of the same kind, size and par, whatever its case and spacing") {
    const GameList games{all_games()};
    const std::string level = code_of(picture::target_board("target0.png"));
    const std::vector<std::string> codes{
        line_from({"new", "paint", "--seed", "a", "--par", "7"}),
        line_from({"new", "colour", "--seed", "a"}),
        line_from({"new", "ball", "--boxes", "100", "--sly", "--seed", "a"}),
        line_from({"new", "change", "--seed", "a"}),
        line_from({"new", "change", "--find-all", "--seed", "a"}),
        line_from({"new", "knapsack", "--seed", "a"}),
        level};
    std::vector<std::string> arguments{"set", "--each", "--vary", "1"};
    arguments.insert(arguments.end(), codes.begin(), codes.end());
    CHECK_HAS(run_parlour(arguments).err, "the same for everyone: puzzle 7.");
    const classroom::Exercises exercises{classroom::read_set(line_from(arguments), games).value(),
                                         games};
    CHECK(std::ranges::equal(exercises.games_of("Żaneta  Σωσ"), exercises.games_of(" żANETAσως"),
                             {}, &GameRecord::code, &GameRecord::code));

    const auto measures = [](const std::vector<GameRecord>& puzzles) {
        const paint::Board picture = decode<paint::Rules>(puzzles[0].code).value().target.value();
        const ball::Puzzle boxes = decode<ball::Rules>(puzzles[2].code).value();
        const change::Puzzle fewest = decode<change::Rules>(puzzles[3].code).value();
        return std::tuple{picture.size(),
                          solve(picture.cleared(), picture).length(),
                          binary_search(decode<colour::Rules>(puzzles[1].code).value()).size(),
                          boxes.boxes,
                          boxes.temper,
                          fewest.coins.size(),
                          change::coin_count(change::Rules::solve(fewest).fewest),
                          all_ways(decode<change::Rules>(puzzles[4].code).value()).size(),
                          decode<knapsack::Rules>(puzzles[5].code).value().balls.size(),
                          puzzles[6].code};
    };
    std::vector<std::set<std::string>> seen(codes.size() - 1);
    for (int student = 0; student < 20; ++student) {
        const std::vector<GameRecord> own = exercises.games_of(fmt::format("Student {}", student));
        CHECK((measures(own) == measures(exercises.games_of(""))));
        for (std::size_t index = 0; index < seen.size(); ++index)
            seen[index].insert(own[index].code);
    }
    for (const std::set<std::string>& different : seen) CHECK(different.size() >= 12);

    // A name's puzzles never change.
    std::string endings;
    for (const GameRecord& game : exercises.games_of("Student 1"))
        endings += game.code.substr(game.code.size() - 4);
    CHECK(endings == "S7WYAFS70WCV8D035TNJV1CBZ8ZC");
}

TEST_CASE_FIXTURE(SmallClass, "a picture's code varies only if it is named") {
    const GameList games{all_games()};
    const std::string picture = line_from({"new", "paint", "--seed", "a", "--par", "4"});
    const auto dealt_by = [&](const Ran& made) {
        return classroom::Exercises{classroom::read_set(trim(made.out), games).value(), games}
            .games_of("A")
            .at(1)
            .code;
    };
    const Ran kept = run_parlour({"set", "--each", coins, picture});
    CHECK(dealt_by(kept) == picture);
    CHECK_HAS(kept.err,
              "everyone: puzzle 2. A picture varies only if you name it, as with --vary 2.");
    const Ran varied = run_parlour({"set", "--each", "--vary", "2", coins, picture});
    CHECK((dealt_by(varied) != picture && varied.err.empty()));

    CHECK_HAS(run_parlour({"set", "--each", "--vary", "2", picture}).err, "--vary 2 is not one of");
    CHECK_HAS(run_parlour({"set", "--each", "--vary", "1", "--same", "1", picture}).err,
              "not both");
    CHECK_HAS(run_parlour(
                  {"set", "--each", "--vary", "1", line_from({"new", "paint", "--rows", "RR WW"})})
                  .err,
              "Puzzle 1 cannot vary");
}

TEST_CASE_FIXTURE(SmallClass, "a set refuses what it cannot hold, and says why") {
    std::vector<std::string> many(32, coins);
    many[0] = "set";
    CHECK_HAS(run_parlour(many).err, "from 1 to 30 puzzles, not 31");
    CHECK_HAS(run_parlour({"set", coins, coins + "X"}).err, "Puzzle 2: The code");
    CHECK_HAS(run_parlour({"set", "--title", std::string(101, 'a'), coins}).err,
              "at most 100 characters");
    CHECK_HAS(run_parlour({"set", encode<change::Listing>({5, change::CoinSet{{1}}})}).err,
              "cannot be won");
    CHECK_HAS(run_parlour({"sheet", encode<paint::Drawing>({paint::Size{4, 4}})}).err,
              "A blank board");
    CHECK_HAS(run_parlour({"hand-in", coins, "--name", "A"}).err, "not a set's code");
    CHECK_HAS(run_parlour({"hand-in", set, "--name", " "}).err, "Give your name");
    CHECK_HAS(run_parlour({"play", set.substr(0, set.size() - 1)}).err, "typo");
}

TEST_CASE_FIXTURE(
    SmallClass,
    "a sheet needs no other file, keeps text as text, and has its key only when asked") {
    const std::string textbook = line_from(
        {"new", "knapsack", "--capacity", "50", "--values", "60,100,120", "--weights", "10,20,30"});
    const std::string plain = line_from({"sheet", set, "--title", "<script>&", "--name", "\"><b>"});
    CHECK_HAS(plain, "<h1>&#60;script&#62;&#38;</h1>");
    CHECK_HAS(plain, "Name: &#34;&#62;&#60;b&#62;");
    for (const char* absent : {"<script", "src=", "href=\"h", "url(", "Answers", "2 × 3"})
        CHECK_FALSE(has(plain, absent));
    const std::string key = line_from({"sheet", coins, textbook, "--answers"});
    for (const char* part : {"<svg", "<b>2 × 3 = 6</b>", "gives 4 + 2 × 1", "<th>50</th>",
                             "Pack <b>balls 2 and 3</b>, for <b>$220</b>"})
        CHECK_HAS(key, part);
    for (const GameModule& game : all_games())
        CHECK_HAS(line_from({"sheet", line_from({"new", std::string{game.key}}), "--answers"}),
                  "<h1>Answers");
    CHECK(line_from({"sheet", line_from({"new", "paint", "--seed", "a"}), "--answers"}).size() <
          13'000);
}

TEST_CASE_FIXTURE(SmallClass, "solve answers every game's code") {
    CHECK(line_from({"solve", coins, "--json"}) == R"({"game": "change", "fewest": [3, 3]})");
    CHECK(line_from({"solve", balls}) == "The best total is 11, from balls 1, 2 and 4.");
    CHECK_HAS(line_from({"solve", line_from({"new", "ball", "--ball", "3"}), "--json"}),
              R"({"game": "ball", "box": 3,)");
    CHECK_HAS(line_from({"solve", line_from({"new", "colour", "--secret", "teal"}), "--json"}),
              R"("rgb": [0, 128, 128])");
    CHECK_HAS(
        line_from({"solve", line_from({"new", "colour", "--shots", "red red red red #000001"}),
                   "--json"}),
        "[0, 0, 1]]");
    CHECK(line_from({"solve", line_from({"new", "change", "--amount", "16", "--coins", "10,5,1",
                                         "--find-all"})}) ==
          line_from({"change", "16", "--coins", "10,5,1"}));
    CHECK_HAS(line_from({"solve", line_from({"new", "paint", "--rows", "RR WW"}), "--json"}),
              R"({"game": "paint", "par": 1,)");
    CHECK_HAS(line_from({"sheet", folder.add("sack.csv", "2 3\n9 2\n5 2\n"), "--answers"}),
              "for <b>$9</b>");
}

}  // namespace
}  // namespace parlour::testing

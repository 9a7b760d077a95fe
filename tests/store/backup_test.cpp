#include "saves/backup.hpp"

#include <set>

#include "games/list.hpp"
#include "saves/schema.hpp"
#include "support/boards.hpp"
#include "support/process.hpp"
#include "support/saved_games.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// One browser's saves, or one desktop's.
struct Device {
    Scratch folder;
    saves::Store store{folder.path()};

    std::string backup() { return saves::back_up(store).value(); }
    Result<saves::Restored> restore(std::string_view bytes) {
        return saves::read_backup(bytes).and_then([this](const saves::Backup& read) {
            return saves::restore(store, GameList{all_games()}, read);
        });
    }
    saves::Database database() { return saves::Database::from_bytes(backup()); }
    std::multiset<std::string> moves() {
        std::multiset<std::string> all;
        for (const GameRecord& game : database().games({})) all.insert(entries_of(game));
        return all;
    }
};

constexpr std::int64_t one_game = 1LL << 40;
constexpr std::int64_t another_game = 2LL << 40;

TEST_CASE("a restore adds the backup's games to those here, and a second changes nothing") {
    Device phone;
    Device desk;
    phone.store.save(ball_game(one_game, {5, 7}));
    desk.store.save(ball_game(another_game, {3}));
    CHECK(desk.restore(phone.backup()).value().games == 1);
    CHECK(desk.moves() == std::multiset<std::string>{"G3", "G5 G7 end"});
    CHECK(desk.restore(phone.backup()).value().games == 0);
    CHECK(desk.moves().size() == 2);
}

TEST_CASE("of one game in two places, the further line is kept, or both if they part") {
    Device phone;
    Device desk;
    phone.store.save(ball_game(one_game, {5, 8}));
    desk.store.save(ball_game(one_game, {5}));
    CHECK(phone.restore(desk.backup()).value().games == 0);
    CHECK(desk.restore(phone.backup()).value().games == 1);
    CHECK(desk.moves() == std::multiset<std::string>{"G5 G8"});

    phone.store.save(ball_game(one_game, {5, 8, 7}));
    desk.store.save(ball_game(one_game, {5, 8, 6, 7}));
    CHECK_HAS(desk.restore(phone.backup()).value().in_words(), "1 game went two different ways");
    for (int round = 0; round < 3; ++round) {
        REQUIRE(desk.restore(phone.backup()));
        REQUIRE(phone.restore(desk.backup()));
    }
    CHECK(desk.moves() == std::multiset<std::string>{"G5 G8 G6 G7 end", "G5 G8 G7 end"});
    CHECK(phone.moves() == desk.moves());
}

TEST_CASE("a restore keeps both puzzles of one name, and the settings that were chosen here") {
    const auto code_in = [](paint::Paint paint) { return code_of(plain_board({2, 2}, paint)); };
    Device phone;
    Device desk;
    phone.store.save(saves::MyPuzzle{1, "Fox", code_in(paint::Paint::Red)});
    phone.store.save(SettingValues{{"theme", "1"}, {"symbols", "1"}, {"zoom", "150"}});
    desk.store.save(saves::MyPuzzle{1, "Fox", code_in(paint::Paint::Blue)});
    desk.store.save(SettingValues{{"theme", "0"}});
    CHECK(desk.restore(phone.backup()).value().puzzles == 1);
    CHECK(desk.restore(phone.backup()).value().puzzles == 0);
    const std::vector<saves::MyPuzzle> puzzles = desk.database().my_puzzles();
    REQUIRE(puzzles.size() == 2);
    CHECK((puzzles[0].name != puzzles[1].name && puzzles[0].code != puzzles[1].code));
    CHECK(desk.database().settings() == SettingValues{{"theme", "0"}, {"symbols", "1"}});
}

TEST_CASE("a database of each released version restores as a backup") {
    for (int version = 1; version <= saves::schema_version; ++version) {
        Device device;
        REQUIRE(device.restore(
            contents(fmt::format("{}/tests/store/version-{}.db", PARLOUR_SOURCE_DIR, version))));
        CHECK(device.database().games({.kind = "ball"}).size() == 3);
        CHECK(device.database().my_puzzles().size() == (version == 1 ? 0 : 1));
    }
}

TEST_CASE("a restore that the disk has no room for stores nothing, and says so") {
    Device phone;
    for (int id = 1; id <= 2000; ++id) phone.store.save(ball_game(id, {5, 8, 7}));
    const Scratch folder;
    const std::string backup = folder.add("backup.db", phone.backup());
    const std::string data = folder.path() / "data";
    saves::Store{data}.save(ball_game(one_game, {5}));
    const auto restore_within = [&](const char* blocks) {
        Process process{{"sh", "-c", R"(trap '' XFSZ; ulimit -f "$0"; exec "$@")", blocks,
                         PARLOUR_BINARY, "restore", backup, "--data-dir", data},
                        {},
                        folder.path() / "log"};
        return process.wait();
    };
    CHECK(restore_within("300") == 1);
    CHECK_HAS(contents(folder.path() / "log"), "Nothing was restored");
    CHECK(saves::Database::copy_of(data + "/parlour.db").games({}).size() == 1);
    CHECK(restore_within("unlimited") == 0);
    CHECK_HAS(contents(folder.path() / "log"), "Restored 2,000 games");
    CHECK(saves::Database::copy_of(data + "/parlour.db").games({}).size() == 2001);
    CHECK(run_parlour({"restore", folder.add("notes.db", "My notes"), "--data-dir", data}).status ==
          2);
}

TEST_CASE("two devices that restore each other show the same results" * needs_shared()) {
    const auto results_after = [](const char* own, const char* other) {
        const Scratch folder;
        folder.add("parlour.db", contents(shared("data/records") / own));
        REQUIRE(
            run_parlour({"restore", shared("data/records") / other, "--data-dir", folder.path()})
                .status == 0);
        return run_parlour({"stats", "--json", "--data-dir", folder.path()}).out;
    };
    const std::string laptop = results_after("laptop.db", "phone.db");
    CHECK(laptop == results_after("phone.db", "laptop.db"));
    CHECK_HAS(laptop, R"("days": {"2026-12-26": 18, "2026-12-27": 18, "2026-12-28": 16})");
}

TEST_CASE("a file that is no whole backup is refused, and changes nothing") {
    Device device;
    device.store.save(ball_game(one_game, {5}));
    const std::string whole = device.backup();
    for (const std::string& bytes : {std::string{}, std::string{"RRBB\nGGYY\n"},
                                     whole.substr(0, whole.size() / 2), "\xEF\xBB\xBF" + whole})
        CHECK_HAS(error_of(device.restore(bytes)), "not a whole Parlour backup");
    constexpr std::size_t last_byte_of_version = 63;
    std::string newer = whole;
    newer[last_byte_of_version] = saves::schema_version + 1;
    CHECK_HAS(error_of(device.restore(newer)), "from a newer Parlour");
    CHECK(device.moves() == std::multiset<std::string>{"G5"});
}

TEST_CASE("whatever bytes of a backup have changed, the games that are here stay") {
    const std::string whole = contents(PARLOUR_SOURCE_DIR "/tests/store/version-2.db");
    std::vector<std::size_t> used;
    for (std::size_t index = 0; index < whole.size(); ++index) {
        if (whole[index] != 0) used.push_back(index);
    }
    Random random{1};
    int refused = 0;
    constexpr int rounds = 150;
    for (int round = 0; round < rounds; ++round) {
        CAPTURE(round);
        Device device;
        device.store.save(ball_game(one_game, {1, 2, 3}));
        std::string bytes = whole;
        bytes[used[random.next() % used.size()]] = static_cast<char>(random.next());
        refused += device.restore(bytes) ? 0 : 1;
        CHECK_FALSE(device.store.save_error());
        CHECK(device.moves().contains("G1 G2 G3"));
    }
    CHECK((refused > 0 && refused < rounds));
}

}  // namespace
}  // namespace parlour::testing

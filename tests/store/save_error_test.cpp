#include <SQLiteCpp/Database.h>

#include <fstream>

#include "base/random.hpp"
#include "saves/store.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

namespace fs = std::filesystem;

struct Saves {
    Scratch scratch;
    fs::path folder = scratch.path() / "parlour";
    fs::path file = folder / saves::Database::file_name;

    static GameRecord game(std::int64_t id, std::string_view moves = "G5") {
        return {{.id = id}, "ball", "B-2W3MHZH58", parse_entries(moves)};
    }
    std::vector<GameRecord> on_disk() const { return saves::Database::copy_of(file).games({}); }
    std::ptrdiff_t files() const { return std::distance(fs::directory_iterator{folder}, {}); }
    void overwrite(const std::string& bytes) const { scratch.add("parlour/parlour.db", bytes); }
};

TEST_CASE_FIXTURE(Saves, "changes wait while the folder cannot be made, and the exit writes them") {
    scratch.add("parlour", "");
    {
        saves::Store store{folder};
        store.save(game(1));
        store.save(saves::MyPuzzle{7, "Fox", "P-"});
        store.reconnect();
        CHECK_HAS(store.save_error().value_or(""), "not being saved");
        store.read([](saves::Database& database) { CHECK(database.games({}).size() == 1); });
        fs::remove(folder);
    }
    CHECK((on_disk().size() == 1 && saves::Database::copy_of(file).my_puzzles().size() == 1));
    CHECK(fs::status(folder).permissions() == fs::perms::owner_all);
}

TEST_CASE_FIXTURE(
    Saves,
    "another window's lock is no damage, and a game that was played on under it stays one game") {
    saves::Store{folder}.save(game(1));
    std::optional<SQLite::Database> other{std::in_place, file.string(), SQLite::OPEN_READWRITE};
    other->exec("BEGIN IMMEDIATE");
    saves::Store store{folder};
    store.read([](saves::Database& database) { CHECK(database.games({}).size() == 1); });
    store.save(game(1, "G5 G6"));
    CHECK_HAS(store.save_error().value_or(""), "locked");
    other.reset();
    store.reconnect();
    CHECK_FALSE((store.save_error() || store.take_news()));
    CHECK(on_disk() == std::vector{game(1, "G5 G6")});
}

TEST_CASE_FIXTURE(Saves, "a database with a table missing is not damaged, and is left alone") {
    saves::Store{folder}.save(game(1));
    SQLite::Database{file.string(), SQLite::OPEN_READWRITE}.exec("DROP TABLE pictures");
    saves::Store store{folder};
    store.read([](saves::Database& database) { database.my_puzzles(); });
    CHECK_HAS(store.save_error().value_or(""), "no such table");
    CHECK_FALSE(fs::exists(folder / "parlour-damaged-1.db"));
}

TEST_CASE_FIXTURE(Saves,
                  "a folder that is deleted during play is made again, with all that it held") {
    saves::Store store{folder};
    store.save(game(1));
    store.save(game(2));
    fs::remove_all(folder);
    store.save(game(2, "G5 G6"));
    CHECK(on_disk() == std::vector{game(2, "G5 G6"), game(1)});
}

TEST_CASE_FIXTURE(Saves, "damage loses only the rows that it covers") {
    Random random{3};
    {
        saves::Store store{folder};
        store.save(saves::MyPuzzle{7, "Fox", "P-"});
        store.save(SettingValues{{"theme", "1"}});
        for (int count = 0; count < 400; ++count)
            store.save(game(saves::new_id(random.next()), "@" + std::string(300, 'x')));
    }
    const std::string whole = contents(file);
    constexpr std::size_t page = 4096;
    std::string holed = whole;
    for (const std::size_t near : {whole.size() / 3, whole.size() / 2, whole.size() * 3 / 4})
        holed.replace(whole.find("@xxx", near) / page * page, page, page, '\x55');
    int number = 0;
    for (const std::string& damaged : {holed, whole.substr(0, whole.size() - 5 * page)}) {
        overwrite(damaged);
        CHECK(run_parlour({"stats", "--data-dir", folder}).status == 1);
        const std::string aside = fmt::format("parlour-damaged-{}.db", ++number);
        CHECK_HAS(saves::Store{folder}.take_news().value_or(""), aside);
        CHECK((contents(folder / aside) == damaged));
        saves::Database rescued = saves::Database::copy_of(file);
        CHECK((rescued.my_puzzles().size() == 1 && rescued.settings().at("theme") == "1"));
        // A page holds at most eleven of these games.
        CHECK(rescued.games({}).size() >= (number == 1 ? 400 - 3 * 11 : 400 - 5 * 11));
    }
    overwrite(std::string(5000, 'x'));
    saves::Store{folder}.save(game(1));
    CHECK(on_disk().size() == 1);
}

TEST_CASE_FIXTURE(Saves, "damage that shows during play does not take the game in progress") {
    saves::Store store{folder};
    store.save(game(1, "@game"));
    store.reconnect();
    std::string bytes = contents(file);
    const std::size_t page = bytes.find("@game") / 4096 * 4096;
    std::fstream{file}.seekp(static_cast<std::streamoff>(page)) << std::string(4096, '\x55');
    store.reconnect();
    CHECK(store.take_news().has_value());
    CHECK(on_disk() == std::vector{game(1, "@game")});
}

TEST_CASE_FIXTURE(Saves, "stats sees the latest games, and leaves the folder as it was") {
    saves::Store{folder}.save(game(1));
    CHECK((on_disk().size() == 1 && files() == 1));

    // As a kill leaves it, and as it is copied without the log's index.
    const fs::path copy = scratch.path() / "copy";
    saves::Store store{folder};
    store.save(game(2));
    fs::copy(folder, copy);
    CHECK(saves::Database::copy_of(copy / "parlour.db").games({}).size() == 2);
    fs::remove(copy / "parlour.db-shm");
    CHECK(saves::Database::copy_of(copy / "parlour.db").games({}).size() == 2);
    CHECK_FALSE(fs::exists(copy / "parlour.db-shm"));
}

TEST_CASE_FIXTURE(Saves, "without shared memory, as on a network, saves use no log") {
    saves::Store{folder}.save(game(1));
    SUBCASE("known beforehand") {
        saves::Store store{folder, saves::Journal::Rollback};
        saves::Store other{folder, saves::Journal::Rollback};
        store.save(game(2));
        CHECK((files() == 1 && !other.save_error()));
    }
    SUBCASE("found by trying") {
        fs::create_symlink("nowhere/at-all", file.string() + "-shm");
        saves::Store{folder}.save(game(2));
    }
    CHECK(on_disk().size() == 2);
}

}  // namespace
}  // namespace parlour::testing

// This file opens and copies databases, and handles their versions, migrations and journals.

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <fstream>
#include <thread>

#include "base/random.hpp"
#include "saves/database.hpp"
#include "saves/rescue.hpp"
#include "saves/schema.hpp"

namespace parlour::saves {
namespace {

namespace fs = std::filesystem;
using Connection = std::unique_ptr<SQLite::Database>;

/// Another window holds the lock only for one small write. Longer waits would hold up quitting.
constexpr int busy_milliseconds = 400;

Connection connect_to(const std::string& address, int flags) {
    return std::make_unique<SQLite::Database>(address, flags, busy_milliseconds);
}

Connection connect_to_memory() { return connect_to(":memory:", SQLite::OPEN_READWRITE); }

int checked_version(SQLite::Database& connection) {
    const int version = connection.execAndGet("PRAGMA user_version").getInt();
    if (version > schema_version)
        throw TooNew{fmt::format("it is version {}, and this Parlour reads up to version {}",
                                 version, schema_version)};
    if (version < 0) throw Damaged{"its version is not valid"};
    return version;
}

void bring_up_to_date(SQLite::Database& connection) {
    if (checked_version(connection) == schema_version) return;
    SQLite::Transaction transaction{connection, SQLite::TransactionBehavior::IMMEDIATE};
    // Another window may have migrated the file while this window waited for the lock.
    const int version = checked_version(connection);
    migrate(connection, version, schema_version);
    transaction.commit();
    // Rebuilding a table doubles a file, and a browser compares all of it at every change.
    const std::string_view file = sqlite3_db_filename(connection.getHandle(), "main");
    if (version > 0 && file.ends_with(Database::file_name)) connection.tryExec("VACUUM");
}

void check(SQLite::Database& connection, const fs::path& file) {
    checked_version(connection);
    // Checking a large file would hold up the start; damage there shows when it is read.
    constexpr std::uintmax_t largest_checked = 4'000'000;
    if (fs::file_size(file) <= largest_checked &&
        connection.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        throw Damaged{"it fails its check"};
}

Connection connect_to_write(const fs::path& file, Journal journal) {
    Connection connection =
        connect_to(fs::absolute(file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    // Reading a read-only file would create log files that are read-only too, and stay so.
    if (sqlite3_db_readonly(connection->getHandle(), "main") == 1)
        throw std::runtime_error("the file is read-only");
    if (journal == Journal::Rollback) {
        // Only a connection that keeps the file to itself can read a log without shared memory.
        connection->exec("PRAGMA locking_mode = EXCLUSIVE");
        check(*connection, file);
        connection->exec(
            "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM "
            "sqlite_schema");
        return connection;
    }
    check(*connection, file);
    // Switching to WAL ignores the busy timeout, so the loop waits for other windows.
    for (int tries = 0;
         connection->tryExec("PRAGMA journal_mode = WAL") == SQLITE_BUSY && tries < 2; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    // The checkpoint lets SQLite reuse a log that has no room to grow.
    connection->exec("PRAGMA synchronous = NORMAL; SELECT count(*) FROM sqlite_schema");
    connection->tryExec("PRAGMA wal_checkpoint(PASSIVE)");
    return connection;
}

bool lacks_shared_memory(const SQLite::Exception& failure) {
    const int code = failure.getExtendedErrorCode();
    return code == SQLITE_IOERR_SHMOPEN || code == SQLITE_IOERR_SHMMAP ||
           code == SQLITE_IOERR_SHMLOCK || code == SQLITE_CANTOPEN;
}

/// The two header bytes at this offset are 2 if the file uses a write-ahead log, and otherwise 1.
constexpr int version_offset = 18;

bool uses_log(const fs::path& file) {
    return std::ifstream{file, std::ios::binary}.ignore(version_offset).get() == 2;
}

/// Lets `read` see a file with all that its log or journal holds, and leaves its folder as it was.
void read_untouched(const fs::path& file, const std::function<void(SQLite::Database&)>& read) {
    std::string address = "file:";
    for (const char letter : fs::absolute(file).string())
        address += letter == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    const auto beside = [&](const char* suffix) { return fs::exists(file.string() + suffix); };
    const int flags = SQLite::OPEN_READONLY | SQLite::OPEN_URI;
    // An ordinary reader of such a file would make a log and its index, and could not remove them.
    if (!beside("-wal") && !beside("-journal"))
        return read(*connect_to(address + (uses_log(file) ? "?immutable=1" : ""), flags));
    try {
        if (beside("-shm") || !beside("-wal"))
            return read(*connect_to(address + "?readonly_shm=1", flags));
    } catch (const SQLite::Exception& failure) {
        if (is_damage(failure) || failure.getErrorCode() == SQLITE_BUSY) throw;
    }

    // Only a writer can recover what a killed process left behind, so the recovery runs on a copy.
    const fs::path folder =
        fs::temp_directory_path() / fmt::format("parlour-{:x}", Random::unpredictable().next());
    const auto remove = [](const fs::path* path) {
        std::error_code ignored;
        fs::remove_all(*path, ignored);
    };
    fs::create_directory(folder);
    const std::unique_ptr<const fs::path, decltype(remove)> cleanup{&folder};
    fs::permissions(folder, fs::perms::owner_all);
    for (const std::string suffix : {"", "-wal", "-journal"}) {
        if (!beside(suffix.c_str())) continue;
        fs::copy_file(file.string() + suffix, folder / ("copy" + suffix));
        fs::permissions(folder / ("copy" + suffix), fs::perms::owner_read | fs::perms::owner_write);
    }
    read(*connect_to(folder / "copy", SQLite::OPEN_READWRITE));
}

void copy_pages(SQLite::Database& from, SQLite::Database& to) {
    if (SQLite::Backup{to, from}.executeStep() != SQLITE_DONE)
        throw std::runtime_error("database is locked");
}

}  // namespace

Database::Database(std::unique_ptr<SQLite::Database> connection)
    : connection_(std::move(connection)) {
    bring_up_to_date(*connection_);
}

Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

Database Database::open(const fs::path& file, Journal journal) {
    try {
        return Database{connect_to_write(file, journal)};
    } catch (const SQLite::Exception& failure) {
        if (journal == Journal::Rollback || !lacks_shared_memory(failure)) throw;
    }
    return Database{connect_to_write(file, Journal::Rollback)};
}

Database Database::copy_of(const fs::path& file) {
    Connection copy = connect_to_memory();
    if (fs::exists(file)) {
        read_untouched(file, [&](SQLite::Database& source) {
            check(source, file);
            copy_pages(source, *copy);
        });
    }
    return Database{std::move(copy)};
}

Database Database::rescued_from(const fs::path& file) {
    Connection copy = connect_to_memory();
    read_untouched(file, [&](SQLite::Database& damaged) {
        copy = connect_to_memory();
        rescue_rows(damaged, *copy);
    });
    return Database{std::move(copy)};
}

Database Database::in_memory() { return Database{connect_to_memory()}; }

Database Database::from_bytes(std::string_view bytes) {
    constexpr std::size_t header_size = 100;
    if (bytes.size() < header_size || !bytes.starts_with("SQLite format 3"))
        throw Damaged{bytes.empty() ? "the file is empty" : "it is another kind of file"};
    Connection copy = connect_to_memory();
    // Reading a view or firing a trigger would run whatever the file's maker wrote.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
        sqlite3_db_config(copy->getHandle(), feature, 0, nullptr);
    auto* pages = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
    if (!pages) throw std::bad_alloc{};
    std::ranges::copy(bytes, pages);
    std::fill_n(pages + version_offset, 2, 1);
    sqlite3_deserialize(copy->getHandle(), "main", pages, std::ssize(bytes), std::ssize(bytes),
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    const std::int64_t whole_size =
        copy->execAndGet("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            .getInt64();
    if (whole_size > std::ssize(bytes) ||
        copy->execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        throw Damaged{"it is damaged or cut short"};
    if (!copy->tableExists("games") || !copy->tableExists("results") || checked_version(*copy) == 0)
        throw Damaged{"it is another program's database"};
    return Database{std::move(copy)};
}

std::string Database::as_bytes() const {
    const Database copy = snapshot();
    copy.connection_->exec("VACUUM");  // Erased games linger in free pages.
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> pages{
        sqlite3_serialize(copy.connection_->getHandle(), "main", &size, 0), sqlite3_free};
    if (!pages) throw std::bad_alloc{};
    std::fill_n(pages.get() + version_offset, 2, 1);
    return {pages.get(), pages.get() + size};
}

Database Database::snapshot() const {
    Connection copy = connect_to_memory();
    copy_pages(*connection_, *copy);
    return Database{std::move(copy)};
}

void Database::write_to(const fs::path& file) const {
    copy_pages(*connection_,
               *connect_to(fs::absolute(file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE));
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool is_damage(const std::exception& failure) {
    if (dynamic_cast<const Damaged*>(&failure)) return true;
    const auto* sqlite = dynamic_cast<const SQLite::Exception*>(&failure);
    return sqlite &&
           (sqlite->getErrorCode() == SQLITE_CORRUPT || sqlite->getErrorCode() == SQLITE_NOTADB);
}

}  // namespace parlour::saves

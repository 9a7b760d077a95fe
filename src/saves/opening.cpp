// Opening a database: versions, migrations and damage.

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <thread>

#include "saves/database.hpp"
#include "saves/schema.hpp"

namespace parlour::saves {
namespace {

using Connection = std::unique_ptr<SQLite::Database>;

/// Another window holds the lock only for one small write.
constexpr int busy_milliseconds = 3000;

int checked_version(SQLite::Database& connection) {
    const int version = connection.execAndGet("PRAGMA user_version").getInt();
    if (version > schema_version)
        throw TooNew{fmt::format("it is version {}, and this Parlour reads up to version {}",
                                 version, schema_version)};
    if (version < 0) throw Damaged{"its version is not valid"};
    return version;
}

void migrate(SQLite::Database& connection) {
    if (checked_version(connection) == schema_version) return;
    SQLite::Transaction transaction{connection, SQLite::TransactionBehavior::IMMEDIATE};
    // Another window may have done it while this one waited.
    for (int version = checked_version(connection); version < schema_version; ++version)
        connection.exec(migrations.at(version));
    connection.exec(fmt::format("PRAGMA user_version = {}", schema_version));
    transaction.commit();
}

/// Looks at a file without the right to change it.
Connection inspect(const std::filesystem::path& file, bool folder_is_read_only) {
    // With no right to make its lock file, SQLite has to be told that nothing else is writing.
    std::string address = "file:";
    for (const char letter : std::filesystem::absolute(file).string())
        address += letter == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    auto connection = std::make_unique<SQLite::Database>(
        address + (folder_is_read_only ? "?immutable=1" : ""),
        SQLite::OPEN_READONLY | SQLite::OPEN_URI, busy_milliseconds);
    checked_version(*connection);
    // Checking a large file would hold up the start; damage there shows when it is read.
    constexpr std::uintmax_t largest_checked = 4'000'000;
    if (std::filesystem::file_size(file) <= largest_checked &&
        connection->execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        throw Damaged{"it fails its check"};
    return connection;
}

/// A write-ahead log survives a kill at any moment, and its commits do not wait for the disk.
void use_log(SQLite::Database& connection) {
    // The switch does not wait for other windows by itself.
    for (int tries = 0;
         connection.tryExec("PRAGMA journal_mode = WAL") == SQLITE_BUSY && tries < 100; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    connection.exec("PRAGMA synchronous = NORMAL");
}

}  // namespace

Database::Database(std::unique_ptr<SQLite::Database> connection)
    : connection_(std::move(connection)) {
    migrate(*connection_);
}
Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

Database Database::open(const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    try {
        if (std::filesystem::exists(file)) inspect(file, false);
    } catch (const SQLite::Exception& failure) {
        // A kill while the file was being made leaves a journal that only a writer can undo.
        if (failure.getExtendedErrorCode() != SQLITE_READONLY_ROLLBACK) throw;
    }
    auto connection = std::make_unique<SQLite::Database>(
        std::filesystem::absolute(file).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
        busy_milliseconds);
    use_log(*connection);
    return Database{std::move(connection)};
}

Database Database::copy_of(const std::filesystem::path& file) {
    auto copy = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    if (std::filesystem::exists(file)) {
        Connection source;
        try {
            source = inspect(file, false);
        } catch (const SQLite::Exception& failure) {
            if (is_damage(failure)) throw;
            source = inspect(file, true);
        }
        SQLite::Backup{*copy, *source}.executeStep();
    }
    return Database{std::move(copy)};
}

Database Database::in_memory() { return copy_of({}); }

bool is_damage(const std::exception& failure) {
    if (dynamic_cast<const Damaged*>(&failure)) return true;
    // A plain error from our own SQL means that a table is missing or has another shape.
    const auto* sqlite = dynamic_cast<const SQLite::Exception*>(&failure);
    return sqlite &&
           (sqlite->getErrorCode() == SQLITE_CORRUPT || sqlite->getErrorCode() == SQLITE_NOTADB ||
            sqlite->getErrorCode() == SQLITE_ERROR);
}

}  // namespace parlour::saves

#include "saves/rescue.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <limits>

#include "saves/database.hpp"
#include "saves/schema.hpp"

namespace parlour::saves {
namespace {

constexpr std::int64_t last_id = std::numeric_limits<std::int64_t>::max();

/// Returns false if the work hit damage, or a table that damage has destroyed. Any other failure
/// may be temporary, so it is rethrown and not treated as lost data.
bool can_read(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const SQLite::Exception& failure) {
        if (!is_damage(failure) && failure.getErrorCode() != SQLITE_ERROR) throw;
        return false;
    }
}

/// Calls `on_row` after each row is copied. A row that breaks the table's rules is left out.
void copy_rows(SQLite::Statement& rows, SQLite::Database& to, std::string_view table,
               const std::function<void()>& on_row) {
    std::string places = "?";
    for (int column = 1; column < rows.getColumnCount(); ++column) places += ", ?";
    SQLite::Statement insert{to,
                             fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, places)};
    while (rows.executeStep()) {
        for (int column = 0; column < rows.getColumnCount(); ++column) {
            const SQLite::Column value = rows.getColumn(column);
            if (value.isInteger()) {
                insert.bind(column + 1, value.getInt64());
            } else {
                value.isNull() ? insert.bind(column + 1)
                               : insert.bind(column + 1, value.getString());
            }
        }
        insert.tryExecuteStep();
        insert.tryReset();
        on_row();
    }
}

/// Returns the first id after `bad` from which the table is readable again, or nullopt.
std::optional<std::int64_t> past_damage(SQLite::Database& damaged, std::string_view table,
                                        std::int64_t bad) {
    const auto reads_from = [&](std::int64_t id) {
        return can_read([&] {
            SQLite::Statement{damaged,
                              fmt::format("SELECT * FROM {} WHERE id >= {} LIMIT 1", table, id)}
                .executeStep();
        });
    };
    // Ids are random, so the steps grow, but slowly enough to find sound pages between bad ones.
    std::int64_t good = bad;
    for (std::int64_t step = 1; good == bad; step += step / 32 + 1) {
        if (bad == last_id) return std::nullopt;
        good = bad + std::min(step, last_id - bad);
        if (!reads_from(good)) bad = good;
    }
    while (good - bad > 1) {
        const std::int64_t middle = bad + (good - bad) / 2;
        (reads_from(middle) ? good : bad) = middle;
    }
    return good;
}

void rescue_table(SQLite::Database& damaged, SQLite::Database& to, std::string_view table) {
    if (!can_read([&] {
            SQLite::Statement{damaged, fmt::format("SELECT * FROM {}", table)}.getColumnCount();
        }))
        return;
    for (std::optional<std::int64_t> next = 0; next;) {
        const bool to_the_end = can_read([&] {
            SQLite::Statement rows{
                damaged, fmt::format("SELECT * FROM {} WHERE id >= {} ORDER BY id", table, *next)};
            copy_rows(rows, to, table, [&] {
                next = std::max(*next, std::min(rows.getColumn(0).getInt64(), last_id - 1) + 1);
            });
        });
        next = to_the_end ? std::nullopt : past_damage(damaged, table, *next);
    }
}

}  // namespace

void rescue_rows(SQLite::Database& damaged, SQLite::Database& empty) {
    int version = 0;
    can_read([&] {
        // This lets SQLite read a file that is cut short, or whose schema is partly lost.
        damaged.exec("PRAGMA writable_schema = ON");
        version = damaged.execAndGet("PRAGMA user_version").getInt();
    });
    if (version < 1 || version > schema_version) version = schema_version;
    SQLite::Transaction transaction{empty};
    migrate(empty, 0, version);

    // The triggers rebuild the table of results.
    for (const std::string_view table : {"pictures", "games"}) rescue_table(damaged, empty, table);
    for (const std::string_view table : {"settings", "seen"}) {
        can_read([&] {
            SQLite::Statement rows{damaged, fmt::format("SELECT * FROM {}", table)};
            copy_rows(rows, empty, table, [] {});
        });
    }
    transaction.commit();
}

}  // namespace parlour::saves

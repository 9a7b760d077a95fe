#pragma once

#include <SQLiteCpp/Database.h>

namespace parlour::saves {

/// Creates in `empty` the schema of the damaged database's version, and copies every readable row.
void rescue_rows(SQLite::Database& damaged, SQLite::Database& empty);

}  // namespace parlour::saves

#include "cli/notebook_file.hpp"

#include <ostream>

#include "base/text.hpp"
#include "os/files.hpp"

namespace parlour::cli {

NotebookFile::NotebookFile(const Context& context)
    : file_(context.data_directory() / "memos.txt"), stored_(os::read_file(file_).value_or("")) {
    for (const std::string_view line : split_lines(stored_)) {
        if (const std::size_t space = line.find(' '); space != std::string_view::npos)
            notebook_.memos.emplace(line.substr(0, space), line.substr(space + 1));
    }
    notebook_.before_long_work = [this, &err = context.console.err](const std::string& news) {
        store();
        err << "parlour: " << news << '\n' << std::flush;
    };
}

void NotebookFile::store() {
    std::string text;
    for (const auto& [name, memo] : notebook_.memos) {
        if (!memo.empty()) text += fmt::format("{} {}\n", name, memo);
    }
    if (text == stored_) return;
    std::error_code ignored;
    std::filesystem::create_directories(file_.parent_path(), ignored);
    if (os::write_file(file_, text)) stored_ = std::move(text);
}

}  // namespace parlour::cli

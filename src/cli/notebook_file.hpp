#pragma once

#include "cli/command.hpp"
#include "engine/notebook.hpp"

namespace parlour::cli {

/// Keeps a notebook in a file of the data folder, and prints its news on standard error. The file
/// only saves time, so a failure to read or write it is ignored.
class NotebookFile {
public:
    explicit NotebookFile(const Context& context);
    NotebookFile(const NotebookFile&) = delete;
    NotebookFile& operator=(const NotebookFile&) = delete;

    Notebook& notebook() { return notebook_; }
    /// Writes the file, if there is anything new in the notebook.
    void store();

private:
    std::filesystem::path file_;
    Notebook notebook_;
    std::string stored_;
};

}  // namespace parlour::cli

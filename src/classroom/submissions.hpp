#pragma once

#include <string>
#include <vector>

#include "base/found_file.hpp"

/// These functions find the hand-ins in whatever a teacher has downloaded.
namespace parlour::classroom {

/// A submission is a file or a paste, and may hold several hand-ins.
struct Submission {
    /// For a file in a zip, this is a path that goes through the zip.
    std::string source;
    /// This is only the part that has hand-ins, so it is empty if there is none.
    Result<std::string> text;

    bool has_hand_in() const { return text && !text->empty(); }
    void serialize(auto& archive) { archive(source, text); }
};

/// Reads one file, or a folder with its files, and looks inside any that are zips or documents.
/// Every file and every empty folder yields at least one submission, so that no student goes
/// unnoticed. The only exceptions are hidden files, the litter of operating systems, and the marks
/// and reports that Parlour wrote.
std::vector<Submission> read_submissions(std::vector<FoundFile> files);

/// Reads a file's text or a paste. A mail may yield both its hand-ins and an error.
std::vector<Submission> submissions_in(const std::string& source, std::string text);

}  // namespace parlour::classroom

#include "classroom/submissions.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "classroom/report.hpp"
#include "classroom/rich_text.hpp"
#include "classroom/zip.hpp"

namespace parlour::classroom {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;
/// No larger file is read whole. A zip that is not inside another is read in parts, at any size.
constexpr std::uint64_t largest_submission = 40 * megabyte;
/// This many bytes tell a zip from text, and text from anything else.
constexpr std::size_t telling_bytes = 4096;
/// A document in a student's zip in a class's zip is three deep.
constexpr int deepest_packing = 5;

/// Returns the name of a format that students hand in and that cannot be read, by a file's ending.
std::optional<std::string_view> unreadable_format(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 13> formats{
        {{" pdf ", "a PDF"},
         {" doc ", "an old Word document"},
         {" xls ", "an old Excel workbook"},
         {" ppt pptx ", "a PowerPoint file"},
         {" pages ", "a Pages document"},
         {" one ", "a OneNote file"},
         {" gdoc ", "a link to a Google document"},
         {" msg pst ", "an Outlook mail file"},
         {" 7z ", "a 7-Zip archive"},
         {" rar ", "a RAR archive"},
         {" tar gz tgz xz bz2 ", "a tar or compressed archive"},
         {" png jpg jpeg gif bmp webp heic tif tiff ", "a picture"},
         {" mp4 mov mkv webm avi ", "a video"}}};
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos) return std::nullopt;
    const std::string ending = fmt::format(" {} ", lower_case(path.substr(dot + 1)));
    for (const auto& [endings, name] : formats) {
        if (endings.find(ending) != std::string_view::npos) return name;
    }
    return std::nullopt;
}

/// Word, Excel and LibreOffice save a zip, which they mark with one of these files.
bool marks_document(const FoundFile& file) {
    return file.path == "[Content_Types].xml" || file.path == "mimetype";
}

bool has_words_of_document(const FoundFile& file) {
    return file.path == "word/document.xml" || file.path == "content.xml" ||
           file.path == "xl/sharedStrings.xml" || file.path.starts_with("xl/worksheets/sheet");
}

/// Cuts a path short at its first part that no person put there. What is left is then a folder.
std::string_view without_litter(std::string_view path) {
    for (std::size_t start = 0; start < path.size();) {
        const std::string_view name = path.substr(start, path.find('/', start) - start);
        if ((name.starts_with('.') && name != "." && name != "..") || name.starts_with("~$") ||
            name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini")
            return path.substr(0, start);
        start += name.size() + 1;
    }
    return path;
}

/// Sorts the files, and leaves out litter and any folder that holds something else. The first
/// `given` characters of each path were chosen by the user, and so are not litter.
std::vector<FoundFile> worth_reading(std::vector<FoundFile> files, std::size_t given) {
    for (FoundFile& file : files)
        file.path.resize(given + without_litter(std::string_view{file.path}.substr(given)).size());
    std::ranges::sort(files, {}, &FoundFile::path);
    std::vector<FoundFile> kept;
    for (FoundFile& file : files) {
        if (!kept.empty() && kept.back().path.ends_with('/') &&
            file.path.starts_with(kept.back().path))
            kept.pop_back();
        if (!file.path.empty()) kept.push_back(std::move(file));
    }
    return kept;
}

/// Reads one file that the user gave, and all that is packed in it.
class Unpacker {
public:
    Unpacker(const FoundFile& given, std::vector<Submission>& found)
        : most_unpacked_(std::max(50 * megabyte, 10 * given.size)), found_(found) {}

    /// `depth` counts the zips around the file.
    void add_file(const FoundFile& file, int depth) {
        if (const Result<void> read = read_file(file, depth); !read)
            found_.push_back({file.path, fail(read.error())});
    }

private:
    Result<void> add_text(const std::string& source, Result<std::string> text) {
        if (!text) return fail(text.error());
        std::ranges::move(submissions_in(source, std::move(*text)), std::back_inserter(found_));
        return {};
    }

    Result<std::string> read_whole(const FoundFile& file, int depth) {
        if (file.size > largest_submission)
            return fail("It is larger than the limit of {} MB, so it was not read.",
                        largest_submission / megabyte);
        if (depth > 0 && unpacked_ + file.size > most_unpacked_)
            return fail("The zip unpacks to more than its limit of {} MB. Unpack it first.",
                        most_unpacked_ / megabyte);
        if (depth > 0) unpacked_ += file.size;
        return file.read(0, file.size);
    }

    Result<void> read_file(const FoundFile& file, int depth) {
        if (file.path.ends_with('/')) return fail("The folder is empty.");
        if (depth > deepest_packing)
            return fail("It is packed more than {} deep. Unpack it first.", deepest_packing);
        const Result<std::string> start = file.read(0, telling_bytes);
        if (!start) return fail(start.error());
        const auto format = unreadable_format(start->starts_with("%PDF-") ? ".pdf" : file.path);
        // A student may give a text file any name, but a hand-in in a PDF is not laid out as text.
        if (format && (start->starts_with("%PDF-") || !has_hand_in(*start) || !decode_text(*start)))
            return fail("It is {}, which cannot be read. Ask for the hand-in as text.", *format);
        if (starts_as_zip(*start)) return read_zip(file, depth);

        Result<std::string> text = decode_text(*start);
        if (text && file.size > start->size()) text = read_whole(file, depth).and_then(decode_text);
        return add_text(file.path, std::move(text));
    }

    Result<void> read_zip(FoundFile zip, int depth) {
        // A zip is read out of order, which would be slow while it is itself packed.
        if (depth > 0) {
            Result<std::string> bytes = read_whole(zip, depth);
            if (!bytes) return fail(bytes.error());
            zip = file_in_memory(zip.path, std::move(*bytes));
        }
        Result<std::vector<FoundFile>> files = files_in_zip(zip);
        if (!files) return fail(files.error());
        if (files_ + files->size() > most_found_files) return too_many_files();
        files_ += files->size();
        if (std::ranges::any_of(*files, marks_document))
            return add_text(zip.path, words_of_document(*files, depth + 1));
        std::vector<FoundFile> inside = worth_reading(std::move(*files), 0);
        if (inside.empty()) return fail("The zip is empty.");
        for (FoundFile& file : inside) {
            file.path = zip.path + '/' + file.path;
            add_file(file, depth + 1);
        }
        return {};
    }

    Result<std::string> words_of_document(const std::vector<FoundFile>& files, int depth) {
        std::string words;
        for (const FoundFile& file : files) {
            if (!has_words_of_document(file)) continue;
            const Result<std::string> more = read_whole(file, depth);
            if (!more) return fail(more.error());
            words += *more;
        }
        return words;
    }

    /// The limits count all the zips in the given file together, which stops a zip bomb.
    std::uint64_t most_unpacked_;
    std::uint64_t unpacked_ = 0;
    std::size_t files_ = 0;
    std::vector<Submission>& found_;
};

}  // namespace

std::vector<Submission> submissions_in(const std::string& source, std::string text) {
    const bool is_encoded_mail =
        text.find("Content-Transfer-Encoding: base64") != std::string::npos;
    const bool is_own = is_marks_or_report(text);
    std::vector<Submission> found;
    std::string part = part_with_hand_ins(without_formatting(std::move(text)));
    if (!part.empty() || !(is_own || is_encoded_mail)) found.push_back({source, std::move(part)});
    if (is_encoded_mail)
        found.push_back(
            {source, fail("It is a saved mail, whose encoded parts cannot be read. Save "
                          "its attachments, or copy its words, and mark those.")});
    return found;
}

std::vector<Submission> read_submissions(std::vector<FoundFile> files) {
    std::size_t given = std::string::npos;
    for (const FoundFile& file : files) given = std::min(given, file.path.size());
    std::vector<Submission> submissions;
    for (const FoundFile& file : worth_reading(std::move(files), given))
        Unpacker{file, submissions}.add_file(file, 0);
    return submissions;
}

}  // namespace parlour::classroom

// These tests give `mark` what teachers download.

#include <minizip/zip.h>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "classroom/marking.hpp"
#include "games/change/rules/rules.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

std::string zip_of(const NamedFiles& files) {
    const Scratch folder;
    const std::string path = folder.add("made.zip", "");
    zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : files) {
        zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                            1);
        zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
        zipCloseFileInZip(zip);
    }
    REQUIRE(zipClose(zip, nullptr) == ZIP_OK);
    return contents(path);
}

std::string with_line_ends(std::string_view text, std::string_view ending) {
    return fmt::format("{}{}", fmt::join(split_lines(text), ending), ending);
}

/// The set has one puzzle: pay 6 with 4, 3 and 1.
struct Download {
    Scratch folder;
    std::string set =
        classroom::code_of(
            {"Coins", false, {{encode<change::Rules>({6, change::CoinSet{{4, 3, 1}}})}}})
            .value();

    std::string work(const std::string& name,
                     const std::vector<std::string>& tries = {"A2 A2 C"}) const {
        classroom::HandIn hand_in{name, set, {{}}};
        for (const std::string& entries : tries)
            hand_in.attempts[0].push_back(parse_entries(entries));
        return to_text(hand_in, "Coins");
    }

    void add(const NamedFiles& files) const {
        for (const auto& [name, bytes] : files) {
            create_directories((folder.path() / name).parent_path());
            if (!name.ends_with('/')) folder.add(name, bytes);
        }
    }

    Ran mark_folder() const { return run_parlour({"mark", set, folder.path()}); }
    Ran mark_bytes(const std::string& bytes) const {
        return run_parlour({"mark", set, "-"}, bytes);
    }

    static std::string names_in(const Ran& marked) {
        std::vector<std::string_view> names;
        for (const std::string_view row : split_lines(trim(marked.out)))
            names.push_back(row.substr(0, row.find(',')));
        return fmt::format("{}", fmt::join(std::span{names}.subspan(1), "|"));
    }
};

TEST_CASE_FIXTURE(
    Download,
    "a download reads the same as a folder and as a zip, and names every student who has no row") {
    const NamedFiles files{
        {"Ann_1_assignsubmission_file/hand-in.txt", work("Ann")},
        {"Ann_1_assignsubmission_file/.DS_Store", std::string(9, '\0')},
        {"__MACOSX/Ann_1_assignsubmission_file/._hand-in.txt", std::string(9, '\0')},
        {"Ben_2_assignsubmission_onlinetext/onlinetext.html",
         with_line_ends(work("Ben"), "<br />")},
        {"Cat_3/work.zip", zip_of({{"a\\b\\hand-in.txt", work("Cat")}})},
        {"Dev_4/", ""},
        {"Eve_5/Thumbs.db", "x"},
        {"Fay_6/work", "%PDF-1.4\n(" + work("Fay")},
        {"Gus_7/screen.PNG", "\x89PNG"},
        {"Hal_8/hand-in.txt", ""},
        {"late/very/misnamed.doc", work("Ida")}};
    add(files);
    for (const Ran& marked : {mark_folder(), mark_bytes(zip_of(files))}) {
        CHECK(marked.status == 1);
        CHECK(names_in(marked) == "Ann|Ben|Cat|Ida");
        for (const char* line : {"/Dev_4/: The folder is empty", "/Eve_5/: The folder is empty",
                                 "/Fay_6/work: It is a PDF", "/Gus_7/screen.PNG: It is a picture",
                                 "/Hal_8/hand-in.txt: It has no Parlour hand-in"})
            CHECK_HAS(marked.err, line);
        CHECK(std::ranges::count(marked.err, '\n') == 5);
    }
}

TEST_CASE_FIXTURE(Download, "a hand-in is read from a web form or a document") {
    const std::string text = work("Zoë");
    const std::string block =
        text.substr(text.find("[[") + 2, text.find("]]") - text.find("[[") - 2);
    const std::string page = "<div>" + with_line_ends(text, "&nbsp;</div>\n<div class=\"a\">&gt; ");
    const std::string word =
        zip_of({{"[Content_Types].xml", "<Types/>"},
                {"word/document.xml", "<w:p><w:t>[</w:t><w:t xml:space=\"preserve\">[</w:t></w:p>" +
                                          with_line_ends(block, "<w:br/>") + "<w:t>]]</w:t>"}});
    const std::vector<std::string> forms{
        page,
        "&#91;&#x5B;" + block + "&#93;&#x5d;",
        "Set: a </ b <c\n> [[" + with_line_ends(block, "\n> ") + "]]",
        "My program printed [[3, 3], [4, 1, 1]].\n" + text,
        "Time,Answer\n9:00,\"" + text + "\"\n",
        R"({\rtf1{\fonttbl{\f0 Arial;}}\f0 [{\b [}\uc0\u160 \~)" +
            with_line_ends(block, "\\'a0}{\\lang2057\r\n\\par ") + "]]}",
        word,
        zip_of({{"mimetype", "text"}, {"content.xml", with_line_ends(text, "</text:p><text:p>")}}),
        zip_of({{"[Content_Types].xml", ""},
                {"xl/sharedStrings.xml", "<t>" + with_line_ends(text, "_x000D_\n") + "</t>"}}),
        zip_of({{"[Content_Types].xml", ""},
                {"xl/sharedStrings.xml", "<sst/>"},
                {"xl/worksheets/sheet1.xml", "<t>" + text + "</t>"}}),
        zip_of({{"content.xml", text}}),
        "Subject: Parlour hand-in from Zoë\n\n" + text,
        "<p dir=3D\"ltr\">[=\n[" + with_line_ends(block, "=\r\n") + "]]</p>"};
    for (const std::string& form : forms) {
        const Ran marked = mark_bytes(form);
        INFO(printable(form), marked.err);
        CHECK((marked.status == 0 && marked.err.empty()));
        CHECK(marked.out == mark_bytes(text).out);
    }
}

TEST_CASE_FIXTURE(Download, "a mail's encoded parts are reported, even if its words are marked") {
    const std::string attachment = "\n--a\nContent-Transfer-Encoding: base64\n\nUGFybG91cg==\n";
    for (const std::string name : {"", "Ann"}) {
        const Ran marked =
            mark_bytes("Subject: Work\n\n" + (name.empty() ? "" : work(name)) + attachment);
        CHECK((marked.status == 1 && names_in(marked) == name));
        CHECK_HAS(marked.err, "It is a saved mail");
        CHECK(std::ranges::count(marked.err, '\n') == 1);
    }
}

TEST_CASE_FIXTURE(Download,
                  "a hand-in that has lost its block is named, wherever it is in a file") {
    const std::string heading = "Parlour hand-in from Ben\nSet: Coins\n";
    for (const std::string& text :
         {heading + work("Ann"), work("Ann") + std::string(5000, '\n') + heading}) {
        const Ran marked = mark_bytes(text);
        CHECK(names_in(marked) == "Ann");
        CHECK_HAS(marked.err, "The hand-in of \"Ben\" is cut short");
    }
}

TEST_CASE_FIXTURE(Download, "a damaged zip never gives a wrong mark, and never fails in silence") {
    const std::string zip = zip_of({{"a.txt", work("Ann")}, {"b.txt", work("Ben")}});
    const std::string right = mark_bytes(zip).out;
    for (std::size_t place = 0; place < zip.size(); ++place) {
        std::string changed = zip;
        changed[place] ^= 1;
        for (const std::string& bytes : {changed, zip.substr(0, place)}) {
            const Ran marked = mark_bytes(bytes);
            INFO(place, marked.err);
            CHECK((marked.out == right || (marked.status == 1 && !marked.err.empty())));
        }
    }
}

TEST_CASE_FIXTURE(Download, "large files and zip bombs are refused by name, without being read") {
    std::uint64_t bytes_read = 0;
    const FoundFile log{"log.txt", 200'000'000, [&](std::uint64_t /*start*/, std::size_t count) {
                            bytes_read += count;
                            return std::string(count, 'a');
                        }};
    CHECK_HAS(error_of(classroom::read_submissions({log}).at(0).text), "limit of 40 MB");
    CHECK(bytes_read < 10'000);

    std::string nested = work("Ann");
    for (int depth = 0; depth < 6; ++depth) nested = zip_of({{"a", nested}});
    CHECK_HAS(mark_bytes(nested).err, "packed more than 5 deep");

    std::string padded = zip_of({{"a", work("Ann")}});
    padded.resize(26'000'000);
    const Ran marked = mark_bytes(zip_of({{"1", padded}, {"2", padded}, {"3", work("Ben")}}));
    CHECK_HAS(marked.err, "/2: The zip unpacks to more than its limit of 50 MB");
    CHECK_HAS(marked.out, "\nBen,");
}

TEST_CASE_FIXTURE(Download,
                  "marks and a report can be kept among the hand-ins, but never replace one") {
    add({{"ann.txt", work("Ann")}, {"sub/more.zip", zip_of({{"a/b.txt", work("Ben")}})}});
    const auto mark_to = [&](const char* name) {
        return run_parlour({"mark", set, folder.path(), "-o", folder.path() / name, "--report",
                            folder.path() / "class.html"});
    };
    for (int run = 0; run < 2; ++run) {
        const Ran marked = mark_to("marks.csv");
        CHECK((marked.status == 0 && marked.err.empty()));
    }
    for (const char* name : {"ann.txt", "sub/more.zip"})
        CHECK_HAS(mark_to(name).err, "would replace");
}

TEST_CASE_FIXTURE(Download,
                  "a hand-in replaces one that it contains, and any other of its name has a row") {
    using Tries = std::vector<std::string>;
    const std::vector<std::pair<Tries, Tries>> contained{
        {{}, {"A2"}},
        {{"A2"}, {"A2"}},
        {{"A2"}, {"A2 A2 C"}},
        {{"X"}, {"X", "A2 A2 C"}},
        {{"A2", "A2 A3"}, {"A2 A3 A3", "A2 A2 C"}}};
    for (const auto& [earlier, later] : contained) {
        for (const std::string& both : {work("Sam", earlier) + work("Sam", later),
                                        work("Sam", later) + work("Sam", earlier)}) {
            const Ran marked = mark_bytes(both);
            CHECK((marked.status == 0 && marked.out == mark_bytes(work("Sam", later)).out));
            CHECK_HAS(marked.err, "is repeated");
        }
    }
    CHECK(names_in(mark_bytes(work("Sam", {"A2", "A2"}) + work("Sam", {"A2 A2 C", "A1"}))) ==
          "Sam|Sam");

    add({{"a.txt", work("Sam")}, {"b.txt", work("sam", {"A1 A3 A3 C"})}, {"c.txt", work("Tom")}});
    const Ran marked = mark_folder();
    CHECK((marked.status == 0 && names_in(marked) == "sam|Sam|Tom"));
    CHECK_HAS(marked.err, "2 different hand-ins have the name");
    CHECK_HAS(marked.out, "1 tries,note\n");
    CHECK_HAS(marked.out, "Same name as another row. From " + (folder.path() / "a.txt").string());
    CHECK(marked.out.ends_with("false,1,\n"));
}

TEST_CASE_FIXTURE(Download, "names sort as in a register") {
    const std::vector<std::string> names{"adam",    "Ann Zed",   "Anna",     "Élise",   "Emma",
                                         "Łukasz",  "Lydia",     "Oakes",    "Ødegård", "Øystein",
                                         "Pupil 9", "Pupil 010", "Pupil 11", "Zoe",     "Zoë",
                                         "анна",    "Борис"};
    std::string pile;
    for (const std::string& name : names) pile.insert(0, work(name));
    CHECK(names_in(mark_bytes(pile)) == fmt::format("{}", fmt::join(names, "|")));
}

TEST_CASE("every download of the classwork has its rows" * needs_shared()) {
    int cases = 0;
    for (const std::vector<std::string>& row : table(shared("data/classwork/cases.tsv"))) {
        const std::vector<std::string_view> words = split_list(row.at(0));
        if (words.at(0) != "mark") continue;
        ++cases;
        const Ran marked =
            run_parlour({"mark", std::string{words.at(1)}, shared("data/classwork") / words.at(2)});
        INFO(row.at(0), marked.out, marked.err);
        const std::string rows = fmt::format("rows {}", std::ranges::count(marked.out, '\n') - 1);
        if (marked.status != 0) {
            CHECK((has(row.at(1), "names mail") && has(marked.err, "saved mail")));
            continue;
        }
        CHECK((has(row.at(1), rows) || (has(row.at(1), "warns") && !marked.err.empty()) ||
               (row.at(1) == "sorted" &&
                Download::names_in(marked) == "Élise Example|Fred Example|Zak Example")));
    }
    CHECK(cases > 0);
}

}  // namespace
}  // namespace parlour::testing

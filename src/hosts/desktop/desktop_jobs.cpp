#include "hosts/desktop/desktop_jobs.hpp"

#include "base/job_bytes.hpp"
#include "hosts/desktop/file_dialog.hpp"
#include "os/files.hpp"

namespace parlour::desktop {

std::vector<JobType> desktop_jobs() {
    return {job_type<platform::ChooseFile>(
                [](const platform::ChooseFile& request, const JobContext& context) {
                    return ask_for_file(request.purpose, request.title, request.start, context.stop)
                        .map([](const auto& file) { return std::optional<std::string>{file}; });
                }),
            job_type<platform::WriteFile>(
                [](const platform::WriteFile& request, const JobContext& /*context*/) {
                    return os::write_file(request.file, request.bytes, request.if_exists);
                }),
            job_type<platform::FindFonts>(
                [](const platform::FindFonts& request, const JobContext& /*context*/) {
                    return find_system_fonts(request.characters, request.known);
                })};
}

Result<std::string> read_ordinary_file(const std::string& file, const EarlyCheck& check) {
    // A pipe or a device could keep the reader waiting for ever.
    if (std::error_code ignored; std::filesystem::is_other(file, ignored))
        return fail("It is not an ordinary file.");
    return os::read_file(file, check);
}

}  // namespace parlour::desktop

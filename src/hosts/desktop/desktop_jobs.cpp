#include "hosts/desktop/desktop_jobs.hpp"

#include "hosts/desktop/file_dialog.hpp"
#include "hosts/desktop/system_fonts.hpp"
#include "os/files.hpp"

namespace parlour::platform {

std::vector<JobType> desktop_jobs() {
    return {job_type<ChooseFile>([](const ChooseFile& request, const JobContext& context) {
                return ask_for_file(request.purpose, request.title, request.start, context.stop)
                    .map([](const auto& file) { return std::optional<std::string>{file}; });
            }),
            job_type<WriteFile>([](const WriteFile& request, const JobContext& /*context*/) {
                return write_file(request.file, request.bytes, request.if_exists);
            }),
            job_type<FindFonts>([](const FindFonts& request, const JobContext& /*context*/) {
                return fonts_with(request.characters, request.known);
            })};
}

Result<std::string> read_ordinary_file(const std::string& file, const EarlyCheck& check) {
    // A pipe or a device could keep the reader waiting for ever.
    if (std::error_code ignored; std::filesystem::is_other(file, ignored))
        return fail("It is not an ordinary file.");
    return read_file(file, check);
}

}  // namespace parlour::platform

#include "support/fake_host.hpp"

#include <algorithm>
#include "base/job_bytes.hpp"
#include "platform/jobs.hpp"

namespace parlour::testing {

using platform::JobRequest;
using platform::Lane;

FakeHost::FakeHost(std::vector<JobType> types, std::uint64_t seed)
    : types_(std::move(types)), random_(seed) {
    const auto choose = [this](const platform::ChooseFile& /*request*/,
                               const JobContext& /*context*/) {
        platform::ChooseFile::Reply choice = choices.at(0);
        choices.pop_front();
        return choice;
    };
    const auto write = [this](const platform::WriteFile& request,
                              const JobContext& /*context*/) -> Result<bool> {
        if (request.file.find('/') != std::string::npos)
            return fail("{}: there is no such folder.", request.file);
        if (request.if_exists == platform::IfExists::Keep && files.contains(request.file))
            return false;
        files[request.file] = request.bytes;
        return true;
    };
    const auto find_fonts = [](const platform::FindFonts& /*request*/,
                               const JobContext& /*context*/) {
        return platform::FindFonts::Reply{};
    };
    types_.insert(types_.end(),
                  {job_type<platform::ChooseFile>(choose), job_type<platform::WriteFile>(write),
                   job_type<platform::FindFonts>(find_fonts)});
}

void FakeHost::cancel_job(platform::JobId id) {
    std::erase_if(jobs_,
                  [id](const JobRequest& job) { return job.id == id && job.lane != Lane::Saves; });
}

void FakeHost::run_job(std::size_t index) {
    auto chosen = jobs_.begin() + static_cast<std::ptrdiff_t>(index);
    if (chosen->lane == Lane::Saves)
        chosen = std::ranges::find(jobs_, Lane::Saves, &JobRequest::lane);
    const JobRequest job = *chosen;
    jobs_.erase(chosen);
    if (breaks(job)) {
        events.emplace_back(
            platform::JobReply{job.id, platform::JobReply::Stage::Failed, "it broke"});
        return;
    }
    ++jobs_run[job.type];

    // A job's time passes by its looking at the clock.
    double seconds = 0;
    const auto read = [this](const std::string& file,
                             const EarlyCheck& /*check*/) -> Result<std::string> {
        if (!files.contains(file)) return fail("There is no such file.");
        return files[file];
    };
    const auto find = [this](const std::string& path) -> Result<std::vector<FoundFile>> {
        if (files.contains(path)) return std::vector{file_in_memory(path, files[path])};
        std::vector<FoundFile> found{{path + '/'}};
        for (const auto& [name, bytes] : files) {
            if (name.starts_with(path + '/')) found.push_back(file_in_memory(name, bytes));
        }
        if (found.size() == 1) return fail("There is no such file.");
        return found;
    };
    const auto report = [&](std::string bytes) {
        events.emplace_back(
            platform::JobReply{job.id, platform::JobReply::Stage::Early, std::move(bytes)});
    };
    platform::JobReply last =
        platform::run_job(types_, job, {{}, [&] { return seconds += 0.5; }, read, report, find});
    if (last.stage == platform::JobReply::Stage::Failed) job_failures.push_back(last.bytes);
    events.emplace_back(std::move(last));
}

}  // namespace parlour::testing

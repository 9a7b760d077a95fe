#include "hosts/web/web_host.hpp"

#include "base/job_bytes.hpp"
#include "base/random.hpp"
#include "base/sound.hpp"
#include "platform/host_jobs.hpp"

namespace parlour::web {

using namespace platform;

template <class Request>
void WebHost::answer(JobId id, const typename Request::Reply& reply) {
    add(JobReply{id, JobReply::Stage::Last, to_bytes(reply)});
}

void WebHost::paste(std::string text) {
    pasted_ = std::move(text);
    add(control(Key::V));
}

void WebHost::reply_with_file(JobId id, const std::string& file) {
    answer<ChooseFile>(id, file.empty() ? std::nullopt : std::optional{file});
}

Display WebHost::display() const {
    const Value screen = browser_["screen"];
    return {{screen["width"].as<int>(), screen["height"].as<int>()},
            screen["scale"].as<float>(),
            screen["touch"].as<bool>()};
}

std::string WebHost::link_to(std::string_view address) const {
    return browser_.call<std::string>("linkTo", std::string{address});
}

Date WebHost::today() const { return Date{std::chrono::days{browser_.call<int>("today")}}; }

void WebHost::play_sound(std::vector<float> samples) {
    const std::string bytes{reinterpret_cast<const char*>(samples.data()),
                            samples.size() * sizeof(float)};
    browser_.call<void>("playSound", byte_array(bytes), sample_rate);
}

std::uint64_t WebHost::random_seed() { return Random::unpredictable().next(); }

void WebHost::start_job(JobRequest request) {
    const auto id = static_cast<double>(request.id);
    if (request.type == ChooseFile::key) {
        const auto wanted = from_bytes<ChooseFile>(std::move(request.bytes));
        browser_.call<void>("chooseFile", id, wanted.purpose == FilePurpose::OpenSeveral,
                            wanted.purpose == FilePurpose::OpenFolder);
    } else if (request.type == WriteFile::key) {
        const auto wanted = from_bytes<WriteFile>(std::move(request.bytes));
        browser_.call<void>("download", wanted.file, byte_array(wanted.bytes));
        answer<WriteFile>(request.id, true);
    } else if (request.type == FindFonts::key) {
        const auto wanted = from_bytes<FindFonts>(std::move(request.bytes));
        answer<FindFonts>(request.id,
                          {{.path = std::to_string(request.id),
                            .bytes = browser_.call<std::string>("fontFor", wanted.characters)}});
    } else {
        browser_.call<void>(request.lane == Lane::Saves ? "startSavesJob" : "startJob", id,
                            request.type, byte_array(request.bytes), request.lane == Lane::Large);
    }
}

void WebHost::cancel_job(JobId id) { browser_.call<void>("cancelJob", static_cast<double>(id)); }

}  // namespace parlour::web

#include "hosts/desktop/job_threads.hpp"

#include "hosts/desktop/desktop_jobs.hpp"
#include "os/folders.hpp"
#include "os/stopwatch.hpp"

namespace parlour::desktop {

void JobThreads::start(platform::JobRequest request) {
    if (request.lane == platform::Lane::Saves) {
        saves_.post([this, request = std::move(request)] { run(request, {}); });
        return;
    }
    std::erase_if(threads_, [](const auto& thread) {
        return thread.second.done.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    const platform::JobId id = request.id;
    Thread thread;
    try {
        thread.done = std::async(std::launch::async, &JobThreads::run, this, std::move(request),
                                 thread.stop.get_token());
        threads_[id] = std::move(thread);
    } catch (const std::system_error&) {
        send({id, platform::JobReply::Stage::Failed, "no thread would start"});
    }
}

void JobThreads::cancel(platform::JobId id) {
    if (const auto found = threads_.find(id); found != threads_.end())
        found->second.stop.request_stop();
}

void JobThreads::run(platform::JobRequest request, const std::stop_token& stop) {
    const JobContext context{stop, [stopwatch = os::Stopwatch{}] { return stopwatch.seconds(); },
                             read_ordinary_file,
                             [this, id = request.id](std::string bytes) {
                                 send({id, platform::JobReply::Stage::Early, std::move(bytes)});
                             },
                             os::find_files};
    send(platform::run_job(types_, std::move(request), context));
}

void JobThreads::send(platform::JobReply reply) {
    {
        const std::scoped_lock lock{mutex_};
        replies_.push_back(std::move(reply));
    }
    wake_();
}

std::vector<platform::JobReply> JobThreads::take_replies() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(replies_, {});
}

bool JobThreads::wait_for_all() {
    threads_.clear();
    saves_.wait_until_idle();
    const std::scoped_lock lock{mutex_};
    return !replies_.empty();
}

}  // namespace parlour::desktop

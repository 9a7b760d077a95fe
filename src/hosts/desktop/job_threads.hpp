#pragma once

#include <future>

#include "hosts/desktop/task_queue.hpp"
#include "platform/jobs.hpp"

namespace parlour::desktop {

/// Runs each job on a thread of its own, and those of the saves on one between them. It waits for
/// them all when it goes.
class JobThreads {
public:
    /// `wake` is called, on the job's thread, whenever there is a new reply.
    JobThreads(std::vector<JobType> types, std::function<void()> wake)
        : types_(std::move(types)), wake_(std::move(wake)) {}

    void start(platform::JobRequest request);
    void cancel(platform::JobId id);
    std::vector<platform::JobReply> take_replies();
    /// False if there was nothing to wait for, and there is no reply to take.
    bool wait_for_all();

private:
    struct Thread {
        std::stop_source stop;
        std::future<void> done;  ///< Waits for its thread when destroyed.
    };

    void run(platform::JobRequest request, const std::stop_token& stop);
    void send(platform::JobReply reply);

    std::vector<JobType> types_;
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<platform::JobReply> replies_;
    // Last, so that they finish while the rest is still there.
    std::map<platform::JobId, Thread> threads_;
    TaskQueue saves_;
};

}  // namespace parlour::desktop

#pragma once

#include <future>

#include "hosts/desktop/task_queue.hpp"
#include "platform/jobs.hpp"

namespace parlour::platform {

/// Runs each job on a thread of its own, and those of the saves on one between them. It waits for
/// them all when it goes.
class JobThreads {
public:
    /// `wake` is called, on the job's thread, whenever there is a new reply.
    JobThreads(std::vector<JobType> types, std::function<void()> wake)
        : types_(std::move(types)), wake_(std::move(wake)) {}

    void start(JobRequest request);
    void cancel(JobId id);
    std::vector<JobReply> take_replies();
    /// False if there was nothing to wait for, and there is no reply to take.
    bool wait_for_all();

private:
    struct Thread {
        std::stop_source stop;
        std::future<void> done;  ///< Waits for its thread when destroyed.
    };

    void run(JobRequest request, const std::stop_token& stop);
    void send(JobReply reply);

    std::vector<JobType> types_;
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<JobReply> replies_;
    // Last, so that they finish while the rest is still there.
    std::map<JobId, Thread> threads_;
    TaskQueue saves_;
};

}  // namespace parlour::platform

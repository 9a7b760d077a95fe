#pragma once

#include <future>

#include "hosts/desktop/task_queue.hpp"
#include "platform/jobs.hpp"

namespace parlour::desktop {

/// Runs each job on a thread of its own, except that the jobs of `Lane::Saves` share one. The
/// destructor waits for them all.
class JobThreads {
public:
    /// `wake` is called, on the job's thread, whenever there is a new reply.
    JobThreads(std::vector<JobType> types, std::function<void()> wake)
        : types_(std::move(types)), wake_(std::move(wake)) {}

    void start(platform::JobRequest request);
    void cancel(platform::JobId id);
    std::vector<platform::JobReply> take_replies();
    /// Blocks until every job has ended. Returns whether there are replies to take.
    bool wait_for_all();

private:
    struct Thread {
        std::stop_source stop;
        std::future<void> done;  ///< Destroying this waits for the thread.
    };

    void run(platform::JobRequest request, const std::stop_token& stop);
    void send(platform::JobReply reply);

    std::vector<JobType> types_;
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<platform::JobReply> replies_;
    // These are declared last, so that the threads finish before the other members are destroyed.
    std::map<platform::JobId, Thread> threads_;
    TaskQueue saves_;
};

}  // namespace parlour::desktop

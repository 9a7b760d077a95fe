#pragma once

#include <map>
#include <span>

#include "base/job_bytes.hpp"
#include "platform/host.hpp"

namespace parlour::platform {

class Jobs;

/// A `Job` is the handle of work in progress. Destroying it or assigning to it cancels the work,
/// without blocking.
class Job {
public:
    Job() = default;
    Job(Jobs& jobs, JobId id) : jobs_(&jobs), id_(id) {}
    Job(Job&& other) noexcept : jobs_(std::exchange(other.jobs_, nullptr)), id_(other.id_) {}
    Job& operator=(Job&& other) noexcept;
    ~Job() { cancel(); }

    /// Returns true until the last reply is delivered or the job is cancelled. A job that has
    /// failed is still running, since it can be tried again.
    bool running() const;
    bool failed() const;
    void cancel();

private:
    Jobs* jobs_ = nullptr;
    JobId id_ = 0;
};

/// Sends requests to the host, and passes each reply to its callback between frames. It must
/// outlive every `Job` that it starts.
class Jobs {
public:
    explicit Jobs(Host& host) : host_(host) {}

    template <class Request>
    [[nodiscard]] Job start(const Request& request,
                            std::function<void(typename Request::Reply)> on_reply,
                            Lane lane = Lane::Any) {
        if (LargeJob<Request> && lane == Lane::Any) lane = Lane::Large;
        const auto listener = [on_reply = std::move(on_reply)](std::string bytes) {
            on_reply(from_bytes<typename Request::Reply>(std::move(bytes)));
        };
        return begin({++last_id_, std::string{Request::key}, to_bytes(request), lane}, listener);
    }

    /// Calls the job's callback, unless it was cancelled or has failed.
    void deliver(JobReply reply);

    /// Says why a job has failed, or returns nullopt if none has.
    std::optional<std::string> failure() const;
    void retry_failed();
    void cancel_failed();

private:
    friend class Job;

    struct Running {
        JobRequest request;
        std::function<void(std::string)> listener;
        std::optional<std::string> failure;
    };

    Job begin(JobRequest request, std::function<void(std::string)> listener);

    Host& host_;
    std::map<JobId, Running> running_;
    JobId last_id_ = 0;
};

/// Runs a request to its end, and returns the last reply. A host calls this in the thread or the
/// worker that does the job.
JobReply run_job(std::span<const JobType> types, JobRequest request, const JobContext& context);

}  // namespace parlour::platform

#pragma once

#include <map>
#include <span>

#include "base/job_bytes.hpp"
#include "platform/host.hpp"

namespace parlour::platform {

class Jobs;

/// Work under way. Dropping or replacing it cancels the work, without waiting.
class Job {
public:
    Job() = default;
    Job(Jobs& jobs, JobId id) : jobs_(&jobs), id_(id) {}
    Job(Job&& other) noexcept : jobs_(std::exchange(other.jobs_, nullptr)), id_(other.id_) {}
    Job& operator=(Job&& other) noexcept;
    ~Job() { cancel(); }

    /// Until its last reply is handed over, or it is cancelled.
    bool running() const;
    void cancel();

private:
    Jobs* jobs_ = nullptr;
    JobId id_ = 0;
};

/// Sends requests to the host, and hands each reply to whoever asked, between frames. It must
/// outlive its jobs.
class Jobs {
public:
    explicit Jobs(Host& host) : host_(host) {}

    template <class Request>
    [[nodiscard]] Job start(const Request& request,
                            std::function<void(typename Request::Reply)> on_reply,
                            Lane lane = Lane::Any) {
        listeners_[++last_id_] = [on_reply = std::move(on_reply)](std::string bytes) {
            on_reply(from_bytes<typename Request::Reply>(std::move(bytes)));
        };
        host_.start_job({last_id_, std::string{Request::key}, to_bytes(request), lane});
        return {*this, last_id_};
    }
    /// An error if the job broke down, and has no reply to give.
    Result<void> deliver(JobReply reply);

private:
    friend class Job;

    Host& host_;
    std::map<JobId, std::function<void(std::string)>> listeners_;
    JobId last_id_ = 0;
};

/// The other end, for a host to call wherever it runs jobs. Gives the last reply.
JobReply run_job(std::span<const JobType> types, JobRequest request, const JobContext& context);

}  // namespace parlour::platform

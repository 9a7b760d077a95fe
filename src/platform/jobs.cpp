#include "platform/jobs.hpp"

#include <algorithm>

namespace parlour::platform {

Job& Job::operator=(Job&& other) noexcept {
    cancel();
    jobs_ = std::exchange(other.jobs_, nullptr);
    id_ = other.id_;
    return *this;
}

bool Job::running() const { return jobs_ && jobs_->listeners_.contains(id_); }

void Job::cancel() {
    if (jobs_ && jobs_->listeners_.erase(id_) > 0) jobs_->host_.cancel_job(id_);
}

Result<void> Jobs::deliver(JobReply reply) {
    const auto found = listeners_.find(reply.id);
    if (found == listeners_.end()) return {};
    // The listener is copied, since it may cancel or replace its own job.
    const auto listener = found->second;
    if (reply.stage != JobReply::Stage::Early) listeners_.erase(found);
    if (reply.stage == JobReply::Stage::Failed)
        return fail("Some background work failed: {}", reply.bytes);
    listener(std::move(reply.bytes));
    return {};
}

JobReply run_job(std::span<const JobType> types, JobRequest request, const JobContext& context) {
    const auto type = std::ranges::find(types, request.type, &JobType::key);
    if (type == types.end())
        return {request.id, JobReply::Stage::Failed, "no game lists the job " + request.type};
    try {
        return {request.id, JobReply::Stage::Last, type->run(std::move(request.bytes), context)};
    } catch (const std::exception& failure) {
        return {request.id, JobReply::Stage::Failed, failure.what()};
    }
}

}  // namespace parlour::platform

#include "platform/jobs.hpp"

#include <algorithm>

namespace parlour::platform {

Job& Job::operator=(Job&& other) noexcept {
    cancel();
    jobs_ = std::exchange(other.jobs_, nullptr);
    id_ = other.id_;
    return *this;
}

bool Job::running() const { return jobs_ && jobs_->running_.contains(id_); }

bool Job::failed() const { return running() && jobs_->running_.at(id_).failure; }

void Job::cancel() {
    if (jobs_ && jobs_->running_.erase(id_) > 0) jobs_->host_.cancel_job(id_);
}

Job Jobs::begin(JobRequest request, std::function<void(std::string)> listener) {
    const JobId id = request.id;
    running_[id] = {request, std::move(listener)};
    host_.start_job(std::move(request));
    return {*this, id};
}

void Jobs::deliver(JobReply reply) {
    const auto found = running_.find(reply.id);
    if (found == running_.end()) return;
    if (reply.stage == JobReply::Stage::Failed) {
        found->second.failure = std::move(reply.bytes);
        return;
    }
    // The listener is copied, since it may cancel or replace its own job.
    const auto listener = found->second.listener;
    if (reply.stage == JobReply::Stage::Last) running_.erase(found);
    listener(std::move(reply.bytes));
}

std::optional<std::string> Jobs::failure() const {
    for (const auto& [id, job] : running_) {
        if (job.failure) return job.failure;
    }
    return std::nullopt;
}

void Jobs::retry_failed() {
    for (auto& [id, job] : running_) {
        if (std::exchange(job.failure, std::nullopt)) host_.start_job(job.request);
    }
}

void Jobs::cancel_failed() {
    std::erase_if(running_, [](const auto& job) { return job.second.failure.has_value(); });
}

JobReply run_job(std::span<const JobType> types, JobRequest request, const JobContext& context) {
    const auto type = std::ranges::find(types, request.type, &JobType::key);
    if (type == types.end())
        return {request.id, JobReply::Stage::Failed, "no game lists the job " + request.type};
    try {
        return {request.id, JobReply::Stage::Last, type->run(std::move(request.bytes), context)};
    } catch (const std::bad_alloc&) {
        return {request.id, JobReply::Stage::Failed, "there is not enough memory"};
    } catch (const std::exception& failure) {
        return {request.id, JobReply::Stage::Failed, failure.what()};
    }
}

}  // namespace parlour::platform

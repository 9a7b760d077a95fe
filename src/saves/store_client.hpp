#pragma once

#include "platform/jobs.hpp"
#include "saves/store_request.hpp"

namespace parlour::saves {

/// The interface's end of the store, which is elsewhere: on another thread, or in another instance.
class StoreClient {
public:
    StoreClient(platform::Jobs& jobs, std::function<void(std::string)> warn)
        : jobs_(jobs), warn_(std::move(warn)) {}

    void tell(StoreRequest::Task task) {
        std::erase_if(writing_, [](const platform::Job& job) { return !job.running(); });
        writing_.push_back(send(std::move(task), [](const Report& /*none*/) {}));
    }
    [[nodiscard]] platform::Job ask(const Filter& filter, std::function<void(Report)> on_report) {
        return send(filter, std::move(on_report));
    }

private:
    platform::Job send(StoreRequest::Task task, std::function<void(Report)> on_report) {
        const auto on_reply = [this, on_report = std::move(on_report)](StoreRequest::Reply reply) {
            if (reply.warning) warn_(*reply.warning);
            on_report(std::move(reply.report));
        };
        return jobs_.start(StoreRequest{std::move(task)}, on_reply, platform::Lane::Saves);
    }

    platform::Jobs& jobs_;
    std::function<void(std::string)> warn_;
    std::vector<platform::Job> writing_;
};

}  // namespace parlour::saves

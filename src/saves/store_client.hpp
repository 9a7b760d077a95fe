#pragma once

#include "platform/jobs.hpp"
#include "saves/store_request.hpp"

namespace parlour::saves {

/// The user interface reaches the store through this client. The store itself runs on another
/// thread, or in another instance of the program.
class StoreClient {
public:
    StoreClient(platform::Jobs& jobs, std::optional<std::string> save_error,
                std::function<void(std::string)> on_news)
        : jobs_(jobs), on_news_(std::move(on_news)), save_error_(std::move(save_error)) {}

    void write(Change change) {
        std::erase_if(writing_, [](const platform::Job& job) { return !job.running(); });
        writing_.push_back(send(std::move(change), [](const Report& /*none*/) {}));
    }
    [[nodiscard]] platform::Job ask(const auto& query, std::function<void(Report)> on_report) {
        return send(query, std::move(on_report));
    }

    /// Says why changes are not reaching the disk, or is nullopt while they are.
    const std::optional<std::string>& save_error() const { return save_error_; }
    /// Returns whether the store has yet to acknowledge some change.
    bool writing() const { return !writing_.empty() && writing_.back().running(); }

    /// While `save_error` is set, this asks the store to reconnect about once a second. Returns the
    /// time at which to call again, or nullopt if no timer is needed.
    std::optional<double> reconnect_if_due(double now) {
        constexpr double seconds_between = 1;
        if (!save_error_ || reconnecting_.running()) return reconnect_at_ = std::nullopt;
        if (!reconnect_at_) return reconnect_at_ = now + seconds_between;
        if (now < *reconnect_at_) return reconnect_at_;
        reconnecting_ = send(Reconnect{}, [](const Report& /*none*/) {});
        return reconnect_at_ = std::nullopt;
    }

private:
    platform::Job send(StoreRequest::Task task, std::function<void(Report)> on_report) {
        const auto on_reply = [this, on_report = std::move(on_report)](StoreRequest::Reply reply) {
            save_error_ = reply.save_error;
            if (reply.news) on_news_(*reply.news);
            on_report(std::move(reply.report));
        };
        return jobs_.start(StoreRequest{std::move(task)}, on_reply, platform::Lane::Saves);
    }

    platform::Jobs& jobs_;
    std::function<void(std::string)> on_news_;
    std::optional<std::string> save_error_;
    std::vector<platform::Job> writing_;
    platform::Job reconnecting_;
    std::optional<double> reconnect_at_;
};

}  // namespace parlour::saves

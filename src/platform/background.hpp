#pragma once

#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace parlour::platform {

/// Work under way on another thread. Dropping the job asks the work to stop, and never waits.
template <class T>
class Job {
public:
    Job() = default;
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept {
        stop_.request_stop();
        shared_ = std::move(other.shared_);
        stop_ = std::move(other.stop_);
        return *this;
    }
    ~Job() { stop_.request_stop(); }

    /// The newest value that the work has reported since the last call, if any.
    std::optional<T> take() {
        if (!shared_) return std::nullopt;
        const std::scoped_lock lock{shared_->mutex};
        return std::exchange(shared_->value, std::nullopt);
    }

private:
    friend class Background;
    struct Shared {
        std::mutex mutex;
        std::optional<T> value;
    };
    std::shared_ptr<Shared> shared_;
    std::stop_source stop_{std::nostopstate};
};

/// Runs jobs off the UI thread. It must outlive them, and waits for their threads when it goes.
class Background {
public:
    /// `wake` is called, on the job's thread, whenever a job has something new to show.
    explicit Background(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Runs `work(stop_token, report)`, which may call `report(T)` any number of times.
    template <class T, class Work>
    Job<T> start(Work work) {
        std::erase_if(threads_, [](const std::future<void>& thread) {
            return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        });
        Job<T> job;
        job.shared_ = std::make_shared<typename Job<T>::Shared>();
        job.stop_ = std::stop_source{};
        auto report = [shared = job.shared_, wake = wake_](T value) {
            {
                const std::scoped_lock lock{shared->mutex};
                shared->value = std::move(value);
            }
            wake();
        };
        threads_.push_back(std::async(std::launch::async, std::move(work), job.stop_.get_token(),
                                      std::move(report)));
        return job;
    }

    /// False if no job had been started since the last call.
    bool wait_for_all() { return !std::exchange(threads_, {}).empty(); }

private:
    std::function<void()> wake_;
    std::vector<std::future<void>> threads_;  ///< Each waits for its thread when destroyed.
};

}  // namespace parlour::platform

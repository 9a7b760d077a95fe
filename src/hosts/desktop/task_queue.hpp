#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace parlour::desktop {

/// Runs tasks on one thread, one at a time and in order. The destructor waits for them all.
class TaskQueue {
public:
    void post(std::function<void()> task) {
        const std::scoped_lock lock{mutex_};
        tasks_.push_back(std::move(task));
        changed_.notify_all();
    }

    void wait_until_idle() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [this] { return tasks_.empty(); });
    }

private:
    void run(const std::stop_token& stop) {
        std::unique_lock lock{mutex_};
        while (changed_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
            // The task stays in the queue while it runs, so that the queue does not look idle.
            const std::function<void()> task = std::move(tasks_.front());
            lock.unlock();
            task();
            lock.lock();
            tasks_.pop_front();
            changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::function<void()>> tasks_;
    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace parlour::desktop

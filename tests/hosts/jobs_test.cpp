#include "platform/jobs.hpp"

#include <sys/stat.h>

#include <thread>

#include <algorithm>
#include "base/job_bytes.hpp"
#include "hosts/desktop/desktop_jobs.hpp"
#include "hosts/desktop/job_threads.hpp"
#include "os/files.hpp"
#include "support/fake_host.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Reports each number on the way. Below zero it fails, and at zero it waits to be stopped.
struct CountTo {
    static constexpr std::string_view key = "count";
    using Reply = int;

    int last = 0;

    Reply run(const JobContext& context) const {
        if (last < 0) throw std::runtime_error("too low");
        while (last == 0 && !context.stop.stop_requested()) std::this_thread::yield();
        for (int number = 1; number < last; ++number) context.report(to_bytes(number));
        return last;
    }
    void serialize(auto& archive) { archive(last); }
};

TEST_CASE("a job runs until its last reply, and is heard no more once it is cancelled") {
    FakeHost host{{job_type<CountTo>()}, 1};
    platform::Jobs jobs{host};
    std::vector<int> heard;
    const auto count_to = [&](int last) {
        return jobs.start(CountTo{last}, [&](int number) { heard.push_back(number); });
    };
    const auto deliver = [&](int index) {
        jobs.deliver(std::get<platform::JobReply>(host.events.at(index)));
    };

    platform::Job job = count_to(2);
    host.run_job();
    deliver(0);
    CHECK(job.running());
    deliver(1);
    CHECK((!job.running() && heard == std::vector{1, 2}));

    job = count_to(1);
    host.run_job();
    job = count_to(5);
    deliver(2);
    job.cancel();
    CHECK((!job.running() && heard.size() == 2 && host.waiting_jobs().empty()));

    job = count_to(-1);
    host.run_job();
    deliver(3);
    CHECK((job.failed() && jobs.failure() == "too low"));
    jobs.retry_failed();
    CHECK((!job.failed() && host.waiting_jobs().size() == 1));
    host.run_job();
    deliver(4);
    jobs.cancel_failed();
    CHECK((!job.running() && !jobs.failure()));
}

TEST_CASE("the desktop stops a cancelled job, and keeps the saves in order") {
    desktop::JobThreads threads{{job_type<CountTo>()}, [] {}};
    threads.start({100, "count", to_bytes(CountTo{0})});
    for (int id = 1; id <= 50; ++id)
        threads.start({id, "count", to_bytes(CountTo{1}), platform::Lane::Saves});
    threads.cancel(100);
    threads.cancel(50);
    threads.wait_for_all();
    std::vector<platform::JobReply> replies = threads.take_replies();
    CHECK(std::erase_if(replies, [](const platform::JobReply& reply) { return reply.id == 100; }) ==
          1);
    CHECK((replies.size() == 50 && std::ranges::is_sorted(replies, {}, &platform::JobReply::id)));
}

TEST_CASE(
    "the desktop reads only ordinary files, takes paths as people type them, and keeps a file") {
    const Scratch folder;
    REQUIRE(mkfifo((folder.path() / "pipe").c_str(), 0600) == 0);
    for (const auto& [name, reason] : {std::pair{"gone.png", "No such file"},
                                       {"pipe", "not an ordinary file"},
                                       {"", "It is a folder"}})
        CHECK_HAS(error_of(desktop::read_ordinary_file(folder.path() / name, {})), reason);

    const std::string file = folder.add("big cat.txt", "precious");
    for (const std::string& typed : {std::string{"big cat.txt"}, "'" + file + "'",
                                     "file://" + (folder.path() / "big%20cat.txt").string()})
        CHECK(os::typed_path(typed, folder.path()) == file);
    CHECK(os::write_file(file, "other", platform::IfExists::Keep) == false);
    CHECK(contents(file) == "precious");
    CHECK_HAS(error_of(os::write_file(folder.path() / "nowhere/a.png", "")),
              "nowhere/a.png: No such file or directory");
}

}  // namespace
}  // namespace parlour::testing

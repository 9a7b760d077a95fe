#include "hosts/web/workers.hpp"

#include <emscripten.h>
#include <emscripten/heap.h>

#include "app/job_types.hpp"
#include "base/image_file.hpp"
#include "base/job_bytes.hpp"
#include "platform/jobs.hpp"
#include "saves/backup.hpp"
#include "saves/store_request.hpp"
#include "saves/stored_progress.hpp"

namespace parlour::web {
namespace {

using platform::JobReply;

Value reply_value(JobReply::Stage stage, std::string_view bytes) {
    Value reply = Value::object();
    reply.set("stage", static_cast<int>(stage));
    reply.set("bytes", byte_array(bytes));
    reply.set("memory", emscripten_get_heap_size());
    return reply;
}

/// Reads a file that the player supplied. Only pictures come with a `check`, so a file that has one
/// goes through the browser's image decoder.
Result<std::string> read_players_file(const Value& job, const std::string& name,
                                      const EarlyCheck& check) {
    const auto read = [&](const char* function, std::size_t most) -> Result<std::string> {
        const auto bytes = job.call<Value>(function, name, most);
        if (bytes.isNull()) return fail("It cannot be read. It may be a folder, or have moved.");
        return bytes.as<std::string>();
    };
    const auto size = job.call<double>("sizeOf", name);
    if (size > most_file_bytes) return file_too_large();
    if (!check) return read("readStart", most_file_bytes);
    return read("readStart", early_check_bytes)
        .and_then(size > early_check_bytes ? check : EarlyCheck{check_pixel_count})
        .and_then([&] { return read("readPicture", most_file_bytes); });
}

Value run_one(std::span<const JobType> types, const Value& job) {
    const double began = emscripten_get_now();
    // A job that is cancelled is never told: its worker is ended.
    const JobContext context{
        .seconds = [began] { return (emscripten_get_now() - began) / 1000; },
        .read_file = [&](const std::string& file,
                         const EarlyCheck& check) { return read_players_file(job, file, check); },
        .report =
            [&](const std::string& bytes) {
                job.call<void>("report", reply_value(JobReply::Stage::Early, bytes));
            }};
    const JobReply reply = platform::run_job(
        types, {0, job["type"].as<std::string>(), job["bytes"].as<std::string>()}, context);
    return reply_value(reply.stage, reply.bytes);
}

template <class Reply>
std::string with_error(std::string bytes, std::string save_error) {
    auto reply = from_bytes<Reply>(std::move(bytes));
    reply.save_error = std::move(save_error);
    return to_bytes(reply);
}

}  // namespace

JobWorker::JobWorker() : types_(ui::game_job_types(games_)) {}

Value JobWorker::run(const Value& job) const { return run_one(types_, job); }

SavesWorker::SavesWorker(const std::string& folder)
    : store_(folder, saves::Journal::Rollback), types_(ui::job_types(games_, store_)) {}

Value SavesWorker::load() {
    return reply_value(JobReply::Stage::Last, to_bytes(saves::load_progress(store_, games_)));
}

Value SavesWorker::run(const Value& job) const { return run_one(types_, job); }

Value SavesWorker::with_save_error(const std::string& type, std::string reply,
                                   std::string save_error) {
    if (type.empty() || type == saves::CatchUp::key) {
        reply = with_error<saves::StoredProgress>(std::move(reply), std::move(save_error));
    } else if (type == saves::StoreRequest::key) {
        reply = with_error<saves::StoreRequest::Reply>(std::move(reply), std::move(save_error));
    } else if (type == saves::Restore::key) {
        auto restored = from_bytes<saves::Restore::Reply>(std::move(reply));
        if (restored) restored->progress.save_error = std::move(save_error);
        reply = to_bytes(restored);
    }
    return reply_value(JobReply::Stage::Last, reply);
}

}  // namespace parlour::web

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

Result<std::string> bytes_read(const Value& bytes) {
    if (bytes.isNull()) return fail("It cannot be read. It may be a folder, or have moved.");
    return bytes.as<std::string>();
}

Result<std::string> read_part(const Value& job, const std::string& name, std::uint64_t start,
                              std::size_t count) {
    return bytes_read(job.call<Value>("readPart", name, static_cast<double>(start), count));
}

/// Reads a file that the player supplied. Only pictures come with a `check`, so a file that has one
/// goes through the browser's image decoder.
Result<std::string> read_players_file(const Value& job, const std::string& name,
                                      const EarlyCheck& check) {
    const auto size = job.call<double>("sizeOf", name);
    if (size > most_file_bytes) return file_too_large();
    if (!check) return read_part(job, name, 0, most_file_bytes);
    return read_part(job, name, 0, early_check_bytes)
        .and_then(size > early_check_bytes ? check : EarlyCheck{check_pixel_count})
        .and_then(
            [&] { return bytes_read(job.call<Value>("readPicture", name, most_file_bytes)); });
}

Result<std::vector<FoundFile>> find_players_files(const Value& job, const std::string& path) {
    const auto names = emscripten::vecFromJSArray<std::string>(job.call<Value>("namesAt", path));
    if (names.size() > most_found_files) return too_many_files();
    std::vector<FoundFile> found;
    found.reserve(names.size());
    for (const std::string& name : names)
        found.push_back({name, static_cast<std::uint64_t>(job.call<double>("sizeOf", name)),
                         std::bind_front(read_part, job, name)});
    return found;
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
            },
        .find_files = [&](const std::string& path) { return find_players_files(job, path); }};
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

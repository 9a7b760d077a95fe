#include "hosts/web/workers.hpp"

#include <emscripten.h>
#include <emscripten/heap.h>

#include "app/job_types.hpp"
#include "base/image_file.hpp"
#include "base/image_formats.hpp"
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

/// Returns whether the start of a file is of a picture that Parlour decodes itself. A browser may
/// add noise to whatever passes through a canvas, so it is given only the others.
bool is_decoded_here(std::string_view start) {
    return format_of(start) && !unsupported_feature_of(start);
}

/// Reads a file that the player supplied. Only pictures come with a `check`.
Result<std::string> read_players_file(const Value& job, const std::string& name,
                                      const EarlyCheck& check) {
    const auto size = job.call<double>("sizeOf", name);
    if (size > most_file_bytes) return file_too_large();
    if (!check) return read_part(job, name, 0, most_file_bytes);
    Result<std::string> start = read_part(job, name, 0, early_check_bytes);
    if (!start) return start;
    const bool is_whole = size <= early_check_bytes;
    if (const Result<void> fits = is_whole ? check_pixel_count(*start) : check(*start); !fits)
        return fail(fits.error());
    if (!is_decoded_here(*start))
        return bytes_read(job.call<Value>("readPicture", name, most_file_bytes));
    if (is_whole) return start;
    return read_part(job, name, 0, most_file_bytes);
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

Value SavesWorker::set_aside(const Value& job) {
    if (job["type"].as<std::string>() != saves::StoreRequest::key) return Value::null();
    const auto request = from_bytes<saves::StoreRequest>(job["bytes"].as<std::string>());
    const auto* change = std::get_if<saves::Change>(&request.task);
    if (!change) return Value::null();
    if (!aside_) aside_.emplace(std::nullopt);
    aside_->save(*change);
    return saves::back_up(*aside_).map(byte_array).value_or(Value::null());
}

Value SavesWorker::load(const Value& left_aside) {
    for (const std::string& bytes : emscripten::vecFromJSArray<std::string>(left_aside))
        saves::recover(store_, games_, bytes);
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

#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include <cereal/types/array.hpp>
#include <cereal/types/utility.hpp>
#include "base/image.hpp"
#include "base/job.hpp"
#include "base/result.hpp"

/// These functions serialise values for another instance of the same build. The format is never
/// stored. A struct takes part by listing its fields: `void serialize(auto& archive) { archive(a,
/// b); }`.
namespace parlour {

template <class T>
std::string to_bytes(const T& value) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive{stream}(value);
    return std::move(stream).str();
}

template <class T>
T from_bytes(std::string bytes) {
    std::istringstream stream{std::move(bytes)};
    T value;
    cereal::BinaryInputArchive{stream}(value);
    return value;
}

template <class Archive, class T>
void serialize(Archive& archive, Result<T>& result) {
    bool succeeded = result.has_value();
    archive(succeeded);
    if (!succeeded && result) result = fail(Error{});
    succeeded ? archive(*result) : archive(result.error().message);
}

template <class Archive>
void serialize(Archive& archive, Image& image) {
    archive(image.width, image.height, image.clear);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    archive(cereal::binary_data(image.pixels.data(), image.pixels.size() * sizeof(Rgb)));
}

/// Use this overload for a request that needs more than its context. `run(request, context)`
/// returns the reply.
template <class Request>
JobType job_type(auto run) {
    return {std::string{Request::key}, [run](std::string bytes, const JobContext& context) {
                return to_bytes<typename Request::Reply>(
                    run(from_bytes<Request>(std::move(bytes)), context));
            }};
}

template <class Request>
JobType job_type() {
    return job_type<Request>(std::mem_fn(&Request::run));
}

}  // namespace parlour

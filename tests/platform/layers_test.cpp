#include "support/process.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

int check_layer(std::string_view include) {
    const Scratch scratch;
    scratch.add(
        "rules.cpp",
        fmt::format("#include <vector>\n#include \"base/rgb.hpp\"\n#include {}\n", include));
    const std::vector<std::string> command{
        CMAKE_PROGRAM, "-DDIRECTORY=" + scratch.path().string(), "-DALLOWED=games;base", "-P",
        std::string{PARLOUR_SOURCE_DIR} + "/src/cmake/check_layer.cmake"};
    return Process{command, {}, scratch.path() / "log"}.wait();
}

TEST_CASE("the build refuses an include that breaks the layers") {
    CHECK(check_layer("\"games/game.hpp\"") == 0);
    for (const char* include : {"<imgui.h>", "<GLFW/glfw3.h>", "<GL/gl.h>", "<glad/gl.h>",
                                "<sqlite3.h>", "\"ui/app.hpp\""})
        CHECK(check_layer(include) == 1);
}

}  // namespace
}  // namespace parlour::testing

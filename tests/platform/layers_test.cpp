#include "support/process.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

int check_layer(std::string_view include) {
    const Scratch scratch;
    const std::string file = scratch.add(
        "rules.cpp",
        fmt::format("#include <vector>\n#include \"base/rgb.hpp\"\n#include {}\n", include));
    const std::vector<std::string> command{
        CMAKE_PROGRAM, "-DFILES=" + file, "-DALLOWED=games/ball/rules;platform;base", "-P",
        std::string{PARLOUR_SOURCE_DIR} + "/src/cmake/check_layer.cmake"};
    return Process{command, {}, scratch.path() / "log"}.wait();
}

TEST_CASE("the build refuses an include that breaks the layers") {
    for (const char* include : {"\"games/ball/rules/deep/rules.hpp\"", "\"platform/host.hpp\""})
        CHECK(check_layer(include) == 0);
    for (const char* include : {"<imgui.h>", "<GLFW/glfw3.h>", "<GL/gl.h>", "<glad/gl.h>",
                                "<sqlite3.h>", "\"app/app.hpp\"", "\"games/list.hpp\"",
                                "\"games/ball/view/box.hpp\"", "\"games/change/rules/coins.hpp\"",
                                "\"games/change/module.hpp\"", "\"platform/desktop/files.hpp\""})
        CHECK_MESSAGE(check_layer(include) == 1, std::string{include});
}

}  // namespace
}  // namespace parlour::testing

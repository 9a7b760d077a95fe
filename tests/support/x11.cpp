// The parts of RealWindow that talk to the X server themselves.

#include <memory>

#include "support/real_window.hpp"

// Last, because its macros take common words.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace parlour::testing {
namespace {

auto connect_to(const std::string& name) {
    std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(name.c_str()), XCloseDisplay};
    REQUIRE(display.get() != nullptr);
    return display;
}

}  // namespace

Image RealWindow::screenshot() const {
    const auto display = connect_to(display_);
    Image image{DisplayWidth(display.get(), 0), DisplayHeight(display.get(), 0)};
    XImage* pixels = XGetImage(display.get(), DefaultRootWindow(display.get()), 0, 0, image.width,
                               image.height, AllPlanes, ZPixmap);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    Rgb* next = image.pixels.data();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            *next++ = rgb(static_cast<std::uint32_t>(XGetPixel(pixels, x, y)));
    }
    XDestroyImage(pixels);
    return image;
}

// The source's side of the XDND protocol.
void RealWindow::drop(const std::filesystem::path& file) const {
    const auto connection = connect_to(display_);
    Display* display = connection.get();
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    const Window source =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    Window target = 0;
    int ignored = 0;
    XGetInputFocus(display, &target, &ignored);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    const auto tell = [&](const char* message, long second, Atom third) {
        XEvent event{.xclient = {.type = ClientMessage,
                                 .window = target,
                                 .message_type = atom(message),
                                 .format = 32,
                                 .data = {.l = {static_cast<long>(source), second,
                                                static_cast<long>(third)}}}};
        XSendEvent(display, target, False, NoEventMask, &event);
    };
    constexpr long version_five = 5L << 24;
    tell("XdndEnter", version_five, atom("text/uri-list"));
    tell("XdndDrop", 0, CurrentTime);

    XEvent event{};
    while (event.type != SelectionRequest) XNextEvent(display, &event);
    const XSelectionRequestEvent asked = event.xselectionrequest;
    std::string address = "file://";
    for (const char byte : file.string())
        address += byte == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(address.data()),
                    static_cast<int>(address.size()));
    event.xselection = {.type = SelectionNotify,
                        .requestor = asked.requestor,
                        .selection = asked.selection,
                        .target = asked.target,
                        .property = asked.property,
                        .time = asked.time};
    XSendEvent(display, asked.requestor, False, NoEventMask, &event);
    while (event.type != ClientMessage) XNextEvent(display, &event);
}

}  // namespace parlour::testing

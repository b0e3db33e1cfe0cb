// A gamepad as Linux presents one, of a make that GLFW does not know. Its events come from the pipe pad/event0 in the
// working folder, one in each frame.
#include "tests/mocks/real.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <dirent.h>
#include <fcntl.h>
#include <linux/input.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <string_view>
#include <utility>

namespace {

int pad = -1;
bool has_drawn = false;

void describe_pad(unsigned long request, unsigned char* answer) {
    std::memset(answer, 0, _IOC_SIZE(request));
    const auto set = [&](int bit) { answer[bit / 8] |= static_cast<unsigned char>(1U << (bit % 8)); };
    if (request == EVIOCGID) {
        constexpr input_id id{BUS_USB, 0x1111, 0x2222, 1};
        std::memcpy(answer, &id, sizeof(id));
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(0, 0))) {
        set(EV_KEY);
        set(EV_ABS);
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        for (int button = 0; button < 15; ++button) set(BTN_GAMEPAD + button);
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set(ABS_X);
        set(ABS_Y);
    }
}

} // namespace

void glfwSwapBuffers(GLFWwindow* window) {
    has_drawn = true;
    WD_REAL(glfwSwapBuffers)(window);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's own names are reserved.
DIR* opendir(const char* name) { return WD_REAL(opendir)(name == std::string_view("/dev/input") ? "pad" : name); }

int open(const char* name, int flags, ...) {
    // For writing too, so that an empty pipe is not at its end.
    if (name == std::string_view("/dev/input/event0")) return pad = WD_REAL(open)("pad/event0", O_RDWR | O_NONBLOCK);
    std::va_list more;
    va_start(more, flags);
    const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(more, mode_t) : 0;
    va_end(more);
    return WD_REAL(open)(name, flags, mode);
}

int ioctl(int file, unsigned long request, ...) noexcept {
    std::va_list more;
    va_start(more, request);
    auto* const argument = va_arg(more, unsigned char*);
    va_end(more);
    if (file != pad) return WD_REAL(ioctl)(file, request, argument);
    describe_pad(request, argument);
    return 0;
}

ssize_t read(int file, void* bytes, size_t count) {
    if (file != pad || std::exchange(has_drawn, false)) return WD_REAL(read)(file, bytes, count);
    errno = EAGAIN;
    return -1;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

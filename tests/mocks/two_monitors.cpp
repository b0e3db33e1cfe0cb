// Two monitors of 1280 by 720 side by side. It prints which one a window asks to fill, and leaves the window as it is.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>
#include <cstdio>

struct GLFWmonitor {
    const char* name;
    int x;
};

namespace {

GLFWmonitor left{"left", 0};
GLFWmonitor right{"right", 1280};
std::array monitors{&left, &right};
constexpr GLFWvidmode mode{1280, 720, 8, 8, 8, 60};

} // namespace

GLFWmonitor* glfwGetPrimaryMonitor() { return &left; }
const GLFWvidmode* glfwGetVideoMode(GLFWmonitor* /*monitor*/) { return &mode; }
void glfwGetMonitorContentScale(GLFWmonitor* /*monitor*/, float* xscale, float* yscale) { *xscale = *yscale = 1; }

GLFWmonitor** glfwGetMonitors(int* count) {
    *count = monitors.size();
    return monitors.data();
}

void glfwGetMonitorPos(GLFWmonitor* monitor, int* xpos, int* ypos) {
    *xpos = monitor->x;
    *ypos = 0;
}

void glfwSetWindowMonitor(GLFWwindow* /*window*/, GLFWmonitor* monitor, int /*xpos*/, int /*ypos*/, int /*width*/,
                          int /*height*/, int /*refreshRate*/) {
    std::puts(monitor->name);
    std::fflush(stdout);
}

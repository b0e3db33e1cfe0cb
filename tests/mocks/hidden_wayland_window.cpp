// A Wayland compositor never tells a hidden window to draw, so a swap that waits for that does not return.
#include "tests/mocks/real.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <unistd.h>

namespace {

bool waits_for_refresh = true;

} // namespace

#ifdef GLFW_PLATFORM_WAYLAND
int glfwGetPlatform() { return GLFW_PLATFORM_WAYLAND; }
#else
const char* glfwGetVersionString() { return "3.3.8 Wayland EGL"; }
#endif

void glfwSwapInterval(int interval) { waits_for_refresh = interval != 0; }

void glfwSwapBuffers(GLFWwindow* window) {
    if (waits_for_refresh) ::pause();
    WD_REAL(glfwSwapBuffers)(window);
}

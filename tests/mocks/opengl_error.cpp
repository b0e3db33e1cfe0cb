// Makes one wrong call to OpenGL as the window opens.
#include "tests/mocks/real.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

void glfwMakeContextCurrent(GLFWwindow* window) {
    WD_REAL(glfwMakeContextCurrent)(window);
    if (window != nullptr) reinterpret_cast<void (*)(float)>(glfwGetProcAddress("glLineWidth"))(-1);
}

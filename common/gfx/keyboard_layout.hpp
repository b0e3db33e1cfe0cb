#pragma once

namespace wd {

/// What a GLFW key says in the current layout: its ASCII character, in upper case, which is also how GLFW numbers the
/// keys of a US keyboard. It is GLFW_KEY_UNKNOWN for any other character. Keys with no character keep their number.
int key_label(int key);

} // namespace wd

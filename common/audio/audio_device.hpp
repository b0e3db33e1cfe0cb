#pragma once

#include "common/core/geometry.hpp"

#include <AL/alc.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wd {

/// The casts come first, in the order of `SpellFamily`. Those from `crumble` on are never cut off.
enum class Sound : std::uint8_t {
    flame,
    frost,
    drain,
    seeker,
    mine,
    meteor,
    growth,
    blink,
    ward,
    hit,
    hurt,
    impact,
    tree,
    turret,
    warning,
    strike,
    fall,
    crumble,
    death,
    respawn,
    count,
    begin,
    win,
    lose,
    click,
    ambience
};

/// The names of their files.
constexpr std::array<std::string_view, 26> words_of(Sound /*unused*/) {
    return {"flame", "frost",   "drain",  "seeker", "mine",   "meteor",  "growth", "blink",   "ward",
            "hit",   "hurt",    "impact", "tree",   "turret", "warning", "strike", "fall",    "crumble",
            "death", "respawn", "count",  "begin",  "win",    "lose",    "click",  "ambience"};
}

/// The audio device, with the ambience playing. Where there is none, it does nothing.
class AudioDevice {
public:
    AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    /// Call it every frame. When the device has been unplugged, it moves to whichever is then the default.
    void follow_device();

    /// From 0 to 1.
    void set_volume(float volume);
    void listen_at(Vec2 at);

    /// With no position, it is not panned or attenuated.
    void play(Sound sound, std::optional<Vec2> at = {}, float pitch = 1, float gain = 1);

private:
    static constexpr std::size_t voice_count = 32;

    void open();
    void close();

    std::vector<std::string> samples_;
    std::optional<std::chrono::steady_clock::time_point> reopen_at_; ///< While the device is lost.
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
    std::array<unsigned, words_of(Sound{}).size()> buffers_{};
    std::array<unsigned, voice_count> voices_{};
    std::array<Sound, voice_count> playing_{};
    std::size_t next_voice_ = 0;
};

} // namespace wd

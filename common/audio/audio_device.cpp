#include "common/audio/audio_device.hpp"

#include "common/core/platform.hpp"

#include <AL/al.h>
#include <AL/alext.h>
#include <fmt/format.h>

namespace wd {
namespace {

// As assets/sounds/make_sounds.py writes them.
constexpr std::size_t wav_header_size = 44;
constexpr int sample_rate = 22050;

/// The listener is this far above the ground, so that a passing sound pans smoothly.
constexpr float ear_height = 320;

/// It gives the system time to choose another device, and keeps attempts from costing every frame.
constexpr std::chrono::seconds reopen_delay{1};

} // namespace

AudioDevice::AudioDevice() {
    for (const std::string_view name : words_of(Sound{}))
        samples_.push_back(read_file(data_folder() / "sounds" / fmt::format("{}.wav", name)).substr(wav_header_size));
    open();
}

AudioDevice::~AudioDevice() { close(); }

void AudioDevice::open() {
    device_ = alcOpenDevice(nullptr);
    if (device_ != nullptr) context_ = alcCreateContext(device_, nullptr);
    if (context_ == nullptr) return;
    alcMakeContextCurrent(context_);
    alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
    for (std::size_t index = 0; index < samples_.size(); ++index)
        alBufferData(buffers_[index], AL_FORMAT_MONO16, samples_[index].data(),
                     static_cast<ALsizei>(samples_[index].size()), sample_rate);
    alGenSources(voice_count, voices_.data());
    set_volume(0);
    play(Sound::ambience);
}

void AudioDevice::close() {
    if (context_ != nullptr) {
        alDeleteSources(voice_count, voices_.data());
        alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
    }
    if (device_ != nullptr) alcCloseDevice(device_);
    context_ = nullptr;
    device_ = nullptr;
}

// OpenAL Soft can reopen a device in place only from 1.22 on, which Debian 12 lacks.
void AudioDevice::follow_device() {
    const auto now = std::chrono::steady_clock::now();
    ALCint connected = ALC_TRUE;
    if (context_ != nullptr) alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    if (connected == ALC_FALSE) {
        close();
        reopen_at_ = now + reopen_delay;
    }
    if (!reopen_at_ || now < *reopen_at_) return;
    close();
    open();
    reopen_at_ = context_ == nullptr ? std::optional(now + reopen_delay) : std::nullopt;
}

void AudioDevice::set_volume(float volume) {
    if (context_ != nullptr) alListenerf(AL_GAIN, square(volume));
}

void AudioDevice::listen_at(Vec2 at) {
    if (context_ != nullptr) alListener3f(AL_POSITION, at.x, -at.y, ear_height);
}

void AudioDevice::play(Sound sound, std::optional<Vec2> at, float pitch, float gain) {
    if (context_ == nullptr) return;
    // Round-robin voice stealing. Sounds from `crumble` on are important, and are never cut off.
    for (std::size_t tries = 0; tries < voice_count; ++tries) {
        const std::size_t index = next_voice_++ % voice_count;
        const ALuint voice = voices_[index];
        ALint state = AL_STOPPED;
        alGetSourcei(voice, AL_SOURCE_STATE, &state);
        if (state == AL_PLAYING && playing_[index] >= Sound::crumble) continue;
        playing_[index] = sound;
        alSourceStop(voice);
        alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffers_[static_cast<std::size_t>(sound)]));
        alSourcei(voice, AL_LOOPING, sound == Sound::ambience ? AL_TRUE : AL_FALSE);
        alSourcei(voice, AL_SOURCE_RELATIVE, at ? AL_FALSE : AL_TRUE);
        alSource3f(voice, AL_POSITION, at ? at->x : 0, at ? -at->y : 0, 0);
        alSourcef(voice, AL_REFERENCE_DISTANCE, ear_height);
        alSourcef(voice, AL_PITCH, pitch);
        alSourcef(voice, AL_GAIN, gain);
        alSourcePlay(voice);
        return;
    }
}

} // namespace wd

#include "game/app/openal_speaker.hpp"

#include <al.h>
#include <alc.h>

#include <array>
#include <utility>

namespace game {
namespace {

using AudioDevice = std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)>;
using AudioContext = std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)>;

class OpenAlSpeaker final : public Speaker {
public:
    OpenAlSpeaker(AudioDevice device, AudioContext context)
        : device_(std::move(device)), context_(std::move(context)) {
        alcMakeContextCurrent(context_.get());
        alListenerf(AL_GAIN, 0.6F); // Leaves room for a fight.
        alGenBuffers(kSoundCount, buffers_.data());
        alGenSources(kSoundCount, loops_.data());
        alGenSources(kChannels, channels_.data());
        for (std::size_t i = 0; i < kSoundCount; ++i) {
            const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(i));
            alBufferData(buffers_[i], AL_FORMAT_MONO16, samples.data(),
                         static_cast<ALsizei>(samples.size() * sizeof(samples[0])), kSampleRate);
        }
    }

    ~OpenAlSpeaker() override {
        alDeleteSources(kChannels, channels_.data());
        alDeleteSources(kSoundCount, loops_.data());
        alDeleteBuffers(kSoundCount, buffers_.data());
        alcMakeContextCurrent(nullptr);
    }

    // OpenAL's listener faces -z with +y up, which is north already.
    void listenAt(const glm::dvec3& position) override {
        const glm::vec3 point(position);
        alListener3f(AL_POSITION, point.x, point.y, point.z);
    }

    /// Takes the channel that has been playing longest.
    void play(Sound sound, const glm::dvec3& position, float pitch) override {
        const ALuint source = channels_[played_++ % kChannels];
        alSourceStop(source);
        alSourcef(source, AL_PITCH, pitch);
        place(source, position);
        start(source, sound);
    }

    void loop(Sound sound, const glm::dvec3& position, float gain) override {
        const ALuint source = loops_[static_cast<std::size_t>(sound)];
        alSourcef(source, AL_GAIN, gain);
        place(source, position);
        ALint state = 0;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) {
            alSourcei(source, AL_LOOPING, AL_TRUE);
            start(source, sound);
        }
    }

private:
    static constexpr std::size_t kChannels = 48;
    static constexpr float kFullVolumeWithin = 5.0F;

    static void place(ALuint source, const glm::vec3& point) {
        alSource3f(source, AL_POSITION, point.x, point.y, point.z);
        alSourcef(source, AL_REFERENCE_DISTANCE, kFullVolumeWithin);
    }

    void start(ALuint source, Sound sound) {
        alSourcei(source, AL_BUFFER, static_cast<ALint>(buffers_[static_cast<std::size_t>(sound)]));
        alSourcePlay(source);
    }

    AudioDevice device_;
    AudioContext context_;
    std::array<ALuint, kSoundCount> buffers_{};
    std::array<ALuint, kSoundCount> loops_{};
    std::array<ALuint, kChannels> channels_{};
    std::size_t played_ = 0;
};

} // namespace

std::unique_ptr<Speaker> openSpeaker() {
    AudioDevice device(alcOpenDevice(nullptr), alcCloseDevice);
    AudioContext context(device ? alcCreateContext(device.get(), nullptr) : nullptr, alcDestroyContext);
    return context ? std::make_unique<OpenAlSpeaker>(std::move(device), std::move(context)) : nullptr;
}

} // namespace game

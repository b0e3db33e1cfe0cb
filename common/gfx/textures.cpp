#include "common/gfx/textures.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"
#include "common/core/random.hpp"
#include "common/gfx/theme.hpp"

#include <stb_image.h>

#include <memory>

namespace wd {
namespace {

constexpr int noise_side = 512;

/// Adds smooth noise with `cells` bumps across.
void add_octave(std::vector<float>& field, int cells, float weight, Random& random) {
    std::vector<float> lattice(static_cast<std::size_t>(cells) * cells);
    for (float& value : lattice) value = random.fraction() * weight;
    const int span = noise_side / cells;
    const auto at = [&](int x, int y) { return lattice[(y & (cells - 1)) * cells + (x & (cells - 1))]; };
    const auto eased = [&](int pixel) {
        const float share = static_cast<float>(pixel % span) / static_cast<float>(span);
        return share * share * (3 - 2 * share);
    };
    std::vector<float> row(cells + 1);
    for (int y = 0; y < noise_side; ++y) {
        for (int x = 0; x <= cells; ++x) row[x] = at(x, y / span) + (at(x, y / span + 1) - at(x, y / span)) * eased(y);
        for (int x = 0; x < noise_side; ++x)
            field[y * noise_side + x] += row[x / span] + (row[x / span + 1] - row[x / span]) * eased(x);
    }
}

} // namespace

void load_atlas(Texture& texture) {
    const Path file = data_folder() / "atlas.png";
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(stbi_load(file.c_str(), &width, &height, nullptr, 4),
                                                          stbi_image_free);
    if (!bytes) fail("{}: cannot read: {}", file.string(), stbi_failure_reason());
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const stbi_uc* const pixel = bytes.get() + 4 * index;
        pixels[index] =
            IM_COL32(pixel[0] * pixel[3] / 255, pixel[1] * pixel[3] / 255, pixel[2] * pixel[3] / 255, pixel[3]);
    }
    texture.fill_layers(width, pixels);
}

void make_noise(Texture& texture) {
    Random random(1);
    std::vector<std::uint32_t> pixels(std::size_t{noise_side} * noise_side);
    unsigned shift = 0;
    for (const int cells : {8, 16, 64, 256}) {
        std::vector<float> field(pixels.size());
        add_octave(field, cells, 170, random);
        add_octave(field, 2 * cells, 85, random);
        for (std::size_t index = 0; index < pixels.size(); ++index)
            pixels[index] |= static_cast<std::uint32_t>(field[index]) << shift;
        shift += 8;
    }
    texture.fill(noise_side, noise_side, pixels, true);
}

void make_overview(Texture& texture, const Terrain& terrain, const FallenSet& absent, int longest_side,
                   std::uint32_t background) {
    const Vec2 arena = terrain.bounds().size();
    const float scale = static_cast<float>(longest_side) / std::max(arena.x, arena.y);
    const int width = std::max(1, static_cast<int>(arena.x * scale));
    const int height = std::max(1, static_cast<int>(arena.y * scale));
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height, background);
    const Rect picture{{0, 0}, {width - 1, height - 1}};
    for (ObstacleId id = terrain.first_tree(); id < terrain.first_grown(); ++id) {
        const Rect& box = terrain.box(id);
        if (absent.contains(id) || !box.touches(terrain.bounds())) continue;
        const Vec2 low = picture.nearest(box.low * scale + 0.5F);
        const Vec2 high = picture.nearest(upper(low, box.high * scale - 0.5F));
        const ImU32 color = terrain.is_rock(id) ? rgba({112, 122, 130}) : rgba({62, 128, 78});
        for (auto y = static_cast<std::size_t>(low.y); y <= static_cast<std::size_t>(high.y); ++y)
            std::fill_n(&pixels[y * width + static_cast<std::size_t>(low.x)],
                        static_cast<int>(high.x) - static_cast<int>(low.x) + 1, color);
    }
    texture.fill(width, height, pixels, false);
}

} // namespace wd

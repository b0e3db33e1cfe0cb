// A yardstick for this machine's speed: the least work that a duel tick could do.
// Two wizards on reflexes, 115 trees in a grid, four turrets, about seven balls. It is not the game.
// Build: g++ -O2 -std=c++20 -ffp-contract=off floor.cpp -o floor. Prints ticks a second.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

struct Vec {
    float x, y;
};
struct Ball {
    Vec at, step;
    float radius;
    int owner;
};
struct Wizard {
    Vec at, step;
    float health;
    int wait;
};
struct Turret {
    Vec at;
    int wait;
};

constexpr int tree_count = 115, side = 2000, cell_size = 128, cells = side / cell_size + 2;
constexpr int fights = 1500, fight_ticks = 3600;

struct Arena {
    std::uint64_t seed = 1;
    std::vector<Vec> trees;
    std::vector<char> standing;
    std::vector<std::vector<int>> grid{cells * cells};
    std::array<Wizard, 2> wizards{};
    std::array<Turret, 4> turrets{};
    std::vector<Ball> balls;

    Arena() {
        for (int i = 0; i < tree_count; ++i) {
            const Vec at{float(random(side)), float(random(side))};
            trees.push_back(at);
            for (int y = cell(at.y - 66); y <= cell(at.y + 66); ++y)
                for (int x = cell(at.x - 46); x <= cell(at.x + 46); ++x) grid[y * cells + x].push_back(i);
        }
    }

    int random(int bound) {
        seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
        return int((seed >> 33) % bound);
    }

    static int cell(float v) { return std::clamp(int(v / cell_size), 0, cells - 1); }

    template <class Test> int find_tree(Vec at, Test test) const {
        for (int i : grid[cell(at.y) * cells + cell(at.x)])
            if (standing[i] && test(trees[i])) return i;
        return -1;
    }

    static bool touches(const Ball& ball, Vec box, float half_width, float half_height) {
        const float dx = std::max(0.F, std::abs(ball.at.x - box.x) - half_width);
        const float dy = std::max(0.F, std::abs(ball.at.y - box.y) - half_height);
        return dx * dx + dy * dy < ball.radius * ball.radius;
    }

    void think(int who) {
        Wizard& self = wizards[who];
        Vec to{wizards[1 - who].at.x - self.at.x, wizards[1 - who].at.y - self.at.y};
        const float distance = std::sqrt(to.x * to.x + to.y * to.y) + 1e-3F;
        to = {to.x / distance, to.y / distance};
        const float approach = distance > 250 ? 1 : -0.3F, strafe = float(random(3) - 1);
        self.step = {to.x * approach + strafe * to.y, to.y * approach - strafe * to.x};
        for (const Ball& ball : balls) {
            const float off_line = (self.at.x - ball.at.x) * ball.step.y - (self.at.y - ball.at.y) * ball.step.x;
            if (ball.owner != who && std::abs(off_line) < 100) self.step = {ball.step.y * 0.3F, -ball.step.x * 0.3F};
        }
        if (self.wait > 0) return;
        self.wait = 60;
        const float speed = random(2) ? 2 : 4;
        balls.push_back({self.at, {to.x * speed, to.y * speed}, speed < 3 ? 35.F : 25.F, who});
    }

    void tick(int now) {
        for (int who = 0; who < 2; ++who) {
            if (now % 6 == 0) think(who);
            Wizard& self = wizards[who];
            --self.wait;
            const Vec next{self.at.x + self.step.x, self.at.y + self.step.y};
            const auto blocks = [&](Vec t) { return std::abs(next.x - t.x) < 20 && std::abs(next.y - t.y) < 50; };
            if (find_tree(next, blocks) < 0) self.at = next;
        }
        for (int i = 0; i < 4; ++i) {
            Wizard& enemy = wizards[i < 2];
            const float dx = enemy.at.x - turrets[i].at.x, dy = enemy.at.y - turrets[i].at.y;
            if (--turrets[i].wait < 0 && dx * dx + dy * dy < 200 * 200) {
                turrets[i].wait = 60;
                enemy.health -= 10;
            }
        }
        for (Ball& ball : balls) {
            ball.at = {ball.at.x + ball.step.x, ball.at.y + ball.step.y};
            ball.radius -= 0.1F;
            if (const int tree = find_tree(ball.at, [&](Vec t) { return touches(ball, t, 10, 30); }); tree >= 0) {
                standing[tree] = 0;
                ball.radius -= 5;
            }
            if (Wizard& enemy = wizards[1 - ball.owner]; touches(ball, enemy.at, 10, 20)) {
                enemy.health -= 30;
                ball.radius = 0;
            }
        }
        std::erase_if(balls, [](const Ball& ball) { return ball.radius <= 0; });
    }

    float fight() {
        standing.assign(tree_count, 1);
        wizards = {{{{800, 1000}, {}, 300, 0}, {{1200, 1000}, {}, 300, 0}}};
        turrets = {{{{600, 800}, 0}, {{600, 1200}, 0}, {{1400, 800}, 0}, {{1400, 1200}, 0}}};
        balls.clear();
        for (int now = 0; now < fight_ticks; ++now) tick(now);
        return wizards[0].health - wizards[1].health;
    }
};

} // namespace

int main() {
    Arena arena;
    volatile float result = 0; // keeps the optimiser from dropping the work
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < fights; ++i) result = result + arena.fight();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    std::printf("%.0f\n", double(fights) * fight_ticks / spent.count());
}

#include "editor/balance/shard_file.hpp"

#include "common/content/json_document.hpp"
#include "common/core/text.hpp"

#include <charconv>

namespace wd {

#define WD_COUNTS_FIELDS(FIELD) FIELD(std::string, counts, "", (Range{"", 0, 6e7}), required, "Whole numbers.")
struct Counts {
    WD_RECORD(Counts, WD_COUNTS_FIELDS)
};

inline constexpr Range shard_range{"", 1, 100'000};

#define WD_SHARD_FIELDS(FIELD) \
    FIELD(int, shard, 1, shard_range, required, "Which one this is.") \
    FIELD(int, shards, 1, shard_range, required, "How many there are.") \
    FIELD(std::string, title, "", range::prose, required, "What the level was called.") \
    FIELD(int, fights, 1, (Range{"", 1, 1e9}), required, "At each point, in all shards together.") \
    FIELD(std::string, seed, "", range::name, required, "It has more digits than a JSON number holds.") \
    FIELD(std::string, team1, "", range::name, required, "Its bots.") \
    FIELD(std::string, team2, "", range::name, required, "Its bots.") \
    FIELD(Overrides, set, {}, overrides_range, required, "The changes.") \
    FIELD(std::vector<ParameterBounds>, vary, {}, range::rows, required, "The axes.") \
    FIELD(std::string, build, "", range::name, required, "How the first fight went, to tell builds apart.") \
    FIELD(float, seconds, 0, (Range{"s", 0, 1e9}), required, "Time spent.") \
    FIELD(std::vector<Counts>, points, {}, range::objects, required, "A tally for each point.") \
    FIELD(Counts, heat, {}, range::none, required, "The heat maps.") \
    FIELD(Level, level, {}, range::none, required, "The level.") \
    FIELD(Rules, rules, {}, range::none, required, "Its rule set.")
struct ShardFile {
    WD_RECORD(ShardFile, WD_SHARD_FIELDS)
};

constexpr Format format_of(const ShardFile& /*unused*/) { return {"wizard-duel-shard", 1}; }

namespace {

std::string build_of(const Study& study) {
    Batch first = study.experiment.batch;
    first.fights = 1;
    const Tally tally = run_batch(first, study.content);
    return fmt::format("{}-{}", tally.ticks, tally.damage_hundredths);
}

Counts write_tally(const Tally& tally) {
    std::string text;
    Tally::each_count([&](std::int64_t count) { text += fmt::format("{} ", count); }, tally);
    for (const auto& [length, count] : tally.lengths) text += fmt::format("{} {} ", length, count);
    return {text};
}

std::vector<std::int64_t> read_counts(const Counts& text) {
    std::vector<std::int64_t> counts;
    for (const std::string_view word : split(text.counts, ' ')) {
        if (word.empty()) continue;
        const double count = parse_number<double>(word).value_or(-1);
        if (count < 0 || count > 9e15) fail("it is damaged: {} is no count", quote(word));
        counts.push_back(static_cast<std::int64_t>(count));
    }
    return counts;
}

Tally read_tally(const Counts& text, const Content& content) {
    const std::vector<std::int64_t> counts = read_counts(text);
    std::size_t next = 0;
    const auto take = [&] {
        if (next == counts.size()) fail("it is damaged: counts are missing");
        return counts[next++];
    };
    Tally tally(content);
    Tally::each_count([&](std::int64_t& count) { count = take(); }, tally);
    std::int64_t unlisted = tally.fights;
    while (next < counts.size() && unlisted > 0) {
        const auto length = static_cast<Tick>(std::min<std::int64_t>(take(), never));
        unlisted -= tally.lengths[length] = take();
    }
    if (unlisted != 0 || next != counts.size() ||
        tally.wins[Team::one] + tally.wins[Team::two] + tally.wins[Team::neutral] != tally.fights)
        fail("it is damaged: its counts do not add up");
    return tally;
}

Study study_of(const ShardFile& file) {
    Batch batch{.fights = file.fights, .team_one = parse_bot_kind(file.team1), .team_two = parse_bot_kind(file.team2)};
    std::from_chars(file.seed.data(), file.seed.data() + file.seed.size(), batch.seed);
    Study study({file.title, {file.level, file.rules}, file.set, batch}, file.vary);
    for (Study::Point& point : study.points) study.content_at(point);
    return study;
}

void require_same_work(const ShardFile& file, const ShardFile& first, const Path& first_name) {
    ShardFile::each_field(
        [&](const FieldInfo& info, const auto& own, const auto& wanted) {
            constexpr std::array<std::string_view, 5> free{"shard", "title", "seconds", "points", "heat"};
            if (std::ranges::find(free, info.key) == free.end() && own != wanted)
                fail("its {} differs from that of {}", quote(info.key), first_name.string());
        },
        file, first);
}

void add_shard(Study& study, const ShardFile& file) {
    const std::vector<std::int64_t> heat = read_counts(file.heat);
    if (file.shard > file.shards || file.points.size() != study.points.size() ||
        heat.size() != study.heat.counts.size())
        fail("it is damaged: its parts do not fit each other");
    const int due = Shard{file.shard, file.shards}.fights_of(file.fights);
    for (std::size_t index = 0; index < study.points.size(); ++index) {
        const Tally tally = read_tally(file.points[index], *study.content);
        if (study.points[index].refusal.empty() && tally.fights != due)
            fail("it was stopped before it had finished; run it again");
        study.points[index].tally.add(tally);
    }
    std::ranges::transform(study.heat.counts, heat, study.heat.counts.begin(), std::plus{});
    study.seconds += file.seconds;
}

} // namespace

std::string write_shard(const Study& study, Shard shard) {
    const Experiment& experiment = study.experiment;
    ShardFile file{.shard = shard.index,
                   .shards = shard.count,
                   .title = printable(experiment.title, 4096),
                   .fights = experiment.batch.fights,
                   .seed = std::to_string(experiment.batch.seed),
                   .team1 = to_string(experiment.batch.team_one),
                   .team2 = to_string(experiment.batch.team_two),
                   .vary = study.axes,
                   .build = build_of(study),
                   .seconds = static_cast<float>(study.seconds),
                   .level = experiment.pack.level,
                   .rules = experiment.pack.rules};
    // A JSON object takes each path once, and the last value is the one that counts.
    for (const Override& change : experiment.changes) {
        std::erase_if(file.set, [&](const Override& earlier) { return same_word(earlier.path, change.path); });
        file.set.push_back(change);
    }
    for (const Study::Point& point : study.points) file.points.push_back(write_tally(point.tally));
    for (const std::int64_t count : study.heat.counts) file.heat.counts += fmt::format("{} ", count);
    return to_json(file);
}

Study merge_shards(std::span<const Path> files) {
    const auto read = [](const Path& file) { return from_json<ShardFile>(read_file(file), file.string()); };
    const ShardFile first = read(files.front());
    std::optional<Study> study;
    std::map<int, Path> seen;
    for (const Path& name : files) {
        const ShardFile file = read(name);
        try {
            require_same_work(file, first, files.front());
            if (const auto [earlier, is_new] = seen.emplace(file.shard, name); !is_new)
                fail("shard {} is given twice, also as {}", file.shard, earlier->second.string());
            if (!study) study = study_of(file);
            add_shard(*study, file);
        } catch (const Error& error) {
            fail("{}: {}", name.string(), error.what());
        }
    }
    Names missing;
    for (int index = 1; index <= first.shards; ++index)
        if (!seen.contains(index)) missing.push_back(std::to_string(index));
    if (!missing.empty()) fail("of {} shards, these are missing: {}", first.shards, printable(joined(missing, ", ")));
    return std::move(*study);
}

} // namespace wd

#include "editor/report/tally_json.hpp"

#include "common/content/field_ref.hpp"

namespace wd {
namespace {

void write_usage(JsonWriter& json, std::string_view uses, const Usage& usage, const Tally& tally) {
    json.key(uses).whole(usage.uses).key("hits").whole(usage.hits);
    json.key("damage").rounded(static_cast<double>(usage.damage_hundredths) / 100, 2);
    json.key("hit_rate").rounded(100 * Tally::ratio(usage.landed, usage.uses), 2);
    json.key("damage_share").rounded(100 * Tally::ratio(usage.damage_hundredths, tally.damage_hundredths), 2);
}

} // namespace

void write_estimate(JsonWriter& json, std::string_view key, const Estimate& estimate) {
    json.key(key).begin_object().key("value").rounded(estimate.value, 2);
    json.key("low").rounded(estimate.low, 2).key("high").rounded(estimate.high, 2).end_object();
}

void write_remarks(JsonWriter& json, const Names& remarks) {
    json.key("remarks").begin_list();
    for (const std::string& remark : remarks) json.text(remark);
    json.end_list();
}

void write_tally(JsonWriter& json, const Tally& tally, const Content& content) {
    json.key("fights").whole(tally.fights);
    json.key("wins").begin_list().whole(tally.wins[Team::one]).whole(tally.wins[Team::two]).end_list();
    json.key("draws").whole(tally.wins[Team::neutral]);
    json.key("ticks").whole(tally.ticks);
    json.key("median_length").rounded(tally.median_seconds(), 2);
    json.key("storm_endings").whole(tally.storm_endings);
    json.key("measures").begin_object();
    for (const Measure measure : all_measures) write_estimate(json, word_for(measure), estimate(tally, measure));
    json.end_object().key("spells").begin_list();
    for (std::size_t index = 0; index < tally.spells.size(); ++index) {
        json.begin_object().key("id").text(content.shared().spells[index].id);
        write_usage(json, "casts", tally.spells[index], tally);
        json.end_object();
    }
    json.end_list().key("turrets").begin_list();
    for (std::size_t index = 0; index < tally.turrets.size(); ++index) {
        const Turret& turret = content.level().turrets[index];
        json.begin_object().key("type").text(turret.type).key("team").whole(number_of(turret.team));
        write_usage(json, "shots", tally.turrets[index], tally);
        json.end_object();
    }
    const auto write_creatures = [&](const std::vector<std::size_t>& rows, const std::vector<Creature>& table,
                                     const std::vector<Usage>& usages) {
        for (const std::size_t row : rows) {
            json.begin_object().key("id").text(table[row].id);
            write_usage(json, "attacks", usages[row], tally);
            json.end_object();
        }
    };
    json.end_list().key("minions").begin_list();
    write_creatures(minions_in_play(content), content.shared().minions, tally.minions);
    json.end_list().key("monsters").begin_list();
    write_creatures(monsters_in_play(content), content.shared().monsters, tally.monsters);
    json.end_list();
}

} // namespace wd

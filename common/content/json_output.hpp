#pragma once

#include "common/content/field_ref.hpp"
#include "common/content/json_writer.hpp"
#include "common/content/level.hpp"

#include <cereal/cereal.hpp>

namespace wd {

/// A cereal archive that writes records by their field lists, one object to a line, so that files diff and merge well.
class JsonOutput : public cereal::OutputArchive<JsonOutput> {
public:
    JsonOutput() : OutputArchive(this) {}

    template <Record T> std::string write_document(std::string_view format, int version, const T& record) {
        json_.begin_object(Layout::lines);
        json_.key("format").text(format);
        json_.key("version").whole(version);
        write_members(record);
        json_.end_object();
        return json_.take_line();
    }

    template <Record T> void write(const T& record) {
        json_.begin_object();
        write_members(record);
        json_.end_object();
    }

private:
    template <Record T> void write_members(const T& record) {
        static const T defaults;
        T::each_field(
            [&](const FieldInfo& info, const auto& value, const auto& initial) {
                if (info.presence == Presence::sparse && value == initial) return;
                json_.key(info.key);
                write_value(info, value);
            },
            record, defaults);
    }

    template <class T> void write_value(const FieldInfo& info, const T& value) {
        if constexpr (Record<T>) {
            (*this)(value);
        } else if constexpr (std::is_same_v<T, float>) {
            json_.number(value);
        } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, Team>) {
            json_.whole(static_cast<int>(value));
        } else if constexpr (std::is_same_v<T, bool>) {
            json_.boolean(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            json_.text(value);
        } else {
            T copy = value;
            json_.text(refer_to(info, copy).text());
        }
    }

    template <class T> void write_value(const FieldInfo& info, const std::optional<T>& value) {
        if (value) write_value(info, *value);
    }

    template <class T> void write_value(const FieldInfo& info, const std::vector<T>& items) {
        json_.begin_list(Record<T> ? Layout::lines : Layout::one_line);
        for (const T& item : items) write_value(info, item);
        json_.end_list();
    }

    void write_value(const FieldInfo& /*unused*/, Vec2 point) {
        json_.begin_list().number(point.x).number(point.y).end_list();
    }

    void write_value(const FieldInfo& /*unused*/, const Overrides& overrides) {
        json_.begin_object(Layout::lines);
        for (const Override& change : overrides) json_.key(change.path).literal_or_text(change.value);
        json_.end_object();
    }

    JsonWriter json_;
};

template <Record T> void save(JsonOutput& archive, const T& record) { archive.write(record); }

} // namespace wd

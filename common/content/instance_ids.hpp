#pragma once

#include "common/content/pack.hpp"

namespace wd {

/// Gives out the ids of one open level.
class InstanceIds {
public:
    /// Gives a new id to each object and row that has none. Whoever copies one must clear the copy's id.
    void assign(Pack& pack) {
        const auto assign_list = [&]<class T>(const FieldInfo&, T& list) {
            if constexpr (RecordList<T>)
                for (auto& item : list)
                    if (item.instance == InstanceId::none) item.instance = InstanceId{++last_};
        };
        Level::each_field(assign_list, pack.level);
        Rules::each_field(assign_list, pack.rules);
    }

private:
    std::uint32_t last_ = 0;
};

} // namespace wd

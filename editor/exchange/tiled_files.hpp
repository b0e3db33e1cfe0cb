#pragma once

#include "common/core/platform.hpp"

#include <pugixml.hpp>

#include <functional>
#include <list>
#include <optional>

namespace wd {

/// A map and the tilesets and templates that it names, as XML. Together they keep to the limits of one file.
class TiledFiles {
public:
    using Read = std::function<std::string(const Path&)>;

    explicit TiledFiles(Read read) : read_(std::move(read)) {}

    /// Returns its root, which must have that name.
    pugi::xml_node open(const Path& file, std::string_view root);
    /// A file that the node names.
    Path resolve(pugi::xml_node node, const char* attribute) const;

    /// Nothing if the node lacks the attribute. It refuses one that is no number.
    std::optional<double> number(pugi::xml_node node, const char* attribute) const;

    /// Throws an Error of the form `FILE:LINE: reason`.
    [[noreturn]] void refuse(pugi::xml_node node, std::string_view reason) const;

private:
    struct File {
        Path path;
        std::string bytes; ///< The document is parsed in place.
        pugi::xml_document document;
    };

    const File& file_of(pugi::xml_node node) const;
    [[noreturn]] void refuse_at(const File& file, std::ptrdiff_t offset, std::string_view reason) const;

    Read read_;
    std::list<File> files_;
    std::size_t bytes_ = 0;
    std::size_t marks_ = 0;
};

} // namespace wd

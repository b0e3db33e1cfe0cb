#pragma once

#include "common/content/scenario.hpp"
#include "common/core/tick.hpp"
#include "common/sim/content.hpp"
#include "editor/document/document.hpp"

namespace wd {

/// The wizards and dummies that the designer has set up by hand. While there are any, the preview plays them.
class Cast {
public:
    Cast() = default;
    /// As its file has it.
    Cast(const Scenario& opened, Path from)
        : scenario(opened), saved(opened), file(std::move(from)), committed_(opened) {}

    bool empty() const { return scenario.wizards.empty() && scenario.dummies.empty(); }
    bool is_modified() const { return !empty() && scenario != saved; }

    /// The level with the scenario's own changes; null while it cannot be played.
    const SharedContent& content(const Document& document);

    /// Calls `visit(actor)` for the chosen wizard or dummy.
    template <class Visit> void with_chosen(const Visit& visit) {
        for (ScriptedWizard& wizard : scenario.wizards)
            if (wizard.id == chosen) visit(wizard);
        for (Dummy& dummy : scenario.dummies)
            if (dummy.id == chosen) visit(dummy);
    }

    /// Throws an Error if there is no room for another.
    void add(bool as_dummy, Team team, Vec2 at);
    void remove_chosen();

    // Its steps take their turns among the document's, in the order that they were made.
    /// Ends a gesture as one step, if it changed anything.
    void commit(const Document& document);
    bool is_next_to_undo(const Document& document) const;
    bool is_next_to_redo(const Document& document) const;
    void undo();
    void redo();

    Scenario scenario{.ticks = 30 * ticks_per_second};
    Scenario saved;
    Path file;
    std::string chosen;

private:
    struct Step {
        Scenario other;       ///< What undoing or redoing it brings back.
        std::size_t position; ///< The document's, when it was made.
    };

    void travel(std::vector<Step>& from, std::vector<Step>& to);

    Scenario committed_ = scenario;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    SharedContent content_;
    std::pair<std::uint64_t, Overrides> content_of_;
};

} // namespace wd

#pragma once

#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"
#include "editor/balance/tuner.hpp"
#include "editor/exchange/sheet.hpp"

namespace wd {

/// Its first row is the header.
struct Table {
    std::string title;
    Sheet rows;
};

/// A result of the lab, ready to be written in any form.
struct Findings {
    std::string title;
    Names summary;
    Names remarks; ///< Caveats. They follow the summary, and are printed with CSV output too.
    std::vector<Table> tables;
    Sheet sheet; ///< Every figure in one table, for a spreadsheet.
    std::string json;
    std::string charts; ///< `<figure>`s of HTML.
    SharedContent content;
    Heat heat;
};

Findings findings_of(const Study& study);
Findings findings_of(const Experiment& experiment, const Ranking& ranking);
Findings findings_of(const Experiment& experiment, const Tuning& tuning);

/// Whether the level favours a team, in a sentence.
std::string verdict_on(const Tally& tally);
std::string verdict_on(const Tuning& tuning);

/// The turret's name, or else its number and type.
std::string turret_title(const Level& level, std::size_t index);

/// For a terminal.
std::string as_text(const Findings& findings);

/// One self-contained HTML page.
std::string as_page(const Findings& findings);

} // namespace wd

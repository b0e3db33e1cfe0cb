#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/app/hosting.hpp"

namespace wd {

void toggle_hosting(Editor& editor) {
    editor.tell("");
    if (std::exchange(editor.hosting, nullptr)) return;
    insist(editor, "The level is not hosted", [&] {
        const Address address{editor.settings.host_address, static_cast<std::uint16_t>(editor.settings.host_port)};
        editor.hosting =
            std::make_shared<Hosting>(editor.document, address, editor.host_password, editor.lab.batch.team_two);
        fmt::print("Hosting on UDP port {}\n", editor.hosting->server()->port());
        std::fflush(stdout);
        editor.tell(
            "Friends join this computer's address with the game, and your edits reach their match. F5 joins them.");
    });
}

void show_hosting_options(Editor& editor) {
    editor.dialog = {"Hosting options", 420, [](Editor& live) {
                         static constexpr FieldInfo password_info{"password", range::name, Presence::always,
                                                                  "Friends must give it. It is not saved."};
                         for (const FieldRef& field : plain_fields(live.settings))
                             if (field.info->key.starts_with("host_")) option_row(live, field);
                         option_row(live, refer_to(password_info, live.host_password));
                         wrapped_text("They hold from the next time that you host.", palette::faint);
                         return default_button(live, "Done");
                     }};
}

} // namespace wd

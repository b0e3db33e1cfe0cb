wd_program(wizard-server server wd_server spdlog::spdlog)
wd_program(wizard-duel client wd_play)

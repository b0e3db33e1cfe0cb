wd_library(balance PUBLIC wd_bots PRIVATE TBB::tbb)
wd_program(wizard-tool cli wd_balance)

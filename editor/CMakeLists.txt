wd_library(document PUBLIC wd_sim)
wd_library(balance PUBLIC wd_bots PRIVATE TBB::tbb)
wd_program(wizard-tool cli wd_document wd_balance)
wd_program(wizard-editor ui wd_document wd_balance wd_play cereal::cereal)

#include "editor/balance/minimise.hpp"

#include <nlopt.h>

#include <exception>
#include <memory>

namespace wd {
namespace {

Coordinates minimise(nlopt_algorithm algorithm, const Loss& loss, const Coordinates& low, const Coordinates& high,
                     Coordinates point, int tries) {
    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> search(
        nlopt_create(algorithm, static_cast<unsigned>(point.size())), nlopt_destroy);
    struct Call {
        const Loss& loss;
        nlopt_opt search;
        std::exception_ptr failure; ///< It must not unwind through C.
    } call{loss, search.get()};
    const nlopt_func objective = [](unsigned size, const double* at, double* /*gradient*/, void* data) {
        Call& own = *static_cast<Call*>(data);
        try {
            return own.loss({at, at + size});
        } catch (...) {
            own.failure = std::current_exception();
            nlopt_force_stop(own.search);
            return 0.;
        }
    };
    nlopt_set_min_objective(search.get(), objective, &call);
    nlopt_set_lower_bounds(search.get(), low.data());
    nlopt_set_upper_bounds(search.get(), high.data());
    nlopt_set_maxeval(search.get(), tries);
    nlopt_set_xtol_abs1(search.get(), 1e-5);
    double least = 0;
    nlopt_optimize(search.get(), point.data(), &least);
    if (call.failure) std::rethrow_exception(call.failure);
    return point;
}

} // namespace

Coordinates explore(const Loss& loss, const Coordinates& low, const Coordinates& high, int tries) {
    return minimise(NLOPT_GN_DIRECT_L, loss, low, high, low, tries);
}

Coordinates descend(const Loss& loss, const Coordinates& low, const Coordinates& high, Coordinates start) {
    return minimise(NLOPT_LN_SBPLX, loss, low, high, std::move(start), 20'000);
}

} // namespace wd

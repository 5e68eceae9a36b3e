// SPDX-License-Identifier: MIT
// A hash for the states of a search, so that most need none of their own.
#pragma once

#include "graph.hpp"

#include <bit>
#include <functional>
#include <iterator>
#include <tuple>

namespace pathscope::graph {

/// Takes whatever std::hash does, and any nesting of those in pairs, tuples, arrays, ordered
/// containers and plain structs of up to 8 members. It reads every member, so a state whose ==
/// leaves one out needs a hash of its own.
class StateHash
{
public:
    template <typename State>
    std::uint64_t operator()(const State& state) const
    {
        return mixed(1, state);
    }

private:
    template <typename T>
    static std::uint64_t mixed(std::uint64_t hash, const T& value)
    {
        if constexpr (requires { std::hash<T>()(value); }) {
            // Multiplying carries each bit upwards, and rotating brings the high ones back down.
            // The last value is only added, so that states which differ little in it stay close.
            return std::rotl(hash * 0x9E3779B97F4A7C15U, 29) + std::hash<T>()(value);
        } else if constexpr (requires { std::begin(value); }) {
            for (const auto& element : value)
                hash = mixed(hash, element);
            // So that {{1}, {2}} differs from {{1, 2}, {}}.
            return mixed(hash, std::distance(std::begin(value), std::end(value)));
        } else if constexpr (requires { typename std::tuple_size<T>::type; }) {
            return std::apply([hash](const auto&... parts) { return all(hash, parts...); }, value);
        } else if constexpr (std::is_base_of_v<PathscopeRealPoint, T>) {
            return all(hash, value.x, value.y);
        } else {
            return members(hash, value);
        }
    }

    static std::uint64_t all(std::uint64_t hash, const auto&... parts)
    {
        ((hash = mixed(hash, parts)), ...);
        return hash;
    }

    /// A struct has as many members as the most {} that it can be made from.
    template <typename T>
    static std::uint64_t members(std::uint64_t hash, const T& value)
    {
        static_assert(
            std::is_aggregate_v<T> && !requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; },
            "this state is no plain struct of up to 8 members: give StateTable a hash for it");
        if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; }) {
            const auto& [a, b, c, d, e, f, g, h] = value;
            return all(hash, a, b, c, d, e, f, g, h);
        } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}}; }) {
            const auto& [a, b, c, d, e, f, g] = value;
            return all(hash, a, b, c, d, e, f, g);
        } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}}; }) {
            const auto& [a, b, c, d, e, f] = value;
            return all(hash, a, b, c, d, e, f);
        } else if constexpr (requires { T{{}, {}, {}, {}, {}}; }) {
            const auto& [a, b, c, d, e] = value;
            return all(hash, a, b, c, d, e);
        } else if constexpr (requires { T{{}, {}, {}, {}}; }) {
            const auto& [a, b, c, d] = value;
            return all(hash, a, b, c, d);
        } else if constexpr (requires { T{{}, {}, {}}; }) {
            const auto& [a, b, c] = value;
            return all(hash, a, b, c);
        } else if constexpr (requires { T{{}, {}}; }) {
            const auto& [a, b] = value;
            return all(hash, a, b);
        } else {
            const auto& [a] = value;
            return all(hash, a);
        }
    }
};

} // namespace pathscope::graph

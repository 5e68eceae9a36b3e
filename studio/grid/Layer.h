// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Point.h"

#include <cstring>
#include <memory>
#include <span>

namespace pathscope {

/// One value per cell, in bands of rows that copies share until one is written to. So a snapshot
/// of a huge map is cheap, an edit copies only what it touches, and an unused layer is one band.
template <typename T>
class Layer
{
public:
    using Value = T;
    static constexpr int bandRows = 8;

    Layer() = default;
    Layer(int width, int height, T fill)
        : m_width(width)
        , m_height(height)
        , m_bands((height + bandRows - 1) / bandRows,
                  std::make_shared<Band>(std::size_t(width) * bandRows, fill))
    {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    Area area() const { return {0, 0, m_width, m_height}; }

    T at(Point point) const { return row(point.y)[point.x]; }

    void set(Point point, T value)
    {
        if (!(at(point) == value))
            mutableRow(point.y)[point.x] = value;
    }

    std::span<const T> row(int y) const
    {
        return {m_bands[y / bandRows]->data() + std::size_t(y % bandRows) * m_width,
                std::size_t(m_width)};
    }

    std::span<T> mutableRow(int y)
    {
        std::shared_ptr<Band>& band = m_bands[y / bandRows];
        // Taking a reference orders this write after another thread's release of the band.
        if (std::shared_ptr<Band>(band).use_count() > 2)
            band = std::make_shared<Band>(*band);
        return {band->data() + std::size_t(y % bandRows) * m_width, std::size_t(m_width)};
    }

    /// Whether this row is the same in a layer of the same size. Quick where they share it.
    bool hasSameRow(const Layer& other, int y) const
    {
        return m_bands[y / bandRows] == other.m_bands[y / bandRows]
               || std::memcmp(row(y).data(), other.row(y).data(), row(y).size_bytes()) == 0;
    }

    /// Whether one is an untouched copy of the other. It reads no cell.
    bool sharesAllWith(const Layer& other) const { return m_bands == other.m_bands; }

    /// The columns from the first that differs in this row up to just past the last; none if equal.
    std::pair<int, int> changedColumns(const Layer& other, int y) const
    {
        if (hasSameRow(other, y))
            return {0, 0};
        const T* const mine = row(y).data();
        const T* const theirs = other.row(y).data();
        const auto areSame = [&](int x, int count) {
            return std::memcmp(mine + x, theirs + x, count * sizeof(T)) == 0;
        };
        int left = 0;
        int right = m_width;
        for (const int stride : {256, 16, 1}) {
            while (right - left > stride && areSame(left, stride))
                left += stride;
            while (right - left > stride && areSame(right - stride, stride))
                right -= stride;
        }
        return {left, right};
    }

    /// Whether every cell has one value. Quick for a layer that was never written to.
    bool isUniform() const
    {
        const T first = at({0, 0});
        for (int y = 0; y < m_height; ++y) {
            if (y >= bandRows && m_bands[y / bandRows] == m_bands[0])
                continue;
            if (!std::ranges::all_of(row(y), [first](T value) { return value == first; }))
                return false;
        }
        return true;
    }

    /// The memory that keeping an earlier copy costs, beside this one.
    std::size_t bytesReplacedSince(const Layer& earlier) const
    {
        std::size_t bands = 0;
        for (std::size_t band = 0; band < m_bands.size(); ++band)
            bands += std::size_t(m_bands[band] != earlier.m_bands[band]);
        return bands * bandRows * m_width * sizeof(T);
    }

    friend bool operator==(const Layer& a, const Layer& b)
    {
        if (a.m_width != b.m_width || a.m_height != b.m_height)
            return false;
        for (int y = 0; y < a.m_height; ++y) {
            if (!a.hasSameRow(b, y))
                return false;
        }
        return true;
    }

private:
    using Band = std::vector<T>;

    int m_width = 0;
    int m_height = 0;
    std::vector<std::shared_ptr<Band>> m_bands;
};

} // namespace pathscope

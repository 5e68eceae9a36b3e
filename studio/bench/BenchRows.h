#pragma once

#include "bench/BenchRow.h"

namespace pathscope {

/// A list that only grows. Copies share their rows, so that a job can take a snapshot of millions.
/// A row stays where it is until the list that it came from grows.
class BenchRows
{
public:
    struct Iterator
    {
        using value_type = BenchRow;
        using difference_type = std::ptrdiff_t;

        const BenchRows* rows = nullptr;
        std::size_t index = 0;

        const BenchRow& operator*() const { return (*rows)[index]; }
        const BenchRow* operator->() const { return &**this; }
        Iterator& operator++() { return ++index, *this; }
        Iterator operator++(int) { return {rows, index++}; }
        bool operator==(const Iterator&) const = default;
    };

    BenchRows() = default;
    BenchRows(std::initializer_list<BenchRow> rows);

    void add(BenchRow row);

    std::size_t size() const { return m_full.size() * pageSize + m_last.size(); }
    bool empty() const { return size() == 0; }
    const BenchRow& operator[](std::size_t index) const
    {
        const std::size_t page = index / pageSize;
        return (page < m_full.size() ? *m_full[page] : m_last)[index % pageSize];
    }
    const BenchRow& front() const { return (*this)[0]; }
    const BenchRow& back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

private:
    static constexpr std::size_t pageSize = 512;

    std::vector<std::shared_ptr<const std::vector<BenchRow>>> m_full;
    std::vector<BenchRow> m_last;
};

/// A sentence on the scenarios that the rows have found to give wrong costs, if there are any.
Notes faultsOfScenarios(const BenchRows& rows);

} // namespace pathscope

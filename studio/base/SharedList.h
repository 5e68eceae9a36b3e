// SPDX-License-Identifier: MIT
#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace pathscope {

/// A list that only grows. Copies share all but its last page, so a snapshot of millions is cheap.
/// An item stays where it is until the list that it came from grows.
template <typename T>
class SharedList
{
public:
    struct Iterator
    {
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        const SharedList* list = nullptr;
        std::size_t index = 0;

        const T& operator*() const { return (*list)[index]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() { return ++index, *this; }
        Iterator operator++(int) { return {list, index++}; }
        bool operator==(const Iterator&) const = default;
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> items)
    {
        for (const T& item : items)
            add(item);
    }

    void add(T item)
    {
        m_last.reserve(pageSize);
        m_last.push_back(std::move(item));
        if (m_last.size() == pageSize)
            m_full.push_back(std::make_shared<std::vector<T>>(std::exchange(m_last, {})));
    }

    std::size_t size() const { return m_full.size() * pageSize + m_last.size(); }
    bool empty() const { return size() == 0; }
    const T& operator[](std::size_t index) const
    {
        const std::size_t page = index / pageSize;
        return (page < m_full.size() ? *m_full[page] : m_last)[index % pageSize];
    }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

private:
    static constexpr std::size_t pageSize = 512;

    std::vector<std::shared_ptr<const std::vector<T>>> m_full;
    std::vector<T> m_last;
};

} // namespace pathscope

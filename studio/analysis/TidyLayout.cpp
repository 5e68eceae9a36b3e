// Walker's layout, as Buchheim, Jünger and Leipert made it linear.
#include "analysis/TidyLayout.h"

namespace pathscope {

namespace {

/// Works from the deepest level up. Until the last pass, an x only compares with its siblings'.
class TidyLayout
{
public:
    explicit TidyLayout(std::span<SearchTree::Item> items)
        : m_items(items)
        , m_notes(items.size())
    {}

    void run()
    {
        for (auto index = Index(m_items.size()); index-- > 0;) {
            SearchTree::Item& item = m_items[index];
            item.x = item.childCount > 0 ? placeSiblings(item.firstChild, item.childCount) : 0;
        }
        placeSiblings(0, m_items.front().firstChild);
        const double firstRoot = m_items.front().x;
        for (Index index = 0; index < m_items.size(); ++index) {
            const Index parent = m_items[index].parent;
            move(index, parent == none ? -firstRoot : m_notes[parent].offset);
        }
    }

private:
    using Index = SearchTree::Index;
    static constexpr Index none = SearchTree::none;

    struct Note
    {
        double offset = 0;   ///< of all that is below it
        Index thread = none; ///< where an outline goes on below a leaf
        Index owner = none;  ///< the top of the latest subtree whose right outline it was on
    };

    /// How the siblings between two that were pushed apart share the room.
    struct Spread
    {
        double shift = 0;
        double change = 0;
    };

    /// A walk down one side of some subtrees.
    struct Outline
    {
        Index at = 0;
        double offset = 0;
    };

    Index belowLeft(Index index) const
    {
        const SearchTree::Item& item = m_items[index];
        return item.childCount > 0 ? item.firstChild : m_notes[index].thread;
    }

    Index belowRight(Index index) const
    {
        const SearchTree::Item& item = m_items[index];
        return item.childCount > 0 ? item.firstChild + item.childCount - 1 : m_notes[index].thread;
    }

    void descend(Outline& outline, Index to) const
    {
        outline = {to, outline.offset + m_notes[outline.at].offset};
    }

    void move(Index subtree, double distance)
    {
        m_items[subtree].x += distance;
        m_notes[subtree].offset += distance;
    }

    /// Lets an outline that has ended go on along a longer one.
    void join(const Outline& ended, const Outline& longer, Index next)
    {
        m_notes[ended.at].thread = next;
        m_notes[ended.at].offset = longer.offset + m_notes[longer.at].offset - ended.offset;
    }

    /// Returns their middle.
    double placeSiblings(Index first, Index count)
    {
        if (count == 1)
            return m_items[first].x;
        m_spreads.assign(count, {});
        Index deepest = first;
        for (Index sibling = first + 1; sibling < first + count; ++sibling) {
            move(sibling, m_items[sibling - 1].x + 1 - m_items[sibling].x);
            pushClear(sibling, first, deepest);
        }
        Spread sum;
        for (Index number = count; number-- > 0;) {
            move(first + number, sum.shift);
            sum.change += m_spreads[number].change;
            sum.shift += m_spreads[number].shift + sum.change;
        }
        return (m_items[first].x + m_items[first + count - 1].x) / 2;
    }

    /// Moves a subtree to the right until it clears those of its earlier siblings.
    void pushClear(Index subtree, Index first, Index& deepest)
    {
        Outline earlierLeft{first};
        Outline earlierRight{subtree - 1};
        Outline left{subtree};
        Outline right{subtree};
        while (belowRight(earlierRight.at) != none && belowLeft(left.at) != none) {
            descend(earlierLeft, belowLeft(earlierLeft.at));
            descend(earlierRight, belowRight(earlierRight.at));
            descend(left, belowLeft(left.at));
            descend(right, belowRight(right.at));
            m_notes[right.at].owner = subtree;
            const double overlap = m_items[earlierRight.at].x + earlierRight.offset + 1
                                   - (m_items[left.at].x + left.offset);
            if (overlap <= 0)
                continue;
            const Index owner = m_notes[earlierRight.at].owner;
            const Index blocker = owner >= first && owner < subtree ? owner : deepest;
            const double share = overlap / (subtree - blocker);
            m_spreads[subtree - first].shift += overlap;
            m_spreads[subtree - first].change -= share;
            m_spreads[blocker - first].change += share;
            move(subtree, overlap);
            left.offset += overlap;
            right.offset += overlap;
        }
        if (const Index next = belowRight(earlierRight.at); next != none) {
            join(right, earlierRight, next);
        } else if (belowLeft(left.at) != none) {
            join(earlierLeft, left, belowLeft(left.at));
            deepest = subtree;
        }
    }

    std::span<SearchTree::Item> m_items;
    std::vector<Note> m_notes;
    std::vector<Spread> m_spreads;
};

} // namespace

void layOutTidily(std::span<SearchTree::Item> items)
{
    if (!items.empty())
        TidyLayout(items).run();
}

} // namespace pathscope

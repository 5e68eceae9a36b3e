// The tools that move the start, the goal and observers.
#include "grid/Footing.h"
#include "render/Markers.h"
#include "ui/Words.h"
#include "ui/tools/Refusals.h"
#include "ui/tools/Tool.h"

namespace pathscope {

namespace {

/// Picks up the marker under the pointer. Where there is none, it places one of its own kind, if it
/// has one.
class MarkerTool : public Tool
{
public:
    MarkerTool(const ToolContext& context, Description description, std::optional<Marker> places)
        : Tool(context, std::move(description))
        , m_places(places)
    {}

    bool begin(const Pointer& pointer) override
    {
        m_held = markerAt(pointer);
        if (pointer.isInverse) {
            removeMarker();
            return true;
        }
        if (!m_held && m_places && !problem().map.contains(pointer.cell)) {
            explain(offTheMapText());
        } else if (!m_held && m_places) {
            m_held = {*m_places,
                      problem().map.terrain ? problem().map.terrain->observers.size() : 0};
            drag(pointer);
        }
        return m_held.has_value();
    }

    void drag(const Pointer& pointer) override
    {
        const Map& map = problem().map;
        const Point cell{std::clamp(pointer.cell.x, 0, map.width() - 1),
                         std::clamp(pointer.cell.y, 0, map.height() - 1)};
        if (!m_held)
            return;
        constexpr std::array checks{checkStart, checkGoal, checkObserver};
        if (const auto footing = checks.at(std::size_t(m_held->marker))(map, cell); !footing) {
            explain(Ui::tr("Not placed: %1.").arg(toQt(footing.error().cause)));
            return;
        }
        withdrawExplanation();
        documentToEdit().dab([held = *m_held, cell](Problem& edited) {
            if (held.marker != Marker::Observer) {
                (held.marker == Marker::Start ? edited.start : edited.goal) = cell;
            } else if (edited.map.terrain) {
                std::vector<Observer>& observers = edited.map.terrain->observers;
                (held.index < observers.size() ? observers[held.index] : observers.emplace_back())
                    .cell = cell;
            }
        });
    }

    void release() override
    {
        const QStringList names{Ui::tr("Move Start"), Ui::tr("Move Goal"), Ui::tr("Move Observer")};
        document().endStroke(m_held ? names[int(m_held->marker)] : Ui::tr("Remove Marker"));
    }

    Qt::CursorShape cursorAt(const Pointer& pointer) const override
    {
        if (markerAt(pointer))
            return Qt::OpenHandCursor;
        return m_places ? Qt::CrossCursor : Qt::ArrowCursor;
    }

    void paintPreview(QPainter& painter, const Viewport& viewport, Point cell) const override
    {
        if (!m_places)
            return;
        painter.setOpacity(0.6);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarker(painter, *m_places, viewport.centreOf(cell),
                    std::max(viewport.scale * 0.36, 7.0), *view().style().theme);
    }

private:
    struct Held
    {
        Marker marker;
        std::size_t index = 0;
    };

    std::optional<Held> markerAt(const Pointer& pointer) const
    {
        std::optional<Held> nearest;
        double least = pointer.reach;
        const auto consider = [&](std::optional<Point> cell, Held held) {
            if (cell && distanceBetween(*cell, pointer.cell) <= least
                && m_places.value_or(held.marker) == held.marker) {
                least = distanceBetween(*cell, pointer.cell);
                nearest = held;
            }
        };
        const Problem& shown = document().problemOf(document().runs().active());
        consider(shown.start, {Marker::Start});
        consider(shown.goal, {Marker::Goal});
        for (std::size_t index = 0;
             problem().map.terrain && index < problem().map.terrain->observers.size(); ++index)
            consider(problem().map.terrain->observers[index].cell, {Marker::Observer, index});
        return nearest;
    }

    void removeMarker()
    {
        const auto held = std::exchange(m_held, std::nullopt);
        if (!m_places)
            return;
        if (!held || m_places == Marker::Start) {
            explain(
                m_places == Marker::Start
                    ? Ui::tr("A search needs its start, so it can be moved but not removed.")
                    : Ui::tr("There is nothing here to remove. Right-click the marker itself."));
            return;
        }
        documentToEdit().dab([&](Problem& edited) {
            if (held->marker == Marker::Goal)
                edited.goal.reset();
            else if (auto& terrain = edited.map.terrain;
                     terrain && held->marker == Marker::Observer)
                terrain->observers.erase(terrain->observers.begin() + std::ptrdiff_t(held->index));
        });
    }

    std::optional<Marker> m_places;
    std::optional<Held> m_held;
};

} // namespace

void addMarkerTools(Tools& tools, const ToolContext& context)
{
    const auto add = [&](const Tool::Description& description, std::optional<Marker> places) {
        tools.push_back(std::make_unique<MarkerTool>(context, description, places));
    };
    add({"pointer",
         {Ui::tr("Pointer"), Ui::tr("Drag a marker or the map; click a cell to inspect it"),
          "cursor", Qt::Key_V}},
        std::nullopt);
    add({"start",
         {Ui::tr("Start"), Ui::tr("Place the start"), "play-circle", Qt::Key_S},
         ToolOptions::None,
         Tool::Needs::OnePath},
        Marker::Start);
    add({"goal",
         {Ui::tr("Goal"), Ui::tr("Place the goal; right-click it to flood instead"),
          "record-circle", Qt::Key_G},
         ToolOptions::None,
         Tool::Needs::OnePath},
        Marker::Goal);
    add({"observer",
         {Ui::tr("Observer"), Ui::tr("Place or drag an observer; right-click one to remove it"),
          "eye", Qt::Key_O},
         ToolOptions::None,
         Tool::Needs::Terrain},
        Marker::Observer);
}

} // namespace pathscope

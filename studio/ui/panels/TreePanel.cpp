#include "analysis/TreeQueries.h"
#include "ui/Actions.h"
#include "ui/panels/Panels.h"
#include "ui/tree/TreeView.h"

namespace pathscope {

namespace {

class TreePanel : public RunPanel
{
public:
    TreePanel(RunList& runs, Playback& playback, ViewState& view,
              std::function<void(bool)> setDominant)
        : RunPanel(runs, PanelId::Tree, "tree", Ui::tr("Search Tree"), 10)
        , m_playback(playback)
        , m_view(view)
        , m_setDominant(std::move(setDominant))
    {
        makeNodeActions();
        setContents(makeControls(), m_treeView);
        m_treeView->setContextMenuPolicy(Qt::ActionsContextMenu);

        connect(m_treeView, &TreeView::chosen, this, [this](TreeNode id) {
            m_chosen = id;
            m_view.hover(std::nullopt);
            id.node == noNode ? m_view.pin(std::nullopt) : m_view.choose(id.node);
        });
        connect(m_treeView, &TreeView::foldClicked, m_fold, &QAction::trigger);
        connect(m_treeView, &TreeView::doubleClicked, this, [this] {
            if (const SearchTree::Item* const item = markedItem())
                goTo(isExpanded(item->look) ? kinds::expanding : kinds::generating);
        });
        connect(&view, &ViewState::pointerChanged, this, [this] {
            if (markInspected())
                m_treeView->revealMark();
        });
        connect(&view, &ViewState::styleChanged, this,
                [this] { m_treeView->setLook(m_view.style()); });
        connect(&runs, &RunList::runChanged, this, [this] { claimRoom(); });
        connect(&runs, &RunList::changed, this, [this] { claimRoom(); });
        refreshOn(&runs, &RunList::momentChanged);
        m_treeView->setLook(view.style());
    }

private:
    QAction* makeAction(const QString& id, const Actions::Face& face,
                        const std::function<void()>& run)
    {
        auto* const action = new QAction(this);
        Actions::dress(*action, "tree." + id, face);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, run);
        m_treeView->addAction(action);
        return action;
    }

    void makeNodeActions()
    {
        m_fold = makeAction("fold", {Ui::tr("Fold or Unfold"), {}, {}, Qt::Key_Return},
                            [this] { toggleFold(); });
        m_toGeneration = makeAction(
            "generation", {Ui::tr("Go to Its Generation"), {}, {}, Qt::SHIFT | Qt::Key_Return},
            [this] { goTo(kinds::generating); });
        m_toExpansion = makeAction(
            "expansion", {Ui::tr("Go to Its Expansion"), {}, {}, Qt::CTRL | Qt::Key_Return},
            [this] { goTo(kinds::expanding); });
        fill(*m_treeView, {nullptr});
    }

    QLayout* makeControls()
    {
        m_onlyBranch =
            makeAction("onlyBranch",
                       {Ui::tr("Fold All but the Current Branch"), {}, "node-minus", Qt::Key_Slash},
                       [this] { setFolds({.keepsOnlyBranch = m_onlyBranch->isChecked()}); });
        QAction* const unfold =
            makeAction("unfoldAll", {Ui::tr("Unfold All"), {}, "node-plus", Qt::Key_Asterisk},
                       [this] { setFolds({}); });
        fill(*m_treeView, {nullptr});
        QAction* const fit = makeAction("fit", {Ui::tr("Fit the Tree"), {}, "arrows-fullscreen"},
                                        [this] { m_treeView->fit(); });
        QAction* const follow = makeAction(
            "follow", {Ui::tr("Follow the Current Node"), {}, "bullseye", Qt::Key_N}, [] {});
        m_holdsStill =
            makeAction("holdStill",
                       {Ui::tr("Hold Still"),
                        Ui::tr("Leave room for later nodes, so that none need move"), "lock"},
                       [this] { rebuild(); });
        for (QAction* toggle : {m_onlyBranch, follow, m_holdsStill})
            toggle->setCheckable(true);
        m_holdsStill->setChecked(true);
        connect(follow, &QAction::toggled, m_treeView, &TreeView::setFollows);
        connect(m_treeView, &TreeView::stoppedFollowing, follow,
                [follow] { follow->setChecked(false); });

        m_summary->setObjectName("treeSummary");
        m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* const row =
            makeRow({m_summary, makeToolButton(m_onlyBranch), makeToolButton(unfold),
                     makeToolButton(m_holdsStill), makeToolButton(follow), makeToolButton(fit)});
        row->setStretch(0, 1);
        return row;
    }

    /// The panel may be closed, so this cannot wait for a refresh.
    void claimRoom()
    {
        const RunPointer& run = track().run();
        // A search that has only just begun says little, and docks should not flicker.
        if (run && (m_judged.lock() == run || (!run->isFinished() && run->log().size() < 1000)))
            return;
        m_judged = run;
        m_setDominant(run && livesOnlyInTree(*run) && !run->problem().hasAgents());
    }

    void refresh() override
    {
        if (m_asked.lock() != track().moment() || !track().moment())
            rebuild();
    }

    void rebuild()
    {
        const MomentPointer moment = track().moment();
        m_asked = moment;
        if (!moment || !m_horizon || m_horizon->run() != moment->run) {
            m_horizon =
                moment ? freedInBackground(std::make_shared<TreeHorizon>(moment->run)) : nullptr;
            m_folds.chosen.clear();
            m_seekJob.abandon();
        }
        const bool leavesRoom = m_holdsStill->isChecked() && !m_folds.keepsOnlyBranch;
        const auto grow = [moment, folds = m_folds,
                           horizon = leavesRoom ? m_horizon : nullptr](const Task& task) {
            // Beyond this, the first iterations would be as slow to lay out as the last.
            constexpr Position mostEvents = 400'000;
            const MomentPointer end = horizon ? horizon->after(*moment, mostEvents, task) : nullptr;
            return freedInBackground(std::make_shared<GrownTree>(
                GrownTree{moment, moment ? SearchTree(*moment, folds, end ? &end->state : nullptr)
                                         : SearchTree()}));
        };
        m_growJob.enqueue(grow, [this](const GrownTreePointer& grown) { present(grown); });
    }

    void present(const GrownTreePointer& grown)
    {
        const MomentPointer before = m_treeView->grown()->moment;
        m_treeView->setTree(grown);
        if (!before || !grown->moment || before->run != grown->moment->run)
            m_treeView->fit();
        const SearchTree& tree = grown->tree;
        m_summary->setText(tree.nodeCount() == 0
                               ? QString()
                               : Ui::tr("Nodes: %1").arg(countText(tree.nodeCount())));
        markInspected();
    }

    /// Returns whether that is another node than before.
    bool markInspected()
    {
        TreeNode id;
        if (const MomentPointer& moment = m_treeView->grown()->moment) {
            id.node = m_view.inspectedNode(moment->state);
            const auto known = moment->state.known(id.node);
            id.side = id.node == m_chosen.node || !known ? m_chosen.side : known->side;
        }
        const bool isNew = id != m_treeView->marked();
        m_treeView->mark(id);
        const SearchTree::Item* const item = markedItem();
        m_fold->setEnabled(item && item->childCount + item->hiddenCount > 0);
        m_toGeneration->setEnabled(item != nullptr);
        m_toExpansion->setEnabled(item != nullptr);
        return isNew;
    }

    const SearchTree::Item* markedItem() const
    {
        const SearchTree::Index index = m_treeView->tree().find(m_treeView->marked());
        return index == SearchTree::none ? nullptr : &m_treeView->tree()[index];
    }

    void setFolds(TreeFolds folds)
    {
        m_folds = std::move(folds);
        m_onlyBranch->setChecked(m_folds.keepsOnlyBranch);
        rebuild();
    }

    void toggleFold()
    {
        if (const SearchTree::Item* const item = markedItem()) {
            m_folds.chosen[item->id()] = item->childCount > 0;
            rebuild();
        }
    }

    void goTo(KindSet wanted)
    {
        const auto look = [moment = m_treeView->grown()->moment, id = m_treeView->marked(),
                           wanted](const Task& task) {
            return nearestEventOf(moment->run->log(), id, wanted, moment->state.position(), task);
        };
        m_seekJob.restart(look, [this](std::optional<Position> event) {
            if (event)
                m_playback.seekToEvent(*event);
            else
                m_summary->setText(Ui::tr("This node has no such event."));
        });
    }

    Playback& m_playback;
    ViewState& m_view;
    std::function<void(bool)> m_setDominant;
    TreeView* m_treeView = new TreeView;
    QLabel* m_summary = makeLabel({}, "muted");
    QAction* m_fold = nullptr;
    QAction* m_toGeneration = nullptr;
    QAction* m_toExpansion = nullptr;
    QAction* m_onlyBranch = nullptr;
    QAction* m_holdsStill = nullptr;

    std::weak_ptr<const Run> m_judged;
    std::weak_ptr<const Moment> m_asked;
    std::shared_ptr<TreeHorizon> m_horizon;
    TreeFolds m_folds;
    TreeNode m_chosen; ///< tells which side is meant, where both know a node
    Job m_growJob;
    Job m_seekJob;
};

} // namespace

Panel* makeTreePanel(RunList& runs, Playback& playback, ViewState& view,
                     std::function<void(bool)> setDominant)
{
    return new TreePanel(runs, playback, view, std::move(setDominant));
}

} // namespace pathscope

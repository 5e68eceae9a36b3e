#pragma once

#include "document/Benchmark.h"
#include "document/Playback.h"
#include "ui/Notices.h"
#include "ui/ViewState.h"
#include "ui/panels/Panel.h"

namespace pathscope {

class AlgorithmLibrary;
struct AgentCommands;
struct BenchmarkCommands;
struct CompareCommands;

Panel* makeSearchPanel(Document& document, Playback& playback, const ShowPanel& showPanel);
Panel* makeInspectorPanel(Document& document, Playback& playback, ViewState& view);
Panel* makeAgentsPanel(Document& document, const PlanClock& plans, ViewState& view,
                       const AgentCommands& commands);
Panel* makeFrontierPanel(RunList& runs, ViewState& view);
Panel* makePseudocodePanel(RunList& runs, const Playback& playback,
                           const AlgorithmLibrary& library);
Panel* makeTerrainPanel(Document& document, ViewState& view);
/// It calls `setDominant` with whether the tree is all that there is to see of a run.
Panel* makeTreePanel(RunList& runs, Playback& playback, ViewState& view,
                     std::function<void(bool)> setDominant);
Panel* makeLayersPanel(RunList& runs, ViewState& view);
Panel* makeRunsPanel(RunList& runs, const CompareCommands& commands);
Panel* makeChecksPanel(RunList& runs, Playback& playback, ViewState& view);
Panel* makeEventsPanel(RunList& runs, Playback& playback, ViewState& view);
Panel* makeBreakpointsPanel(RunList& runs, Playback& playback);
Panel* makePlotsPanel(RunList& runs, Playback& playback, Notices& notices);
Panel* makeRoutePanel(RunList& runs, ViewState& view, Notices& notices);
Panel* makeLogPanel(RunList& runs, Playback& playback, ViewState& view);
Panel* makeSourcePanel(RunList& runs, Playback& playback, ViewState& view,
                       const ShowPanel& showPanel);
Panel* makeBenchmarkPanel(Benchmark& benchmark, const BenchmarkCommands& commands,
                          Activities& activities);

} // namespace pathscope

#include "ui/dialogs/ImportForm.h"

#include "formats/FileNames.h"

namespace pathscope {

namespace {

constexpr int openMap = 1; ///< among the maps that may lie under a file

} // namespace

ImportForm::ImportForm(const ImportRequest& request)
    : m_request(request)
{
    for (const Profile& profile : readyProfiles())
        m_profile->addItem(translatedName(profile.name));
    m_cellSize->setSpecialValueText(tr("As in the file"));
    m_radius->setSingleStep(0.05);
    m_row->setSpecialValueText(tr("The largest"));
    if (offers(FileFormat::Choice::Plan))
        m_mapUnder->setItemText(0, tr("The map that it names"));
    if (request.options.map)
        m_mapUnder->setCurrentIndex(openMap);
    if (!request.options.mapFile.empty())
        m_mapUnder->choose(pathToQt(request.options.mapFile));
    if (!request.options.plan.scenarioFile.empty())
        m_scenario->choose(pathToQt(request.options.plan.scenarioFile));
    m_form->setContentsMargins({});
    setLayout(m_form);
    for (QWidget* field : std::initializer_list<QWidget*>{
             m_meaning, m_lattice, m_pixels, m_cellSize, m_heightScale, m_profile, m_areaClass,
             m_radius, m_unknown, m_mapUnder, m_scenario, m_row})
        addField(*m_form, field);
    showFields();
    onAnyChange(*this, [this] {
        showFields();
        emit changed();
    });
    for (const FileChoice* choice : {m_mapUnder, m_scenario})
        connect(choice, &FileChoice::fileChosen, this, &ImportForm::changed);
}

void ImportForm::showFieldsFor(const Map& map)
{
    const TerrainOptions before = options().terrain;
    m_isTerrain = map.terrain.has_value();
    if (map.terrain)
        listClasses(map.terrain->profile);
    showFields();
    // Only fields that are shown count.
    if (options().terrain != before)
        emit changed();
}

void ImportForm::listClasses(const Profile& profile)
{
    const QSignalBlocker quiet(m_areaClass);
    const QVariant chosen = m_areaClass->currentData();
    m_areaClass->model()->removeRows(1, m_areaClass->count() - 1);
    for (const GroundClass& ground : profile.cover)
        m_areaClass->addItem(translatedName(ground.name), toQt(ground.name));
    m_areaClass->setCurrentIndex(std::max(0, m_areaClass->findData(chosen)));
}

std::optional<RasterMeaning> ImportForm::meaning() const
{
    const int index = m_meaning->currentIndex();
    return index > 0 ? std::optional(RasterMeaning(index - 1)) : std::nullopt;
}

void ImportForm::showFields()
{
    using enum FileFormat::Choice;
    if (meaning())
        m_isTerrain = meaning() != RasterMeaning::Walls;
    const bool isWalls = offers(Meaning) && m_isTerrain == false;
    const bool isTerrain = offers(Meaning) && m_isTerrain == true;
    const bool isCosts = meaning() == RasterMeaning::Costs;
    const std::pair<QWidget*, bool> rows[] = {
        {m_meaning, offers(Meaning)},
        {m_lattice, isWalls},
        {m_pixels, isWalls && m_lattice->currentIndex() == 1},
        {m_cellSize, isTerrain},
        {m_heightScale, isTerrain && !isCosts},
        {m_profile, isTerrain},
        {m_areaClass, !m_request.options.terrain.featureFiles.empty()},
        {m_radius, offers(Robot)},
        {m_unknown, offers(Robot)},
        {m_mapUnder, offers(MapUnder) || offers(FileFormat::Choice::Plan)},
        {m_scenario, offers(FileFormat::Choice::Plan)},
        {m_row, offers(Row)}};
    for (const auto& [field, isShown] : rows)
        m_form->setRowVisible(field, isShown);
}

OpenOptions ImportForm::options() const
{
    OpenOptions options = m_request.options;
    if (meaning())
        options.raster = meaning();
    if (offers(FileFormat::Choice::Meaning) && m_isTerrain != true)
        options.pixelsPerCell =
            m_lattice->currentIndex() == 1 ? std::optional(m_pixels->value()) : std::nullopt;
    if (!m_cellSize->isHidden() && m_cellSize->value() > 0)
        options.terrain.cellSize = m_cellSize->value();
    if (!m_heightScale->isHidden() && m_heightScale->value() != 1)
        options.terrain.heightScale = m_heightScale->value();
    if (!m_profile->isHidden() && m_profile->currentIndex() > 0)
        options.terrain.profile = readyProfiles()[m_profile->currentIndex()].name;
    options.terrain.areaClass = m_areaClass->currentData().toString().toStdString();
    options.robotRadius = m_radius->value();
    options.isUnknownFree = m_unknown->currentIndex() == 1;
    options.map =
        m_mapUnder->currentIndex() == openMap ? std::optional(m_request.openProblem) : std::nullopt;
    options.mapFile = pathFromQt(m_mapUnder->path());
    options.plan = {pathFromQt(m_scenario->path()),
                    m_row->value() > 0 ? std::optional(m_row->value()) : std::nullopt};
    return options;
}

} // namespace pathscope

#include "app/features/live/live_viewer.h"

#include "app/formats/import/draft.h"
#include "app/formats/import/samples.h"
#include "app/formats/scenario_writer.h"
#include "app/kit/file_picker.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

namespace lab {
namespace {

constexpr auto betweenSamples = 2s;
/// Rates are measured over so long before the cursor.
constexpr Time measuredOver = 1min;

} // namespace

LiveViewer::LiveViewer(QObject* parent, Connector connector)
    : QObject(parent), m_connector(std::move(connector)), m_session(std::make_unique<Watch>(""), this) {
    m_steps.setInterval(cluster::betweenSteps);
    m_rhythm.setInterval(betweenSamples);
    connect(&m_steps, &QTimer::timeout, this, &LiveViewer::attend);
    connect(&m_rhythm, &QTimer::timeout, this, &LiveViewer::look);
    connect(&m_session, &Session::published, this, &LiveViewer::followingChanged);
}

void LiveViewer::browseConfig() {
    FilePicker{this, tr("Choose the client's properties"), tr("All files (*)")}.openFile(
        [this](const QString& path) {
            m_commandConfig = path;
            emit changed();
        });
}

void LiveViewer::connectTo(const QString& servers) {
    close();
    try {
        m_cluster = m_connector(servers, m_commandConfig.trimmed());
        m_listing.emplace(m_cluster->groups());
        m_steps.start();
    } catch (const cluster::Trouble& trouble) {
        fail(trouble);
    }
    emit changed();
}

void LiveViewer::begin(const QString& group) {
    m_playback.setPlaying(false);
    emit m_session.interrupted();
    auto fresh = std::make_unique<Watch>(group.toStdString());
    auto scenario = std::make_shared<const Scenario>(fresh->scenario());
    m_session.show(std::move(fresh), std::move(scenario));
    m_session.publish();
    m_trouble.clear();
}

void LiveViewer::watch(const QString& group) {
    if (!m_connected || group.isEmpty())
        return;
    m_sampling.reset();
    begin(group);
    m_rhythm.start();
    look();
    emit changed();
}

void LiveViewer::look() {
    if (m_sampling || !watching())
        return;
    m_sampling.emplace(m_cluster->sample(run().scenario().title));
    m_steps.start();
}

void LiveViewer::attend() {
    if (m_listing ? m_listing->step() : m_sampling->step())
        return;
    m_steps.stop();
    try {
        if (m_listing) {
            for (const cluster::Listing& each : m_listing->finish())
                m_groups << QVariantMap{{"name", each.group}, {"state", each.state}};
            m_connected = true;
            emit groupsChanged();
        } else {
            take(m_sampling->finish());
        }
    } catch (const cluster::Trouble& trouble) {
        fail(trouble);
    }
    m_listing.reset();
    m_sampling.reset();
    emit changed();
}

void LiveViewer::take(GroupSample sample) {
    const bool first = !hasSamples();
    const bool followed = following();
    if (first)
        m_clock.start();
    sample.at = std::min<Time>(m_clock.elapsed() * 1ms, limits::duration);
    if (const Verdict problem = static_cast<Watch&>(m_session.run()).add(std::move(sample)))
        throw cluster::Trouble{tr("The lab cannot show this group: %1.").arg(Wording::problem(*problem))};
    m_trouble = hasSamples()
                    ? QString()
                    : tr("This group has neither partitions nor offsets yet. The lab keeps looking.");
    if (first)
        emit m_session.loaded();
    m_session.refresh();
    followed ? follow() : m_session.publish();
}

void LiveViewer::fail(const cluster::Trouble& trouble) {
    const bool retries = trouble.passing && watching();
    m_trouble = retries ? trouble.text + u' ' + tr("The lab keeps trying.") : trouble.text;
    if (!retries)
        m_rhythm.stop();
}

void LiveViewer::follow() {
    m_playback.setPlaying(false);
    m_playback.goTo(Moment::endOf(run().reached()));
}

void LiveViewer::stop() {
    m_rhythm.stop();
    m_steps.stop();
    m_listing.reset();
    m_sampling.reset();
    m_cluster.reset();
    m_connected = false;
    m_trouble.clear();
    m_groups.clear();
    emit groupsChanged();
    emit changed();
}

void LiveViewer::close() {
    begin({});
    stop();
}

QString LiveViewer::question() {
    if (!hasSamples())
        return {};
    const GroupSample& later = run().sampleAt(run().now());
    const GroupSample& earlier = run().sampleAt(later.at - measuredOver);
    const paste::Group group = paste::groupFrom(qs(run().scenario().title), earlier, later);
    const auto apart = group.isMeasurable() ? std::optional(later.at - earlier.at) : std::nullopt;
    paste::Draft draft = paste::draft(paste::read({}, {}, group), {.apart = apart});
    if (draft.error) {
        m_trouble = tr("The lab cannot simulate this group: %1.").arg(draft.error->text);
        emit changed();
        return {};
    }
    const QString origin =
        apart
            ? tr("This is the live group, with its rates as measured over %1.").arg(Wording::roughly(*apart))
            : tr("This is the live group. Its rates are assumed, as there was only one sample.");
    draft.scenario->description =
        QStringList{origin, tr("A cluster does not tell its consumers' timeouts, so those are the defaults."),
                    qs(draft.scenario->description)}
            .join(u' ')
            .trimmed()
            .toStdString();
    return QString::fromUtf8(writeScenario(*draft.scenario));
}

} // namespace lab

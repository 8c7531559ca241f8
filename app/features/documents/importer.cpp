#include "app/features/documents/importer.h"

#include "app/formats/import/source.h"
#include "app/formats/yaml_tree.h"
#include "app/kit/clipboard.h"
#include "app/kit/file_picker.h"
#include "app/words/names.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"

#include <QDir>

namespace lab {
namespace {

constexpr qsizetype mostNotes = 600;
constexpr std::size_t mostInputs = 20;

} // namespace

Importer::Importer(QObject* parent) : QObject(parent) {
    connect(this, &Importer::answersChanged, this, &Importer::redraft);
}

void Importer::add(paste::Input input) {
    if (m_cards.size() == mostInputs) {
        m_refusal = tr("An import takes at most %1 inputs.").arg(mostInputs);
        return;
    }
    // Notes name their input, so two files of one name must differ.
    while (std::ranges::any_of(m_cards, [&](const Card& card) { return card.input.name == input.name; }))
        input.name.prepend(QStringLiteral("(%1) ").arg(m_cards.size() + 1));
    const paste::InputKind kind = paste::kindOf(input);
    const int lines = paste::lineCount(input);
    m_cards.push_back({std::move(input), kind, lines});
}

void Importer::addText(const QString& text) {
    m_refusal =
        text.trimmed().isEmpty() ? tr("There is no text to paste. Copy the output first.") : QString();
    if (m_refusal.isEmpty())
        add({tr("Paste %1").arg(++m_pastes), text.toUtf8()});
    reread();
}

void Importer::addUrls(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toDisplayString());
    addFiles(paths);
}

void Importer::addFiles(const QStringList& paths) {
    m_refusal.clear();
    for (const QString& path : paths) {
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            add({QFileInfo(path).fileName(), file.read(largestFile + 1)});
        else
            m_refusal = tr("%1 cannot be opened: %2").arg(QDir::toNativeSeparators(path), file.errorString());
    }
    reread();
}

void Importer::paste() {
    Clipboard::read(
        this,
        [this](const QMimeData& content) {
            if (content.urls().value(0).isLocalFile())
                addUrls(content.urls());
            else
                addText(content.text());
        },
        [this](const QString& cause) {
            m_refusal = cause;
            reread();
        });
}

void Importer::browse() {
    FilePicker{this, tr("Add output or config"), tr("All files (*)")}.openFiles(
        [this](const QStringList& paths) { addFiles(paths); });
}

void Importer::remove(int index) {
    if (index < 0 || index >= std::ssize(m_cards))
        return;
    m_cards.erase(m_cards.begin() + index);
    m_refusal.clear();
    reread();
}

void Importer::moveUp(int index) {
    if (index < 1 || index >= std::ssize(m_cards))
        return;
    std::swap(m_cards[index - 1], m_cards[index]);
    reread();
}

void Importer::toggleProfile(const QString& name) {
    m_profiles.clear();
    for (const auto& [profile, active] : m_reading.profiles)
        if (active != (profile == name))
            m_profiles << profile;
    // An empty list would leave the choice to the config again.
    if (m_profiles.empty())
        m_profiles << "default";
    reread();
}

void Importer::keep() {
    m_kept = {m_cards, m_profiles, m_apart, m_rate, m_processing, m_p99, m_pods, m_partitions, m_library};
}

void Importer::resume() {
    if (!m_kept || std::exchange(m_resumed, true))
        return;
    for (Card& card : std::exchange(m_cards, m_kept->cards))
        add(std::move(card.input));
    m_profiles = m_profiles.empty() ? m_kept->profiles : m_profiles;
    m_apart = m_apart.isEmpty() ? m_kept->apart : m_apart;
    m_rate = m_rate.isEmpty() ? m_kept->rate : m_rate;
    m_processing = m_processing.isEmpty() ? m_kept->processing : m_processing;
    m_p99 = m_p99.isEmpty() ? m_kept->p99 : m_p99;
    m_pods = m_pods.isEmpty() ? m_kept->pods : m_pods;
    m_partitions = m_partitions.isEmpty() ? m_kept->partitions : m_partitions;
    m_library = m_library == 0 ? m_kept->library : m_library;
    reread();
    emit answersChanged();
}

void Importer::clear() {
    m_cards.clear();
    m_resumed = false;
    m_pastes = 0;
    m_profiles.clear();
    m_apart = m_rate = m_processing = m_p99 = m_pods = m_partitions = m_refusal = QString();
    m_library = 0;
    reread();
    emit answersChanged();
}

void Importer::reread() {
    std::vector<paste::Input> all;
    all.reserve(m_cards.size());
    for (const Card& card : m_cards)
        all.push_back(card.input);
    m_reading = paste::read(all, m_profiles);
    redraft();
    emit readingChanged();
}

paste::Answers Importer::answers() const {
    const auto duration = [](const QString& given, const QString& label) -> std::optional<Time> {
        if (given.trimmed().isEmpty())
            return std::nullopt;
        // A file would take a bare number for milliseconds, and few who type 60 here mean that.
        const auto length = text::duration(given.toStdString());
        if (!length || text::millionths(given.toStdString()) || *length > limits::duration)
            paste::refuse({}, label);
        return length;
    };
    paste::Answers result;
    if (measurable())
        result.apart =
            duration(m_apart, tr("Give the time between the pastes with its unit, such as 60s or 5m."));
    result.processing =
        duration(m_processing, tr("Give the time for one record with its unit, such as 10ms."));
    if (const auto p99 =
            duration(m_p99, tr("Give the time for the slowest records with its unit, such as 2s.")))
        result.changes.push_back({"processing-p99", text::spelled(*p99)});
    for (const auto& [key, given] : {std::pair("consumers", m_pods), {"partitions", m_partitions}})
        if (sizeless() && !given.trimmed().isEmpty())
            result.changes.push_back({key, given.trimmed().toStdString()});
    result.library = static_cast<paste::Library>(std::clamp(m_library, 0, 2));
    if (!m_rate.trimmed().isEmpty()) {
        result.rate = text::millionths(m_rate.toStdString());
        if (!result.rate)
            paste::refuse({}, tr("Give the records a second as a number, such as 200 or 0.5."));
    }
    return result;
}

void Importer::redraft() {
    try {
        m_draft = m_cards.empty() ? paste::Draft{} : paste::draft(m_reading, answers());
    } catch (const paste::Note& wrong) {
        m_draft = {std::nullopt, m_draft.notes, m_reading.error.value_or(wrong)};
    }
    emit draftChanged();
}

QString Importer::nameOf(paste::InputKind kind) {
    switch (kind) {
    case paste::InputKind::Scenario:
        return tr("A scenario");
    case paste::InputKind::ToolOutput:
        return tr("A group, described");
    case paste::InputKind::Properties:
        return tr("Consumer properties");
    case paste::InputKind::Spring:
        return tr("Spring Boot config");
    case paste::InputKind::LogDump:
        return tr("ConsumerConfig in a log");
    case paste::InputKind::Log:
        return tr("A log");
    case paste::InputKind::Code:
        return tr("Code or a command");
    case paste::InputKind::Deployment:
        return tr("A deployment file");
    case paste::InputKind::Variables:
        return tr("Environment variables");
    case paste::InputKind::Framework:
        return tr("Quarkus or Micronaut config");
    case paste::InputKind::OtherConfig:
        return tr("Another kind of config");
    case paste::InputKind::OtherOutput:
        return tr("Another kind of output");
    case paste::InputKind::Prose:
        return tr("Prose");
    case paste::InputKind::Unknown:
        break;
    }
    return tr("Not recognised");
}

QVariantList Importer::inputs() const {
    QVariantList cards;
    for (const Card& card : m_cards)
        cards << QVariantMap{{"name", card.input.name},
                             {"kind", nameOf(card.kind)},
                             {"lines", card.lines},
                             {"wrong", m_draft.error && m_draft.error->place.file == card.input.name}};
    return cards;
}

QVariantList Importer::profiles() const {
    QVariantList all;
    for (const auto& [name, active] : m_reading.profiles)
        all << QVariantMap{{"name", name}, {"active", active}};
    return all;
}

bool Importer::measurable() const {
    return std::ranges::any_of(m_reading.groups, &paste::Group::isMeasurable);
}

QVariantList Importer::notes(paste::Note::Kind kind) const {
    QVariantList shown;
    qsizetype count = 0;
    for (const auto* some : {&m_reading.notes, &m_draft.notes}) {
        for (const paste::Note& note : *some) {
            if (note.kind != kind || ++count > mostNotes)
                continue;
            const paste::Place& place = note.place;
            shown << QVariantMap{{"text", note.text},
                                 {"place", place.file.isEmpty()
                                               ? QString()
                                               : place.file + u':' + QString::number(place.line)}};
        }
    }
    if (count > mostNotes)
        shown << QVariantMap{{"text", tr("and %1 more").arg(count - mostNotes)}, {"place", QString()}};
    return shown;
}

QString Importer::summary() const {
    if (!m_draft.scenario)
        return {};
    const Scenario& scenario = *m_draft.scenario;
    std::int64_t partitions = 0;
    std::int64_t members = 0;
    std::int64_t lag = 0;
    for (const TopicSpec& topic : scenario.topics) {
        partitions += topic.partitions;
        for (const GroupSpec& group : scenario.groups)
            for (const auto& [partition, offset] : group.committed)
                if (partition.topic == topic.name)
                    lag += std::max<Offset>(0, topic.records.at(partition.partition) - offset);
    }
    for (const GroupSpec& group : scenario.groups)
        for (const ConsumerSpec& consumer : group.consumers)
            members += consumer.concurrency;
    return tr("%1 · members: %2 · partitions: %3 · lag: %4")
        .arg(qs(scenario.title), Names::number(members), Names::number(partitions), Names::number(lag));
}

QString Importer::error() const {
    return m_draft.error && m_refusal.isEmpty() ? m_draft.error->toString() : m_refusal;
}

} // namespace lab

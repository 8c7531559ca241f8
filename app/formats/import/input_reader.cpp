#include "app/formats/import/input_reader.h"

#include "app/formats/config_keys.h"
#include "app/formats/import/code.h"
#include "app/formats/import/consoles.h"
#include "app/formats/import/dumps.h"
#include "app/formats/import/envelopes.h"
#include "app/formats/import/ignored.h"
#include "app/formats/import/prose.h"

#include <algorithm>
#include <set>

namespace lab::paste {
namespace {

/// Code has comments, and an article may quote a line of code.
constexpr qsizetype mostWordsForALineOfCode = 40;

bool hasSpringKeys(const Source& source) {
    return source.has(R"((?i)^\s*"?spring[.:"_])");
}

bool isScenario(const Source& source) {
    return source.file == source.name &&
           source.has(R"(^(\s*(groups|timeline)|topics)\s*:|"groups"\s*:\s*\[)") &&
           !source.has("^(kafka|micronaut):") && (!hasSpringKeys(source) || source.lines.contains("groups:"));
}

} // namespace

InputReader::InputReader(Reading& reading, bool several)
    : m_reading(reading), m_output(reading), m_manifests(reading, m_environments), m_several(several) {}

void InputReader::read(const Input& input) {
    m_reading.kind = InputKind::Unknown;
    m_unread.clear();
    Source whole(input);
    m_overrides = whole.findIf([](const QString& line) { return line.startsWith(qs(config_keys::heading)); })
                      .has_value();
    bool found = m_manifests.takeDirectives(whole);
    if (m_manifests.take(whole, m_overrides)) {
        found = true;
        m_reading.kind = whole.has(R"(^[^\s#])") ? InputKind::Unknown : InputKind::Deployment;
    }
    for (Source& source : Envelopes::open(whole, m_reading.notes)) {
        if (const auto other = Foreign::otherGroup(source)) {
            m_reading.kind = other->kind;
            refuse(other->place, other->cause);
        }
        // What it refuses is a table with a mistake in it.
        const InputKind known = std::exchange(m_reading.kind, InputKind::ToolOutput);
        Consoles::rewrite(source, m_reading.notes);
        const bool described = m_output.read(source);
        m_reading.kind = described ? InputKind::ToolOutput : known;
        found = readRest(source) || described || found;
    }
    if (found && m_manifests.hasWorkload())
        recognise(InputKind::Deployment);
    if (!found) {
        const auto weighty = std::ranges::find_if(m_unread, &Unread::concernsConsumer);
        Unread cause = weighty == m_unread.end() ? Foreign::lastGuess(whole) : *weighty;
        if (cause.kind == InputKind::Unknown && !m_unread.empty())
            cause = m_unread.front();
        m_reading.kind = cause.kind;
        refuse(cause.place, cause.cause);
    }
    for (const Unread& unread : m_unread)
        if (unread.concernsConsumer)
            m_reading.notes.ignore(unread.cause, unread.place);
}

void InputReader::finish(const QStringList& profiles, const std::optional<Group>& watched) {
    m_output.finish();
    if (watched)
        m_reading.groups.insert(m_reading.groups.begin(), *watched);
    const std::vector<Document> environments = m_environments.all();
    if (environments.empty() && !m_spring.empty())
        add(Spring::read(m_spring, profiles, m_reading));
    for (const Document& environment : environments)
        readEnvironment(environment, profiles);
    if (m_reading.configs.empty() && m_reading.groups.empty() &&
        readDocuments({m_manifests.hints()}, ConfigReader::Origin::File))
        m_reading.notes.assume(
            tr("the consumer is as its ScaledObject describes it; add its config to be sure"),
            m_manifests.hints().front().place);
    if (m_reading.configs.empty() && m_reading.groups.empty() && m_unused)
        refuse(m_unused->place, m_unused->cause);
    if (m_reading.configs.empty() && m_reading.groups.empty() && !m_reading.changes.empty())
        refuse(m_manifests.place().value_or(m_reading.changes.empty() ? Place{}
                                                                      : m_reading.changes.front().place),
               m_manifests.place()
                   ? tr("this is a Kubernetes manifest, which tells how pods are run, but has no "
                        "setting of a consumer. Add the consumer's config too")
                   : tr("these are only changes. Add the config that they change"));
    for (const Config& config : m_reading.configs)
        for (const auto& [key, value] : config.settings)
            m_reading.notes.read(key + " = " + value.text, value.place);
}

void InputReader::recognise(InputKind kind) {
    if (m_reading.kind == InputKind::Unknown)
        m_reading.kind = kind;
}

bool InputReader::leave(const std::optional<Unread>& unread) {
    if (unread)
        m_unread.push_back(*unread);
    return unread.has_value();
}

bool InputReader::readRest(Source& source) {
    if (readDumps(source))
        return true;
    if (Manifests::isOtherDeployment(source) && !Code::isIn(source))
        return readDeployment(source);
    if (m_reading.kind == InputKind::Unknown && isScenario(source)) {
        m_reading.kind = InputKind::Scenario;
        refuse(source.place(0), tr("this is a scenario already; open it by itself"));
    }
    const Document variables = Code::isIn(source) ? Document() : Environments::takeVariables(source);
    const auto log = Foreign::takeLog(source);
    const Source withProse = source;
    const Prose prose(source);
    const qsizetype code = isYaml(source) ? 0 : Foreign::linesOfCode(source);
    if (code * mostWordsForALineOfCode > prose.words()) {
        leave(log);
        return readCode(withProse);
    }
    // A log's messages run over several lines, which read like sentences.
    leave(log);
    if (leave(prose.article()) || (!isYaml(source) && leave(Foreign::nestedBlocks(source))))
        return false;
    m_reading.notes.insert(m_reading.notes.end(), prose.notes().begin(), prose.notes().end());
    const bool sets = readVariables(variables);
    return readConfigFile(source) || sets;
}

bool InputReader::readDumps(Source& source) {
    if (Dumps::areIn(source))
        recognise(InputKind::LogDump);
    // Spring's deserializers can be used without its containers, but its threads and listeners cannot.
    const bool inSpring =
        source.has(R"(ntainer#\d+-\d+-C-\d|\bo(rg)?\.s(pringframework)?\.k(afka)?\.l(istener)?\.\w)");
    const std::vector<Document> documents = Dumps::takeFrom(source, m_unread);
    if (!readDocuments(documents, ConfigReader::Origin::Dump))
        return false;
    for (Config& config : m_reading.configs)
        config.seenInLog = config.seenInLog || (inSpring && config.place().file == source.file);
    leave(Foreign::takeLog(source));
    for (const qsizetype at : statementsIn(source))
        if (const QStringList named = settingsNamedIn(source.lines.at(at)); !named.empty())
            m_reading.notes.ignore(
                tr("%1 outside the “ConsumerConfig values:”; give a config file as an input of its own")
                    .arg(named.join(", ")),
                source.place(at));
    return true;
}

bool InputReader::readConfigFile(Source& source) {
    if (hasSpringKeys(source))
        recognise(InputKind::Spring);
    std::vector<Document> documents;
    try {
        documents = isYaml(source) ? yamlIn(source) : propertiesIn(source);
    } catch (const Note&) {
        // A template is not YAML yet, and code may begin as YAML does.
        if (!leave(Foreign::chartTemplate(source))) {
            if (Foreign::linesOfCode(source) == 0 || source.lines.join(QString()).trimmed().startsWith(u'{'))
                throw;
            return readCode(source);
        }
        return false;
    }
    if (documents.size() == 1 && Environments::areVariables(documents.front()))
        return readVariables(documents.front());
    if (!Spring::recognises(documents)) {
        for (const Document& document : documents)
            if (leave(Foreign::otherProgram(document)))
                return false;
        if (const Framework* framework = documents.empty() ? nullptr : Frameworks::of(documents.front()))
            return readFramework(*framework, documents.front());
        Spring::completeExcerpt(documents, m_reading.notes);
    }
    if (!Spring::recognises(documents) && documents.size() == 1 &&
        std::ranges::none_of(documents.front(), isConsumerSetting, &Entry::key) &&
        Environments::setConsumer(documents.front())) {
        recognise(InputKind::Properties);
        return readVariables(documents.front());
    }
    // A container's variables may refer to a ConfigMap's keys.
    if (!Spring::recognises(documents) && source.file == "data.yml" && m_manifests.hasWorkload() &&
        documents.size() == 1 && std::ranges::none_of(documents.front(), isConsumerSetting, &Entry::key))
        return readVariables(documents.front());
    if (!Spring::recognises(documents))
        return readDocuments(documents, Dumps::isExcerpt(source) ? ConfigReader::Origin::Dump
                                                                 : ConfigReader::Origin::File);
    recognise(InputKind::Spring);
    std::vector<Document>& into = m_spring[Profiles::of(source.file)];
    into.insert(into.end(), documents.begin(), documents.end());
    return true;
}

bool InputReader::readDocuments(const std::vector<Document>& documents, ConfigReader::Origin origin) {
    bool found = false;
    for (const Document& document : documents) {
        if (std::ranges::any_of(document, isConsumerSetting, &Entry::key))
            recognise(InputKind::Properties);
        const auto groupless = std::ranges::find_if(document, [](const Entry& entry) {
            return entry.key == "group.id" && entry.value.trimmed() == "null";
        });
        if (origin == ConfigReader::Origin::Dump && groupless != document.end()) {
            leave(Unread{InputKind::LogDump, groupless->place,
                         tr("this consumer has no group.id, so it is in no group and never rebalances. Paste "
                            "the “ConsumerConfig values:” of one that has")});
            continue;
        }
        Notes notes;
        const bool toRdKafka = m_overrides && !m_reading.configs.empty() &&
                               m_reading.configs.front().library == Library::Librdkafka;
        const Config config = ConfigReader(toRdKafka ? ConfigReader::Origin::Dictionary : origin, notes)
                                  .read(document, Placeholders(document));
        if (!config.settings.empty() || config.isStatic) {
            m_reading.notes.insert(m_reading.notes.end(), notes.begin(), notes.end());
            add(config);
            found = true;
            continue;
        }
        if (!config.unfilled.empty()) {
            const auto& [key, place] = *std::ranges::min_element(
                config.unfilled, {}, [](const auto& each) { return each.second.line; });
            leave(
                Unread{InputKind::Properties, place,
                       tr("this is a template, with a placeholder in place of %1. Paste the config with its "
                          "values filled in")
                           .arg(key)});
        }
        leave(Foreign::otherNames(document));
        // The rest may be prompts and warnings around a table.
        std::set<int> weighty;
        for (const Entry& entry : document)
            if (Ignored::matters(entry))
                weighty.insert(entry.place.line);
        std::ranges::copy_if(notes, std::back_inserter(m_reading.notes),
                             [&](const Note& note) { return weighty.contains(note.place.line); });
    }
    return found;
}

void InputReader::add(const Config& config) {
    const QString id = config.value("group.id");
    const auto same = std::ranges::find_if(m_reading.configs, [&](const Config& known) {
        const QString knownId = known.value("group.id");
        return knownId == id || (m_reading.configs.size() == 1 && (id.isEmpty() || knownId.isEmpty()));
    });
    if (same == m_reading.configs.end()) {
        m_reading.configs.push_back(config);
        return;
    }
    if (const QString knownId = same->value("group.id"); knownId != id)
        m_reading.notes.assume(
            tr("this config, which names no group, is for %1 too").arg(id.isEmpty() ? knownId : id),
            (id.isEmpty() ? config : *same).place());
    for (const auto& [key, value] : config.settings) {
        const auto [known, isNew] = same->settings.emplace(key, value);
        known->second = m_overrides ? value : known->second;
        if (isNew || known->second.text == value.text)
            continue;
        // Each member of a group has ids of its own.
        if (!key.endsWith(".id"))
            refuse(value.place, tr("%1 is %2 here, but %3 at %4:%5; keep one of them")
                                    .arg(key, value.text, known->second.text, known->second.place.file,
                                         QString::number(known->second.place.line)));
        m_reading.notes.ignore(tr("%1 of another member; a config does not tell how many there are").arg(key),
                               value.place);
    }
    same->written.insert(config.written.begin(), config.written.end());
    same->unfilled.insert(config.unfilled.begin(), config.unfilled.end());
    same->isStatic = same->isStatic || config.isStatic;
    if (same->library == Library::Unknown)
        same->library = config.library;
    if (config.isSpring) {
        same->isSpring = true;
        same->concurrency = config.concurrency;
        same->listener = config.listener;
    }
}

Reading read(const std::vector<Input>& inputs, const QStringList& profiles,
             const std::optional<Group>& watched) {
    Reading reading;
    try {
        InputReader reader(reading, inputs.size() > 1);
        for (const Input& input : inputs)
            reader.read(input);
        reader.finish(profiles, watched);
    } catch (const Note& error) {
        reading.error = error;
    }
    return reading;
}

} // namespace lab::paste

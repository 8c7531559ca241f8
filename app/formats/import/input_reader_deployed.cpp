#include "app/formats/import/code.h"
#include "app/formats/import/ignored.h"
#include "app/formats/import/input_reader.h"
#include "app/formats/import/own_names.h"

#include <ranges>

namespace lab::paste {

bool InputReader::keepForOthers(const Unread& unused) {
    if (m_several)
        m_unused = m_unused.value_or(unused);
    else
        leave(unused);
    return m_several;
}

bool InputReader::readDeployment(const Source& source) {
    if (leave(Foreign::chartTemplate(source)))
        return false;
    recognise(InputKind::Deployment);
    // A Service or the like may stand beside a workload that was read.
    return m_manifests.readOtherDeployment(source) || m_manifests.hasWorkload() ||
           keepForOthers(Foreign::deployment(source));
}

bool InputReader::readVariables(const Document& variables) {
    if (variables.empty())
        return false;
    m_environments.shared.insert(m_environments.shared.end(), variables.begin(), variables.end());
    if (!Environments::setConsumer(variables))
        return keepForOthers(
            {InputKind::Variables, variables.front().place,
             std::ranges::any_of(variables,
                                 [](const Entry& each) { return each.key.contains("KAFKA_STREAMS_"); })
                 ? Foreign::withAdvice(Foreign::streams())
                 : Foreign::variables(),
             std::ranges::any_of(variables, namesASetting, &Entry::key)});
    recognise(InputKind::Variables);
    return true;
}

void InputReader::readEnvironment(Document environment, const QStringList& profiles) {
    if (m_spring.empty() && !Environments::setSpring(environment)) {
        // A deployment's word is the last.
        m_overrides = true;
        readDocuments(OwnNames::consumersIn(environment, m_reading.notes), ConfigReader::Origin::File);
        return;
    }
    // Without the application's file, its placeholders have to be guessed.
    Notes guesses;
    for (Document own :
         m_spring.empty() ? OwnNames::consumersIn(environment, guesses) : std::vector<Document>()) {
        std::ranges::for_each(own, OwnNames::spellForJava);
        own = Spring::asProperties(own);
        environment.insert(environment.begin(), own.begin(), own.end());
    }
    std::ranges::copy_if(guesses, std::back_inserter(m_reading.notes),
                         [](const Note& note) { return note.kind == Note::Kind::Assumed; });
    Profiles::Files files = m_spring;
    files[Profiles::environment] = {environment};
    add(Spring::read(files, profiles, m_reading));
    for (const Note& guess : guesses)
        std::erase_if(m_reading.notes, [&](const Note& note) {
            return guess.kind == Note::Kind::Assumed && note.kind == Note::Kind::Ignored &&
                   note.place == guess.place;
        });
}

bool InputReader::readCode(const Source& source) {
    if (const auto config = source.find(R"(^spring[.:])"))
        refuse(*config,
               tr("this is a Spring config and source code in one; give each as an input of its own"));
    const Code code = Code::isIn(source) && !Foreign::usesStreams(source) ? Code::read(source) : Code{};
    const auto isWrittenOut = [](const Document& entries) {
        return std::ranges::any_of(entries, [](const Entry& entry) {
            return (namesASetting(entry.key) || entry.key.startsWith("spring.")) &&
                   Placeholders({}).resolve(entry.value);
        });
    };
    const bool sets = std::ranges::any_of(code.consumers, isWrittenOut) ||
                      std::ranges::any_of(code.listeners, isWrittenOut);
    if (!sets && code.listeners.empty())
        return !leave(Foreign::code(source));
    recognise(InputKind::Code);
    if (code.client != Code::Client::Spring) {
        const bool found = readDocuments(code.consumers, code.client == Code::Client::Librdkafka
                                                             ? ConfigReader::Origin::Dictionary
                                                             : ConfigReader::Origin::File);
        for (Config& config : m_reading.configs)
            config.otherClient = config.place().file == source.name ? code.otherClient : config.otherClient;
        return found;
    }
    if (!sets && !m_several)
        return !leave(Foreign::code(source));
    for (const Document& listener : code.listeners)
        m_environments.listeners.push_back(Spring::asProperties(listener));
    for (const Document& factory : code.consumers)
        if (code.consumers.size() > 1)
            m_environments.listeners.push_back(Spring::asProperties(factory));
        else
            std::ranges::copy(Spring::asProperties(factory), std::back_inserter(m_environments.shared));
    return true;
}

bool InputReader::readFramework(const Framework& framework, Document entries) {
    recognise(InputKind::Framework);
    const Place place = entries.front().place;
    const Placeholders placeholders(entries);
    std::vector<Document> consumers = Frameworks::takeConsumers(framework, entries, m_reading.notes);
    for (Entry& entry : consumers | std::views::join) {
        entry.byDefault = placeholders.takesDefault(entry.value);
        entry.value = placeholders.resolve(entry.value.trimmed()).value_or(entry.value);
    }
    if (!readDocuments(consumers, ConfigReader::Origin::File))
        return !leave(Unread{
            InputKind::Framework, place,
            Foreign::withAdvice(tr("this %1 config sets nothing of a Kafka consumer that the lab simulates")
                                    .arg(framework.name))});
    for (const Entry& entry : entries)
        m_reading.notes.ignore(Ignored::cause(entry), entry.place);
    m_reading.notes.assume(
        tr("a plain Java consumer stands in for %1, which has defaults and a way to commit of its own")
            .arg(framework.name),
        place);
    return true;
}

} // namespace lab::paste

#pragma once

#include "app/formats/import/frameworks.h"
#include "app/formats/import/manifests.h"
#include "app/formats/import/settings.h"
#include "app/formats/import/spring.h"
#include "app/formats/import/tool_output.h"

namespace lab::paste {

/// Tells the kinds of input apart, and joins what belongs to one group. Throws a Note.
class InputReader {
    Q_DECLARE_TR_FUNCTIONS(InputReader)

public:
    InputReader(Reading& reading, bool several);
    void read(const Input& input);
    void finish(const QStringList& profiles, const std::optional<Group>& watched);

private:
    /// The first kind that is found in an input names it.
    void recognise(InputKind kind);
    /// Whether there is anything to leave.
    bool leave(const std::optional<Unread>& unread);
    /// This and the other readers say whether they found a config.
    bool readRest(Source& source);
    bool readDumps(Source& source);
    bool readConfigFile(Source& source);
    bool readDocuments(const std::vector<Document>& documents, ConfigReader::Origin origin);
    void add(const Config& config);

    // input_reader_deployed.cpp: configs that are no file of Kafka's or Spring's.
    /// What sets no consumer by itself may still fill the placeholders of another input.
    bool keepForOthers(const Unread& unused);
    bool readDeployment(const Source& source);
    bool readVariables(const Document& variables);
    void readEnvironment(Document environment, const QStringList& profiles);
    bool readCode(const Source& source);
    bool readFramework(const Framework& framework, Document entries);

    Reading& m_reading;
    ToolOutput m_output;
    Environments m_environments;
    Manifests m_manifests;
    /// There is more than one input.
    bool m_several;
    /// The first input that was kept only for the others' sake.
    std::optional<Unread> m_unused;
    /// The present input changes those before it, and so may differ from them.
    bool m_overrides = false;
    Profiles::Files m_spring;
    /// Of the present input.
    std::vector<Unread> m_unread;
};

} // namespace lab::paste

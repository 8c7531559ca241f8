#pragma once

#include "app/formats/import/foreign.h"
#include "app/formats/import/profiles.h"
#include "app/formats/import/settings.h"
#include "app/formats/import/tool_output.h"

namespace lab::paste {

/// Tells the kinds of input apart, and joins what belongs to one group. Throws a Note.
class InputReader {
    Q_DECLARE_TR_FUNCTIONS(InputReader)

public:
    explicit InputReader(Reading& reading) : m_reading(reading), m_output(reading) {}

    void read(const Input& input);
    void finish(const QStringList& profiles);

private:
    /// Each says whether it found a config.
    bool readRest(Source& source);
    bool readDumps(Source& source);
    bool readConfigFile(Source& source);
    bool readDocuments(const std::vector<Document>& documents, ConfigReader::Origin origin);

    /// The first kind that is found in an input names it.
    void recognise(InputKind kind);
    /// Whether there is anything to leave.
    bool leave(const std::optional<Unread>& unread);
    void add(const Config& config);

    Reading& m_reading;
    ToolOutput m_output;
    Profiles::Files m_spring;
    /// Of the present input.
    std::vector<Unread> m_unread;
};

} // namespace lab::paste

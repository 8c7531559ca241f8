#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// The consumers' settings in a program's source, under Kafka's names.
struct Code {
    enum class Client { Java, Spring, Librdkafka, Other };

    /// Whether it is such source, going by what it names.
    static bool isIn(const Source& source);
    static Code read(const Source& source);

    Client client = Client::Other;
    /// Such as Sarama, if it can be told.
    QString otherClient{};
    /// From maps, dictionaries, constructors and builders.
    std::vector<Document> consumers{};
    /// One for each of Spring's @KafkaListener.
    std::vector<Document> listeners{};
};

} // namespace lab::paste

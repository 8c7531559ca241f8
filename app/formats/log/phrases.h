#pragma once

#include "model/incident/fact.h"

#include <span>

/// Reading the logs of consumers and brokers. Only what these phrases match ever leaves a line.
namespace lab::logs {

/// Something that a Kafka program writes, and what it means.
struct Phrase {
    enum class Form {
        Once,
        Kip848,
        /// It names one more partition of its writer's last fact.
        More,
    };

    incident::Fact::Program program{};
    incident::Fact::What what{};
    /// Letters that the line must have, at least six, by which the other lines are passed over quickly.
    const char* anchor = nullptr;
    /// A regular expression, or null for the anchor itself. It may capture `group`, `member`, `instance`,
    /// `number`, `detail`, `value` and `partitions`. <G>, <M> and <P> stand for the usual ways to capture
    /// a group, a member and partitions.
    const char* pattern = nullptr;
    Form form = Form::Once;
    /// With it, there is a fact for each of its matches after the pattern.
    const char* each = nullptr;
    /// The setting whose value it captures.
    const char* key = nullptr;
};

/// A line gives its facts in this order, so a reason stands before what it is the reason for.
std::span<const Phrase> ofBrokers();
std::span<const Phrase> ofClients();

} // namespace lab::logs

#pragma once

#include "app/services/lab/lab_session.h"

namespace lab {

/// Turns clicks into the actions of a scenario's timeline. Ids are indices into the world's tables.
/// What comes from a form returns its error, or an empty text; the rest signals refused().
class Sandbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sandbox belongs to a Lab.")
    /// How long a restarted consumer stays down.
    Q_PROPERTY(QString downtime READ downtime NOTIFY downtimeChanged)
    /// The consumer that has just become static, once restarting it would show the benefit.
    Q_PROPERTY(QString offer READ offer NOTIFY offerChanged)
    /// One for each RebalanceStyle, and then each once more for a rolling switch.
    Q_PROPERTY(QStringList switchNames READ switchNames NOTIFY retranslated)

public:
    explicit Sandbox(LabSession& session, QObject* parent = nullptr);

    Q_INVOKABLE void addConsumer(int group);
    Q_INVOKABLE void start(int consumer) { control(action::Process::Verb::Start, consumer); }
    Q_INVOKABLE void stop(int consumer) { control(action::Process::Verb::Stop, consumer); }
    Q_INVOKABLE void kill(int consumer) { control(action::Process::Verb::Kill, consumer); }
    Q_INVOKABLE void restart(int consumer) { control(action::Process::Verb::Restart, consumer); }
    Q_INVOKABLE void hang(int consumer) { control(action::Process::Verb::Hang, consumer); }
    Q_INVOKABLE void resume(int consumer) { control(action::Process::Verb::Resume, consumer); }
    Q_INVOKABLE void freeze(int consumer) { control(action::Process::Verb::Freeze, consumer); }
    Q_INVOKABLE void throwOnce(int consumer) { control(action::Process::Verb::Throw, consumer); }
    Q_INVOKABLE void cut(int consumer, bool fromCoordinator) {
        control(action::Process::Verb::Disconnect, consumer, fromCoordinator);
    }
    Q_INVOKABLE void reconnect(int consumer) { control(action::Process::Verb::Reconnect, consumer); }
    [[nodiscard]] static QStringList styleNames();
    [[nodiscard]] static QStringList switchNames();
    /// Takes an index into switchNames.
    Q_INVOKABLE void switchProtocol(int group, int choice);
    Q_INVOKABLE void deleteTopic(const QString& topic);
    Q_INVOKABLE void setBrokerRunning(int broker, bool running);
    Q_INVOKABLE void setStatic(int consumer, bool on);
    Q_INVOKABLE void setGroupStatic(int group, bool on);
    Q_INVOKABLE void acceptOffer();

    // sandbox_forms.cpp
    Q_INVOKABLE QString addTopic(const QString& name, const QString& partitions, const QString& records);
    Q_INVOKABLE QString addProducer(const QString& name, const QString& topic, const QString& rate,
                                    const QString& keys, const QString& hotShare = "0",
                                    const QString& recordSize = "100",
                                    const QString& metadataMaxAge = "300000");
    Q_INVOKABLE QString addGroup(const QString& name, const QString& topics, const QString& consumers,
                                 bool share = false);
    Q_INVOKABLE QString produce(const QString& topic, const QString& count, const QString& key,
                                const QString& partition = {}, const QString& label = {});
    Q_INVOKABLE QString setRate(const QString& producer, const QString& rate);
    /// The shapes are a spike, a ramp and a day, in that order.
    Q_INVOKABLE QString shapeTraffic(const QString& topic, int shape, const QString& times,
                                     const QString& length);
    /// Without `times`, the service is down.
    Q_INVOKABLE QString troubleDownstream(const QString& group, const QString& times, const QString& length);
    Q_INVOKABLE bool runsOnKubernetes(const QString& group) const;
    Q_INVOKABLE QString setProcessing(const QString& group, const QString& duration);
    Q_INVOKABLE QString setDowntime(const QString& duration);
    Q_INVOKABLE QString addConsumers(const QString& group, const QString& name, const QString& concurrency,
                                     const QString& config);
    Q_INVOKABLE QString freeConsumerName() const;
    Q_INVOKABLE QString rollingRestart(const QString& group, const QString& every, const QString& after,
                                       const QString& config);
    /// `to` is earliest, latest or an offset, and an empty topic stands for all.
    Q_INVOKABLE QString resetOffsets(const QString& group, const QString& to, const QString& topic);
    /// Without a topic, it deletes the group.
    Q_INVOKABLE QString deleteOffsets(const QString& group, const QString& topic);
    Q_INVOKABLE QString addPartitions(const QString& topic, const QString& total);
    /// Without an offset, the next record to be written.
    Q_INVOKABLE QString poison(const QString& topic, const QString& partition, const QString& offset);
    Q_INVOKABLE QString setRetention(const QString& topic, const QString& retention, const QString& segment,
                                     const QString& checkInterval = {});
    Q_INVOKABLE QString brokerSetting(const QString& key) const;
    /// A config value of the topic, or its "partitions".
    Q_INVOKABLE QString topicSetting(const QString& topic, const QString& key) const;

    /// Sets, and then restarts each running consumer that needs it to take the change.
    Verdict reconfigure(const action::Set& change);
    /// How many that would restart.
    [[nodiscard]] std::vector<ConsumerId> restartedBy(const action::Set& change) const;

    [[nodiscard]] QString downtime() const;
    [[nodiscard]] QString offer() const { return m_offer; }

signals:
    void retranslated();
    void refused(const QString& reason);
    void downtimeChanged();
    void offerChanged();

private:
    [[nodiscard]] const Setup& setup() const { return m_session.world().setup(); }
    void control(action::Process::Verb verb, int consumer, bool fromCoordinator = false);
    [[nodiscard]] action::Add newcomer(GroupId group, const std::string& name) const;
    void switchStatic(action::Set change, bool on, ConsumerId example);
    void report(const Verdict& problem);
    [[nodiscard]] std::vector<std::string> freeNames(std::int64_t count) const;
    void updateOffer();

    LabSession& m_session;
    Time m_downtime = 5s;
    ConsumerId m_newlyStatic;
    QString m_offer;
};

} // namespace lab

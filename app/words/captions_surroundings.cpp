#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

QString Captions::say(const event::PodChanged& e) const {
    const QString pod = Names::marked(e.pod);
    const QString wait = Wording::duration(e.wait);
    switch (e.change) {
        using enum event::PodChanged::Change;
    case Created:
        return tr("Kubernetes creates the pod %1, which will run %2.").arg(pod, m_who);
    case Ready:
        return (e.early
                    ? tr("The pod of %1 counts as ready, though its application is still starting. It has no "
                         "readiness probe.")
                    : tr("The pod of %1 is ready. That says nothing about its place in the group."))
            .arg(m_who);
    case Terminating:
        return tr("Kubernetes ends the pod of %1. It has %2 to close, and is then killed.").arg(m_who, wait);
    case Unhealthy:
        return tr("%1 has failed its liveness probe, so Kubernetes ends its container.").arg(m_who);
    case Restarting:
        return e.wait == 0s
                   ? tr("Kubernetes restarts the container of %1 at once.").arg(m_who)
                   : tr("The container of %1 has ended again, so Kubernetes waits %2 before it restarts it.")
                         .arg(m_who, wait);
    case Gone:
        break;
    }
    return tr("The pod %1 is gone.").arg(pod);
}

QString Captions::say(const event::Scaled& e) const {
    const QString group = m_names.of(e.group);
    const QString from = QString::number(e.from);
    const QString to = QString::number(e.to);
    return e.lag ? tr("The autoscaler sees a lag of %1, and takes the pods of %2 from %3 to %4.")
                       .arg(Names::number(*e.lag), group, from, to)
                 : tr("The pods of %1 are scaled from %2 to %3.").arg(group, from, to);
}

QString Captions::say(const event::RolloutDone& e) const {
    return tr("Kubernetes has replaced all pods of %1, in %2.")
        .arg(m_names.of(e.group), Wording::duration(e.took));
}

QString Captions::say(const event::DrainStarted& e) const {
    return tr("%1 holds on to its partitions for up to %2, so that its workers can finish. Records left: %3.")
        .arg(m_who, Wording::duration(e.limit), Names::number(e.queued));
}

QString Captions::say(const action::Downstream& trouble) {
    const QString group = Names::marked(trouble.group);
    switch (trouble.verb) {
    case action::Downstream::Verb::Slow:
        return tr("The service that %1 calls slows down. Each record takes %2 times as long.")
            .arg(group, QString::number(trouble.times));
    case action::Downstream::Verb::Stop:
        return tr("The service that %1 calls is down. Each record in hand waits for it.").arg(group);
    case action::Downstream::Verb::Restore:
        break;
    }
    return tr("The service that %1 calls is well again.").arg(group);
}

QString Captions::say(const action::SetRate& change) {
    const QString producer = Names::marked(change.producer);
    const QString rate = Wording::rate(change.rate);
    if (change.length)
        return tr("%1 writes %2 records/s for %3, and then goes back.")
            .arg(producer, rate, Wording::duration(*change.length));
    if (change.over > 0s)
        return tr("%1 moves to %2 records/s over %3.").arg(producer, rate, Wording::duration(change.over));
    return change.rate == 0 ? tr("%1 stops writing.").arg(producer)
                            : tr("%1 now writes %2 records/s.").arg(producer, rate);
}

} // namespace lab

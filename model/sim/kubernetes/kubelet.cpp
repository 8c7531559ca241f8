#include "model/sim/kubernetes/workload.h"

#include <utility>

namespace lab {
namespace {

using PodChange = event::PodChanged::Change;

constexpr Time firstBackOff = 10s;
constexpr Time longestBackOff = 5min;
/// A container that has run this long is forgiven its crashes.
constexpr Time backOffReset = 10min;

/// From the letters that Kubernetes uses, which spell no words.
std::string suffix(std::uint64_t seed, std::size_t length) {
    constexpr std::string_view letters = "bcdfghjklmnpqrstvwxz2456789";
    Random random(seed);
    std::string text;
    while (text.size() < length)
        text += letters[random.next() % letters.size()];
    return text;
}

} // namespace

std::string workloadName(std::string_view group) {
    std::string name;
    for (const char each : text::lowered(group.substr(0, 40)))
        if ((each >= 'a' && each <= 'z') || (each >= '0' && each <= '9'))
            name += each;
        else if (!name.empty() && name.back() != '-')
            name += '-';
    return name.empty() || name.back() == '-' ? name + "app" : name;
}

Pod* Controller::find(ConsumerId place) {
    const auto found = std::ranges::find(m_own.pods, place, &Pod::place);
    return found == m_own.pods.end() ? nullptr : &*found;
}

void Controller::set(Timer& timer, Time delay, PodAlarm alarm, ConsumerId place) {
    m_context.set(timer, delay, alarm, m_own.group.index, place.index);
}

void Controller::report(const Pod& pod, PodChange change, Time wait) {
    m_context.record(
        event::PodChanged{pod.place, change, pod.name, wait,
                          change == PodChange::Ready && !m_node.answers(pod.place, std::nullopt)});
}

Pod& Controller::add(ConsumerId place) {
    std::string name = m_own.name + "-";
    if (m_own.config.kind == WorkloadKind::StatefulSet) {
        std::size_t ordinal = 0;
        while (m_node.place(ordinal) != place)
            ++ordinal;
        name += std::to_string(ordinal);
    } else {
        name += suffix(~static_cast<std::uint64_t>(m_own.revision), 9) + "-" + suffix(++m_own.podsCreated, 5);
    }
    m_own.pods.push_back({place, name, m_own.revision});
    return m_own.pods.back();
}

void Controller::adopt(ConsumerId place, Time startsIn) {
    Pod& pod = add(place);
    pod.container = Pod::Container::Running;
    pod.ready = pod.available = true;
    pod.startedAt = m_context.now();
    m_own.wishes = {{m_context.now(), ++m_own.replicas}};
    if (const auto& liveness = m_own.config.liveness)
        set(pod.probe, startsIn + liveness->period, PodAlarm::Probe, place);
}

void Controller::create(ConsumerId place) {
    const EventId cause = m_context.cause();
    Pod& pod = add(place);
    report(pod, PodChange::Created);
    set(pod.next, m_own.config.podStart, PodAlarm::ContainerStart, place);
    m_context.because(cause);
}

void Controller::startContainer(Pod& pod) {
    pod.container = Pod::Container::Running;
    pod.startedAt = m_context.now();
    pod.failedProbes = 0;
    m_node.start(pod.place, m_own.config.appStart);
    set(pod.next, m_own.config.readyAfter(), PodAlarm::Ready, pod.place);
    if (const auto& liveness = m_own.config.liveness)
        set(pod.probe, liveness->initialDelay, PodAlarm::Probe, pod.place);
}

void Controller::probe(Pod& pod) {
    if (!m_own.config.liveness)
        return;
    pod.failedProbes = m_node.answers(pod.place, m_own.config.pollWithin) ? 0 : pod.failedProbes + 1;
    if (pod.failedProbes < m_own.config.failureThreshold)
        return set(pod.probe, m_own.config.liveness->period, PodAlarm::Probe, pod.place);
    m_context.because(m_node.absence(pod.place));
    report(pod, PodChange::Unhealthy, m_own.config.gracePeriod);
    stopContainer(pod);
}

void Controller::remove(Pod& pod) {
    const EventId cause = m_context.cause();
    pod.deleted = true;
    pod.ready = pod.available = false;
    report(pod, PodChange::Terminating, m_own.config.gracePeriod);
    if (!pod.stopping)
        stopContainer(pod);
    m_context.because(cause);
}

/// The grace period includes preStop.
void Controller::stopContainer(Pod& pod) {
    const bool runs = pod.container == Pod::Container::Running;
    pod.stopping = true;
    m_context.cancel(pod.probe);
    set(pod.next, runs ? std::min(m_own.config.preStop, m_own.config.gracePeriod) : 0s, PodAlarm::Sigterm,
        pod.place);
    set(pod.grace, m_own.config.gracePeriod, PodAlarm::Sigkill, pod.place);
}

void Controller::onExited(ConsumerId place) {
    if (Pod* pod = find(place); pod && pod->container == Pod::Container::Running && !m_node.isUp(place))
        containerEnded(*pod);
}

/// The first restart comes at once.
void Controller::containerEnded(Pod& pod) {
    for (Timer* timer : {&pod.next, &pod.probe, &pod.grace})
        m_context.cancel(*timer);
    if (pod.deleted) {
        report(pod, PodChange::Gone);
        std::erase_if(m_own.pods, [place = pod.place](const Pod& each) { return each.place == place; });
        return reconcile();
    }
    const Time wait = m_context.now() - pod.startedAt >= backOffReset ? 0s : pod.backOff;
    pod.backOff = std::clamp(2 * wait, firstBackOff, longestBackOff);
    pod.container = Pod::Container::BackingOff;
    pod.ready = pod.available = pod.stopping = false;
    ++pod.restarts;
    report(pod, PodChange::Restarting, wait);
    set(pod.next, wait, PodAlarm::ContainerStart, pod.place);
}

void Controller::onAlarm(PodAlarm alarm, ConsumerId place) {
    Pod* pod = find(place);
    switch (alarm) {
    case PodAlarm::Autoscale:
        return autoscale();
    case PodAlarm::Activate:
        return activate();
    case PodAlarm::ContainerStart:
        return startContainer(*pod);
    case PodAlarm::Probe:
        return probe(*pod);
    case PodAlarm::Ready:
        pod->ready = true;
        report(*pod, PodChange::Ready);
        return set(pod->next, m_own.config.minReady, PodAlarm::Available, place);
    case PodAlarm::Available:
        pod->available = true;
        return reconcile();
    case PodAlarm::Sigterm:
    case PodAlarm::Sigkill:
        break;
    }
    if (alarm == PodAlarm::Sigkill) {
        m_context.record(event::StopTimedOut{place, pod->grace.deadline - pod->grace.startedAt, true});
        m_node.kill(place);
    } else {
        m_node.terminate(place);
    }
    // Where a process ran, onExited() may follow, and finds nothing left to do.
    if (!m_node.isUp(place))
        containerEnded(*pod);
}

} // namespace lab

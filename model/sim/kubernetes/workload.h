#pragma once

#include "model/core/config/kubernetes.h"
#include "model/sim/kernel/context.h"

namespace lab {

struct Pod {
    enum class Container { Creating, Running, BackingOff };

    /// The first member of the process that it runs. Later pods take up the places of earlier ones.
    ConsumerId place;
    std::string name;
    int revision = 0;
    Container container = Container::Creating;
    bool ready = false;
    /// It has been ready for minReadySeconds.
    bool available = false;
    bool deleted = false;
    /// Its container is being ended, for a deletion or a failed probe.
    bool stopping = false;
    Time startedAt{};
    int restarts = 0;
    /// What the next restart waits for.
    Time backOff{};
    int failedProbes = 0;
    /// Its next step toward being available, or the end of preStop.
    Timer next{};
    Timer probe{};
    Timer grace{};
    bool operator==(const Pod&) const = default;
};

/// A Deployment or a StatefulSet.
struct Workload {
    GroupId group;
    /// As Kubernetes allows it.
    std::string name;
    KubernetesConfig config{};
    int replicas = 0;
    int revision = 0;
    std::optional<Time> rolloutSince{};
    /// Oldest first.
    std::vector<Pod> pods{};
    std::uint64_t podsCreated = 0;

    /// What the autoscaler has wanted, as far back as its windows reach.
    std::vector<std::pair<Time, int>> wishes{};
    Time lastActive{};
    Timer autoscale{};
    Timer activate{};

    [[nodiscard]] const Pod* podIn(ConsumerId place) const {
        const auto found = std::ranges::find(pods, place, &Pod::place);
        return found == pods.end() ? nullptr : &*found;
    }
    bool operator==(const Workload&) const = default;
};

/// What Kubernetes can see of a group's processes, and do to them.
class Node {
public:
    /// It makes one that is missing. Not valid() at the limit of consumers.
    virtual ConsumerId place(std::size_t ordinal) = 0;
    /// Whether its process runs, or is starting up.
    [[nodiscard]] virtual bool isUp(ConsumerId place) const = 0;
    [[nodiscard]] virtual bool answers(ConsumerId place, std::optional<Time> pollWithin) const = 0;
    /// Why its poll thread is away, if there is a reason.
    [[nodiscard]] virtual EventId absence(ConsumerId place) const = 0;
    virtual void start(ConsumerId place, Time after) = 0;
    /// SIGTERM and SIGKILL. A process that is still starting up ends at once, and without an event.
    virtual void terminate(ConsumerId place) = 0;
    virtual void kill(ConsumerId place) = 0;
    /// The lag of the group's topics, and how many partitions those have.
    [[nodiscard]] virtual std::pair<std::int64_t, int> lag() const = 0;

protected:
    ~Node() = default;
};

/// Kubernetes' rules, applied to one workload for one step.
class Controller {
public:
    Controller(Workload& workload, Node& node, Context& context)
        : m_own(workload), m_node(node), m_context(context) {}

    /// Gives a process that is there already a pod that is ready.
    void adopt(ConsumerId place, Time startsIn);
    void configure(const KubernetesConfig& config);
    /// Leaves the processes to themselves.
    void release();
    void rollOut();
    /// By one pod. A StatefulSet goes by its ordinals, and a Deployment by the place.
    void scaleUp(ConsumerId place);
    void scaleDown(ConsumerId place);
    void deletePod(ConsumerId place);
    void onExited(ConsumerId place);
    void onAlarm(PodAlarm alarm, ConsumerId place);

private:
    static constexpr Time autoscalePeriod = 15s;

    // rollout.cpp: which pods there are
    void scaleTo(int replicas, std::int64_t lag);
    void reconcile();
    /// These return whether they have changed anything.
    bool stepDeployment();
    bool stepStatefulSet();
    bool createAnywhere();
    /// The one to go first among the old pods, or among the new.
    Pod* victim(bool old);

    // kubelet.cpp: a pod's life
    Pod& add(ConsumerId place);
    void create(ConsumerId place);
    void startContainer(Pod& pod);
    void probe(Pod& pod);
    void remove(Pod& pod);
    void stopContainer(Pod& pod);
    void containerEnded(Pod& pod);
    Pod* find(ConsumerId place);
    void set(Timer& timer, Time delay, PodAlarm alarm, ConsumerId place = {});
    void report(const Pod& pod, event::PodChanged::Change change, Time wait = {});

    // autoscaler.cpp
    void autoscale();
    void activate();

    Workload& m_own;
    Node& m_node;
    Context& m_context;
};

/// The group's name as a name in Kubernetes.
std::string workloadName(std::string_view group);

} // namespace lab

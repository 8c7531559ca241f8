#include "app/cluster/cluster.h"

namespace lab::cluster {

// In place of the folder rdkafka, for a build without that library.
std::unique_ptr<Cluster> Cluster::connect(const QString& /*servers*/, const QString& /*commandConfig*/) {
    throw Trouble{tr("This build of the lab cannot connect to a cluster. The desktop packages can.")};
}

} // namespace lab::cluster
